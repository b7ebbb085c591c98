/* Wishes that stop at their first hit. */
#ifndef SHV_WORLD_STEP_BULLETS_H
#define SHV_WORLD_STEP_BULLETS_H

#include "world/world.h"

/* A bullet with nothing in its way goes before all else, so that nothing slower catches it. One
 * that starts inside a body has hit that. */
void shv_fire_bullets(shv_world *world);

/* The other bullets go last, so that they catch nothing faster. */
void shv_finish_bullets(shv_world *world);

#endif
