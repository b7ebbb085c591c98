/* Typed arrays that grow and never shrink, so that a steady tick allocates nothing. An array
 * starts all zero, and is freed with all the others of its Memory. */
#ifndef SHV_WORLD_STORE_ARRAY_H
#define SHV_WORLD_STORE_ARRAY_H

#include "shove/base.h"
#include "world/assume.h"

typedef struct Allocation Allocation;

typedef struct Memory {
    shv_allocator allocator;
    Allocation *blocks;
    bool failed; /* stays set until the public call that met the failure has undone its work */
} Memory;

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type takes none */                   \
        int count, capacity;                                                                       \
    }

typedef ARRAY(int) Ints;
typedef ARRAY(shv_vec2) Vectors;

/* Each of these three is false if memory ran out, and then leaves the array as it was. */
#define ARRAY_RESERVE(memory, array, wanted)                                                       \
    ((wanted) <= (array).capacity ||                                                               \
     ((array).items =                                                                              \
          shv_array_grow(memory, (array).items, &(array).capacity, wanted, sizeof *(array).items), \
      (wanted) <= (array).capacity))

#define ARRAY_RESIZE(memory, array, wanted)                                                        \
    (ARRAY_RESERVE(memory, array, wanted) && ((array).count = (wanted), true))

#define ARRAY_PUSH(memory, array, ...)                                                             \
    (ARRAY_RESERVE(memory, array, (array).count + 1) &&                                            \
     ((array).items[(array).count++] = (__VA_ARGS__), true))

/* As ARRAY_PUSH, but pointers to earlier items stay good until the count is next set back. */
#define ARRAY_APPEND(memory, array, ...)                                                           \
    (((array).count < (array).capacity ||                                                          \
      ((array).items =                                                                             \
           shv_array_double(memory, (array).items, &(array).capacity, sizeof *(array).items),      \
       (array).count < (array).capacity)) &&                                                       \
     ((array).items[(array).count++] = (__VA_ARGS__), true))

/* These return the items' new home, or the old one with `capacity` unchanged. */
void *shv_array_grow(Memory *memory, void *items, int *capacity, int wanted, size_t item_size);
void *shv_array_double(Memory *memory, void *items, int *capacity, size_t item_size);

void shv_memory_release_all(Memory *memory);

/* Appends zeros until there are at least `count` items. */
bool shv_ints_pad(Ints *ints, Memory *memory, int count);

/* In rising order. qsort would allocate. */
void shv_ints_sort(Ints *ints);

#endif
