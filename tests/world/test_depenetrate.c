/* Rule 8 of docs/rules.md: overlap that no push made is cleared by a short way out. */
#include "world/props.h"

static void settle(Stage *stage) {
    stage->is_tangled = true;
    hold(stage, 0, 0, 1);
    assert_int_equal(stage->last.status, SHV_OK);
}

static void the_vector_is_used_where_it_is_enough(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, block(SHV_MODE_SOLID, 10, 300, 5000, 2000));
    settle(&stage);
    assert_vector(stage.last.contacts[0].vector, 0, -720, 0);
    assert_at(&stage, PLAYER, 0, -720);
    const int crate = stage_add(&stage, square(SHV_MODE_PUSHABLE, 15, -720));
    settle(&stage);
    assert_at(&stage, crate, 40, -720);
    finish(&stage);
}

static void a_crate_is_cleared_far_from_the_player(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    const int crate = stage_add(&stage, square(SHV_MODE_PUSHABLE, 500, 0));
    const int rock = stage_add(&stage, square(SHV_MODE_GHOST, 530, 2));
    settle(&stage);
    assert_int_equal(stage.last.moved_count, 0);
    stage_set_mode(&stage, rock, SHV_MODE_SOLID);
    settle(&stage);
    assert_at(&stage, crate, 490, 0);
    finish(&stage);
}

static void the_player_makes_room_for_a_crate_in_a_wall(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    const int crate = stage_add(&stage, square(SHV_MODE_PUSHABLE, 40, 0));
    stage_add(&stage, thin_wall(59, -300, 59, 300));
    const shv_mode mode = stage_body(&stage, PLAYER).mode;
    settle(&stage);
    assert_at(&stage, crate, 39, 0);
    assert_at(&stage, PLAYER, -1, 0);
    assert_int_equal(stage_body(&stage, PLAYER).mode, mode);
    finish(&stage);
}

static void a_body_buried_in_tiles_takes_the_short_way(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    for (int column = -9; column <= 7; column++) {
        for (int row = -8; row <= 8; row++) {
            stage_add(&stage, block(SHV_MODE_WALL, 16 * column + 1, 16 * row, 16, 16));
        }
    }
    settle(&stage);
    assert_at(&stage, PLAYER, 141, 0);
    finish(&stage);
}

static void a_heap_of_crates_on_one_spot_is_spread_out(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    for (int i = 0; i < 150; i++) {
        stage_add(&stage,
                  i % 2 ? square(SHV_MODE_PUSHABLE, 0, 0) : ball(SHV_MODE_PUSHABLE, 0, 0, 9));
    }
    stage.is_tangled = true;
    for (int tick = 0; tick < 60 && stage.is_tangled; tick++) {
        hold(&stage, 0, 0, 1);
    }
    assert_false(stage.is_tangled);
    finish(&stage);
}

static void a_room_with_no_way_out_says_so(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    for (int side = 0; side < 4; side++) {
        shv_body wall = thin_wall(60, -60, 60, 60);
        wall.angle = 90 * side;
        stage_add(&stage, wall);
    }
    const int filling = stage_add(&stage, block(SHV_MODE_SOLID, 0, 0, 100, 100));
    stage.is_tangled = true;
    hold(&stage, 0, 0, 3);
    assert_int_equal(stage.last.status, SHV_STUCK);
    assert_at(&stage, PLAYER, 0, 0);
    hold(&stage, 4, 0, 30);
    assert_at(&stage, PLAYER, 40, 0);
    assert_int_equal(shv_body_remove(stage.world, stage.ids[filling]), SHV_OK);
    stage.count--;
    settle(&stage);
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_vector_is_used_where_it_is_enough),
        cmocka_unit_test(a_crate_is_cleared_far_from_the_player),
        cmocka_unit_test(the_player_makes_room_for_a_crate_in_a_wall),
        cmocka_unit_test(a_body_buried_in_tiles_takes_the_short_way),
        cmocka_unit_test(a_heap_of_crates_on_one_spot_is_spread_out),
        cmocka_unit_test(a_room_with_no_way_out_says_so),
    };
    return run_by_each_driver(tests);
}
