#include "step/judge.h"

#include "step/scene.h"
#include "support/oracle.h"

#include <stdio.h>
#include <string.h>

static const double RADIANS_PER_DEGREE = 0.017453292519943295;

/* How far a body may be pushed out and back within a step, which its two ends do not show. */
static const double DETOUR = 8;

/* How far off a wall a round body may be, and still have pressed it in the same step. */
static const double WALL_DETOUR = 0.01;

const char *fault_name(Fault fault) {
    static const char *const names[FAULT_COUNT] = {
        [FAULT_STATUS] = "bad status",
        [FAULT_OVERLAP] = "overlap",
        [FAULT_ESCAPE] = "escape",
        [FAULT_OFF_PATH] = "off its path",
        [FAULT_IDLE_MACHINE] = "machine waits with no hit",
        [FAULT_MOVED_LIST] = "wrong list of moved bodies",
        [FAULT_FALSE_EVENT] = "false event",
        [FAULT_WRONG_INSIDE] = "wrong enter or leave",
        [FAULT_MISSED_PASS] = "missed pass through a ghost",
        [FAULT_MISSED_HIT] = "off its wish with no hit",
        [FAULT_ORDER] = "order of wishes matters",
        [FAULT_WRONG_POINT] = "point far from its bodies",
        [FAULT_LEFT_BEHIND] = "ghost left behind",
        [FAULT_BULLETS_CROSSED] = "a bullet passed through a body",
    };
    return names[fault];
}

void judge_open(Judge *judge, const Room *room) {
    memset(judge, 0, sizeof *judge);
    judge->room = room;
}

static void describe(Judge *judge, int index) {
    static const char *const roles[] = {
        [ROLE_WALL] = "wall",     [ROLE_MACHINE] = "machine", [ROLE_GHOST] = "ghost",
        [ROLE_WALKER] = "walker", [ROLE_BULLET] = "bullet",   [ROLE_CRATE] = "crate",
        [ROLE_CHILD] = "child"};
    if (index < 0) {
        return;
    }
    const Actor *actor = &judge->room->actors[index];
    const Trip *trip = &judge->trips[index];
    const size_t used = strlen(judge->first_fault);
    (void)snprintf(judge->first_fault + used, sizeof judge->first_fault - used,
                   "; %s %u (kind %d, %d parts%s%s%s%s)", roles[actor->role],
                   (unsigned)actor->id.index, (int)actor->body.shape.kind,
                   shv_shape_part_count(&actor->body.shape), trip->wish.turn != 0 ? ", turns" : "",
                   trip->wish.crushes ? ", crushes" : "",
                   trip->wish.holds.generation ? ", holds" : "", trip->holder >= 0 ? ", held" : "");
}

void judge_blame(Judge *judge, Fault fault, int a, int b, double amount) {
    judge->faults[fault]++;
    if (!judge->first_fault[0]) {
        (void)snprintf(judge->first_fault, sizeof judge->first_fault, "%s (%.3g)",
                       fault_name(fault), amount);
        describe(judge, a);
        describe(judge, b);
    }
}

static shv_vec2 made_by(const Judge *judge, int index) {
    const shv_vec2 from = judge->room->actors[index].body.position;
    const shv_vec2 to = judge->trips[index].end.position;
    return (shv_vec2){to.x - from.x, to.y - from.y};
}

static double turned_by(const Judge *judge, int index) {
    return remainder(judge->trips[index].end.angle - judge->room->actors[index].body.angle, 360);
}

/* How far a body ended from a share of its wish, in the room's units. */
static double miss_of(const Judge *judge, int index, double share) {
    const shv_vec2 made = made_by(judge, index);
    const shv_vec2 by = judge->trips[index].wish.by;
    return hypot(made.x - share * by.x, made.y - share * by.y) / judge->room->scale;
}

static bool is_pushable(const Actor *actor) { return actor->body.mode == SHV_MODE_PUSHABLE; }

static void read_trips(Judge *judge) {
    const Room *room = judge->room;
    for (int i = 0; i < room->actor_count; i++) {
        const Actor *actor = &room->actors[i];
        const shv_body end = actor->is_present ? body_of(room->world, actor->id) : actor->body;
        const shv_body *last = &judge->trips[i].end;
        const bool has_changed = end.position.x != last->position.x ||
                                 end.position.y != last->position.y || end.angle != last->angle ||
                                 last->shape.kind == SHV_SHAPE_INVALID;
        judge->trips[i] = (Trip){end, shv_shape_bounds(&end.shape, pose_of_body(&end)),
                                 .holder = -1, .has_changed = has_changed};
    }
    for (int i = 0; i < room->actor_count; i++) {
        const Actor *actor = &room->actors[i];
        if (actor->is_present && actor->moves) {
            judge->trips[i].wish = actor->wish;
            const int held = room_find(room, actor->wish.holds);
            if (held >= 0) {
                judge->trips[held].holder = i;
            }
        }
    }
}

static double larger(double a, double b) { return a > b ? a : b; }

static double gap_between(const Trip *a, const Trip *b) {
    const shv_rect p = a->bounds;
    const shv_rect q = b->bounds;
    const double apart = larger(larger(p.min.x - q.max.x, q.min.x - p.max.x),
                                larger(p.min.y - q.max.y, q.min.y - p.max.y));
    return apart > 0 ? apart : bodies_gap(&a->end, &b->end);
}

static void measure_gaps(Judge *judge) {
    const Room *room = judge->room;
    for (int i = 0; i < room->actor_count; i++) {
        for (int j = 0; j < i && room->actors[i].role >= ROLE_WALKER; j++) {
            if (judge->trips[i].has_changed || judge->trips[j].has_changed) {
                judge->gaps[i][j] = judge->gaps[j][i] =
                    gap_between(&judge->trips[i], &judge->trips[j]) / room->scale;
            }
        }
    }
}

/* The farthest that any point of a body can have been from where it ended. */
static double reach_of(const Judge *judge, int index) {
    const Trip *trip = &judge->trips[index];
    const shv_vec2 made = made_by(judge, index);
    const shv_vec2 by = judge->trips[trip->holder >= 0 ? trip->holder : index].wish.by;
    const double turn = fabs(trip->wish.turn) * RADIANS_PER_DEGREE;
    const double arc = turn > 0 ? turn * oracle_size(&trip->end.shape) : 0;
    return (hypot(made.x, made.y) + hypot(by.x, by.y) + arc) / judge->room->scale + DETOUR;
}

/* In the room's units. */
static double distance_to(const Judge *judge, int index, shv_vec2 point) {
    return bodies_gap(&judge->trips[index].end, &(shv_body){shv_circle(0), .position = point}) /
           judge->room->scale;
}

/* A body that never moved has the point on its outline. */
static void check_point(Judge *judge, const shv_event *event, int index, double reach) {
    const double off = fabs(distance_to(judge, index, event->point));
    const bool is_exact = judge->room->actors[index].role == ROLE_WALL && !judge->room->is_crowded;
    if (!(off <= (is_exact ? WALL_DETOUR : reach))) {
        judge_blame(judge, FAULT_WRONG_POINT, index, -1, off);
    }
}

static int root_actor(const Room *room, int index) {
    while (room->actors[index].role == ROLE_CHILD) {
        index = room->actors[index].parent;
    }
    return index;
}

static bool may_sense(const Room *room, int ghost, int index) {
    return is_ghost(&room->actors[ghost]) && root_actor(room, ghost) != root_actor(room, index) &&
           (is_pushable(&room->actors[index]) || room->actors[ghost].role == ROLE_CHILD);
}

static bool hit_is_true(Judge *judge, const shv_event *event, int a, int b) {
    const Actor *first = &judge->room->actors[a];
    const Actor *second = &judge->room->actors[b];
    judge->trips[a].is_hit = judge->trips[b].is_hit = true;
    judge->bullets_met += first->role == ROLE_BULLET && second->role == ROLE_BULLET;
    /* A dash may drive a body to a wall and back. */
    const shv_vec2 by = second->role == ROLE_WALKER ? judge->trips[b].wish.by : (shv_vec2){0, 0};
    judge->trips[a].dash = fmax(judge->trips[a].dash, hypot(by.x, by.y) / judge->room->scale);
    const double reach = reach_of(judge, a) + reach_of(judge, b) + judge->trips[b].dash;
    check_point(judge, event, a, reach);
    check_point(judge, event, b, reach);
    return a != b && first->is_present && second->is_present && !is_ghost(first) &&
           !is_ghost(second) && (is_pushable(first) || is_pushable(second)) &&
           fabs(hypot(event->normal.x, event->normal.y) - 1) < 1e-9 && judge->gaps[a][b] <= reach;
}

/* Takes note of an event, and returns whether it can be true. */
static bool hear(Judge *judge, const shv_event *event, int a, int b) {
    if (b < 0 || (a < 0) != (event->kind == SHV_EVENT_STUCK)) {
        return false;
    }
    if (event->kind == SHV_EVENT_HIT) {
        return hit_is_true(judge, event, a, b);
    }
    if (event->kind == SHV_EVENT_CRUSHED || event->kind == SHV_EVENT_STUCK) {
        judge->trips[b].is_victim = true;
        return is_pushable(&judge->room->actors[b]) && (a < 0 || judge->trips[a].wish.crushes);
    }
    const bool enters = event->kind == SHV_EVENT_ENTER;
    const bool alternates = judge->inside[a][b] != enters;
    judge->inside[a][b] = enters;
    judge->entered[a][b] |= enters;
    return alternates && may_sense(judge->room, a, b);
}

static void check_events(Judge *judge, const shv_world_step_result *result) {
    memset(judge->entered, 0, sizeof judge->entered);
    for (size_t i = 0; i < result->event_count; i++) {
        const shv_event *event = &result->events[i];
        const int a = room_find(judge->room, event->a);
        const int b = room_find(judge->room, event->b);
        if (!hear(judge, event, a, b)) {
            judge_blame(judge, FAULT_FALSE_EVENT, a, b, event->kind);
        }
    }
}

static void check_moved_list(Judge *judge, const shv_world_step_result *result) {
    bool is_listed[MOST_ACTORS] = {0};
    for (size_t i = 0; i < result->moved_count; i++) {
        const shv_moved *moved = &result->moved[i];
        const int index = room_find(judge->room, moved->id);
        if (index < 0 || is_listed[index] ||
            moved->to.x - moved->from.x != made_by(judge, index).x ||
            moved->to.y - moved->from.y != made_by(judge, index).y) {
            judge_blame(judge, FAULT_MOVED_LIST, index, -1, 0);
        } else {
            is_listed[index] = true;
        }
    }
    for (int i = 0; i < judge->room->actor_count; i++) {
        const shv_vec2 made = made_by(judge, i);
        if (is_listed[i] != (made.x != 0 || made.y != 0)) {
            judge_blame(judge, FAULT_MOVED_LIST, i, -1, hypot(made.x, made.y));
        }
    }
}

/* A body with no wish has a path of no length. */
static void check_path(Judge *judge, int index) {
    const Trip *trip = &judge->trips[index];
    const shv_vec2 made = made_by(judge, index);
    const double wished = hypot(trip->wish.by.x, trip->wish.by.y);
    const double turned = turned_by(judge, index);
    const bool may_wait = judge->room->actors[index].role == ROLE_MACHINE && !trip->wish.crushes;
    const double share = may_wait && wished > 0 ? fmin(1, hypot(made.x, made.y) / wished) : 1;
    const double turn = may_wait
                            ? fmin(fmax(turned, fmin(0, trip->wish.turn)), fmax(0, trip->wish.turn))
                            : trip->wish.turn;
    const double off = miss_of(judge, index, share) + fabs(turned - turn);
    const double short_by = miss_of(judge, index, 1) + fabs(turned - trip->wish.turn);
    if (!(off <= 1e-6)) {
        judge_blame(judge, FAULT_OFF_PATH, index, -1, off);
    } else if (short_by > MOST_OVERLAP && !trip->is_hit) {
        judge_blame(judge, FAULT_IDLE_MACHINE, index, -1, short_by);
    }
}

static void check_room_kept(Judge *judge, int index) {
    const Room *room = judge->room;
    const shv_body *body = &judge->trips[index].end;
    const shv_vec2 at = shv_pose_apply(pose_of_body(body), shv_shape_centroid(&body->shape));
    const double out = fmax(fabs(at.x - room->centre.x), fabs(at.y - room->centre.y)) / room->scale;
    if (!(out < ROOM_HALF)) {
        judge_blame(judge, FAULT_ESCAPE, index, -1, out - ROOM_HALF);
    }
}

static void check_overlaps(Judge *judge, int index) {
    const Trip *trip = &judge->trips[index];
    for (int i = 0; i < index && !trip->is_victim; i++) {
        const Actor *other = &judge->room->actors[i];
        const double depth = -judge->gaps[index][i];
        if (depth > 0 && other->is_present && !is_ghost(other) && !judge->trips[i].is_victim &&
            trip->holder != i) {
            judge->worst_overlap = fmax(judge->worst_overlap, depth);
            if (depth > MOST_OVERLAP) {
                judge_blame(judge, FAULT_OVERLAP, index, i, depth);
            }
        }
    }
}

static bool may_be_carried(const Judge *judge, int index) {
    for (int i = 0; i < judge->room->actor_count; i++) {
        const shv_vec2 belt = judge->trips[i].end.belt;
        if ((belt.x != 0 || belt.y != 0) &&
            judge->gaps[i][index] <= reach_of(judge, i) + reach_of(judge, index)) {
            return true;
        }
    }
    return false;
}

/* A holder and what it holds answer for each other's hits. */
static bool is_disturbed(const Judge *judge, int index) {
    const Trip *trip = &judge->trips[index];
    const int partner = trip->holder >= 0 ? trip->holder : room_find(judge->room, trip->wish.holds);
    return trip->is_hit || trip->is_victim || may_be_carried(judge, index) ||
           (partner >= 0 && (judge->trips[partner].is_hit || judge->trips[partner].is_victim ||
                             may_be_carried(judge, partner)));
}

/* The share of its wish that a walker makes in the open, where only what it holds slows it. */
static double free_share(const Judge *judge, int walker) {
    const int held = room_find(judge->room, judge->trips[walker].wish.holds);
    const double strength = 1 + judge->trips[walker].end.weight;
    return held >= 0 && is_pushable(&judge->room->actors[walker])
               ? strength / (strength + judge->trips[held].end.weight)
               : 1;
}

/* A walker that slips round a corner hits nothing, but it ends near that corner. */
static bool may_have_slipped(const Judge *judge, int walker, double miss) {
    const Trip *trip = &judge->trips[walker];
    const double slip = trip->wish.no_slip ? 0 : trip->end.slip / judge->room->scale;
    const int held = room_find(judge->room, trip->wish.holds);
    int corners = 0;
    for (int i = 0; i < judge->room->actor_count; i++) {
        const double gap = fmin(judge->gaps[walker][i], judge->gaps[held >= 0 ? held : walker][i]);
        corners += i != walker && !is_ghost(&judge->room->actors[i]) &&
                   gap <= reach_of(judge, walker) + reach_of(judge, i);
    }
    return miss <= corners * slip;
}

static void check_wish_made(Judge *judge, int index) {
    const int walker = judge->trips[index].holder >= 0 ? judge->trips[index].holder : index;
    const shv_vec2 made = made_by(judge, index);
    const shv_vec2 by = judge->trips[walker].wish.by;
    const double share = free_share(judge, walker);
    const double miss = hypot(made.x - share * by.x, made.y - share * by.y) / judge->room->scale;
    if (miss > MOST_OVERLAP && !is_disturbed(judge, index) &&
        !may_have_slipped(judge, walker, miss)) {
        judge_blame(judge, FAULT_MISSED_HIT, index, -1, miss);
    }
}

/* Only a body that nothing disturbed is known to have gone straight. */
static bool went_through(const Judge *judge, int ghost, int index) {
    enum { SAMPLES = 12 };
    const shv_vec2 made = made_by(judge, index);
    const shv_vec2 ghost_made = made_by(judge, ghost);
    const double length = hypot(made.x, made.y) / judge->room->scale;
    const bool ghost_is_still =
        ghost_made.x == 0 && ghost_made.y == 0 && turned_by(judge, ghost) == 0;
    if (length < 10 || judge->gaps[ghost][index] > length || !ghost_is_still ||
        judge->room->actors[index].role == ROLE_CHILD || judge->trips[index].wish.turn != 0 ||
        judge->trips[index].end.slip > 0 || is_disturbed(judge, index)) {
        return false;
    }
    const shv_body *sensor = &judge->trips[ghost].end;
    shv_body body = judge->room->actors[index].body;
    if (bodies_gap(sensor, &body) <= 0) {
        return false;
    }
    for (int i = 1; i < SAMPLES; i++) {
        body.position.x += made.x / SAMPLES;
        body.position.y += made.y / SAMPLES;
        if (bodies_gap(sensor, &body) < -0.01 * judge->room->scale) {
            return true;
        }
    }
    return false;
}

static void check_ghost(Judge *judge, int ghost) {
    for (int i = 0; i < judge->room->actor_count; i++) {
        const Actor *actor = &judge->room->actors[i];
        if (!may_sense(judge->room, ghost, i)) {
            continue;
        }
        const double gap = actor->is_present ? judge->gaps[ghost][i] : INFINITY;
        if (judge->inside[ghost][i] ? gap >= 0 : gap < -MOST_OVERLAP) {
            judge_blame(judge, FAULT_WRONG_INSIDE, ghost, i, gap);
        } else if (actor->is_present && gap > 0 && went_through(judge, ghost, i)) {
            judge->passes++;
            if (!judge->entered[ghost][i]) {
                judge_blame(judge, FAULT_MISSED_PASS, ghost, i, gap);
            }
        }
    }
}

static shv_vec2 place_on(const shv_body *child, const shv_body *parent) {
    const shv_vec2 arm = {child->position.x - parent->position.x,
                          child->position.y - parent->position.y};
    return shv_pose_apply(shv_pose_at(0, 0, -parent->angle), arm);
}

static void check_child(Judge *judge, int index) {
    const Actor *child = &judge->room->actors[index];
    const shv_vec2 before = place_on(&child->body, &judge->room->actors[child->parent].body);
    const shv_vec2 after = place_on(&judge->trips[index].end, &judge->trips[child->parent].end);
    const double off = hypot(after.x - before.x, after.y - before.y) / judge->room->scale +
                       fabs(turned_by(judge, index) - turned_by(judge, child->parent));
    if (!(off <= 1e-8)) {
        judge_blame(judge, FAULT_LEFT_BEHIND, index, child->parent, off);
    }
}

/* Whether a body has only slid, in a straight line. */
static bool went_straight(const Judge *judge, int index) {
    const Actor *actor = &judge->room->actors[index];
    const shv_wish *wish = &judge->trips[index].wish;
    return actor->is_present && !is_disturbed(judge, index) &&
           (actor->role == ROLE_BULLET ||
            (actor->role == ROLE_WALKER && wish->turn == 0 && !wish->shape));
}

/* A bullet and another body that both hit nothing were never in one place at one moment. */
static void check_crossing(Judge *judge, int index) {
    const Actor *actors = judge->room->actors;
    for (int i = 0; i < judge->room->actor_count && !is_disturbed(judge, index); i++) {
        if (i == index || !went_straight(judge, i)) {
            continue;
        }
        const shv_vec2 start = {actors[index].body.position.x - actors[i].body.position.x,
                                actors[index].body.position.y - actors[i].body.position.y};
        const shv_vec2 end = {start.x + made_by(judge, index).x - made_by(judge, i).x,
                              start.y + made_by(judge, index).y - made_by(judge, i).y};
        const shv_body way = {.shape = shv_capsule(start, end, actors[index].body.shape.radius)};
        const double gap = bodies_gap(
            &way, &(shv_body){.shape = actors[i].body.shape, .angle = actors[i].body.angle});
        if (gap / judge->room->scale < -MOST_OVERLAP) {
            judge_blame(judge, FAULT_BULLETS_CROSSED, index, i, gap);
        }
    }
}

void judge_step(Judge *judge, const shv_world_step_result *result) {
    read_trips(judge);
    if (result->status != SHV_OK && result->status != SHV_STUCK &&
        result->status != SHV_WORK_LIMIT) {
        judge_blame(judge, FAULT_STATUS, -1, -1, result->status);
        return;
    }
    measure_gaps(judge);
    check_events(judge, result);
    check_moved_list(judge, result);
    for (int i = 0; i < judge->room->actor_count; i++) {
        const Actor *actor = &judge->room->actors[i];
        if (!actor->is_present) {
            continue;
        }
        if (is_pushable(actor)) {
            check_overlaps(judge, i);
            check_room_kept(judge, i);
        } else if (actor->role == ROLE_CHILD) {
            check_child(judge, i);
        } else {
            check_path(judge, i);
        }
        if (actor->role == ROLE_BULLET) {
            check_crossing(judge, i);
        }
        /* A step that was cut short says so, and may leave any walker short. */
        if (is_pushable(actor) && result->status != SHV_WORK_LIMIT) {
            check_wish_made(judge, i);
        }
        if (is_ghost(actor)) {
            check_ghost(judge, i);
        }
    }
}
