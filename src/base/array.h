/* Arrays that grow. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Returns the array with room for one more than `count` items. If memory runs out, returns NULL
 * and leaves the array as it was. */
static inline void *array_grow(void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    const size_t larger = 2 * count + 16;
    void *grown = realloc(items, larger * item_size);
    if (grown) {
        *capacity = larger;
    }
    return grown;
}

#endif
