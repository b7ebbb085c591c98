/* The bodies that most scenes are built from. */
#ifndef TESTS_PIECES_H
#define TESTS_PIECES_H

#include "shove/shove.h"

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

#endif
