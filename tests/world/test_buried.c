/* Rule 8 of docs/rules.md where no push can help, so that a body has to jump clear. */
#include "world/props.h"

/* The player is buried in a rock that reaches 30 to its right, and `left` to its left. Just past
 * the right side stands a thin fence. */
static shv_vec2 way_out_of_fenced_rock(shv_mode rock_mode, shv_mode fence_mode, double left) {
    Stage stage = stage_with_square();
    stage_add(&stage, block(rock_mode, (30 - left) / 2, 0, 30 + left, 4000));
    stage_add(&stage, block(fence_mode, 35, 0, 0, 4000));
    stage.is_tangled = true;
    hold(&stage, 0, 0, 1);
    assert_int_equal(stage.last.status, SHV_OK);
    assert_int_equal(stage.last.contact_count, 1);
    assert_vector(stage.last.contacts[0].vector, 50, 0, 1e-9);
    const shv_vec2 position = stage.last.position;
    finish(&stage);
    return position;
}

static void a_body_goes_the_long_way_and_not_through_a_fence(void **state) {
    (void)state;
    const shv_mode modes[] = {SHV_MODE_SOLID, SHV_MODE_WALL};
    for (int i = 0; i < 4; i++) {
        assert_vector(way_out_of_fenced_rock(modes[i / 2], modes[i % 2], 50), -70, 0, 1e-6);
        assert_vector(way_out_of_fenced_rock(modes[i / 2], modes[i % 2], 900), -920, 0, 1e-6);
    }
}

static void a_crate_with_no_way_out_is_reported_until_it_has_one(void **state) {
    (void)state;
    Stage stage = stage_open(square(SHV_MODE_SOLID, 0, 500), NULL);
    const int crate = stage_add(&stage, square(SHV_MODE_PUSHABLE, 0, 0));
    stage_add(&stage, block(SHV_MODE_SOLID, 0, 0, 100, 100));
    stage_add(&stage, thin_wall(-60, -60, 60, -60));
    stage_add(&stage, thin_wall(-60, 60, 60, 60));
    stage_add(&stage, thin_wall(-60, -60, -60, 60));
    const int door = stage_add(&stage, thin_wall(60, -60, 60, 60));
    stage.is_tangled = true;
    for (int tick = 0; tick < 3; tick++) {
        hold(&stage, 4, 0, 1);
        assert_int_equal(stage.last.status, SHV_STUCK);
    }
    assert_at(&stage, PLAYER, 12, 500);
    assert_int_equal(shv_body_remove(stage.world, stage.ids[door]), SHV_OK);
    stage.count--;
    hold(&stage, 0, 0, 1);
    assert_int_equal(stage.last.status, SHV_OK);
    assert_at(&stage, crate, 70, 0);
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_goes_the_long_way_and_not_through_a_fence),
        cmocka_unit_test(a_crate_with_no_way_out_is_reported_until_it_has_one),
    };
    return run_by_each_driver(tests);
}
