/* Rule 24 of docs/rules.md: bullets. */
#include "step/scene.h"

static void nothing_hits_a_bullet_that_is_leaving(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, ball(SHV_MODE_PUSHABLE, -12, 0, 10));
    const shv_body_id rear = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 1));
    const shv_body_id front = add(world, ball(SHV_MODE_PUSHABLE, 30, 0, 1));
    const shv_body_id wall = add(world, thin_wall(111, -50, 111, 50));
    const shv_wish wishes[] = {{walker, .by = {4, 0}},
                               {rear, .by = {50, 0}, .stops_at_hit = true},
                               {front, .by = {50, 0}, .stops_at_hit = true}};
    assert_int_equal(step_cleanly(world, wishes, 3).event_count, 0);
    const shv_world_step_result result = step_cleanly(world, wishes, 3);
    assert_int_equal(result.event_count, 1);
    assert_int_equal(count_events(&result, SHV_EVENT_HIT, wall, front), 1);
    assert_stands(world, rear, 100, 0);
}

static void a_bullet_that_starts_inside_a_body_has_hit_it(void **state) {
    shv_world *world = *state;
    const shv_body_id target = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 10));
    step_idly(world);
    const shv_body_id bullet = add(world, ball(SHV_MODE_PUSHABLE, 5, 0, 2));
    const shv_wish shot = {bullet, .by = {20, 0}, .stops_at_hit = true};
    const shv_world_step_result result = shv_world_step(world, &shot, 1);
    assert_int_equal(count_events(&result, SHV_EVENT_HIT, target, bullet), 1);
    assert_int_equal(result.moved_count, 0);
    step_idly(world);
}

static void a_bullet_stays_where_it_starts_inside_a_new_crate(void **state) {
    shv_world *world = *state;
    const shv_body_id target = add(world, crate(0, 0, 0, 0));
    const shv_body_id bullet = add(world, ball(SHV_MODE_PUSHABLE, 19, 0, 2));
    const shv_wish shot = {bullet, .by = {20, 0}, .stops_at_hit = true};
    const shv_world_step_result result = shv_world_step(world, &shot, 1);
    assert_int_equal(count_events(&result, SHV_EVENT_HIT, target, bullet), 1);
    assert_int_equal(result.moved_count, 0);
}

static shv_wish shot_from(shv_world *world, double x, double y, shv_vec2 by) {
    return (shv_wish){add(world, ball(SHV_MODE_PUSHABLE, x, y, 2)), .by = by, .stops_at_hit = true};
}

static void bullets_stop_where_they_meet(void **state) {
    shv_world *world = *state;
    const shv_wish shots[] = {
        shot_from(world, -20, 0, (shv_vec2){50, 0}), shot_from(world, 20, 0, (shv_vec2){-50, 0}),
        shot_from(world, -20, 100, (shv_vec2){50, 0}), shot_from(world, 0, 80, (shv_vec2){0, 50}),
        /* It would have missed the first, had that gone on. */
        shot_from(world, -2, -44, (shv_vec2){0, 50}),
        /* It crosses the third's way before that gets there. */
        shot_from(world, -8, 101, (shv_vec2){0, 50})};
    const shv_world_step_result result = step_cleanly(world, shots, COUNT_OF(shots));
    assert_stands(world, shots[0].body, -2, 0);
    assert_stands(world, shots[1].body, 2, 0);
    assert_stands(world, shots[2].body, -sqrt(8), 100);
    assert_stands(world, shots[3].body, 0, 100 - sqrt(8));
    assert_stands(world, shots[4].body, -2, -4);
    assert_stands(world, shots[5].body, -8, 151);
    assert_vector(hit_normal(&result, shots[0].body, shots[1].body), 1, 0, 1e-9);
    assert_int_equal(result.event_count, 3);
}

static void a_shooter_does_not_catch_its_bullet_before_a_wall(void **state) {
    shv_world *world = *state;
    const shv_body_id shooter = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 10));
    const shv_wish shot = shot_from(world, 13, 0, (shv_vec2){20, 0});
    const shv_body_id wall = add(world, thin_wall(30, -50, 30, 50));
    const shv_world_step_result result = STEP(world, {shooter, .by = {4, 0}}, shot);
    assert_int_equal(count_events(&result, SHV_EVENT_HIT, wall, shot.body), 1);
    assert_int_equal(result.event_count, 1);
    assert_stands(world, shot.body, 28, 0);
}

static void a_bullet_stops_at_a_crate_and_does_not_push_it(void **state) {
    shv_world *world = *state;
    const shv_body_id bullet = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 2));
    const shv_body_id target = add(world, crate(122, 0, 0, 0));
    const shv_body_id passed = add(world, ball(SHV_MODE_GHOST, 50, 5, 5));
    add(world, ball(SHV_MODE_GHOST, 300, 30, 5));
    const shv_world_step_result result =
        STEP(world, {bullet, .by = {1000, 100}, .stops_at_hit = true});
    assert_stands(world, bullet, 100, 10);
    assert_stands(world, target, 122, 0);
    assert_vector(hit_normal(&result, target, bullet), -1, 0, 1e-9);
    assert_int_equal(count_events(&result, SHV_EVENT_ENTER, passed, bullet), 1);
    assert_int_equal(result.event_count, 3);
}

static void a_bullet_neither_slides_along_a_wall_nor_sticks_to_it(void **state) {
    shv_world *world = *state;
    const shv_body_id bullet = add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 2));
    const shv_body_id wall = add(world, thin_wall(12, -500, 12, 500));
    for (int tick = 0; tick < 2; tick++) {
        const shv_world_step_result result =
            STEP(world, {bullet, .by = {50, 200}, .stops_at_hit = true});
        assert_stands(world, bullet, 10, 40);
        assert_vector(hit_normal(&result, wall, bullet), -1, 0, 1e-9);
    }
    assert_int_equal(STEP(world, {bullet, .by = {-50, 0}, .stops_at_hit = true}).event_count, 0);
    assert_stands(world, bullet, -40, 40);
}

static void a_bullet_hits_a_target_that_leaves_too_late(void **state) {
    shv_world *world = *state;
    const shv_body_id target = add(world, crate(0, 0, 0, 0));
    const shv_wish shot = shot_from(world, -32, 0, (shv_vec2){100, 0});
    const shv_world_step_result result = STEP(world, {target, .by = {0, 30}}, shot);
    assert_int_equal(count_events(&result, SHV_EVENT_HIT, target, shot.body), 1);
    assert_vector(result.events[0].point, -20, 0, 1e-9);
    assert_stands(world, shot.body, -22, 0);
    assert_stands(world, target, 0, 30);
}

static void a_bullet_misses_a_target_that_leaves_in_time_or_comes_too_late(void **state) {
    shv_world *world = *state;
    const shv_body_id early = add(world, crate(0, 0, 0, 0));
    const shv_body_id late = add(world, crate(-200, 52, 0, 0));
    const shv_wish shot = shot_from(world, -300, 0, (shv_vec2){350, 0});
    assert_int_equal(STEP(world, {early, .by = {0, 40}}, {late, .by = {0, -40}}, shot).event_count,
                     0);
    assert_stands(world, shot.body, 50, 0);
}

static void a_bullet_hits_what_steps_into_its_way_and_trips_nothing_beyond(void **state) {
    shv_world *world = *state;
    const shv_body_id target = add(world, crate(0, -30, 0, 0));
    add(world, ball(SHV_MODE_GHOST, 40, 0, 5));
    const shv_wish shot = shot_from(world, -100, 0, (shv_vec2){160, 0});
    const shv_world_step_result result = STEP(world, {target, .by = {0, 30}}, shot);
    assert_int_equal(count_events(&result, SHV_EVENT_HIT, target, shot.body), 1);
    assert_int_equal(result.event_count, 1);
    assert_stands(world, shot.body, -22, 0);
}

static void a_paddle_that_comes_at_a_slant_takes_a_bullet_along(void **state) {
    shv_world *world = *state;
    const shv_body_id paddle = add(world, block(SHV_MODE_WALL, 0, -30, 10, 40));
    const shv_wish shot = shot_from(world, -100, 0, (shv_vec2){160, 0});
    const shv_world_step_result result = STEP(world, {paddle, .by = {-10, 30}}, shot);
    assert_int_equal(count_events(&result, SHV_EVENT_HIT, paddle, shot.body), 1);
    assert_stands(world, shot.body, -17, 0);
}

static void a_shooter_does_not_catch_its_bullet_behind_one_who_flees(void **state) {
    shv_world *world = *state;
    const shv_body_id shooter = add(world, crate(0, 0, 0, 0));
    const shv_wish shot = shot_from(world, 23, 0, (shv_vec2){8, 0});
    const shv_body_id enemy = add(world, crate(47, 0, 0, 0));
    assert_int_equal(STEP(world, {shooter, .by = {5, 0}}, {enemy, .by = {8, 0}}, shot).event_count,
                     0);
    assert_stands(world, shooter, 5, 0);
    assert_stands(world, shot.body, 31, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(nothing_hits_a_bullet_that_is_leaving),
        WORLD_TEST(a_bullet_that_starts_inside_a_body_has_hit_it),
        WORLD_TEST(a_bullet_stays_where_it_starts_inside_a_new_crate),
        WORLD_TEST(bullets_stop_where_they_meet),
        WORLD_TEST(a_shooter_does_not_catch_its_bullet_before_a_wall),
        WORLD_TEST(a_bullet_stops_at_a_crate_and_does_not_push_it),
        WORLD_TEST(a_bullet_neither_slides_along_a_wall_nor_sticks_to_it),
        WORLD_TEST(a_bullet_hits_a_target_that_leaves_too_late),
        WORLD_TEST(a_bullet_misses_a_target_that_leaves_in_time_or_comes_too_late),
        WORLD_TEST(a_bullet_hits_what_steps_into_its_way_and_trips_nothing_beyond),
        WORLD_TEST(a_paddle_that_comes_at_a_slant_takes_a_bullet_along),
        WORLD_TEST(a_shooter_does_not_catch_its_bullet_behind_one_who_flees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
