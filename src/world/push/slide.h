/* Slides bodies together, by as many pushes as that takes. */
#ifndef SHV_WORLD_PUSH_SLIDE_H
#define SHV_WORLD_PUSH_SLIDE_H

#include "world/push/substep.h"

typedef struct SlideResult {
    double share; /* that was dealt with. It is under 1 if a bound cut the slide short */
    PushResult last;
} SlideResult;

/* Makes a push whose wishes are for a whole slide, in so many substeps or more. */
SlideResult shv_slide(shv_world *world, Push push, int substeps);

/* Reports a contact for each ghost that a body overlaps. */
void shv_report_ghosts(shv_world *world, int index);

#endif
