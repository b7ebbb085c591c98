/* The moves and checks that the world's tests share. */
#ifndef TESTS_PROPS_H
#define TESTS_PROPS_H

#include "world/pieces.h"
#include "world/stage.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

/* Runs a group of tests with stages driven by shv_world_move, and then by shv_world_step. */
#define run_by_each_driver(tests) run_driven(tests, sizeof(tests) / sizeof *(tests))

static inline int run_driven(const struct CMUnitTest *tests, size_t count) {
    int failures = 0;
    for (Driver driver = BY_MOVE; driver <= BY_STEP; driver++) {
        const char *name = driver == BY_STEP ? "By the step" : "By the move";
        print_message("%s:\n", name);
        stage_driver = driver;
        failures += _cmocka_run_group_tests(name, tests, count, NULL, NULL);
    }
    stage_driver = BY_MOVE;
    return failures;
}

static inline Stage stage_with_square(void) {
    return stage_open(square(SHV_MODE_SOLID, 0, 0), NULL);
}

static inline void hold(Stage *stage, double x, double y, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        stage_move(stage, PLAYER, (shv_move){.by = {x, y}});
    }
}

#define assert_vector(actual, wanted_x, wanted_y, tolerance)                                       \
    do {                                                                                           \
        const shv_vec2 got = (actual);                                                             \
        if (!(hypot(got.x - (wanted_x), got.y - (wanted_y)) <= (tolerance))) {                     \
            fail_msg("(%.12g, %.12g) is not (%.12g, %.12g)", got.x, got.y, (double)(wanted_x),     \
                     (double)(wanted_y));                                                          \
        }                                                                                          \
    } while (0)

#define assert_at(stage, index, x, y) assert_vector(stage_body(stage, index).position, x, y, 1e-6)

/* Ends a test: no tick may have broken a rule. */
static inline void finish(Stage *stage) {
    const Faults faults = stage->faults;
    stage_close(stage);
    assert_int_equal(faults.overlaps, 0);
    assert_int_equal(faults.freezes, 0);
    assert_int_equal(faults.jumps, 0);
    assert_int_equal(faults.cut_short, 0);
    assert_int_equal(faults.false_contacts, 0);
}

#endif
