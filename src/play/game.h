/* A scene in play: one tick from one input, with no window.
 *
 * Bodies are numbered as the scene's objects are, and the player comes after the last. Arrays and
 * pointers that a Game hands out last until the next call that changes it.
 */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "play/input.h"
#include "scene/scene.h"

enum {
    TICKS_PER_SECOND = 60,
    TURN_PER_TICK = 3,      /* degrees */
    NUMBERED_OBJECTS = 9,   /* those that keys 1 to 9 flip */
    BROAD_PHASE_ABOVE = 64, /* it starts off in scenes of up to this many objects */
};

typedef struct Game Game;

/* What M has made of all objects but walls. */
typedef enum AllModes { ALL_AS_WRITTEN, ALL_SOLID, ALL_PUSHABLE, ALL_GHOST, ALL_COUNT } AllModes;

typedef struct GameStatus {
    long tick;
    long oldest_tick; /* how far back a rewind can go */
    size_t history_bytes;
    AllModes all_modes;
    bool broad_phase;
    bool naive;
    shv_status move; /* of the last tick: SHV_OK, SHV_STUCK, SHV_WORK_LIMIT or an error */
    bool no_room;    /* the last turn or change of shape did not happen */
    size_t queries, queries_saved;
    size_t goals_lit;
    bool won;     /* every goal is lit now, and there is one at least */
    bool has_won; /* it was so at some time up to now */
} GameStatus;

typedef struct GameBody {
    const ShapeSpec *spec; /* the shape in force is spec->shape; its pose there is the start's */
    shv_vec2 position, previous_position; /* now, and a tick ago, to draw between the two */
    double angle, previous_angle;         /* never over 180 degrees apart */
    shv_pose pose;                        /* now */
    shv_mode mode;                        /* in force */
    double weight;
    int number;   /* counts objects that are no wall from 1; 0 for walls and the player */
    double flash; /* 1 as the sword strikes it, fading to 0 */
} GameBody;

typedef struct GameContact {
    size_t a, b; /* b gives way */
    shv_contact found;
} GameContact;

typedef struct GameContacts {
    const GameContact *items;
    size_t count;
} GameContacts;

typedef struct GameBodies {
    const size_t *items;
    size_t count;
} GameBodies;

typedef struct GameSword {
    bool swinging;
    double progress; /* through the swing, 0 to 1 */
    double spread;   /* degrees */
    shv_shape shape; /* a sector */
    shv_pose pose;   /* on the player's centroid, facing the way it last moved */
} GameSword;

/* Plays a copy of the scene. NULL on failure. */
Game *game_create(const Scene *scene, Problem *problem);
void game_destroy(Game *game);

/* Presses a hotkey, which takes no tick. False if the scene bans it, or it is none of the game's.
 */
bool game_press(Game *game, Key key);

/* Plays one tick, or with `input.rewind` goes back to the end of the tick before, contacts and all.
 */
void game_tick(Game *game, Input input);

/* Puts a body somewhere, as a mouse does, pushing nothing. The next tick clears any overlap, and a
 * rewind undoes it. False if the place is out of range. */
bool game_place(Game *game, size_t body, shv_vec2 position, double angle);

const Scene *game_scene(const Game *game);
GameStatus game_status(const Game *game);
size_t game_player(const Game *game);
GameBody game_body(const Game *game, size_t body);
GameContacts game_contacts(const Game *game); /* of the last tick */
GameSword game_sword(const Game *game);
bool game_goal_lit(const Game *game, size_t goal);

/* The bodies that touch a rectangle, in order; the player too. Lasts until the next such call. */
GameBodies game_bodies_in(Game *game, shv_rect view);

/* Overlaps in a rectangle that pushing has left, as naive pushing does. This calls game_bodies_in.
 */
GameContacts game_leftovers_in(Game *game, shv_rect view);

#endif
