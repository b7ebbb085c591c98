/* Rule 24: a bullet meets other bodies where they are at that moment. */
#ifndef SHV_WORLD_STEP_CROSSFIRE_H
#define SHV_WORLD_STEP_CROSSFIRE_H

#include "world/world.h"

/* Follows all the tracks at once. It ends each shot's track at its first meeting, notes what runs
 * over it after that, and lists the meetings in order of time. */
void shv_cross_fire(shv_world *world);

/* How far a body is from where it stands now, at a moment of its track. */
static inline shv_vec2 track_offset(const shv_world *world, const Track *track, double time) {
    return vec_add_scaled(vec_sub(track->from, world_body(world, track->body)->def.position),
                          track->way, lesser(time, track->end));
}

#endif
