#include "play/moved_set.h"

#include <stdlib.h>

bool moved_set_create(MovedSet *set, size_t body_count) {
    *set = (MovedSet){.items = calloc(body_count, sizeof *set->items),
                      .slots = calloc(body_count, sizeof *set->slots)};
    return set->items && set->slots;
}

void moved_set_free(MovedSet *set) {
    free(set->items);
    free(set->slots);
}

void moved_set_add(MovedSet *set, size_t body, Place from) {
    if (set->slots[body] == 0) {
        set->items[set->count++] = (MovedBody){body, from};
        set->slots[body] = set->count;
    }
}

MovedBody *moved_set_find(const MovedSet *set, size_t body) {
    return set->slots[body] > 0 ? &set->items[set->slots[body] - 1] : NULL;
}

void moved_set_clear(MovedSet *set) {
    while (set->count > 0) {
        set->slots[set->items[--set->count].body] = 0;
    }
}
