#include "base/queue.h"

#include "base/array.h"

#include <string.h>

enum { CHUNK_ITEMS = 1024 };

static size_t chunk_of(const Queue *queue, size_t index) {
    return index / CHUNK_ITEMS - queue->begin / CHUNK_ITEMS;
}

void *queue_at(const Queue *queue, size_t index) {
    return queue->chunks[chunk_of(queue, index)] + index % CHUNK_ITEMS * queue->item_size;
}

bool queue_push(Queue *queue, const void *item) {
    if (chunk_of(queue, queue->end) == queue->chunk_count) {
        char **chunks =
            array_grow(queue->chunks, queue->chunk_count, &queue->chunk_capacity, sizeof *chunks);
        if (!chunks) {
            return false;
        }
        queue->chunks = chunks;
        chunks[queue->chunk_count] = malloc(CHUNK_ITEMS * queue->item_size);
        if (!chunks[queue->chunk_count]) {
            return false;
        }
        queue->chunk_count++;
    }
    memcpy(queue_at(queue, queue->end++), item, queue->item_size);
    return true;
}

void queue_drop_before(Queue *queue, size_t index) {
    const size_t dropped = chunk_of(queue, index);
    if (dropped > 0) {
        for (size_t i = 0; i < dropped; i++) {
            free(queue->chunks[i]);
        }
        queue->chunk_count -= dropped;
        memmove(queue->chunks, queue->chunks + dropped, queue->chunk_count * sizeof *queue->chunks);
    }
    queue->begin = index;
}

void queue_drop_from(Queue *queue, size_t index) {
    while (queue->chunk_count > chunk_of(queue, index) + 1) {
        free(queue->chunks[--queue->chunk_count]);
    }
    queue->end = index;
}

size_t queue_bytes(const Queue *queue) {
    return queue->chunk_count * CHUNK_ITEMS * queue->item_size;
}

void queue_clear(Queue *queue) {
    for (size_t i = 0; i < queue->chunk_count; i++) {
        free(queue->chunks[i]);
    }
    free(queue->chunks);
    *queue = (Queue){.item_size = queue->item_size};
}
