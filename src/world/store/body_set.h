/* Some of a world's bodies, in the order of adding. */
#ifndef SHV_WORLD_STORE_BODY_SET_H
#define SHV_WORLD_STORE_BODY_SET_H

#include "world/store/array.h"

typedef struct BodySet {
    Ints bodies;
    Ints holds; /* by body: 1 or 0 */
} BodySet;

static inline bool set_holds(const BodySet *set, int body) {
    return body < set->holds.count && set->holds.items[body];
}

static inline void set_add(BodySet *set, Memory *memory, int body) {
    if (!set_holds(set, body) && shv_ints_pad(&set->holds, memory, body + 1) &&
        ARRAY_PUSH(memory, set->bodies, body)) {
        set->holds.items[body] = 1;
    }
}

static inline void set_empty(BodySet *set) {
    while (set->bodies.count > 0) {
        set->holds.items[set->bodies.items[--set->bodies.count]] = 0;
    }
}

#endif
