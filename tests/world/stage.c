#include "world/stage.h"

#include "support/oracle.h"
#include "support/require.h"
#include "world/outline.h"

#include <math.h>

static const double OVERLAP = 1e-4;
static const double RADIANS_PER_DEGREE = 0.017453292519943295;

Driver stage_driver = BY_MOVE;

typedef struct Placed {
    shv_body body;
    shv_rect bounds;
} Placed;

/* In a step a solid with a wish is a machine, so there the player is a walker. Its rank keeps other
 * movers from pushing it, as they cannot push a solid. */
static shv_body in_its_role(int index, shv_body body) {
    if (stage_driver == BY_STEP && index == PLAYER && body.mode == SHV_MODE_SOLID) {
        body.mode = SHV_MODE_PUSHABLE;
        body.rank = 1;
    }
    return body;
}

Stage stage_open(shv_body player, const shv_allocator *allocator) {
    Stage stage = {.world = shv_world_create(allocator), .scale = 1};
    stage_add(&stage, player);
    return stage;
}

void stage_close(Stage *stage) { shv_world_destroy(stage->world); }

int stage_add(Stage *stage, shv_body body) {
    body = in_its_role(stage->count, body);
    const bool added = stage->count < STAGE_CAPACITY &&
                       shv_body_add(stage->world, &body, &stage->ids[stage->count]) == SHV_OK;
    return added ? stage->count++ : -1;
}

shv_body stage_body(const Stage *stage, int index) {
    shv_body body = {.position = {NAN, NAN}};
    (void)shv_body_get(stage->world, stage->ids[index], &body);
    return body;
}

void stage_set(Stage *stage, int index, shv_body body) {
    body = in_its_role(index, body);
    REQUIRE(shv_body_set(stage->world, stage->ids[index], &body) == SHV_OK);
}

void stage_set_mode(Stage *stage, int index, shv_mode mode) {
    shv_body body = stage_body(stage, index);
    body.mode = mode;
    stage_set(stage, index, body);
}

static shv_move_result step_alone(shv_world *world, shv_body_id id, const shv_move *move) {
    const shv_wish wish = {id, move->by, .turn = move->turn, .shape = move->shape};
    const shv_world_step_result step = shv_world_step(world, &wish, 1);
    REQUIRE(step.outcomes != NULL && !move->naive);
    const shv_outcome *outcome = step.outcomes;
    return (shv_move_result){step.status,        outcome->position, outcome->angle,
                             outcome->turned,    outcome->reshaped, step.contacts,
                             step.contact_count, step.moved,        step.moved_count,
                             step.queries,       step.queries_saved};
}

void stage_drive(Stage *stage, int index, shv_move move) {
    stage->last = stage_driver == BY_STEP ? step_alone(stage->world, stage->ids[index], &move)
                                          : shv_world_move(stage->world, stage->ids[index], &move);
}

shv_pose pose_of_body(const shv_body *body) {
    return shv_pose_at(body->position.x, body->position.y, body->angle);
}

static Placed place(shv_body body) {
    return (Placed){body, shv_shape_bounds(&body.shape, pose_of_body(&body))};
}

/* Along a cut, a body with no width only touches each part, however deep it lies in the whole. */
static double depth_along_cuts(const shv_body *whole, const shv_body *thin) {
    if (shv_shape_part_count(&whole->shape) == 1 || shv_shape_width(&thin->shape) > 0) {
        return 0;
    }
    const shv_rect own = shv_shape_bounds(&thin->shape, shv_pose_at(0, 0, 0));
    const double x = own.max.x - own.min.x > own.max.y - own.min.y ? 1 : 0;
    const shv_vec2 along = shv_pose_apply(shv_pose_at(0, 0, thin->angle), (shv_vec2){x, 1 - x});
    const shv_vec2 from = shv_shape_support(&thin->shape, pose_of_body(thin), along);
    const shv_vec2 to =
        shv_shape_support(&thin->shape, pose_of_body(thin), (shv_vec2){-along.x, -along.y});
    const shv_pose frame = pose_of_body(whole);
    return outline_depth(&whole->shape, (Segment){pose_undo(frame, from), pose_undo(frame, to)});
}

static double larger(double a, double b) { return a > b ? a : b; }

static double placed_gap(const Placed *first, const Placed *second) {
    const shv_rect p = first->bounds;
    const shv_rect q = second->bounds;
    const double apart = larger(larger(p.min.x - q.max.x, q.min.x - p.max.x),
                                larger(p.min.y - q.max.y, q.min.y - p.max.y));
    if (apart > 0) {
        return apart;
    }
    const shv_body *a = &first->body;
    const shv_body *b = &second->body;
    const double gap = oracle_distance(&a->shape, pose_of_body(a), &b->shape, pose_of_body(b));
    const double depth = fmax(depth_along_cuts(a, b), depth_along_cuts(b, a));
    return depth > 0 ? fmin(gap, -depth) : gap;
}

double bodies_gap(const shv_body *a, const shv_body *b) {
    const Placed first = place(*a);
    const Placed second = place(*b);
    return placed_gap(&first, &second);
}

/* Stops looking once the depth is more than `enough`. */
static double depth_among(const Placed *body, int index, const Placed *bodies, int count,
                          double enough) {
    double depth = 0;
    for (int i = 0; i < count && depth <= enough; i++) {
        if (i != index && bodies[i].body.mode != SHV_MODE_GHOST) {
            depth = larger(-placed_gap(body, &bodies[i]), depth);
        }
    }
    return depth;
}

static void read_bodies(const Stage *stage, Placed *bodies) {
    for (int i = 0; i < stage->count; i++) {
        bodies[i] = place(stage_body(stage, i));
    }
}

double stage_deepest_overlap(const Stage *stage) {
    Placed bodies[STAGE_CAPACITY];
    read_bodies(stage, bodies);
    double depth = 0;
    for (int i = 0; i < stage->count; i++) {
        if (i == PLAYER || bodies[i].body.mode == SHV_MODE_PUSHABLE) {
            depth = fmax(depth, depth_among(&bodies[i], i, bodies, stage->count, INFINITY));
        }
    }
    return depth;
}

static bool way_is_clear(const Stage *stage, const Placed *bodies, int index, shv_vec2 by) {
    const double touch = 1e-9 * stage->scale;
    /* The first stretch is sampled ever more finely, since a tip that touches may be very thin. */
    enum { HALVINGS = 10 };
    const int samples = 1 + (int)(4 * hypot(by.x, by.y) / stage->scale);
    for (int i = samples; i > -HALVINGS; i--) {
        const double share = (i > 0 ? i : ldexp(1, i - 1)) / samples;
        shv_body moved = bodies[index].body;
        moved.position.x += by.x * share;
        moved.position.y += by.y * share;
        const Placed placed = place(moved);
        if (depth_among(&placed, index, bodies, stage->count, touch) > touch) {
            return false;
        }
    }
    return true;
}

/* Held back with the way clear, or held still with a way clear within 60 degrees of its wish. */
static bool is_frozen(const Stage *stage, const Placed *before, int index, shv_vec2 wish) {
    const shv_vec2 made = {stage->last.position.x - before[index].body.position.x,
                           stage->last.position.y - before[index].body.position.y};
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
    const shv_rect room = stage->room;
    const shv_vec2 half = {(room.max.x - room.min.x) / 2, (room.max.y - room.min.y) / 2};
    const shv_vec2 at =
        pose_undo(shv_pose_at(room.min.x + half.x, room.min.y + half.y, stage->room_angle),
                  shv_pose_apply(pose_of_body(body), shv_shape_centroid(&body->shape)));
    return half.x > 0 && !(fabs(at.x) < half.x && fabs(at.y) < half.y);
}

static double farthest_allowed(const shv_body *mover, const shv_move *move) {
    const shv_rect own = shv_shape_bounds(&mover->shape, shv_pose_at(0, 0, 0));
    const double radius = hypot(fmax(-own.min.x, own.max.x), fmax(-own.min.y, own.max.y));
    const double wish =
        hypot(move->by.x, move->by.y) + radius * fabs(move->turn) * RADIANS_PER_DEGREE;
    return move->shape ? INFINITY : 5 * wish;
}

/* Asking again at a contact's poses must give its vector and its steps, to the bit, unless the
 * vector is that of a whole surface. */
static bool contacts_repeat(const Stage *stage) {
    bool repeat = true;
    for (size_t i = 0; i < stage->last.contact_count; i++) {
        const shv_contact *contact = &stage->last.contacts[i];
        if (contact->at_joint) {
            continue;
        }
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
    Placed before[STAGE_CAPACITY];
    Placed after[STAGE_CAPACITY];
    read_bodies(stage, before);
    stage_drive(stage, index, move);
    read_bodies(stage, after);

    Faults *faults = &stage->faults;
    const shv_status status = stage->last.status;
    /* A step may take several ticks to clear many overlaps. */
    const bool is_unfinished =
        status == SHV_STUCK ||
        (status == SHV_WORK_LIMIT && stage->is_tangled && stage_driver == BY_STEP);
    faults->cut_short += status != SHV_OK && !is_unfinished;
    if (stage->is_tangled) {
        stage->is_tangled = is_unfinished;
        faults->overlaps +=
            !stage->is_tangled && stage_deepest_overlap(stage) > OVERLAP * stage->scale;
        return;
    }
    double depth = 0;
    bool escaped = false;
    bool jumped = false;
    for (int i = 0; i < stage->count; i++) {
        const shv_body *was = &before[i].body;
        const shv_body *is = &after[i].body;
        const double travel =
            hypot(is->position.x - was->position.x, is->position.y - was->position.y);
        if (i == index || travel != 0) {
            const bool may_move = i == index || is->mode == SHV_MODE_PUSHABLE;
            depth = fmax(depth, depth_among(&after[i], i, after, stage->count, INFINITY));
            escaped = escaped || (has_left(stage, is) && !has_left(stage, was));
            jumped =
                jumped || !may_move || !(travel <= farthest_allowed(&before[index].body, &move));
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
           faults->cut_short + faults->false_contacts + faults->snags + faults->false_normals;
}
