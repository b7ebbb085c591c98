/* Counts the library's work. These tests link a build of it in which the compiler reports each
 * basic block that runs, so no loop can escape the count, and it is the same in every run. */
#ifndef TESTS_WORK_H
#define TESTS_WORK_H

#include <stdint.h>

uint64_t work_so_far(void);

#endif
