/* Pairs that broke other libraries. The numbers come from the report or test named above each. */
#include "geometry/judge.h"

#include <math.h>

static void check(double distance, Case pair) {
    const char *fault = judge_pair(&pair);
    const shv_distance_result result =
        shv_distance(&pair.a, pair.pose_a, &pair.b, pair.pose_b, NULL);
    case_destroy(&pair);
    if (fault) {
        fail_msg("the pair at distance %g: %s", distance, fault);
    }
    assert_near(result.distance, distance, distance == 0 ? 0 : 1e-11);
}

static void reported_polygons(void **state) {
    (void)state;
    /* dyn4j/dyn4j TriangleTriangleTest.java (distanceNotFound): nearest points came out as NaN. */
    check(0.2576524124183588, (Case){POLYGON({1.29, 0.25}, {-0.71, 0.65}, {-0.59, -0.85}),
                                     POLYGON({0.45, -0.12}, {-0.45, 0.38}, {-0.15, -0.22}),
                                     shv_pose_at(0, 0, 0), shv_pose_at(1.578125, 0.6875, 0)});
    /* dyn4j/dyn4j TriangleTriangleTest.java (falsePenetration1, first pair): one shared corner was
     * called an overlap. */
    check(0.0, (Case){POLYGON({-0.5877852522924732, -0.8090169943749473},
                              {-0.30901699437494756, -0.9510565162951535},
                              {3.592757177872429e-17, -2.470020559787295e-17}),
                      POLYGON({-0.9510565162951536, -0.3090169943749473},
                              {-0.8090169943749475, -0.587785252292473},
                              {3.592757177872429e-17, -2.470020559787295e-17}),
                      shv_pose_at(-2.5, -2.5752222222222203, 0),
                      shv_pose_at(-2.5, -2.5752222222222203, 0)});
    /* dyn4j/dyn4j RectangleTriangleTest.java (distanceFail1): GJK went round in a cycle. */
    check(0.008207159341928977,
          (Case){shv_box(10.0, 0.2), POLYGON({0, 0.5}, {-1, 0}, {1, 0}),
                 shv_pose_at(-0.010447620194083662, 1.107709398935564, 6.226137788741088),
                 shv_pose_at(0, 0.5, 0)});
    /* RandyGaul/cute_headers#160: a deep overlap was called a gap. */
    check(-160.0, (Case){POLYGON({-568, 928}, {-568, 1056}, {-848, 1056}, {-848, 928}),
                         POLYGON({-688, 736}, {-688, 1184}, {-912, 1184}, {-912, 736}),
                         shv_pose_at(0, 0, 0), shv_pose_at(0, 0, 0)});
    /* RandyGaul/cute_headers#92: flush sides lost the contact. */
    check(-20.0, (Case){POLYGON({-50, -200}, {50, -200}, {50, -100}, {-50, -100}),
                        POLYGON({-10, -225}, {50, -225}, {50, -180}, {-10, -180}),
                        shv_pose_at(0, 0, 0), shv_pose_at(0, 0, 0)});
    /* rustgd/collision-rs#51: equal boxes in one place were missed. */
    check(-10.0,
          (Case){shv_box(10, 10), shv_box(10, 10), shv_pose_at(0, 0, 0), shv_pose_at(0, 0, 0)});
    /* rustgd/collision-rs#115: the origin on the first edge reversed the normal. */
    check(-0.011785113019768145,
          (Case){shv_box(0.75, 1.0), POLYGON({0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}),
                 shv_pose_at(0.858333333333344, 0, 0), shv_pose_at(0, 0, 0)});
    /* erincatto/box2d#883: one square centred in another was missed. */
    check(-0.9,
          (Case){shv_box(1.0, 1.0), shv_box(0.8, 0.8), shv_pose_at(3, 5, 0), shv_pose_at(3, 5, 0)});
}

static void reported_round_shapes(void **state) {
    (void)state;
    /* dimforge/parry#205: EPA stalled, then saw no contact. */
    check(-9.436296317489052, (Case){shv_capsule((shv_vec2){0, -5}, (shv_vec2){0, 5}, 10),
                                     POLYGON({64, 507}, {440, 326}, {1072, 507}),
                                     shv_pose_at(381.592, 348.491, 0), shv_pose_at(0, 0, 0)});
    /* dimforge/parry#34: a centre right on a corner was missed. */
    check(-1.0, (Case){shv_circle(1), shv_box(2, 2), shv_pose_at(1, 1, 0), shv_pose_at(0, 0, 0)});
    /* RandyGaul/cute_headers#97: a division by a value never set. */
    check(16.871714101299872, (Case){shv_circle(2.0),
                                     shv_capsule((shv_vec2){1133.07214, 1443.5957},
                                                 (shv_vec2){1127.39636, 1440.6947}, 6.0),
                                     shv_pose_at(1147.21912, 1464.05212, 0), shv_pose_at(0, 0, 0)});
    /* RandyGaul/cute_headers#392: a cast from inside, with no motion, missed. */
    check(-19.928192, (Case){shv_box(32, 32), shv_circle(16), shv_pose_at(16.0, 16.0, 0),
                             shv_pose_at(3.928192, 6.071793, 0)});
    /* RandyGaul/cute_headers#252: where a cast that clips a corner starts. */
    check(0.04062554862552914,
          (Case){shv_circle(0.5), POLYGON({2, 39}, {2, 40}, {1, 40}, {1, 39}),
                 shv_pose_at(2.34812546, 40.4136238, 0), shv_pose_at(0, 0, 0)});
    /* jriecken/sat-js#55: a box with no height hit a distant circle. */
    check(1323.5028842544405, (Case){shv_box(20, 0), shv_circle(20), shv_pose_at(1010, 1000, 0),
                                     shv_pose_at(50, 50, 0)});
    /* jriecken/sat-js#44: the other winding hit a distant circle. */
    check(307.9194895180117,
          (Case){shv_circle(67), POLYGON({1, -70}, {-60, 46}, {60, 46}), shv_pose_at(444, 571, 0),
                 shv_pose_at(750, 294, 155.6954507340633)});
    /* meowitzher/sepax2d#8: equal circles in one place were missed. */
    check(-2.0, (Case){shv_circle(1), shv_circle(1), shv_pose_at(0, 0, 0), shv_pose_at(0, 0, 0)});
}

static void reported_casts(void **state) {
    (void)state;
    /* RandyGaul/cute_headers#392 */
    const shv_shape box = shv_box(32, 32);
    const shv_shape ball = shv_circle(16);
    const shv_cast_result still = shv_cast(&box, shv_pose_at(16, 16, 0), (shv_vec2){0, 0}, &ball,
                                           shv_pose_at(3.928192, 6.071793, 0));
    assert_true(still.hit && still.time == 0);

    /* RandyGaul/cute_headers#252: the circle meets the corner (2, 40). */
    const shv_shape circle = shv_circle(0.5);
    shv_shape tile = POLYGON({2, 39}, {2, 40}, {1, 40}, {1, 39});
    const shv_cast_result clip = shv_cast(&circle, shv_pose_at(2.34812546, 40.4136238, 0),
                                          (shv_vec2){0, -0.106166691}, &tile, shv_pose_at(0, 0, 0));
    shv_shape_destroy(&tile);
    assert_true(clip.hit);
    assert_near(clip.time, (0.4136238 - sqrt(0.25 - 0.34812546 * 0.34812546)) / 0.106166691, 1e-12);
    assert_point(clip.point, 2, 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reported_polygons),
        cmocka_unit_test(reported_round_shapes),
        cmocka_unit_test(reported_casts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
