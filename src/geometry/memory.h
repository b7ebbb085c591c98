/* Memory through the caller's allocator, or malloc if it is all zero. */
#ifndef SHV_GEOMETRY_MEMORY_H
#define SHV_GEOMETRY_MEMORY_H

#include "shove/base.h"

#include <stdlib.h>

static inline void *memory_allocate(const shv_allocator *allocator, size_t size) {
    return allocator->allocate ? allocator->allocate(allocator->context, size) : malloc(size);
}

static inline void memory_release(const shv_allocator *allocator, void *block, size_t size) {
    if (!allocator->allocate) {
        free(block);
    } else if (block && allocator->release) {
        allocator->release(allocator->context, block, size);
    }
}

/* Hands out pieces of a block. With no block, it only adds up their sizes. */
typedef struct Arena {
    unsigned char *block;
    size_t used;
} Arena;

static inline void *arena_take(Arena *arena, int count, size_t size) {
    void *piece = arena->block ? arena->block + arena->used : NULL;
    arena->used += ((size_t)count * size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    return piece;
}

#endif
