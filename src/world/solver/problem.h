/* The quadratic program that a push comes down to, with the shapes left behind:
 *
 *   minimise   the sum over the nodes of   weight * |move - wish|^2
 *   such that, for each constraint,        gap + normal . (move of b - move of a) >= 0
 *
 * Nodes of weight 0 move as little as that leaves them.
 */
#ifndef SHV_WORLD_SOLVER_PROBLEM_H
#define SHV_WORLD_SOLVER_PROBLEM_H

#include "geometry/vec.h"
#include "world/store/array.h"

/* Node 0 is always fixed, and stands for everything that stays put. */
enum { GROUND = 0 };

typedef struct Node {
    shv_vec2 wish;
    double weight;
    shv_vec2 move; /* the answer, and before that a first guess */
    /* What the solver uses for the wish and the weight, so that every node has some mass. */
    shv_vec2 target;
    double mass;
} Node;

/* A half-plane of relative moves. */
typedef struct Constraint {
    shv_vec2 normal;
    double gap;
    double multiplier; /* the force with which it holds the two apart, in the last answer */
    int a, b;
    bool is_active; /* by the latest guess, it holds with nothing to spare */
} Constraint;

typedef struct Problem {
    ARRAY(Node) nodes;
    ARRAY(Constraint) constraints;
    int fixed_count;  /* this many nodes come first, and make their wishes whatever happens */
    double precision; /* the solver aims to break no constraint by more than this */
    double tolerance; /* and it has failed if it breaks one by more than this */
} Problem;

static inline shv_vec2 relative_move(const Constraint *constraint, const Node *nodes) {
    return vec_sub(nodes[constraint->b].move, nodes[constraint->a].move);
}

static inline double constraint_slack(const Constraint *constraint, const Node *nodes) {
    return constraint->gap + vec_dot(constraint->normal, relative_move(constraint, nodes));
}

#endif
