#ifndef SHV_GEOMETRY_QUERY_H
#define SHV_GEOMETRY_QUERY_H

#include "geometry/fast/gap.h"
#include "shove/query.h"

/* shv_distance, except that concave shapes may leave by a gap which is up to `slack` too narrow. */
shv_distance_result shv_distance_with_slack(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                            shv_pose pose_b, const shv_query_options *options,
                                            double slack);

/* shv_distance for two convex shapes, which needs far less of the stack. */
shv_distance_result shv_convex_distance(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                        shv_pose pose_b);

/* For two valid convex shapes. A gap over `far_enough` may be given as any that is over it. */
Gap shv_gap(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b,
            double far_enough);

#endif
