#include "world/stage.h"

#include "support/oracle.h"

#include <math.h>

static const double OVERLAP = 1e-4;
static const double RADIANS_PER_DEGREE = 0.017453292519943295;

Stage stage_open(shv_body player, const shv_allocator *allocator) {
    Stage stage = {.world = shv_world_create(allocator), .scale = 1};
    stage_add(&stage, player);
    return stage;
}

void stage_close(Stage *stage) { shv_world_destroy(stage->world); }

int stage_add(Stage *stage, shv_body body) {
    const bool added = stage->count < STAGE_CAPACITY &&
                       shv_body_add(stage->world, &body, &stage->ids[stage->count]) == SHV_OK;
    return added ? stage->count++ : -1;
}

shv_body stage_body(const Stage *stage, int index) {
    shv_body body = {.position = {NAN, NAN}};
    (void)shv_body_get(stage->world, stage->ids[index], &body);
    return body;
}

void stage_set_mode(Stage *stage, int index, shv_mode mode) {
    shv_body body = stage_body(stage, index);
    body.mode = mode;
    (void)shv_body_set(stage->world, stage->ids[index], &body);
}

static shv_pose pose_of(const shv_body *body) {
    return shv_pose_at(body->position.x, body->position.y, body->angle);
}

double bodies_gap(const shv_body *a, const shv_body *b) {
    const shv_rect first = shv_shape_bounds(&a->shape, pose_of(a));
    const shv_rect second = shv_shape_bounds(&b->shape, pose_of(b));
    const double apart = fmax(fmax(first.min.x - second.max.x, second.min.x - first.max.x),
                              fmax(first.min.y - second.max.y, second.min.y - first.max.y));
    return apart > 0 ? apart : oracle_distance(&a->shape, pose_of(a), &b->shape, pose_of(b));
}

static double depth_among(const shv_body *body, int index, const shv_body *bodies, int count) {
    double depth = 0;
    for (int i = 0; i < count; i++) {
        if (i != index && bodies[i].mode != SHV_MODE_GHOST) {
            depth = fmax(depth, -bodies_gap(body, &bodies[i]));
        }
    }
    return depth;
}

static void read_bodies(const Stage *stage, shv_body *bodies) {
    for (int i = 0; i < stage->count; i++) {
        bodies[i] = stage_body(stage, i);
    }
}

double stage_deepest_overlap(const Stage *stage) {
    shv_body bodies[STAGE_CAPACITY];
    read_bodies(stage, bodies);
    double depth = 0;
    for (int i = 0; i < stage->count; i++) {
        if (i == PLAYER || bodies[i].mode == SHV_MODE_PUSHABLE) {
            depth = fmax(depth, depth_among(&bodies[i], i, bodies, stage->count));
        }
    }
    return depth;
}

static bool way_is_clear(const Stage *stage, const shv_body *bodies, int index, shv_vec2 by) {
    const int samples = 1 + (int)(4 * hypot(by.x, by.y) / stage->scale);
    for (int i = samples; i > 0; i--) {
        shv_body moved = bodies[index];
        moved.position.x += by.x * i / samples;
        moved.position.y += by.y * i / samples;
        if (depth_among(&moved, index, bodies, stage->count) > 1e-9 * stage->scale) {
            return false;
        }
    }
    return true;
}

/* Held back with the way clear, or held still with a way clear within 60 degrees of its wish. */
static bool is_frozen(const Stage *stage, const shv_body *before, int index, shv_vec2 wish) {
    const shv_vec2 made = {stage->last.position.x - before[index].position.x,
                           stage->last.position.y - before[index].position.y};
    const double slight = 1e-5 * stage->scale;
    if (hypot(made.x - wish.x, made.y - wish.y) <= slight) {
        return false;
    }
    bool frozen = way_is_clear(stage, before, index, wish);
    for (int degrees = -60; degrees <= 60 && hypot(made.x, made.y) <= slight; degrees += 15) {
        const double share = 0.01 * stage->scale / hypot(wish.x, wish.y);
        const shv_vec2 aside =
            shv_pose_apply(shv_pose_at(0, 0, degrees), (shv_vec2){wish.x * share, wish.y * share});
        frozen = frozen || way_is_clear(stage, before, index, aside);
    }
    return frozen;
}

static bool has_left(const Stage *stage, const shv_body *body) {
    const shv_vec2 at = shv_pose_apply(pose_of(body), shv_shape_centroid(&body->shape));
    const shv_rect room = stage->room;
    return room.max.x > room.min.x &&
           !(at.x > room.min.x && at.x < room.max.x && at.y > room.min.y && at.y < room.max.y);
}

static double farthest_allowed(const shv_body *mover, const shv_move *move) {
    const shv_rect own = shv_shape_bounds(&mover->shape, shv_pose_at(0, 0, 0));
    const double radius = hypot(fmax(-own.min.x, own.max.x), fmax(-own.min.y, own.max.y));
    const double wish =
        hypot(move->by.x, move->by.y) + radius * fabs(move->turn) * RADIANS_PER_DEGREE;
    return move->shape ? INFINITY : 5 * wish;
}

/* Asking again at a contact's poses must give its vector and its steps, to the bit. */
static bool contacts_repeat(const Stage *stage) {
    bool repeat = true;
    for (size_t i = 0; i < stage->last.contact_count; i++) {
        const shv_contact *contact = &stage->last.contacts[i];
        const shv_body a = stage_body(stage, (int)contact->a.index);
        const shv_body b = stage_body(stage, (int)contact->b.index);
        const shv_shape part_a = shv_shape_part(&a.shape, contact->part_a);
        const shv_shape part_b = shv_shape_part(&b.shape, contact->part_b);
        const shv_penetration_result again =
            shv_penetration(&part_a, contact->pose_a, &part_b, contact->pose_b,
                            &(shv_query_options){.method = SHV_METHOD_GJK});
        repeat = repeat && again.vector.x == contact->vector.x &&
                 again.vector.y == contact->vector.y &&
                 again.effort.gjk_iterations == contact->effort.gjk_iterations &&
                 again.effort.epa_iterations == contact->effort.epa_iterations;
    }
    return repeat;
}

void stage_move(Stage *stage, int index, shv_move move) {
    shv_body before[STAGE_CAPACITY];
    shv_body after[STAGE_CAPACITY];
    read_bodies(stage, before);
    stage->last = shv_world_move(stage->world, stage->ids[index], &move);
    read_bodies(stage, after);

    Faults *faults = &stage->faults;
    faults->cut_short += stage->last.status != SHV_OK && stage->last.status != SHV_STUCK;
    if (stage->is_tangled) {
        stage->is_tangled = stage->last.status == SHV_STUCK;
        faults->overlaps +=
            !stage->is_tangled && stage_deepest_overlap(stage) > OVERLAP * stage->scale;
        return;
    }
    double depth = 0;
    bool escaped = false;
    bool jumped = false;
    for (int i = 0; i < stage->count; i++) {
        const double travel = hypot(after[i].position.x - before[i].position.x,
                                    after[i].position.y - before[i].position.y);
        if (i == index || travel != 0) {
            const bool may_move = i == index || after[i].mode == SHV_MODE_PUSHABLE;
            depth = fmax(depth, depth_among(&after[i], i, after, stage->count));
            escaped = escaped || (has_left(stage, &after[i]) && !has_left(stage, &before[i]));
            jumped = jumped || !may_move || !(travel <= farthest_allowed(&before[index], &move));
        }
    }
    faults->false_contacts += !contacts_repeat(stage);
    faults->worst_overlap = fmax(faults->worst_overlap, depth / stage->scale);
    faults->overlaps += depth > OVERLAP * stage->scale;
    faults->escapes += escaped;
    faults->jumps += jumped;
    faults->freezes += move.turn == 0 && !move.shape && is_frozen(stage, before, index, move.by);
}

long faults_total(const Faults *faults) {
    return faults->overlaps + faults->escapes + faults->freezes + faults->jumps +
           faults->cut_short + faults->false_contacts;
}
