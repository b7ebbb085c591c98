/* The game's keys and the keys that work on every screen: what they do, and how they are listed.
 * The inspector and the editor each have a keys.c for their own. */
#ifndef UI_SHARED_BINDINGS_H
#define UI_SHARED_BINDINGS_H

#include "scene/scene.h"
#include "ui/gfx/widgets.h"
#include "ui/platform/event.h"
#include "ui/shared/context.h"
#include "ui/shared/request.h"

/* What a key press asks for, once the screen has left it unhandled. */
Request bindings_request(const Event *press);

/* The Key of the same name, or KEY_COUNT if there is none. */
Key bindings_game_key(Keycode keycode);

/* Lists the keys for the play screen. The help marks those that the scene bans, and the key bar
 * leaves them out. */
KeyHints bindings_for_help(const Context *context, const Scene *scene);
KeyHints bindings_for_bar(Language language, const Scene *scene);

#endif
