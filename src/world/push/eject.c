/* The last resort for a buried body: a straight way out, through whatever it is buried in. */
#include "world/push/pushing.h"

enum { COMPASS_POINTS = 16, MAX_NORMALS = 8, MAX_HOPS = 1024, MOST_SURVEYED = 256 };
enum { EXIT_COST = 2 * QUERY_COST, LOOK_COST = 8 };

/* A way that takes the body's centre deeper into the ground that it is in counts as this many times
 * as long. */
static const double CROSSING_PENALTY = 4;

typedef struct Way {
    shv_vec2 direction;
    double length;
    bool is_open; /* still buried, and still worth following */
} Way;

typedef struct Ejection {
    int index;
    const Body *body;
    double tolerance;
    bool minds_pushable, is_in_fixed;
    bool is_buried; /* its centre is in a fixed body */
    Way ways[MAX_NORMALS + COMPASS_POINTS];
    int way_count;
    shv_contact deepest;
} Ejection;

static bool is_in_the_way(const shv_world *world, const Ejection *ejection, int other) {
    return (ejection->minds_pushable || body_is_fixed(world_body(world, other))) &&
           bodies_collide(&world->bodies, ejection->index, other);
}

static bool covers(const Body *body, shv_vec2 point) {
    const shv_shape dot = shv_circle(0);
    return body->width > 0 &&
           measure(&body->def.shape, body_pose(body), &dot, (shv_pose){point, {1, 0}}, INFINITY)
                   .distance <= body_flush(body);
}

/* Lists the ways to try: along the first few penetration vectors, then round the compass. */
static void survey(shv_world *world, Ejection *ejection) {
    const Body *body = ejection->body;
    const Ints *nearby = world_bodies_within(world, body_bounds(body), &world->clearing.nearby);
    for (int i = 0, overlaps = 0; i < nearby->count && overlaps < MOST_SURVEYED; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        if (!is_in_the_way(world, ejection, nearby->items[i])) {
            continue;
        }
        const shv_distance_result found = measure_bodies(other, body);
        world->work.budget.spent += QUERY_COST;
        if (found.distance >= -ejection->tolerance) {
            continue;
        }
        overlaps++;
        ejection->is_in_fixed = ejection->is_in_fixed || body_is_fixed(other);
        ejection->is_buried |= body_is_fixed(other) && covers(other, body_inner_point(body));
        if (ejection->way_count < MAX_NORMALS) {
            ejection->ways[ejection->way_count++] = (Way){found.normal, 0, true};
        }
        if (-found.distance > vec_length(ejection->deepest.vector)) {
            ejection->deepest =
                shv_standing_contact(&world->bodies, nearby->items[i], ejection->index, &found);
        }
    }
    for (int i = 0; i < COMPASS_POINTS; i++) {
        const shv_vec2 direction = shv_pose_at(0, 0, 360.0 * i / COMPASS_POINTS).axis;
        ejection->ways[ejection->way_count++] = (Way){direction, 0, true};
    }
}

/* How far the body must go to leave the two parts that overlap most; 0 if none do. */
static double length_to_leave(const Ejection *ejection, shv_pose pose, shv_vec2 direction,
                              const Body *other) {
    const shv_shape *shape = &ejection->body->def.shape;
    const shv_distance_result found =
        measure(&other->def.shape, body_pose(other), shape, pose, ejection->tolerance);
    if (found.distance >= -ejection->tolerance) {
        return 0;
    }
    /* Come back from beyond the other part, and see where they first touch. */
    const shv_shape theirs = shv_shape_part(&other->def.shape, found.part_a);
    const shv_shape ours = shv_shape_part(shape, found.part_b);
    const double beyond =
        vec_dot(direction, vec_sub(shv_shape_support(&theirs, body_pose(other), direction),
                                   shv_shape_support(&ours, pose, vec_neg(direction))));
    pose.position = vec_add_scaled(pose.position, direction, beyond);
    const shv_cast_result back =
        shv_cast(&ours, pose, vec_scale(direction, -beyond), &theirs, body_pose(other));
    return greater(back.hit ? beyond * (1 - back.time) : beyond, -found.distance);
}

/* How far one rectangle must go to leave another, which is as far as any shape in it need go. */
static double length_to_leave_bounds(shv_rect ours, shv_vec2 direction, shv_rect theirs) {
    const double x = direction.x > 0 ? theirs.max.x - ours.min.x : ours.max.x - theirs.min.x;
    const double y = direction.y > 0 ? theirs.max.y - ours.min.y : ours.max.y - theirs.min.y;
    return lesser(direction.x == 0 ? INFINITY : x / fabs(direction.x),
                  direction.y == 0 ? INFINITY : y / fabs(direction.y));
}

/* Takes a way past all that the body overlaps at its end. False if it overlaps nothing there. */
static bool hop(shv_world *world, const Ejection *ejection, Way *way) {
    const shv_vec2 move = vec_scale(way->direction, way->length);
    const shv_pose pose = body_pose_after(ejection->body, move);
    const shv_rect bounds = rect_moved(body_bounds(ejection->body), move);
    double length = 0;
    const Ints *nearby = world_bodies_within(world, bounds, &world->clearing.nearby);
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        const double most = length_to_leave_bounds(bounds, way->direction, body_bounds(other));
        world->work.budget.spent += LOOK_COST;
        if (most > length + ejection->tolerance &&
            is_in_the_way(world, ejection, nearby->items[i])) {
            length = greater(length, length_to_leave(ejection, pose, way->direction, other));
            world->work.budget.spent += EXIT_COST;
        }
    }
    way->length += length;
    return length > 0;
}

/* A concave body's shortest way out of a thin wall may take its centre through that wall. */
static bool is_shortest_way_out_of(const Ejection *ejection, const Way *way, const Body *other) {
    const shv_distance_result found = measure_bodies(other, ejection->body);
    return found.distance < 0 && way->length <= ejection->tolerance - found.distance;
}

/* Whether the body is in a fixed body, or is buried and comes to it from within another. */
static bool is_same_ground(const shv_world *world, const Ejection *ejection, int ground,
                           shv_vec2 entry, shv_vec2 direction) {
    const Body *entered = world_body(world, ground);
    const shv_vec2 point = vec_add_scaled(entry, direction, -FIRM * body_flush(entered));
    bool is_same = measure_bodies(entered, ejection->body).distance < -ejection->tolerance;
    GridWalk walk = shv_grid_walk(&world->bodies.grid, (shv_rect){point, point});
    for (int i = shv_grid_next(&walk); i >= 0 && !is_same; i = shv_grid_next(&walk)) {
        const Body *other = world_body(world, i);
        is_same = ejection->is_buried && i != ground && body_is_fixed(other) &&
                  bodies_collide(&world->bodies, ejection->index, i) && covers(other, point);
    }
    return is_same;
}

/* The way's length, with its penalty; infinite if it is barred. */
static double cost_of_way(const shv_world *world, const Ejection *ejection, const Way *way) {
    const Body *body = ejection->body;
    const shv_vec2 from = body_inner_point(body);
    const shv_vec2 move = vec_scale(way->direction, way->length);
    const shv_rect start = {from, from};
    double cost = way->length;
    GridWalk walk = shv_grid_walk(&world->bodies.grid, rect_union(start, rect_moved(start, move)));
    for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
        const Body *other = world_body(world, i);
        if (!bodies_collide(&world->bodies, ejection->index, i) || body_is_pushable(other)) {
            continue;
        }
        const shv_cast_result ray = shv_raycast(from, move, &other->def.shape, body_pose(other));
        if (ray.hit && ray.time > 0 && !is_shortest_way_out_of(ejection, way, other)) {
            if (!is_same_ground(world, ejection, i, ray.point, way->direction)) {
                return INFINITY;
            }
            cost = CROSSING_PENALTY * way->length;
        }
    }
    return cost;
}

bool shv_eject(shv_world *world, int index, bool minds_pushable) {
    const Body *body = world_body(world, index);
    Ejection ejection = {.index = index,
                         .body = body,
                         .tolerance = body_tolerance(body),
                         .minds_pushable = minds_pushable};
    survey(world, &ejection);
    if (!minds_pushable && !ejection.is_in_fixed) {
        return true;
    }

    /* The ways are followed side by side, so that the first way out cuts the others short. */
    const Way *best = NULL;
    double best_cost = INFINITY;
    for (int hops = 0; hops < MAX_HOPS && !work_must_stop(&world->work); hops++) {
        for (Way *way = ejection.ways; way < ejection.ways + ejection.way_count; way++) {
            if (way->is_open && way->length < best_cost && !hop(world, &ejection, way)) {
                const double cost = cost_of_way(world, &ejection, way);
                best = cost < best_cost ? way : best;
                best_cost = lesser(cost, best_cost);
                way->is_open = false;
            }
        }
    }
    if (ejection.deepest.b.generation != 0) {
        shv_report_contact(&world->report, &world->work.memory, &ejection.deepest);
    }
    if (best) {
        world_move_body(world, index, vec_scale(best->direction, best->length));
    }
    return best != NULL;
}
