#include "geometry/judge.h"
#include "support/oracle.h"

#include <math.h>

static const shv_pose home = {{0, 0}, {1, 0}};

static shv_cast_result ray(double x, double y, double by_x, double by_y, shv_shape shape) {
    return shv_raycast((shv_vec2){x, y}, (shv_vec2){by_x, by_y}, &shape, home);
}

static void a_ray_gives_time_point_and_normal(void **state) {
    (void)state;
    const shv_cast_result round = ray(-10, 3, 12, 0, shv_circle(5));
    assert_true(round.hit);
    assert_near(round.time, 0.5, 1e-14);
    assert_point(round.point, -4, 3);
    assert_point(round.normal, -0.8, 0.6);
    assert_false(ray(-10, 3, 5.999, 0, shv_circle(5)).hit);
    assert_false(ray(-10, 3, -12, 0, shv_circle(5)).hit);
    assert_false(ray(-10, 3, 0, 0, shv_circle(5)).hit);
}

static void a_wall_with_no_thickness_faces_the_ray(void **state) {
    (void)state;
    assert_point(ray(-3, 1, 1e9, 0, shv_box(0, 4)).normal, -1, 0);
    assert_point(ray(3, 1, -1e9, 0, shv_box(0, 4)).normal, 1, 0);
    assert_point(ray(3, 1, -1e9, 0, shv_box(0, 4)).point, 0, 1);
}

static void touching_counts(void **state) {
    (void)state;
    assert_near(ray(-10, 0, 9, 0, shv_box(2, 2)).time, 1, 0);
    assert_true(ray(-10, 0, 9, 0, shv_box(2, 2)).hit);
    assert_near(ray(-5, 1, 8, 0, shv_box(2, 2)).time, 0.5, 1e-14);
    assert_true(ray(-10, 5, 20, 0, shv_circle(5)).hit);
    assert_false(ray(-10, 5 + 1e-9, 20, 0, shv_circle(5)).hit);
    const shv_cast_result inside = ray(0.5, 0, 0, 0, shv_box(2, 2));
    assert_true(inside.hit && inside.time == 0);
    assert_point(inside.normal, 1, 0);
    assert_point(inside.point, 1, 0);
}

static double distance_at(const Case *pair, shv_vec2 motion, double time) {
    shv_pose pose = pair->pose_a;
    pose.position.x += motion.x * time;
    pose.position.y += motion.y * time;
    return oracle_distance(&pair->a, pose, &pair->b, pair->pose_b);
}

/* Between convex shapes the distance has one valley along the way, so a ternary search finds it. */
static double least_distance_until(const Case *pair, shv_vec2 motion, double end) {
    double start = 0;
    for (int i = 0; i < 40; i++) {
        const double third = (end - start) / 3;
        if (distance_at(pair, motion, start + third) < distance_at(pair, motion, end - third)) {
            end -= third;
        } else {
            start += third;
        }
    }
    return distance_at(pair, motion, start);
}

static void assert_clear_until(const Case *pair, shv_vec2 motion, double end) {
    for (int i = 0; i < shv_shape_part_count(&pair->a); i++) {
        for (int j = 0; j < shv_shape_part_count(&pair->b); j++) {
            const Case parts = {shv_shape_part(&pair->a, i), shv_shape_part(&pair->b, j),
                                pair->pose_a, pair->pose_b};
            assert_true(least_distance_until(&parts, motion, end) > 0);
        }
    }
}

static void casts_find_the_first_contact(void **state) {
    (void)state;
    const shv_shape dot = shv_circle(0);
    Random random = {1};
    int hits = 0;
    for (int i = 0; i < 1500; i++) {
        const shv_shape a = i % 4 ? random_shape(&random, 1) : dot;
        Case pair = case_scatter(&random, a, random_shape(&random, 1), 4);
        shv_vec2 motion = random_pose(&random, 3).position;
        motion.x += pair.pose_b.position.x - pair.pose_a.position.x;
        motion.y += pair.pose_b.position.y - pair.pose_a.position.y;
        const shv_cast_result cast = shv_cast(&pair.a, pair.pose_a, motion, &pair.b, pair.pose_b);
        assert_int_equal(cast.status, SHV_OK);
        assert_true((cast.hit && cast.time == 0) == (distance_at(&pair, motion, 0) <= 0));
        if (cast.time > 0) {
            assert_clear_until(&pair, motion, cast.hit ? cast.time - 1e-9 : 1);
        }
        if (cast.hit && cast.time > 0) {
            hits++;
            assert_near(distance_at(&pair, motion, cast.time), 0, 1e-12);
            assert_near(oracle_distance(&dot, (shv_pose){cast.point, {1, 0}}, &pair.b, pair.pose_b),
                        0, 1e-9);
            assert_true(cast.normal.x * motion.x + cast.normal.y * motion.y < 0);
            /* Backing off along the normal opens a gap of just that much. */
            pair.pose_a.position.x += 1e-7 * cast.normal.x;
            pair.pose_a.position.y += 1e-7 * cast.normal.y;
            assert_near(distance_at(&pair, motion, cast.time), 1e-7, 1e-12);
        }
        case_destroy(&pair);
    }
    assert_in_range(hits, 400, 1100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_gives_time_point_and_normal),
        cmocka_unit_test(a_wall_with_no_thickness_faces_the_ray),
        cmocka_unit_test(touching_counts),
        cmocka_unit_test(casts_find_the_first_contact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
