/* A run of bytes that grows, and the difference between two of them. */
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>

/* All zero is empty. Each function that returns false has run out of memory. */
typedef struct Bytes {
    unsigned char *data; /* from malloc */
    size_t size, capacity;
} Bytes;

/* Keeps the bytes that it has; new ones hold anything. */
bool bytes_resize(Bytes *bytes, size_t size);
void bytes_free(Bytes *bytes);

/* Makes `patch`, which starts empty, hold what turns `from` into `to`. It is short if most of their
 * bytes are equal and in the same places. Free it even after a failure. */
bool bytes_difference(Bytes *patch, const Bytes *from, const Bytes *to);

/* Turns the `from` of bytes_difference into its `to`. */
bool bytes_patch(Bytes *bytes, const Bytes *patch);

#endif
