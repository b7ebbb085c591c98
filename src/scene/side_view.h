/* Gravity, and how the player walks and jumps under it.  */
#ifndef SCENE_SIDE_VIEW_H
#define SCENE_SIDE_VIEW_H

#include "base/json_read.h"

enum { SIDE_VIEW_DEFAULT_JUMP = 100, SIDE_VIEW_DEFAULT_SLOPE = 50 };

#define SIDE_VIEW_PLAYER_KEYS "jump", "step_up", "max_slope"

/* All zero is a view from above. */
typedef struct SideView {
    double gravity; /* units a second squared, toward +y */
    double step_up;
    double own_jump, own_slope; /* read them through side_view_jump and side_view_max_slope */
    bool has_own_jump, has_own_slope;
} SideView;

bool side_view_is_on(const SideView *side);
double side_view_jump(const SideView *side);
double side_view_max_slope(const SideView *side); /* in degrees */

/* Whether a file need say nothing of it. */
bool side_view_is_default(const SideView *side);

/* Reads the members of a scene and of its player into a side view of all zero. */
bool side_view_read(const Node *root, SideView *side);

bool side_view_check(const SideView *side, Problem *problem);

/* Writes each of the player's members that is not the default, with a comma before it. */
void side_view_write_player(const SideView *side, FILE *out);

#endif
