/* The constants and values that game.h shares with the files behind it. */
#ifndef PLAY_GAME_TYPES_H
#define PLAY_GAME_TYPES_H

#include "shove/step.h"

enum {
    TICKS_PER_SECOND = 60,
    TURN_PER_TICK = 3,      /* degrees */
    NUMBERED_OBJECTS = 9,   /* those that keys 1 to 9 flip */
    BROAD_PHASE_ABOVE = 64, /* it starts off in scenes of up to this many objects */
};

/* What M has made of all objects but walls. */
typedef enum AllModes { ALL_AS_WRITTEN, ALL_SOLID, ALL_PUSHABLE, ALL_GHOST, ALL_COUNT } AllModes;

/* A body that is out of play meets nothing, and no query finds it. */
typedef enum Fate { FATE_IN_PLAY, FATE_CRUSHED, FATE_FALLEN } Fate;

typedef struct GameContact {
    size_t a, b; /* b gives way */
    shv_contact found;
    bool is_rebuilt; /* made up after the step, from a hit for which it reported no query */
    bool is_rough;   /* good enough to draw; game_measure gives its parts and its effort */
} GameContact;

typedef struct GameSword {
    bool swinging;
    double progress; /* through the swing, 0 to 1 */
    double spread;   /* degrees */
    shv_shape shape; /* a sector */
    shv_pose pose;   /* on the player's centroid, facing the way it last moved */
} GameSword;

#endif
