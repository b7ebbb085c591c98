/* A polygon of many parts sifts them by a tree. It must answer as its parts do one by one. */
#include "shove/shove.h"
#include "support/shapes.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

enum { POLYGONS = 12, QUERIES = 150, SIZE = 400 };

static void check_against_parts(const shv_shape *star, shv_pose at, const shv_shape *other,
                                shv_pose pose, shv_vec2 motion) {
    double distance = INFINITY;
    double time = 1;
    for (int i = 0; i < shv_shape_part_count(star); i++) {
        const shv_shape part = shv_shape_part(star, i);
        distance = fmin(distance, shv_distance(&part, at, other, pose, NULL).distance);
        time = fmin(time, shv_cast(other, pose, motion, &part, at).time);
    }
    const shv_vec2 back = {-motion.x, -motion.y};
    assert_true(fabs(shv_cast(other, pose, motion, star, at).time - time) < 1e-9);
    assert_true(fabs(shv_cast(star, at, back, other, pose).time - time) < 1e-9);
    const double found[] = {shv_distance(star, at, other, pose, NULL).distance,
                            shv_distance(other, pose, star, at, NULL).distance};
    for (int i = 0; i < 2; i++) {
        /* The way out of the whole is no shorter than that out of any part. */
        assert_true(distance > 0 ? fabs(found[i] - distance) < 1e-9 : found[i] < distance + 1e-9);
    }
}

static void distances_and_casts_are_those_of_the_parts(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < POLYGONS; i++) {
        shv_shape star =
            shv_rounded(random_star_polygon(&random, 60 + 20 * i, SIZE), i % 2 ? 3 : 0);
        assert_true(shv_shape_part_count(&star) > 16);
        const shv_pose at = random_pose(&random, 50);
        for (int query = 0; query < QUERIES; query++) {
            shv_shape other = random_convex_shape(&random, 8);
            const shv_pose pose = random_pose(&random, query % 10 ? 1.2 * SIZE : 20 * SIZE);
            check_against_parts(&star, at, &other, pose, random_pose(&random, SIZE).position);
            shv_shape_destroy(&other);
        }
        shv_shape_destroy(&star);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(distances_and_casts_are_those_of_the_parts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
