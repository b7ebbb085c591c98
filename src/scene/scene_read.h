/* A scene from JSON text, a file or the built-in table. */
#ifndef SCENE_SCENE_READ_H
#define SCENE_SCENE_READ_H

#include "scene/scene.h"

/* These fill `scene` without freeing it first, and leave nothing to free after a failure. */
bool scene_parse(Scene *scene, const char *text, size_t size, Problem *problem);
bool scene_load(Scene *scene, const char *path_or_builtin, Problem *problem);

#endif
