#include "world/push/plan.h"

static const double RADIANS_PER_DEGREE = 0.017453292519943295;

/* Each substep is under half the width. Their count is a power of two, so that they add up without
 * rounding. */
static int substeps_for(double length, double width, int most) {
    int substeps = 1;
    while (substeps < most && length >= substeps * width / 2) {
        substeps *= 2;
    }
    return substeps;
}

int shv_plan_slide(const Body *body, shv_vec2 by) {
    return substeps_for(vec_length(by), body->width, MAX_SLIDE_SUBSTEPS);
}

/* The thinnest part could be turned through something, unless it is a mere sliver of the whole. */
static double turning_width(const Body *body) {
    return greater(body->least_width, body->width / 256);
}

static bool can_turn_into_another(const Bodies *bodies, const Body *body) {
    const shv_rect swept = rect_grown(rect_round(&body->def.position, 1), body->radius);
    GridWalk walk = shv_grid_walk(&bodies->grid, swept);
    for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
        if (bodies_meet(body, bodies_at(bodies, i))) {
            return true;
        }
    }
    return false;
}

double shv_turn_length(const Body *body, double degrees) {
    return body->radius * fabs(degrees) * RADIANS_PER_DEGREE;
}

int shv_plan_turn(const Bodies *bodies, int index, double degrees) {
    const Body *body = bodies_at(bodies, index);
    if (body->def.shape.kind == SHV_SHAPE_CIRCLE || !can_turn_into_another(bodies, body)) {
        return 0;
    }
    return substeps_for(shv_turn_length(body, degrees), turning_width(body), 2 * MAX_TURN_SUBSTEPS);
}

/* Infinite if no pushable body that it collides with lies in the area. */
static double machine_width(const Bodies *bodies, int machine, shv_rect area) {
    double thinnest = INFINITY;
    GridWalk walk = shv_grid_walk(&bodies->grid, area);
    for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
        const Body *other = bodies_at(bodies, i);
        if (body_is_pushable(other) && bodies_collide(bodies, machine, i)) {
            thinnest = lesser(thinnest, turning_width(other));
        }
    }
    return greater(thinnest, turning_width(bodies_at(bodies, machine)));
}

int shv_plan_machine_slide(const Bodies *bodies, int index, shv_vec2 by) {
    const Body *body = bodies_at(bodies, index);
    const double width = machine_width(bodies, index, rect_swept(body_bounds(body), by));
    return substeps_for(vec_length(by), width, MAX_SLIDE_SUBSTEPS);
}

int shv_plan_machine_turn(const Bodies *bodies, int index, double degrees) {
    const Body *body = bodies_at(bodies, index);
    const double width =
        machine_width(bodies, index, rect_grown(rect_round(&body->def.position, 1), body->radius));
    if (body->def.shape.kind == SHV_SHAPE_CIRCLE || isinf(width)) {
        return 0;
    }
    return substeps_for(shv_turn_length(body, degrees), width, 2 * MAX_TURN_SUBSTEPS);
}
