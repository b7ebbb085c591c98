#include "world/step/watch.h"

#include "world/push/plan.h"

/* A body's way through the step: a straight line, and corners that stray from it. */
typedef struct Trail {
    shv_vec2 start, end;
    /* The corners are those of its root, which went this way from this start. */
    shv_vec2 root_start, root_way;
    const shv_moved *corner; /* the move that ends at the next one, or NULL */
    double time;             /* of the last one, as a share of the way */
    shv_vec2 stray;          /* and how far that one lay off the line */
    double kept;             /* the share of a stray that the other does not make too */
} Trail;

typedef struct Watched {
    const Body *body;
    int index;
    shv_pose pose; /* where it has got to */
} Watched;

typedef struct Watch {
    shv_world *world;
    Watched ghost, visitor;
    double tolerance;
    bool is_inside;
} Watch;

static void report_crossing(Watch *watch, bool is_inside, shv_vec2 point) {
    shv_world *world = watch->world;
    if (is_inside != watch->is_inside) {
        const shv_event event = {.kind = is_inside ? SHV_EVENT_ENTER : SHV_EVENT_LEAVE,
                                 .a = bodies_id(&world->bodies, watch->ghost.index),
                                 .b = bodies_id(&world->bodies, watch->visitor.index),
                                 .point = vec_without_negative_zero(vec_scale(point, is_inside))};
        shv_report_event(&world->report, &world->work.memory, &event);
        watch->is_inside = is_inside;
    }
}

/* Returns the distance between the two. */
static double look(Watch *watch) {
    const shv_distance_result found = shv_distance_with_slack(
        &watch->ghost.body->def.shape, watch->ghost.pose, &watch->visitor.body->def.shape,
        watch->visitor.pose, NULL, watch->tolerance);
    report_crossing(watch, found.distance < -watch->tolerance,
                    vec_scale(vec_add(found.point_a, found.point_b), 0.5));
    return found.distance;
}

static void look_along(Watch *watch, shv_vec2 ghost_way, shv_vec2 travel) {
    const Body *ghost = watch->ghost.body;
    const Body *visitor = watch->visitor.body;
    double first = INFINITY;
    shv_vec2 point = {0, 0};
    NearPairs near;
    find_near_pieces(&near.of_a, &ghost->def.shape, watch->ghost.pose,
                     shv_shape_bounds(&visitor->def.shape, watch->visitor.pose), travel);
    find_near_pieces(&near.of_b, &visitor->def.shape, watch->visitor.pose,
                     shv_shape_bounds(&ghost->def.shape, watch->ghost.pose), vec_neg(travel));
    FOR_NEAR_PIECES (i, &near.of_a, body_pieces_against(ghost, visitor, watch->tolerance)) {
        FOR_NEAR_PIECES (j, &near.of_b, body_pieces_against(visitor, ghost, watch->tolerance)) {
            const PlacedPart theirs = {shape_piece(&ghost->def.shape, i), watch->ghost.pose};
            PlacedPart ours = {shape_piece(&visitor->def.shape, j), watch->visitor.pose};
            const Entry entry =
                shv_time_of_impact(&theirs, &ours, travel, fineness_of(watch->tolerance));
            if (entry.enters && entry.time < first) {
                first = entry.time;
                ours.pose.position = vec_add_scaled(ours.pose.position, travel, first);
                point = vec_add_scaled(shv_touching(&theirs, &ours, entry.normal).point, ghost_way,
                                       first);
            }
        }
    }
    report_crossing(watch, !isinf(first), point);
}

/* Slides both at once, in straight lines. */
static void slide_to(Watch *watch, shv_vec2 ghost_to, shv_vec2 visitor_to) {
    const shv_vec2 ghost_way = vec_sub(ghost_to, watch->ghost.pose.position);
    const shv_vec2 travel = vec_sub(vec_sub(visitor_to, watch->visitor.pose.position), ghost_way);
    if (!watch->is_inside && !vec_equal(travel, (shv_vec2){0, 0})) {
        look_along(watch, ghost_way, travel);
    }
    watch->ghost.pose.position = ghost_to;
    watch->visitor.pose.position = visitor_to;
    (void)look(watch);
}

static shv_vec2 start_position(const shv_world *world, int index) {
    const shv_moved *move = first_move(&world->report, index);
    return move ? move->from : world_body(world, index)->def.position;
}

/* How far a body has turned by its own wish. */
static double own_turn(const shv_world *world, int index) {
    const Order *order = order_of(&world->step, index);
    if (!order || parent_of(&world->bodies, index) == NO_BODY) {
        return order ? world_body(world, index)->def.angle - order->angle : 0;
    }
    return order->outcome->turned ? order->wish->turn : 0;
}

/* No point of a body goes farther than this in its own turn and those of its ancestors. */
static double swing_of(const shv_world *world, int index) {
    double swing = 0;
    double radius = world_body(world, index)->radius;
    for (int parent; index != NO_BODY; index = parent) {
        swing += shv_arc_length(radius, own_turn(world, index));
        parent = parent_of(&world->bodies, index);
        radius +=
            parent == NO_BODY
                ? 0
                : vec_length(vec_sub(start_position(world, index), start_position(world, parent)));
    }
    return swing;
}

/* Where a body stands after a share of those turns, which come before all slides. */
static shv_pose pose_in_turn(const shv_world *world, int index, double share) {
    Placing placing = {start_position(world, index), world_body(world, index)->def.angle};
    for (; index != NO_BODY; index = parent_of(&world->bodies, index)) {
        const double turn = own_turn(world, index);
        const shv_vec2 pivot = start_position(world, index);
        const double angle = placing.angle - turn * (1 - share);
        placing = shv_placing_carried(placing, (Placing){pivot, 0}, (Placing){pivot, turn * share});
        placing.angle = angle;
    }
    return shv_pose_at(placing.position.x, placing.position.y, placing.angle);
}

/* Looks at the two at angles along their turns, close enough that neither can skip the other. */
static void follow_turns(Watch *watch) {
    const shv_world *world = watch->world;
    const double swing =
        swing_of(world, watch->ghost.index) + swing_of(world, watch->visitor.index);
    const double least_stride =
        greater((watch->ghost.body->least_width + watch->visitor.body->least_width) / 8,
                swing / MAX_TURN_SUBSTEPS);
    for (double made = 0, stride = least_stride; made < swing;) {
        made = lesser(made + stride, swing);
        watch->ghost.pose = pose_in_turn(world, watch->ghost.index, made / swing);
        watch->visitor.pose = pose_in_turn(world, watch->visitor.index, made / swing);
        stride = greater(fabs(look(watch)), least_stride);
    }
}

/* A belt or a floor goes at the same time as the body that it carries, which would otherwise seem
 * to go round corners. */
static const shv_moved *corner_from(const shv_world *world, const shv_moved *move) {
    const Step *step = &world->step;
    while (move &&
           move - world->report.moved.items <
               (body_is_upright(world_body(world, (int)move->id.index)) ? step->machines.end
                                                                        : step->belts.end)) {
        move = next_move(&world->report, move);
    }
    return move && next_move(&world->report, move) ? move : NULL;
}

static Trail trail_of(const shv_world *world, const Watched *watched) {
    const int root = root_of(&world->bodies, watched->index);
    const shv_vec2 root_start = start_position(world, root);
    return (Trail){.start = watched->pose.position,
                   .end = watched->body->def.position,
                   .root_start = root_start,
                   .root_way = vec_sub(world_body(world, root)->def.position, root_start),
                   .corner = corner_from(world, first_move(&world->report, root))};
}

/* When the next corner comes. The end counts as one. */
static double next_time(const Trail *trail) {
    return trail->corner ? segment_share((shv_vec2){0, 0}, trail->root_way,
                                         vec_sub(trail->corner->to, trail->root_start))
                         : 1;
}

static shv_vec2 next_stray(const Trail *trail) {
    return trail->corner ? vec_add_scaled(vec_sub(trail->corner->to, trail->root_start),
                                          trail->root_way, -next_time(trail))
                         : (shv_vec2){0, 0};
}

static shv_vec2 place_at(const Trail *trail, double time) {
    const double span = next_time(trail) - trail->time;
    const double share = span > 0 ? clamp((time - trail->time) / span, 0, 1) : 0;
    const shv_vec2 stray =
        vec_add_scaled(trail->stray, vec_sub(next_stray(trail), trail->stray), share);
    return vec_add_scaled(vec_add_scaled(trail->start, vec_sub(trail->end, trail->start), time),
                          stray, trail->kept);
}

/* The two go at the same time. As far as they go the same way, each also takes the other's corners,
 * or a ghost that keeps pace would flicker. */
static void follow_slides(Watch *watch) {
    Trail trails[] = {trail_of(watch->world, &watch->ghost),
                      trail_of(watch->world, &watch->visitor)};
    Trail *ghost = &trails[0];
    Trail *visitor = &trails[1];
    ghost->kept = 1 - segment_share((shv_vec2){0, 0}, ghost->root_way, visitor->root_way);
    visitor->kept = 1 - segment_share((shv_vec2){0, 0}, visitor->root_way, ghost->root_way);
    while (ghost->corner || visitor->corner) {
        const bool is_ghost_next =
            ghost->corner && (!visitor->corner || next_time(ghost) < next_time(visitor));
        Trail *next = is_ghost_next ? ghost : visitor;
        next->stray = next_stray(next);
        next->time = next_time(next);
        next->corner = corner_from(watch->world, next_move(&watch->world->report, next->corner));
        slide_to(watch, place_at(ghost, next->time), place_at(visitor, next->time));
    }
    watch->ghost.pose.axis = watch->ghost.body->axis;
    watch->visitor.pose.axis = watch->visitor.body->axis;
    slide_to(watch, ghost->end, visitor->end);
}

static Watched watched_at_start(const shv_world *world, int index) {
    const Body *body = world_body(world, index);
    return (Watched){body, index, {start_position(world, index), body->axis}};
}

bool shv_watch(shv_world *world, int ghost, int body, bool was_inside) {
    Watch watch = {world, watched_at_start(world, ghost), watched_at_start(world, body),
                   body_overlap_worth_clearing(world_body(world, body)), was_inside};
    follow_turns(&watch);
    follow_slides(&watch);
    return watch.is_inside;
}

shv_rect shv_area_covered(const shv_world *world, int index) {
    const Body *body = world_body(world, index);
    const int root = root_of(&world->bodies, index);
    const shv_vec2 start = start_position(world, index);
    const shv_vec2 root_start = start_position(world, root);
    const shv_vec2 root_end = world_body(world, root)->def.position;
    /* Its own place, and where its own wishes took it, as the root carried both. */
    const shv_vec2 places[] = {vec_sub(start, root_start), vec_sub(body->def.position, root_end)};
    const double swing = swing_of(world, index);
    const shv_rect own = root == index && swing > 0 ? rect_grown((shv_rect){0}, body->radius)
                                                    : rect_grown(body->extent, swing);
    const shv_rect carried = rect_union(rect_moved(own, places[0]), rect_moved(own, places[1]));
    shv_rect area = rect_union(body_bounds(body), rect_moved(carried, root_end));
    for (const shv_moved *move = first_move(&world->report, root); move;
         move = next_move(&world->report, move)) {
        area = rect_union(area, rect_moved(carried, move->from));
    }
    return area;
}
