/* How the grid's cells are numbered, named and hashed. */
#ifndef SHV_WORLD_STORE_GRID_CELLS_H
#define SHV_WORLD_STORE_GRID_CELLS_H

#include "geometry/fast/hints.h"
#include "geometry/vec.h"
#include "world/store/grid_types.h"

#include <string.h>

/* Level 0 has cells of side 2^-20, and level 63 holds the largest shape there can be. */
enum { FINEST_EXPONENT = -20, EXPONENT_BIAS = 1023, MANTISSA_BITS = 52 };

/* A cell's name is its level, and the low bits of its row and column. Cells that share a name are
 * farther apart than any walk is wide. */
enum { COLUMN_BITS = 32, ROW_BITS = 26 };

enum { TAGS_A_WORD = 8 };

/* Keeps a cell's number within 64 bits, however far out an area reaches. */
static const double FARTHEST_CELL = 0x1p61;

static inline double power_of_two(int exponent) {
    const uint64_t bits = (uint64_t)(exponent + EXPONENT_BIAS) << MANTISSA_BITS;
    double power;
    memcpy(&power, &bits, sizeof power);
    return power;
}

static inline double cell_side(int level) { return power_of_two(level + FINEST_EXPONENT); }
static inline double cells_per_unit(int level) { return power_of_two(-level - FINEST_EXPONENT); }

static inline int64_t cell_along(double coordinate, int level) {
    const double cells = clamp(coordinate * cells_per_unit(level), -FARTHEST_CELL, FARTHEST_CELL);
    const int64_t truncated = (int64_t)cells;
    return truncated - ((double)truncated > cells);
}

static inline uint64_t row_name(int level, int64_t y) {
    return ((uint64_t)level * (1U << ROW_BITS) | ((uint64_t)y & ((1U << ROW_BITS) - 1)))
           << COLUMN_BITS;
}

static inline uint64_t cell_name(uint64_t row, int64_t x) { return row | (uint32_t)x; }
static inline int level_of(uint64_t cell) { return (int)(cell >> (ROW_BITS + COLUMN_BITS)); }

/* Whether trying every item costs less than looking in so many cells. */
static inline bool are_too_many_cells(const Grid *grid, double cells) {
    return grid->is_off || cells > lesser(grid->items.count, 1 << ROW_BITS);
}

static inline uint64_t row_hash(uint64_t cell) {
    return (cell >> COLUMN_BITS) * 0x9E3779B97F4A7C15U;
}

static inline unsigned tag_bit(uint64_t hash) { return (unsigned)(hash >> 61); }

/* Neighbours in a row get neighbouring buckets, so their tags lie side by side. */
static inline int bucket_in_row(const Grid *grid, uint64_t hash, uint64_t x) {
    return (int)(((hash >> 32) + x) & (uint64_t)(grid->buckets.count - 1));
}

/* The cells of a level whose items may reach into an area. */
static inline CellRange cells_reaching(const Grid *grid, int level, shv_rect area) {
    const double reach = grid->reaches[level];
    return (CellRange){cell_along(area.min.x - reach, level), cell_along(area.max.x, level),
                       cell_along(area.min.y - reach, level), cell_along(area.max.y, level)};
}

static inline GridRun run_of(int level, int64_t y, int64_t first_x, int64_t last_x) {
    const uint64_t row = row_name(level, y);
    return (GridRun){.row = row, .hash = row_hash(row), .x = first_x, .last_x = last_x};
}

/* The first byte is the lowest, on any machine. Compilers make this one load. */
static inline uint64_t word_of_bytes(const uint8_t *bytes) {
    return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* Reads the tags of up to eight cells, but none past the last bucket. */
ALWAYS_INLINE void run_read_tags(const Grid *grid, GridRun *run) {
    const int bucket = bucket_in_row(grid, run->hash, (uint64_t)run->x);
    const int last_word = grid->buckets.count - TAGS_A_WORD;
    const int word = bucket < last_word ? bucket : last_word;
    const int64_t wanted = run->last_x - run->x + 1;
    const int at_hand = TAGS_A_WORD - (bucket - word);
    const int count = wanted < at_hand ? (int)wanted : at_hand;
    const uint64_t tags = word_of_bytes(&grid->tags.items[word]) >> 8 * (bucket - word);
    run->filled = tags >> tag_bit(run->hash) & 0x0101010101010101U >> 8 * (TAGS_A_WORD - count);
    run->read_x = run->x;
    run->x += count;
}

/* Takes one of the filled cells that were read last, and gives its name. */
static inline uint64_t run_take(GridRun *run) {
    const uint64_t lowest = run->filled & (0 - run->filled);
    run->filled ^= lowest;
    /* The product's top byte counts the bytes below the lowest one that is set. */
    return cell_name(run->row, run->read_x + (int64_t)(lowest * 0x0001020304050607U >> 56));
}

/* Goes to the next cell that may hold an item, and gives its name and the first item in its bucket.
 * Gives -1 at the run's end. */
ALWAYS_INLINE int run_next(const Grid *grid, GridRun *run, uint64_t *cell) {
    while (run->filled == 0) {
        if (run->x > run->last_x) {
            return -1;
        }
        run_read_tags(grid, run);
    }
    *cell = run_take(run);
    return grid->buckets.items[bucket_in_row(grid, run->hash, *cell)];
}

#endif
