/* The pieces that the step's tests build their scenes from, and the checks that they share. */
#ifndef TESTS_SCENE_H
#define TESTS_SCENE_H

#include "shove/shove.h"
#include "step/bodies.h"
#include "world/props.h"

/* A test whose state is an empty world. */
#define WORLD_TEST(test) cmocka_unit_test_setup_teardown(test, open_world, close_world)

/* A clean step with the wishes that are listed. */
#define STEP(world, ...)                                                                           \
    step_cleanly(world, (const shv_wish[]){__VA_ARGS__},                                           \
                 sizeof((const shv_wish[]){__VA_ARGS__}) / sizeof(shv_wish))

#define assert_stands(world, id, x, y) assert_vector(body_of(world, id).position, x, y, 1e-6)

#define assert_near(actual, wanted, tolerance)                                                     \
    assert_vector(((shv_vec2){actual, 0}), wanted, 0, tolerance)

/* The overlap that counts as a fault, among bodies about 40 wide. */
#define MOST_OVERLAP 1e-4

int open_world(void **state);
int close_world(void **state);

/* A pushable square, 40 wide. */
shv_body crate(double x, double y, double weight, int rank);

/* Four walls with no thickness round the origin. Returns the one toward +x. */
shv_body_id add_room(shv_world *world, double half_width, double half_height);

/* Steps, and fails unless the status is SHV_OK and only crushed or held bodies overlap. */
shv_world_step_result step_cleanly(shv_world *world, const shv_wish *wishes, size_t count);

/* A clean step with no wishes. */
shv_world_step_result step_idly(shv_world *world);

/* The deepest overlap that a pushable body has, by the oracle. */
double deepest_overlap(const shv_world *world);

/* How far the body that moved most did move. */
double longest_move(const shv_world_step_result *result);

int count_kind(const shv_world_step_result *result, shv_event_kind kind);
int count_events(const shv_world_step_result *result, shv_event_kind kind, shv_body_id a,
                 shv_body_id b);

/* The normal out of `a` of a pair's hit, whichever way round it is told. The pair must have one. */
shv_vec2 hit_normal(const shv_world_step_result *result, shv_body_id a, shv_body_id b);

#endif
