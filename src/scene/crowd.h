/* The crates of the built-in scene `crowd`, which are too many to write in its file. */
#ifndef SCENE_CROWD_H
#define SCENE_CROWD_H

#include "scene/scene.h"

#define CROWD_ID "crowd"

/* Gives a scene with no objects its 10,000 crates. False if memory runs out. */
bool crowd_fill(Scene *scene);

#endif
