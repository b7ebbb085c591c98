/* Binary heaps in a caller's array, with no other memory. The greatest item is on top. */
#ifndef SHV_WORLD_STORE_HEAP_H
#define SHV_WORLD_STORE_HEAP_H

#include <stddef.h>

/* Defines NAME_push and NAME_pop. Their `count` is how many items the heap held before. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type takes none */
#define DEFINE_HEAP(name, Item, is_less)                                                           \
    static void name##_replace_top(Item *heap, size_t count, Item item) {                          \
        size_t at = 0;                                                                             \
        for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {                    \
            child += child + 1 < count && is_less(&heap[child], &heap[child + 1]);                 \
            if (is_less(&heap[child], &item)) {                                                    \
                break;                                                                             \
            }                                                                                      \
            heap[at] = heap[child];                                                                \
        }                                                                                          \
        heap[at] = item;                                                                           \
    }                                                                                              \
                                                                                                   \
    static void name##_push(Item *heap, size_t count, Item item) {                                 \
        size_t at = count;                                                                         \
        for (; at > 0 && is_less(&heap[(at - 1) / 2], &item); at = (at - 1) / 2) {                 \
            heap[at] = heap[(at - 1) / 2];                                                         \
        }                                                                                          \
        heap[at] = item;                                                                           \
    }                                                                                              \
                                                                                                   \
    static Item name##_pop(Item *heap, size_t count) {                                             \
        const Item greatest = heap[0];                                                             \
        name##_replace_top(heap, count - 1, heap[count - 1]);                                      \
        return greatest;                                                                           \
    }

/* Keeps the least of many items, by dropping the top when there is no room. Defines NAME_keep,
 * whose `count` is how many items were offered before, and NAME_sort, which puts those kept in
 * rising order. */
#define DEFINE_LEAST_HEAP(name, Item, is_less)                                                     \
    DEFINE_HEAP(name, Item, is_less)                                                               \
                                                                                                   \
    static void name##_keep(Item *heap, size_t count, size_t capacity, Item item) {                \
        if (count < capacity) {                                                                    \
            name##_push(heap, count, item);                                                        \
        } else if (capacity > 0 && is_less(&item, &heap[0])) {                                     \
            name##_replace_top(heap, capacity, item);                                              \
        }                                                                                          \
    }                                                                                              \
                                                                                                   \
    static void name##_sort(Item *heap, size_t count) {                                            \
        for (size_t left = count; left > 1; left--) {                                              \
            const Item greatest = name##_pop(heap, left);                                          \
            heap[left - 1] = greatest;                                                             \
        }                                                                                          \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
