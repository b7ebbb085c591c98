/* Fixed bodies that lie flush or overlap act as their union. Nothing is kept about their seams:
 * each is found from the bodies' places when a contact comes near it. */
#ifndef SHV_WORLD_SEAMS_SEAMS_H
#define SHV_WORLD_SEAMS_SEAMS_H

#include "geometry/concave/surface.h"
#include "world/sweep/measure.h"

/* Whether the bounds of two or more fixed bodies reach a point. */
bool shv_is_near_seam(const Bodies *bodies, const shv_filter *filter, shv_vec2 point);

/* Adds to a surface the fixed bodies that a filter lets through and that are flush with its point.
 */
void shv_surface_add_fixed(Surface *surface, const Bodies *bodies, const shv_filter *filter);

/* A direction from a contact point into a convex piece that touches there. The normal, which points
 * toward the piece, settles it for a piece that is a point or lies flat. */
shv_vec2 shv_direction_into(const shv_shape *piece, shv_pose pose, shv_vec2 point, shv_vec2 normal);

/* The normal that the surfaces really have where a piece of one body, `ours`, is nearest to a piece
 * of another. `normal` points from theirs toward ours. */
shv_vec2 shv_true_normal(const Bodies *bodies, int body, int other, PlacedPart theirs,
                         PlacedPart ours, shv_vec2 normal);

/* Whether a point lies between one fixed body and another that is flush with it. */
bool shv_lies_in_seam(const Bodies *bodies, const shv_filter *filter, int body, shv_vec2 point);

/* The shortest way for a shape out of the fixed bodies that a filter lets through, as shv_distance
 * would give it with their union as A. Among too many bodies it is the way out of the deepest.
 * There is no hit if the shape touches none. */
shv_distance_result shv_leave_fixed(const Bodies *bodies, const shv_filter *filter,
                                    const shv_shape *shape, shv_pose pose);

#endif
