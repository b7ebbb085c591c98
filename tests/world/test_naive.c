/* A naive move applies each penetration vector once, in turn. */
#include "world/props.h"

/* It may leave overlaps, so the stage does not judge it. */
static void move_naively(Stage *stage, shv_move move) {
    move.naive = true;
    stage->last = shv_world_move(stage->world, stage->ids[PLAYER], &move);
    assert_int_equal(stage->last.status, SHV_OK);
}

static void weight_splits_the_vector_between_crate_and_player(void **state) {
    (void)state;
    for (int weight = 0; weight <= 3; weight++) {
        Stage stage = stage_with_square();
        shv_body load = square(SHV_MODE_PUSHABLE, 40, 0);
        load.weight = weight;
        const int crate = stage_add(&stage, load);
        move_naively(&stage, (shv_move){.by = {12, 0}});
        assert_at(&stage, PLAYER, 12.0 / (1 + weight), 0);
        assert_at(&stage, crate, 40 + 12.0 / (1 + weight), 0);
        finish(&stage);
    }
}

static void a_push_passes_along_a_train(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    for (int i = 1; i <= 3; i++) {
        stage_add(&stage, square(SHV_MODE_PUSHABLE, 41 * i, 0));
    }
    move_naively(&stage, (shv_move){.by = {8, 0}});
    for (int i = 0; i <= 3; i++) {
        assert_at(&stage, i, 8 + 40 * i, 0);
    }
    finish(&stage);
}

static void it_changes_shape_turns_and_meets_ghosts(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, square(SHV_MODE_GHOST, 0, 65));
    const shv_shape plank = shv_box(100, 20);
    move_naively(&stage, (shv_move){.shape = &plank, .turn = 90});
    assert_true(stage.last.reshaped && stage.last.turned && stage.last.angle == 90);
    assert_int_equal(stage.last.contact_count, 1);
    assert_vector(stage.last.contacts[0].vector, 0, -5, 1e-9);
    finish(&stage);
}

static void the_overlaps_that_it_leaves_among_crates_are_cleared_later(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    for (int i = 1; i <= 3; i++) {
        stage_add(&stage, square(SHV_MODE_PUSHABLE, 40 * i, 0));
    }
    stage_add(&stage, square(SHV_MODE_WALL, 160, 0));
    hold(&stage, 0, 0, 1);
    move_naively(&stage, (shv_move){.by = {4, 0}});
    assert_true(fabs(stage_deepest_overlap(&stage) - 4) < 1e-9);
    stage.is_tangled = true;
    hold(&stage, 0, 0, 1);
    for (int i = 0; i <= 3; i++) {
        assert_at(&stage, i, 40 * i, 0);
    }
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(weight_splits_the_vector_between_crate_and_player),
        cmocka_unit_test(a_push_passes_along_a_train),
        cmocka_unit_test(it_changes_shape_turns_and_meets_ghosts),
        cmocka_unit_test(the_overlaps_that_it_leaves_among_crates_are_cleared_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
