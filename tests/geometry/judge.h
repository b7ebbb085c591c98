/* Holds the library's answers for a pair against the oracle. */
#ifndef TESTS_GEOMETRY_JUDGE_H
#define TESTS_GEOMETRY_JUDGE_H

#include "geometry/families.h"
#include "shove/query.h"

/* cmocka needs these first. */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* What is wrong with any of the three queries by either method, or NULL if nothing is. */
const char *judge_pair(const Case *pair);

/* cmocka's own comparison is in single precision. */
#define assert_near(actual, expected, tolerance)                                                   \
    check_near((actual), (expected), (tolerance), __FILE__, __LINE__)
void check_near(double actual, double expected, double allowed, const char *file, int line);

#define assert_point(actual, expected_x, expected_y)                                               \
    (assert_near((actual).x, expected_x, 1e-12), assert_near((actual).y, expected_y, 1e-12))

/* POLYGON({0, 0}, {1, 0}, {0, 1}) is a shape, and TRY_POLYGON(...) the builder's whole result. */
#define TRY_POLYGON(...)                                                                           \
    shv_polygon_create((const shv_vec2[]){__VA_ARGS__},                                            \
                       sizeof((const shv_vec2[]){__VA_ARGS__}) / sizeof(shv_vec2), NULL)
#define POLYGON(...) (TRY_POLYGON(__VA_ARGS__).shape)

#endif
