/* Poses and outlines as a game that keeps floats makes them. */
#include "geometry/judge.h"
#include "shove/shove.h"

#include <math.h>

/* Without normalising, these shapes 1,000 long would be off by up to 6e-5. */
static const float TAU = 6.2831853F;

static void an_axis_from_cosf_and_sinf_is_normalised(void **state) {
    (void)state;
    const shv_shape bar = shv_box(2000, 2);
    const shv_shape fan = shv_sector(1000, 90);
    const shv_shape ball = shv_circle(1);
    shv_world *world = shv_world_create(NULL);
    assert_int_equal(shv_body_add(world, &(shv_body){.shape = ball}, NULL), SHV_OK);
    for (int degrees = 0; degrees < 360; degrees++) {
        const float angle = (float)degrees * TAU / 360;
        const shv_pose pose = {{0, 0}, {cosf(angle), sinf(angle)}};
        const double length = hypot(pose.axis.x, pose.axis.y);
        const shv_vec2 along = {pose.axis.x / length, pose.axis.y / length};
        const shv_pose beyond = {{1004 * along.x, 1004 * along.y}, pose.axis};
        const shv_vec2 back = {-6 * along.x, -6 * along.y};
        assert_near(shv_distance(&bar, pose, &ball, beyond, NULL).distance, 3, 1e-7);
        assert_near(shv_cast(&ball, beyond, back, &bar, pose).time, 0.5, 1e-7);
        assert_true(shv_overlap(&bar, pose, &ball, pose, NULL).hit);
        assert_true(shv_sector_circle(&fan, pose, beyond.position, 4.000001).hit);
        assert_near(shv_shape_support(&fan, pose, along).x, 1000 * along.x, 1e-7);
        assert_near(shv_pose_apply(pose, (shv_vec2){1000, 0}).x, 1000 * along.x, 1e-7);
        assert_near(shv_world_cast(world, &bar, beyond, back, NULL).cast.time, 0.5, 1e-7);
        assert_int_equal(shv_world_overlap(world, &bar, pose, NULL, NULL, 0).count, 1);
    }
    const shv_pose stretched = {{0, 0}, {1.001, 0}};
    assert_int_equal(shv_overlap(&bar, stretched, &ball, stretched, NULL).status,
                     SHV_INVALID_ARGUMENT);
    shv_world_destroy(world);
}

static void a_ring_that_comes_round_to_its_start_is_an_outline(void **state) {
    (void)state;
    shv_vec2 points[257];
    for (int count = 3; count <= 256; count++) {
        for (int is_summed = 0; is_summed < 2; is_summed++) {
            float angle = 0;
            for (int i = 0; i <= count; i++) {
                angle = is_summed ? angle : TAU * (float)i / (float)count;
                points[i] = (shv_vec2){300 + 50 * cosf(angle), 50 * sinf(angle)};
                angle += TAU / (float)count;
            }
            shv_polygon_result ring = shv_polygon_create(points, count + 1, NULL);
            assert_int_equal(ring.status, SHV_OK);
            assert_near(shv_shape_centroid(&ring.shape).x, 300, 1e-2);
            shv_shape_destroy(&ring.shape);
        }
    }
}

static void a_real_crossing_is_still_refused(void **state) {
    (void)state;
    const shv_polygon_result overshot = TRY_POLYGON({0, 0}, {10, 0}, {10, 10}, {0.1, -0.1});
    assert_int_equal(overshot.status, SHV_SELF_CROSSING);
    const shv_polygon_result bow = TRY_POLYGON({0, 0}, {1e-7, 0}, {9, 9}, {9, 0}, {0, 9});
    assert_int_equal(bow.status, SHV_SELF_CROSSING);
    assert_true(bow.crossing[0] == 1 && bow.crossing[1] == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_axis_from_cosf_and_sinf_is_normalised),
        cmocka_unit_test(a_ring_that_comes_round_to_its_start_is_an_outline),
        cmocka_unit_test(a_real_crossing_is_still_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
