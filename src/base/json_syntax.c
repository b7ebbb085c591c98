#include "base/json_syntax.h"

#include "base/array.h"
#include "base/json_scan.h"
#include "base/json_write.h"

#include <ctype.h>
#include <string.h>

/* The token at which parsing stopped, by its offsets in the text. */
typedef struct Token {
    size_t first, last;
    size_t gap; /* where the white space before it begins */
    char shown[48];
} Token;

static bool is_in_word(char mark) {
    return !isspace((unsigned char)mark) && !strchr("{}[]:,\"", mark);
}

static bool is_escaped(const char *text, size_t offset) {
    size_t backslashes = 0;
    while (backslashes < offset && text[offset - backslashes - 1] == '\\') {
        backslashes++;
    }
    return backslashes % 2 == 1;
}

static Token token_ending_at(const char *text, size_t last) {
    size_t first = last;
    if (text[last] == '"' && first > 0) {
        do {
            first--;
        } while (first > 0 && (text[first] != '"' || is_escaped(text, first)));
    }
    while (is_in_word(text[last]) && first > 0 && is_in_word(text[first - 1])) {
        first--;
    }
    Token token = {.first = first, .last = last, .gap = first};
    while (token.gap > 0 && isspace((unsigned char)text[token.gap - 1])) {
        token.gap--;
    }
    text_copy(token.shown, sizeof token.shown, text + first, last + 1 - first);
    return token;
}

/* jansson has one code for all of these, so they are told apart by its text. */
static TextId reason_by_text(const char *text) {
    static const struct {
        const char *part;
        TextId reason;
    } rows[] = {{"unexpected newline", TEXT_JSON_OPEN_STRING},
                {"control character", TEXT_JSON_OPEN_STRING},
                {"invalid escape", TEXT_JSON_ESCAPE},
                {"invalid Unicode", TEXT_JSON_ESCAPE},
                {"near '/'", TEXT_JSON_COMMENT},
                {"near '#'", TEXT_JSON_COMMENT},
                {"near '`'", TEXT_JSON_FENCE},
                {"near '''", TEXT_JSON_QUOTES},
                {"near '“'", TEXT_JSON_QUOTES},
                {"near '”'", TEXT_JSON_QUOTES},
                {"near '‘'", TEXT_JSON_QUOTES},
                {"near '\xC2\xA0'", TEXT_JSON_ODD_SPACE},
                {"near '\xE3\x80\x80'", TEXT_JSON_ODD_SPACE},
                {"string or '}' expected", TEXT_JSON_NO_KEY},
                {"':' expected", TEXT_JSON_NO_COLON},
                {"' expected", TEXT_JSON_NO_BRACKET},
                {"near 'NaN'", TEXT_JSON_NOT_FINITE},
                {"near 'nan'", TEXT_JSON_NOT_FINITE},
                {"near 'Infinity'", TEXT_JSON_NOT_FINITE},
                {"near 'inf'", TEXT_JSON_NOT_FINITE}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (strstr(text, rows[i].part)) {
            return rows[i].reason;
        }
    }
    return TEXT_JSON_NO_VALUE;
}

static bool begins_value(const char *token) {
    if (strspn(token, "\"{[") > 0) {
        return true;
    }
    json_t *value = json_loads(token, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    const bool is_value = value != NULL;
    json_decref(value);
    return is_value;
}

/* The parser says what it expected; what it found says which mistake was made. */
static TextId reason_by_token(TextId expected, const char *text, size_t size, const Token *token) {
    const char mark = token->shown[0];
    const bool follows_comma = token->gap > 0 && text[token->gap - 1] == ',';
    const bool wants_item = expected == TEXT_JSON_NO_KEY || expected == TEXT_JSON_NO_VALUE;
    if (wants_item && follows_comma && (mark == '}' || mark == ']')) {
        return TEXT_JSON_LAST_COMMA;
    }
    if (expected == TEXT_JSON_NO_KEY && follows_comma && token->gap == token->first &&
        isdigit((unsigned char)mark)) {
        return TEXT_JSON_DECIMAL_COMMA;
    }
    if (expected == TEXT_JSON_NO_BRACKET && begins_value(token->shown)) {
        return TEXT_JSON_NO_COMMA;
    }
    if ((expected == TEXT_JSON_NO_BRACKET || expected == TEXT_JSON_NO_VALUE) &&
        strspn(token->shown, "+-.0123456789") > 0) {
        const int next = token->last + 1 < size ? tolower((unsigned char)text[token->last + 1]) : 0;
        return next == 'i' || next == 'n' ? TEXT_JSON_NOT_FINITE : TEXT_JSON_BAD_NUMBER;
    }
    return expected;
}

static TextId reason_of(const json_error_t *error, const char *text, size_t size,
                        const Token *token) {
    switch (json_error_code(error)) {
    case json_error_invalid_utf8:
        return TEXT_JSON_NOT_UTF8;
    case json_error_numeric_overflow:
        return TEXT_JSON_OVERFLOW;
    case json_error_null_character:
    case json_error_null_byte_in_key:
        return TEXT_JSON_ZERO;
    case json_error_premature_end_of_input:
        return TEXT_JSON_CUT_SHORT;
    case json_error_end_of_input_expected:
        return TEXT_JSON_MORE_FOLLOWS;
    case json_error_duplicate_key:
        return TEXT_JSON_DUPLICATE;
    default:
        return reason_by_token(reason_by_text(error->text), text, size, token);
    }
}

/* Also counts the lines before the offset into the problem. */
static size_t column_at(const char *text, size_t offset, Problem *problem) {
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
    return column;
}

void json_fail_syntax(const char *text, size_t size, const json_error_t *error, Problem *problem) {
    /* jansson gives the position after the bad token. */
    const size_t after = (size_t)error->position < size ? (size_t)error->position : size;
    const Token token = token_ending_at(text, after ? after - 1 : 0);
    const TextId reason = reason_of(error, text, size, &token);
    const size_t offset = reason == TEXT_JSON_NO_COMMA ? token.gap : token.last;
    const char *bracket = error->text[1] == '}' ? "}" : "]";
    problem_fail(problem, json_place_at(text, offset).chars,
                 WORDS(reason, reason == TEXT_JSON_NO_BRACKET ? bracket : token.shown));
    const NumberText column = number_text((double)column_at(text, offset, problem));
    problem_narrow(problem, WORDS(TEXT_AT_COLUMN, column.chars));
}
