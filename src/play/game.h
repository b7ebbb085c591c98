/* A scene in play, with no window. A Game is a Simulation and its History.
 *
 * Each call that changes play becomes an Action. history.c records it, and action.c hands it to
 * tick.c or hotkeys.c, which hold the rules. They move bodies through bodies.c.
 *
 * Bodies are numbered as the scene's objects are, and the player comes after the last. Arrays and
 * pointers that a Game hands out last until the next call that changes it.
 */
#ifndef PLAY_GAME_H
#define PLAY_GAME_H

#include "play/game_types.h"
#include "play/input.h"
#include "scene/scene.h"
#include "shove/record.h"

typedef struct Game Game;

typedef struct GameStatus {
    long tick;
    long oldest_tick;      /* how far back a rewind can go */
    bool can_undo_restart; /* nothing has changed since one, so game_take_back would undo it */
    size_t history_bytes;
    AllModes all_modes;
    bool broad_phase;
    bool naive;
    shv_status move; /* of the last tick: SHV_OK, SHV_STUCK, SHV_WORK_LIMIT or an error */
    bool no_room;    /* the last turn or change of shape did not happen */
    size_t queries, queries_saved;
    size_t goals_lit;
    bool won;     /* there are goals, all are lit now, and the player has not lost */
    bool lost;    /* the player is out of play */
    bool has_won; /* `won` has been true at some tick */
} GameStatus;

typedef struct GameBody {
    const ShapeSpec *spec; /* the present shape, with the position and angle of the start */
    shv_vec2 position, previous_position; /* now, and a tick ago, to draw between the two */
    double angle, previous_angle;         /* never over 180 degrees apart */
    shv_pose pose;                        /* now */
    shv_mode mode;                        /* in force */
    const Motion *motion;
    int rank;
    Fate fate;
    double weight;
    int number;   /* objects count from 1, skipping walls; 0 for walls and the player */
    double flash; /* 1 as the sword strikes it, fading to 0 */
} GameBody;

typedef struct GameContacts {
    const GameContact *items;
    size_t count;
} GameContacts;

/* In these, an id's index is the body's number. */
typedef struct GameEvents {
    const shv_event *items;
    size_t count;
} GameEvents;

typedef struct GameBodies {
    const size_t *items;
    size_t count;
} GameBodies;

/* Plays a copy of the scene. NULL on failure. */
Game *game_create(const Scene *scene, Problem *problem);
void game_destroy(Game *game);

/* Presses a hotkey, which takes no tick. False if the scene bans it or the game does not use it. */
bool game_press(Game *game, Key key);

/* Plays one tick. With `input.rewind` it goes back one instead, to that tick's contacts too. */
void game_tick(Game *game, Input input);

/* Goes back to before the latest change, over any ticks in which nothing moved. A restart is such a
 * change too, though game_tick never rewinds past one. */
void game_take_back(Game *game);

/* Puts a body somewhere, as a mouse does, pushing nothing. The next tick clears any overlap, and a
 * rewind undoes it. False if the place is out of range. */
bool game_place(Game *game, size_t body, shv_vec2 position, double angle);

/* As shv_world_record. Each call of game_tick is one step of the recording. */
shv_status game_record(Game *game, shv_write_function write, void *context);

const Scene *game_scene(const Game *game);
GameStatus game_status(const Game *game);
size_t game_player(const Game *game);
GameBody game_body(const Game *game, size_t body);
GameContacts game_contacts(const Game *game); /* of the last tick */
GameEvents game_events(const Game *game);     /* of the last tick */
GameBodies
game_movers(const Game *game); /* the objects that have a path, chase, spin or can fall */
GameSword game_sword(const Game *game);
shv_footing game_footing(const Game *game); /* the player's */
bool game_goal_lit(const Game *game, size_t goal);

/* The same contact, but not a rough one. */
GameContact game_measure(const Game *game, const GameContact *contact);

/* The bodies in play that touch a rectangle, in order. Lasts until the next such call. */
GameBodies game_bodies_in(Game *game, shv_rect view);

/* The overlaps that naive pushing has left in a rectangle. This calls game_bodies_in. */
GameContacts game_leftovers_in(Game *game, shv_rect view);

#endif
