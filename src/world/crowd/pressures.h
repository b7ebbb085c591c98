/* Looks up how hard two pieces pressed each other in the last step. */
#ifndef SHV_WORLD_CROWD_PRESSURES_H
#define SHV_WORLD_CROWD_PRESSURES_H

#include "geometry/fast/hints.h"
#include "world/store/body_set.h"
#include "world/store/carryover.h"

enum { NO_PRESSURE = -1, PIECE_BITS = 16 };

typedef struct Pressures {
    const Carryover *carryover;
    /* A hash table of its pressures, by index plus 1. Each serves one solve, and is then negated.
     */
    Ints table;
    BodySet in_crowd;
    bool is_read; /* that set has the pressures' bodies, which are added when it is first asked for
                   */
} Pressures;

/* Call this once in each step, before the rest. */
bool shv_pressures_index(Pressures *pressures, Memory *memory, const Carryover *carryover);

/* Whether a body was pressed in a crowd in the last step, or has been added to `in_crowd` since. */
bool shv_pressures_hold(Pressures *pressures, Memory *memory, int body);

static inline Pressure pressure_key(int body_a, int piece_a, int body_b, int piece_b, int round) {
    return body_a < body_b
               ? (Pressure){body_a, body_b, piece_a << PIECE_BITS | piece_b, round, 0, 0}
               : (Pressure){body_b, body_a, piece_b << PIECE_BITS | piece_a, round, 0, 0};
}

static inline int pressure_slot(const Pressures *pressures, const Pressure *key) {
    const uint64_t pair = (uint64_t)(uint32_t)key->a << 32 | (uint32_t)key->b;
    const uint64_t mixed =
        (pair + (uint64_t)(uint32_t)(key->pieces ^ key->round) * 0x10001U) * 0x9E3779B97F4A7C15U;
    return (int)((mixed >> 32) & (uint64_t)(pressures->table.count - 1));
}

static inline const Pressure *pressure_in(const Pressures *pressures, int slot) {
    const int entry = pressures->table.items[slot];
    return &pressures->carryover->pressures.items[(entry < 0 ? -entry : entry) - 1];
}

/* The slot of the first such pressure that has not served yet, or NO_PRESSURE. */
ALWAYS_INLINE int pressure_find(const Pressures *pressures, Pressure key) {
    if (pressures->table.count == 0) {
        return NO_PRESSURE;
    }
    const int *table = pressures->table.items;
    for (int slot = pressure_slot(pressures, &key); table[slot] != 0;
         slot = (slot + 1) & (pressures->table.count - 1)) {
        const Pressure *known = pressure_in(pressures, slot);
        if (known->a == key.a && known->b == key.b && known->pieces == key.pieces &&
            known->round == key.round && table[slot] > 0) {
            return slot;
        }
    }
    return NO_PRESSURE;
}

static inline const Pressure *pressure_take(Pressures *pressures, int slot) {
    int *entry = &pressures->table.items[slot];
    *entry = *entry > 0 ? -*entry : *entry;
    return pressure_in(pressures, slot);
}

#endif
