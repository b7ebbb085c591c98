#include "world/links.h"

#include "world/pairs.h"

/* A limit on speed is one side of a polygon just inside the cap, so that a few sides suffice. */
static const double SPEED_LIMIT = 0.9;

/* How far beside a contact to look for the next face, in tolerances, and the least turn of the
 * normal, in radians, that makes it another face. */
static const double PROBE = 16;
static const double LEAST_TURN = 1e-4;

/* As a share of the tolerance. */
static const double PRECISION = 1e-4;

bool shv_links_wake(shv_world *world, int body) {
    Push *push = &world->push;
    if (!ARRAY_RESERVE(&world->heap, push->members, push->members.count + 1) ||
        !ARRAY_PUSH(&world->heap, push->problem.nodes, (Node){0})) {
        return false;
    }
    Body *woken = world_body(world, body);
    const double rounding = body_rounding(world_body(world, push->request.driver));
    push->tolerance = greater(lesser(push->tolerance, body_tolerance(woken)), 8 * rounding);
    push->precision = greater(PRECISION * push->tolerance, rounding);
    woken->node = push->members.count;
    push->members.items[push->members.count++] = (Member){.body = body};
    return true;
}

static bool add_limit(shv_world *world, const Limit *limit, const Link *link) {
    Push *push = &world->push;
    return ARRAY_RESERVE(&world->heap, push->links, push->links.count + 1) &&
           ARRAY_PUSH(&world->heap, push->problem.limits, *limit) &&
           ARRAY_PUSH(&world->heap, push->links, *link);
}

static void take_plane(Limit *limit, const shv_distance_result *found, shv_vec2 relative_move) {
    limit->normal = found->normal;
    limit->gap = found->distance - vec_dot(found->normal, relative_move);
}

static shv_vec2 relative_anchor(const Push *push, const Limit *limit) {
    return vec_sub(push->members.items[limit->b].anchor, push->members.items[limit->a].anchor);
}

static double slack_at_anchor(const Push *push, const Limit *limit) {
    return limit->gap + vec_dot(limit->normal, relative_anchor(push, limit));
}

/* An overlap that is there already may stay, since there may be no room to undo it. Asking for a
 * little of it back each time keeps rounding from adding up. */
static void forgive_anchor(const Push *push, Limit *limit) {
    if (push->anchor_is_clear) {
        limit->gap -= lesser(slack_at_anchor(push, limit) + push->precision / 2, 0);
    }
}

/* The line that parted the driver's former shape from the other part, moved to fit its new one. */
static void take_former_plane(const shv_world *world, const Pair *pair, Limit *limit) {
    const Body *a = world_body(world, pair->a);
    const Body *b = world_body(world, pair->b);
    const shv_shape part_a = shv_shape_part(&a->is.shape, pair->part_a);
    const shv_shape part_b = shv_shape_part(&b->is.shape, pair->part_b);
    const shv_shape *former = world->push.request.former_shape;
    const shv_vec2 normal = measure(limit->a == DRIVER ? former : &part_a, body_pose(a),
                                    limit->b == DRIVER ? former : &part_b, body_pose(b))
                                .normal;
    limit->normal = normal;
    limit->gap = vec_dot(normal, vec_sub(shv_shape_support(&part_b, body_pose(b), vec_neg(normal)),
                                         shv_shape_support(&part_a, body_pose(a), normal)));
}

static void take_safe_plane(shv_world *world, const Pair *pair, Limit *limit) {
    const Push *push = &world->push;
    world->budget.spent += QUERY_COST;
    if (push->request.former_shape && !push->anchor_is_clear &&
        (limit->a == DRIVER || limit->b == DRIVER)) {
        take_former_plane(world, pair, limit);
        return;
    }
    const shv_distance_result found =
        shv_pair_measure(world, pair, anchor_of(world, pair->a), anchor_of(world, pair->b));
    take_plane(limit, &found, relative_anchor(push, limit));
    forgive_anchor(push, limit);
}

static bool leaps(const Push *push, const Pair *pair, const Limit *limit) {
    const Node *nodes = push->problem.nodes.items;
    const shv_vec2 end = vec_sub(nodes[limit->b].move, nodes[limit->a].move);
    return vec_length(vec_sub(end, relative_anchor(push, limit))) >= pair->leap;
}

static shv_pose pose_of(const shv_world *world, int body) {
    return body_pose_after(world_body(world, body), move_of(world, body));
}

void shv_links_add(shv_world *world, int pair_index, const shv_distance_result *found) {
    Push *push = &world->push;
    Pair *pair = &push->pairs.items[pair_index];
    const bool wakes = node_of(world, pair->b) == GROUND;
    if (wakes && !shv_links_wake(world, pair->b)) {
        return;
    }
    pair->is_linked = true;
    Link link = {.contact = make_contact(world, pair->a, pose_of(world, pair->a), pair->b,
                                         pose_of(world, pair->b), found),
                 .pair = pair_index};
    Limit limit = {.a = node_of(world, pair->a), .b = node_of(world, pair->b), .is_pressed = true};
    take_plane(&limit, found, vec_sub(move_of(world, pair->b), move_of(world, pair->a)));
    const bool holds_anchor = slack_at_anchor(push, &limit) >= -push->tolerance;
    if (holds_anchor && !push->request.former_shape) {
        forgive_anchor(push, &limit);
    } else if (push->allows_bold && !leaps(push, pair, &limit)) {
        link.is_bold = true;
    } else {
        take_safe_plane(world, pair, &limit);
    }
    if (add_limit(world, &limit, &link) && wakes) {
        /* A first guess, from which the scan goes on to find the whole chain in one pass. */
        Node *nodes = push->problem.nodes.items;
        const double depth = lesser(-limit_slack(&limit, nodes), push->request.cap);
        nodes[limit.b].move = vec_scale(limit.normal, greater(depth, 0));
    }
}

void shv_links_add_resting(shv_world *world, int pair_index) {
    Pair *pair = &world->push.pairs.items[pair_index];
    Limit limit = {.normal = pair->normal,
                   .gap = pair->gap,
                   .a = node_of(world, pair->a),
                   .b = node_of(world, pair->b),
                   .is_pressed = true};
    forgive_anchor(&world->push, &limit);
    pair->is_linked = add_limit(world, &limit, &(Link){.pair = pair_index, .is_resting = true});
}

/* The overlap that a resting pair would have, had only the one that pushes moved. If that one is
 * held still, it is shown pressing by the length of the wish. */
static shv_contact resting_contact(const shv_world *world, Pair pair) {
    const double wish = vec_length(world->push.request.wish);
    const double advance = vec_dot(pair.normal, anchor_of(world, pair.a));
    shv_vec2 move_a = {0, 0};
    shv_vec2 move_b = {0, 0};
    if (node_of(world, pair.a) == GROUND) {
        move_b = vec_scale(pair.normal, -wish);
    } else if (advance < -pair.tolerance) {
        move_a = anchor_of(world, pair.b);
        pair = (Pair){.a = pair.b, .b = pair.a, .part_a = pair.part_b, .part_b = pair.part_a};
    } else {
        move_a = advance > pair.tolerance ? anchor_of(world, pair.a) : vec_scale(pair.normal, wish);
    }
    const shv_distance_result found = shv_pair_measure(world, &pair, move_a, move_b);
    return make_contact(world, pair.a, body_pose_after(world_body(world, pair.a), move_a), pair.b,
                        body_pose_after(world_body(world, pair.b), move_b), &found);
}

void shv_links_report(shv_world *world) {
    const Push *push = &world->push;
    for (int i = 0; i < push->links.count; i++) {
        const Link *link = &push->links.items[i];
        if (link->pair < 0 || !link->was_pressed) {
            continue;
        }
        const shv_contact contact = link->is_resting
                                        ? resting_contact(world, push->pairs.items[link->pair])
                                        : link->contact;
        if (!vec_equal(contact.vector, (shv_vec2){0, 0})) {
            shv_report_contact(&world->report, &world->heap, &contact);
        }
    }
}

bool shv_links_play_safe(shv_world *world) {
    Push *push = &world->push;
    bool changed = false;
    push->allows_bold = false;
    for (int i = 0; i < push->links.count; i++) {
        Link *link = &push->links.items[i];
        if (link->is_bold) {
            take_safe_plane(world, &push->pairs.items[link->pair], &push->problem.limits.items[i]);
            link->is_bold = false;
            changed = true;
        }
    }
    return changed;
}

bool shv_links_leapt(const shv_world *world) {
    const Push *push = &world->push;
    for (int i = 0; i < push->links.count; i++) {
        const Link *link = &push->links.items[i];
        if (link->is_bold &&
            leaps(push, &push->pairs.items[link->pair], &push->problem.limits.items[i])) {
            return true;
        }
    }
    return false;
}

static bool is_too_fast(const Push *push, int node) {
    const shv_vec2 move = push->problem.nodes.items[node].move;
    const double cap = push->request.cap;
    return vec_dot(move, move) > cap * cap + push->tolerance * push->tolerance;
}

bool shv_links_too_fast(const Push *push) {
    bool too_fast = false;
    for (int node = DRIVER; node < push->members.count && !too_fast; node++) {
        too_fast = is_too_fast(push, node);
    }
    return too_fast;
}

bool shv_links_cap_speeds(shv_world *world) {
    const Push *push = &world->push;
    const double cap = push->request.cap;
    bool capped = false;
    for (int node = DRIVER; node < push->members.count; node++) {
        const shv_vec2 move = push->problem.nodes.items[node].move;
        if (is_too_fast(push, node)) {
            const shv_vec2 back = vec_scale(move, -1 / vec_length(move));
            const Limit limit = {.normal = back, .gap = SPEED_LIMIT * cap, .a = GROUND, .b = node};
            capped = add_limit(world, &limit, &(Link){.pair = -1});
        }
    }
    return capped;
}

static bool follow_face(shv_world *world, const Pair *pair, Limit *limit) {
    const Push *push = &world->push;
    const shv_vec2 anchor_a = anchor_of(world, pair->a);
    const double probe = PROBE * push->tolerance;
    for (int side = -1; side <= 1; side += 2) {
        /* Pressed in a little, so that the nearest feature is the next face, not the corner. */
        shv_vec2 beside = vec_add_scaled(anchor_of(world, pair->b), limit->normal, -probe / 2);
        beside = vec_add_scaled(beside, vec_perp(limit->normal), side * probe);
        const shv_distance_result found = shv_pair_measure(world, pair, anchor_a, beside);
        world->budget.spent += QUERY_COST;
        Limit next = *limit;
        take_plane(&next, &found, vec_sub(beside, anchor_a));
        if (vec_length(vec_sub(next.normal, limit->normal)) > LEAST_TURN &&
            slack_at_anchor(push, &next) >= -push->tolerance) {
            forgive_anchor(push, &next);
            *limit = next;
            return true;
        }
    }
    return false;
}

bool shv_links_follow_faces(shv_world *world) {
    Push *push = &world->push;
    bool changed = false;
    for (int i = 0; i < push->links.count; i++) {
        Limit *limit = &push->problem.limits.items[i];
        const int pair = push->links.items[i].pair;
        if (pair >= 0 && limit->force > 0 && follow_face(world, &push->pairs.items[pair], limit)) {
            changed = true;
        }
    }
    return changed;
}
