/* Falling, in a side view. The library holds no velocity, so each body's speed is kept by its
 * owner, in units a tick toward +y. */
#ifndef PLAY_GRAVITY_H
#define PLAY_GRAVITY_H

#include "play/bodies.h"

typedef struct Gravity {
    double pull;  /* the speed that a tick adds */
    double abyss; /* a body whose centroid is below this y can meet nothing again */
} Gravity;

Gravity gravity_of(const Scene *scene, double player_size);

/* How far a body falls in a tick that it begins at this speed. */
double gravity_fall(const Gravity *gravity, double speed);

/* Its speed after that tick. */
double gravity_speed_after(const Gravity *gravity, double speed, const shv_outcome *outcome);

/* The speed from which a body rises just so high. */
double gravity_launch(const Gravity *gravity, double height);

/* Takes the bodies that this tick has brought into the abyss out of play. */
void gravity_retire_fallen(const Gravity *gravity, Bodies *bodies);

#endif
