#include "world/crowd.h"

#include "world/balance.h"
#include "world/links.h"
#include "world/pairs.h"

enum { MAX_GUESSES = 30, GUESSES_BETWEEN_SCANS = 2 };

/* A push passes to a resting body if it heads that way by more than this cosine. */
static const double LEAST_HEADING = 0.02;

/* Leans a direction just enough to pick one end of the face that it points at. */
static const double LEAN = 1e-3;

/* Whether the point is on a face of the part that looks along `outward`, and not at its end. */
static bool is_within_face(const Body *body, int part_index, shv_vec2 outward, shv_vec2 point,
                           double margin) {
    const shv_shape part = shv_shape_part(&body->is.shape, part_index);
    for (int side = -1; side <= 1; side += 2) {
        const shv_vec2 along = vec_scale(vec_perp(outward), side);
        const shv_vec2 end =
            shv_shape_support(&part, body_pose(body), vec_add_scaled(outward, along, LEAN));
        if (vec_dot(along, vec_sub(end, point)) <= margin) {
            return false;
        }
    }
    return true;
}

/* Corner to corner is no rest: many lines part the two, and most would drag one along. */
static bool rests(shv_world *world, Pair *pair) {
    if (pair->is_linked || pair->gap > pair->tolerance) {
        return false;
    }
    const shv_vec2 still = {0, 0};
    const shv_distance_result found = shv_pair_part(world, pair, still, still);
    return found.distance <= pair->tolerance &&
           (is_within_face(world_body(world, pair->a), pair->part_a, found.normal, found.point_a,
                           pair->tolerance) ||
            is_within_face(world_body(world, pair->b), pair->part_b, vec_neg(found.normal),
                           found.point_b, pair->tolerance));
}

/* Follows the push outward. Until it is solved, a body's move says only which way it heads. */
static void link_resting_pairs(shv_world *world) {
    Push *push = &world->push;
    const double stride = push->request.cap / 4;
    for (int node = DRIVER; node < push->members.count && !world_must_stop(world); node++) {
        shv_pairs_gather(world, node);
        const Member member = push->members.items[node];
        const shv_vec2 heading = push->problem.nodes.items[node].move;
        const double least = LEAST_HEADING * vec_length(heading);
        for (int i = member.first_pair; i < member.end_pair; i++) {
            Pair *pair = &push->pairs.items[i];
            pair->rests = rests(world, pair);
            world->budget.spent += pair->rests ? QUERY_COST : 0;
            if (pair->rests && node_of(world, pair->b) == GROUND &&
                fabs(vec_dot(pair->normal, heading)) > least && shv_links_wake(world, pair->b)) {
                push->problem.nodes.items[node_of(world, pair->b)].move =
                    vec_scale(pair->normal, stride);
            }
        }
    }
    for (int i = 0; i < push->pairs.count; i++) {
        if (push->pairs.items[i].rests && node_of(world, push->pairs.items[i].b) != GROUND) {
            shv_links_add_resting(world, i);
        }
    }
}

/* Who touches whom says little about the end of a step that is long beside the bodies. */
static bool outruns_members(const shv_world *world) {
    const Push *push = &world->push;
    double size = 0;
    for (int node = DRIVER + 1; node < push->members.count; node++) {
        size =
            greater(size, rect_extent(world_body(world, push->members.items[node].body)->extent));
    }
    return size > 0 && vec_length(push->request.wish) > size / 8;
}

bool shv_crowd_solve(shv_world *world) {
    Push *push = &world->push;
    if (push->request.can_be_shorter && outruns_members(world)) {
        return false;
    }
    (void)shv_links_play_safe(world);
    link_resting_pairs(world);
    if (world_must_stop(world) || !shv_balance_begin(world)) {
        return false;
    }
    for (int round = 1; round <= MAX_GUESSES && !world_must_stop(world); round++) {
        const bool is_steady =
            shv_solver_guess(&push->solver, &push->problem, push->precision, &world->budget);
        /* New links mean a new plan for the factor, so look for them only now and then. */
        const bool looks = is_steady || round % GUESSES_BETWEEN_SCANS == 0;
        if (looks && !shv_links_too_fast(push) && shv_pairs_scan(world)) {
            if (!shv_balance_begin(world)) {
                return false;
            }
        } else if (is_steady) {
            return shv_balance_finish(world);
        }
    }
    return shv_balance(world);
}

void shv_crowd_slow_down(Push *push) {
    if (push->links.count <= FEW_LINKS || push->problem.first_free != DRIVER ||
        push->request.starts_in_overlap || push->allows_bold || push->has_answer) {
        return;
    }
    Node *nodes = push->problem.nodes.items;
    double fastest = 0;
    for (int node = DRIVER; node < push->members.count; node++) {
        fastest = greater(fastest, vec_length(nodes[node].move));
    }
    if (fastest <= push->request.cap) {
        return;
    }
    /* Standing still keeps every limit, so any share of the moves does too. */
    const double share = 0.9 * push->request.cap / fastest;
    push->request.wish = vec_scale(push->request.wish, share);
    for (int node = DRIVER; node < push->members.count; node++) {
        nodes[node].move = vec_scale(nodes[node].move, share);
    }
}
