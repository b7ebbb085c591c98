/* shove/world.h, as 1.0 describes it. Each test gets an empty world. */
#include "release/expect.h"

static shv_move_result walk(shv_world *world, shv_body_id id, double x) {
    const shv_move_result result = shv_world_move(world, id, &(shv_move){.by = {x, 0}});
    assert_ok(result.status);
    return result;
}

static void a_body_comes_back_as_it_was_set(void **state) {
    shv_world *world = *state;
    const shv_body_id id = add(world, (shv_body){.shape = shv_circle(1)});
    assert_int_equal(get(world, id).mode, SHV_MODE_SOLID);
    const shv_body body = {.shape = shv_box(2, 4),
                           .position = {5, 6},
                           .angle = 400,
                           .mode = SHV_MODE_PUSHABLE,
                           .weight = SHV_MAX_WEIGHT,
                           .layers = 6,
                           .ignores = 9,
                           .user = state};
    assert_ok(shv_body_set(world, id, &body));
    const shv_body got = get(world, id);
    assert_point(got.shape.as.half_size, 1, 2);
    assert_point(got.position, 5, 6);
    assert_near(got.angle, 400);
    assert_int_equal(got.mode, SHV_MODE_PUSHABLE);
    assert_true(got.weight == SHV_MAX_WEIGHT && got.weight >= 1e6);
    assert_true(got.layers == 6 && got.ignores == 9);
    assert_ptr_equal(got.user, state);
}

static void an_index_is_used_again_and_an_id_is_not(void **state) {
    shv_world *world = *state;
    shv_body body = square_at(0, SHV_MODE_WALL);
    const shv_body_id first = add(world, body);
    assert_int_equal(first.index, 0);
    assert_int_equal(add(world, body).index, 1);
    assert_int_equal(shv_body_get(world, (shv_body_id){0}, &body), SHV_STALE_ID);
    assert_ok(shv_body_remove(world, first));
    const shv_body_id heir = add(world, body);
    assert_int_equal(heir.index, 0);
    assert_int_not_equal(heir.generation, first.generation);
    assert_int_equal(shv_body_set(world, first, &body), SHV_STALE_ID);
    assert_int_equal(shv_body_remove(world, first), SHV_STALE_ID);
    assert_int_equal(shv_world_move(world, first, &(shv_move){0}).status, SHV_STALE_ID);
}

static void an_error_leaves_the_world_as_it_was(void **state) {
    shv_world *world = *state;
    shv_body body = {.shape = shv_box(10, 0), .position = {3, 4}, .angle = 30};
    const shv_body_id id = add(world, body);
    const shv_move_result refused = shv_world_move(world, id, &(shv_move){.by = {1, 0}});
    assert_int_equal(refused.status, SHV_TOO_THIN);
    assert_point(refused.position, 3, 4);
    assert_near(refused.angle, 30);
    body.mode = SHV_MODE_PUSHABLE;
    assert_int_equal(shv_body_set(world, id, &body), SHV_TOO_THIN);
    body = (shv_body){.shape = shv_circle(1), .weight = 2 * SHV_MAX_WEIGHT};
    assert_int_equal(shv_body_set(world, id, &body), SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_body_set(world, id, &(shv_body){0}), SHV_INVALID_SHAPE);
    assert_point(get(world, id).position, 3, 4);
    assert_int_equal(get(world, id).mode, SHV_MODE_SOLID);
}

static void a_solid_pushes_the_mover_out_and_the_contact_says_how(void **state) {
    shv_world *world = *state;
    const shv_shape ball = shv_circle(20);
    const shv_body solid = square_at(41, SHV_MODE_SOLID);
    const shv_body_id mover = add(world, (shv_body){.shape = ball, .position = {0, 5}});
    const shv_body_id rock = add(world, solid);
    const shv_move_result result = walk(world, mover, 4);
    assert_point(result.position, 1, 5);
    assert_false(result.turned || result.reshaped);

    assert_int_equal(result.contact_count, 1);
    const shv_contact contact = result.contacts[0];
    assert_id(contact.a, rock);
    assert_id(contact.b, mover);
    assert_point(contact.vector, -3, 0);
    assert_point(contact.point, 21, 5);
    assert_point(contact.pose_a.position, 41, 0);
    assert_point(contact.pose_b.position, 4, 5);
    assert_true(contact.part_a == 0 && contact.part_b == 0);
    const shv_penetration_result again =
        shv_penetration(&solid.shape, contact.pose_a, &ball, contact.pose_b,
                        &(shv_query_options){.method = SHV_METHOD_GJK});
    assert_point(again.vector, -3, 0);
    assert_int_equal(contact.effort.gjk_iterations, again.effort.gjk_iterations);

    assert_int_equal(result.moved_count, 1);
    const shv_moved moved = result.moved[0];
    assert_id(moved.id, mover);
    assert_point(moved.from, 0, 5);
    assert_point(moved.to, 1, 5);
}

static void only_the_weight_that_is_pushed_slows_a_mover_of_any_mode(void **state) {
    shv_world *world = *state;
    const shv_mode modes[] = {SHV_MODE_SOLID, SHV_MODE_PUSHABLE, SHV_MODE_WALL};
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        const double start = 200.0 * (double)i;
        shv_body pusher = square_at(start, modes[i]);
        shv_body load = square_at(start + 40, SHV_MODE_PUSHABLE);
        pusher.weight = 50;
        load.weight = 3;
        const shv_body_id mover = add(world, pusher);
        const shv_body_id crate = add(world, load);
        assert_point(walk(world, mover, 8).position, start + 2, 0);
        assert_point(get(world, crate).position, start + 42, 0);
    }
}

static void a_ghost_reports_and_an_ignored_layer_does_not(void **state) {
    shv_world *world = *state;
    shv_body walker = square_at(0, SHV_MODE_SOLID);
    shv_body ignored = square_at(40, SHV_MODE_WALL);
    shv_body ignoring = ignored;
    walker.ignores = ignored.layers = 2;
    ignoring.ignores = 1;
    const shv_body_id mover = add(world, walker);
    const shv_body_id ghost = add(world, square_at(40, SHV_MODE_GHOST));
    add(world, ignored);
    add(world, ignoring);
    const shv_move_result result = walk(world, mover, 4);
    assert_point(result.position, 4, 0);
    assert_int_equal(result.contact_count, 1);
    assert_id(result.contacts[0].a, ghost);
    assert_id(result.contacts[0].b, mover);
}

static void a_move_changes_shape_turns_and_slides(void **state) {
    shv_world *world = *state;
    const shv_body_id mover = add(world, square_at(0, SHV_MODE_SOLID));
    add(world, square_at(100, SHV_MODE_WALL));
    const shv_shape plank = shv_box(60, 10);
    const shv_move_result result =
        shv_world_move(world, mover, &(shv_move){.by = {500, 0}, .turn = 90, .shape = &plank});
    assert_ok(result.status);
    assert_true(result.turned && result.reshaped);
    assert_near(result.angle, 90);
    assert_point(result.position, 75, 0);
    assert_point(get(world, mover).shape.as.half_size, 30, 5);
}

static void a_naive_move_leaves_an_overlap_that_the_next_move_clears(void **state) {
    shv_world *world = *state;
    const shv_body_id mover = add(world, square_at(0, SHV_MODE_SOLID));
    const shv_body_id crate = add(world, square_at(40, SHV_MODE_PUSHABLE));
    add(world, square_at(80, SHV_MODE_WALL));
    const shv_move naive = {.by = {4, 0}, .naive = true};
    const shv_move_result result = shv_world_move(world, mover, &naive);
    assert_point(result.position, 4, 0);
    assert_point(get(world, crate).position, 40, 0);
    const shv_move_result cleared = walk(world, mover, 0);
    assert_point(cleared.position, 0, 0);
}

static void a_body_with_no_way_out_is_stuck(void **state) {
    shv_world *world = *state;
    const shv_body_id mover = add(world, square_at(0, SHV_MODE_SOLID));
    add(world, (shv_body){.shape = shv_box(100, 100)});
    const shv_shape side = shv_capsule(xy(60, -60), xy(60, 60), 0);
    for (int angle = 0; angle < 360; angle += 90) {
        add(world, (shv_body){.shape = side, .angle = angle, .mode = SHV_MODE_WALL});
    }
    const shv_move_result result = shv_world_move(world, mover, &(shv_move){0});
    assert_int_equal(result.status, SHV_STUCK);
    assert_point(result.position, 0, 0);
}

static void the_broad_phase_starts_on_and_saves_queries(void **state) {
    shv_world *world = *state;
    const shv_body_id mover = add(world, square_at(0, SHV_MODE_SOLID));
    for (int x = 40; x < 1000; x += 100) {
        add(world, square_at(x, SHV_MODE_PUSHABLE));
    }
    const shv_move_result with = walk(world, mover, 4);
    assert_ok(shv_world_set_broad_phase(world, false));
    const shv_move_result without = walk(world, mover, 4);
    assert_point(without.position, 8, 0);
    assert_true(with.queries > 0 && with.queries < without.queries);
    assert_true(with.queries_saved > 0 && without.queries_saved == 0);
}

static void a_cast_gives_the_first_body_that_its_filter_lets_through(void **state) {
    shv_world *world = *state;
    shv_body layered = square_at(200, SHV_MODE_SOLID);
    layered.layers = 4;
    const shv_body_id asker = add(world, square_at(0, SHV_MODE_SOLID));
    const shv_body_id ghost = add(world, square_at(100, SHV_MODE_GHOST));
    const shv_body_id rock = add(world, layered);
    const shv_body_id wall = add(world, square_at(300, SHV_MODE_WALL));
    add(world, square_at(300, SHV_MODE_WALL));
    const shv_vec2 origin = {0, 0};
    const shv_vec2 motion = {1000, 0};

    shv_filter filter = {0};
    assert_id(shv_world_raycast(world, origin, motion, NULL).body, asker);
    assert_id(shv_world_raycast(world, origin, motion, &filter).body, asker);
    filter.skip = asker;
    assert_id(shv_world_raycast(world, origin, motion, &filter).body, ghost);
    filter.skip_ghosts = true;
    assert_id(shv_world_raycast(world, origin, motion, &filter).body, rock);
    filter.ignores = 4;
    const shv_shape ball = shv_circle(10);
    const shv_world_cast_result first = shv_world_cast(world, &ball, at(0, 5), motion, &filter);
    assert_ok(first.cast.status);
    assert_true(first.cast.hit);
    assert_id(first.body, wall);
    assert_near(first.cast.time, 0.27);
    assert_point(first.cast.point, 280, 5);
    assert_point(first.cast.normal, -1, 0);
    assert_false(shv_world_raycast(world, origin, xy(0, 1000), &filter).cast.hit);
}

static void an_overlap_counts_all_and_stores_the_lowest(void **state) {
    shv_world *world = *state;
    for (int x = 400; x >= 0; x -= 100) {
        add(world, square_at(x, SHV_MODE_SOLID));
    }
    const shv_shape bar = shv_box(560, 2);
    shv_body_id found[3] = {0};
    const shv_world_overlap_result result =
        shv_world_overlap(world, &bar, at(0, 0), NULL, found, 2);
    assert_ok(result.status);
    assert_int_equal(result.count, 4);
    assert_point(get(world, found[0]).position, 300, 0);
    assert_point(get(world, found[1]).position, 200, 0);
    assert_int_equal(found[2].generation, 0);
    const shv_filter filter = {.skip = found[0]};
    assert_int_equal(shv_world_overlap(world, &bar, at(0, 0), &filter, NULL, 0).count, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_body_comes_back_as_it_was_set),
        world_test(an_index_is_used_again_and_an_id_is_not),
        world_test(an_error_leaves_the_world_as_it_was),
        world_test(a_solid_pushes_the_mover_out_and_the_contact_says_how),
        world_test(only_the_weight_that_is_pushed_slows_a_mover_of_any_mode),
        world_test(a_ghost_reports_and_an_ignored_layer_does_not),
        world_test(a_move_changes_shape_turns_and_slides),
        world_test(a_naive_move_leaves_an_overlap_that_the_next_move_clears),
        world_test(a_body_with_no_way_out_is_stuck),
        world_test(the_broad_phase_starts_on_and_saves_queries),
        world_test(a_cast_gives_the_first_body_that_its_filter_lets_through),
        world_test(an_overlap_counts_all_and_stores_the_lowest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
