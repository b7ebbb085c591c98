#include "world/step/phases.h"

#include "world/push/plan.h"
#include "world/push/pushing.h"

/* One ghost and one body, followed through the step. */
typedef struct Watch {
    shv_world *world;
    Presence ids;
    Body ghost, body; /* copies, which are put where the two stood */
    double tolerance;
    bool is_inside;
} Watch;

static void report_crossing(Watch *watch, bool is_inside) {
    if (is_inside != watch->is_inside) {
        const shv_event event = {.kind = is_inside ? SHV_EVENT_ENTER : SHV_EVENT_LEAVE,
                                 .a = watch->ids.ghost,
                                 .b = watch->ids.body};
        shv_report_event(&watch->world->report, &watch->world->work.memory, &event);
        watch->is_inside = is_inside;
    }
}

static void look(Watch *watch) {
    const shv_distance_result found = shv_distance_with_slack(
        &watch->ghost.def.shape, body_pose(&watch->ghost), &watch->body.def.shape,
        body_pose(&watch->body), NULL, watch->tolerance);
    report_crossing(watch, found.distance < -watch->tolerance);
}

static bool passes_through(const Watch *watch, shv_vec2 travel) {
    for (int i = 0; i < body_pieces_against(&watch->ghost, &watch->body, watch->tolerance); i++) {
        for (int j = 0; j < body_pieces_against(&watch->body, &watch->ghost, watch->tolerance);
             j++) {
            const PlacedPart ghost = {shape_piece(&watch->ghost.def.shape, i),
                                      body_pose(&watch->ghost)};
            const PlacedPart body = {shape_piece(&watch->body.def.shape, j),
                                     body_pose(&watch->body)};
            if (slide_enters(ghost, body, travel, watch->tolerance)) {
                return true;
            }
        }
    }
    return false;
}

/* Slides both at once, in straight lines. */
static void slide_to(Watch *watch, shv_vec2 ghost_to, shv_vec2 body_to) {
    const shv_vec2 travel = vec_sub(vec_sub(body_to, watch->body.def.position),
                                    vec_sub(ghost_to, watch->ghost.def.position));
    if (!watch->is_inside && !vec_equal(travel, (shv_vec2){0, 0}) &&
        passes_through(watch, travel)) {
        report_crossing(watch, true);
    }
    watch->ghost.def.position = ghost_to;
    watch->body.def.position = body_to;
    look(watch);
}

static double turn_made(const shv_world *world, int index) {
    const Order *order = order_of(&world->step, index);
    return order ? world_body(world, index)->def.angle - order->angle : 0;
}

/* Looks at the two at angles along their turns, close enough that neither can skip the other. */
static void follow_turns(Watch *watch) {
    const double ghost_turn = turn_made(watch->world, (int)watch->ids.ghost.index);
    const double body_turn = turn_made(watch->world, (int)watch->ids.body.index);
    const double length =
        shv_turn_length(&watch->ghost, ghost_turn) + shv_turn_length(&watch->body, body_turn);
    const double stride = (watch->ghost.least_width + watch->body.least_width) / 2;
    const int samples = length > 0 ? (int)ceil(lesser(length / stride, MAX_TURN_SUBSTEPS)) : 0;
    for (int left = samples - 1; left >= 0; left--) {
        watch->ghost.axis =
            shv_pose_at(0, 0, watch->ghost.def.angle - ghost_turn * left / samples).axis;
        watch->body.axis =
            shv_pose_at(0, 0, watch->body.def.angle - body_turn * left / samples).axis;
        look(watch);
    }
}

/* A body's first move in the report, or NULL. */
static const shv_moved *first_move(const shv_world *world, int index) {
    const int place = world->step.sensors.first_move.items[index];
    return place > 0 ? &world->report.moved.items[place - 1] : NULL;
}

static const shv_moved *next_move(const shv_world *world, const shv_moved *move) {
    const int place = world->step.sensors.later_moves.items[move - world->report.moved.items];
    return place > 0 ? &world->report.moved.items[place - 1] : NULL;
}

/* A ghost that moves goes at the same time as the body. As far as the two go the same way, it also
 * takes the body's corners, or one that keeps pace would flicker. */
typedef struct Pacing {
    shv_vec2 ghost_start, body_start, body_way;
    double share;  /* of the body's way, that the ghost makes too */
    shv_vec2 rest; /* of the ghost's way */
} Pacing;

static Pacing pacing_of(const Watch *watch, shv_vec2 ghost_end, shv_vec2 body_end) {
    const shv_vec2 ghost_way = vec_sub(ghost_end, watch->ghost.def.position);
    const shv_vec2 body_way = vec_sub(body_end, watch->body.def.position);
    const double share = segment_share((shv_vec2){0, 0}, body_way, ghost_way);
    return (Pacing){watch->ghost.def.position, watch->body.def.position, body_way, share,
                    vec_add_scaled(ghost_way, body_way, -share)};
}

static shv_vec2 ghost_place(const Pacing *pacing, shv_vec2 body_place) {
    const shv_vec2 made = vec_sub(body_place, pacing->body_start);
    return vec_add_scaled(vec_add_scaled(pacing->ghost_start, made, pacing->share), pacing->rest,
                          segment_share((shv_vec2){0, 0}, pacing->body_way, made));
}

/* Returns whether the body ends inside the ghost. */
static bool follow(shv_world *world, int ghost, int body, bool was_inside) {
    Watch watch = {world,
                   {bodies_id(&world->bodies, ghost), bodies_id(&world->bodies, body)},
                   *world_body(world, ghost),
                   *world_body(world, body),
                   body_overlap_worth_clearing(world_body(world, body)),
                   was_inside};
    const shv_vec2 ghost_end = watch.ghost.def.position;
    const shv_vec2 body_end = watch.body.def.position;
    const shv_moved *ghost_move = first_move(world, ghost);
    const shv_moved *move = first_move(world, body);
    watch.ghost.def.position = ghost_move ? ghost_move->from : ghost_end;
    watch.body.def.position = move ? move->from : body_end;
    follow_turns(&watch);
    const Pacing pacing = pacing_of(&watch, ghost_end, body_end);
    for (; move && next_move(world, move); move = next_move(world, move)) {
        /* A belt or a floor goes at the same time as the body that it carries, which would
         * otherwise seem to go round corners. */
        const Step *step = &world->step;
        if (move - world->report.moved.items >=
            (body_is_upright(&watch.body) ? step->machines.end : step->belts.end)) {
            slide_to(&watch, ghost_place(&pacing, move->to), move->to);
        }
    }
    slide_to(&watch, ghost_end, body_end);
    return watch.is_inside;
}

/* All that a body has covered in this step. */
static shv_rect area_covered(const shv_world *world, int index) {
    const Body *body = world_body(world, index);
    const shv_rect own =
        turn_made(world, index) != 0 ? rect_grown((shv_rect){0}, body->radius) : body->extent;
    shv_rect area = rect_moved(own, body->def.position);
    for (const shv_moved *move = first_move(world, index); move; move = next_move(world, move)) {
        area = rect_union(area, rect_moved(own, move->from));
    }
    return area;
}

/* Marks as dirty the bodies that a dirty ghost may have met. Returns how far outside its present
 * bounds any ghost has been. */
static double mark_dirty_round_ghosts(shv_world *world, const Visits *before) {
    Bodies *bodies = &world->bodies;
    double farthest = 0;
    for (int i = 0, count = bodies->dirty.count; i < count; i++) {
        const Body *ghost = world_body(world, bodies->dirty.items[i]);
        if (!body_is_ghost(ghost)) {
            continue;
        }
        const shv_rect area = area_covered(world, bodies->dirty.items[i]);
        const shv_rect bounds = body_bounds(ghost);
        farthest = greater(farthest, vec_span(vec_sub(bounds.min, area.min)) +
                                         vec_span(vec_sub(area.max, bounds.max)));
        GridWalk walk = shv_grid_walk(&bodies->grid, area);
        for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
            if (body_is_pushable(world_body(world, index))) {
                shv_bodies_mark_dirty(bodies, index);
            }
        }
    }
    for (int i = 0; i < before->count; i++) {
        if (bodies_has_mark(bodies, (int)before->items[i].ghost.index, MARK_DIRTY)) {
            shv_bodies_mark_dirty(bodies, (int)before->items[i].body.index);
        }
    }
    return farthest;
}

static bool can_visit(const shv_world *world, Presence visit) {
    const int ghost = shv_bodies_find(&world->bodies, visit.ghost);
    const int body = shv_bodies_find(&world->bodies, visit.body);
    return ghost >= 0 && body >= 0 && body_is_ghost(world_body(world, ghost)) &&
           body_is_pushable(world_body(world, body)) &&
           bodies_meet(world_body(world, ghost), world_body(world, body));
}

/* Lists by rising index the ghosts that a body may have met, and those that it was inside. */
static void list_ghosts(shv_world *world, int index, double ghost_reach, const Presence *visits,
                        int count) {
    Ints *ghosts = &world->step.sensors.ghosts;
    const Body *body = world_body(world, index);
    ghosts->count = 0;
    if (body_is_pushable(body) && world->bodies.ghost_count > 0) {
        GridWalk walk =
            shv_grid_walk(&world->bodies.grid, rect_grown(area_covered(world, index), ghost_reach));
        for (int other = shv_grid_next(&walk); other >= 0; other = shv_grid_next(&walk)) {
            if (body_is_ghost(world_body(world, other))) {
                (void)ARRAY_PUSH(&world->work.memory, *ghosts, other);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        (void)ARRAY_PUSH(&world->work.memory, *ghosts, (int)visits[i].ghost.index);
    }
    shv_ints_sort(ghosts);
}

/* `visits` are the body's own from before. */
static void watch_body(shv_world *world, int index, double ghost_reach, const Presence *visits,
                       int count, Visits *after) {
    list_ghosts(world, index, ghost_reach, visits, count);
    for (int i = 0, known = 0; i < world->step.sensors.ghosts.count; i++) {
        const int ghost = world->step.sensors.ghosts.items[i];
        if (i > 0 && ghost == world->step.sensors.ghosts.items[i - 1]) {
            continue;
        }
        bool was_inside = known < count && (int)visits[known].ghost.index == ghost;
        if (was_inside && !can_visit(world, visits[known])) {
            report_crossing(&(Watch){.world = world, .ids = visits[known], .is_inside = true},
                            false);
            was_inside = false;
            known++;
        }
        known += was_inside;
        const Presence visit = {bodies_id(&world->bodies, ghost), bodies_id(&world->bodies, index)};
        if (can_visit(world, visit) && follow(world, ghost, index, was_inside)) {
            (void)ARRAY_PUSH(&world->work.memory, *after, visit);
        }
    }
}

static bool chain_moves(shv_world *world) {
    Report *moves = &world->report;
    if (!shv_ints_pad(&world->step.sensors.first_move, &world->work.memory,
                      world->bodies.all.count) ||
        !ARRAY_RESIZE(&world->work.memory, world->step.sensors.later_moves, moves->moved.count)) {
        return false;
    }
    for (int i = moves->moved.count - 1; i >= 0; i--) {
        int *first = &world->step.sensors.first_move.items[moves->moved.items[i].id.index];
        world->step.sensors.later_moves.items[i] = *first;
        *first = i + 1;
    }
    return true;
}

static void watch_dirty(shv_world *world, const Visits *before, Visits *after) {
    const double ghost_reach = mark_dirty_round_ghosts(world, before);
    Ints *dirty = &world->bodies.dirty;
    shv_ints_sort(dirty);
    const Presence *visits = before->items;
    int done = 0;
    for (int i = 0; i <= dirty->count; i++) {
        const uint32_t index = i < dirty->count ? (uint32_t)dirty->items[i] : UINT32_MAX;
        for (; done < before->count && visits[done].body.index < index; done++) {
            (void)ARRAY_PUSH(&world->work.memory, *after, visits[done]);
        }
        const int first = done;
        while (done < before->count && visits[done].body.index == index) {
            done++;
        }
        if (i < dirty->count) {
            watch_body(world, (int)index, ghost_reach, done > first ? visits + first : NULL,
                       done - first, after);
        }
    }
}

/* Brings visits up to date for the bodies that are dirty, and reports the changes. */
static void watch_ghosts(shv_world *world, const Visits *before, Visits *after) {
    after->count = 0;
    if ((world->bodies.ghost_count > 0 || before->count > 0) && chain_moves(world)) {
        watch_dirty(world, before, after);
        for (int i = 0; i < world->report.moved.count; i++) {
            world->step.sensors.first_move.items[world->report.moved.items[i].id.index] = 0;
        }
    }
    shv_bodies_mark_clean(&world->bodies);
}

void shv_sense_changes(shv_world *world) {
    watch_ghosts(world, &world->carryover.visits, &world->step.sensors.at_start);
}

void shv_sense_moves(shv_world *world) {
    Visits *visits = &world->step.next.visits;
    watch_ghosts(world, &world->step.sensors.at_start, visits);
    /* For the picture, as shv_world_move does it. A walker that met nothing has not looked yet. */
    for (int i = 0; i < visits->count; i++) {
        const int body = (int)visits->items[i].body.index;
        if (order_of(&world->step, body) &&
            (i == 0 || (int)visits->items[i - 1].body.index != body)) {
            shv_report_ghosts(world, body);
        }
    }
}
