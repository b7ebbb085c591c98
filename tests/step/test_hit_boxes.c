/* Rule 25: a ghost can go with a body, and can sense any body. */
#include "step/digest.h"
#include "step/scene.h"

static shv_body child_of(shv_body_id parent, double x, double y) {
    return (shv_body){
        shv_box(10, 10), {x, y}, .mode = SHV_MODE_GHOST, .parent = parent, .senses = 1};
}

static void a_ghost_goes_where_its_parent_gets_to(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id pushed = add(world, crate(40, 0, 0, 0));
    add(world, square(SHV_MODE_WALL, 83, 0));
    const shv_body_id own = add(world, child_of(walker, 0, 100));
    const shv_body_id other = add(world, child_of(pushed, 40, 200));
    const shv_body_id grandchild = add(world, child_of(other, 40, 300));
    const shv_world_step_result result = STEP(world, {walker, .by = {8, 0}});
    assert_int_equal(result.moved_count, 5);
    assert_stands(world, own, 3, 100);
    assert_stands(world, other, 43, 200);
    assert_stands(world, grandchild, 43, 300);
}

static void a_move_and_a_set_take_ghosts_along(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id pushed = add(world, crate(40, 0, 0, 0));
    const shv_body_id own = add(world, child_of(walker, 0, 100));
    const shv_body_id other = add(world, child_of(pushed, 40, 200));
    assert_int_equal(shv_world_move(world, walker, &(shv_move){.by = {50, 0}}).moved_count, 4);
    assert_stands(world, own, 50, 100);
    assert_stands(world, other, 90, 200);
    shv_body turned = crate(-500, 0, 0, 0);
    turned.angle = 90;
    assert_int_equal(shv_body_set(world, walker, &turned), SHV_OK);
    assert_stands(world, own, -600, 0);
    assert_near(body_of(world, own).angle, 90, 0);
}

static void a_sword_swings_in_an_arc_as_its_parent_turns(void **state) {
    shv_world *world = *state;
    const shv_body_id player = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 20));
    const shv_body_id sword = add(world, child_of(player, 100, 0));
    const shv_body_id on_arc = add(world, block(SHV_MODE_GHOST, 0, 100, 4, 4));
    const shv_body_id on_chord = add(world, block(SHV_MODE_GHOST, 50, 0, 4, 4));
    const shv_world_step_result result = STEP(world, {player, .turn = 180});
    assert_stands(world, sword, -100, 0);
    assert_int_equal(count_events(&result, SHV_EVENT_ENTER, sword, on_arc), 1);
    assert_int_equal(count_events(&result, SHV_EVENT_LEAVE, sword, on_arc), 1);
    assert_int_equal(count_events(&result, SHV_EVENT_ENTER, sword, on_chord), 0);
}

static void its_own_wish_moves_a_ghost_on_its_parent(void **state) {
    shv_world *world = *state;
    const shv_body_id player = add(world, crate(0, 0, 0, 0));
    const shv_body_id arm = add(world, child_of(player, 100, 0));
    const shv_body_id tip = add(world, child_of(arm, 130, 0));
    const shv_wish wishes[] = {{arm, .by = {7, 0}, .turn = 90}, {player, .by = {0, 4}}};
    const shv_world_step_result result = step_cleanly(world, wishes, 2);
    assert_vector(result.outcomes[0].position, 107, 4, 1e-9);
    assert_true(result.outcomes[0].turned);
    assert_stands(world, tip, 107, 34);
}

static void a_dry_run_leaves_ghosts_as_they_were(void **state) {
    shv_world *world = *state;
    const shv_body_id player = add(world, crate(0.1, 0.2, 0, 0));
    add(world, child_of(add(world, child_of(player, 100.3, 7)), 3.7, 55));
    const uint64_t before = digest_bodies(world);
    const shv_wish wish = {player, .by = {0.7, 1.3}, .turn = 13.7};
    assert_int_equal(shv_world_try(world, &wish).moved_count, 3);
    assert_int_equal(digest_bodies(world), before);
}

static void walls_machines_and_ghosts_are_sensed_at_any_speed(void **state) {
    shv_world *world = *state;
    const shv_body_id player = add(world, crate(0, 0, 0, 0));
    const shv_body_id sword = add(world, child_of(player, 0, 100));
    const shv_body_id wall = add(world, thin_wall(300, 50, 300, 150));
    const shv_body_id machine = add(world, block(SHV_MODE_SOLID, 500, -400, 10, 10));
    const shv_body_id ghost = add(world, block(SHV_MODE_GHOST, 800, 100, 2, 2));
    shv_body other_layer = block(SHV_MODE_WALL, 900, 100, 10, 10);
    other_layer.layers = 2;
    add(world, other_layer);
    const shv_world_step_result result =
        STEP(world, {player, .by = {1000, 0}}, {machine, .by = {0, 1000}});
    const shv_body_id sensed[] = {wall, machine, ghost};
    for (size_t i = 0; i < COUNT_OF(sensed); i++) {
        assert_int_equal(count_events(&result, SHV_EVENT_ENTER, sword, sensed[i]), 1);
        assert_int_equal(count_events(&result, SHV_EVENT_LEAVE, sword, sensed[i]), 1);
    }
    assert_int_equal(result.event_count, 6);
    assert_vector(result.events[0].point, 300, 100, 1e-6);
}

static void boxes_that_keep_pace_do_not_flicker_and_kin_are_not_sensed(void **state) {
    shv_world *world = *state;
    shv_body runner = crate(0, 0, 0, 0);
    runner.up.y = -1;
    const shv_body_id player = add(world, runner);
    runner.position.x = 100;
    const shv_body_id enemy = add(world, runner);
    add(world, child_of(player, 0, 0));
    add(world, child_of(player, 1, 0));
    const shv_body_id sword = add(world, child_of(player, 50, 0));
    const shv_body_id hurt_box = add(world, child_of(enemy, 59, 0));
    const shv_world_step_result first = step_idly(world);
    assert_int_equal(count_events(&first, SHV_EVENT_ENTER, sword, hurt_box), 1);
    assert_int_equal(first.event_count, 2);
    for (int tick = 0; tick < 9; tick++) {
        const shv_world_step_result result =
            STEP(world, {player, .by = {15, 0}, .fall = -20}, {enemy, .by = {15, 0}, .fall = -20});
        assert_int_equal(result.event_count, 0);
    }
}

static void a_belt_that_senses_walls_does_not_carry_them(void **state) {
    shv_world *world = *state;
    const shv_body_id wall = add(world, square(SHV_MODE_WALL, 0, 0));
    add(world, (shv_body){shv_box(99, 99), .mode = SHV_MODE_GHOST, .belt = {3, 0}, .senses = 1});
    assert_int_equal(step_idly(world).event_count, 1);
    assert_stands(world, wall, 0, 0);
}

static void ghosts_are_removed_with_their_parent_and_come_back_with_a_load(void **state) {
    shv_world *world = *state;
    const shv_body_id enemy = add(world, crate(0, 0, 0, 0));
    const shv_body_id wall = add(world, square(SHV_MODE_WALL, 100, 0));
    const shv_body_id arm = add(world, child_of(enemy, 50, 0));
    const shv_body_id tip = add(world, child_of(arm, 100, 0));
    (void)step_idly(world);
    unsigned char save[2048];
    const size_t size = shv_world_save(world, save, sizeof save).size;
    assert_int_equal(shv_body_remove(world, enemy), SHV_OK);
    assert_int_equal(shv_body_get(world, tip, &(shv_body){0}), SHV_STALE_ID);
    const shv_world_step_result result = step_idly(world);
    assert_int_equal(count_events(&result, SHV_EVENT_LEAVE, tip, wall), 1);

    assert_int_equal(shv_world_load(world, save, size), SHV_OK);
    assert_int_equal(STEP(world, {enemy, .by = {0, 5}}).event_count, 0);
    assert_stands(world, tip, 100, 5);
}

static void a_ghost_can_change_its_parent_but_not_into_a_ring(void **state) {
    shv_world *world = *state;
    const shv_body_id first = add(world, child_of((shv_body_id){0}, 0, 0));
    const shv_body_id second = add(world, child_of(first, 100, 0));
    const shv_body_id third = add(world, child_of(second, 200, 0));
    const shv_body_id parents[] = {first, second, third};
    for (size_t i = 0; i < COUNT_OF(parents); i++) {
        const shv_body ring = child_of(parents[i], 0, 0);
        assert_int_equal(shv_body_set(world, first, &ring), SHV_INVALID_ARGUMENT);
    }
    const shv_body freed = child_of((shv_body_id){0}, 100, 0);
    assert_int_equal(shv_body_set(world, second, &freed), SHV_OK);
    assert_int_equal(STEP(world, {first, .by = {0, 5}}).moved_count, 1);
    assert_int_equal(shv_body_remove(world, first), SHV_OK);
    assert_stands(world, third, 200, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(a_ghost_goes_where_its_parent_gets_to),
        WORLD_TEST(a_move_and_a_set_take_ghosts_along),
        WORLD_TEST(a_sword_swings_in_an_arc_as_its_parent_turns),
        WORLD_TEST(its_own_wish_moves_a_ghost_on_its_parent),
        WORLD_TEST(a_dry_run_leaves_ghosts_as_they_were),
        WORLD_TEST(walls_machines_and_ghosts_are_sensed_at_any_speed),
        WORLD_TEST(boxes_that_keep_pace_do_not_flicker_and_kin_are_not_sensed),
        WORLD_TEST(a_belt_that_senses_walls_does_not_carry_them),
        WORLD_TEST(ghosts_are_removed_with_their_parent_and_come_back_with_a_load),
        WORLD_TEST(a_ghost_can_change_its_parent_but_not_into_a_ring)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
