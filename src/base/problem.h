/* What was wrong with some input: the file, the place in it, and the reason, in every language. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include "base/words.h"

#include <stdio.h>

#define PRINTF_LIKE(format_index)                                                                  \
    __attribute__((format(OS_PRINTF, format_index, (format_index) + 1)))

/* Start from {.warnings = stderr}, or from {0} to print no warnings. */
typedef struct Problem {
    FILE *warnings;
    const char *file; /* borrowed; may be NULL */
    size_t line;      /* 0 if unknown */
    char place[96];   /* such as objects[3].radius; may be empty */
    Words reason;
    size_t warning_count, listed_count;
    Words listed;     /* the first few warnings that differ, a line each */
    bool warned[512]; /* by a hash of the reason */
} Problem;

/* Prints a line that starts with "shove: ", and flushes it, as stderr may have a buffer. */
void message_print(FILE *out, const char *format, ...) PRINTF_LIKE(2);

/* Records an error. This and the next four return false, so that a reader can return it. */
bool problem_fail(Problem *problem, const char *place, Words reason);

/* In English alone, so only for what the game never shows: a command's error, or a failed start. */
bool problem_set(Problem *problem, const char *place, const char *format, ...) PRINTF_LIKE(3);

/* `sentence` is such as TEXT_FILE_NOT_READ, and gets errno's words for its {0}. */
bool problem_from_errno(Problem *problem, TextId sentence);

bool problem_out_of_memory(Problem *problem);

/* Puts a finer place, such as "column 3", before the reason. */
bool problem_narrow(Problem *problem, Words place);

bool problem_is_set(const Problem *problem);

/* After a screenful, prints only reasons that it has not printed before. */
void problem_warn(Problem *problem, const char *place, Words reason);

/* For a terminal: "file: line 7: place: reason" in English, without the parts that are unknown. */
Text problem_text(const Problem *problem);

/* For the game: the first few warnings, and a count of the rest. Empty if there are none. */
Words problem_warnings(const Problem *problem);

/* For the game: the error, and then the warnings, as a misspelt key may be why one is missing. */
Words problem_words(const Problem *problem);

bool problem_check_range(Problem *problem, const char *place, double value, double low,
                         double high);

#endif
