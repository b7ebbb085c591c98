/* shove/save.h as 1.1 describes it, and a save that 1.1.0 wrote. That one holds a hundred balls, 30
 * steps into a rush for a ghost at the origin, then a body of each other shape and a vacant slot.
 */
#include "release/expect.h"

#include <stdio.h>

enum { BALLS = 100, GHOST = BALLS, SHELF, EGG, CAPSULE, SECTOR, VACANT, ROOM = 1 << 16 };

static shv_body_id id_of(int index) { return (shv_body_id){(uint32_t)index, 1}; }

static void load_the_crowd(shv_world *world) {
    static unsigned char bytes[ROOM];
    FILE *file = fopen("tests/release/files/1.1/crowd.save", "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    assert_int_equal(fclose(file), 0);
    assert_ok(shv_world_load(world, bytes, size));
}

static shv_world_step_result rush(shv_world *world) {
    shv_wish wishes[BALLS];
    for (int i = 0; i < BALLS; i++) {
        const shv_vec2 place = get(world, id_of(i)).position;
        const double share = 2 / fmax(hypot(place.x, place.y), 2);
        wishes[i] = (shv_wish){id_of(i), .by = {-share * place.x, -share * place.y}};
    }
    const shv_world_step_result result = shv_world_step(world, wishes, BALLS);
    assert_ok(result.status);
    return result;
}

static void every_body_comes_back_with_every_field(void **state) {
    shv_world *world = *state;
    load_the_crowd(world);
    shv_vec2 weighted = {0, 0};
    for (int i = 0; i < BALLS; i++) {
        const shv_body ball = get(world, id_of(i));
        assert_true(ball.shape.kind == SHV_SHAPE_CIRCLE && ball.shape.radius == 10);
        assert_true(ball.mode == SHV_MODE_PUSHABLE && !ball.user);
        weighted =
            xy(weighted.x + (i + 1) * ball.position.x, weighted.y + (i + 1) * ball.position.y);
    }
    assert_point(weighted, 25853.1142707513, 143040.5211446925);

    const shv_body ghost = get(world, id_of(GHOST));
    assert_true(ghost.mode == SHV_MODE_GHOST && ghost.shape.kind == SHV_SHAPE_BOX);
    assert_point(ghost.shape.as.half_size, 30, 30);

    const shv_body shelf = get(world, id_of(SHELF));
    int count = 0;
    assert_point(shv_polygon_points(&shelf.shape, &count)[3], 20, 20);
    assert_true(count == 6 && shelf.shape.radius == 2 && shelf.angle == 30);
    assert_true(shelf.mode == SHV_MODE_WALL && shelf.one_way);
    assert_point(shelf.belt, 3, 0);

    const shv_body egg = get(world, id_of(EGG));
    assert_true(egg.shape.kind == SHV_SHAPE_ELLIPSE && egg.weight == 1.5 && egg.rank == -2);
    assert_true(egg.layers == 6 && egg.ignores == 8 && egg.max_slope == 40 && egg.step_up == 5);
    assert_point(egg.shape.as.half_size, 20, 10);
    assert_point(egg.up, 0, -2);

    assert_point(get(world, id_of(CAPSULE)).shape.as.ends[1], 5, 1);
    const shv_body sector = get(world, id_of(SECTOR));
    assert_true(sector.shape.kind == SHV_SHAPE_SECTOR && sector.shape.radius == 30);
    assert_point(sector.shape.as.edges[1], -sqrt(0.5), sqrt(0.5));

    const shv_body_id next = add(world, square_at(9000, SHV_MODE_SOLID));
    assert_true(next.index == VACANT && next.generation == 3);
}

static void the_ghost_remembers_who_is_inside(void **state) {
    shv_world *world = *state;
    load_the_crowd(world);
    assert_int_equal(shv_world_step(world, NULL, 0).event_count, 0);
    assert_ok(shv_body_remove(world, id_of(GHOST)));
    assert_int_equal(shv_world_step(world, NULL, 0).event_count, 16);
}

static void the_crowd_goes_on_with_no_overlap_and_the_same_after_a_rollback(void **state) {
    shv_world *world = *state;
    static unsigned char saves[3][ROOM];
    load_the_crowd(world);
    const shv_world_save_result start = shv_world_save(world, saves[0], ROOM);
    for (int run = 1; run <= 2; run++) {
        for (int tick = 0; tick < 10; tick++) {
            assert_true(rush(world).event_count > BALLS);
        }
        for (int i = 0; i < BALLS; i++) {
            for (int j = 0; j < i; j++) {
                const shv_vec2 other = get(world, id_of(j)).position;
                assert_true(distance_to(get(world, id_of(i)).position, other.x, other.y) > 19.9999);
            }
        }
        assert_ok(shv_world_save(world, saves[run], ROOM).status);
        assert_ok(shv_world_load(world, saves[0], start.size));
    }
    assert_memory_equal(saves[1], saves[2], ROOM);
}

static void a_load_keeps_the_user_of_a_body_that_is_still_there(void **state) {
    shv_world *world = *state;
    static unsigned char bytes[ROOM];
    const shv_body_id kept = add(world, (shv_body){.shape = shv_circle(1), .user = bytes});
    const shv_body_id gone = add(world, (shv_body){.shape = shv_circle(1), .user = bytes});
    const size_t size = shv_world_save(world, bytes, ROOM).size;
    assert_ok(shv_body_remove(world, gone));
    assert_ok(shv_world_load(world, bytes, size));
    assert_true(get(world, kept).user == bytes && !get(world, gone).user);
}

static void bad_bytes_and_small_buffers_are_refused(void **state) {
    shv_world *world = *state;
    static unsigned char bytes[ROOM];
    const shv_body_id body = add(world, square_at(7, SHV_MODE_SOLID));
    const size_t size = shv_world_save(world, NULL, 0).size;
    const shv_world_save_result tight = shv_world_save(world, bytes, size - 1);
    assert_true(tight.status == SHV_BUFFER_TOO_SMALL && tight.size == size && bytes[0] == 0);
    assert_ok(shv_world_save(world, bytes, size).status);
    assert_memory_equal(bytes, "SHVW", 4);
    assert_int_equal(shv_world_load(world, bytes, size - 1), SHV_CORRUPT_SAVE);
    const unsigned char version_200[40] = {'S', 'H', 'V', 'W', 200, [32] = 242, 221,
                                           70,  27,  81,  32,  106, 164};
    assert_int_equal(shv_world_load(world, version_200, sizeof version_200), SHV_NEWER_SAVE);
    assert_point(get(world, body).position, 7, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(every_body_comes_back_with_every_field),
        world_test(the_ghost_remembers_who_is_inside),
        world_test(the_crowd_goes_on_with_no_overlap_and_the_same_after_a_rollback),
        world_test(a_load_keeps_the_user_of_a_body_that_is_still_there),
        world_test(bad_bytes_and_small_buffers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
