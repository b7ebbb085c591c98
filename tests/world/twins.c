#include "world/twins.h"

#include "support/oracle.h"
#include "support/shapes.h"

#include <float.h>
#include <math.h>

enum { ROUNDING_TRIALS = 24 };

/* Rounding blurs a vector's end by far less than this, even when seen from a wall's far end. */
static const double BLUR = 1e-7;
static const double SAME_DIRECTION = 1e-3;

/* A move, and the shared bodies as they stood before it. */
typedef struct Attempt {
    int index;
    shv_move move;
    shv_body before[MOST_SHARED];
} Attempt;

typedef struct Outcome {
    shv_vec2 ends[MOST_SHARED];
    bool turned, reshaped;
} Outcome;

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
    const double reach =
        hypot(tiling->centre.x, tiling->centre.y) + tiling_span(tiling, tiling->columns);
    const double epsilon = tiling->in_floats ? FLT_EPSILON : DBL_EPSILON;
    twins->rounding = fmax(twins->rounding, 2 * reach * epsilon);
    twins->angle_rounding = fmax(twins->angle_rounding, (fabs(tiling->angle) + 90) * epsilon);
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
    return length == 0 || oracle_gap_along(&box.shape, pose_of_body(&box), &part, contact->pose_b,
                                           direction_of(vector)) +
                                  length >=
                              -twins->tolerance - BLUR / length;
}

static bool normals_are_true(const Twins *twins, const Attempt *attempt) {
    bool are_true = true;
    for (size_t i = 0; i < twins->tiled.last.contact_count; i++) {
        const shv_contact *contact = &twins->tiled.last.contacts[i];
        if ((int)contact->a.index >= twins->shared) {
            const int body = (int)contact->b.index;
            const shv_shape *new_shape = body == attempt->index ? attempt->move.shape : NULL;
            are_true = are_true && body < twins->shared &&
                       (box_can_give(twins, contact, &attempt->before[body].shape) ||
                        (new_shape && box_can_give(twins, contact, new_shape)) ||
                        unbroken_world_reports(twins, contact));
        }
    }
    return are_true;
}

static void put_bodies(const Twins *twins, Stage *stage, const shv_body *bodies) {
    for (int i = 0; i < twins->shared; i++) {
        stage_set(stage, i, bodies[i]);
    }
}

static Outcome outcome_of(const Twins *twins, const Stage *stage) {
    Outcome outcome = {.turned = stage->last.turned, .reshaped = stage->last.reshaped};
    for (int i = 0; i < twins->shared; i++) {
        outcome.ends[i] = stage_body(stage, i).position;
    }
    return outcome;
}

static Outcome move_unbroken(Twins *twins, const Attempt *attempt) {
    Stage *stage = &twins->unbroken;
    put_bodies(twins, stage, attempt->before);
    stage_drive(stage, attempt->index, attempt->move);
    return outcome_of(twins, stage);
}

static double distance_apart(const Twins *twins, const Outcome *a, const Outcome *b) {
    double apart = 0;
    for (int i = 0; i < twins->shared; i++) {
        apart = fmax(apart, hypot(a->ends[i].x - b->ends[i].x, a->ends[i].y - b->ends[i].y));
    }
    return apart;
}

static bool grant_the_same(const Outcome *a, const Outcome *b) {
    return a->turned == b->turned && a->reshaped == b->reshaped;
}

/* The move among boxes whose sides and angles are off by no more than the tiles' rounding. */
static Outcome move_among_rounded(Twins *twins, const Attempt *attempt, Random *random) {
    Stage *stage = &twins->unbroken;
    shv_body walls[STAGE_CAPACITY];
    const int count = stage->count;
    for (int i = twins->shared; i < count; i++) {
        shv_body wall = walls[i] = stage_body(stage, i);
        const double growth = random_between(random, -twins->rounding, twins->rounding);
        const shv_vec2 shift = random_pose(random, twins->rounding / 2).position;
        const shv_vec2 half = wall.shape.as.half_size;
        wall.shape = shv_box(2 * half.x + growth, 2 * half.y + growth);
        wall.position = shv_pose_apply(pose_of_body(&wall), shift);
        wall.angle += random_between(random, -twins->angle_rounding, twins->angle_rounding);
        (void)shv_body_set(stage->world, stage->ids[i], &wall);
    }
    const Outcome outcome = move_unbroken(twins, attempt);
    for (int i = twins->shared; i < count; i++) {
        (void)shv_body_set(stage->world, stage->ids[i], &walls[i]);
    }
    return outcome;
}

/* A narrow wedge magnifies rounding, and a tie turns on it. A difference is no snag if rounding
 * the unbroken boxes makes as great a one. */
static bool rounding_explains(Twins *twins, const Attempt *attempt, const Outcome *tiled,
                              const Outcome *unbroken) {
    Random random = {0};
    double spread = 0;
    bool granted = grant_the_same(tiled, unbroken);
    for (int i = 0; i < ROUNDING_TRIALS; i++) {
        const Outcome rounded = move_among_rounded(twins, attempt, &random);
        spread = fmax(spread, distance_apart(twins, &rounded, unbroken));
        granted = granted || grant_the_same(tiled, &rounded);
    }
    return granted && twins->apart <= twins->tolerance + spread;
}

void twins_move(Twins *twins, int index, shv_move move) {
    Stage *stage = &twins->tiled;
    Attempt attempt = {.index = index, .move = move};
    for (int i = 0; i < twins->shared; i++) {
        attempt.before[i] = stage_body(stage, i);
    }
    put_bodies(twins, stage, attempt.before);
    stage_move(stage, index, move);
    const Outcome tiled = outcome_of(twins, stage);
    const Outcome unbroken = move_unbroken(twins, &attempt);

    stage->faults.false_normals += !normals_are_true(twins, &attempt);
    twins->apart = distance_apart(twins, &tiled, &unbroken);
    if (twins->apart > twins->tolerance || !grant_the_same(&tiled, &unbroken)) {
        const bool explained = rounding_explains(twins, &attempt, &tiled, &unbroken);
        stage->faults.snags += !explained;
        stage->faults.close_calls += explained;
    }
}
