/* A head start for a push that reaches many bodies.
 *
 * The pairs that were pressed together in the last step are the ones that touch now. So the
 * bodies' places alone give a good guess at the answer, and nothing need be kept between steps.
 */
#ifndef SHV_WORLD_CROWD_H
#define SHV_WORLD_CROWD_H

#include "world/state.h"

/* Links the pairs that rest against each other, and solves from there. False if that fails. */
bool shv_crowd_solve(shv_world *world);

/* In a crowd that is pressed against something, limiting one body's speed just sends another off.
 * This slows the whole push down to the cap instead, where that is allowed and needed. */
void shv_crowd_slow_down(Push *push);

#endif
