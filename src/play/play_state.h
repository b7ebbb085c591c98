/* The small part of play that is not in the bodies. With the world, the movers' courses and the
 * sword's hits, it is all that a rewind has to bring back. */
#ifndef PLAY_PLAY_STATE_H
#define PLAY_PLAY_STATE_H

#include "play/game_types.h"

/* The mode that a key from 1 to 9 gave its object since M was last pressed. */
typedef struct Flip {
    bool used;
    shv_mode mode;
} Flip;

/* The player's motion in a side view. Speeds are in units a tick. */
typedef struct Platformer {
    double fall_speed;
    double drift;            /* the level speed that a jump took from its floor */
    shv_vec2 floor_velocity; /* of the floor that it last stood on */
    int jump_buffer;         /* ticks for which a press of the jump key still waits for a floor */
    int coyote_time;         /* ticks for which it may still jump */
    bool held_jump, stands, takes_off; /* as the latest tick began */
} Platformer;

typedef struct PlayState {
    long tick;
    long moment;      /* counts ticks and restarts, so that it alone never starts anew */
    long last_change; /* the latest moment to differ from the one before; it may be the next */
    shv_vec2 facing;
    Platformer platformer;
    long swing_end;  /* the last tick of the latest swing; 0 before the first */
    int shape;       /* the player's, as an index into PlayerShapes */
    int shape_tried; /* Tab goes on from here, so a shape with no room does not bar the others */
    AllModes all_modes;
    Flip flips[NUMBERED_OBJECTS];
    bool naive;
    bool has_won;
} PlayState;

#endif
