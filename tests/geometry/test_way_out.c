/* Concave shapes are left as wholes, on cases that can be worked out on paper. */
#include "geometry/judge.h"
#include "support/oracle.h"

#include <math.h>

static const shv_pose home = {{0, 0}, {1, 0}};

static shv_shape tee(void) {
    return POLYGON({-20, -20}, {20, -20}, {20, -10}, {5, -10}, {5, 20}, {-5, 20}, {-5, -10},
                   {-20, -10});
}

/* Holds a way out in every frame, and with the two shapes swapped. B stands at (x, y) in A's. */
static void assert_way_out(const shv_shape *a, const shv_shape *b, shv_vec2 at, shv_vec2 wanted) {
    for (int degrees = 0; degrees < 360; degrees += 17) {
        const shv_pose frame = shv_pose_at(degrees, -degrees, degrees);
        const shv_pose pose_b = {shv_pose_apply(frame, at), frame.axis};
        const shv_vec2 vector = shv_pose_apply(shv_pose_at(0, 0, degrees), wanted);
        const shv_penetration_result forth = shv_penetration(a, frame, b, pose_b, NULL);
        const shv_penetration_result back = shv_penetration(b, pose_b, a, frame, NULL);
        assert_true(forth.exact && back.exact);
        assert_near(hypot(forth.vector.x - vector.x, forth.vector.y - vector.y), 0, 1e-10);
        assert_near(hypot(back.vector.x + vector.x, back.vector.y + vector.y), 0, 1e-10);
    }
}

static void a_box_in_an_inner_corner_leaves_both_arms(void **state) {
    (void)state;
    shv_shape ell = POLYGON({0, 0}, {40, 0}, {40, 10}, {10, 10}, {10, 40}, {0, 40});
    const shv_shape box = shv_box(10, 10);
    const shv_shape ball = shv_circle(5);
    assert_way_out(&ell, &box, (shv_vec2){12, 13}, (shv_vec2){3, 2});
    assert_way_out(&ell, &ball, (shv_vec2){12, 13}, (shv_vec2){3, 2});
    const shv_distance_result upright =
        shv_distance(&ell, home, &box, shv_pose_at(12, 11, 0), NULL);
    assert_true(upright.distance == -5);
    shv_shape_destroy(&ell);
}

static void a_slot_or_a_hole_that_fits_exactly_is_a_way_out(void **state) {
    (void)state;
    shv_shape cup =
        POLYGON({-50, 0}, {-5, 0}, {-5, 30}, {5, 30}, {5, 0}, {50, 0}, {50, 80}, {-50, 80});
    shv_shape frame = POLYGON({-50, -50}, {50, -50}, {50, 50}, {-50, 50}, {-50, -50}, {-5, -5},
                              {-5, 5}, {5, 5}, {5, -5}, {-5, -5});
    const shv_shape peg = shv_box(10, 10);
    const shv_shape ball = shv_circle(5);
    const shv_shape too_wide = shv_box(10.000001, 10);
    assert_way_out(&cup, &peg, (shv_vec2){2, 15}, (shv_vec2){-2, 0});
    assert_way_out(&cup, &ball, (shv_vec2){2, 28}, (shv_vec2){-2, -3});
    assert_way_out(&cup, &too_wide, (shv_vec2){2, 15}, (shv_vec2){0, -20});
    assert_way_out(&frame, &peg, (shv_vec2){3, -1}, (shv_vec2){-3, 1});
    assert_way_out(&frame, &ball, (shv_vec2){3, -1}, (shv_vec2){-3, 1});
    shv_shape_destroy(&cup);
    shv_shape_destroy(&frame);
}

/* The corners are 6 apart, so a ball of radius 5 rests 4 above them. */
static void a_ball_rests_on_two_corners(void **state) {
    (void)state;
    shv_shape cup =
        POLYGON({-50, 0}, {-3, 0}, {-3, 30}, {3, 30}, {3, 0}, {50, 0}, {50, 80}, {-50, 80});
    const shv_shape ball = shv_circle(5);
    assert_way_out(&cup, &ball, (shv_vec2){0.5, -1}, (shv_vec2){-0.5, -3});
    shv_shape_destroy(&cup);
}

static void a_ball_at_the_apex_of_a_nearly_whole_sector_has_an_exact_answer(void **state) {
    (void)state;
    const shv_shape disc = shv_sector(10, 360);
    const shv_shape ball = shv_circle(2);
    const shv_distance_result centred = shv_distance(&disc, home, &ball, home, NULL);
    assert_true(centred.exact);
    assert_near(centred.distance, -12, 1e-11);
    assert_way_out(&disc, &ball, (shv_vec2){0.03, 0.04}, (shv_vec2){7.17, 9.56});
}

static void a_line_or_a_point_along_a_cut_is_inside(void **state) {
    (void)state;
    shv_shape shape = tee();
    const shv_shape mouth = shv_sector(20, 270);
    const shv_shape line = shv_box(400, 0);
    const shv_shape dash = shv_box(4, 0);
    const shv_shape point = shv_circle(0);
    assert_way_out(&shape, &line, (shv_vec2){0, -10.5}, (shv_vec2){0, -9.5});
    assert_way_out(&shape, &line, (shv_vec2){0, -10}, (shv_vec2){0, -10});
    assert_way_out(&shape, &point, (shv_vec2){1, -10}, (shv_vec2){4, 0});
    assert_way_out(&mouth, &point, (shv_vec2){17, 0}, (shv_vec2){3, 0});
    assert_way_out(&mouth, &point, (shv_vec2){2, 0}, (shv_vec2){-2, 0});
    assert_way_out(&mouth, &dash, (shv_vec2){19, 0}, (shv_vec2){3, 0});
    /* Along the underside of the bar, up to the stem, is only a touch. */
    assert_way_out(&shape, &dash, (shv_vec2){7, -10}, (shv_vec2){0, 0});
    shv_shape_destroy(&shape);
}

/* Every point of every cut is as deep as the outline is near, and so is a point just beside it. */
static void no_point_of_a_cut_is_a_surface(void **state) {
    (void)state;
    const shv_shape point = shv_circle(0);
    Random random = {1};
    for (int i = 0; i < 300; i++) {
        shv_shape star = random_star_polygon(&random, 5 + i % 12, 1);
        int count = 0;
        const shv_vec2 *outline = shv_polygon_points(&star, &count);
        const shv_shape part = shv_shape_part(&star, i % shv_shape_part_count(&star));
        int corner_count = 0;
        const shv_vec2 *corners = shv_polygon_points(&part, &corner_count);
        for (int edge = 0; edge < corner_count; edge++) {
            const shv_vec2 from = corners[edge];
            const shv_vec2 to = corners[(edge + 1) % corner_count];
            const double share = random_between(&random, 0, 1);
            const shv_pose at =
                shv_pose_at(from.x + share * (to.x - from.x), from.y + share * (to.y - from.y), 0);
            double depth = INFINITY;
            for (int j = 0; j < count; j++) {
                const shv_shape side = shv_capsule(outline[j], outline[(j + 1) % count], 0);
                depth = fmin(depth, oracle_distance(&side, home, &point, at));
            }
            assert_near(shv_distance(&star, home, &point, at, NULL).distance, -depth, 1e-12);
        }
        shv_shape_destroy(&star);
    }
}

static void a_cast_gives_no_normal_of_a_cut(void **state) {
    (void)state;
    shv_shape shape = tee();
    /* Straight into the inner corner under the bar, where only two normals are real. */
    const shv_cast_result ray = shv_raycast((shv_vec2){15, -5}, (shv_vec2){-20, -10}, &shape, home);
    assert_true(ray.hit);
    assert_near(ray.normal.x * ray.normal.y, 0, 1e-12);
    assert_near(ray.normal.x + ray.normal.y, 1, 1e-12);
    const shv_cast_result inside = shv_raycast((shv_vec2){1, -10}, (shv_vec2){0, 1}, &shape, home);
    assert_true(inside.hit && inside.time == 0);
    assert_point(inside.point, 5, -10);
    shv_shape_destroy(&shape);
}

static void past_the_bound_the_vector_still_parts_them(void **state) {
    (void)state;
    Random random = {1};
    shv_shape a = random_star_polygon(&random, SHV_MAX_POLYGON_POINTS, 1);
    shv_shape b = random_star_polygon(&random, 600, 1);
    shv_pose pose_b = shv_pose_at(0.1, 0.2, 30);
    const shv_distance_result found = shv_distance(&a, home, &b, pose_b, NULL);
    assert_true(found.status == SHV_OK && !found.exact && found.distance < -1);
    pose_b.position.x -= found.normal.x * found.distance;
    pose_b.position.y -= found.normal.y * found.distance;
    assert_near(shv_distance(&a, home, &b, pose_b, NULL).distance, 0, 1e-12);
    shv_shape_destroy(&a);
    shv_shape_destroy(&b);
}

/* A ball that is wider than the gaps between a gear's teeth comes to rest on two neighbouring tips.
 * On the way it meets every tooth, which is more than the search has room for at once. */
static void a_way_out_among_many_parts_is_exact(void **state) {
    (void)state;
    enum { TEETH = 60 };
    Random random = {2};
    shv_vec2 outline[2 * TEETH];
    for (int i = 0; i < 2 * TEETH; i++) {
        outline[i] = shv_pose_apply(shv_pose_at(0, 0, 180.0 * i / TEETH), (shv_vec2){2 - i % 2, 0});
    }
    shv_shape gear = shv_polygon_create(outline, 2 * TEETH, NULL).shape;
    const shv_vec2 half_pitch = shv_pose_at(0, 0, 180.0 / TEETH).axis;
    for (int trial = 0; trial < 20; trial++) {
        const shv_shape ball = shv_circle(random_between(&random, 0.3, 1.5));
        const shv_pose start = random_pose(&random, 0.05);
        const double reach =
            2 * half_pitch.x + sqrt(ball.radius * ball.radius - 4 * half_pitch.y * half_pitch.y);
        double shortest = INFINITY;
        for (int gap = 1; gap < 2 * TEETH; gap += 2) {
            shortest = fmin(shortest, hypot(reach * outline[gap].x - start.position.x,
                                            reach * outline[gap].y - start.position.y));
        }
        const shv_distance_result found = shv_distance(&gear, home, &ball, start, NULL);
        assert_true(found.exact);
        assert_near(found.distance, -shortest, 1e-12);
    }
    shv_shape_destroy(&gear);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_in_an_inner_corner_leaves_both_arms),
        cmocka_unit_test(a_slot_or_a_hole_that_fits_exactly_is_a_way_out),
        cmocka_unit_test(a_ball_rests_on_two_corners),
        cmocka_unit_test(a_ball_at_the_apex_of_a_nearly_whole_sector_has_an_exact_answer),
        cmocka_unit_test(a_line_or_a_point_along_a_cut_is_inside),
        cmocka_unit_test(no_point_of_a_cut_is_a_surface),
        cmocka_unit_test(a_cast_gives_no_normal_of_a_cut),
        cmocka_unit_test(a_way_out_among_many_parts_is_exact),
        cmocka_unit_test(past_the_bound_the_vector_still_parts_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
