/* Rule 15 in a crowd. The sweeps stop early, and may leave a force between two bodies that the safe
 * pass then keeps far apart. That is no hit, and it must not be the only thing that moves a body.
 */
#include "world/crowd/crowd.h"

/* Two bodies that end within this share of their reach may have pressed each other. */
static const double NEAR = 0.1;

static Touching touching_in(const Crowd *crowd, const Contact *contact, const CrowdPair *pair) {
    const Body *first = bodies_at(crowd->bodies, pair->body_a);
    /* Most crowds are of balls, for which it is a waste to place both parts. */
    if (first->def.shape.kind == SHV_SHAPE_CIRCLE) {
        return touching_of_ball(vec_add(first->def.position, safe_move(crowd, contact->a)),
                                first->def.shape.radius, contact->normal);
    }
    const PlacedPart a = piece_after(first, pair->piece_a, safe_move(crowd, contact->a));
    const PlacedPart b = piece_after(bodies_at(crowd->bodies, pair->body_b), pair->piece_b,
                                     safe_move(crowd, contact->b));
    return shv_touching(&a, &b, contact->normal);
}

static void report_hit(Crowd *crowd, int index) {
    CrowdNode *a = node_at(crowd, line_at(crowd, index)->a);
    CrowdNode *b = node_at(crowd, line_at(crowd, index)->b);
    const CrowdPair *pair = &crowd->pairs.items[index];
    if (pair->shown == NO_LINE) {
        return;
    }
    const Contact *contact = line_at(crowd, pair->shown);
    const bool a_presses =
        contact->a != STILL && vec_dot(contact->normal, vec_add(stride_of(a), stride_of(b))) >= 0;
    shv_report_hit(crowd->report, &crowd->work->memory, crowd->bodies, pair->body_a, pair->body_b,
                   touching_in(crowd, contact, pair), a_presses);
}

static bool presses(const Crowd *crowd, int index) {
    const Contact *contact = line_at(crowd, index);
    const SafeMove *a = &crowd->solver.safe.items[contact->a];
    const SafeMove *b = &crowd->solver.safe.items[contact->b];
    const bool blocks =
        (!a->has_arrived && a->stopped_by == index) || (!b->has_arrived && b->stopped_by == index);
    if (!blocks && contact->force <= 0 && !crowd->pairs.items[index].bears) {
        return false;
    }
    const CrowdNode *of_a = node_at(crowd, contact->a);
    const CrowdNode *of_b = node_at(crowd, contact->b);
    const double room = contact->aim + vec_dot(contact->normal, vec_sub(b->move, a->move));
    return room <= NEAR * greater(of_a->reach, of_b->reach) + vec_span(stride_of(of_a)) +
                       vec_span(stride_of(of_b));
}

static bool is_astray(const Crowd *crowd, int index) {
    const CrowdNode *node = node_at(crowd, index);
    return !node->is_hit && !vec_equal(safe_move(crowd, index), stride_of(node));
}

/* The least that a node which may yet get its wish would go along a direction. */
static double least_way(const Crowd *crowd, int node, shv_vec2 direction) {
    const double way = vec_dot(direction, safe_move(crowd, node));
    return is_astray(crowd, node) ? lesser(way, vec_dot(direction, stride_of(node_at(crowd, node))))
                                  : way;
}

static bool bars_wishes(const Crowd *crowd, const Contact *line) {
    return line->gap + least_way(crowd, line->b, line->normal) +
               least_way(crowd, line->a, vec_neg(line->normal)) <
           lesser(slack_of_line(crowd, line), 0) - noise_at(node_at(crowd, line->b)->reach);
}

static void report_crowd_hits(Crowd *crowd) {
    for (int i = 0; i < crowd->pairs.count; i++) {
        if (presses(crowd, i)) {
            report_hit(crowd, i);
            /* That a body stands on a floor does not explain why it has moved. */
            const Contact *line = line_at(crowd, i);
            node_at(crowd, line->a)->is_hit = true;
            node_at(crowd, line->b)->is_hit |= line->a != STILL;
        }
    }
    bool has_strays = false;
    for (int node = SOURCE; node < crowd->nodes.count && !has_strays; node++) {
        has_strays = is_astray(crowd, node);
    }
    /* What would be in the way of a stray's wish has been hit after all. */
    for (int i = 0; has_strays && i < crowd->pairs.count; i++) {
        const Contact *contact = line_at(crowd, i);
        if ((is_astray(crowd, contact->a) || is_astray(crowd, contact->b)) &&
            bars_wishes(crowd, contact)) {
            report_hit(crowd, i);
            node_at(crowd, contact->a)->is_hit = node_at(crowd, contact->b)->is_hit = true;
        }
    }
    for (int node = SOURCE; has_strays && node < crowd->nodes.count; node++) {
        if (is_astray(crowd, node)) {
            crowd->solver.safe.items[node].move = stride_of(node_at(crowd, node));
        }
    }
}

void shv_crowd_finish(Crowd *crowd, bool moves) {
    report_crowd_hits(crowd);
    /* The safe moves count on each other, so they are all made or none is. */
    for (int node = SOURCE; node < crowd->nodes.count; node++) {
        shv_vec2 *move = &crowd->solver.safe.items[node].move;
        *move = moves ? *move : (shv_vec2){0, 0};
        if (vec_span(*move) > 0) {
            shv_report_move_pair(crowd->report, &crowd->work->memory, crowd->bodies,
                                 node_at(crowd, node)->body, *move);
        }
    }
}
