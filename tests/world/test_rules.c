/* Rules 1 to 7 of docs/rules.md, on scenes whose outcome can be worked out on paper. */
#include "world/props.h"

static const double DIAGONAL = 2.8284271247461903; /* each half of a diagonal move of 4 */

static void rule_1_a_solid_moves_the_player_by_the_vector(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    const int rock = stage_add(&stage, square(SHV_MODE_SOLID, 41, 7));
    hold(&stage, 4, 0, 1);
    assert_int_equal(stage.last.contact_count, 1);
    const shv_contact contact = stage.last.contacts[0];
    assert_int_equal(contact.a.index, rock);
    assert_int_equal(contact.b.index, PLAYER);
    assert_vector(contact.vector, -3, 0, 0);
    assert_vector(contact.pose_b.position, 4, 0, 0);
    assert_true(contact.effort.gjk_iterations > 0 && contact.effort.epa_iterations > 0);
    assert_vector(stage.last.position, 1, 0, 0);
    finish(&stage);
}

static void rule_1_a_crate_moves_by_the_vector(void **state) {
    (void)state;
    Stage stage = stage_open(ball(SHV_MODE_SOLID, 0, 0, 20), NULL);
    const int crate = stage_add(&stage, ball(SHV_MODE_PUSHABLE, 34.4, 22.8, 20));
    hold(&stage, 4, 0, 1); /* the centres are then 38 apart, along (0.8, 0.6) */
    assert_int_equal(stage.last.contact_count, 1);
    assert_int_equal(stage.last.contacts[0].b.index, crate);
    assert_vector(stage.last.contacts[0].vector, 1.6, 1.2, 1e-12);
    assert_at(&stage, PLAYER, 4, 0);
    assert_at(&stage, crate, 36, 24);
    finish(&stage);
}

static void rule_1_a_clipped_corner_is_slipped_round(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, square(SHV_MODE_SOLID, 41, 39));
    hold(&stage, 4, 0, 30);
    assert_at(&stage, PLAYER, 120, -1);
    finish(&stage);
}

static void rule_1_a_ghost_only_reports(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    const int ghost = stage_add(&stage, square(SHV_MODE_GHOST, 50, 0));
    hold(&stage, 4, 0, 6);
    assert_at(&stage, PLAYER, 24, 0);
    assert_int_equal(stage.last.contact_count, 1);
    assert_int_equal(stage.last.contacts[0].a.index, ghost);
    assert_vector(stage.last.contacts[0].vector, -14, 0, 0);
    finish(&stage);
}

static void rule_2_a_gap_of_its_own_width_is_enough(void **state) {
    (void)state;
    for (int degrees = 0; degrees < 90; degrees += 7) {
        const shv_pose frame = shv_pose_at(1e6, -1e6, degrees);
        Stage stage = stage_open(
            (shv_body){.shape = shv_box(40, 40), .position = frame.position, .angle = degrees},
            NULL);
        for (int i = 0; i < 60; i++) {
            shv_body tile = block(SHV_MODE_WALL, 0, 0, 10, 10);
            tile.position = shv_pose_apply(frame, (shv_vec2){5 * (i - i % 2), i % 2 ? 25 : -25});
            tile.angle = degrees;
            stage_add(&stage, tile);
        }
        const shv_vec2 askew = shv_pose_apply(shv_pose_at(0, 0, degrees), (shv_vec2){3, 2});
        hold(&stage, askew.x, askew.y, 80);
        const shv_vec2 end = shv_pose_apply(frame, (shv_vec2){240, 0});
        assert_vector(stage.last.position, end.x, end.y, 1e-5);
        finish(&stage);
    }
}

static void rule_3_a_train_moves_as_one_and_stops_as_one(void **state) {
    (void)state;
    const int crates = stage_driver == BY_STEP ? 60 : 300; /* to a step, more are a crowd */
    Stage stage = stage_with_square();
    for (int i = 1; i <= crates; i++) {
        stage_add(&stage, square(SHV_MODE_PUSHABLE, 40 * i, i % 3));
    }
    stage_add(&stage, thin_wall(40 * crates + 30, -50, 40 * crates + 30, 50));
    hold(&stage, 4, 0, 2);
    assert_int_equal(stage.last.contact_count, crates);
    assert_int_equal(stage.last.moved_count, crates + 1);
    assert_at(&stage, crates, 40 * crates + 8, 0);
    hold(&stage, 4, 0, 2);
    assert_int_equal(stage.last.moved_count, 0);
    assert_int_equal(stage.last.contact_count, crates + 1);
    assert_at(&stage, PLAYER, 10, 0);
    assert_at(&stage, crates, 40 * crates + 10, 0);
    finish(&stage);
}

static void rule_3_holds_for_any_body_that_is_moved(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    const int far = stage_add(&stage, square(SHV_MODE_PUSHABLE, 200, 0));
    const int near = stage_add(&stage, square(SHV_MODE_PUSHABLE, 100, 0));
    stage_move(&stage, far, (shv_move){.by = {-500, 0}});
    assert_at(&stage, near, 40, 0);
    assert_at(&stage, far, 80, 0);
    finish(&stage);
}

static void rule_4_no_speed_goes_through_a_thin_wall(void **state) {
    (void)state;
    for (int power = 1; power <= 11; power++) {
        Stage stage = stage_open(ball(SHV_MODE_SOLID, 0, 0, 1), NULL);
        const int crate = stage_add(&stage, block(SHV_MODE_PUSHABLE, 3, 0, 0.01, 30));
        stage_add(&stage, thin_wall(7, -40, 7, 40));
        stage_drive(&stage, PLAYER, (shv_move){.by = {pow(10, power), 0}});
        assert_int_equal(stage.last.status, SHV_OK);
        assert_vector(stage.last.position, 5.99, 0, 1e-6);
        assert_at(&stage, crate, 6.995, 0);
        finish(&stage);
    }
}

static void rule_4_a_thin_arm_does_not_jump_a_pin(void **state) {
    (void)state;
    const shv_vec2 hook[] = {{-20, -20}, {20, -20}, {20, 60}, {19.5, 60}, {19.5, 20}, {-20, 20}};
    shv_shape shape = shv_polygon_create(hook, 6, NULL).shape;
    Stage stage = stage_open((shv_body){.shape = shape}, NULL);
    stage_add(&stage, ball(SHV_MODE_WALL, 22, 45, 0));
    for (int tick = 0; tick < 3; tick++) {
        stage_drive(&stage, PLAYER, (shv_move){.by = {4, 0}});
        assert_vector(stage.last.position, 2, 0, 1e-6);
    }
    finish(&stage);
    shv_shape_destroy(&shape);
}

/* A pointed player is the hard case: near a seam, each tile's own way out is sideways. */
static void rule_5_tiles_are_one_surface_at_every_angle(void **state) {
    (void)state;
    for (int degrees = 0; degrees < 90; degrees += 3) {
        for (int speed = 0; speed < 3; speed++) {
            const double along = speed == 0 ? 0.5 : speed == 1 ? DIAGONAL : 3.9;
            shv_body player = square(SHV_MODE_SOLID, 0, 0);
            player.angle = degrees;
            const shv_rect bounds = shv_shape_bounds(&player.shape, shv_pose_at(0, 0, degrees));
            Stage stage = stage_open(player, NULL);
            for (int i = -4; i < 24; i++) {
                stage_add(&stage, block(SHV_MODE_WALL, 8 * i + 4, bounds.max.y + 4, 8, 8));
            }
            hold(&stage, along, sqrt(16 - along * along), 40);
            assert_vector(stage.last.position, 40 * along, 0, 1e-5);
            finish(&stage);
        }
    }
}

static void rule_5_a_row_of_backed_crates_is_one_surface(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, thin_wall(-100, 60, 500, 60));
    for (int i = 0; i < 8; i++) {
        stage_add(&stage, square(SHV_MODE_PUSHABLE, 40 * i + 1, 40));
    }
    hold(&stage, DIAGONAL, DIAGONAL, 80);
    assert_at(&stage, PLAYER, 80 * DIAGONAL, 0);
    assert_at(&stage, stage.count - 1, 281, 40);
    finish(&stage);
}

static void rule_5_a_corner_is_still_and_can_be_left(void **state) {
    (void)state;
    Stage stage = stage_open(ball(SHV_MODE_SOLID, 0, 3, 20), NULL);
    stage_add(&stage, ball(SHV_MODE_SOLID, 100, 48, 30));
    stage_add(&stage, ball(SHV_MODE_SOLID, 100, -48, 30));
    hold(&stage, 4, 0, 40);
    assert_vector(stage.last.position, 86, 0, 1e-4);
    for (int tick = 0; tick < 20; tick++) {
        hold(&stage, 4, 0, 1);
        assert_int_equal(stage.last.moved_count, 0);
    }
    hold(&stage, -4, 0, 1);
    assert_vector(stage.last.position, 82, 0, 1e-4);
    finish(&stage);
}

static void rule_6_a_squeezed_crate_does_not_shoot_away(void **state) {
    (void)state;
    const shv_vec2 wedge[] = {{20, -400}, {21, -400}, {60, 400}, {20, 400}};
    shv_shape shape = shv_polygon_create(wedge, 4, NULL).shape;
    Stage stage = stage_with_square();
    const int crate = stage_add(&stage, (shv_body){.shape = shape, .mode = SHV_MODE_PUSHABLE});
    stage_add(&stage, thin_wall(21, -400, 60, 400));
    hold(&stage, 4, 0, 5);
    const double squirted = stage_body(&stage, crate).position.y;
    assert_true(squirted > 80 && squirted <= 100);
    assert_at(&stage, PLAYER, squirted * 39 / 800, 0);
    hold(&stage, 0, 0, 1);
    assert_int_equal(stage.last.moved_count, 0);
    finish(&stage);
    shv_shape_destroy(&shape);
}

static void rule_7_weight_slows_the_player(void **state) {
    (void)state;
    const double weights[][3] = {{3, 0, 0}, {0, 0, 1}, {0.5, 1.5, 2}, {0, 1e4, 0}, {1e-9, 0, 0}};
    for (size_t row = 0; row < sizeof weights / sizeof *weights; row++) {
        Stage stage = stage_with_square();
        double total = 0;
        for (int i = 0; i < 3; i++) {
            shv_body crate = square(SHV_MODE_PUSHABLE, 40 * (i + 1), 0);
            total += crate.weight = weights[row][i];
            stage_add(&stage, crate);
        }
        hold(&stage, 4, 0, 10);
        assert_at(&stage, PLAYER, 40 / (1 + total), 0);
        assert_at(&stage, 3, 120 + 40 / (1 + total), 0);
        finish(&stage);
    }
}

static void rule_7_the_greatest_weight_still_moves(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    shv_body crate = square(SHV_MODE_PUSHABLE, 40, 0);
    crate.weight = SHV_MAX_WEIGHT;
    stage_add(&stage, crate);
    hold(&stage, 4, 0, 100);
    assert_at(&stage, PLAYER, 400 / (1 + SHV_MAX_WEIGHT), 0);
    finish(&stage);
}

static void a_turn_reports_a_ghost_that_it_sweeps_through(void **state) {
    (void)state;
    Stage stage = stage_open(block(SHV_MODE_SOLID, 0, 0, 200, 10), NULL);
    stage_add(&stage, ball(SHV_MODE_GHOST, 50, 50, 5));
    stage_move(&stage, PLAYER, (shv_move){.turn = 90});
    assert_true(stage.last.angle == 90);
    assert_int_equal(stage.last.contact_count, 1);
    finish(&stage);
}

static void a_turn_too_long_to_follow_needs_room_and_spares_the_slide(void **state) {
    (void)state;
    Stage stage = stage_open(block(SHV_MODE_SOLID, 0, 0, 400, 0.01), NULL);
    stage_move(&stage, PLAYER, (shv_move){.turn = 180});
    assert_true(stage.last.turned && stage.last.angle == 180);
    stage_add(&stage, ball(SHV_MODE_SOLID, 50, 50, 5));
    stage_drive(&stage, PLAYER, (shv_move){.by = {4, 0}, .turn = 180});
    assert_int_equal(stage.last.status, SHV_WORK_LIMIT);
    assert_true(!stage.last.turned && stage.last.angle == 180);
    assert_vector(stage.last.position, 4, 0, 0);
    finish(&stage);
}

static void a_turn_pushes_nudges_or_does_not_happen(void **state) {
    (void)state;
    const double reach = 20 * sqrt(2);
    Stage stage = stage_with_square();
    const int crate = stage_add(&stage, block(SHV_MODE_PUSHABLE, 40, 0, 40, 200));
    stage_add(&stage, thin_wall(-20, -200, -20, 200));
    for (int tick = 0; tick < 15; tick++) {
        stage_move(&stage, PLAYER, (shv_move){.turn = 3});
        assert_true(stage.last.turned);
    }
    assert_at(&stage, PLAYER, reach - 20, 0);
    assert_at(&stage, crate, 2 * reach, 0);
    finish(&stage);

    stage = stage_with_square();
    stage_add(&stage, thin_wall(-200, -20, 200, -20));
    stage_add(&stage, thin_wall(-200, 20, 200, 20));
    stage_move(&stage, PLAYER, (shv_move){.by = {4, 0}, .turn = 90});
    assert_false(stage.last.turned);
    assert_true(stage_body(&stage, PLAYER).angle == 0);
    assert_at(&stage, PLAYER, 4, 0);
    finish(&stage);
}

static void a_new_shape_stays_on_its_side_or_is_refused(void **state) {
    (void)state;
    const shv_shape beyond = shv_capsule((shv_vec2){15, 0}, (shv_vec2){60, 0}, 2);
    const shv_shape tall = shv_box(10, 90);
    Stage stage = stage_with_square();
    stage_add(&stage, thin_wall(20, -30, 20, 30));
    stage_add(&stage, thin_wall(-300, 30, 20, 30));
    stage_add(&stage, thin_wall(-300, -30, 20, -30));
    stage_move(&stage, PLAYER, (shv_move){.shape = &tall});
    assert_false(stage.last.reshaped);
    assert_int_equal(stage_body(&stage, PLAYER).shape.kind, SHV_SHAPE_BOX);
    stage_move(&stage, PLAYER, (shv_move){.shape = &beyond});
    assert_true(stage.last.reshaped);
    assert_at(&stage, PLAYER, -42, 0);
    finish(&stage);
}

static void naive_pushing_leaves_an_overlap_that_proper_pushing_clears(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    const int crate = stage_add(&stage, square(SHV_MODE_PUSHABLE, 40, 0));
    stage_add(&stage, square(SHV_MODE_WALL, 80, 0));
    const shv_move_result result =
        shv_world_move(stage.world, stage.ids[PLAYER], &(shv_move){.by = {4, 0}, .naive = true});
    assert_int_equal(result.contact_count, 2);
    assert_at(&stage, PLAYER, 4, 0);
    assert_at(&stage, crate, 40, 0);
    stage.is_tangled = true;
    hold(&stage, 0, 0, 1);
    assert_at(&stage, PLAYER, 0, 0);
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rule_1_a_solid_moves_the_player_by_the_vector),
        cmocka_unit_test(rule_1_a_crate_moves_by_the_vector),
        cmocka_unit_test(rule_1_a_clipped_corner_is_slipped_round),
        cmocka_unit_test(rule_1_a_ghost_only_reports),
        cmocka_unit_test(rule_2_a_gap_of_its_own_width_is_enough),
        cmocka_unit_test(rule_3_a_train_moves_as_one_and_stops_as_one),
        cmocka_unit_test(rule_3_holds_for_any_body_that_is_moved),
        cmocka_unit_test(rule_4_a_thin_arm_does_not_jump_a_pin),
        cmocka_unit_test(rule_5_tiles_are_one_surface_at_every_angle),
        cmocka_unit_test(rule_5_a_row_of_backed_crates_is_one_surface),
        cmocka_unit_test(rule_5_a_corner_is_still_and_can_be_left),
        cmocka_unit_test(rule_6_a_squeezed_crate_does_not_shoot_away),
        cmocka_unit_test(rule_7_weight_slows_the_player),
        cmocka_unit_test(rule_7_the_greatest_weight_still_moves),
        cmocka_unit_test(a_turn_reports_a_ghost_that_it_sweeps_through),
        cmocka_unit_test(a_turn_too_long_to_follow_needs_room_and_spares_the_slide),
        cmocka_unit_test(a_turn_pushes_nudges_or_does_not_happen),
        cmocka_unit_test(a_new_shape_stays_on_its_side_or_is_refused),
    };
    const struct CMUnitTest of_the_move_alone[] = {
        cmocka_unit_test(rule_4_no_speed_goes_through_a_thin_wall),
        cmocka_unit_test(naive_pushing_leaves_an_overlap_that_proper_pushing_clears),
    };
    return cmocka_run_group_tests(of_the_move_alone, NULL, NULL) + run_by_each_driver(tests);
}
