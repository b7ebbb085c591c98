#include "world/solver/cholesky.h"

static int later_rank(const Cholesky *cholesky, const Constraint *constraint) {
    const int a = cholesky->rank_of.items[constraint->a];
    const int b = cholesky->rank_of.items[constraint->b];
    return a > b ? a : b;
}

static int earlier_rank(const Cholesky *cholesky, const Constraint *constraint) {
    const int a = cholesky->rank_of.items[constraint->a];
    const int b = cholesky->rank_of.items[constraint->b];
    return a < b ? a : b;
}

static void sort_constraints_by_row(Cholesky *cholesky, const Problem *problem) {
    Rank *ranks = cholesky->ranks.items;
    for (int i = 0; i < problem->constraints.count; i++) {
        const int row = later_rank(cholesky, &problem->constraints.items[i]);
        if (row >= 0) {
            ranks[row].first_constraint++;
        }
    }
    for (int rank = 1; rank < cholesky->ranks.count; rank++) {
        ranks[rank].first_constraint += ranks[rank - 1].first_constraint;
    }
    for (int i = 0; i < problem->constraints.count; i++) {
        const int row = later_rank(cholesky, &problem->constraints.items[i]);
        if (row >= 0) {
            cholesky->constraints.items[--ranks[row].first_constraint] = i;
        }
    }
}

/* A row has a block in each constraint's column, and in every ancestor of that column in the tree
 * of elimination. They are listed so that a column comes after its ancestors. */
static void plan_row(Cholesky *cholesky, const Problem *problem, int row) {
    Rank *ranks = cholesky->ranks.items;
    int *columns = cholesky->row_columns.items;
    int end = cholesky->row_columns.count;
    ranks[row].seen = row;
    for (int i = ranks[row].first_constraint; i < ranks[row + 1].first_constraint; i++) {
        int column =
            earlier_rank(cholesky, &problem->constraints.items[cholesky->constraints.items[i]]);
        int start = end;
        for (; column >= 0 && ranks[column].seen != row; column = ranks[column].parent) {
            ranks[column].parent = ranks[column].count == 0 ? row : ranks[column].parent;
            ranks[column].seen = row;
            cholesky->factor_cost += ++ranks[column].count;
            columns[end++] = column;
        }
        for (int last = end - 1; start < last; start++, last--) {
            const int swapped = columns[start];
            columns[start] = columns[last];
            columns[last] = swapped;
        }
    }
    cholesky->row_columns.count = ranks[row + 1].first_in_row = end;
}

bool shv_cholesky_plan(Cholesky *cholesky, Memory *memory, const Problem *problem, int64_t *work) {
    const int count = problem->nodes.count - problem->fixed_count;
    if (!shv_ordering_find(&cholesky->ordering, memory, problem, work) ||
        !ARRAY_RESIZE(memory, cholesky->rank_of, problem->nodes.count) ||
        !ARRAY_RESIZE(memory, cholesky->ranks, count + 1) ||
        !ARRAY_RESIZE(memory, cholesky->constraints, problem->constraints.count) ||
        !ARRAY_RESIZE(memory, cholesky->row, count) ||
        !ARRAY_RESIZE(memory, cholesky->ranked, count)) {
        return false;
    }
    Rank *ranks = cholesky->ranks.items;
    for (int node = 0; node < problem->fixed_count; node++) {
        cholesky->rank_of.items[node] = -1;
    }
    for (int rank = 0; rank < count; rank++) {
        cholesky->rank_of.items[cholesky->ordering.nodes.items[rank]] = rank;
        cholesky->row.items[rank] = (Block){0};
        ranks[rank] = (Rank){0};
    }
    ranks[count] = (Rank){0};
    sort_constraints_by_row(cholesky, problem);

    cholesky->row_columns.count = 0;
    cholesky->factor_cost = count;
    for (int row = 0; row < count; row++) {
        if (!ARRAY_RESERVE(memory, cholesky->row_columns, cholesky->row_columns.count + row + 1)) {
            return false;
        }
        plan_row(cholesky, problem, row);
    }
    for (int rank = 0; rank < count; rank++) {
        ranks[rank + 1].first = ranks[rank].first + ranks[rank].count;
    }
    return ARRAY_RESIZE(memory, cholesky->block_rows, ranks[count].first + 1) &&
           ARRAY_RESIZE(memory, cholesky->blocks, ranks[count].first + 1);
}

static inline Packed block_times(const Block *block, double x, double y) {
    return packed_add(packed_scale(block->x, x), packed_scale(block->y, y));
}

/* block -= left * right^T */
static inline void subtract_product(Block *block, const Block *left, const Block *right) {
    const Block product = {block_times(left, packed_x(right->x), packed_x(right->y)),
                           block_times(left, packed_y(right->x), packed_y(right->y))};
    *block = (Block){packed_sub(block->x, product.x), packed_sub(block->y, product.y)};
}

static inline void add_penalty(Block *block, const Constraint *constraint, double penalty) {
    const Packed normal = {constraint->normal.x, constraint->normal.y};
    const Packed scaled = packed_scale(normal, penalty * constraint->is_active);
    *block = (Block){packed_add_scaled(block->x, normal, packed_x(scaled)),
                     packed_add_scaled(block->y, normal, packed_y(scaled))};
}

/* No pivot can be under the node's own mass, but rounding beside a stiff constraint might say so.
 */
static Pivot make_pivot(Block diagonal, double mass) {
    const double inverse_xx = 1 / sqrt(greater(packed_x(diagonal.x), mass));
    const double yx = packed_y(diagonal.x) * inverse_xx;
    return (Pivot){inverse_xx, yx, 1 / sqrt(greater(packed_y(diagonal.y) - yx * yx, mass))};
}

static void factor_row(Cholesky *cholesky, int row, Block diagonal, double mass) {
    Rank *ranks = cholesky->ranks.items;
    Block *pending = cholesky->row.items;
    Block *blocks = cholesky->blocks.items;
    int *rows = cholesky->block_rows.items;
    const int *columns = cholesky->row_columns.items;
    const int first = ranks[row].first_in_row;
    for (int i = ranks[row + 1].first_in_row - 1; i >= first; i--) {
        Rank *above = &ranks[columns[i]];
        Block block = pending[columns[i]];
        pending[columns[i]] = (Block){0};
        block.x = packed_scale(block.x, above->pivot.inverse_xx);
        block.y = packed_scale(packed_sub(block.y, packed_scale(block.x, above->pivot.yx)),
                               above->pivot.inverse_yy);
        const int end = above->first + above->count++;
        for (int k = above->first; k < end; k++) {
            subtract_product(&pending[rows[k]], &block, &blocks[k]);
        }
        subtract_product(&diagonal, &block, &block);
        rows[end] = row;
        blocks[end] = block;
    }
    ranks[row].pivot = make_pivot(diagonal, mass);
    ranks[row].count = 0;
}

void shv_cholesky_factor(Cholesky *cholesky, const Problem *problem, double penalty) {
    const Rank *ranks = cholesky->ranks.items;
    /* A row's own place in `row` is free until its turn, so it holds the diagonal till then. */
    Block *pending = cholesky->row.items;
    for (int i = 0; i < problem->constraints.count; i++) {
        const int earlier = earlier_rank(cholesky, &problem->constraints.items[i]);
        if (earlier >= 0) {
            add_penalty(&pending[earlier], &problem->constraints.items[i], penalty);
        }
    }
    for (int row = 0; row < cholesky->row.count; row++) {
        const double mass = problem->nodes.items[cholesky->ordering.nodes.items[row]].mass;
        Block diagonal = {packed_add(pending[row].x, (Packed){mass, 0}),
                          packed_add(pending[row].y, (Packed){0, mass})};
        pending[row] = (Block){0};
        for (int i = ranks[row].first_constraint; i < ranks[row + 1].first_constraint; i++) {
            const Constraint *constraint =
                &problem->constraints.items[cholesky->constraints.items[i]];
            const int column = earlier_rank(cholesky, constraint);
            add_penalty(&diagonal, constraint, penalty);
            if (column >= 0) {
                add_penalty(&pending[column], constraint, -penalty);
            }
        }
        factor_row(cholesky, row, diagonal, mass);
    }
}

void shv_cholesky_solve(Cholesky *cholesky, shv_vec2 *by_node) {
    const Rank *ranks = cholesky->ranks.items;
    const Block *blocks = cholesky->blocks.items;
    const int *rows = cholesky->block_rows.items;
    const int *nodes = cholesky->ordering.nodes.items;
    Packed *ranked = cholesky->ranked.items;
    const int count = cholesky->ranked.count;
    for (int rank = 0; rank < count; rank++) {
        ranked[rank] = (Packed){by_node[nodes[rank]].x, by_node[nodes[rank]].y};
    }
    for (int rank = 0; rank < count; rank++) {
        const Pivot pivot = ranks[rank].pivot;
        const double x = packed_x(ranked[rank]) * pivot.inverse_xx;
        const double y = (packed_y(ranked[rank]) - x * pivot.yx) * pivot.inverse_yy;
        ranked[rank] = (Packed){x, y};
        for (int k = ranks[rank].first; k < ranks[rank + 1].first; k++) {
            ranked[rows[k]] = packed_sub(ranked[rows[k]], block_times(&blocks[k], x, y));
        }
    }
    for (int rank = count - 1; rank >= 0; rank--) {
        Block sum = {0};
        for (int k = ranks[rank].first; k < ranks[rank + 1].first; k++) {
            sum.x = packed_add(sum.x, packed_times(blocks[k].x, ranked[rows[k]]));
            sum.y = packed_add(sum.y, packed_times(blocks[k].y, ranked[rows[k]]));
        }
        const Pivot pivot = ranks[rank].pivot;
        const double y = (packed_y(ranked[rank]) - packed_sum(sum.y)) * pivot.inverse_yy;
        const double x =
            (packed_x(ranked[rank]) - packed_sum(sum.x) - y * pivot.yx) * pivot.inverse_xx;
        ranked[rank] = (Packed){x, y};
        by_node[nodes[rank]] = (shv_vec2){x, y};
    }
}
