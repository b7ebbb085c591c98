/* The pieces that the world's tests build their scenes from, and the checks that they share. */
#ifndef TESTS_PROPS_H
#define TESTS_PROPS_H

#include "world/stage.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>

static inline shv_body block(shv_mode mode, double x, double y, double width, double height) {
    return (shv_body){.shape = shv_box(width, height), .position = {x, y}, .mode = mode};
}

static inline shv_body square(shv_mode mode, double x, double y) {
    return block(mode, x, y, 40, 40);
}

static inline shv_body ball(shv_mode mode, double x, double y, double radius) {
    return (shv_body){.shape = shv_circle(radius), .position = {x, y}, .mode = mode};
}

static inline shv_body thin_wall(double x0, double y0, double x1, double y1) {
    return (shv_body){.shape = shv_capsule((shv_vec2){x0, y0}, (shv_vec2){x1, y1}, 0),
                      .mode = SHV_MODE_WALL};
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
