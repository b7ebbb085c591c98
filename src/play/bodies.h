/* The scene's objects and the player, as bodies of the library's world. Every change to a body
 * goes through this file, which keeps the world, the goals and the moved sets in step. */
#ifndef PLAY_BODIES_H
#define PLAY_BODIES_H

#include "play/goals.h"
#include "play/moved_set.h"
#include "play/tick_report.h"

typedef struct Body {
    const ShapeSpec *spec; /* borrowed; its position and angle are those of the start */
    Place place;
    shv_body_id id; /* its index is the body's own */
    shv_mode mode;
    double weight;
} Body;

/* Read the fields freely. All zero is safe to free. */
typedef struct Bodies {
    shv_world *world;
    Body *items;   /* the objects in the scene's order, and then the player */
    size_t player; /* the last index */
    Goals goals;
    MovedSet moved_this_tick;        /* for drawing between two ticks; the game clears it */
    MovedSet moved_since_checkpoint; /* for rewinding; the history clears it */
    TickReport report;
    shv_body_id *found; /* the answer of bodies_touching */
} Bodies;

/* Borrows the scene. Free the bodies even after a failure. */
bool bodies_create(Bodies *bodies, const Scene *scene, bool broad_phase, Problem *problem);
void bodies_free(Bodies *bodies);

shv_pose body_pose(const Body *body);
shv_vec2 body_centroid(const Body *body);

/* Has the library move a body and push the others, and adds what it found to the report. */
shv_move_result bodies_move(Bodies *bodies, size_t mover, const shv_move *move);

/* These three push nothing, and so may leave an overlap. */
void bodies_set_place(Bodies *bodies, size_t index, Place place);
void bodies_set_mode(Bodies *bodies, size_t index, shv_mode mode);
void bodies_set_shape(Bodies *bodies, size_t index, const ShapeSpec *spec);

/* Fills `found` with the bodies that touch a shape, and returns how many. */
size_t bodies_touching(Bodies *bodies, const shv_shape *shape, shv_pose pose,
                       const shv_filter *filter);

#endif
