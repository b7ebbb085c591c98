/* The seekers are sorted into a table of cells by the least corners of their areas. Those in a row
 * of cells lie side by side in memory, so a body is tried against them in a few tight loops. */
#include "world/step/neighbours.h"

#include <limits.h>

enum { MOST_CELLS_A_BODY = 16, LAST_TURN = INT_MAX };

/* A cell holds any seeker's area, so one that is over this many times the mean size is left out. */
static const double MOST_SIZE = 1.5;

typedef struct Table {
    shv_rect extent; /* of the seekers' areas */
    double side;     /* the largest of them */
    double cells_per_unit;
    int columns, rows;
} Table;

void shv_neighbours_free(Neighbours *neighbours, Memory *memory) {
    ARRAY_FREE(memory, neighbours->first);
    ARRAY_FREE(memory, neighbours->links);
    ARRAY_FREE(memory, neighbours->turns);
    ARRAY_FREE(memory, neighbours->seekers);
    ARRAY_FREE(memory, neighbours->cell_starts);
}

static shv_rect bounds_of(const Bodies *bodies, int index) {
    return bodies->grid.items.items[index].bounds;
}

/* Marks the seekers in `first`. The table has no columns if they are too few or too far apart. */
static Table choose_seekers(int *first, const Bodies *bodies, double reach) {
    double sizes = 0;
    int count = 0;
    for (int i = 0; i < bodies->all.count; i++) {
        const bool seeks = body_is_pushable(bodies_at(bodies, i));
        first[i] = seeks ? END_OF_LINKS : NOT_SOUGHT;
        sizes += seeks ? rect_extent(bounds_of(bodies, i)) + 2 * reach : 0;
        count += seeks;
    }
    Table table = {.extent = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    for (int i = 0; i < bodies->all.count; i++) {
        const shv_rect area = rect_grown(bounds_of(bodies, i), reach);
        if (first[i] == END_OF_LINKS && rect_extent(area) * count <= MOST_SIZE * sizes) {
            table.extent = rect_union(table.extent, area);
            table.side = greater(table.side, rect_extent(area));
        } else {
            first[i] = NOT_SOUGHT;
        }
    }
    /* The cells are a little wider, so that rounding cannot put an area across three of them. */
    table.cells_per_unit = 0.999 / table.side;
    const double columns = (table.extent.max.x - table.extent.min.x) * table.cells_per_unit + 1;
    const double rows = (table.extent.max.y - table.extent.min.y) * table.cells_per_unit + 1;
    if (table.side > 0 &&
        columns * rows <= lesser((double)MOST_CELLS_A_BODY * count, INT_MAX / 2)) {
        table.columns = (int)columns;
        table.rows = (int)rows;
    }
    return table;
}

static int column_at(const Table *table, double x) {
    return (int)clamp((x - table->extent.min.x) * table->cells_per_unit, 0, table->columns - 1);
}

static int row_at(const Table *table, double y) {
    return (int)clamp((y - table->extent.min.y) * table->cells_per_unit, 0, table->rows - 1);
}

static int cell_of(const Table *table, shv_rect area) {
    return row_at(table, area.min.y) * table->columns + column_at(table, area.min.x);
}

/* A counting sort. */
static bool sort_seekers(Neighbours *neighbours, Memory *memory, const Bodies *bodies, double reach,
                         const Table *table) {
    const int cells = table->columns * table->rows;
    neighbours->cell_starts.count = 0;
    if (!shv_ints_pad(&neighbours->cell_starts, memory, cells + 1) ||
        !ARRAY_RESERVE(memory, neighbours->seekers, bodies->all.count)) {
        return false;
    }
    int *starts = neighbours->cell_starts.items;
    for (int i = 0; i < bodies->all.count; i++) {
        if (neighbours->first.items[i] != NOT_SOUGHT) {
            starts[cell_of(table, rect_grown(bounds_of(bodies, i), reach))]++;
        }
    }
    for (int cell = 0; cell < cells; cell++) {
        starts[cell + 1] += starts[cell];
    }
    for (int i = 0; i < bodies->all.count; i++) {
        if (neighbours->first.items[i] != NOT_SOUGHT) {
            const shv_rect area = rect_grown(bounds_of(bodies, i), reach);
            const int turn = neighbours->turns.items[i];
            neighbours->seekers.items[--starts[cell_of(table, area)]] =
                (Seeker){area, i, turn - (turn == LAST_TURN)};
        }
    }
    return true;
}

/* Adds a link to a body for each seeker that finds it. Its `next` holds that seeker for now. */
static bool add_links_to(Neighbours *neighbours, Memory *memory, const Table *table, int body,
                         shv_rect bounds) {
    const int first_column = column_at(table, bounds.min.x);
    const int first_row = row_at(table, bounds.min.y);
    const int last_column = column_at(table, bounds.max.x);
    const int last_row = row_at(table, bounds.max.y);
    const int turn = neighbours->turns.items[body];
    for (int row = first_row - (first_row > 0); row <= last_row; row++) {
        const int *starts = &neighbours->cell_starts.items[(ptrdiff_t)row * table->columns];
        const int start = starts[first_column - (first_column > 0)];
        const int end = starts[last_column + 1];
        if (!ARRAY_RESERVE(memory, neighbours->links, neighbours->links.count + end - start + 1)) {
            return false;
        }
        const Seeker *seekers = neighbours->seekers.items;
        NeighbourLink *link = &neighbours->links.items[neighbours->links.count];
        for (int i = start; i < end; i++) {
            *link = (NeighbourLink){body, seekers[i].body};
            link += (seekers[i].turn < turn) & grid_bounds_meet(&seekers[i].area, &bounds);
        }
        neighbours->links.count = (int)(link - neighbours->links.items);
    }
    return true;
}

static void chain_links(Neighbours *neighbours) {
    for (int i = neighbours->links.count - 1; i >= 0; i--) {
        int *first = &neighbours->first.items[neighbours->links.items[i].next];
        neighbours->links.items[i].next = *first;
        *first = i;
    }
}

bool shv_neighbours_find(Neighbours *neighbours, Memory *memory, const Bodies *bodies, double reach,
                         const Mover *movers, int mover_count) {
    const int count = bodies->all.count;
    neighbours->first.count = neighbours->links.count = 0;
    if (!ARRAY_RESERVE(memory, neighbours->first, count) ||
        !ARRAY_RESERVE(memory, neighbours->turns, count)) {
        return false;
    }
    const Table table = choose_seekers(neighbours->first.items, bodies, reach);
    if (table.columns == 0) {
        return true;
    }
    for (int i = 0; i < count; i++) {
        neighbours->turns.items[i] = LAST_TURN;
    }
    for (int i = 0; i < mover_count; i++) {
        neighbours->turns.items[movers[i].body] = i;
    }
    if (!sort_seekers(neighbours, memory, bodies, reach, &table)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (body_lives(bodies_at(bodies, i)) &&
            !add_links_to(neighbours, memory, &table, i, bounds_of(bodies, i))) {
            return false;
        }
    }
    chain_links(neighbours);
    neighbours->first.count = count;
    return true;
}
