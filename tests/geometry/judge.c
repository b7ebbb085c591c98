#include "geometry/judge.h"

#include "support/oracle.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* Of the larger shape's size: a thousand times tighter than the library promises. */
static const double tolerance = 1e-12;

/* Where a curve is nearest, a tiny error in the distance allows its square root along the curve. */
static const double point_tolerance = 1e-7;

void check_near(double actual, double expected, double allowed, const char *file, int line) {
    if (!(fabs(actual - expected) <= allowed)) {
        print_error("%.17g is not within %g of %.17g\n", actual, allowed, expected);
        _fail(file, line);
    }
}

static bool is_on_outline(const shv_shape *shape, shv_pose pose, shv_vec2 point, double size) {
    const shv_shape dot = shv_circle(0);
    const double rounding = 8 * DBL_EPSILON * (fabs(point.x) + fabs(point.y));
    return fabs(oracle_distance(shape, pose, &dot, (shv_pose){point, {1, 0}})) <=
           point_tolerance * size + rounding;
}

/* Turning a speck that is far from its own origin rounds it by more than its size. */
static double size_of(const shv_shape *shape) {
    const shv_vec2 centroid = shv_shape_centroid(shape);
    return fmax(oracle_size(shape), 0.01 * hypot(centroid.x, centroid.y));
}

static const char *judge_distance(const Case *pair, shv_distance_result result, double truth) {
    const double size = fmax(fmax(size_of(&pair->a), size_of(&pair->b)), fmax(truth, 1e-40));
    const shv_shape part_a = shv_shape_part(&pair->a, result.part_a);
    const shv_shape part_b = shv_shape_part(&pair->b, result.part_b);
    const double gap =
        oracle_gap_along(&part_a, pair->pose_a, &part_b, pair->pose_b, result.normal);
    if (result.status != SHV_OK) {
        return shv_status_text(result.status);
    }
    if (!(fabs(result.distance - truth) <= tolerance * size)) {
        return "the distance is off";
    }
    if (result.hit != (result.distance <= 0) || (truth == 0 && !result.hit)) {
        return "the hit disagrees with the distance";
    }
    if (!(fabs(hypot(result.normal.x, result.normal.y) - 1) <= tolerance) ||
        !(fabs(gap - truth) <= tolerance * size)) {
        return "the normal is off";
    }
    if (!is_on_outline(&part_a, pair->pose_a, result.point_a, size) ||
        !is_on_outline(&part_b, pair->pose_b, result.point_b, size)) {
        return "a point is off its outline";
    }
    return NULL;
}

static double parts_distance_after(const Case *pair, shv_vec2 move) {
    const shv_pose a = {{0, 0}, pair->pose_a.axis};
    const shv_pose b = {{pair->pose_b.position.x - pair->pose_a.position.x + move.x,
                         pair->pose_b.position.y - pair->pose_a.position.y + move.y},
                        pair->pose_b.axis};
    return oracle_distance(&pair->a, a, &pair->b, b);
}

/* A move that leaves a depth of d rules out every move within d of it. So squares of moves are
 * quartered until each is ruled out, or is a thirtieth of the length across. */
static bool a_shorter_move_parts(const Case *pair, double length) {
    typedef struct Square {
        shv_vec2 centre;
        double half;
    } Square;
    Square squares[32] = {{.half = length}};
    for (int count = 1; count > 0;) {
        const Square square = squares[--count];
        const double away = hypot(square.centre.x, square.centre.y);
        const double reach = square.half * sqrt(2);
        const double distance =
            away - reach < length ? parts_distance_after(pair, square.centre) : -INFINITY;
        if (distance > 0 && away - distance < length) {
            return true;
        }
        for (int i = 0; i < 4 && distance + reach > 0 && square.half > length / 60; i++) {
            const double half = square.half / 2;
            squares[count++] = (Square){{square.centre.x + (i % 2 ? half : -half),
                                         square.centre.y + (i / 2 ? half : -half)},
                                        half};
        }
    }
    return false;
}

/* The same for moves that head nearly the same way, to the last digits. */
static bool a_near_move_parts(const Case *pair, shv_vec2 normal, double length) {
    for (int i = -12; i <= 12; i++) {
        const shv_pose turn = shv_pose_at(0, 0, i == 0 ? 0 : copysign(pow(6, 1 - abs(i)), i));
        const shv_vec2 move = {normal.x * length, normal.y * length};
        if (parts_distance_after(pair, shv_pose_apply(turn, move)) > 0) {
            return true;
        }
    }
    return false;
}

/* For concave shapes whose deepest parts overlap by `depth`. */
static const char *judge_way_out(const Case *pair, shv_distance_result result, double depth) {
    const double size = fmax(size_of(&pair->a), size_of(&pair->b));
    const double length = -result.distance;
    const shv_vec2 move = {result.normal.x * length, result.normal.y * length};
    if (result.status != SHV_OK || !(fabs(parts_distance_after(pair, move)) <= tolerance * size)) {
        return "the vector does not leave the shapes just touching";
    }
    const double shorter = length - 100 * tolerance * size;
    if (result.exact && shorter > depth &&
        (a_near_move_parts(pair, result.normal, shorter) || a_shorter_move_parts(pair, shorter))) {
        return "a shorter move parts them";
    }
    if (!is_on_outline(&pair->a, pair->pose_a, result.point_a, size) ||
        !is_on_outline(&pair->b, pair->pose_b, result.point_b, size)) {
        return "a point is off its outline";
    }
    const bool is_intricate = shv_shape_part_count(&pair->a) * shv_shape_part_count(&pair->b) > 64;
    return result.exact || is_intricate ? NULL : "the bound on work was reached";
}

static const char *judge_method(const Case *pair, shv_method method, double truth) {
    const shv_query_options options = {.method = method};
    const shv_distance_result full =
        shv_distance(&pair->a, pair->pose_a, &pair->b, pair->pose_b, &options);
    const shv_penetration_result depth =
        shv_penetration(&pair->a, pair->pose_a, &pair->b, pair->pose_b, &options);
    const shv_overlap_result overlap =
        shv_overlap(&pair->a, pair->pose_a, &pair->b, pair->pose_b, &options);
    const double length = full.hit ? -full.distance : 0;
    if (depth.status != full.status || overlap.status != SHV_OK || depth.hit != full.hit ||
        overlap.hit != full.hit || depth.exact != full.exact ||
        depth.vector.x != full.normal.x * length || depth.vector.y != full.normal.y * length) {
        return "the three queries disagree";
    }
    const bool is_convex = shv_shape_part_count(&pair->a) + shv_shape_part_count(&pair->b) == 2;
    return is_convex || truth >= 0 ? judge_distance(pair, full, truth)
                                   : judge_way_out(pair, full, -truth);
}

const char *judge_pair(const Case *pair) {
    const double truth = oracle_distance(&pair->a, pair->pose_a, &pair->b, pair->pose_b);
    const char *fault = judge_method(pair, SHV_METHOD_GJK, truth);
    return fault ? fault : judge_method(pair, SHV_METHOD_AUTO, truth);
}
