/* Slides bodies together, by as many pushes as that takes. */
#ifndef SHV_WORLD_PUSH_SLIDE_H
#define SHV_WORLD_PUSH_SLIDE_H

#include "world/world.h"

/* No body moves more than this many times what was wished: 5, less room for rounding. */
#define MAX_MOVE_PER_WISH 4.999

/* Makes a push whose wishes are for a whole slide, in so many substeps or more. Returns the share
 * of it that was dealt with, which is under 1 if a bound on work, tries or constraints cut it
 * short. */
double shv_slide(shv_world *world, Push push, int substeps);

/* Reports a contact for each ghost that a body overlaps. */
void shv_report_ghosts(shv_world *world, int index);

#endif
