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

/* The thinnest part could be turned through something, unless it is a mere sliver of the whole. */
static double turning_width(const Body *body) {
    return greater(body->least_width, body->width / 256);
}

double shv_arc_length(double radius, double degrees) {
    return radius * fabs(degrees) * RADIANS_PER_DEGREE;
}

double shv_turn_length(const Body *body, double degrees) {
    return shv_arc_length(body->radius, degrees);
}

/* The width by which a mover's way through an area is cut. Infinite if it can meet nothing there.
 */
static double width_in(const Bodies *bodies, const Mover *mover, shv_rect area) {
    const Body *body = bodies_at(bodies, mover->body);
    double thinnest = INFINITY;
    GridWalk walk = shv_grid_walk(&bodies->grid, area);
    for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
        const Body *other = bodies_at(bodies, i);
        if (!mover->is_machine && bodies_meet(body, other)) {
            return turning_width(body);
        }
        if (body_is_pushable(other) && bodies_collide(bodies, mover->body, i)) {
            thinnest = lesser(thinnest, turning_width(other));
        }
    }
    return greater(thinnest, turning_width(body));
}

int shv_plan_slide(const Bodies *bodies, const Mover *mover) {
    const Body *body = bodies_at(bodies, mover->body);
    const double width = mover->is_machine
                             ? width_in(bodies, mover, rect_swept(body_bounds(body), mover->wish))
                             : body->width;
    return substeps_for(vec_length(mover->wish), width, MAX_SLIDE_SUBSTEPS);
}

int shv_plan_turn(const Bodies *bodies, const Mover *mover, double degrees) {
    const Body *body = bodies_at(bodies, mover->body);
    const double arc = shv_turn_length(body, degrees);
    /* To look for something in reach would cost as much as the one substep. */
    if (body->def.shape.kind == SHV_SHAPE_CIRCLE ||
        (!mover->is_machine && arc < turning_width(body) / 2)) {
        return body->def.shape.kind != SHV_SHAPE_CIRCLE;
    }
    const double width =
        width_in(bodies, mover, rect_grown(rect_round(&body->def.position, 1), body->radius));
    return isinf(width) ? 0 : substeps_for(arc, width, 2 * MAX_TURN_SUBSTEPS);
}
