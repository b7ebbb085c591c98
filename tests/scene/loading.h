/* Scenes for tests. */
#ifndef TESTS_SCENE_LOADING_H
#define TESTS_SCENE_LOADING_H

#include "base/messages.h"
#include "scene/scene.h"

/* JSON written in place, with no escaping. */
#define JSON(...) #__VA_ARGS__

/* `source` is a scene's JSON, a path or a built-in id. An error or a warning fails the test. */
Scene scene_from(const char *source);

#endif
