#include "world/cholesky.h"

void shv_cholesky_free(Cholesky *cholesky, Heap *heap) {
    shv_ordering_free(&cholesky->ordering, heap);
    ARRAY_FREE(heap, cholesky->rank_of);
    ARRAY_FREE(heap, cholesky->ranks);
    ARRAY_FREE(heap, cholesky->limits);
    ARRAY_FREE(heap, cholesky->row_columns);
    ARRAY_FREE(heap, cholesky->block_rows);
    ARRAY_FREE(heap, cholesky->blocks);
    ARRAY_FREE(heap, cholesky->row);
    ARRAY_FREE(heap, cholesky->ranked);
}

static int later_rank(const Cholesky *cholesky, const Limit *limit) {
    const int a = cholesky->rank_of.items[limit->a];
    const int b = cholesky->rank_of.items[limit->b];
    return a > b ? a : b;
}

static int earlier_rank(const Cholesky *cholesky, const Limit *limit) {
    const int a = cholesky->rank_of.items[limit->a];
    const int b = cholesky->rank_of.items[limit->b];
    return a < b ? a : b;
}

static void sort_limits_by_row(Cholesky *cholesky, const Problem *problem) {
    Rank *ranks = cholesky->ranks.items;
    for (int i = 0; i < problem->limits.count; i++) {
        const int row = later_rank(cholesky, &problem->limits.items[i]);
        if (row >= 0) {
            ranks[row].first_limit++;
        }
    }
    for (int rank = 1; rank < cholesky->ranks.count; rank++) {
        ranks[rank].first_limit += ranks[rank - 1].first_limit;
    }
    for (int i = 0; i < problem->limits.count; i++) {
        const int row = later_rank(cholesky, &problem->limits.items[i]);
        if (row >= 0) {
            cholesky->limits.items[--ranks[row].first_limit] = i;
        }
    }
}

/* A row has a block in each limit's column, and in every ancestor of that column in the tree of
 * elimination. They are listed so that a column comes after its ancestors. */
static void plan_row(Cholesky *cholesky, const Problem *problem, int row) {
    Rank *ranks = cholesky->ranks.items;
    int *columns = cholesky->row_columns.items;
    int end = cholesky->row_columns.count;
    ranks[row].seen = row;
    for (int i = ranks[row].first_limit; i < ranks[row + 1].first_limit; i++) {
        int column = earlier_rank(cholesky, &problem->limits.items[cholesky->limits.items[i]]);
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

bool shv_cholesky_plan(Cholesky *cholesky, Heap *heap, const Problem *problem, int64_t *work) {
    const int count = problem->nodes.count - problem->first_free;
    if (!shv_ordering_find(&cholesky->ordering, heap, problem, work) ||
        !ARRAY_RESIZE(heap, cholesky->rank_of, problem->nodes.count) ||
        !ARRAY_RESIZE(heap, cholesky->ranks, count + 1) ||
        !ARRAY_RESIZE(heap, cholesky->limits, problem->limits.count) ||
        !ARRAY_RESIZE(heap, cholesky->row, count) || !ARRAY_RESIZE(heap, cholesky->ranked, count)) {
        return false;
    }
    Rank *ranks = cholesky->ranks.items;
    cholesky->rank_of.items[GROUND] = cholesky->rank_of.items[DRIVER] = -1;
    for (int rank = 0; rank < count; rank++) {
        cholesky->rank_of.items[cholesky->ordering.nodes.items[rank]] = rank;
        cholesky->row.items[rank] = (Block){0};
        ranks[rank] = (Rank){0};
    }
    ranks[count] = (Rank){0};
    sort_limits_by_row(cholesky, problem);

    cholesky->row_columns.count = 0;
    cholesky->factor_cost = count;
    for (int row = 0; row < count; row++) {
        if (!ARRAY_RESERVE(heap, cholesky->row_columns, cholesky->row_columns.count + row + 1)) {
            return false;
        }
        plan_row(cholesky, problem, row);
    }
    for (int rank = 0; rank < count; rank++) {
        ranks[rank + 1].first = ranks[rank].first + ranks[rank].count;
    }
    return ARRAY_RESIZE(heap, cholesky->block_rows, ranks[count].first + 1) &&
           ARRAY_RESIZE(heap, cholesky->blocks, ranks[count].first + 1);
}

/* block -= left * right^T */
static inline void subtract_product(Block *block, Block left, Block right) {
    block->x = vec_sub(block->x, vec_add_scaled(vec_scale(left.x, right.x.x), left.y, right.y.x));
    block->y = vec_sub(block->y, vec_add_scaled(vec_scale(left.x, right.x.y), left.y, right.y.y));
}

static inline void add_outer(Block *block, shv_vec2 normal, double stiffness) {
    block->x = vec_add_scaled(block->x, normal, normal.x * stiffness);
    block->y = vec_add_scaled(block->y, normal, normal.y * stiffness);
}

/* No pivot can be under the node's own mass, but rounding beside a stiff limit might say so. */
static Pivot make_pivot(Block diagonal, double mass) {
    const double inverse_xx = 1 / sqrt(greater(diagonal.x.x, mass));
    const double yx = diagonal.x.y * inverse_xx;
    return (Pivot){inverse_xx, yx, 1 / sqrt(greater(diagonal.y.y - yx * yx, mass))};
}

static void factor_row(Cholesky *cholesky, int row, Block diagonal, double mass) {
    Rank *ranks = cholesky->ranks.items;
    Block *pending = cholesky->row.items;
    for (int i = ranks[row + 1].first_in_row - 1; i >= ranks[row].first_in_row; i--) {
        const int column = cholesky->row_columns.items[i];
        Rank *above = &ranks[column];
        Block block = pending[column];
        pending[column] = (Block){0};
        block.x = vec_scale(block.x, above->pivot.inverse_xx);
        block.y =
            vec_scale(vec_add_scaled(block.y, block.x, -above->pivot.yx), above->pivot.inverse_yy);
        const int end = above->first + above->count++;
        for (int k = above->first; k < end; k++) {
            subtract_product(&pending[cholesky->block_rows.items[k]], block,
                             cholesky->blocks.items[k]);
        }
        subtract_product(&diagonal, block, block);
        cholesky->block_rows.items[end] = row;
        cholesky->blocks.items[end] = block;
    }
    ranks[row].pivot = make_pivot(diagonal, mass);
    ranks[row].count = 0;
}

void shv_cholesky_factor(Cholesky *cholesky, const Problem *problem, double stiffness) {
    const Rank *ranks = cholesky->ranks.items;
    const int count = cholesky->row.count;
    /* A row's own place in `row` is free until its turn, so it holds the diagonal till then. */
    Block *pending = cholesky->row.items;
    for (int i = 0; i < problem->limits.count; i++) {
        const Limit *limit = &problem->limits.items[i];
        const int earlier = earlier_rank(cholesky, limit);
        if (limit->is_pressed && earlier >= 0) {
            add_outer(&pending[earlier], limit->normal, stiffness);
        }
    }
    for (int row = 0; row < count; row++) {
        const double mass = problem->nodes.items[cholesky->ordering.nodes.items[row]].mass;
        Block diagonal = pending[row];
        pending[row] = (Block){0};
        diagonal.x.x += mass;
        diagonal.y.y += mass;
        for (int i = ranks[row].first_limit; i < ranks[row + 1].first_limit; i++) {
            const Limit *limit = &problem->limits.items[cholesky->limits.items[i]];
            const int column = earlier_rank(cholesky, limit);
            if (limit->is_pressed) {
                add_outer(&diagonal, limit->normal, stiffness);
                if (column >= 0) {
                    add_outer(&pending[column], limit->normal, -stiffness);
                }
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
    shv_vec2 *ranked = cholesky->ranked.items;
    const int count = cholesky->ranked.count;
    for (int rank = 0; rank < count; rank++) {
        ranked[rank] = by_node[nodes[rank]];
    }
    for (int rank = 0; rank < count; rank++) {
        const Pivot pivot = ranks[rank].pivot;
        shv_vec2 value = ranked[rank];
        value.x *= pivot.inverse_xx;
        value.y = (value.y - value.x * pivot.yx) * pivot.inverse_yy;
        ranked[rank] = value;
        for (int k = ranks[rank].first; k < ranks[rank + 1].first; k++) {
            ranked[rows[k]] =
                vec_sub(ranked[rows[k]],
                        vec_add_scaled(vec_scale(blocks[k].x, value.x), blocks[k].y, value.y));
        }
    }
    for (int rank = count - 1; rank >= 0; rank--) {
        const Pivot pivot = ranks[rank].pivot;
        shv_vec2 value = ranked[rank];
        for (int k = ranks[rank].first; k < ranks[rank + 1].first; k++) {
            value.x -= vec_dot(blocks[k].x, ranked[rows[k]]);
            value.y -= vec_dot(blocks[k].y, ranked[rows[k]]);
        }
        value.y *= pivot.inverse_yy;
        value.x = (value.x - value.y * pivot.yx) * pivot.inverse_xx;
        by_node[nodes[rank]] = ranked[rank] = value;
    }
}
