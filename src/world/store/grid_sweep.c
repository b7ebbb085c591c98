/* The way is looked up in legs, so the cost follows the distance to the first hit. A leg reads only
 * the cells along its line, and an item belongs to the leg in which its bounds are entered. */
#include "world/store/grid.h"

#include "geometry/rect.h"
#include "world/store/grid_cells.h"
#include "world/tolerances.h"

enum { MOST_IN_ORDER = 32, BATCH = 16 };

/* The first leg is this many of the usual cells long. */
static const double FIRST_LEG = 2;

/* Stands in for the reciprocal of zero. Unlike infinity it can be multiplied by zero. */
static const double NEVER = 1e200;

typedef struct GridEntry {
    double time;
    int item;
} GridEntry;

typedef struct GridLeg {
    const Grid *grid;
    GridVisitor *visitor;
    shv_rect bounds; /* at time 0 */
    double rounding;
    shv_vec2 motion, reciprocal;
    double after, until; /* its items are entered between these times */
    int count;
    GridEntry entries[MOST_IN_ORDER + 1];
    bool has_overflowed;
} GridLeg;

static double reciprocal_of(double value) { return fabs(value) > 1 / NEVER ? 1 / value : NEVER; }

typedef struct TimeSpan {
    double low, high;
} TimeSpan;

static inline TimeSpan interval_of(double a, double b) {
    return (TimeSpan){lesser(a, b), greater(a, b)};
}

/* More items than can be put in order are all visited, so that the order makes no difference. */
NEVER_INLINE static void overflow(GridLeg *leg) {
    for (int i = 0; i < leg->count; i++) {
        leg->visitor->visit(leg->visitor, leg->entries[i].item);
    }
    leg->count = 0;
    leg->has_overflowed = true;
}

/* The slab test, with no branch to mispredict. */
ALWAYS_INLINE void try_item(GridLeg *leg, int index, bool is_wanted) {
    const shv_rect *bounds = &leg->grid->items.items[index].bounds;
    const TimeSpan in_y = interval_of((bounds->min.y - leg->bounds.max.y) * leg->reciprocal.y,
                                      (bounds->max.y - leg->bounds.min.y) * leg->reciprocal.y);
    const TimeSpan in_x = interval_of((bounds->min.x - leg->bounds.max.x) * leg->reciprocal.x,
                                      (bounds->max.x - leg->bounds.min.x) * leg->reciprocal.x);
    const double entered = greater(in_x.low, in_y.low);
    const double left = lesser(in_x.high, in_y.high);
    leg->entries[leg->count] = (GridEntry){entered, index};
    const int is_met = is_wanted & (entered <= left) & (left >= 0) & (entered > leg->after) &
                       (entered <= leg->until);
    leg->count += is_met ? 1 : 0;
    if (leg->count > MOST_IN_ORDER) {
        overflow(leg);
    }
}

/* A bucket's chain, from some item on, and the cell that is sought in it. */
typedef struct Link {
    uint64_t cell;
    int item;
} Link;

/* Most of the time goes in waiting for memory. So the chains are all followed at once, a link of
 * each in turn, and their items are fetched side by side. */
NEVER_INLINE static void search_runs(GridLeg *leg, GridRun *runs, int run_count) {
    const Grid *grid = leg->grid;
    Link links[BATCH * TAGS_A_WORD];
    int count = 0;
    for (int i = 0; i < run_count; i++) {
        do {
            const uint64_t cell = run_take(&runs[i]);
            const int item = grid->buckets.items[bucket_in_row(grid, runs[i].hash, cell)];
            PREFETCH(&grid->items.items[item].bounds);
            PREFETCH(&grid->items.items[item].next);
            links[count++] = (Link){cell, item};
        } while (runs[i].filled != 0);
    }
    while (count > 0) {
        int left = 0;
        for (int i = 0; i < count; i++) {
            const Link link = links[i];
            const GridItem *item = &grid->items.items[link.item];
            PREFETCH(&grid->items.items[item->next >= 0 ? item->next : link.item].cell);
            links[left] = (Link){link.cell, item->next};
            left += item->next >= 0;
            try_item(leg, link.item, item->cell == link.cell);
        }
        count = left;
    }
}

/* One side of the band of cells that a leg covers. In each row it stands at `origin`, shifted by as
 * much as the rectangle has slid along x when it has risen by `rise` plus the row's number. */
typedef struct Border {
    double origin, rise;
} Border;

NEVER_INLINE static void search_level(GridLeg *leg, int level) {
    const Grid *grid = leg->grid;
    const shv_vec2 from = vec_scale(leg->motion, greater(leg->after, 0));
    const shv_vec2 to = vec_scale(leg->motion, leg->until);
    const shv_rect bounds = rect_grown(leg->bounds, leg->rounding);
    const shv_rect area = rect_union(rect_moved(bounds, from), rect_moved(bounds, to));
    const CellRange cells = cells_reaching(grid, level, area);

    /* From here on lengths are in cells, and places are measured from the first cell. */
    const double scale = cells_per_unit(level);
    const double reach = grid->reaches[level];
    const double slope = leg->motion.x * leg->reciprocal.y;
    const double enters = (double)cells.first_y - bounds.max.y * scale;
    const double leaves = (double)cells.first_y + 1 - (bounds.min.y - reach) * scale;
    const Border low = {(bounds.min.x - reach) * scale - (double)cells.first_x,
                        slope > 0 ? enters : leaves};
    const Border high = {bounds.max.x * scale - (double)cells.first_x, slope > 0 ? leaves : enters};
    const double least = (area.min.x - reach) * scale - (double)cells.first_x;
    const double most = area.max.x * scale - (double)cells.first_x;

    GridRun runs[BATCH];
    int count = 0;
    for (int row = 0; row <= cells.last_y - cells.first_y; row++) {
        const double first = clamp(low.origin + slope * (low.rise + row), least, most);
        const double last = clamp(high.origin + slope * (high.rise + row), least, most);
        GridRun run = run_of(level, cells.first_y + row, cells.first_x + (int64_t)first,
                             cells.first_x + (int64_t)last);
        do {
            run_read_tags(grid, &run);
            PREFETCH(&grid->buckets.items[bucket_in_row(grid, run.hash, (uint64_t)run.read_x)]);
            runs[count] = run;
            count += run.filled != 0;
            if (count == BATCH) {
                search_runs(leg, runs, count);
                count = 0;
            }
        } while (run.x <= run.last_x);
    }
    search_runs(leg, runs, count);
}

static bool leg_has_too_many_cells(const GridLeg *leg) {
    const Grid *grid = leg->grid;
    const shv_vec2 size = vec_sub(leg->bounds.max, leg->bounds.min);
    const shv_vec2 way = vec_scale(leg->motion, leg->until - greater(leg->after, 0));
    double cells = 0;
    for (int i = 0; i < grid->level_count; i++) {
        const double per_unit = cells_per_unit(grid->levels[i]);
        const double columns = (size.x + 2 * leg->rounding) * per_unit + 2;
        const double rows = (size.y + 2 * leg->rounding) * per_unit + 2;
        cells += columns * rows + (fabs(way.x) * rows + fabs(way.y) * columns) * per_unit;
    }
    return are_too_many_cells(grid, cells);
}

static void search_leg(GridLeg *leg) {
    const Grid *grid = leg->grid;
    leg->count = 0;
    leg->has_overflowed = false;
    if (!leg_has_too_many_cells(leg)) {
        for (int i = 0; i < grid->level_count; i++) {
            search_level(leg, grid->levels[i]);
        }
        return;
    }
    leg->until = leg->visitor->latest; /* every item is tried anyway */
    for (int i = 0; i < grid->items.count; i++) {
        try_item(leg, i, grid_holds(grid, i));
    }
}

static void visit_in_order(GridLeg *leg) {
    GridEntry *entries = leg->entries;
    for (int i = 0; i < leg->count; i++) {
        leg->visitor->expect(leg->visitor, entries[i].item);
    }
    for (int done = 0; done < leg->count; done++) {
        int first = done;
        for (int i = done + 1; i < leg->count; i++) {
            const bool is_sooner =
                entries[i].time < entries[first].time ||
                (entries[i].time == entries[first].time && entries[i].item < entries[first].item);
            first = is_sooner ? i : first;
        }
        if (entries[first].time > leg->visitor->latest) {
            return;
        }
        leg->visitor->visit(leg->visitor, entries[first].item);
        entries[first] = entries[done];
    }
}

void shv_grid_sweep(const Grid *grid, shv_rect bounds, shv_vec2 motion, GridVisitor *visitor) {
    GridLeg leg; /* its entries need no clearing */
    leg.grid = grid;
    leg.visitor = visitor;
    /* Shapes within rounding of each other touch, though their bounds may not. */
    leg.rounding = noise_at(rect_magnitude(rect_swept(bounds, motion)));
    leg.bounds = rect_grown(bounds, leg.rounding);
    leg.motion = motion;
    leg.reciprocal = (shv_vec2){reciprocal_of(motion.x), reciprocal_of(motion.y)};
    leg.after = -INFINITY;

    const double stride = greater(rect_extent(leg.bounds), FIRST_LEG * shv_grid_usual_side(grid));
    double share = stride / greater(greater(fabs(motion.x), fabs(motion.y)), stride);
    while (leg.after < visitor->latest) {
        leg.until = lesser(greater(leg.after, 0) + share, visitor->latest);
        search_leg(&leg);
        if (leg.has_overflowed) {
            overflow(&leg);
        } else {
            share *= leg.count < 2 ? 2 : 1; /* open space is crossed in ever longer legs */
            visit_in_order(&leg);
        }
        leg.after = leg.until;
    }
}
