#include "explain/claim.h"

#include "base/vector.h"
#include "explain/silhouette.h"
#include "shove/query.h"

#include <float.h>

static const double SHARE_OF_SIZE = 1e-4;
static const double FLOAT_ROUNDINGS = 4;

/* Limits on the search that separates concave shapes: its stack, and its probes times parts. */
enum { MOST_CELLS = 64, MOST_WORK = 1000000 };

typedef struct Trial {
    const shv_shape *a, *b;
    shv_pose pose_a, pose_b;
    double tolerance;
    shv_distance_result answer;
} Trial;

/* A square of moves. */
typedef struct Cell {
    shv_vec2 centre;
    double half;
} Cell;

static double distance_after(const Trial *trial, shv_vec2 move) {
    shv_pose moved = trial->pose_b;
    moved.position = vector_add(moved.position, move);
    const shv_distance_result result = shv_distance(trial->a, trial->pose_a, trial->b, moved, NULL);
    /* Only a move far past both shapes can leave the library's range. */
    return result.status == SHV_INVALID_ARGUMENT ? INFINITY : result.distance;
}

/* Concave shapes can need a longer move than their deepest two parts do, so search the moves
 * shorter than `length`. If a move leaves a depth of d, every move within d of it leaves an
 * overlap too, so one probe can rule out a whole square of moves. */
static bool has_way_out_within(const Trial *trial, double length) {
    const double finest = fmax(trial->tolerance, SHARE_OF_SIZE * length) / 2;
    const int cost = shv_shape_part_count(trial->a) + shv_shape_part_count(trial->b);
    Cell cells[MOST_CELLS] = {{.half = length}};
    for (int count = 1, work = 0; count > 0 && work < MOST_WORK; work += cost) {
        const Cell cell = cells[--count];
        const double reach = cell.half * sqrt(2);
        const double away = vector_length(cell.centre);
        if (away - reach >= length) {
            continue;
        }
        const double distance = distance_after(trial, cell.centre);
        if (distance > 0 && away - distance < length) {
            return true;
        }
        if (distance + reach <= 0 || cell.half < finest) {
            continue;
        }
        const double half = cell.half / 2;
        for (int quarter = 0; quarter < 4; quarter++) {
            const shv_vec2 offset = {quarter % 2 ? half : -half, quarter / 2 ? half : -half};
            cells[count++] = (Cell){vector_add(cell.centre, offset), half};
        }
    }
    return false;
}

static bool is_right(const Trial *trial, shv_vec2 move) {
    /* The shortest move leaves the shapes touching. */
    if (fabs(distance_after(trial, move)) > trial->tolerance) {
        return false;
    }
    const double length = vector_length(move) - trial->tolerance;
    if (length <= fmax(-trial->answer.distance, 0)) {
        return true;
    }
    return !trial->answer.exact && !has_way_out_within(trial, length);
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
