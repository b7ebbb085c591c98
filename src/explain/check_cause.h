/* Guesses at the bug behind a finding, from its pair, its answer and how the other pairs fared. */
#ifndef EXPLAIN_CHECK_CAUSE_H
#define EXPLAIN_CHECK_CAUSE_H

#include "explain/check.h"

const char *check_likely_cause(const Check *check, Fault fault);

/* For a program that has answered nothing. */
const char *check_input_cause(const Check *check);

#endif
