#include "world/grid.h"

#include "geometry/rect.h"

#include <string.h>

/* Level 0 has cells of side 2^-20, and level 63 holds the largest shape there can be. */
enum { FINEST_EXPONENT = -20, EXPONENT_BIAS = 1023, MANTISSA_BITS = 52, ROW_BITS = 32 };

/* Keeps a cell's number within 64 bits, however far out an area reaches. */
static const double FARTHEST_CELL = 0x1p61;

static double power_of_two(int exponent) {
    const uint64_t bits = (uint64_t)(exponent + EXPONENT_BIAS) << MANTISSA_BITS;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

static double cell_side(int level) { return power_of_two(level + FINEST_EXPONENT); }

static int level_for(shv_rect bounds) {
    const double extent = greater(rect_extent(bounds), cell_side(0));
    uint64_t bits;
    memcpy(&bits, &extent, sizeof bits);
    const int exponent = (int)(bits >> MANTISSA_BITS) - EXPONENT_BIAS + 1;
    const int level = exponent - FINEST_EXPONENT;
    return level < GRID_LEVELS ? level : GRID_LEVELS - 1;
}

static int64_t cell_along(double coordinate, int level) {
    const double scaled = coordinate * power_of_two(-level - FINEST_EXPONENT);
    const double cells = greater(-FARTHEST_CELL, lesser(scaled, FARTHEST_CELL));
    const int64_t truncated = (int64_t)cells;
    return truncated - ((double)truncated > cells);
}

/* Cells 2^32 apart share a name, which no walk is wide enough to notice. */
static uint64_t cell_name(int64_t x, int64_t y) { return (uint64_t)y << ROW_BITS | (uint32_t)x; }

/* Neighbours in a row get neighbouring buckets, which is kind to the cache. */
static int bucket_of(const Grid *grid, uint64_t cell, int level) {
    const uint64_t row = ((cell >> ROW_BITS) * GRID_LEVELS + (uint64_t)level) * 0x9E3779B97F4A7C15U;
    return (int)(((row >> ROW_BITS) + cell) & (uint64_t)(grid->buckets.count - 1));
}

static void chain(Grid *grid, int index) {
    GridItem *item = &grid->items.items[index];
    int *head = &grid->buckets.items[bucket_of(grid, item->cell, item->level)];
    item->previous = -1;
    item->next = *head;
    if (*head >= 0) {
        grid->items.items[*head].previous = index;
    }
    *head = index;
}

static void count_on_level(Grid *grid, int level, int change) {
    const bool was_empty = grid->level_sizes[level] == 0;
    grid->level_sizes[level] += change;
    if (was_empty || grid->level_sizes[level] == 0) {
        grid->level_count = 0;
        for (int i = 0; i < GRID_LEVELS; i++) {
            if (grid->level_sizes[i] > 0) {
                grid->levels[grid->level_count++] = i;
            }
        }
    }
}

void shv_grid_free(Grid *grid, Memory *memory) {
    ARRAY_FREE(memory, grid->items);
    ARRAY_FREE(memory, grid->buckets);
}

static bool rehash(Grid *grid, Memory *memory, int bucket_count) {
    if (!ARRAY_RESIZE(memory, grid->buckets, bucket_count)) {
        return false;
    }
    for (int i = 0; i < bucket_count; i++) {
        grid->buckets.items[i] = -1;
    }
    for (int i = 0; i < grid->items.count; i++) {
        if (grid->items.items[i].level >= 0) {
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
        if (!ARRAY_PUSH(memory, grid->items, (GridItem){.level = -1})) {
            return false;
        }
    }
    return true;
}

void shv_grid_remove(Grid *grid, int item) {
    GridItem *leaving = &grid->items.items[item];
    if (leaving->level < 0) {
        return;
    }
    if (leaving->previous >= 0) {
        grid->items.items[leaving->previous].next = leaving->next;
    } else {
        grid->buckets.items[bucket_of(grid, leaving->cell, leaving->level)] = leaving->next;
    }
    if (leaving->next >= 0) {
        grid->items.items[leaving->next].previous = leaving->previous;
    }
    count_on_level(grid, leaving->level, -1);
    leaving->level = -1;
}

void shv_grid_place(Grid *grid, int item, shv_rect bounds) {
    GridItem *placed = &grid->items.items[item];
    const int level = level_for(bounds);
    const uint64_t cell =
        cell_name(cell_along(bounds.min.x, level), cell_along(bounds.min.y, level));
    placed->bounds = bounds;
    if (level != placed->level || cell != placed->cell) {
        shv_grid_remove(grid, item);
        placed->level = level;
        placed->cell = cell;
        chain(grid, item);
        count_on_level(grid, level, 1);
    }
}

double shv_grid_usual_side(const Grid *grid) {
    int usual = GRID_LEVELS - 1;
    for (int i = 0; i < grid->level_count; i++) {
        const int level = grid->levels[i];
        usual = grid->level_sizes[level] >= grid->level_sizes[usual] ? level : usual;
    }
    return cell_side(usual);
}

GridWalk shv_grid_walk(const Grid *grid, shv_rect area) {
    double cells = 0;
    for (int i = 0; i < grid->level_count; i++) {
        const double per_unit = power_of_two(-grid->levels[i] - FINEST_EXPONENT);
        cells +=
            ((area.max.x - area.min.x) * per_unit + 2) * ((area.max.y - area.min.y) * per_unit + 2);
    }
    return (GridWalk){.grid = grid,
                      .area = area,
                      .by_item = cells > grid->items.count,
                      .item = -1,
                      .level_index = -1};
}

static bool enter_next_cell(GridWalk *walk) {
    const Grid *grid = walk->grid;
    if (walk->x < walk->last_x) {
        walk->x++;
    } else if (walk->y < walk->last_y) {
        walk->x = walk->first_x;
        walk->y++;
    } else if (walk->level_index + 1 < grid->level_count) {
        /* An item reaches at most one cell past its own. */
        const int level = grid->levels[++walk->level_index];
        walk->x = walk->first_x = cell_along(walk->area.min.x, level) - 1;
        walk->y = cell_along(walk->area.min.y, level) - 1;
        walk->last_x = cell_along(walk->area.max.x, level);
        walk->last_y = cell_along(walk->area.max.y, level);
    } else {
        return false;
    }
    walk->cell = cell_name(walk->x, walk->y);
    walk->item = grid->buckets.items[bucket_of(grid, walk->cell, grid->levels[walk->level_index])];
    return true;
}

static int next_by_item(GridWalk *walk) {
    while (walk->item + 1 < walk->grid->items.count) {
        const GridItem *item = &walk->grid->items.items[++walk->item];
        if (item->level >= 0 && rect_meets(item->bounds, walk->area)) {
            return walk->item;
        }
    }
    return -1;
}

int shv_grid_next(GridWalk *walk) {
    if (walk->by_item) {
        return next_by_item(walk);
    }
    do {
        while (walk->item >= 0) {
            const int index = walk->item;
            const GridItem *item = &walk->grid->items.items[index];
            walk->item = item->next;
            if (item->cell == walk->cell && item->level == walk->grid->levels[walk->level_index] &&
                rect_meets(item->bounds, walk->area)) {
                return index;
            }
        }
    } while (enter_next_cell(walk));
    return -1;
}

static bool gather_level(const Grid *grid, Memory *memory, shv_rect area, int level, Ints *found) {
    /* An item reaches at most one cell past its own. */
    const int64_t first_x = cell_along(area.min.x, level) - 1;
    const int64_t last_x = cell_along(area.max.x, level);
    const int64_t last_y = cell_along(area.max.y, level);
    int count = found->count;
    for (int64_t y = cell_along(area.min.y, level) - 1; y <= last_y; y++) {
        for (int64_t x = first_x; x <= last_x; x++) {
            const uint64_t cell = cell_name(x, y);
            for (int index = grid->buckets.items[bucket_of(grid, cell, level)]; index >= 0;) {
                const GridItem *item = &grid->items.items[index];
                if (!ARRAY_RESERVE(memory, *found, count + 1)) {
                    return false;
                }
                found->items[count] = index;
                count += (item->cell == cell) & (item->level == level) &
                         grid_bounds_meet(&item->bounds, &area);
                index = item->next;
            }
        }
    }
    found->count = count;
    return true;
}

bool shv_grid_gather(const Grid *grid, Memory *memory, shv_rect area, Ints *found) {
    GridWalk walk = shv_grid_walk(grid, area);
    bool has_room = true;
    for (int i = 0; !walk.by_item && has_room && i < grid->level_count; i++) {
        has_room = gather_level(grid, memory, area, grid->levels[i], found);
    }
    for (int index = walk.by_item ? next_by_item(&walk) : -1; has_room && index >= 0;
         index = next_by_item(&walk)) {
        has_room = ARRAY_PUSH(memory, *found, index);
    }
    return has_room;
}
