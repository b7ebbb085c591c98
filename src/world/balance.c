#include "world/balance.h"

/* The solver needs every body to have some mass, so a weightless one has 1 and the driver this.
 * What the weightless then hold the driver back is added to its target, a few times over. */
static const double DRIVER_MASS = 1e5;
enum { CORRECTIONS = 3 };

static double weight_of(const shv_world *world, int node) {
    return node == DRIVER ? 1 : world_body(world, world->push.members.items[node].body)->is.weight;
}

static shv_vec2 wish_of(const Push *push, int node) {
    return node == DRIVER ? push->request.wish : (shv_vec2){0, 0};
}

/* The textbook rule: one contact, and its vector shared between the two by their weights. */
static void share_one_contact(shv_world *world) {
    Push *push = &world->push;
    Node *nodes = push->problem.nodes.items;
    Limit *limit = &push->problem.limits.items[0];
    nodes[limit->b].move = (shv_vec2){0, 0};
    nodes[DRIVER].move = push->request.wish;
    limit->force = greater(-limit_slack(limit, nodes), 0);
    const shv_vec2 vector = vec_scale(limit->normal, limit->force);
    const double share = limit->a == GROUND ? 1 : 1 / (1 + weight_of(world, limit->b));
    nodes[limit->b].move = vec_add_scaled(nodes[limit->b].move, vector, share);
    nodes[limit->a].move = vec_add_scaled(nodes[limit->a].move, vector, share - 1);
}

/* With nothing fixed or heavy in the push, all could go along with the driver. */
static bool is_unopposed(const shv_world *world) {
    const Problem *problem = &world->push.problem;
    for (int i = 0; i < problem->limits.count; i++) {
        const Limit *limit = &problem->limits.items[i];
        const bool is_contact = world->push.links.items[i].pair >= 0;
        if (is_contact && (limit->a == GROUND || weight_of(world, limit->b) > 0)) {
            return false;
        }
    }
    return true;
}

/* Returns whether any weightless body moves, since only those make an error to correct. */
static bool correct_targets(shv_world *world) {
    Push *push = &world->push;
    bool needed = false;
    for (int i = DRIVER; i < push->problem.nodes.count; i++) {
        Node *node = &push->problem.nodes.items[i];
        if (weight_of(world, i) * DRIVER_MASS > 1) {
            node->target = vec_add(node->target, vec_sub(wish_of(push, i), node->move));
        } else {
            needed = needed || vec_length(node->move) > push->precision;
        }
    }
    return needed;
}

bool shv_balance_begin(shv_world *world) {
    Push *push = &world->push;
    Problem *problem = &push->problem;
    for (int i = DRIVER; i < problem->nodes.count; i++) {
        problem->nodes.items[i].mass = greater(weight_of(world, i) * DRIVER_MASS, 1);
        problem->nodes.items[i].target = wish_of(push, i);
    }
    for (int i = 0; i < problem->limits.count; i++) {
        problem->limits.items[i].force = 0;
    }
    const bool unopposed = is_unopposed(world);
    problem->first_free = unopposed ? DRIVER + 1 : DRIVER;
    if (unopposed) {
        problem->nodes.items[DRIVER].move = push->request.wish;
    }
    return shv_solver_begin(&push->solver, &world->heap, problem, &world->budget);
}

bool shv_balance_finish(shv_world *world) {
    Push *push = &world->push;
    Problem *problem = &push->problem;
    for (int round = 0;; round++) {
        if (!(shv_solver_run(&push->solver, problem, push->precision, &world->budget) <=
              push->tolerance)) {
            return false;
        }
        if (problem->first_free > DRIVER || round == CORRECTIONS || !correct_targets(world)) {
            return true;
        }
    }
}

bool shv_balance(shv_world *world) {
    if (world->push.problem.limits.count == 1) {
        share_one_contact(world);
        return true;
    }
    return shv_balance_begin(world) && shv_balance_finish(world);
}

bool shv_balance_gains(const shv_world *world) {
    const Push *push = &world->push;
    double gain = vec_dot(push->request.wish, push->request.wish);
    for (int i = DRIVER; i < push->problem.nodes.count; i++) {
        const shv_vec2 miss = vec_sub(push->problem.nodes.items[i].move, wish_of(push, i));
        gain -= weight_of(world, i) * vec_dot(miss, miss);
    }
    return gain > 0;
}
