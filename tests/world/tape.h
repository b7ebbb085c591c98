/* A recording in memory. */
#ifndef TESTS_TAPE_H
#define TESTS_TAPE_H

#include "shove/shove.h"

/* All zero is empty, and takes any number of bytes. */
typedef struct Tape {
    uint8_t *bytes; /* to be freed */
    size_t size, capacity;
    size_t most; /* unless 0, a write that would make it longer fails */
    int writes;
} Tape;

bool tape_write(void *tape, const void *bytes, size_t size);

#endif
