/* What a save brings back, and what a load refuses. */
#include "support/shapes.h"
#include "world/hash.h"
#include "world/ledger.h"
#include "world/props.h"
#include "world/save/save_format.h"
#include "world/saves.h"

#include <stdlib.h>

enum { SAMPLES = 40 };

/* A world with every kind of shape, every field in use, and some vacant slots. */
typedef struct Sample {
    shv_world *world;
    shv_shape shapes[SAMPLES];
    shv_body_id ids[SAMPLES];
} Sample;

static Sample sample_open(uint64_t seed) {
    Random random = {seed};
    Sample sample = {.world = shv_world_create(NULL)};
    for (int i = 0; i < SAMPLES; i++) {
        sample.shapes[i] = random_shape(&random, 20);
        const shv_body body = {.shape = sample.shapes[i],
                               .position = random_pose(&random, 200).position,
                               .angle = 11.5 * i,
                               .mode = (shv_mode)(i % 4),
                               .weight = i % 3,
                               .layers = (uint32_t)i % 8,
                               .ignores = (uint32_t)i % 2 * 4,
                               .rank = i % 5 - 2,
                               .belt = {i % 2, -(i % 3)}};
        assert_int_equal(shv_body_add(sample.world, &body, &sample.ids[i]), SHV_OK);
    }
    for (int i = 1; i <= 3; i++) {
        assert_int_equal(shv_body_remove(sample.world, sample.ids[17 * i % SAMPLES]), SHV_OK);
    }
    return sample;
}

static void sample_close(Sample *sample) {
    shv_world_destroy(sample->world);
    for (int i = 0; i < SAMPLES; i++) {
        shv_shape_destroy(&sample->shapes[i]);
    }
}

static shv_body body_of(const shv_world *world, shv_body_id id) {
    shv_body body;
    assert_int_equal(shv_body_get(world, id, &body), SHV_OK);
    return body;
}

static shv_body_id add(shv_world *world, shv_body body) {
    shv_body_id id;
    assert_int_equal(shv_body_add(world, &body, &id), SHV_OK);
    return id;
}

static void load(shv_world *world, Save save) {
    assert_int_equal(shv_world_load(world, save.bytes, save.size), SHV_OK);
}

/* Adds bodies, which takes vacant slots, and moves them through the others. */
static uint64_t hash_of_playing_on(shv_world *world) {
    Hash hash = hash_start();
    for (int i = 0; i < 5; i++) {
        const shv_body_id id = add(world, square(SHV_MODE_PUSHABLE, -250, 60 * i - 120));
        hash_vector(&hash, (shv_vec2){id.index, id.generation});
        const shv_move_result moved = shv_world_move(world, id, &(shv_move){.by = {300, 7}});
        hash_move(&hash, &moved);
    }
    return hash.value;
}

static void a_load_brings_back_every_field_and_id(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Sample sample = sample_open(seed);
        const Save save = save_of(sample.world);
        shv_world *copy = shv_world_create(NULL);
        load(copy, save);
        assert_saves_as(copy, save);
        for (shv_body_id id = {0}; shv_world_next_body(sample.world, &id);) {
            const shv_body was = body_of(sample.world, id);
            const shv_body is = body_of(copy, id);
            assert_vector(is.position, was.position.x, was.position.y, 0);
            assert_vector(is.belt, was.belt.x, was.belt.y, 0);
            assert_true(is.angle == was.angle && is.mode == was.mode && is.weight == was.weight &&
                        is.layers == was.layers && is.ignores == was.ignores &&
                        is.rank == was.rank);
        }
        const uint64_t wanted = hash_of_playing_on(sample.world);
        assert_int_equal(hash_of_playing_on(copy), wanted);
        load(sample.world, save);
        assert_int_equal(hash_of_playing_on(sample.world), wanted);
        free(save.bytes);
        shv_world_destroy(copy);
        sample_close(&sample);
    }
}

/* A load skips work for a body that has only moved, so each of these changes must be noticed. */
static void a_load_undoes_a_turn_and_a_change_of_size(void **state) {
    (void)state;
    const shv_shape changes[][2] = {
        {shv_box(200, 10), shv_box(200, 10)},
        {shv_box(200, 200), shv_box(10, 10)},
        {shv_circle(100), shv_circle(10)},
        {shv_capsule((shv_vec2){0, 0}, (shv_vec2){100, 0}, 5),
         shv_capsule((shv_vec2){0, 0}, (shv_vec2){10, 0}, 5)},
        {random_convex_polygon(&(Random){1}, 8, 200), random_convex_polygon(&(Random){1}, 8, 10)}};
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
        shv_shape saved = changes[i][0];
        shv_shape changed = changes[i][1];
        shv_world *world = shv_world_create(NULL);
        const shv_body_id id = add(world, (shv_body){.shape = saved});
        const Save save = save_of(world);
        const shv_body later = {.shape = changed, .angle = i == 0 ? 90 : 0};
        assert_int_equal(shv_body_set(world, id, &later), SHV_OK);
        load(world, save);
        const shv_shape point = shv_circle(0);
        assert_int_equal(
            shv_world_overlap(world, &point, shv_pose_at(80, 0, 0), NULL, NULL, 0).count, 1);
        free(save.bytes);
        shv_world_destroy(world);
        shv_shape_destroy(&saved);
        shv_shape_destroy(&changed);
    }
}

static void an_empty_save_empties_a_world(void **state) {
    (void)state;
    shv_world *empty = shv_world_create(NULL);
    const Save save = save_of(empty);
    Sample sample = sample_open(1);
    load(sample.world, save);
    assert_false(shv_world_next_body(sample.world, &(shv_body_id){0}));
    assert_int_equal(hash_of_playing_on(sample.world), hash_of_playing_on(empty));
    free(save.bytes);
    shv_world_destroy(empty);
    sample_close(&sample);
}

static void a_small_buffer_is_left_alone(void **state) {
    (void)state;
    Sample sample = sample_open(1);
    const size_t size = shv_world_save(sample.world, NULL, 0).size;
    uint8_t *buffer = calloc(size, 1);
    const shv_world_save_result result = shv_world_save(sample.world, buffer, size - 1);
    assert_int_equal(result.status, SHV_BUFFER_TOO_SMALL);
    assert_int_equal(result.size, size);
    assert_memory_equal(buffer, buffer + 1, size - 1);
    assert_int_equal(shv_world_save(NULL, buffer, size).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_world_save(sample.world, NULL, size).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_world_load(NULL, buffer, size), SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_world_load(sample.world, NULL, size), SHV_INVALID_ARGUMENT);
    free(buffer);
    sample_close(&sample);
}

static void every_cut_and_changed_byte_is_refused(void **state) {
    (void)state;
    Sample source = sample_open(1);
    Sample target = sample_open(2);
    const Save save = save_of(source.world);
    const Save before = save_of(target.world);
    for (size_t i = 0; i < save.size; i++) {
        assert_int_equal(shv_world_load(target.world, save.bytes, i), SHV_CORRUPT_SAVE);
        save.bytes[i] ^= (uint8_t)(1U << i % 8);
        assert_int_equal(shv_world_load(target.world, save.bytes, save.size), SHV_CORRUPT_SAVE);
        save.bytes[i] ^= (uint8_t)(1U << i % 8);
    }
    assert_saves_as(target.world, before);
    free(save.bytes);
    free(before.bytes);
    sample_close(&source);
    sample_close(&target);
}

/* Overwrites four bytes, and repairs the checksum. */
static shv_status load_forged(shv_world *world, Save save, size_t place, uint32_t word) {
    uint8_t *forged = memcpy(test_malloc(save.size), save.bytes, save.size);
    write_u32(&(Writer){forged + place}, word);
    write_checksum(forged, save.size);
    const shv_status status = shv_world_load(world, forged, save.size);
    test_free(forged);
    return status;
}

static void nonsense_is_refused_in_spite_of_its_checksum(void **state) {
    (void)state;
    Sample source = sample_open(1);
    Sample target = sample_open(2);
    const Save save = save_of(source.world);
    const Save before = save_of(target.world);
    const size_t last_vacancy = save.size - CHECKSUM_BYTES - VACANCY_BYTES;
    const uint32_t top_of_nan = 0x7FF80000;
    const struct {
        size_t place;
        uint32_t word;
    } forgeries[] = {{0, 0},                          /* the magic */
                     {4, 0},                          /* the version */
                     {8, SAMPLES + 1},                /* the count of slots */
                     {HEADER_BYTES, 2},               /* a vacant slot that is not listed */
                     {HEADER_BYTES + 8, 99 << 16},    /* a kind of shape */
                     {HEADER_BYTES + 28, top_of_nan}, /* a position */
                     {HEADER_BYTES + SAMPLES * SLOT_BYTES, 0}, /* a polygon's count of points */
                     {last_vacancy, 0},                        /* a slot that is in use */
                     {last_vacancy, 17},                       /* a slot that is listed already */
                     {last_vacancy, SAMPLES}};
    for (size_t i = 0; i < sizeof forgeries / sizeof *forgeries; i++) {
        assert_int_equal(load_forged(target.world, save, forgeries[i].place, forgeries[i].word),
                         SHV_CORRUPT_SAVE);
    }
    assert_int_equal(load_forged(target.world, save, 4, SAVE_VERSION + 1), SHV_NEWER_SAVE);
    assert_saves_as(target.world, before);
    assert_int_equal(load_forged(target.world, save, 4, SAVE_VERSION), SHV_OK);
    free(save.bytes);
    free(before.bytes);
    sample_close(&source);
    sample_close(&target);
}

static void a_ring_of_parents_or_a_dead_parent_is_nonsense(void **state) {
    (void)state;
    shv_world *world = shv_world_create(NULL);
    shv_body ghost = {shv_box(1, 1), .mode = SHV_MODE_GHOST};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(shv_body_add(world, &ghost, &ghost.parent), SHV_OK);
    }
    const Save save = save_of(world);
    const size_t parent = HEADER_BYTES + SLOT_BYTES + SLOT_BYTES_OF_VERSION_1 + sizeof(double);
    for (uint32_t index = 0; index < 4; index++) {
        assert_int_equal(load_forged(world, save, parent, index),
                         index ? SHV_CORRUPT_SAVE : SHV_OK);
    }
    assert_int_equal(load_forged(world, save, parent + sizeof(uint32_t), 3), SHV_CORRUPT_SAVE);
    free(save.bytes);
    shv_world_destroy(world);
}

static void a_body_keeps_its_user_only_with_its_tag(void **state) {
    (void)state;
    shv_world *world = shv_world_create(NULL);
    shv_body body = {shv_box(1, 1), .user = world, .slip = 2, .senses = 5, .tag = UINT64_MAX - 1};
    shv_body_id id;
    assert_int_equal(shv_body_add(world, &body, &id), SHV_OK);
    const Save save = save_of(world);
    for (int change = 0; change <= 1; change++) {
        body.tag -= (uint64_t)change;
        assert_int_equal(shv_body_set(world, id, &body), SHV_OK);
        assert_int_equal(shv_world_load(world, save.bytes, save.size), SHV_OK);
        assert_int_equal(shv_body_get(world, id, &body), SHV_OK);
        assert_true(body.tag == UINT64_MAX - 1 && body.slip == 2 && body.senses == 5);
        assert_ptr_equal(body.user, change ? NULL : world);
    }
    free(save.bytes);
    shv_world_destroy(world);
}

static void assert_same_corners(shv_shape a, shv_shape b) {
    int count_a, count_b;
    const shv_vec2 *corners_a = shv_polygon_points(&a, &count_a);
    const shv_vec2 *corners_b = shv_polygon_points(&b, &count_b);
    assert_int_equal(count_a, count_b);
    assert_memory_equal(corners_a, corners_b, (size_t)count_a * sizeof *corners_a);
}

/* Loads the polygon and each of its parts into a new world, and then destroys it. */
static void assert_comes_back(shv_shape polygon) {
    shv_world *world = shv_world_create(NULL);
    shv_world *copy = shv_world_create(NULL);
    add(world, (shv_body){.shape = polygon});
    for (int i = 0; i < shv_shape_part_count(&polygon); i++) {
        add(world, (shv_body){.shape = shv_shape_part(&polygon, i)});
    }
    const Save save = save_of(world);
    load(copy, save);
    assert_saves_as(copy, save);
    for (shv_body_id id = {0}; shv_world_next_body(world, &id);) {
        const shv_shape was = body_of(world, id).shape;
        const shv_shape is = body_of(copy, id).shape;
        assert_same_corners(is, was);
        assert_int_equal(shape_part_count(&is), shape_part_count(&was));
        assert_int_equal(shape_patch_count(&is), shape_patch_count(&was));
        for (int i = 0; i < shape_part_count(&was) + shape_patch_count(&was); i++) {
            assert_same_corners(shape_piece(&is, i), shape_piece(&was, i));
        }
    }
    free(save.bytes);
    shv_world_destroy(world);
    shv_world_destroy(copy);
    shv_shape_destroy(&polygon);
}

static void large_polygons_and_their_parts_come_back_the_same(void **state) {
    (void)state;
    Random random = {1};
    for (int count = 4; count <= SHV_MAX_POLYGON_POINTS; count *= 2) {
        assert_comes_back(random_convex_polygon(&random, count, 30));
        assert_comes_back(random_star_polygon(&random, count, 30));
    }
}

/* Points on a small grid repeat, line up and touch. Some are a hair off. */
static void untidy_polygons_come_back_the_same(void **state) {
    (void)state;
    Random random = {1};
    int built = 0;
    while (built < 20000) {
        shv_vec2 points[9];
        const int count = 1 + random_below(&random, 9);
        for (int i = 0; i < count; i++) {
            const double hair = built % 2 ? ldexp(1, -44 - random_below(&random, 12)) : 0;
            points[i].x = 0.1 * random_below(&random, 4) + hair;
            points[i].y = 0.1 * random_below(&random, 4);
        }
        const shv_polygon_result result = shv_polygon_create(points, count, NULL);
        if (result.status == SHV_OK) {
            assert_comes_back(result.shape);
            built++;
        }
    }
}

static void the_bytes_show_no_pointer_and_no_unused_field(void **state) {
    (void)state;
    shv_shape stars[2] = {random_star_polygon(&(Random){1}, 9, 20),
                          random_star_polygon(&(Random){1}, 9, 20)};
    shv_world *worlds[2];
    for (int i = 0; i < 2; i++) {
        worlds[i] = shv_world_create(NULL);
        shv_body box = square(SHV_MODE_SOLID, 0, 0);
        box.shape.as.ends[1].x = i;
        add(worlds[i], box);
        add(worlds[i], (shv_body){.shape = stars[0], .user = worlds[i]});
        add(worlds[i], (shv_body){.shape = stars[i]});
        assert_int_equal(shv_world_set_broad_phase(worlds[i], i == 0), SHV_OK);
    }
    const Save save = save_of(worlds[0]);
    assert_int_equal(read_header(&(Reader){save.bytes}).polygons, 1);
    assert_saves_as(worlds[1], save);
    free(save.bytes);
    for (int i = 0; i < 2; i++) {
        shv_world_destroy(worlds[i]);
        shv_shape_destroy(&stars[i]);
    }
}

static void only_an_id_that_is_still_there_keeps_its_pointers(void **state) {
    (void)state;
    shv_shape star = random_star_polygon(&(Random){1}, 9, 20);
    shv_world *world = shv_world_create(NULL);
    const shv_body body = {.shape = star, .user = &star};
    const shv_body_id kept = add(world, body);
    const shv_body_id replaced = add(world, body);
    const Save save = save_of(world);
    assert_int_equal(shv_body_remove(world, replaced), SHV_OK);
    const shv_body_id later = add(world, body);

    load(world, save);
    assert_int_equal(shv_body_remove(world, later), SHV_STALE_ID);
    assert_ptr_equal(body_of(world, kept).user, &star);
    assert_ptr_equal(body_of(world, kept).shape.as.polygon, star.as.polygon);
    assert_null(body_of(world, replaced).user);
    const shv_polygon *owned = body_of(world, replaced).shape.as.polygon;
    assert_ptr_not_equal(owned, star.as.polygon);

    assert_int_equal(shv_body_remove(world, kept), SHV_OK);
    shv_shape_destroy(&star);
    load(world, save);
    assert_ptr_equal(body_of(world, kept).shape.as.polygon, owned);
    assert_saves_as(world, save);
    free(save.bytes);
    shv_world_destroy(world);
}

/* Returns whether the allocation of that number, counting from the load, was reached. */
static bool survives_failing_call(Save save, long call) {
    Ledger ledger = {0};
    const shv_allocator allocator = ledger_allocator(&ledger);
    shv_world *world = shv_world_create(&allocator);
    add(world, square(SHV_MODE_PUSHABLE, 1, 2));
    const Save before = save_of(world);
    ledger.failing_call = ledger.calls + call;
    const shv_status status = shv_world_load(world, save.bytes, save.size);
    assert_int_equal(status, ledger.calls >= ledger.failing_call ? SHV_OUT_OF_MEMORY : SHV_OK);
    if (status != SHV_OK) {
        assert_saves_as(world, before);
        load(world, save);
    } else if (shv_world_save(world, NULL, 0).status != SHV_BUFFER_TOO_SMALL) {
        assert_int_equal(ledger.calls, ledger.failing_call);
    }
    const bool was_reached = ledger.calls >= ledger.failing_call;
    assert_saves_as(world, save);
    free(before.bytes);
    shv_world_destroy(world);
    assert_int_equal(ledger.bytes, 0);
    return was_reached;
}

static void each_allocation_may_fail_and_nothing_is_lost(void **state) {
    (void)state;
    Sample sample = sample_open(1);
    const Save save = save_of(sample.world);
    long call = 1;
    while (survives_failing_call(save, call)) {
        call++;
    }
    assert_true(call > 15);
    free(save.bytes);
    sample_close(&sample);
}

static shv_vec2 support_of_disc(const void *radius, shv_vec2 direction) {
    const double length = *(const double *)radius;
    return (shv_vec2){length * direction.x, length * direction.y};
}

static void smooth_shapes_come_back_and_a_custom_one_needs_its_body(void **state) {
    (void)state;
    static const double radius = 10;
    const shv_body bodies[] = {
        {shv_rounded(shv_ellipse(40, 20), 2), {0, 0}, .mode = SHV_MODE_PUSHABLE},
        {shv_custom(support_of_disc, &radius), {40, 0}, .mode = SHV_MODE_PUSHABLE}};
    shv_world *world = shv_world_create(NULL);
    shv_body_id ids[2];
    for (int i = 0; i < 2; i++) {
        assert_int_equal(shv_body_add(world, &bodies[i], &ids[i]), SHV_OK);
    }
    unsigned char save[512];
    const size_t size = shv_world_save(world, save, sizeof save).size;
    for (int round = 0; round < 2; round++) {
        shv_body pushed = {0};
        assert_int_equal(shv_world_move(world, ids[0], &(shv_move){.by = {10, 0}}).status, SHV_OK);
        assert_int_equal(shv_body_get(world, ids[1], &pushed), SHV_OK);
        assert_vector(pushed.position, 42, 0, 1e-9);
        assert_int_equal(shv_world_load(world, save, size), SHV_OK);
    }
    assert_int_equal(shv_body_remove(world, ids[1]), SHV_OK);
    assert_int_equal(shv_world_load(world, save, size), SHV_INVALID_SHAPE);
    assert_int_equal(shv_body_remove(world, ids[1]), SHV_STALE_ID);
    shv_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(smooth_shapes_come_back_and_a_custom_one_needs_its_body),
        cmocka_unit_test(a_load_brings_back_every_field_and_id),
        cmocka_unit_test(a_load_undoes_a_turn_and_a_change_of_size),
        cmocka_unit_test(an_empty_save_empties_a_world),
        cmocka_unit_test(a_small_buffer_is_left_alone),
        cmocka_unit_test(every_cut_and_changed_byte_is_refused),
        cmocka_unit_test(nonsense_is_refused_in_spite_of_its_checksum),
        cmocka_unit_test(a_ring_of_parents_or_a_dead_parent_is_nonsense),
        cmocka_unit_test(a_body_keeps_its_user_only_with_its_tag),
        cmocka_unit_test(large_polygons_and_their_parts_come_back_the_same),
        cmocka_unit_test(untidy_polygons_come_back_the_same),
        cmocka_unit_test(the_bytes_show_no_pointer_and_no_unused_field),
        cmocka_unit_test(only_an_id_that_is_still_there_keeps_its_pointers),
        cmocka_unit_test(each_allocation_may_fail_and_nothing_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
