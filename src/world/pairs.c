#include "world/pairs.h"

#include "world/links.h"

enum { FEW_PART_PAIRS = 256, PART_PAIR_COST = 4 };

shv_distance_result shv_pair_measure(const shv_world *world, const Pair *pair, shv_vec2 move_a,
                                     shv_vec2 move_b) {
    const Body *a = world_body(world, pair->a);
    const Body *b = world_body(world, pair->b);
    const shv_shape part_a = shv_shape_part(&a->is.shape, pair->part_a);
    const shv_shape part_b = shv_shape_part(&b->is.shape, pair->part_b);
    shv_distance_result found =
        measure(&part_a, body_pose_after(a, move_a), &part_b, body_pose_after(b, move_b));
    found.part_a = pair->part_a;
    found.part_b = pair->part_b;
    return found;
}

shv_distance_result shv_pair_part(shv_world *world, Pair *pair, shv_vec2 move_a, shv_vec2 move_b) {
    const shv_distance_result found = shv_pair_measure(world, pair, move_a, move_b);
    world->report.queries += world->has_broad_phase && !pair->was_asked;
    pair->was_asked = true;
    pair->normal = found.normal;
    pair->gap = found.distance - vec_dot(found.normal, vec_sub(move_b, move_a));
    return found;
}

typedef struct Part {
    shv_rect bounds;
    double width;
} Part;

static Part part_of(const Body *body, int index, int count) {
    if (count == 1) {
        return (Part){body_bounds(body), body->width};
    }
    const shv_shape part = shv_shape_part(&body->is.shape, index);
    return (Part){shv_shape_bounds(&part, body_pose(body)), shv_shape_width(&part)};
}

/* Takes the line between the parts' bounds instead, if that leaves a wider gap. */
static Pair with_best_line(Pair pair, shv_rect a, shv_rect b) {
    const double gap_x = greater(b.min.x - a.max.x, a.min.x - b.max.x);
    const double gap_y = greater(b.min.y - a.max.y, a.min.y - b.max.y);
    if (greater(gap_x, gap_y) > greater(pair.gap, pair.tolerance)) {
        pair.gap = greater(gap_x, gap_y);
        pair.normal = gap_x > gap_y ? (shv_vec2){copysign(1, b.min.x - a.min.x), 0}
                                    : (shv_vec2){0, copysign(1, b.min.y - a.min.y)};
    }
    return pair;
}

static void add_pairs(shv_world *world, int index_a, int index_b, double reach) {
    Push *push = &world->push;
    const Body *a = world_body(world, index_a);
    const Body *b = world_body(world, index_b);

    /* The first line between them is the one between the circles that hold them. */
    const shv_vec2 between = vec_sub(b->is.position, a->is.position);
    const double length = vec_length(between);
    Pair pair = {.normal = length > 0 ? vec_scale(between, 1 / length) : (shv_vec2){1, 0},
                 .gap = length - a->radius - b->radius,
                 .a = index_a,
                 .b = index_b};
    if (pair.gap > reach) {
        return;
    }
    pair.tolerance = lesser(push->tolerance, body_tolerance(b));
    const int count_a = shv_shape_part_count(&a->is.shape);
    const int count_b = shv_shape_part_count(&b->is.shape);
    if (count_a * count_b > FEW_PART_PAIRS) {
        /* Asking first makes the charge the same with the broad phase as without. */
        if (measure_bodies(a, b).distance > reach) {
            return;
        }
        world->budget.spent += (int64_t)PART_PAIR_COST * count_a * count_b;
    }
    for (pair.part_a = 0; pair.part_a < count_a; pair.part_a++) {
        const Part part_a = part_of(a, pair.part_a, count_a);
        const shv_rect range = rect_grown(part_a.bounds, reach);
        if (!rect_meets(range, body_bounds(b))) {
            continue;
        }
        for (pair.part_b = 0; pair.part_b < count_b; pair.part_b++) {
            const Part part_b = part_of(b, pair.part_b, count_b);
            /* A convex shape holds a circle two thirds as wide as itself, so 0.6 is too short a
             * move to carry one centre past the other. A new shape has leapt already. */
            pair.leap = push->request.former_shape ? 0 : 0.6 * (part_a.width + part_b.width);
            if (rect_meets(range, part_b.bounds) &&
                !ARRAY_PUSH(&world->heap, push->pairs,
                            with_best_line(pair, part_a.bounds, part_b.bounds))) {
                return;
            }
        }
    }
}

void shv_pairs_gather(shv_world *world, int node) {
    Push *push = &world->push;
    if (node < push->gathered) {
        return;
    }
    const int index = push->members.items[node].body;
    const double reach = 2 * push->request.cap + push->tolerance;
    push->members.items[node].first_pair = push->pairs.count;
    if (shv_world_neighbours(world, index, reach, &push->nearby)) {
        for (int i = 0; i < push->nearby.count && !world_must_stop(world); i++) {
            const Body *other = world_body(world, push->nearby.items[i]);
            if ((other->node == GROUND || other->node > node) &&
                bodies_collide(world_body(world, index), other)) {
                const bool gives_way = body_is_pushable(other);
                const int nearby = push->nearby.items[i];
                add_pairs(world, gives_way ? index : nearby, gives_way ? nearby : index, reach);
            }
        }
    }
    push->members.items[node].end_pair = push->pairs.count;
    push->gathered = node + 1;
}

static double gap_after(const Pair *pair, shv_vec2 relative_move) {
    return pair->gap + vec_dot(pair->normal, relative_move);
}

/* Two parts that end apart may still have passed through each other on the way. */
static bool passes_through(shv_world *world, const Pair *pair, shv_vec2 travel) {
    const shv_vec2 anchor_a = anchor_of(world, pair->a);
    const shv_vec2 anchor_b = anchor_of(world, pair->b);
    const shv_distance_result start = shv_pair_measure(world, pair, anchor_a, anchor_b);
    const double tolerance = pair->tolerance;
    if (!world->push.anchor_is_clear && start.distance < -tolerance) {
        return true;
    }
    if (greater(start.distance, 0) + vec_dot(start.normal, travel) >= -tolerance) {
        return false;
    }
    const Body *a = world_body(world, pair->a);
    const Body *b = world_body(world, pair->b);
    const shv_shape part_a = shv_shape_part(&a->is.shape, pair->part_a);
    const shv_shape part_b = shv_shape_part(&b->is.shape, pair->part_b);
    return shv_cast(&part_b, body_pose_after(b, anchor_b), travel, &part_a,
                    body_pose_after(a, anchor_a))
        .hit;
}

static bool collides(shv_world *world, Pair *pair, shv_distance_result *found) {
    const shv_vec2 move_a = move_of(world, pair->a);
    const shv_vec2 move_b = move_of(world, pair->b);
    const shv_vec2 end = vec_sub(move_b, move_a);
    const bool ends_apart = gap_after(pair, end) >= -pair->tolerance;
    if (ends_apart && pair->leap > 4 * world->push.request.cap) {
        return false;
    }
    const shv_vec2 start = vec_sub(anchor_of(world, pair->b), anchor_of(world, pair->a));
    const shv_vec2 travel = vec_sub(end, start);
    const bool leaps = vec_dot(travel, travel) >= pair->leap * pair->leap;
    if (ends_apart && (!leaps || gap_after(pair, start) >= -pair->tolerance)) {
        return false;
    }
    *found = shv_pair_part(world, pair, move_a, move_b);
    return found->distance < -pair->tolerance || (leaps && passes_through(world, pair, travel));
}

/* Of the fixed parts that a body overlaps, only the deepest is linked. Moving out of that one
 * usually clears its neighbours too, which is what makes the seams between tiles vanish. */
static void scan_member(shv_world *world, int node) {
    Push *push = &world->push;
    int deepest_pair = -1;
    shv_distance_result deepest = {.distance = INFINITY};
    const int end = push->members.items[node].end_pair;
    for (int i = push->members.items[node].first_pair; i < end; i++) {
        Pair *pair = &push->pairs.items[i];
        shv_distance_result found;
        if (pair->is_linked || !collides(world, pair, &found)) {
            continue;
        }
        world->budget.spent += QUERY_COST;
        if (world_must_stop(world)) {
            return;
        }
        if (node_of(world, pair->a) != GROUND) {
            shv_links_add(world, i, &found);
        } else if (found.distance < deepest.distance) {
            deepest = found;
            deepest_pair = i;
        }
    }
    if (deepest_pair >= 0) {
        shv_links_add(world, deepest_pair, &deepest);
    }
}

bool shv_pairs_scan(shv_world *world) {
    Push *push = &world->push;
    const int links_before = push->links.count;
    for (int node = DRIVER; node < push->members.count && !world_must_stop(world); node++) {
        shv_pairs_gather(world, node);
        scan_member(world, node);
        if (push_meets_crowd(push)) {
            break;
        }
    }
    return push->links.count > links_before;
}
