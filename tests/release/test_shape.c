/* shove/shape.h, as 1.0 describes it. */
#include "release/expect.h"

static void builders_fill_the_fields(void **state) {
    (void)state;
    const shv_shape circle = shv_circle(5);
    assert_int_equal(circle.kind, SHV_SHAPE_CIRCLE);
    assert_near(circle.radius, 5);

    const shv_shape capsule = shv_capsule(xy(1, 2), xy(3, 4), 6);
    assert_int_equal(capsule.kind, SHV_SHAPE_CAPSULE);
    assert_near(capsule.radius, 6);
    assert_point(capsule.as.ends[0], 1, 2);
    assert_point(capsule.as.ends[1], 3, 4);

    const shv_shape box = shv_box(40, 20);
    assert_int_equal(box.kind, SHV_SHAPE_BOX);
    assert_near(box.radius, 0);
    assert_point(box.as.half_size, 20, 10);

    const shv_shape sector = shv_sector(8, 120);
    assert_int_equal(sector.kind, SHV_SHAPE_SECTOR);
    assert_near(sector.radius, 8);
    assert_point(sector.as.edges[0], 0.5, -sqrt(0.75));
    assert_point(sector.as.edges[1], 0.5, sqrt(0.75));
}

static void zero_is_a_size_and_less_is_not(void **state) {
    (void)state;
    assert_int_equal(shv_circle(0).kind, SHV_SHAPE_CIRCLE);
    assert_int_equal(shv_box(10, 0).kind, SHV_SHAPE_BOX);
    assert_int_equal(shv_sector(1, 360).kind, SHV_SHAPE_SECTOR);
    assert_int_equal(shv_circle(-1).kind, SHV_SHAPE_INVALID);
    assert_int_equal(shv_box(NAN, 1).kind, SHV_SHAPE_INVALID);
    assert_int_equal(shv_capsule(xy(0, 0), xy(INFINITY, 0), 1).kind, SHV_SHAPE_INVALID);
    assert_int_equal(shv_sector(1, 361).kind, SHV_SHAPE_INVALID);
}

static double area_of(const shv_shape *polygon) {
    int count = 0;
    const shv_vec2 *points = shv_polygon_points(polygon, &count);
    double area = 0;
    for (int i = 0; i < count; i++) {
        const shv_vec2 next = points[(i + 1) % count];
        area += (points[i].x * next.y - points[i].y * next.x) / 2;
    }
    return area;
}

static void a_polygon_is_copied_and_wound_from_x_toward_y(void **state) {
    (void)state;
    shv_vec2 backward[] = {{0, 0}, {0, 30}, {0, 30}, {40, 0}, {20, 0}};
    shv_polygon_result made = shv_polygon_create(backward, 5, NULL);
    backward[3].x = 99;
    assert_ok(made.status);
    assert_int_equal(made.shape.kind, SHV_SHAPE_POLYGON);
    const shv_polygon *polygon = made.shape.as.polygon;
    assert_non_null(polygon);
    assert_near(area_of(&made.shape), 600);
    assert_near(shv_shape_width(&made.shape), 24);
    assert_int_equal(shv_shape_part_count(&made.shape), 1);
    shv_shape_destroy(&made.shape);
}

static void other_kinds_have_no_points_and_nothing_to_destroy(void **state) {
    (void)state;
    shv_shape box = shv_box(2, 2);
    int count = 0;
    assert_null(shv_polygon_points(&box, &count));
    assert_int_equal(shv_shape_part_count(&box), 1);
    assert_point(shv_shape_part(&box, 0).as.half_size, 1, 1);
    shv_shape_destroy(&box);
}

static void a_polygon_has_1_to_1024_points(void **state) {
    (void)state;
    assert_true(SHV_MAX_POLYGON_POINTS >= 1024);
    static shv_vec2 ring[SHV_MAX_POLYGON_POINTS + 1];
    for (int i = 0; i < SHV_MAX_POLYGON_POINTS; i++) {
        ring[i] = shv_pose_at(0, 0, 360.0 * i / SHV_MAX_POLYGON_POINTS).axis;
    }
    const int counts[] = {1, 2, SHV_MAX_POLYGON_POINTS};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        shv_polygon_result made = shv_polygon_create(ring, counts[i], NULL);
        assert_ok(made.status);
        shv_shape_destroy(&made.shape);
    }
    assert_int_equal(shv_polygon_create(ring, 0, NULL).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_polygon_create(ring, SHV_MAX_POLYGON_POINTS + 1, NULL).status,
                     SHV_INVALID_ARGUMENT);
}

static void a_bow_tie_names_the_edges_that_cross(void **state) {
    (void)state;
    const shv_vec2 points[] = {{0, 0}, {10, 0}, {0, 10}, {10, 10}};
    const shv_polygon_result made = shv_polygon_create(points, 4, NULL);
    assert_int_equal(made.status, SHV_SELF_CROSSING);
    assert_int_equal(made.shape.kind, SHV_SHAPE_INVALID);
    assert_int_equal(made.crossing[0], 1);
    assert_int_equal(made.crossing[1], 3);
}

static void the_parts_of_a_concave_polygon_fill_it(void **state) {
    (void)state;
    shv_shape shape = create_l(NULL);
    assert_true(shv_shape_part_count(&shape) >= 2);
    double area = 0;
    for (int i = 0; i < shv_shape_part_count(&shape); i++) {
        const shv_shape part = shv_shape_part(&shape, i);
        assert_int_equal(shv_shape_part_count(&part), 1);
        area += area_of(&part);
    }
    assert_near(area, 2000);
    assert_point(shv_shape_centroid(&shape), 22, 22);
    shv_shape_destroy(&shape);
}

static void support_and_bounds_are_in_the_world(void **state) {
    (void)state;
    const shv_shape box = shv_box(40, 20);
    const shv_shape circle = shv_circle(10);
    const shv_pose pose = shv_pose_at(100, 50, 90);
    assert_point(shv_shape_support(&box, pose, xy(1, 1)), 110, 70);
    assert_point(shv_shape_support(&circle, pose, xy(3, -4)), 106, 42);
    const shv_rect bounds = shv_shape_bounds(&box, pose);
    assert_point(bounds.min, 90, 30);
    assert_point(bounds.max, 110, 70);
}

static void centroid_and_width_are_the_shapes_own(void **state) {
    (void)state;
    const shv_shape capsule = shv_capsule(xy(0, 2), xy(10, 2), 3);
    const shv_shape half_disc = shv_sector(3, 180);
    const shv_shape segment = shv_box(10, 0);
    assert_point(shv_shape_centroid(&capsule), 5, 2);
    assert_point(shv_shape_centroid(&half_disc), 4 / acos(-1), 0);
    assert_near(shv_shape_width(&capsule), 6);
    assert_near(shv_shape_width(&half_disc), 3);
    assert_near(shv_shape_width(&segment), 0);
}

static void an_invalid_shape_measures_as_a_point(void **state) {
    (void)state;
    const shv_shape invalid = shv_circle(-1);
    assert_point(shv_shape_support(&invalid, at(7, 8), xy(1, 0)), 7, 8);
    assert_point(shv_shape_bounds(&invalid, at(7, 8)).max, 7, 8);
    assert_point(shv_shape_centroid(&invalid), 0, 0);
    assert_near(shv_shape_width(&invalid), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(builders_fill_the_fields),
        cmocka_unit_test(zero_is_a_size_and_less_is_not),
        cmocka_unit_test(a_polygon_is_copied_and_wound_from_x_toward_y),
        cmocka_unit_test(other_kinds_have_no_points_and_nothing_to_destroy),
        cmocka_unit_test(a_polygon_has_1_to_1024_points),
        cmocka_unit_test(a_bow_tie_names_the_edges_that_cross),
        cmocka_unit_test(the_parts_of_a_concave_polygon_fill_it),
        cmocka_unit_test(support_and_bounds_are_in_the_world),
        cmocka_unit_test(centroid_and_width_are_the_shapes_own),
        cmocka_unit_test(an_invalid_shape_measures_as_a_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
