#include "world/store/grid.h"

#include "geometry/rect.h"
#include "world/store/grid_cells.h"

/* A level becomes the finest in use with this many items, and stays so down to the second number.
 */
enum { MANY_ITEMS = 32, FEW_ITEMS = 8 };

static int level_for(shv_rect bounds) {
    const double extent = greater(rect_extent(bounds), cell_side(0));
    uint64_t bits;
    memcpy(&bits, &extent, sizeof bits);
    const int exponent = (int)(bits >> MANTISSA_BITS) - EXPONENT_BIAS + 1;
    const int level = exponent - FINEST_EXPONENT;
    return level < GRID_LEVELS ? level : GRID_LEVELS - 1;
}

static uint8_t tag_of(uint64_t cell) { return (uint8_t)(1U << tag_bit(row_hash(cell))); }

static int bucket_of(const Grid *grid, uint64_t cell) {
    return bucket_in_row(grid, row_hash(cell), cell);
}

static void chain(Grid *grid, int index) {
    GridItem *item = &grid->items.items[index];
    const int bucket = bucket_of(grid, item->cell);
    int *head = &grid->buckets.items[bucket];
    item->previous = -1;
    item->next = *head;
    if (*head >= 0) {
        grid->items.items[*head].previous = index;
    }
    *head = index;
    grid->tags.items[bucket] |= tag_of(item->cell);
}

static void unchain(Grid *grid, int index) {
    ASSUME(grid_holds(grid, index));
    GridItem *leaving = &grid->items.items[index];
    const int bucket = bucket_of(grid, leaving->cell);
    if (leaving->previous >= 0) {
        grid->items.items[leaving->previous].next = leaving->next;
    } else {
        grid->buckets.items[bucket] = leaving->next;
    }
    if (leaving->next >= 0) {
        grid->items.items[leaving->next].previous = leaving->previous;
    }
    leaving->previous = OUT_OF_GRID;

    const uint8_t tag = tag_of(leaving->cell);
    int other = grid->buckets.items[bucket];
    while (other >= 0 && tag_of(grid->items.items[other].cell) != tag) {
        other = grid->items.items[other].next;
    }
    if (other < 0) {
        grid->tags.items[bucket] &= (uint8_t)~tag;
    }
}

static void count_on_level(Grid *grid, int level, int change) {
    const bool was_empty = grid->level_sizes[level] == 0;
    grid->level_sizes[level] += change;
    if (was_empty || grid->level_sizes[level] == 0) {
        grid->reaches[level] = 0;
        grid->ranges[level] = (CellRange){INT64_MAX, INT64_MIN, INT64_MAX, INT64_MIN};
        grid->level_count = 0;
        for (int i = 0; i < GRID_LEVELS; i++) {
            if (grid->level_sizes[i] > 0) {
                grid->levels[grid->level_count++] = i;
            }
        }
    }
}

static bool rehash(Grid *grid, Memory *memory, int bucket_count) {
    if (!ARRAY_RESERVE(memory, grid->tags, bucket_count) ||
        !ARRAY_RESIZE(memory, grid->buckets, bucket_count)) {
        return false;
    }
    for (int i = 0; i < bucket_count; i++) {
        grid->buckets.items[i] = -1;
        grid->tags.items[i] = 0;
    }
    for (int i = 0; i < grid->items.count; i++) {
        if (grid_holds(grid, i)) {
            chain(grid, i);
        }
    }
    return true;
}

bool shv_grid_reserve(Grid *grid, Memory *memory, int count) {
    while (grid->buckets.count < 2 * count) {
        if (!rehash(grid, memory, grid->buckets.count ? 2 * grid->buckets.count : GRID_LEVELS)) {
            return false;
        }
    }
    while (grid->items.count < count) {
        if (!ARRAY_RESERVE(memory, grid->items, grid->items.count + 1) ||
            !ARRAY_PUSH(memory, grid->marks, false) ||
            !ARRAY_PUSH(memory, grid->items, (GridItem){.previous = OUT_OF_GRID})) {
            return false;
        }
    }
    return true;
}

static int64_t lower(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t higher(int64_t a, int64_t b) { return a > b ? a : b; }

static void leave_cell(Grid *grid, int item) {
    if (grid_holds(grid, item)) {
        unchain(grid, item);
        grid->marked_counts[level_of(grid->items.items[item].cell)] -= grid->marks.items[item];
        count_on_level(grid, level_of(grid->items.items[item].cell), -1);
    }
}

static inline void settle(Grid *grid, int item, int own_level) {
    GridItem *placed = &grid->items.items[item];
    const int level = own_level > grid->finest ? own_level : grid->finest;
    const int64_t x = cell_along(placed->bounds.min.x, level);
    const int64_t y = cell_along(placed->bounds.min.y, level);
    const uint64_t cell = cell_name(row_name(level, y), x);
    if (cell != placed->cell || !grid_holds(grid, item)) {
        count_on_level(grid, level, 1);
        leave_cell(grid, item);
        placed->cell = cell;
        grid->marked_counts[level] += grid->marks.items[item];
        chain(grid, item);
    }
    CellRange *range = &grid->ranges[level];
    *range = (CellRange){lower(range->first_x, x), higher(range->last_x, x),
                         lower(range->first_y, y), higher(range->last_y, y)};
    /* The extent may have been rounded down. */
    grid->reaches[level] =
        greater(grid->reaches[level], rect_extent(placed->bounds) * (1 + 0x1p-50));
}

/* Level 0 is left out, since points have no size to go by. */
static int finest_worth_using(const Grid *grid) {
    int finest = 0;
    for (int level = 1; level < GRID_LEVELS; level++) {
        const int count = grid->size_counts[level];
        if (count >= (level == grid->finest ? FEW_ITEMS : MANY_ITEMS)) {
            return level;
        }
        finest = count > 0 && (finest == 0 || level == grid->finest) ? level : finest;
    }
    return finest;
}

static void count_size(Grid *grid, int level, int change) {
    grid->size_counts[level] += change;
    if (level != grid->usual || change < 0) {
        grid->usual = 1;
        for (int i = 2; i < GRID_LEVELS; i++) {
            grid->usual = grid->size_counts[i] >= grid->size_counts[grid->usual] ? i : grid->usual;
        }
    }
    const int finest =
        grid->size_counts[level] > MANY_ITEMS ? grid->finest : finest_worth_using(grid);
    if (finest != grid->finest) {
        grid->finest = finest;
        for (int item = 0; item < grid->items.count; item++) {
            if (grid_holds(grid, item)) {
                settle(grid, item, level_for(grid_bounds(grid, item)));
            }
        }
    }
}

void shv_grid_remove(Grid *grid, int item) {
    if (grid_holds(grid, item)) {
        leave_cell(grid, item);
        count_size(grid, level_for(grid_bounds(grid, item)), -1);
    }
    grid->items.items[item].bounds = NOWHERE;
}

void shv_grid_place(Grid *grid, int item, shv_rect bounds) {
    ASSUME(item < grid->items.count && bounds.min.x <= bounds.max.x &&
           bounds.min.y <= bounds.max.y);
    const int level = level_for(bounds);
    const int former = grid_holds(grid, item) ? level_for(grid_bounds(grid, item)) : -1;
    grid->items.items[item].bounds = bounds;
    if (level != former) {
        count_size(grid, level, 1);
    }
    if (level != former && former >= 0) {
        count_size(grid, former, -1);
    }
    settle(grid, item, level);
}

void shv_grid_mark(Grid *grid, int item, bool is_marked) {
    if (grid_holds(grid, item)) {
        grid->marked_counts[level_of(grid->items.items[item].cell)] +=
            is_marked - grid->marks.items[item];
    }
    grid->marks.items[item] = is_marked;
}

double shv_grid_usual_side(const Grid *grid) { return cell_side(grid->usual); }

/* The cells that reach into an area, less those beyond all of the level's items. */
static inline CellRange cells_in_use(const Grid *grid, int level, shv_rect area) {
    const CellRange *used = &grid->ranges[level];
    CellRange cells = cells_reaching(grid, level, area);
    cells = (CellRange){higher(cells.first_x, used->first_x), lower(cells.last_x, used->last_x),
                        higher(cells.first_y, used->first_y), lower(cells.last_y, used->last_y)};
    return cells.first_x <= cells.last_x && cells.first_y <= cells.last_y
               ? cells
               : (CellRange){0, -1, 0, -1};
}

static double count_cells(CellRange cells) {
    return (double)(cells.last_x - cells.first_x + 1) * (double)(cells.last_y - cells.first_y + 1);
}

static bool is_quicker_by_item(const Grid *grid, shv_rect area) {
    double cells = 0;
    for (int i = 0; i < grid->level_count; i++) {
        cells += count_cells(cells_in_use(grid, grid->levels[i], area));
    }
    return are_too_many_cells(grid, cells);
}

GridWalk shv_grid_walk(const Grid *grid, shv_rect area) {
    GridWalk walk; /* field by field, since clearing it whole costs as much as a short walk */
    walk.grid = grid;
    walk.area = area;
    walk.by_item = is_quicker_by_item(grid, area);
    walk.item = walk.level_index = -1;
    walk.y = walk.first_x = walk.last_y = 0;
    walk.run = (GridRun){.last_x = -1};
    walk.cell = 0;
    return walk;
}

static bool enter_next_row(GridWalk *walk) {
    const Grid *grid = walk->grid;
    int64_t last_x = walk->run.last_x;
    if (walk->y < walk->last_y) {
        walk->y++;
    } else if (walk->level_index + 1 < grid->level_count) {
        const CellRange cells = cells_in_use(grid, grid->levels[++walk->level_index], walk->area);
        walk->first_x = cells.first_x;
        walk->y = cells.first_y;
        walk->last_y = cells.last_y;
        last_x = cells.last_x;
    } else {
        return false;
    }
    walk->run = run_of(grid->levels[walk->level_index], walk->y, walk->first_x, last_x);
    return true;
}

static int next_by_item(GridWalk *walk) {
    const Grid *grid = walk->grid;
    while (walk->item + 1 < grid->items.count) {
        if (grid_holds(grid, ++walk->item) &&
            rect_meets(grid_bounds(grid, walk->item), walk->area)) {
            return walk->item;
        }
    }
    return -1;
}

int shv_grid_next(GridWalk *walk) {
    if (walk->by_item) {
        return next_by_item(walk);
    }
    const Grid *grid = walk->grid;
    do {
        do {
            while (walk->item >= 0) {
                const int index = walk->item;
                const GridItem *item = &grid->items.items[index];
                walk->item = item->next;
                if ((item->cell == walk->cell) & grid_bounds_meet(&item->bounds, &walk->area)) {
                    return index;
                }
            }
            walk->item = run_next(grid, &walk->run, &walk->cell);
        } while (walk->item >= 0);
    } while (enter_next_row(walk));
    return -1;
}

static bool gather_level(const Grid *grid, Memory *memory, shv_rect area, int level,
                         CellRange cells, Ints *found) {
    int count = found->count;
    for (int64_t y = cells.first_y; y <= cells.last_y; y++) {
        GridRun run = run_of(level, y, cells.first_x, cells.last_x);
        uint64_t cell;
        for (int index = run_next(grid, &run, &cell); index >= 0;) {
            const GridItem *item = &grid->items.items[index];
            if (!ARRAY_RESERVE(memory, *found, count + 1)) {
                return false;
            }
            found->items[count] = index;
            count += (item->cell == cell) & grid_bounds_meet(&item->bounds, &area);
            index = item->next >= 0 ? item->next : run_next(grid, &run, &cell);
        }
    }
    found->count = count;
    return true;
}

static bool gather_by_item(const Grid *grid, Memory *memory, shv_rect area, Ints *found) {
    for (int item = 0; item < grid->items.count; item++) {
        if (grid_holds(grid, item) && rect_meets(grid_bounds(grid, item), area) &&
            !ARRAY_PUSH(memory, *found, item)) {
            return false;
        }
    }
    return true;
}

static bool gather(const Grid *grid, Memory *memory, shv_rect area, bool wants_marked,
                   Ints *found) {
    const int count_before = found->count;
    double cell_count = 0;
    for (int i = 0; i < grid->level_count; i++) {
        const int level = grid->levels[i];
        if (!wants_marked && grid->marked_counts[level] == grid->level_sizes[level]) {
            continue;
        }
        const CellRange cells = cells_in_use(grid, level, area);
        cell_count += count_cells(cells);
        if (are_too_many_cells(grid, cell_count)) {
            found->count = count_before;
            return gather_by_item(grid, memory, area, found);
        }
        if (!gather_level(grid, memory, area, level, cells, found)) {
            return false;
        }
    }
    return true;
}

bool shv_grid_gather(const Grid *grid, Memory *memory, shv_rect area, Ints *found) {
    return gather(grid, memory, area, true, found);
}

bool shv_grid_gather_unmarked(const Grid *grid, Memory *memory, shv_rect area, Ints *found) {
    return gather(grid, memory, area, false, found);
}
