/* Saves in memory of their own, for tests that compare worlds. */
#ifndef TESTS_SAVES_H
#define TESTS_SAVES_H

#include "shove/shove.h"

typedef struct Save {
    uint8_t *bytes; /* to be freed */
    size_t size;
} Save;

Save save_of(shv_world *world);

/* Fails the test unless the world saves these very bytes. */
void assert_saves_as(shv_world *world, Save wanted);

#endif
