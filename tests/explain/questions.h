/* Pairs for the tests to explain. */
#ifndef TESTS_EXPLAIN_QUESTIONS_H
#define TESTS_EXPLAIN_QUESTIONS_H

#include "explain/explanation.h"
#include "support/random.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define assert_near(value, expected, tolerance)                                                    \
    assert_true(fabs((value) - (expected)) <= (tolerance))

Placed placed_at(shv_shape shape, double x, double y);

/* Two shapes about 20 across, near enough to overlap half the time. */
Question random_question(Random *random, bool convex);
void question_free(Question *question);

/* Fails the test if it cannot. */
Explanation explained(Question question);

#endif
