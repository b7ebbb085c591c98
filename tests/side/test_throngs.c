/* Rule 23, seen from the side: a crowd keeps the rules of floors. */
#include "side/checks.h"

#include <stdlib.h>

enum { QUEUE = 100, WIDTH = 10 };

/* A row of squares that stand on y = 0 and end at x = 0. Returns the one in front. */
static int add_queue(Play *play, double way) {
    const int first = play->count;
    for (int i = 0; i < QUEUE; i++) {
        const shv_body body =
            block(SHV_MODE_PUSHABLE, -WIDTH * (i + 0.5), -WIDTH / 2.0, WIDTH, WIDTH);
        play->bodies[play_add(play, body)].wish.by.x = way;
    }
    return first;
}

static void add_ground(Play *play, double left, double right) {
    play_add(play, block(SHV_MODE_WALL, (left + right) / 2, 50, right - left, 100));
}

static void a_lift_keeps_a_large_load_in_place(void **state) {
    enum { SIDE = 12 };
    Play *play = *state;
    const int lift = play_add(play, block(SHV_MODE_SOLID, 55, 5, 130, 10));
    for (int i = 0; i < SIDE * SIDE; i++) {
        const div_t cell = div(i, SIDE);
        play_add(play, block(SHV_MODE_PUSHABLE, 10 * cell.rem, -5 - 10 * cell.quot, 10, 10));
    }
    play->bodies[lift].wish.by = (shv_vec2){1, -2};
    play_for(play, 20);
    assert_placed(play, lift, 75, -35);
    for (int i = 0; i < SIDE * SIDE; i++) {
        const div_t cell = div(i, SIDE);
        assert_placed(play, lift + 1 + i, 20 + 10 * cell.rem, -45 - 10 * cell.quot);
    }
}

static void a_queue_is_not_pushed_up_a_steep_wall(void **state) {
    Play *play = *state;
    add_ground(play, -2000, 200);
    play_add_wedge(play, (shv_vec2){4, 0}, (shv_vec2){54, 0}, (shv_vec2){54, -100});
    const int first = add_queue(play, 2);
    play_for(play, 40);
    assert_vector(play_place(play, first), -1, -5, 1e-3);
    assert_int_equal(play->last.moved_count, 0);
}

static void the_head_of_a_queue_drops_into_a_pit_of_its_width(void **state) {
    Play *play = *state;
    add_ground(play, -2000, 7);
    add_ground(play, 7 + WIDTH, 400);
    play_add(play, block(SHV_MODE_WALL, 12, 60, WIDTH, 100));
    const int first = add_queue(play, 0);
    play->bodies[first + QUEUE - 1].wish.by.x = 3.7;
    play_for(play, 30);
    assert_vector(play_place(play, first), 12, 5, 1e-3);
    assert_true(play_place(play, first + 1).x > 30);
}

static void a_pushed_queue_climbs_a_one_way_slope(void **state) {
    Play *play = *state;
    add_ground(play, -2000, 400);
    shv_body slope = thin_wall(5, 0, 205, -60);
    slope.one_way = true;
    play_add(play, slope);
    const int first = add_queue(play, 2);
    play_for(play, 40);
    const shv_vec2 end = play_place(play, first);
    assert_true(end.x > 65);
    assert_near(end.y, -5 - 0.3 * end.x, 1e-3);
}

static void one_walker_pushes_a_weightless_queue_up_a_slope(void **state) {
    Play *play = *state;
    add_ground(play, -2000, 400);
    play_add(play, thin_wall(5, 0, 1005, -100));
    const int last = add_queue(play, 0) + QUEUE - 1;
    play->bodies[last].wish.by.x = 3;
    play_for(play, 50);
    assert_near(play_place(play, last).x, 150 - WIDTH * (QUEUE - 0.5), 1);
}

static void a_queue_walks_over_a_pit_that_a_crate_fills(void **state) {
    Play *play = *state;
    add_ground(play, -2000, 7);
    add_ground(play, 7 + WIDTH, 400);
    play_add(play, block(SHV_MODE_WALL, 12, 60, WIDTH, 100));
    play_add(play, block(SHV_MODE_PUSHABLE, 12, 5, WIDTH, WIDTH));
    const int first = add_queue(play, 3);
    play_for(play, 50);
    assert_placed(play, first, 145, -5);
    assert_placed(play, first + QUEUE - 1, 150 - WIDTH * (QUEUE - 0.5), -5);
}

static void a_pushed_queue_takes_its_step(void **state) {
    Play *play = *state;
    add_ground(play, -2000, 400);
    play_add(play, block(SHV_MODE_WALL, 205, 0, 400, 4));
    const int first = add_queue(play, 0);
    for (int i = first; i < first + QUEUE; i++) {
        shv_body body = body_of(play->world, play->bodies[i].id);
        body.step_up = 3;
        assert_int_equal(shv_body_set(play->world, play->bodies[i].id, &body), SHV_OK);
    }
    play->bodies[first + QUEUE - 1].wish.by.x = 2;
    play_for(play, 20);
    assert_vector(play_place(play, first), 35, -7, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {PLAY_TEST(a_lift_keeps_a_large_load_in_place),
                                       PLAY_TEST(a_queue_is_not_pushed_up_a_steep_wall),
                                       PLAY_TEST(the_head_of_a_queue_drops_into_a_pit_of_its_width),
                                       PLAY_TEST(a_pushed_queue_climbs_a_one_way_slope),
                                       PLAY_TEST(one_walker_pushes_a_weightless_queue_up_a_slope),
                                       PLAY_TEST(a_queue_walks_over_a_pit_that_a_crate_fills),
                                       PLAY_TEST(a_pushed_queue_takes_its_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
