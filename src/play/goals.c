#include "play/goals.h"

#include "base/vector.h"
#include "shove/query.h"

#include <stdlib.h>

bool goals_create(Goals *goals, const Scene *scene) {
    *goals = (Goals){.items = calloc(scene->goal_count + 1, sizeof *goals->items)};
    while (goals->items && goals->count < scene->goal_count) {
        const ShapeSpec *spec = &scene->goals[goals->count];
        goals->items[goals->count++] = (Goal){.shape = &spec->shape,
                                              .pose = shape_spec_pose(spec),
                                              .bounds = shape_spec_bounds(spec)};
    }
    return goals->items != NULL;
}

void goals_free(Goals *goals) { free(goals->items); }

void goals_count(Goals *goals, shv_vec2 centroid, GoalChange change) {
    const shv_shape point = shv_circle(0);
    const shv_pose pose = shv_pose_at(centroid.x, centroid.y, 0);
    for (size_t i = 0; i < goals->count; i++) {
        Goal *goal = &goals->items[i];
        if (rect_holds(goal->bounds, centroid) &&
            shv_overlap(goal->shape, goal->pose, &point, pose, NULL).hit) {
            goals->lit -= goal->centroids > 0;
            goal->centroids = change == GOAL_ENTER ? goal->centroids + 1 : goal->centroids - 1;
            goals->lit += goal->centroids > 0;
        }
    }
}

bool goals_all_lit(const Goals *goals) { return goals->lit > 0 && goals->lit == goals->count; }
