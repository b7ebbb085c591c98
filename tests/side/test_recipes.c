/* What docs/recipes.md says will work. */
#include "side/checks.h"

#include <stdlib.h>

static void a_ray_from_the_hand_finds_a_ledge_to_hang_from(void **state) {
    Play *play = *state;
    for (int row = 0; row < 9; row++) {
        play_add_tiles(play, 20, 16 * row, 2);
    }
    const int index = play_add(play, crate(0, -30, 0, 0));
    Played *player = &play->bodies[index];
    for (int tick = 0; tick < 40 && player->falls; tick++) {
        const shv_footing footing = play_footing(play, index);
        const shv_vec2 at = play_place(play, index);
        const shv_vec2 hand = {at.x - footing.wall_normal.x * 24, at.y - 20};
        const double fall = player->speed + GRAVITY;
        const shv_cast_result ledge =
            shv_world_raycast(play->world, hand, (shv_vec2){0, fall}, NULL).cast;
        const bool grabs = footing.wall && ledge.hit && ledge.time > 0;
        player->speed = grabs ? ledge.time * fall - GRAVITY : player->speed;
        play_for(play, 1);
        player->falls = !grabs;
    }
    assert_placed(play, index, 0, 20);
}

static void a_wish_scaled_by_the_normal_has_one_speed_along_a_slope(void **state) {
    Play *play = *state;
    play_add(play, thin_wall(-400, 300, 400, -300));
    const int index = play_add(play, ball(SHV_MODE_PUSHABLE, 0, -25, 20));
    for (int tick = 0; tick < 10; tick++) {
        play->bodies[index].wish.by.x = 5 * -play_footing(play, index).normal.y;
        play_for(play, 1);
    }
    assert_placed(play, index, 40, -55);
}

enum { WALKERS = 150, WIDTH = 20, TICKS = 1500 };

/* Returns how many get through a door at the origin, which is one and a half bodies wide. */
static int count_through_door(bool has_weights) {
    shv_world *world = shv_world_create(NULL);
    add(world, block(SHV_MODE_WALL, 10, -515, 20, 1000));
    add(world, block(SHV_MODE_WALL, 10, 515, 20, 1000));
    shv_wish wishes[WALKERS];
    for (int i = 0; i < WALKERS; i++) {
        const div_t cell = div(i, 15);
        wishes[i] =
            (shv_wish){.body = add(world, ball(SHV_MODE_PUSHABLE, -30 - 22 * cell.quot,
                                               22 * cell.rem - 153.3 + cell.quot, WIDTH / 2.0))};
    }
    size_t count = WALKERS;
    for (int tick = 0; tick < TICKS && count > 0; tick++) {
        for (size_t i = count; i-- > 0;) {
            shv_body body = body_of(world, wishes[i].body);
            const shv_vec2 way = {(body.position.x < -5 ? 0 : 50) - body.position.x,
                                  -body.position.y};
            const double distance = hypot(body.position.x, body.position.y);
            body.weight = has_weights * SHV_MAX_WEIGHT * pow(0.25, distance / WIDTH);
            assert_int_equal(shv_body_set(world, wishes[i].body, &body), SHV_OK);
            wishes[i].by =
                (shv_vec2){3 * way.x / hypot(way.x, way.y), 3 * way.y / hypot(way.x, way.y)};
            if (body.position.x > 30) {
                assert_int_equal(shv_body_remove(world, wishes[i].body), SHV_OK);
                wishes[i] = wishes[--count];
            }
        }
        assert_int_equal(shv_world_step(world, wishes, count).status, SHV_OK);
    }
    shv_world_destroy(world);
    return WALKERS - (int)count;
}

static void weights_that_grow_near_a_door_clear_a_jam(void **state) {
    (void)state;
    assert_true(count_through_door(false) < WALKERS);
    assert_int_equal(count_through_door(true), WALKERS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_ray_from_the_hand_finds_a_ledge_to_hang_from,
                                        open_upright, close_play),
        cmocka_unit_test_setup_teardown(a_wish_scaled_by_the_normal_has_one_speed_along_a_slope,
                                        open_upright, close_play),
        cmocka_unit_test(weights_that_grow_near_a_door_clear_a_jam)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
