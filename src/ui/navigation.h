/* Moves the App between scenes and between screens. The open screen may refuse to close, as the
 * editor does when work would be lost; it then says why, and nothing changes. */
#ifndef UI_NAVIGATION_H
#define UI_NAVIGATION_H

#include "scene/pair.h"
#include "ui/app_state.h"

/* Opens that screen in place of the one that is open. */
bool navigate_to_screen(App *app, ScreenKind kind);
/* Opens the inspector on a pair, which it takes over, and frees even if it fails. */
bool navigate_to_pair(App *app, ShapePair *pair);
/* Opens a recording or a world's save. It takes the place of the play screen until a scene or the
 * editor is opened. */
bool navigate_to_replay(App *app, const char *path, Problem *problem);
/* Opens the course. An open inspector waits behind it. */
bool navigate_to_lesson(App *app, LessonId lesson);
/* Closes the screen, and shows the one that waited behind it, or else the play screen. */
void navigate_back(App *app);
/* Ends the offer of the course, for good. */
void navigate_end_offer(App *app);

/* Plays a file or a built-in scene. */
bool navigate_to_scene(App *app, const char *source, Problem *problem);
/* Plays the scene, and frees it. `source` is its file or built-in name, or NULL. */
bool navigate_take_scene(App *app, Scene *scene, const char *source, Problem *problem);
/* Plays unsaved work again, from its text. `path` is the file that last held it, or NULL. */
bool navigate_to_work(App *app, const char *text, const char *path, Problem *problem);
/* Opens the editor on an empty room. */
bool navigate_to_new_scene(App *app, Problem *problem);

/* Whether no screen lies over the game, or over the recording. */
bool navigate_is_home(const App *app);
/* Destroys the open screen without asking it, and goes home. */
void navigate_reset(App *app);

#endif
