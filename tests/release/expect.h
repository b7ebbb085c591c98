/* The C tests in this folder are programs written against a release, which every later release must
 * pass as they stand. So they use the public headers alone, and their expectations never change.
 * Those with no release in their names are 1.0's.
 */
#ifndef TESTS_RELEASE_EXPECT_H
#define TESTS_RELEASE_EXPECT_H

#include <shove/shove.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <math.h>

/* The promised 1e-9 of a shape's size, for shapes of up to 100 units. */
#define assert_near(actual, wanted) assert_true(fabs((actual) - (wanted)) <= 1e-7)

#define assert_point(actual, x, y) assert_near(distance_to(actual, x, y), 0)

#define assert_ok(status) assert_int_equal(status, SHV_OK)

#define assert_id(actual, wanted) assert_true(same_id(actual, wanted))

static inline bool same_id(shv_body_id a, shv_body_id b) {
    return a.index == b.index && a.generation == b.generation;
}

static inline double distance_to(shv_vec2 point, double x, double y) {
    return hypot(point.x - x, point.y - y);
}

static inline shv_vec2 xy(double x, double y) { return (shv_vec2){x, y}; }

static inline shv_pose at(double x, double y) { return shv_pose_at(x, y, 0); }

/* An L with arms 60 long and 20 thick. The caller destroys it. */
static inline shv_shape create_l(const shv_allocator *allocator) {
    const shv_vec2 points[] = {{0, 0}, {60, 0}, {60, 20}, {20, 20}, {20, 60}, {0, 60}};
    const shv_polygon_result made = shv_polygon_create(points, 6, allocator);
    assert_ok(made.status);
    return made.shape;
}

/* Gives a test an empty world as its state. */
#define world_test(name) cmocka_unit_test_setup_teardown(name, create_world, destroy_world)

static inline int create_world(void **state) {
    *state = shv_world_create(NULL);
    return *state == NULL;
}

static inline int destroy_world(void **state) {
    shv_world_destroy(*state);
    return 0;
}

static inline shv_body_id add(shv_world *world, shv_body body) {
    shv_body_id id = {0};
    assert_ok(shv_body_add(world, &body, &id));
    return id;
}

static inline shv_body get(const shv_world *world, shv_body_id id) {
    shv_body body = {0};
    assert_ok(shv_body_get(world, id, &body));
    return body;
}

static inline shv_body square_at(double x, shv_mode mode) {
    return (shv_body){.shape = shv_box(40, 40), .position = {x, 0}, .mode = mode};
}

#endif
