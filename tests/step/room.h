/* A seeded walled room of walkers, crates, bullets, machines, ghosts and belts. The seed also picks
 * the scale, how far out the room lies, and whether it is crowded. */
#ifndef TESTS_ROOM_H
#define TESTS_ROOM_H

#include "shove/shove.h"
#include "support/random.h"

enum { MOST_ACTORS = 128, ROOM_HALF = 200 };

typedef enum Role {
    ROLE_WALL,
    ROLE_MACHINE,
    ROLE_GHOST,
    ROLE_WALKER,
    ROLE_BULLET,
    ROLE_CRATE,
    ROLE_CHILD /* a ghost with a parent, which senses all. It comes and goes with that parent */
} Role;

typedef struct Actor {
    Role role;
    shv_body_id id; /* kept after its removal, until it is put back */
    shv_body body;
    bool is_present;
    int parent; /* of a child: an earlier actor */
    int ticks_absent;
    bool moves; /* it has a wish in each tick */
    shv_wish wish;
    int ticks_left; /* until it thinks of another wish */
} Actor;

static inline bool is_ghost(const Actor *actor) {
    return actor->role == ROLE_GHOST || actor->role == ROLE_CHILD;
}

typedef struct Room {
    shv_world *world;
    Random random;
    double scale; /* 1 for a room 400 wide */
    shv_vec2 centre;
    bool is_crowded;
    Actor actors[MOST_ACTORS];
    int actor_count;
    shv_wish wishes[MOST_ACTORS];
    size_t wish_count;
} Room;

/* The seed of the nth room that is crowded, or of one that is not. */
uint64_t room_seed(uint64_t nth, bool is_crowded);

void room_open(Room *room, uint64_t seed, const shv_allocator *allocator);
void room_close(Room *room);

/* Puts removed bodies back where there is space, and picks the next step's wishes. */
void room_plan(Room *room);

/* Lists the wishes that the actors have. */
void room_list_wishes(Room *room);

/* Reads the bodies after a step, and removes those that were crushed or stuck. */
void room_follow(Room *room, const shv_world_step_result *result);

/* Plans, steps and follows. Returns a hash of the step and of the world after it. */
uint64_t room_tick(Room *room);

/* The index of the actor with an id, or -1. */
int room_find(const Room *room, shv_body_id id);

#endif
