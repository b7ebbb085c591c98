/* The scene's objects and the player, as bodies of the library's world. Every change to a body
 * goes through this file, which keeps the world, the goals and the moved set in step. */
#ifndef PLAY_BODIES_H
#define PLAY_BODIES_H

#include "base/bytes.h"
#include "play/goals.h"
#include "play/moved_set.h"
#include "play/tick_report.h"

typedef struct Body {
    const ShapeSpec *spec; /* borrowed; its position and angle are those of the start */
    const Motion *motion;  /* borrowed */
    const SideView *side;  /* borrowed; NULL in a view from above */
    Place place;
    shv_vec2 axis;  /* of that angle */
    shv_vec2 wish;  /* how far it wished to slide and fall in this tick */
    shv_body_id id; /* its index is the body's own */
    shv_mode mode;
    int rank;
    double weight, slip;
    Fate fate;
} Body;

/* Read the fields freely. All zero is safe to free. */
typedef struct Bodies {
    shv_world *world;
    Body *items;   /* the objects in the scene's order, and then the player */
    size_t player; /* the last index */
    Goals goals;
    MovedSet moved_this_tick;
    bool broad_phase; /* it changes no result, so neither a rewind nor a restart touches it */
    TickReport report;
    shv_body_id *found; /* the answer of bodies_touching */
} Bodies;

/* Borrows the scene. Free the bodies even after a failure. */
bool bodies_create(Bodies *bodies, const Scene *scene, bool broad_phase, Problem *problem);
void bodies_free(Bodies *bodies);

shv_pose body_pose(const Body *body);
shv_vec2 body_centroid(const Body *body);

/* Whether gravity pulls it now. */
bool body_falls(const Body *body);

/* Whether any body has turned in this tick, or has slid farther than `distance`. */
bool bodies_have_moved(const Bodies *bodies, double distance);

void bodies_note_wish(Bodies *bodies, const shv_wish *wish);

/* Has the library make all the wishes at once, and adds what it found to the report. */
shv_world_step_result bodies_step(Bodies *bodies, const shv_wish *wishes, size_t count);

/* The same for one body alone, which cannot push the player. */
shv_move_result bodies_move(Bodies *bodies, size_t mover, const shv_move *move);

/* These three push nothing, and so may leave an overlap. */
void bodies_set_place(Bodies *bodies, size_t index, Place place);
void bodies_set_mode(Bodies *bodies, size_t index, shv_mode mode);
void bodies_set_shape(Bodies *bodies, size_t index, const ShapeSpec *spec);

void bodies_set_broad_phase(Bodies *bodies, bool on);

/* Takes a body out of play. */
void bodies_retire(Bodies *bodies, size_t index, Fate fate);

/* Takes the bodies that the report says were crushed out of play. */
void bodies_retire_crushed(Bodies *bodies);

/* Replaces what `bytes` holds from `start` on with the world. False if memory runs out. */
bool bodies_save(Bodies *bodies, Bytes *bytes, size_t start);

/* Brings back the world and every body's place. First give the bodies the modes and shapes that
 * they had. False if memory runs out. */
bool bodies_load(Bodies *bodies, const Bytes *bytes, size_t start);

/* Loads `fresh` into the world of `old`, and has the two swap worlds, so that a recording of that
 * world goes on. False, with nothing changed, if memory runs out. */
bool bodies_move_into(Bodies *fresh, Bodies *old);

/* Fills `found` with the bodies that touch a shape, and returns how many. */
size_t bodies_touching(Bodies *bodies, const shv_shape *shape, shv_pose pose, shv_filter filter);

#endif
