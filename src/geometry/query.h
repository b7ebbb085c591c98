#ifndef SHV_GEOMETRY_QUERY_H
#define SHV_GEOMETRY_QUERY_H

#include "shove/query.h"

/* shv_distance, except that concave shapes may leave by a gap which is up to `slack` too narrow. */
shv_distance_result shv_distance_with_slack(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                            shv_pose pose_b, const shv_query_options *options,
                                            double slack);

#endif
