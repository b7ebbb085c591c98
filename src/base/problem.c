#include "base/problem.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

enum { SCREENFUL = 20 };

static void append(Text *text, const char *piece) {
    const size_t used = strlen(text->chars);
    text_copy(text->chars + used, TEXT_CAPACITY - used, piece, strlen(piece));
}

static void append_part(Text *text, const char *part) {
    if (part && *part) {
        append(text, part);
        append(text, ": ");
    }
}

static Text locate(const Problem *problem, const char *place, const char *cause) {
    Text text = {""};
    append_part(&text, problem->file);
    if (problem->line) {
        char line[32];
        snprintf(line, sizeof line, "line %zu", problem->line);
        append_part(&text, line);
    }
    append_part(&text, place);
    append(&text, cause);
    /* A message quotes the input, and must stay one line that cannot steer a terminal. */
    for (char *each = text.chars; *each; each++) {
        if (iscntrl((unsigned char)*each)) {
            *each = ' ';
        }
    }
    return text;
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

bool problem_set(Problem *problem, const char *place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const Text cause = text_vprintf(format, values);
    va_end(values);
    text_copy(problem->cause, sizeof problem->cause, cause.chars, strlen(cause.chars));
    text_copy(problem->place, sizeof problem->place, place ? place : "", place ? strlen(place) : 0);
    return false;
}

bool problem_out_of_memory(Problem *problem) { return problem_set(problem, "", "out of memory"); }

static bool is_first_warning_of(Problem *problem, const char *cause) {
    size_t hash = 0;
    for (; *cause; cause++) {
        hash = hash * 31 + (unsigned char)*cause;
    }
    bool *warned = &problem->warned[hash % (sizeof problem->warned / sizeof *problem->warned)];
    const bool first = !*warned;
    *warned = true;
    return first;
}

void problem_warn(Problem *problem, const char *place, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const Text cause = text_vprintf(format, values);
    va_end(values);

    const size_t earlier = problem->warning_count++;
    if (is_first_warning_of(problem, cause.chars) || earlier < SCREENFUL) {
        const Text text = locate(problem, place, cause.chars);
        if (earlier == 0) {
            problem->first_warning = text;
        }
        if (problem->warnings) {
            message_print(problem->warnings, "warning: %s", text.chars);
        }
    }
    if (earlier == SCREENFUL && problem->warnings) {
        message_print(problem->warnings,
                      "warning: from here on, repeats of a warning are left out");
    }
}

Text problem_text(const Problem *problem) {
    return locate(problem, problem->place, problem->cause);
}

bool problem_check_amount(Problem *problem, const char *place, double amount, double limit) {
    return (amount >= 0 && amount <= limit) ||
           problem_set(problem, place, "must be from 0 to the limit of %.0f, not %.15g", limit,
                       amount);
}
