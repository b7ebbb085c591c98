/* What recording does to the game, and what it costs. tests/replay reads the bytes back. */
#include "step/digest.h"
#include "step/room.h"
#include "step/scene.h"
#include "world/ledger.h"
#include "world/saves.h"
#include "world/tape.h"

#include <stdlib.h>

enum { TICKS = 40 };

/* With no tape, it records nothing. */
static uint64_t play_room(uint64_t seed, Tape *tape, shv_status *status) {
    static Room room;
    room_open(&room, seed, NULL);
    uint64_t hash = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        if (tape && tick == 3) {
            (void)shv_world_record(room.world, tape_write, tape);
        }
        hash = 31 * hash + room_tick(&room);
    }
    *status = shv_world_record_status(room.world);
    room_close(&room);
    return hash;
}

static void recording_changes_no_bit(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Tape tape = {0};
        shv_status status;
        assert_int_equal(play_room(seed, NULL, &status), play_room(seed, &tape, &status));
        assert_int_equal(status, SHV_OK);
        assert_int_equal(tape.writes, 1 + (TICKS - 3) + 1);
        free(tape.bytes);
    }
}

static void a_failed_write_stops_the_recording_and_not_the_game(void **state) {
    (void)state;
    Tape whole = {0};
    shv_status status;
    const uint64_t wanted = play_room(1, &whole, &status);
    for (size_t most = 1; most < whole.size - 20; most += whole.size / 7) {
        Tape tape = {.most = most};
        assert_int_equal(play_room(1, &tape, &status), wanted);
        assert_int_equal(status, SHV_WRITE_FAILED);
        assert_true(tape.writes < whole.writes);
        assert_memory_equal(tape.bytes ? tape.bytes : whole.bytes, whole.bytes, tape.size);
        free(tape.bytes);
    }
    free(whole.bytes);
}

static void starting_and_ending_give_the_status(void **state) {
    shv_world *world = *state;
    Tape full = {.most = 1};
    Tape tape = {0};
    assert_int_equal(shv_world_record(NULL, tape_write, &tape), SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_world_record(world, NULL, NULL), SHV_OK);
    assert_int_equal(shv_world_record(world, tape_write, &full), SHV_WRITE_FAILED);
    assert_string_equal(shv_world_error(world), shv_status_text(SHV_WRITE_FAILED));
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    tape.most = tape.size;
    assert_int_equal(shv_world_record(world, NULL, NULL), SHV_WRITE_FAILED);
    (void)step_idly(world);
    shv_world_record_tick(world);
    assert_int_equal(tape.writes, 2);
    free(tape.bytes);
}

/* Each request of the recorder's in turn is refused, while the game's own are all met. */
static void running_out_of_memory_stops_only_the_recording(void **state) {
    (void)state;
    int failures = 0;
    for (long refused = 1; refused < 12; refused++) {
        Ledger ledger = {0};
        const shv_allocator allocator = ledger_allocator(&ledger);
        shv_world *world = shv_world_create(&allocator);
        const shv_body_id player = add(world, square(SHV_MODE_PUSHABLE, 0, 0));
        for (int i = 1; i < 50; i++) {
            add(world, square(SHV_MODE_WALL, 100 * i, 100));
        }
        (void)STEP(world, {player, .by.x = 1});
        Tape tape = {0};
        ledger.failing_call = ledger.calls + refused;
        failures += shv_world_record(world, tape_write, &tape) == SHV_OUT_OF_MEMORY;
        ledger.failing_call = 0;
        (void)STEP(world, {player, .by.x = 1});
        assert_stands(world, player, 2, 0);
        shv_world_destroy(world);
        assert_int_equal(ledger.bytes, 0);
        free(tape.bytes);
    }
    assert_true(failures > 5);
}

/* The bytes of some steps of one walker, among resting crates that each ask to fall. */
static size_t bytes_beside(int crates, bool rolls_back) {
    static shv_wish wishes[1001];
    shv_world *world = shv_world_create(NULL);
    const shv_body_id player = add(world, square(SHV_MODE_PUSHABLE, 0, -500));
    for (int i = 0; i < crates; i++) {
        shv_body resting = square(SHV_MODE_PUSHABLE, 50 * i, 0);
        resting.up.y = -1;
        wishes[i] = (shv_wish){add(world, resting), .fall = 0.5};
        add(world, block(SHV_MODE_WALL, 50 * i, 30, 50, 20));
    }
    Tape tape = {0};
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    size_t start = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        start = tick == 2 ? tape.size : start;
        wishes[crates] = (shv_wish){player, .by.x = tick};
        const Save save = save_of(world);
        (void)shv_world_try(world, &(shv_wish){wishes[0].body, .by.x = 70});
        assert_int_equal(shv_world_step(world, wishes, (size_t)crates + 1).status, SHV_OK);
        if (rolls_back && tick > 2) {
            assert_int_equal(shv_world_load(world, save.bytes, save.size), SHV_OK);
        }
        free(save.bytes);
    }
    const size_t size = tape.size - start;
    shv_world_destroy(world);
    free(tape.bytes);
    return size;
}

static void what_rests_adds_no_bytes(void **state) {
    (void)state;
    assert_int_equal(bytes_beside(1000, false), bytes_beside(2, false));
    assert_int_equal(bytes_beside(1000, true), bytes_beside(2, true));
}

static void a_polygon_is_written_once_however_many_share_it(void **state) {
    shv_world *world = *state;
    shv_vec2 points[200];
    for (int i = 0; i < 200; i++) {
        points[i] = shv_pose_at(0, 0, 1.8 * i).axis;
    }
    shv_shape polygon = shv_polygon_create(points, 200, NULL).shape;
    Tape tape = {0};
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    for (int i = 0; i < 10; i++) {
        add(world, (shv_body){polygon, .position.x = 3 * i});
        (void)step_idly(world);
    }
    assert_in_range(tape.size, sizeof points, 2 * sizeof points);
    assert_int_equal(shv_world_record(world, NULL, NULL), SHV_OK);
    shv_shape_destroy(&polygon);
    free(tape.bytes);
}

/* A game that closes often frees its shapes first. */
static void destroying_the_world_reads_no_polygon(void **state) {
    (void)state;
    shv_world *world = shv_world_create(NULL);
    Tape tape = {0};
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    shv_shape polygon = shv_polygon_create((shv_vec2[]){{0, 0}, {9, 0}, {0, 9}}, 3, NULL).shape;
    add(world, (shv_body){.shape = polygon});
    shv_shape_destroy(&polygon);
    shv_world_destroy(world);
    assert_int_equal(tape.writes, 2);
    free(tape.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(recording_changes_no_bit),
        cmocka_unit_test(a_failed_write_stops_the_recording_and_not_the_game),
        WORLD_TEST(starting_and_ending_give_the_status),
        cmocka_unit_test(running_out_of_memory_stops_only_the_recording),
        cmocka_unit_test(what_rests_adds_no_bytes),
        WORLD_TEST(a_polygon_is_written_once_however_many_share_it),
        cmocka_unit_test(destroying_the_world_reads_no_polygon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
