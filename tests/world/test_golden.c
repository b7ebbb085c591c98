/* Rule 9 of docs/pushing.md: the same moves give the same bits. */
#include "support/shapes.h"
#include "world/hash.h"
#include "world/props.h"
#include "world/walk.h"

enum { ROOMS = 6, TICKS = 1000, PAIRS = 4000 };

/* A deliberate change of method changes these; a change of compiler must not. */
static const uint64_t GOLDEN_WALKS = 0x604c809b34401ed4U;
static const uint64_t GOLDEN_CROWD = 0x46de98f8bc90588aU;
static const uint64_t GOLDEN_CONVEX_PAIRS = 0xc7560738a373d105U;
static const uint64_t GOLDEN_CONCAVE_PAIRS = 0x3c9acf6ce3f6f7f3U;

static uint64_t hash_rooms(bool has_broad_phase) {
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        Walk walk;
        walk_open(&walk, seed, NULL);
        assert_int_equal(shv_world_set_broad_phase(walk.stage.world, has_broad_phase), SHV_OK);
        hash = 31 * hash + walk_hash(&walk, TICKS);
        walk_close(&walk);
    }
    return hash;
}

static void the_hash_is_golden_with_the_broad_phase(void **state) {
    (void)state;
    assert_int_equal(hash_rooms(true), GOLDEN_WALKS);
}

static void the_hash_is_golden_without_it(void **state) {
    (void)state;
    assert_int_equal(hash_rooms(false), GOLDEN_WALKS);
}

/* A blade ploughs a field into a wall, turning now and then, after a heap has been spread out. */
static void the_hash_of_a_crowd_is_golden(void **state) {
    (void)state;
    enum { SIDE = 11, PITCH = 60, HEAP = 12 };
    Random random = {1};
    Stage stage = stage_open(block(SHV_MODE_SOLID, 0, 300, 40, 700), NULL);
    stage_add(&stage, thin_wall(720, -300, 720, 900));
    for (int i = 0; i < SIDE * SIDE + HEAP; i++) {
        const int column = i < SIDE * SIDE ? 1 + i / SIDE : -3;
        const int row = i < SIDE * SIDE ? i % SIDE : 0;
        shv_body body = i % 4 ? square(SHV_MODE_PUSHABLE, column * PITCH, row * PITCH)
                              : ball(SHV_MODE_PUSHABLE, column * PITCH, row * PITCH, 22);
        body.angle = random_between(&random, 0, 90);
        body.weight = i % 23 == 22 ? 0.1 : 0;
        stage_add(&stage, body);
    }
    Hash hash = hash_start();
    for (int tick = 0; tick < 110; tick++) {
        const shv_move move = {.by = {tick % 25 == 24 ? 18 : 4, 0}, .turn = tick % 20 ? 0 : 0.5};
        const shv_move_result result = shv_world_move(stage.world, stage.ids[PLAYER], &move);
        hash_move(&hash, &result);
    }
    stage_close(&stage);
    assert_int_equal(hash.value, GOLDEN_CROWD);
}

static shv_shape any_convex_shape(Random *random, double size) {
    return random_below(random, 8)
               ? random_convex_shape(random, size)
               : random_convex_polygon(random, 9 + random_below(random, 90), size);
}

/* Quarter turns and whole positions make ties, which must always be broken the same way. */
static shv_pose any_pose(Random *random, bool is_aligned) {
    const double x = random_below(random, 3);
    return is_aligned ? shv_pose_at(x, 0, 90 * random_below(random, 4)) : random_pose(random, 1.5);
}

static uint64_t hash_pairs(shv_shape (*make_shape)(Random *random, double size)) {
    Random random = {1};
    Hash hash = hash_start();
    for (int i = 0; i < PAIRS; i++) {
        shv_shape a = make_shape(&random, 1);
        shv_shape b = make_shape(&random, 1);
        const shv_pose pose_a = any_pose(&random, i % 4 == 0);
        const shv_pose pose_b = any_pose(&random, i % 4 == 0);
        const shv_vec2 motion = random_pose(&random, 3).position;
        hash_queries(&hash, &a, pose_a, &b, pose_b, SHV_METHOD_AUTO);
        hash_queries(&hash, &a, pose_a, &b, pose_b, SHV_METHOD_GJK);
        const shv_cast_result cast = shv_cast(&a, pose_a, motion, &b, pose_b);
        hash_cast(&hash, &cast);
        hash_vector(&hash, shv_shape_support(&a, pose_a, motion));
        hash_vector(&hash, shv_shape_bounds(&a, pose_a).max);
        hash_vector(&hash, shv_shape_centroid(&a));
        hash_vector(&hash, (shv_vec2){shv_shape_width(&a), shv_shape_part_count(&a)});
        shv_shape_destroy(&a);
        shv_shape_destroy(&b);
    }
    return hash.value;
}

static void the_hash_of_convex_pairs_is_golden(void **state) {
    (void)state;
    assert_int_equal(hash_pairs(any_convex_shape), GOLDEN_CONVEX_PAIRS);
}

static void the_hash_of_concave_pairs_is_golden(void **state) {
    (void)state;
    assert_int_equal(hash_pairs(random_shape), GOLDEN_CONCAVE_PAIRS);
}

static void putting_the_bodies_back_puts_the_world_back(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        Walk walk;
        walk_open(&walk, seed, NULL);
        (void)walk_hash(&walk, TICKS / 2);
        const Walk earlier = walk;
        shv_body bodies[STAGE_CAPACITY];
        for (int i = 0; i < earlier.stage.count; i++) {
            bodies[i] = stage_body(&earlier.stage, i);
        }
        const uint64_t first_time = walk_hash(&walk, TICKS / 2);
        walk = earlier;
        for (int i = 0; i < earlier.stage.count; i++) {
            assert_int_equal(shv_body_set(walk.stage.world, walk.stage.ids[i], &bodies[i]), SHV_OK);
        }
        assert_int_equal(walk_hash(&walk, TICKS / 2), first_time);
        walk_close(&walk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_is_golden_with_the_broad_phase),
        cmocka_unit_test(the_hash_is_golden_without_it),
        cmocka_unit_test(the_hash_of_a_crowd_is_golden),
        cmocka_unit_test(the_hash_of_convex_pairs_is_golden),
        cmocka_unit_test(the_hash_of_concave_pairs_is_golden),
        cmocka_unit_test(putting_the_bodies_back_puts_the_world_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
