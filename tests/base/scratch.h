/* An empty working folder for a test, and the files in it. */
#ifndef TESTS_BASE_SCRATCH_H
#define TESTS_BASE_SCRATCH_H

#include "base/messages.h"

/* The set-up and the tear-down, which removes all that the test made. */
int scratch_enter(void **state);
int scratch_leave(void **state);

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

/* Root may write anywhere, so it becomes another user until the tear-down. */
void scratch_drop_privileges(void);

void put_file(const char *path, const char *text);
void assert_file_holds(const char *path, const char *text);
/* How many names the working folder holds, hidden ones included. */
size_t scratch_count(void);

#endif
