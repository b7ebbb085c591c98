#include "world/store/array.h"

#include "geometry/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 16, MAX_CAPACITY = 1 << 29 };

/* An array's items follow one of these, whose size is a multiple of a double's. */
struct Allocation {
    Allocation *next;
    size_t size;
};

static void release_block(Memory *memory, const Allocation *block) {
    Allocation **link = &memory->blocks;
    while (*link != block) {
        link = &(*link)->next;
    }
    Allocation *found = *link;
    *link = found->next;
    memory_release(&memory->allocator, found, found->size);
}

void *shv_array_grow(Memory *memory, void *items, int *capacity, int wanted, size_t item_size) {
    /* Growing by an eighth keeps a world of many bodies close to the size it needs. */
    int grown = *capacity + *capacity / 8 + FIRST_CAPACITY;
    grown = grown < wanted ? wanted : grown;
    const bool fits = grown <= MAX_CAPACITY && (size_t)grown < SIZE_MAX / 2 / item_size;
    const size_t size = sizeof(Allocation) + (size_t)grown * item_size;
    Allocation *home = fits ? memory_allocate(&memory->allocator, size) : NULL;
    if (!home) {
        memory->failed = true;
        return items;
    }
    if (items) {
        memcpy(home + 1, items, (size_t)*capacity * item_size);
        release_block(memory, (const Allocation *)items - 1);
    }
    *home = (Allocation){memory->blocks, size};
    memory->blocks = home;
    *capacity = grown;
    return home + 1;
}

/* The old homes are kept, and all together are smaller than the new one. */
void *shv_array_double(Memory *memory, void *items, int *capacity, size_t item_size) {
    const size_t used = (size_t)*capacity * item_size;
    void *home = shv_array_grow(memory, NULL, capacity, 2 * *capacity, item_size);
    return home && items ? memcpy(home, items, used) : home ? home : items;
}

void shv_memory_release_all(Memory *memory) {
    while (memory->blocks) {
        release_block(memory, memory->blocks);
    }
}

bool shv_ints_pad(Ints *ints, Memory *memory, int count) {
    if (!ARRAY_RESERVE(memory, *ints, count)) {
        return false;
    }
    if (ints->count < count) {
        memset(ints->items + ints->count, 0, sizeof *ints->items * (size_t)(count - ints->count));
        ints->count = count;
    }
    return true;
}

/* Shell's sort, which is a plain insertion sort on the short lists that are the usual case. */
void shv_ints_sort(Ints *ints) {
    int *items = ints->items;
    int stride = 1;
    while (stride < ints->count / 9) {
        stride = 3 * stride + 1;
    }
    for (; stride > 0; stride /= 3) {
        for (int i = stride; i < ints->count; i++) {
            const int item = items[i];
            int at = i;
            for (; at >= stride && items[at - stride] > item; at -= stride) {
                items[at] = items[at - stride];
            }
            items[at] = item;
        }
    }
}
