/* The objects of the built-in scenes `crowd` and `swarm`, which are too many to write in a file. */
#ifndef SCENE_CROWDS_H
#define SCENE_CROWDS_H

#include "scene/scene.h"

/* Adds the crowd of the built-in scene `id`, if it has one. False if memory runs out. */
bool crowds_fill(Scene *scene, const char *id);

#endif
