#include "base/json_parse.h"

#include "base/json_syntax.h"

#include <ctype.h>
#include <errno.h>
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

json_t *json_parse(const char *text, size_t size, size_t *used, Problem *problem) {
    return json_parse_within(NULL, text, size, used, problem);
}

json_t *json_parse_within(const JsonLimit *limits, const char *text, size_t size, size_t *used,
                          Problem *problem) {
    const size_t blank = json_blank_length(text, size);
    if (blank == size) {
        problem_fail(problem, "", words_of(TEXT_JSON_EMPTY));
        return NULL;
    }
    if (starts_with(text, size, "\xFF\xFE") || starts_with(text, size, "\xFE\xFF")) {
        problem_fail(problem, "", words_of(TEXT_JSON_UTF16));
        return NULL;
    }
    if (!json_within_limits(limits, text, size, problem)) {
        return NULL;
    }
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY |
                         (used ? JSON_DISABLE_EOF_CHECK : 0);
    json_error_t error;
    errno = 0;
    json_t *json = json_loadb(text + blank, size - blank, flags, &error);
    error.position += (int)blank;
    if (!json && errno == ENOMEM) {
        /* jansson then gives no error, or blames the token that it could not hold. */
        problem_out_of_memory(problem);
    } else if (!json) {
        json_fail_syntax(text, size, &error, problem);
    } else if (used) {
        *used = (size_t)error.position;
    }
    return json;
}
