/* Which goals are lit. A goal is lit while it holds the centroid of a pushable object. */
#ifndef PLAY_GOALS_H
#define PLAY_GOALS_H

#include "scene/scene.h"

typedef struct Goal {
    const shv_shape *shape;
    shv_pose pose;
    shv_rect bounds;
    size_t centroids; /* how many it holds */
} Goal;

/* All zero is safe to free. */
typedef struct Goals {
    Goal *items;
    size_t count, lit;
} Goals;

/* Borrows the scene's shapes. False if memory runs out. */
bool goals_create(Goals *goals, const Scene *scene);
void goals_free(Goals *goals);

typedef enum GoalChange { GOAL_LEAVE, GOAL_ENTER } GoalChange;

/* Counts a centroid into or out of each goal that holds it. */
void goals_count(Goals *goals, shv_vec2 centroid, GoalChange change);

/* False if there are none. */
bool goals_all_lit(const Goals *goals);

#endif
