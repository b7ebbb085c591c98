/* The question that a push comes down to, with the shapes left behind: find the moves that
 * minimise the sum of mass * |move - target|^2 while every limit holds. */
#ifndef SHV_WORLD_PROBLEM_H
#define SHV_WORLD_PROBLEM_H

#include "geometry/vec.h"
#include "world/array.h"

/* Node 0 stands for everything that stays put, and node 1 is the body that drives the push. */
enum { GROUND = 0, DRIVER = 1 };

typedef struct Node {
    shv_vec2 move;
    shv_vec2 target;
    double mass;
} Node;

/* A half-plane of moves: gap + normal . (move of b - move of a) >= 0. */
typedef struct Limit {
    shv_vec2 normal;
    double gap;
    double force; /* with which it holds the two apart, in the last answer */
    int a, b;
    bool is_pressed; /* by the latest guess */
} Limit;

typedef struct Problem {
    ARRAY(Node) nodes;
    ARRAY(Limit) limits;
    int first_free; /* nodes before this one keep the move they have */
} Problem;

static inline double limit_slack(const Limit *limit, const Node *nodes) {
    return limit->gap + vec_dot(limit->normal, vec_sub(nodes[limit->b].move, nodes[limit->a].move));
}

#endif
