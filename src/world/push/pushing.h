/* The pushes that move a world's bodies, and report what they did. */
#ifndef SHV_WORLD_PUSH_PUSHING_H
#define SHV_WORLD_PUSH_PUSHING_H

#include "world/world.h"

/* No body moves more than this many times what was wished: 5, less room for rounding. */
#define MAX_MOVE_PER_WISH 4.999

typedef struct PushResult {
    bool is_solved; /* if not, nothing has moved */
    bool is_too_large;
    const Resistance *resistances; /* of a machine, solved or not. They last until the next push */
    int resistance_count;
} PushResult;

PushResult shv_substep(shv_world *world, const Push *push);

typedef struct SlideResult {
    double share; /* that was dealt with. It is under 1 if a bound cut the slide short */
    PushResult last;
} SlideResult;

/* Makes a push whose wishes are for a whole slide, in so many substeps or more. */
SlideResult shv_slide(shv_world *world, Push push, int substeps);

/* Takes a walker round the corners that its `slip` forgives, and returns the rest of its wish.
 * `passed` may be NULL. */
shv_vec2 shv_slip_round_corners(shv_world *world, int index, shv_vec2 wish, const BodySet *passed);

/* Reports a contact for each ghost that a body overlaps. */
void shv_report_ghosts(shv_world *world, int index);

/* Moves the body to the nearest place that it finds clear of the fixed bodies, or of all. It pushes
 * nothing, and goes through no ground but that which it is in. False if there is no way out. */
bool shv_eject(shv_world *world, int index, bool minds_pushable);

void shv_naive_move(shv_world *world, int mover, shv_vec2 by);

#endif
