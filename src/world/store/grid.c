#include "world/store/grid.h"

#include "geometry/rect.h"
#include "world/store/grid_cells.h"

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
        if (!ARRAY_PUSH(memory, grid->items, (GridItem){.previous = OUT_OF_GRID})) {
            return false;
        }
    }
    return true;
}

void shv_grid_remove(Grid *grid, int item) {
    if (grid_holds(grid, item)) {
        unchain(grid, item);
        count_on_level(grid, level_of(grid->items.items[item].cell), -1);
    }
}

void shv_grid_place(Grid *grid, int item, shv_rect bounds) {
    ASSUME(item < grid->items.count && bounds.min.x <= bounds.max.x &&
           bounds.min.y <= bounds.max.y);
    GridItem *placed = &grid->items.items[item];
    const int level = level_for(bounds);
    const uint64_t cell = cell_name(row_name(level, cell_along(bounds.min.y, level)),
                                    cell_along(bounds.min.x, level));
    placed->bounds = bounds;
    if (cell != placed->cell || !grid_holds(grid, item)) {
        count_on_level(grid, level, 1);
        shv_grid_remove(grid, item);
        placed->cell = cell;
        chain(grid, item);
    }
    /* The extent may have been rounded down. */
    grid->reaches[level] = greater(grid->reaches[level], rect_extent(bounds) * (1 + 0x1p-50));
}

double shv_grid_usual_side(const Grid *grid) {
    int usual = GRID_LEVELS - 1;
    for (int i = 0; i < grid->level_count; i++) {
        const int level = grid->levels[i];
        usual = grid->level_sizes[level] >= grid->level_sizes[usual] ? level : usual;
    }
    return cell_side(usual);
}

static bool is_quicker_by_item(const Grid *grid, shv_rect area) {
    double cells = 0;
    for (int i = 0; i < grid->level_count; i++) {
        const double per_unit = cells_per_unit(grid->levels[i]);
        cells +=
            ((area.max.x - area.min.x) * per_unit + 2) * ((area.max.y - area.min.y) * per_unit + 2);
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
        const CellRange cells = cells_reaching(grid, grid->levels[++walk->level_index], walk->area);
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

static bool gather_level(const Grid *grid, Memory *memory, shv_rect area, int level, Ints *found) {
    const CellRange cells = cells_reaching(grid, level, area);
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

bool shv_grid_gather(const Grid *grid, Memory *memory, shv_rect area, Ints *found) {
    bool has_room = true;
    if (is_quicker_by_item(grid, area)) {
        GridWalk walk = shv_grid_walk(grid, area);
        for (int index = next_by_item(&walk); has_room && index >= 0; index = next_by_item(&walk)) {
            has_room = ARRAY_PUSH(memory, *found, index);
        }
        return has_room;
    }
    for (int i = 0; has_room && i < grid->level_count; i++) {
        has_room = gather_level(grid, memory, area, grid->levels[i], found);
    }
    return has_room;
}
