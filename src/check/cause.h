/* Guesses at the bug behind a finding, from its pair, its answer and how the other pairs fared. */
#ifndef CHECK_CAUSE_H
#define CHECK_CAUSE_H

#include "check/check.h"

const char *check_likely_cause(const Check *check, Fault fault);

/* For a program that has answered nothing. */
const char *check_input_cause(const Check *check);

#endif
