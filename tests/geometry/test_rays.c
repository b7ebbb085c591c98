/* A ray in closed form gives the answer of the general cast of a point. */
#include "geometry/cast.h"
#include "geometry/fast/ray.h"
#include "geometry/judge.h"

/* Returns whether the closed form answered. */
static bool assert_ray_agrees(shv_vec2 origin, shv_vec2 motion, const shv_shape *shape,
                              shv_pose pose, double allowed) {
    const shv_shape dot = shv_circle(0);
    const shv_cast_result plain = shv_cast(&dot, (shv_pose){origin, {1, 0}}, motion, shape, pose);
    const shv_cast_result rays[] = {shv_raycast(origin, motion, shape, pose),
                                    shv_raycast_unchecked(origin, motion, shape, pose)};
    for (int i = 0; i < 2; i++) {
        assert_int_equal(rays[i].status, SHV_OK);
        assert_int_equal(rays[i].hit, plain.hit);
        assert_near((rays[i].time - plain.time) * vec_length(motion), 0, allowed);
        assert_near(vec_length(vec_sub(rays[i].point, plain.point)), 0, allowed);
        assert_near(vec_length(vec_sub(rays[i].normal, plain.normal)), 0, 10 * allowed);
    }
    shv_cast_result quick;
    return quick_ray(packed_of(&origin), packed_of(&motion), shape, &pose, &quick);
}

static shv_shape shape_with_closed_form(Random *random, int index) {
    switch (index % 5) {
    case 0:
        return random_box(random, 1);
    case 1:
        return random_circle(random, 1);
    case 2:
        return random_capsule(random, 1);
    case 3:
        return random_convex_polygon(random, 3 + random_below(random, 6), 1);
    default:
        return random_convex_polygon(random, 9 + random_below(random, 100), 1);
    }
}

static void rays_from_outside_have_a_closed_form_wherever_the_shape_is(void **state) {
    (void)state;
    const shv_shape dot = shv_circle(0);
    Random random = {1};
    for (int i = 0; i < 40000; i++) {
        shv_shape shape = shape_with_closed_form(&random, i);
        const bool is_far = i % 7 == 0;
        const shv_pose pose = random_pose(&random, is_far ? 1e6 : 1);
        const shv_vec2 start = random_pose(&random, 3).position;
        const shv_vec2 motion = vec_sub(random_pose(&random, 2).position, start);
        const shv_pose from = {vec_add(pose.position, start), {1, 0}};
        assert_int_equal(
            assert_ray_agrees(from.position, motion, &shape, pose, is_far ? 1e-9 : 1e-10),
            !shv_overlap(&dot, from, &shape, pose, NULL).hit);
        shv_shape_destroy(&shape);
    }
}

static shv_vec2 whole_point(Random *random, int reach) {
    const double x = random_below(random, 2 * reach + 1) - reach;
    return (shv_vec2){x, random_below(random, 2 * reach + 1) - reach};
}

/* Whole numbers make rays that start or end on an outline, graze it, meet its corners, run along
 * its edges or have no length. */
static void rays_on_a_lattice_agree(void **state) {
    (void)state;
    shv_shape shapes[] = {
        shv_box(2, 4),
        shv_box(0, 4),
        shv_box(0, 0),
        shv_circle(2),
        shv_circle(0),
        shv_capsule((shv_vec2){-1, 1}, (shv_vec2){2, 1}, 1),
        shv_capsule((shv_vec2){-1, -1}, (shv_vec2){2, 2}, 0),
        shv_capsule((shv_vec2){1, 1}, (shv_vec2){1, 1}, 1),
        POLYGON({1, 1}),
        POLYGON({0, 1}, {2, -1}),
        POLYGON({0, 0}, {3, 0}, {0, 3}),
        POLYGON({-1, -3}, {1, -3}, {2, -2}, {3, 0}, {3, 1}, {1, 3}, {-1, 3}, {-3, 1}, {-3, -1})};
    Random random = {1};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        for (int j = 0; j < 10000; j++) {
            const shv_pose pose = shv_pose_at(0, 0, j % 2 ? 90 * random_below(&random, 4) : 30);
            const shv_vec2 origin = pose_apply(pose, whole_point(&random, 4));
            const shv_vec2 motion = vec_rotate(whole_point(&random, 5), pose.axis);
            (void)assert_ray_agrees(origin, motion, &shapes[i], pose, 1e-10);
        }
        shv_shape_destroy(&shapes[i]);
    }
}

static void a_ray_from_far_away_lands_on_the_outline(void **state) {
    (void)state;
    const shv_shape circle = shv_circle(5);
    const shv_cast_result ray =
        shv_raycast((shv_vec2){-1e9, 3}, (shv_vec2){2e9, 0}, &circle, shv_pose_at(0, 0, 0));
    assert_point(ray.point, -4, 3);
    assert_near(ray.time, (1e9 - 4) / 2e9, 1e-15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_from_outside_have_a_closed_form_wherever_the_shape_is),
        cmocka_unit_test(rays_on_a_lattice_agree),
        cmocka_unit_test(a_ray_from_far_away_lands_on_the_outline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
