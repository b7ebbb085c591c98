/* The inside of a Game, shared by the files that make it up. Nothing else includes this. */
#ifndef PLAY_STATE_H
#define PLAY_STATE_H

#include "base/queue.h"
#include "play/game.h"
#include "play/player_shapes.h"

/* The mode that a key from 1 to 9 gave its object since M was last pressed. */
typedef struct Flip {
    bool used;
    shv_mode mode;
} Flip;

/* With the bodies' places and the sword's hits, this is all that a rewind has to bring back. */
typedef struct PlayState {
    long tick;
    shv_vec2 facing;
    long swing_end;  /* the last tick of the latest swing; 0 before the first */
    int shape;       /* the player's, among player_shapes */
    int shape_tried; /* Tab goes on from here, so a shape with no room does not bar the others */
    AllModes all_modes;
    Flip flips[NUMBERED_OBJECTS];
    bool naive;
    bool has_won;
} PlayState;

typedef struct Place {
    shv_vec2 position;
    double angle;
} Place;

typedef struct Body {
    Place now, previous;
    shv_body_id id;
    shv_mode mode;
    int number;
    uint32_t saved_in; /* the history's span in which its place was last saved */
    bool stirred;      /* it is in Game.stirred */
} Body;

typedef struct Goal {
    shv_pose pose;
    shv_rect bounds;
    size_t holds; /* how many centroids of pushable objects */
} Goal;

/* An object that the sword struck, for as long as it flashes. */
typedef struct Hit {
    size_t body;
    long tick;
    shv_vec2 direction;
} Hit;

typedef struct ContactList {
    GameContact *items;
    size_t count, capacity;
} ContactList;

typedef enum ActionKind { ACTION_TICK, ACTION_PRESS, ACTION_PLACE } ActionKind;

/* Something that the player did. Doing it again from the same state gives the same bits. */
typedef struct Action {
    ActionKind kind;
    union {
        Input input;
        Key key;
        struct {
            size_t body;
            Place to;
        } place;
    } as;
} Action;

typedef struct History {
    Queue checkpoints, actions, changes, hits;
    uint32_t span; /* counts the stretches between checkpoints */
} History;

struct Game {
    Scene scene;
    PlayerShapes player_shapes;
    shv_world *world;
    Body *bodies;
    size_t numbered[NUMBERED_OBJECTS]; /* the bodies that keys 1 to 9 flip */
    int numbered_count;
    Goal *goals;
    size_t goals_lit;
    PlayState state;
    bool broad_phase;
    History history;

    Hit *hits;
    size_t hit_count, hit_capacity;

    size_t *stirred; /* the bodies whose `previous` may differ from `now` */
    size_t stirred_count;

    /* What the last tick found. */
    ContactList contacts;
    shv_status move_status;
    bool no_room;
    size_t queries, queries_saved;

    /* Room for every body, for queries. */
    shv_body_id *found;
    size_t *in_view;
    ContactList leftovers;
};

/* bodies.c: keeps the world, the goals and the history in step with the bodies. */
bool bodies_add_all(Game *game, Problem *problem);
const ShapeSpec *body_spec(const Game *game, size_t body);
double body_weight(const Game *game, size_t body);
shv_pose body_pose(const Game *game, size_t body);
shv_vec2 body_centroid(const Game *game, size_t body);
bool goals_all_lit(const Game *game);
void body_put(Game *game, size_t body, Place place);
shv_move_result body_move(Game *game, size_t body, shv_move move);
/* Changes game->state, and with it the modes and the player's shape. */
void bodies_take_state(Game *game, const PlayState *state);
/* Makes every body's previous place its present one. */
void bodies_settle(Game *game);
/* Fills game->found with the bodies that touch a shape, and returns how many. */
size_t bodies_touching(const Game *game, const shv_shape *shape, shv_pose pose,
                       const shv_filter *filter);

/* contacts.c */
void contacts_forget(Game *game);
void contacts_note(Game *game, size_t mover, const shv_move_result *result);

/* action.c */
void action_do(Game *game, const Action *action);

/* sword.c */
void sword_swing(Game *game);
void sword_tick(Game *game);
double sword_flash(const Game *game, size_t body);

/* history.c */
void history_start(Game *game);
void history_free(History *history);
void history_do(Game *game, const Action *action);
void history_note_change(Game *game, size_t body); /* call it before the body's place changes */
void history_rewind(Game *game);
long history_oldest_tick(const Game *game);
size_t history_bytes(const History *history);

#endif
