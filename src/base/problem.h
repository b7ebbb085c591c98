/* What was wrong with some input: the file, the place in it, and the cause. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include "base/text.h"

#include <stdio.h>

#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(OS_PRINTF, format_index, (format_index) + 1)))

/* Start from {.warnings = stderr}, or from {0} to print no warnings. */
typedef struct Problem {
    FILE *warnings;
    const char *file; /* borrowed; may be NULL */
    size_t line;      /* 0 if unknown */
    char place[96];   /* such as objects[3].radius; may be empty */
    char cause[384];
    size_t warning_count;
    Text first_warning;
    bool warned[512]; /* by a hash of the cause */
} Problem;

/* Prints a line that starts with "shove: ", and flushes it, as stderr may have a buffer. */
void message_print(FILE *out, const char *format, ...) PRINTF_LIKE(2);

/* Records an error. Always returns false, so that a reader can return it. */
bool problem_set(Problem *problem, const char *place, const char *format, ...) PRINTF_LIKE(3);

bool problem_out_of_memory(Problem *problem);

/* After a screenful, prints only causes that it has not printed before. */
void problem_warn(Problem *problem, const char *place, const char *format, ...) PRINTF_LIKE(3);

/* "file: line 7: place: cause", without the parts that are unknown. */
Text problem_text(const Problem *problem);

/* Fails unless the amount is from 0 to the limit. */
bool problem_check_amount(Problem *problem, const char *place, double amount, double limit);

#endif
