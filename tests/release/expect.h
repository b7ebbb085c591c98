/* The C tests in this folder are a program written against release 1.0, which every later release
 * must pass as it stands. So they use the public headers alone, and their expectations never
 * change.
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

#endif
