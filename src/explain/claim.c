#include "explain/claim.h"

#include "base/vector.h"
#include "explain/silhouette.h"
#include "shove/query.h"

#include <float.h>

static const double SHARE_OF_SIZE = 1e-4;
static const double FLOAT_ROUNDINGS = 4;

typedef struct Trial {
    const shv_shape *a, *b;
    shv_pose pose_a, pose_b;
    double tolerance;
    shv_distance_result answer;
} Trial;

static double distance_after(const Trial *trial, shv_vec2 move) {
    shv_pose moved = trial->pose_b;
    moved.position = vector_add(moved.position, move);
    const shv_distance_result result = shv_distance(trial->a, trial->pose_a, trial->b, moved, NULL);
    /* Only a move far past both shapes can leave the library's range. */
    return result.status == SHV_INVALID_ARGUMENT ? INFINITY : result.distance;
}

/* The shortest move leaves the shapes touching. One that does so and is shorter than ours is right
 * too, as ours may be too long when it is not exact. */
static bool is_right(const Trial *trial, shv_vec2 move) {
    return vector_length(move) - trial->tolerance <= fmax(-trial->answer.distance, 0) &&
           fabs(distance_after(trial, move)) <= trial->tolerance;
}

double claim_tolerance(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b) {
    const Placed placed_a = {*a, pose_a};
    const Placed placed_b = {*b, pose_b};
    const shv_rect both = rect_union(placed_bounds(placed_a), placed_bounds(placed_b));
    const double farthest = fmax(fmax(-both.min.x, both.max.x), fmax(-both.min.y, both.max.y));
    return SHARE_OF_SIZE * fmin(placed_size(placed_a), placed_size(placed_b)) +
           FLOAT_ROUNDINGS * FLT_EPSILON * farthest;
}

Verdict claim_judge(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b,
                    const shv_vec2 *claim) {
    const Trial trial = {.a = a,
                         .b = b,
                         .pose_a = pose_a,
                         .pose_b = pose_b,
                         .tolerance = claim_tolerance(a, pose_a, b, pose_b),
                         .answer = shv_distance(a, pose_a, b, pose_b, NULL)};
    if (claim == NULL) {
        return trial.answer.distance < -trial.tolerance ? VERDICT_MISSED_HIT : VERDICT_RIGHT;
    }
    if (trial.answer.distance > trial.tolerance) {
        return VERDICT_FALSE_HIT;
    }
    if (is_right(&trial, *claim)) {
        return VERDICT_RIGHT;
    }
    if (is_right(&trial, vector_scale(*claim, -1))) {
        return VERDICT_REVERSED;
    }
    const bool separates = distance_after(&trial, *claim) >= -trial.tolerance;
    return separates ? VERDICT_NOT_SHORTEST : VERDICT_DOES_NOT_SEPARATE;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {
        [VERDICT_RIGHT] = "right",
        [VERDICT_REVERSED] = "reversed",
        [VERDICT_NOT_SHORTEST] = "not_shortest",
        [VERDICT_DOES_NOT_SEPARATE] = "does_not_separate",
        [VERDICT_MISSED_HIT] = "missed_hit",
        [VERDICT_FALSE_HIT] = "false_hit",
    };
    return names[verdict];
}
