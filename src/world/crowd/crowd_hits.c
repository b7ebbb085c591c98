/* Rule 15 in a crowd. The sweeps stop early, and may leave a force between two bodies that the safe
 * pass then keeps far apart. That is no hit, and it must not be the only thing that moves a body.
 */
#include "world/crowd/crowd_solve.h"

/* Two bodies that end within this share of the longest move allowed may have pressed each other. */
static const double NEAR = 0.1;

static shv_vec2 wish_of(const CrowdNode *node) {
    return node->mover ? node->guess : (shv_vec2){0, 0};
}

static Touching touching_in(const Crowd *crowd, const Contact *contact, const CrowdPair *pair) {
    const SafeMove *safe = crowd->solver.safe.items;
    const shv_body *first = &bodies_at(crowd->bodies, pair->body_a)->def;
    /* Most crowds are of balls, for which it is a waste to place both parts. */
    if (first->shape.kind == SHV_SHAPE_CIRCLE) {
        return touching_of_ball(vec_add(first->position, safe[contact->a].move),
                                first->shape.radius, contact->normal);
    }
    const int pieces[] = {pair->pieces >> PIECE_BITS, pair->pieces & ((1 << PIECE_BITS) - 1)};
    const bool is_in_order = pair->body_a < pair->body_b;
    const PlacedPart a = piece_after(bodies_at(crowd->bodies, pair->body_a), pieces[!is_in_order],
                                     safe[contact->a].move);
    const PlacedPart b = piece_after(bodies_at(crowd->bodies, pair->body_b), pieces[is_in_order],
                                     safe[contact->b].move);
    return shv_touching(&a, &b, contact->normal);
}

static void report_hit(Crowd *crowd, int index, Report *report) {
    const Contact *contact = &crowd->solver.contacts.items[index];
    const CrowdPair *pair = &crowd->pairs.items[index];
    CrowdNode *a = &crowd->nodes.items[contact->a];
    CrowdNode *b = &crowd->nodes.items[contact->b];
    const bool a_presses =
        contact->a != STILL && vec_dot(contact->normal, vec_add(wish_of(a), wish_of(b))) >= 0;
    a->is_hit = b->is_hit = true;
    shv_report_hit(report, &crowd->work->memory, crowd->bodies, pair->body_a, pair->body_b,
                   touching_in(crowd, contact, pair), a_presses);
}

static bool presses(const Crowd *crowd, int index) {
    const Contact *contact = &crowd->solver.contacts.items[index];
    const SafeMove *a = &crowd->solver.safe.items[contact->a];
    const SafeMove *b = &crowd->solver.safe.items[contact->b];
    const bool blocks =
        (!a->has_arrived && a->stopped_by == index) || (!b->has_arrived && b->stopped_by == index);
    if (!blocks && contact->force <= 0) {
        return false;
    }
    const double room = contact->aim + vec_dot(contact->normal, vec_sub(b->move, a->move));
    return room <= NEAR * crowd->max_move + vec_span(wish_of(&crowd->nodes.items[contact->a])) +
                       vec_span(wish_of(&crowd->nodes.items[contact->b]));
}

static bool is_astray(const Crowd *crowd, int index) {
    const CrowdNode *node = &crowd->nodes.items[index];
    return !node->is_hit && !vec_equal(crowd->solver.safe.items[index].move, wish_of(node)) &&
           !crowd->groups.items[node->group].is_set_aside;
}

/* The least that a node which may yet get its wish would go along a direction. */
static double least_way(const Crowd *crowd, int node, shv_vec2 direction) {
    const double way = vec_dot(direction, crowd->solver.safe.items[node].move);
    return is_astray(crowd, node)
               ? lesser(way, vec_dot(direction, wish_of(&crowd->nodes.items[node])))
               : way;
}

void shv_crowd_report_hits(Crowd *crowd, Report *report) {
    for (int i = 0; i < crowd->solver.contacts.count; i++) {
        if (presses(crowd, i)) {
            report_hit(crowd, i, report);
        }
    }
    bool has_strays = false;
    for (int node = STILL + 1; node < crowd->nodes.count && !has_strays; node++) {
        has_strays = is_astray(crowd, node);
    }
    /* What would be in the way of a stray's wish has been hit after all. */
    for (int i = 0; has_strays && i < crowd->solver.contacts.count; i++) {
        const Contact *contact = &crowd->solver.contacts.items[i];
        if ((is_astray(crowd, contact->a) || is_astray(crowd, contact->b)) &&
            contact->gap + least_way(crowd, contact->b, contact->normal) +
                    least_way(crowd, contact->a, vec_neg(contact->normal)) <
                0) {
            report_hit(crowd, i, report);
        }
    }
    for (int node = STILL + 1; has_strays && node < crowd->nodes.count; node++) {
        if (is_astray(crowd, node)) {
            crowd->solver.safe.items[node].move = wish_of(&crowd->nodes.items[node]);
        }
    }
}
