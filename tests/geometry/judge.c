#include "geometry/judge.h"

#include "support/oracle.h"

#include <float.h>
#include <math.h>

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
    return judge_distance(pair, full, truth);
}

const char *judge_pair(const Case *pair) {
    const double truth = oracle_distance(&pair->a, pair->pose_a, &pair->b, pair->pose_b);
    const char *fault = judge_method(pair, SHV_METHOD_GJK, truth);
    return fault ? fault : judge_method(pair, SHV_METHOD_AUTO, truth);
}
