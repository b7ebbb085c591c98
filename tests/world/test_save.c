/* What a save brings back, and what a load refuses. */
#include "support/shapes.h"
#include "world/hash.h"
#include "world/props.h"
#include "world/save_format.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_load_brings_back_every_field_and_id),
        cmocka_unit_test(an_empty_save_empties_a_world),
        cmocka_unit_test(a_small_buffer_is_left_alone),
        cmocka_unit_test(every_cut_and_changed_byte_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
