#include "world/crowd/ranks.h"

/* A push passes through others undimmed for this many times the two bodies' radii. */
static const double WAKE = 1.5;

/* How far the source may push a node of lower rank through others. That fades with distance. */
static double wake_at(const Crowd *crowd, const CrowdNode *node) {
    const Body *source = bodies_at(crowd->bodies, node_at(crowd, SOURCE)->body);
    const Body *body = bodies_at(crowd->bodies, node->body);
    const double near = WAKE * (source->radius + body->radius);
    const shv_vec2 between = vec_sub(body->def.position, source->def.position);
    return node->rank < crowd->rank ? vec_length(node_at(crowd, SOURCE)->guess) *
                                          lesser(near * near / vec_dot(between, between), 1)
                                    : 0;
}

/* Lower ranks may do to a node only what a wall could. That keeps its answer within the
 * circle whose diameter is the move that it would make without them. */
void shv_undo_pushes_from_below(Crowd *crowd) {
    shv_vec2 *answers = crowd->solver.answers.items;
    SafeMove *unpushed = crowd->solver.safe.items;
    for (int i = STILL; i < crowd->nodes.count; i++) {
        unpushed[i].move = answers[i];
    }
    for (int i = 0; i < crowd->pairs.count; i++) {
        const Contact *line = line_at(crowd, i);
        const int rank_a = node_at(crowd, line->a)->rank;
        const int rank_b = node_at(crowd, line->b)->rank;
        if (rank_a != rank_b && line->a != STILL) {
            shv_vec2 *move = &unpushed[rank_a > rank_b ? line->a : line->b].move;
            *move =
                vec_add_scaled(*move, line->normal,
                               line->force * (rank_a > rank_b ? line->share_a : -line->share_b));
        }
    }
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const shv_vec2 middle = vec_scale(unpushed[i].move, 0.5);
        const shv_vec2 off = vec_sub(answers[i], middle);
        if (vec_dot(off, off) > vec_dot(middle, middle) &&
            !vec_equal(unpushed[i].move, answers[i])) {
            const double radius = vec_length(middle) + wake_at(crowd, node_at(crowd, i));
            answers[i] = vec_add_scaled(middle, off, lesser(radius / vec_length(off), 1));
        }
    }
}
