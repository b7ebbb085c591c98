/* A quick solver for large problems, whose answer is not the least but is always safe.
 *
 * Projected Gauss-Seidel visits one constraint at a time, starting from the forces of the last
 * step. A few sweeps leave some constraints broken, so a second pass starts from standing still,
 * and moves each node as near to its answer as its neighbours allow.
 */
#ifndef SHV_WORLD_SOLVER_GAUSS_SEIDEL_H
#define SHV_WORLD_SOLVER_GAUSS_SEIDEL_H

#include "geometry/vec.h"
#include "world/store/array.h"

/* As a Constraint: gap + normal . (move of b - move of a) >= 0. */
typedef struct Contact {
    shv_vec2 normal;
    double gap;   /* never negative, so that standing still keeps it */
    double aim;   /* the gap that the sweeps use, which may be less so as to leave some room */
    double force; /* as the move that it makes between the two nodes */
    double share_a, share_b; /* of that move. They add up to 1 */
    int a, b;
} Contact;

/* What the safe pass knows of a node. */
typedef struct SafeMove {
    shv_vec2 move;
    double reach;   /* the length of its answer, which its move never exceeds */
    int first, end; /* its contacts, in `sides` */
    int cursor;
    int pass;        /* the last in which it was taken up */
    int stopped_by;  /* the contact that last kept it from its answer, if it has not arrived */
    bool is_on_rail; /* it may only go straight toward its answer */
    bool has_arrived;
} SafeMove;

/* A contact as one of its nodes sees it: that node may go `gap` farther along `toward` than the
 * other. */
typedef struct ContactSide {
    shv_vec2 toward;
    double gap;
    int other, contact;
} ContactSide;

typedef struct GaussSeidel {
    Vectors answers; /* by node: the wish, plus what the forces do */
    ARRAY(Contact) contacts;
    ARRAY(SafeMove) safe;     /* by node */
    ARRAY(ContactSide) sides; /* node after node */
    Ints stack;
} GaussSeidel;

/* Applies the starting forces of the contacts from `first` on. */
void shv_gauss_seidel_warm_start(GaussSeidel *solver, int first);

/* Sweeps until no move changes by more than `precision`, or `most` times. */
void shv_gauss_seidel_sweep(GaussSeidel *solver, int most, double precision);

/* Leaves in `safe` moves that break no constraint, and are no longer than the answers. `safe` must
 * have an item for each node, all zero but for `is_on_rail`. It stops trying once the moves fall
 * short by only `precision` on average, or a pass gains next to nothing. False if memory runs out.
 */
bool shv_gauss_seidel_make_safe(GaussSeidel *solver, Memory *memory, double precision);

#endif
