/* An assertion for the helpers that also run on systems without cmocka. */
#ifndef TESTS_REQUIRE_H
#define TESTS_REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void require_at(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        (void)fprintf(stderr, "%s:%d: FAILED: %s\n", file, line, condition);
        exit(EXIT_FAILURE);
    }
}

#define REQUIRE(condition) require_at(condition, #condition, __FILE__, __LINE__)

#endif
