/* A scene as JSON text, and as a file. */
#ifndef SCENE_SCENE_WRITE_H
#define SCENE_SCENE_WRITE_H

#include "scene/scene.h"

/* Tidy JSON that loads to the same scene. The caller frees it. NULL if memory runs out. */
char *scene_text(const Scene *scene);

/* Atomic. Refuses a scene that fails scene_check. */
bool scene_save(const Scene *scene, const char *path, Problem *problem);

#endif
