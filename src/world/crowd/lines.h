/* Finds the lines between a crowd's node and all that is within its reach. */
#ifndef SHV_WORLD_CROWD_LINES_H
#define SHV_WORLD_CROWD_LINES_H

#include "world/crowd/crowd.h"

/* Lists a node's lines to the bodies that can move, which get nodes that sleep, and its still
 * pieces. It first cuts a mover's stride to what the thinnest of those bodies can take. */
void shv_lines_list(Crowd *crowd, int node);

/* Makes lines of a node's still pieces. A small island never needs them. */
void shv_lines_add_still(Crowd *crowd, int node);

ALWAYS_INLINE void add_line(Crowd *crowd, int a, int b, Gap line, CrowdPair pair) {
    ASSUME(a != b && b != STILL);
    Memory *memory = &crowd->work->memory;
    const Contact contact = {.normal = line.normal,
                             .gap = greater(line.distance, 0),
                             .aim = line.distance,
                             .a = a,
                             .b = b};
    (void)(ARRAY_RESERVE(memory, crowd->pairs, crowd->pairs.count + 1) &&
           ARRAY_PUSH(memory, crowd->solver.contacts, contact) &&
           ARRAY_PUSH(memory, crowd->pairs, pair));
}

static inline Pressure key_of_pair(const Crowd *crowd, const CrowdPair *pair, int line) {
    /* A levelled line has the pieces of another, so it is filed under a piece that no shape has. */
    const int offset = pair->shown == line ? 0 : 1 << (PIECE_BITS - 2);
    return pressure_key(pair->body_a, pair->piece_a + offset, pair->body_b, pair->piece_b + offset,
                        crowd->round);
}

/* The same, with what is remembered of the pair. */
ALWAYS_INLINE void add_remembered_line(Crowd *crowd, int a, int b, Gap line, CrowdPair pair) {
    pair.memory =
        crowd->mover_count == 0
            ? NO_PRESSURE
            : pressure_find(&crowd->pressures, key_of_pair(crowd, &pair, crowd->pairs.count));
    add_line(crowd, a, b, line, pair);
}

#endif
