#include "base/json_parse.h"

#include "base/array.h"
#include "base/json_scan.h"

#include <ctype.h>
#include <string.h>

static bool starts_with(const char *text, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

size_t json_blank_length(const char *text, size_t size) {
    static const char mark[] = "\xEF\xBB\xBF";
    size_t length = starts_with(text, size, mark) ? strlen(mark) : 0;
    while (length < size && isspace((unsigned char)text[length])) {
        length++;
    }
    return length;
}

static bool fail_at(Problem *problem, const char *text, size_t offset, const char *cause) {
    size_t column = 1;
    problem->line += problem->line == 0;
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n') {
            problem->line++;
            column = 1;
        } else if (((unsigned char)text[i] & 0xC0U) != 0x80U) {
            column++;
        }
    }
    char place[32];
    snprintf(place, sizeof place, "column %zu", column);
    return problem_set(problem, place, "%s", cause);
}

/* Plain words for the mistakes that people make most, and jansson's own for the rest. */
static const char *syntax_cause(const json_error_t *error, const char *text, size_t offset) {
    static const char *const by_token[][2] = {
        {"near 'NaN'", "must be a finite number"},
        {"near 'nan'", "must be a finite number"},
        {"near 'Infinity'", "must be a finite number"},
        {"near 'inf'", "must be a finite number"},
        {"near '-'", "must be a finite number"},
        {"near '/'", "JSON has no comments"},
        {"near '#'", "JSON has no comments"},
        {"near '`'", "this is a Markdown fence, not JSON; remove it"},
        {"near '''", "JSON's strings take double quotes"}};
    switch (json_error_code(error)) {
    case json_error_invalid_utf8:
        return "the text is not UTF-8; save the file as UTF-8";
    case json_error_numeric_overflow:
        return "the number is too large to be finite";
    case json_error_null_character:
        return "a string may not hold \\u0000";
    case json_error_premature_end_of_input:
        return "the text ends before its brackets are closed";
    case json_error_end_of_input_expected:
        return "more follows the closing bracket; a scene, or a line ended by LF or CRLF, holds "
               "one value";
    default:
        break;
    }
    for (size_t i = 0; i < COUNT_OF(by_token); i++) {
        if (strstr(error->text, by_token[i][0])) {
            return by_token[i][1];
        }
    }
    size_t before = offset;
    while (before > 0 && isspace((unsigned char)text[before - 1])) {
        before--;
    }
    const bool closes = text[offset] == '}' || text[offset] == ']';
    return closes && before > 0 && text[before - 1] == ','
               ? "JSON allows no comma before a closing bracket"
               : error->text;
}

static void fail_syntax(const char *text, size_t size, const json_error_t *error,
                        Problem *problem) {
    /* jansson gives the position after the bad token. */
    const size_t after = (size_t)error->position < size ? (size_t)error->position : size;
    const size_t offset = after ? after - 1 : 0;
    Text cause = json_place_at(text, offset);
    const size_t used = strnlen(cause.chars, sizeof problem->place);
    snprintf(cause.chars + used, TEXT_CAPACITY - used, "%s%s", used ? ": " : "",
             syntax_cause(error, text, offset));
    fail_at(problem, text, offset, cause.chars);
}

json_t *json_parse(const char *text, size_t size, size_t *used, Problem *problem) {
    const size_t blank = json_blank_length(text, size);
    if (blank == size) {
        problem_set(problem, "", "there is nothing in it");
        return NULL;
    }
    if (starts_with(text, size, "\xFF\xFE") || starts_with(text, size, "\xFE\xFF")) {
        problem_set(problem, "", "the text is UTF-16; save the file as UTF-8");
        return NULL;
    }
    if (!json_within_limits(text, size, problem)) {
        return NULL;
    }
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY |
                         (used ? JSON_DISABLE_EOF_CHECK : 0);
    json_error_t error;
    json_t *json = json_loadb(text + blank, size - blank, flags, &error);
    error.position += (int)blank;
    if (!json) {
        fail_syntax(text, size, &error, problem);
    } else if (used) {
        *used = (size_t)error.position;
    }
    return json;
}
