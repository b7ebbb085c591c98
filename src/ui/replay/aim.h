/* Points the replay's camera, whatever the game's units. */
#ifndef UI_REPLAY_AIM_H
#define UI_REPLAY_AIM_H

#include "ui/replay/model.h"

/* Brings the camera up to date with the window and the step. */
void aim_update(Viewer *viewer);

void aim_at_all(Viewer *viewer);
void aim_toggle_following(Viewer *viewer);

/* Each of these chooses a body, closes in on it and follows it. This one is false if none lives at
 * the index. */
bool aim_follow(Viewer *viewer, uint32_t index);
void aim_at_next_wisher(Viewer *viewer, bool backward);
void aim_at_next_trouble(Viewer *viewer, bool backward);

#endif
