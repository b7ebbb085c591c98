/* Fixed bodies that lie flush or overlap act as their union. Nothing is kept about their seams:
 * each is found from the bodies' places when a contact comes near it. */
#ifndef SHV_WORLD_SEAMS_SEAMS_H
#define SHV_WORLD_SEAMS_SEAMS_H

#include "geometry/concave/surface.h"
#include "world/sweep/measure.h"

enum { MOST_AT_A_SEAM = 64 };

/* Lists the fixed bodies in an area that the asker meets, by rising index. It lists none, and is
 * false, if there are more than the list has room for. */
bool shv_list_fixed(const Asker *asker, shv_rect area, Ints *found);

/* Adds to a surface a body, and if it is fixed all those that are flush with it at the point. */
void shv_surface_add_met(Surface *surface, const Asker *asker, int body);

/* Where two convex pieces are nearest. Ours is a piece of `our_shape`. */
typedef struct Meeting {
    PlacedPart theirs, ours;
    const shv_shape *our_shape;
    shv_vec2 on_theirs, on_ours;
    shv_vec2 normal; /* of those two alone, toward ours */
    double flush, flush_of_cuts;
} Meeting;

/* The meeting of an asker's piece with that of a body. */
Meeting shv_meeting(const Asker *asker, int body, PlacedPart theirs, PlacedPart ours,
                    shv_vec2 normal);

/* Their side of a meeting, as yet with nothing added. */
Surface shv_their_surface(const Meeting *meeting);

/* The normal that the whole surfaces have there. A turn of the normal that would take more than a
 * flush step to make is no seam's doing, and is not made. */
shv_vec2 shv_true_normal(const Meeting *meeting, const Surface *theirs);

/* All of that, for a piece of one body and a piece of another. */
shv_vec2 shv_true_normal_of_bodies(const Bodies *bodies, int our_body, int their_body,
                                   PlacedPart theirs, PlacedPart ours, shv_vec2 normal);

/* The shortest way for the asker out of the fixed bodies, as shv_distance would give it with their
 * union as A. Among too many bodies it is the way out of the deepest. There is no hit if it touches
 * none. */
shv_distance_result shv_leave_fixed(const Asker *asker);

#endif
