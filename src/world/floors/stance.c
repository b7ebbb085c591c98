#include "world/floors/stance.h"

/* The cosine and the sine of 50 degrees. */
static const shv_vec2 USUAL_SLOPE = {0.6427876096865394, 0.766044443118978};

Stance shv_stance(const Body *body) {
    ASSUME(body_is_upright(body));
    const shv_vec2 slope =
        body->def.max_slope > 0 ? shv_pose_at(0, 0, body->def.max_slope).axis : USUAL_SLOPE;
    const shv_vec2 up = vec_unit(body->def.up);
    /* A slope of just max_slope is a floor, also when floats have placed it. */
    return (Stance){up, vec_perp(up), slope.x * (1 - TIE_ANGLE), slope.y / slope.x};
}

static shv_vec2 level_part_for(const Body *body, shv_vec2 normal) {
    if (!body || vec_dot(normal, body->def.up) <= 0) {
        return (shv_vec2){0, 0};
    }
    const Stance stance = shv_stance(body);
    return vec_scale(stance.level,
                     facing_of(&stance, normal) == FACING_WALL ? vec_dot(stance.level, normal) : 0);
}

shv_vec2 shv_level_part(const Body *a, const Body *b, shv_vec2 normal) {
    const shv_vec2 level = level_part_for(b, normal);
    return vec_span(level) > 0 ? level : vec_neg(level_part_for(a, vec_neg(normal)));
}

static bool is_at_corner_of_floor(const Sweeper *sweeper, const Stance *stance, const Hit *hit) {
    const PlacedPart piece = piece_met(sweeper, hit);
    const shv_vec2 corner = shv_shape_support(&piece.shape, piece.pose, hit->normal);
    const double side = copysign(stance->gradient, vec_dot(hit->normal, stance->level));
    /* The corner's normals must reach from a floor's to a little past the hit's. */
    const shv_vec2 ends[] = {vec_add_scaled(stance->up, stance->level, side * (1 - OTHER_FACE)),
                             vec_add_scaled(hit->normal, stance->up, -OTHER_FACE)};
    for (int i = 0; i < 2; i++) {
        if (vec_span(vec_sub(shv_shape_support(&piece.shape, piece.pose, ends[i]), corner)) >
            sweeper->probe) {
            return false;
        }
    }
    return true;
}

/* Whether the face of another hit goes on from a hit's corner. */
static bool lies_in_face(const Sweeper *sweeper, const Hit *hit, const Hit *other) {
    if (vec_span(vec_sub(other->normal, hit->normal)) > OTHER_FACE) {
        return false;
    }
    const PlacedPart piece = piece_met(sweeper, hit);
    const PlacedPart face = piece_met(sweeper, other);
    const shv_shape dot = shv_circle(0);
    const shv_pose corner = {shv_shape_support(&piece.shape, piece.pose, hit->normal), {1, 0}};
    return shv_gap(&face.shape, face.pose, &dot, corner, INFINITY).distance <=
           HIGHEST_LIP * sweeper_flush(sweeper, other->body);
}

bool shv_mark_ledges(const Sweeper *sweeper, const Stance *stance, Hits hits) {
    for (int each = 0; each < hits.count; each++) {
        Hit *hit = &hits.items[each];
        hit->is_ledge = facing_of(stance, hit->normal) == FACING_WALL &&
                        vec_dot(hit->normal, stance->up) > OTHER_FACE &&
                        is_at_corner_of_floor(sweeper, stance, hit);
    }
    /* A corner that lies flush in the face of a cliff is no ledge. */
    bool has_any = false;
    for (int each = 0; each < hits.count; each++) {
        Hit *hit = &hits.items[each];
        for (int i = 0; hit->is_ledge && i < hits.count; i++) {
            hit->is_ledge = hits.items[i].is_ledge || !lies_in_face(sweeper, hit, &hits.items[i]);
        }
        has_any = has_any || hit->is_ledge;
    }
    return has_any;
}

static double height_above_sole(const Sweeper *sweeper, const Stance *stance, const Body *body,
                                shv_vec2 point) {
    const shv_vec2 sole = shv_shape_support(&body->def.shape, body_pose_after(body, sweeper->at),
                                            vec_neg(stance->up));
    return vec_dot(stance->up, vec_sub(point, sole));
}

double shv_height_of_touch(const Sweeper *sweeper, const Stance *stance, const Hit *hit) {
    const PlacedPart piece = hit->is_ledge ? piece_met(sweeper, hit) : own_piece(sweeper, hit);
    const shv_vec2 point = shv_shape_support(&piece.shape, piece.pose,
                                             hit->is_ledge ? hit->normal : vec_neg(hit->normal));
    return height_above_sole(sweeper, stance, bodies_at(sweeper->bodies, hit->own_body), point);
}

double shv_height_of_flank(const Sweeper *sweeper, const Stance *stance) {
    const Body *body = sweeper->body;
    double height = 0;
    for (int side = -1; side <= 1; side += 2) {
        const shv_vec2 outward =
            vec_add_scaled(vec_scale(stance->level, side), stance->up, -LEAST_TURN);
        const shv_vec2 point =
            shv_shape_support(&body->def.shape, body_pose_after(body, sweeper->at), outward);
        height = greater(height, height_above_sole(sweeper, stance, body, point));
    }
    return height;
}
