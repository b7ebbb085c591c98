/* The world under an allocator that counts, and that fails on request. */
#include "world/ledger.h"
#include "world/props.h"

enum { CRATES = 60 };

/* A failed call must have changed nothing, so it is simply made again. */
static void move_or_retry(Stage *stage, shv_move move) {
    shv_body before[CRATES + 2];
    for (int i = 0; i < stage->count; i++) {
        before[i] = stage_body(stage, i);
    }
    shv_status status = shv_world_move(stage->world, stage->ids[PLAYER], &move).status;
    if (status == SHV_OUT_OF_MEMORY) {
        for (int i = 0; i < stage->count; i++) {
            const shv_body body = stage_body(stage, i);
            assert_vector(body.position, before[i].position.x, before[i].position.y, 0);
            assert_true(body.angle == before[i].angle && body.shape.kind == before[i].shape.kind);
        }
        status = shv_world_move(stage->world, stage->ids[PLAYER], &move).status;
    }
    assert_int_equal(status, SHV_OK);
}

static void add_or_retry(Stage *stage, shv_body body) {
    assert_true(stage_add(stage, body) >= 0 || stage_add(stage, body) >= 0);
}

/* Adds, clears, reshapes, turns and pushes. Returns the sum of where everything ends. */
static shv_vec2 play(Ledger *ledger) {
    const shv_allocator allocator = ledger_allocator(ledger);
    Stage stage = {.world = shv_world_create(&allocator)};
    stage.world = stage.world ? stage.world : shv_world_create(&allocator);
    add_or_retry(&stage, square(SHV_MODE_SOLID, 0, 0));
    add_or_retry(&stage, block(SHV_MODE_WALL, 560, 0, 100, 150));
    for (int i = 0; i < CRATES; i++) {
        const int row = i % 5;
        const int column = i / 5;
        shv_body crate = block(SHV_MODE_PUSHABLE, 40 + 42 * column, 43 * row - 80, 32, 32);
        crate.angle = 37 * i;
        add_or_retry(&stage, crate);
    }
    const shv_shape blade = shv_capsule((shv_vec2){0, -90}, (shv_vec2){0, 90}, 20);
    move_or_retry(&stage, (shv_move){.by = {60, 0}, .turn = 3, .shape = &blade});
    move_or_retry(&stage, (shv_move){.by = {9, 0}, .naive = true});
    move_or_retry(&stage, (shv_move){.by = {60, 0}});
    shv_vec2 sum = {0, 0};
    for (int i = 0; i < stage.count; i++) {
        sum.x += stage_body(&stage, i).position.x;
        sum.y += stage_body(&stage, i).position.y;
    }
    stage_close(&stage);
    assert_int_equal(ledger->bytes, 0);
    return sum;
}

static void each_allocation_may_fail_and_nothing_is_lost(void **state) {
    (void)state;
    Ledger whole = {0};
    const shv_vec2 wanted = play(&whole);
    assert_true(whole.calls > 30);
    for (long call = 1; call <= whole.calls; call++) {
        assert_vector(play(&(Ledger){.failing_call = call}), wanted.x, wanted.y, 0);
    }
}

static void a_steady_tick_allocates_nothing(void **state) {
    (void)state;
    Ledger ledger = {0};
    const shv_allocator allocator = ledger_allocator(&ledger);
    Stage stage = stage_open(square(SHV_MODE_SOLID, 0, 0), &allocator);
    for (int i = 1; i <= 30; i++) {
        stage_add(&stage, square(SHV_MODE_PUSHABLE, 40 * i, 0));
    }
    hold(&stage, 4, 0, 1);
    const long calls = ledger.calls;
    hold(&stage, 4, 0, 300);
    assert_int_equal(ledger.calls, calls);
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_may_fail_and_nothing_is_lost),
        cmocka_unit_test(a_steady_tick_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
