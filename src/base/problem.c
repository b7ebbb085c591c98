#include "base/problem.h"

#include "base/array.h"
#include "base/json_write.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <string.h>

enum { SCREENFUL = 20, MOST_LISTED = 3 };

static Words locate(const char *file, size_t line, const char *place, const Words *reason) {
    Words whole = words_verbatim(file ? file : "");
    if (line) {
        words_append(&whole, ": ", WORDS(TEXT_AT_LINE, number_text((double)line).chars));
    }
    words_append(&whole, ": ", words_verbatim(place));
    words_append(&whole, ": ", *reason);
    /* A message quotes the input, and must stay one line that cannot steer a terminal. */
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (char *each = whole.in[language].chars; *each; each++) {
            if (iscntrl((unsigned char)*each)) {
                *each = ' ';
            }
        }
    }
    return whole;
}

void message_print(FILE *out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fputs("shove: ", out);
    vfprintf(out, format, values);
    fputc('\n', out);
    fflush(out);
    va_end(values);
}

bool problem_fail(Problem *problem, const char *place, Words reason) {
    problem->reason = reason;
    text_copy(problem->place, sizeof problem->place, place ? place : "", place ? strlen(place) : 0);
    return false;
}

bool problem_set(Problem *problem, const char *place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const Text reason = text_vprintf(format, values);
    va_end(values);
    return problem_fail(problem, place, words_verbatim(reason.chars));
}

bool problem_from_errno(Problem *problem, TextId sentence) {
    const Words error = words_of_errno(errno);
    return problem_fail(problem, "", words_around(sentence, &error, NULL));
}

bool problem_out_of_memory(Problem *problem) {
    return problem_fail(problem, "", words_of_status(SHV_OUT_OF_MEMORY));
}

bool problem_narrow(Problem *problem, Words place) {
    words_append(&place, ": ", words_verbatim(problem->place));
    words_append(&place, ": ", problem->reason);
    return problem_fail(problem, "", place);
}

bool problem_is_set(const Problem *problem) { return !words_is_empty(&problem->reason); }

static bool is_first_warning_of(Problem *problem, const char *reason) {
    size_t hash = 0;
    for (; *reason; reason++) {
        hash = hash * 31 + (unsigned char)*reason;
    }
    bool *warned = &problem->warned[hash % COUNT_OF(problem->warned)];
    const bool first = !*warned;
    *warned = true;
    return first;
}

void problem_warn(Problem *problem, const char *place, Words reason) {
    const size_t earlier = problem->warning_count++;
    const bool is_new = is_first_warning_of(problem, reason.in[LANGUAGE_ENGLISH].chars);
    if (is_new && problem->listed_count < MOST_LISTED) {
        const char *file = problem->listed_count++ == 0 ? problem->file : NULL;
        words_append(&problem->listed, "\n", locate(file, problem->line, place, &reason));
    }
    if (problem->warnings && (is_new || earlier < SCREENFUL)) {
        const Words whole = locate(problem->file, problem->line, place, &reason);
        message_print(problem->warnings, "warning: %s", whole.in[LANGUAGE_ENGLISH].chars);
    }
    if (problem->warnings && earlier == SCREENFUL) {
        message_print(problem->warnings,
                      "warning: from here on, repeats of a warning are left out");
    }
}

Text problem_text(const Problem *problem) {
    return locate(problem->file, problem->line, problem->place, &problem->reason)
        .in[LANGUAGE_ENGLISH];
}

Words problem_warnings(const Problem *problem) {
    Words all = problem->listed;
    const size_t more = problem->warning_count - problem->listed_count;
    if (more > 0) {
        words_append(&all, " ", WORDS(TEXT_MORE_WARNINGS, number_text((double)more).chars));
    }
    return all;
}

Words problem_words(const Problem *problem) {
    Words all = locate(problem->file, problem->line, problem->place, &problem->reason);
    words_append(&all, "\n", problem_warnings(problem));
    return all;
}

bool problem_check_range(Problem *problem, const char *place, double value, double low,
                         double high) {
    return (value >= low && value <= high) ||
           problem_fail(problem, place,
                        WORDS(TEXT_VALUE_OUT_OF_RANGE, number_text(value).chars,
                              number_text(low).chars, number_text(high).chars));
}
