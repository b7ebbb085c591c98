/* Solves (mass + penalty * sum of normal normal^T over the active constraints) step = pull, by a
 * sparse Cholesky factor L L^T made of 2x2 blocks, one row and column for each free node. */
#ifndef SHV_WORLD_SOLVER_CHOLESKY_H
#define SHV_WORLD_SOLVER_CHOLESKY_H

#include "geometry/fast/packed.h"
#include "world/solver/ordering.h"

typedef struct Block {
    Packed x, y; /* its columns */
} Block;

/* A block on L's diagonal, which is lower triangular, kept in the form that divides fastest. */
typedef struct Pivot {
    double inverse_xx, yx, inverse_yy;
} Pivot;

typedef struct Rank {
    Pivot pivot;
    int first_constraint; /* the constraints in which this is the later node */
    int first_in_row;     /* the columns in which its row of L has a block */
    int first, count;     /* the blocks in its column of L */
    int parent, seen;
} Rank;

typedef struct Cholesky {
    Ordering ordering;
    Ints rank_of; /* by node; -1 for one that is not free */
    ARRAY(Rank) ranks;
    Ints constraints;
    Ints row_columns;
    Ints block_rows;
    ARRAY(Block) blocks;
    ARRAY(Block) row;
    ARRAY(Packed) ranked;
    int64_t factor_cost;
} Cholesky;

/* Finds where L has blocks. Call it again once the problem has other nodes or constraints. */
bool shv_cholesky_plan(Cholesky *cholesky, Memory *memory, const Problem *problem, int64_t *work);

void shv_cholesky_factor(Cholesky *cholesky, const Problem *problem, double penalty);

/* Turns each free node's pull into its step. */
void shv_cholesky_solve(Cholesky *cholesky, shv_vec2 *by_node);

#endif
