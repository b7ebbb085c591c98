#include "world/twins.h"

#include "support/oracle.h"

#include <math.h>

/* Rounding blurs a vector's end by far less than this, even when seen from a wall's far end. */
static const double BLUR = 1e-7;
static const double SAME_DIRECTION = 1e-3;

double tiling_span(const Tiling *tiling, int tiles) {
    return tiling->tile + (tiles - 1) * tiling->pitch;
}

shv_body tiling_box(const Tiling *tiling) {
    return (shv_body){
        shv_box(tiling_span(tiling, tiling->columns), tiling_span(tiling, tiling->rows)),
        tiling->centre, tiling->angle, .mode = tiling->mode};
}

static shv_vec2 apply_in_floats(shv_pose pose, shv_vec2 point) {
    const float cosine = (float)pose.axis.x;
    const float sine = (float)pose.axis.y;
    const float x = (float)pose.position.x + (float)point.x * cosine - (float)point.y * sine;
    const float y = (float)pose.position.y + (float)point.x * sine + (float)point.y * cosine;
    return (shv_vec2){x, y};
}

void tiling_lay(const Tiling *tiling, Stage *stage) {
    const shv_pose pose = shv_pose_at(tiling->centre.x, tiling->centre.y, tiling->angle);
    for (int row = 0; row < tiling->rows; row++) {
        for (int column = 0; column < tiling->columns; column++) {
            const shv_vec2 offset = {(column - (tiling->columns - 1) / 2.0) * tiling->pitch,
                                     (row - (tiling->rows - 1) / 2.0) * tiling->pitch};
            /* A quarter turn leaves a square as it was, but numbers its corners anew. */
            shv_body tile = {shv_box(tiling->tile, tiling->tile), shv_pose_apply(pose, offset),
                             tiling->angle + (column % 5 == 4 ? 90 : 0), .mode = tiling->mode};
            if (tiling->in_floats) {
                tile.position = apply_in_floats(pose, offset);
                tile.angle = (float)tile.angle;
            }
            stage_add(stage, tile);
        }
    }
}

void twins_open(Twins *twins, shv_body player, double tolerance) {
    *twins = (Twins){stage_open(player, NULL), stage_open(player, NULL), .shared = 1,
                     .tolerance = tolerance};
}

void twins_close(Twins *twins) {
    stage_close(&twins->tiled);
    stage_close(&twins->unbroken);
}

int twins_add(Twins *twins, shv_body body) {
    stage_add(&twins->tiled, body);
    stage_add(&twins->unbroken, body);
    return twins->shared++;
}

void twins_add_wall(Twins *twins, const Tiling *tiling) {
    const int first = twins->tiled.count;
    const int wall = stage_add(&twins->unbroken, tiling_box(tiling));
    tiling_lay(tiling, &twins->tiled);
    for (int i = first; i < twins->tiled.count; i++) {
        twins->wall_of[i] = wall;
    }
}

static shv_vec2 direction_of(shv_vec2 vector) {
    const double length = hypot(vector.x, vector.y);
    return (shv_vec2){vector.x / length, vector.y / length};
}

/* Where two walls meet, or a wall enters a notch, a true vector may be the normal of neither. */
static bool unbroken_world_reports(const Twins *twins, const shv_contact *contact) {
    const shv_vec2 normal = direction_of(contact->vector);
    const shv_move_result *result = &twins->unbroken.last;
    bool found = false;
    for (size_t i = 0; i < result->contact_count; i++) {
        const shv_contact *other = &result->contacts[i];
        const shv_vec2 its = direction_of(other->vector);
        found = found || ((int)other->a.index == twins->wall_of[contact->a.index] &&
                          other->b.index == contact->b.index &&
                          hypot(its.x - normal.x, its.y - normal.y) <= SAME_DIRECTION);
    }
    return found;
}

/* A box can have a normal only if, once the vector is applied, the whole box lies behind the part
 * that met it. */
static bool box_can_give(const Twins *twins, const shv_contact *contact, const shv_shape *shape) {
    const shv_body box = stage_body(&twins->unbroken, twins->wall_of[contact->a.index]);
    const shv_vec2 vector = contact->vector;
    const shv_shape part = shv_shape_part(shape, contact->part_b);
    const double length = hypot(vector.x, vector.y);
    return length == 0 || oracle_gap_along(&box.shape, body_pose(&box), &part, contact->pose_b,
                                           direction_of(vector)) +
                                  length >=
                              -twins->tolerance - BLUR / length;
}

/* `mover` is the moved body as it was, and `asked` the shape that it tried to take, if any. */
static bool normals_are_true(const Twins *twins, int index, const shv_body *mover,
                             const shv_shape *asked) {
    bool are_true = true;
    for (size_t i = 0; i < twins->tiled.last.contact_count; i++) {
        const shv_contact *contact = &twins->tiled.last.contacts[i];
        if ((int)contact->a.index >= twins->shared) {
            const bool is_mover = (int)contact->b.index == index;
            const shv_body body =
                is_mover ? *mover : stage_body(&twins->tiled, (int)contact->b.index);
            are_true = are_true && (box_can_give(twins, contact, &body.shape) ||
                                    (is_mover && asked && box_can_give(twins, contact, asked)) ||
                                    unbroken_world_reports(twins, contact));
        }
    }
    return are_true;
}

void twins_move(Twins *twins, int index, shv_move move) {
    Stage *tiled = &twins->tiled;
    Stage *unbroken = &twins->unbroken;
    for (int i = 0; i < twins->shared; i++) {
        const shv_body body = stage_body(tiled, i);
        (void)shv_body_set(tiled->world, tiled->ids[i], &body);
        (void)shv_body_set(unbroken->world, unbroken->ids[i], &body);
    }
    const shv_body mover = stage_body(tiled, index);
    stage_move(tiled, index, move);
    unbroken->last = shv_world_move(unbroken->world, unbroken->ids[index], &move);

    twins->apart = 0;
    for (int i = 0; i < twins->shared; i++) {
        const shv_vec2 here = stage_body(tiled, i).position;
        const shv_vec2 there = stage_body(unbroken, i).position;
        twins->apart = fmax(twins->apart, hypot(here.x - there.x, here.y - there.y));
    }
    tiled->faults.snags += twins->apart > twins->tolerance ||
                           tiled->last.turned != unbroken->last.turned ||
                           tiled->last.reshaped != unbroken->last.reshaped;
    tiled->faults.false_normals += !normals_are_true(twins, index, &mover, move.shape);
}
