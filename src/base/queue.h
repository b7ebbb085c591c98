/* A list that grows at its end and shrinks at both, in chunks, so that it is never copied.
 * An item keeps its index for as long as it is in the list. */
#ifndef BASE_QUEUE_H
#define BASE_QUEUE_H

#include <stdbool.h>
#include <stddef.h>

/* Start from {.item_size = ...}. */
typedef struct Queue {
    size_t item_size;
    size_t begin, end; /* the indexes in use */
    char **chunks;     /* chunks[0] holds `begin` */
    size_t chunk_count, chunk_capacity;
} Queue;

/* False if memory runs out. */
bool queue_push(Queue *queue, const void *item);
void *queue_at(const Queue *queue, size_t index);
void queue_drop_before(Queue *queue, size_t index);
void queue_drop_from(Queue *queue, size_t index);
size_t queue_bytes(const Queue *queue);

/* Frees all, and leaves it ready for use. */
void queue_clear(Queue *queue);

#endif
