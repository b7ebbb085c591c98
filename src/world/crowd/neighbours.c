/* The seekers are sorted into a table of cells by the least corners of their areas. Those in a row
 * of cells lie side by side in memory, so a body is tried against them in a few tight loops. */
#include "world/crowd/neighbours.h"

#include <limits.h>

/* The work is in proportion to the whole world and to the table, so the movers must fill both. */
enum { LEAST_MOVERS = 32, MOST_BODIES_A_MOVER = 4, MOST_CELLS_A_MOVER = 16 };

/* The turns of the bodies that are no movers. */
enum { LAST_TURN = INT_MAX, VACANT = -1 };

/* As shares of the reach: how far a body may stray, and how much the reach may grow. */
static const double ROOM = 0.1;
static const double SPARE_REACH = 0.01;

/* A cell holds any seeker's area, so one that is over this many times the mean size is left out. */
static const double MOST_SIZE = 1.5;

typedef struct Table {
    shv_rect extent; /* of the seekers' areas */
    double side;     /* the largest of them */
    double cells_per_unit;
    int columns, rows;
} Table;

static shv_rect area_of(const NeighbourCache *neighbours, int body) {
    return rect_grown(neighbours->rooms.items[body], neighbours->reach);
}

/* Marks the seekers in `first`. The table has no columns if they are too far apart. */
static Table choose_seekers(NeighbourCache *neighbours) {
    const Ints *turns = &neighbours->turns;
    int *first = neighbours->first.items;
    double sizes = 0;
    int count = 0;
    for (int i = 0; i < turns->count; i++) {
        const bool seeks = turns->items[i] != LAST_TURN && turns->items[i] != VACANT;
        first[i] = seeks ? END_OF_LINKS : NOT_SOUGHT;
        sizes += seeks ? rect_extent(area_of(neighbours, i)) : 0;
        count += seeks;
    }
    Table table = {.extent = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}};
    for (int i = 0; i < turns->count; i++) {
        const shv_rect area = area_of(neighbours, i);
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
        columns * rows <= lesser((double)MOST_CELLS_A_MOVER * count, INT_MAX / 2)) {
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
static bool sort_seekers(NeighbourCache *neighbours, Memory *memory, const Table *table) {
    const int count = neighbours->rooms.count;
    const int cells = table->columns * table->rows;
    neighbours->cell_starts.count = 0;
    if (!shv_ints_pad(&neighbours->cell_starts, memory, cells + 1) ||
        !ARRAY_RESERVE(memory, neighbours->seekers, count)) {
        return false;
    }
    int *starts = neighbours->cell_starts.items;
    for (int i = 0; i < count; i++) {
        if (neighbours->first.items[i] != NOT_SOUGHT) {
            starts[cell_of(table, area_of(neighbours, i))]++;
        }
    }
    for (int cell = 0; cell < cells; cell++) {
        starts[cell + 1] += starts[cell];
    }
    for (int i = 0; i < count; i++) {
        if (neighbours->first.items[i] != NOT_SOUGHT) {
            const shv_rect area = area_of(neighbours, i);
            neighbours->seekers.items[--starts[cell_of(table, area)]] =
                (Seeker){area, i, neighbours->turns.items[i]};
        }
    }
    return true;
}

/* Adds a link to a body for each seeker that finds it. Its `next` holds that seeker for now. */
static bool add_links_to(NeighbourCache *neighbours, Memory *memory, const Table *table, int body) {
    const shv_rect bounds = neighbours->rooms.items[body];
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

static void chain_links(NeighbourCache *neighbours) {
    for (int i = neighbours->links.count - 1; i >= 0; i--) {
        int *first = &neighbours->first.items[neighbours->links.items[i].next];
        neighbours->links.items[i].next = *first;
        *first = i;
    }
}

static bool take_turns(Ints *turns, Memory *memory, const Bodies *bodies, const Mover *movers,
                       int mover_count) {
    if (!ARRAY_RESIZE(memory, *turns, bodies->all.count)) {
        return false;
    }
    for (int i = 0; i < turns->count; i++) {
        turns->items[i] = grid_holds(&bodies->grid, i) ? LAST_TURN : VACANT;
    }
    for (int i = 0; i < mover_count; i++) {
        turns->items[movers[i].body] = i;
    }
    return true;
}

static bool lists_still_serve(const NeighbourCache *neighbours, const Grid *grid, double reach) {
    const Ints *turns = &neighbours->new_turns;
    bool serve = neighbours->first.count == turns->count && reach <= neighbours->reach &&
                 2 * reach > neighbours->reach;
    for (int i = 0; serve && i < turns->count; i++) {
        const shv_rect bounds = grid_bounds(grid, i);
        const shv_rect room = neighbours->rooms.items[i];
        serve = turns->items[i] == neighbours->turns.items[i] && bounds.min.x >= room.min.x &&
                bounds.min.y >= room.min.y && bounds.max.x <= room.max.x &&
                bounds.max.y <= room.max.y;
    }
    return serve;
}

static bool make_lists(NeighbourCache *neighbours, Memory *memory, const Bodies *bodies,
                       double reach) {
    const int count = bodies->all.count;
    neighbours->first.count = neighbours->links.count = 0;
    if (!ARRAY_RESERVE(memory, neighbours->first, count) ||
        !ARRAY_RESIZE(memory, neighbours->rooms, count) ||
        !ARRAY_RESIZE(memory, neighbours->turns, count)) {
        return false;
    }
    neighbours->reach = (1 + SPARE_REACH) * reach;
    for (int i = 0; i < count; i++) {
        neighbours->turns.items[i] = neighbours->new_turns.items[i];
        neighbours->rooms.items[i] = rect_grown(grid_bounds(&bodies->grid, i), ROOM * reach);
    }
    const Table table = choose_seekers(neighbours);
    if (table.columns == 0) {
        return true;
    }
    if (!sort_seekers(neighbours, memory, &table)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (neighbours->turns.items[i] != VACANT && !add_links_to(neighbours, memory, &table, i)) {
            return false;
        }
    }
    chain_links(neighbours);
    neighbours->first.count = count;
    return true;
}

bool shv_neighbours_find(NeighbourCache *neighbours, Memory *memory, const Bodies *bodies,
                         double reach, const Mover *movers, int mover_count) {
    neighbours->are_in_use = !bodies->grid.is_off && mover_count >= LEAST_MOVERS &&
                             mover_count >= bodies->all.count / MOST_BODIES_A_MOVER;
    if (!neighbours->are_in_use) {
        return true;
    }
    return take_turns(&neighbours->new_turns, memory, bodies, movers, mover_count) &&
           (lists_still_serve(neighbours, &bodies->grid, reach) ||
            make_lists(neighbours, memory, bodies, reach));
}
