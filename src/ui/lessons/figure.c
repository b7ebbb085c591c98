#include "ui/lessons/figure.h"

const shv_rect PAIR_BOUNDS = {{-5.75, -5.5}, {12.25, 5.5}};
const shv_rect CENTRED_BOUNDS = {{-6.5, -4.25}, {6.5, 4.25}};

const Shape SHAPE_A = {.corners = {{6.5, -0.5}, {7.5, -2}, {9.75, -2}, {10.75, 0.75}, {8, 2}},
                       .count = 5};

Shape shape_b_at(Vec at) {
    return plain_moved(
        (Shape){.corners = {{-1.75, 0.5}, {-0.25, -1.5}, {1.5, -0.5}, {0.75, 1.5}}, .count = 4},
        at);
}
