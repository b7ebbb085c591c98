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

#endif
