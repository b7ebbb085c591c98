/* Holds what the App says of the user's files to what the folder has, which other windows and tabs
 * change too. */
#ifndef UI_KEEPING_H
#define UI_KEEPING_H

#include <stdbool.h>

typedef struct App App;

/* Reads the progress, the list of levels and the open scene's files again. */
void keeping_look_again(App *app);
/* Does that once a second, if their dates have changed. */
void keeping_watch(App *app, double seconds);

/* Makes sure that unsaved work has a copy. False if it needs one, and none can be written. */
bool keeping_back_up(App *app);
/* Whether another scene may open. If that would lose work, it says so, and the first time refuses.
 */
bool keeping_lets_scene_close(App *app);

#endif
