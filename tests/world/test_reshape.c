/* Rule 4 of docs/rules.md for turns and changes of shape: nothing passes through anything. */
#include "world/props.h"

enum { SCENERY = 2 };

/* The new shape shares no point with the player's square, and lies wholly beyond x = 40. */
static bool reshapes_past(shv_body player, shv_mode mode) {
    Stage stage = stage_open(player, NULL);
    shv_body barrier = block(mode, 40, 0, 2, 600);
    barrier.layers = SCENERY;
    stage_add(&stage, barrier);
    const shv_shape beyond = shv_capsule((shv_vec2){80, 0}, (shv_vec2){120, 0}, 10);
    stage_move(&stage, PLAYER, (shv_move){.shape = &beyond});
    const bool reshaped = stage.last.reshaped;
    assert_int_equal(stage_body(&stage, PLAYER).shape.kind,
                     reshaped ? SHV_SHAPE_CAPSULE : SHV_SHAPE_BOX);
    assert_at(&stage, PLAYER, 0, 0);
    finish(&stage);
    return reshaped;
}

static void a_new_shape_cannot_appear_beyond_a_barrier(void **state) {
    (void)state;
    assert_false(reshapes_past(square(SHV_MODE_SOLID, 0, 0), SHV_MODE_WALL));
    assert_false(reshapes_past(square(SHV_MODE_SOLID, 0, 0), SHV_MODE_SOLID));
}

static void what_would_not_stop_a_move_is_no_barrier(void **state) {
    (void)state;
    shv_body player = square(SHV_MODE_SOLID, 0, 0);
    assert_true(reshapes_past(player, SHV_MODE_GHOST));
    assert_true(reshapes_past(square(SHV_MODE_GHOST, 0, 0), SHV_MODE_WALL));
    player.ignores = SCENERY;
    assert_true(reshapes_past(player, SHV_MODE_WALL));
}

static void the_thin_arm_of_a_thick_body_sweeps_up_a_small_ball(void **state) {
    (void)state;
    const shv_vec2 points[] = {{-20, -20}, {20, -20}, {20, -1}, {100, -1},
                               {100, 1},   {20, 1},   {20, 20}, {-20, 20}};
    shv_shape shape = shv_polygon_create(points, 8, NULL).shape;
    for (int degrees = 5; degrees < 30; degrees += 2) {
        Stage stage = stage_open((shv_body){.shape = shape}, NULL);
        const shv_vec2 at = shv_pose_apply(shv_pose_at(0, 0, degrees), (shv_vec2){80, 0});
        const int marble = stage_add(&stage, ball(SHV_MODE_PUSHABLE, at.x, at.y, 1));
        stage_move(&stage, PLAYER, (shv_move){.turn = 30});
        const shv_vec2 along_arm =
            shv_pose_apply(shv_pose_at(0, 0, -30), stage_body(&stage, marble).position);
        assert_true(fabs(along_arm.y - 2) < 1e-6);
        finish(&stage);
    }
    shv_shape_destroy(&shape);
}

static void the_round_end_of_a_capsule_turns_against_a_wall(void **state) {
    (void)state;
    const shv_shape capsule = shv_capsule((shv_vec2){-10, 0}, (shv_vec2){10, 0}, 20);
    Stage stage = stage_open((shv_body){.shape = capsule}, NULL);
    stage_add(&stage, thin_wall(-300, 25, 300, 25));
    stage_move(&stage, PLAYER, (shv_move){.turn = 90});
    assert_true(stage.last.turned);
    assert_at(&stage, PLAYER, 0, -5);
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_shape_cannot_appear_beyond_a_barrier),
        cmocka_unit_test(what_would_not_stop_a_move_is_no_barrier),
        cmocka_unit_test(the_thin_arm_of_a_thick_body_sweeps_up_a_small_ball),
        cmocka_unit_test(the_round_end_of_a_capsule_turns_against_a_wall),
    };
    return run_by_each_driver(tests);
}
