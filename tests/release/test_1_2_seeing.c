/* The drawing, the recording and the errors that 1.2 added. Each test gets an empty world. */
#include "release/expect.h"

#include <string.h>

static void count_line(void *counts, const shv_line *line) { ((int *)counts)[line->kind]++; }

static void a_body_on_a_shelf_has_each_kind_of_line(void **state) {
    shv_world *world = *state;
    const shv_body shelf = {shv_box(200, 20), {0, 30}, .mode = SHV_MODE_WALL, .one_way = true};
    const shv_body hero = {shv_box(40, 40), .mode = SHV_MODE_PUSHABLE, .up = {0, -1}};
    const shv_body wall = {shv_box(20, 20), {30, 0}, .mode = SHV_MODE_WALL};
    assert_ok(shv_body_add(world, &shelf, NULL));
    assert_ok(shv_body_add(world, &hero, NULL));
    assert_ok(shv_body_add(world, &wall, NULL));
    int counts[SHV_LINE_FLOOR + 1] = {0};
    assert_ok(shv_world_draw(world, (shv_rect){{-500, -500}, {500, 500}}, count_line, counts));
    assert_int_equal(counts[SHV_LINE_OUTLINE] + counts[SHV_LINE_ONE_WAY], 12);
    assert_int_equal(counts[SHV_LINE_ONE_WAY], 1);
    assert_true(counts[SHV_LINE_NORMAL] > 0 && counts[SHV_LINE_FLOOR] > 0);
}

typedef struct Disk {
    size_t used;
    bool is_full;
} Disk;

static bool write_to(void *context, const void *bytes, size_t size) {
    Disk *disk = context;
    assert_true(disk->used > 0 || memcmp(bytes, "SHVR", 4) == 0);
    disk->used += size;
    return !disk->is_full;
}

static void a_recording_stops_when_a_write_fails_and_the_game_goes_on(void **state) {
    shv_world *world = *state;
    Disk disk = {0};
    assert_ok(shv_world_record(world, write_to, &disk));
    const size_t at_the_start = disk.used;
    shv_world_record_tick(world);
    assert_true(disk.used > at_the_start);
    assert_ok(shv_world_record_status(world));
    disk.is_full = true;
    assert_ok(shv_world_step(world, NULL, 0).status);
    assert_int_equal(shv_world_record_status(world), SHV_WRITE_FAILED);
}

static void an_error_names_the_field(void **state) {
    shv_world *world = *state;
    const shv_body body = {shv_circle(1), .weight = -1};
    assert_int_equal(shv_body_add(world, &body, NULL), SHV_INVALID_ARGUMENT);
    assert_non_null(strstr(shv_world_error(world), "weight"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_body_on_a_shelf_has_each_kind_of_line),
        world_test(a_recording_stops_when_a_write_fails_and_the_game_goes_on),
        world_test(an_error_names_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
