/* The shapes that Tab goes through: the scene's own, then others of about its size. */
#ifndef PLAY_PLAYER_SHAPES_H
#define PLAY_PLAYER_SHAPES_H

#include "scene/shape_spec.h"

enum { MOST_PLAYER_SHAPES = 6 };

typedef struct PlayerShapes {
    ShapeSpec specs[MOST_PLAYER_SHAPES];
    int count;
    double size; /* the length of the scene's own shape, but at most twice its width */
} PlayerShapes;

/* Free the shapes even after a failure. */
bool player_shapes_make(PlayerShapes *shapes, const ShapeSpec *own);
void player_shapes_free(PlayerShapes *shapes);

#endif
