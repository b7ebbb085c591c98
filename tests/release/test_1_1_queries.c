/* The shapes and the queries that 1.1 added. */
#include "release/expect.h"

static void an_ellipse_is_finished_on_its_curve(void **state) {
    (void)state;
    const shv_shape egg = shv_ellipse(80, 40);
    const shv_shape box = shv_box(20, 20);
    assert_int_equal(egg.kind, SHV_SHAPE_ELLIPSE);
    assert_point(egg.as.half_size, 40, 20);
    assert_int_equal(shv_ellipse(-1, 1).kind, SHV_SHAPE_INVALID);

    static shv_step steps[SHV_MAX_STEPS];
    shv_trace trace = {.steps = steps, .capacity = SHV_MAX_STEPS};
    const shv_penetration_result hit = shv_penetration(
        &egg, at(0, 0), &box, at(3, 25), &(shv_query_options){SHV_METHOD_GJK, &trace});
    assert_point(hit.vector, 0, 5);
    assert_int_equal(hit.effort.stop, SHV_STOP_CURVE);
    assert_int_equal(steps[trace.count - 1].kind, SHV_STEP_CURVE);
}

static shv_vec2 disc_support(const void *data, shv_vec2 direction) {
    const double *radius = data;
    return xy(*radius * direction.x, *radius * direction.y);
}

static void a_custom_shape_is_known_by_its_support_function(void **state) {
    (void)state;
    const double radius = 10;
    const shv_shape disc = shv_custom(disc_support, &radius);
    const shv_shape dot = shv_circle(0);
    assert_int_equal(disc.kind, SHV_SHAPE_CUSTOM);
    assert_true(disc.as.custom.support == disc_support && disc.as.custom.data == &radius);
    assert_in_range(lround(disc.as.custom.reach), 10, 11);
    assert_in_range(lround(disc.as.custom.width), 19, 20);
    assert_near(shv_distance(&disc, at(0, 0), &dot, at(30, 40), NULL).distance, 40);
    assert_int_equal(shv_custom(NULL, NULL).kind, SHV_SHAPE_INVALID);
}

static void rounding_grows_a_shape(void **state) {
    (void)state;
    const shv_shape box = shv_rounded(shv_box(40, 20), 5);
    const shv_shape dot = shv_circle(0);
    assert_true(box.kind == SHV_SHAPE_BOX && box.radius == 5);
    assert_point(shv_shape_bounds(&box, at(0, 0)).max, 25, 15);
    assert_near(shv_distance(&box, at(0, 0), &dot, at(26, 18), NULL).distance, 5);
    assert_int_equal(shv_rounded(shv_sector(10, 90), 1).kind, SHV_SHAPE_INVALID);
}

static void a_hull_is_made_from_points_in_any_order(void **state) {
    (void)state;
    const shv_vec2 cloud[] = {{5, 5}, {0, 0}, {10, 10}, {10, 0}, {5, 0}, {0, 10}};
    shv_polygon_result hull = shv_convex_hull_create(cloud, 6, NULL);
    assert_ok(hull.status);
    int count = 0;
    assert_non_null(shv_polygon_points(&hull.shape, &count));
    assert_int_equal(count, 4);
    assert_point(shv_shape_centroid(&hull.shape), 5, 5);
    shv_shape_destroy(&hull.shape);

    enum { MANY = 2 * SHV_MAX_POLYGON_POINTS };
    static shv_vec2 ring[MANY];
    for (int i = 0; i < MANY; i++) {
        ring[i] = shv_pose_at(0, 0, 360.0 * i / MANY).axis;
    }
    assert_int_equal(shv_convex_hull_create(ring, MANY, NULL).status, SHV_TOO_MANY_CORNERS);
}

static void a_manifold_has_both_ends_of_a_face(void **state) {
    (void)state;
    const shv_shape ground = shv_box(100, 20);
    const shv_shape crate = shv_box(20, 20);
    const shv_manifold_result first = shv_manifold(&ground, at(0, 0), &crate, at(0, -19), 0);
    const shv_manifold_result next = shv_manifold(&ground, at(0, 0), &crate, at(1, -21), 2);
    assert_ok(first.status);
    assert_true(first.count == 2 && next.count == 2);
    assert_point(first.normal, 0, -1);
    assert_near(first.points[0].point_a.x + first.points[1].point_a.x, 0);
    for (int i = 0; i < 2; i++) {
        assert_near(fabs(first.points[i].point_a.x), 10);
        assert_point(first.points[i].point_b, first.points[i].point_a.x, -9);
        assert_near(first.points[i].depth, 1);
        assert_near(next.points[i].depth, -1);
        assert_true(first.points[i].id != 0 && first.points[i].id != first.points[1 - i].id);
        assert_true(first.points[i].id == next.points[i].id);
    }
    assert_int_equal(shv_manifold(&ground, at(0, 0), &crate, at(0, -21), 0).count, 0);
}

static void the_bodies_can_be_walked_over(void **state) {
    shv_world *world = *state;
    const shv_body_id first = add(world, square_at(0, SHV_MODE_SOLID));
    const shv_body_id second = add(world, square_at(100, SHV_MODE_SOLID));
    shv_body_id id = {0};
    assert_true(shv_world_next_body(world, &id));
    assert_id(id, first);
    assert_ok(shv_body_remove(world, id));
    assert_true(shv_world_next_body(world, &id));
    assert_id(id, second);
    assert_false(shv_world_next_body(world, &id));
}

static void a_cast_can_go_on_through_what_it_hits(void **state) {
    shv_world *world = *state;
    add(world, square_at(300, SHV_MODE_SOLID));
    const shv_body_id second = add(world, square_at(200, SHV_MODE_GHOST));
    const shv_body_id first = add(world, square_at(100, SHV_MODE_PUSHABLE));
    shv_world_cast_result hits[2];
    shv_world_hits_result all = shv_world_raycast_all(world, xy(0, 0), xy(400, 0), NULL, hits, 2);
    assert_true(all.status == SHV_OK && all.count == 3);
    assert_id(hits[0].body, first);
    assert_id(hits[1].body, second);
    assert_near(hits[1].cast.time, 0.45);

    const shv_shape ball = shv_circle(10);
    all = shv_world_cast_all(world, &ball, at(0, 0), xy(200, 0), NULL, hits, 2);
    assert_true(all.status == SHV_OK && all.count == 2);
    assert_near(hits[0].cast.time, 0.35);
    assert_point(hits[0].cast.point, 80, 0);
}

static void a_world_finds_what_is_at_a_point_or_near_a_shape(void **state) {
    shv_world *world = *state;
    add(world, square_at(0, SHV_MODE_SOLID));
    const shv_body_id far = add(world, square_at(100, SHV_MODE_SOLID));
    shv_body_id found = {0};
    assert_int_equal(shv_world_overlap_point(world, xy(80, 0), NULL, &found, 1).count, 1);
    assert_id(found, far);

    const shv_shape ball = shv_circle(5);
    const shv_world_nearest_result near =
        shv_world_nearest(world, &ball, at(60, 0), INFINITY, NULL);
    assert_true(near.status == SHV_OK && near.found);
    assert_id(near.body, far);
    assert_near(near.nearest.distance, 15);
    assert_false(shv_world_nearest(world, &ball, at(60, 0), 14, NULL).found);
}

static void a_filter_can_pass_over_what_ignores_the_asker_or_is_only_touched(void **state) {
    shv_world *world = *state;
    add(world, (shv_body){.shape = shv_box(400, 40), .position = {0, 40}, .ignores = 4});
    const shv_body_id wall = add(world, square_at(100, SHV_MODE_WALL));
    const shv_shape box = shv_box(40, 40);
    assert_near(shv_world_cast(world, &box, at(0, 0), xy(100, 0), NULL).cast.time, 0);
    const shv_filter filters[] = {{.layers = 4}, {.skip_unentered = true}};
    for (int i = 0; i < 2; i++) {
        const shv_world_cast_result hit =
            shv_world_cast(world, &box, at(0, 0), xy(100, 0), &filters[i]);
        assert_id(hit.body, wall);
        assert_near(hit.cast.time, 0.6);
    }
}

static void a_contact_says_when_it_is_at_a_seam(void **state) {
    shv_world *world = *state;
    shv_shape ell = create_l(NULL);
    add(world, (shv_body){ell, .mode = SHV_MODE_GHOST});
    const shv_body_id box = add(world, (shv_body){shv_box(20, 20), .position = {30, 30}});
    const shv_move_result result = shv_world_move(world, box, &(shv_move){.by = {-3, -2}});
    assert_int_equal(result.contact_count, 1);
    assert_point(result.contacts[0].vector, 3, 2);
    assert_true(result.contacts[0].at_joint);
    assert_ok(shv_body_remove(world, (shv_body_id){0, 1}));
    shv_shape_destroy(&ell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ellipse_is_finished_on_its_curve),
        cmocka_unit_test(a_custom_shape_is_known_by_its_support_function),
        cmocka_unit_test(rounding_grows_a_shape),
        cmocka_unit_test(a_hull_is_made_from_points_in_any_order),
        cmocka_unit_test(a_manifold_has_both_ends_of_a_face),
        world_test(the_bodies_can_be_walked_over),
        world_test(a_cast_can_go_on_through_what_it_hits),
        world_test(a_world_finds_what_is_at_a_point_or_near_a_shape),
        world_test(a_filter_can_pass_over_what_ignores_the_asker_or_is_only_touched),
        world_test(a_contact_says_when_it_is_at_a_seam),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
