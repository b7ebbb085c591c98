/* Ids, layers, bad arguments, and the bounds on work. */
#include "world/props.h"
#include "world/world.h"

static void a_stale_id_is_an_error(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    int tag = 0;
    shv_body body = square(SHV_MODE_SOLID, 50, 0);
    shv_body_id old;
    shv_body_id new;
    assert_int_equal(shv_body_add(stage.world, &body, &old), SHV_OK);
    assert_int_equal(shv_body_remove(stage.world, old), SHV_OK);
    hold(&stage, 4, 0, 5);
    assert_at(&stage, PLAYER, 20, 0);
    body.user = &tag;
    assert_int_equal(shv_body_add(stage.world, &body, &new), SHV_OK);
    assert_int_equal(new.index, old.index);

    const shv_body_id stale[] = {old, {0, 0}, {99, 1}, {UINT32_MAX, 1}};
    for (size_t i = 0; i < sizeof stale / sizeof *stale; i++) {
        assert_int_equal(shv_body_get(stage.world, stale[i], &body), SHV_STALE_ID);
        assert_int_equal(shv_body_set(stage.world, stale[i], &body), SHV_STALE_ID);
        assert_int_equal(shv_body_remove(stage.world, stale[i]), SHV_STALE_ID);
        assert_int_equal(shv_world_move(stage.world, stale[i], &(shv_move){0}).status,
                         SHV_STALE_ID);
    }
    assert_int_equal(shv_body_get(stage.world, new, &body), SHV_OK);
    assert_ptr_equal(body.user, &tag);
    finish(&stage);
}

static void layers_say_what_meets(void **state) {
    (void)state;
    for (int who_ignores = 0; who_ignores < 3; who_ignores++) {
        shv_body player = square(SHV_MODE_SOLID, 0, 0);
        shv_body wall = square(SHV_MODE_WALL, 50, 0);
        wall.layers = 4;
        player.ignores = who_ignores == 0 ? 4 : 2;
        wall.ignores = who_ignores == 1 ? 1 : 2;
        Stage stage = stage_open(player, NULL);
        stage_add(&stage, wall);
        const shv_move_result result =
            shv_world_move(stage.world, stage.ids[PLAYER], &(shv_move){.by = {30, 0}});
        assert_vector(result.position, who_ignores < 2 ? 30 : 10, 0, 0);
        assert_int_equal(result.contact_count, who_ignores < 2 ? 0 : 1);
        finish(&stage);
    }
}

static void bad_numbers_and_shapes_are_refused(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    const shv_shape box = shv_box(1, 1);
    const shv_body bad[] = {
        {.shape = box, .position = {NAN, 0}}, {.shape = box, .position = {0, 1e13}},
        {.shape = box, .angle = INFINITY},    {.shape = box, .weight = -1},
        {.shape = box, .weight = NAN},        {.shape = box, .mode = (shv_mode)7}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        assert_int_equal(shv_body_add(stage.world, &bad[i], NULL), SHV_INVALID_ARGUMENT);
        assert_int_equal(shv_body_set(stage.world, stage.ids[PLAYER], &bad[i]),
                         SHV_INVALID_ARGUMENT);
    }
    const shv_shape invalid = shv_circle(-1);
    const shv_body point = ball(SHV_MODE_PUSHABLE, 0, 0, 0);
    assert_int_equal(shv_body_add(stage.world, &(shv_body){.shape = invalid}, NULL),
                     SHV_INVALID_SHAPE);
    assert_int_equal(shv_body_add(stage.world, &point, NULL), SHV_TOO_THIN);
    assert_int_equal(shv_body_add(NULL, &point, NULL), SHV_INVALID_ARGUMENT);

    const shv_move moves[] = {
        {.by = {NAN, 0}}, {.turn = INFINITY}, {.shape = &invalid}, {.shape = &point.shape}};
    const shv_status statuses[] = {SHV_INVALID_ARGUMENT, SHV_INVALID_ARGUMENT, SHV_INVALID_SHAPE,
                                   SHV_TOO_THIN};
    hold(&stage, 3, 4, 1);
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        const shv_move_result result = shv_world_move(stage.world, stage.ids[PLAYER], &moves[i]);
        assert_int_equal(result.status, statuses[i]);
        assert_vector(result.position, 3, 4, 0);
    }
    assert_at(&stage, PLAYER, 3, 4);
    finish(&stage);
}

static Stage stage_with_train(bool has_broad_phase) {
    Stage stage = stage_with_square();
    for (int i = 1; i <= 10; i++) {
        stage_add(&stage, square(SHV_MODE_PUSHABLE, 45 * i, 3 * i));
    }
    assert_int_equal(shv_world_set_broad_phase(stage.world, has_broad_phase), SHV_OK);
    return stage;
}

static void the_broad_phase_saves_queries(void **state) {
    (void)state;
    for (int on = 0; on < 2; on++) {
        Stage stage = stage_with_train(on);
        hold(&stage, 0, 4, 1);
        assert_int_equal(stage.last.queries, on ? 0 : 10);
        assert_int_equal(stage.last.queries_saved, on ? 10 : 0);
        hold(&stage, 6, 0, 1); /* the player and one crate move, and touch only each other */
        assert_int_equal(stage.last.queries, on ? 1 : 20);
        assert_int_equal(stage.last.queries_saved, on ? 19 : 0);
        finish(&stage);
    }
}

static void the_work_bound_cuts_a_move_short_the_same_either_way(void **state) {
    (void)state;
    double last_reached = 0;
    for (int64_t limit = 100; limit < 10000; limit *= 3) {
        double reached[2];
        for (int on = 0; on < 2; on++) {
            Stage stage = stage_with_train(on);
            stage.world->move_budget = limit;
            hold(&stage, 1000, 0, 1);
            assert_int_equal(stage.last.status, SHV_WORK_LIMIT);
            assert_int_equal(stage.faults.overlaps, 0);
            reached[on] = stage.last.position.x;
            stage_close(&stage);
        }
        assert_true(reached[0] == reached[1] && reached[0] >= last_reached && reached[0] < 1000);
        last_reached = reached[0];
    }
    assert_true(last_reached > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stale_id_is_an_error),
        cmocka_unit_test(layers_say_what_meets),
        cmocka_unit_test(bad_numbers_and_shapes_are_refused),
        cmocka_unit_test(the_broad_phase_saves_queries),
        cmocka_unit_test(the_work_bound_cuts_a_move_short_the_same_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
