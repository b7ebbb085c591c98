#include "world/store/checks.h"

#include "world/store/family.h"

static bool is_up(shv_vec2 up) {
    return vec_in_range(up) && (vec_span(up) == 0 || vec_span(up) > SMALLEST_LENGTH);
}

static const char *fault_of(const shv_body *body) {
    const struct {
        bool holds;
        const char *text;
    } rules[] = {
        {vec_in_range(body->position), "position must be a number from -1e12 to 1e12"},
        {isfinite(body->angle), "angle must be finite"},
        {(unsigned)body->mode <= SHV_MODE_WALL, "mode must be solid, pushable, ghost or wall"},
        {body->weight >= 0 && body->weight <= SHV_MAX_WEIGHT, "weight must be from 0 to 1e6"},
        {vec_in_range(body->belt), "belt must be a number from -1e12 to 1e12"},
        {is_up(body->up), "up must be zero, or a direction with numbers from -1e12 to 1e12"},
        {body->max_slope >= 0 && body->max_slope < 90, "max_slope must be from 0 to under 90"},
        {is_size(body->step_up), "step_up must be from 0 to 1e12"},
        {is_size(body->slip), "slip must be from 0 to 1e12"},
        {!id_is_named(body->parent) || body->mode == SHV_MODE_GHOST, "parent is only for a ghost"}};
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (!rules[i].holds) {
            return rules[i].text;
        }
    }
    return NULL;
}

static Refusal check_shape(const shv_shape *shape, shv_mode mode) {
    if (shv_shape_part_count(shape) < 1) {
        return (Refusal){SHV_INVALID_SHAPE, "shape was never built, or its builder failed"};
    }
    return mode == SHV_MODE_PUSHABLE && shv_shape_width(shape) <= 0
               ? (Refusal){SHV_TOO_THIN, "shape of a pushable body needs width in every direction"}
               : (Refusal){0};
}

Refusal shv_check_body(const shv_body *body) {
    const char *fault = body ? fault_of(body) : "body is NULL";
    return fault ? invalid(fault) : check_shape(&body->shape, body->mode);
}

Refusal shv_check_parent(const Bodies *bodies, int index, shv_body_id parent) {
    if (!id_is_named(parent)) {
        return (Refusal){0};
    }
    int ancestor = shv_bodies_find(bodies, parent);
    if (ancestor == NO_BODY) {
        return (Refusal){SHV_STALE_ID, "parent was removed, or never added"};
    }
    while (index != NO_BODY && ancestor != NO_BODY) {
        if (ancestor == index) {
            return invalid("parent would make a ring of parents");
        }
        ancestor = parent_of(bodies, ancestor);
    }
    return (Refusal){0};
}

Refusal shv_check_change(const Body *body, shv_vec2 by, double turn, const shv_shape *shape) {
    if (!vec_in_range(by) || !vec_in_range(vec_add(body->def.position, by))) {
        return invalid("by, and the position that it leads to, must be from -1e12 to 1e12");
    }
    if (!in_range(turn) || !isfinite(body->def.angle + turn)) {
        return invalid("turn must be a number from -1e12 to 1e12");
    }
    return shape ? check_shape(shape, body->def.mode) : (Refusal){0};
}
