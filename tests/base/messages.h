/* Checks on messages, for the tests of every folder of the game. */
#ifndef TESTS_BASE_MESSAGES_H
#define TESTS_BASE_MESSAGES_H

#include "base/problem.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

/* Fails the test with the problem's text. */
void fail_with(const Problem *problem);

void assert_mentions(const char *text, const char *part);

#endif
