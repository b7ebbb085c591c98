#ifndef SHV_GEOMETRY_CAST_H
#define SHV_GEOMETRY_CAST_H

#include "shove/query.h"

/* shv_raycast, for arguments that are known to pass its checks and a pose that is normalised. */
shv_cast_result shv_raycast_unchecked(shv_vec2 origin, shv_vec2 motion, const shv_shape *shape,
                                      shv_pose pose);

#endif
