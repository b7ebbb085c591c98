/* One rule covers the languages: brackets, a type's name before a bracket, and the labels x and y
 * are dress. What is left must be two numbers, or a word for nothing, true or false. */
#include "check/print.h"

#include "base/array.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t"

typedef struct Reader {
    const char *at;
    int depth, count; /* of open brackets, and of the values read */
    bool is_parted;   /* from the last value, by a comma or a blank */
    Print print;
} Reader;

Digits digits_most(Digits a, Digits b) {
    return (Digits){a.decimals > b.decimals ? a.decimals : b.decimals,
                    a.significant > b.significant ? a.significant : b.significant};
}

double digits_slack(Digits digits, shv_vec2 printed) {
    if (digits.significant == 0) {
        return 0; /* it has printed only zeros, which no rounding explains */
    }
    const double first_place = floor(log10(fmax(fabs(printed.x), fabs(printed.y))));
    const double last_place = fmax(-digits.decimals, first_place + 1 - digits.significant);
    return hypot(0.5, 0.5) * pow(10, last_place);
}

static Digits digits_of(const char *number, const char *end) {
    Digits digits = {0};
    bool is_past_point = false;
    for (; number < end && tolower((unsigned char)*number) != 'e'; number++) {
        is_past_point |= *number == '.';
        if (isdigit((unsigned char)*number)) {
            digits.decimals += is_past_point;
            digits.significant += digits.significant > 0 || *number != '0';
        }
    }
    if (number < end) {
        digits.decimals -= (int)fmax(fmin(strtod(number + 1, NULL), 999), -999);
    }
    return digits;
}

static size_t name_length(const char *text) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_' || text[length] == '.') {
        length++;
    }
    return length;
}

static bool take_value(Reader *reader, PrintKind kind, size_t length) {
    /* Nothing may come twice too, from print(x, y). */
    const bool is_second = reader->count == 1 && reader->is_parted && reader->print.kind == kind &&
                           (kind == PRINT_VECTOR || kind == PRINT_NOTHING);
    reader->at += length;
    reader->is_parted = false;
    reader->print.kind = kind;
    return reader->count++ == 0 || is_second;
}

/* As in x=, X: and "x":. */
static size_t label_length(const char *text, char axis) {
    const size_t quotes = text[0] == '"' || text[0] == '\'';
    if (tolower((unsigned char)text[quotes]) != axis || (quotes && text[2] != text[0])) {
        return 0;
    }
    const char *mark = text + 1 + 2 * quotes;
    mark += strspn(mark, BLANKS);
    return *mark == ':' || *mark == '=' ? (size_t)(mark + 1 - text) : 0;
}

static bool take_word(Reader *reader) {
    static const struct {
        const char *word;
        PrintKind kind;
    } words[] = {{"null", PRINT_NOTHING},      {"none", PRINT_NOTHING},
                 {"nil", PRINT_NOTHING},       {"nothing", PRINT_NOTHING},
                 {"undefined", PRINT_NOTHING}, {"optional.empty", PRINT_NOTHING},
                 {"true", PRINT_TRUE},         {"false", PRINT_FALSE}};
    const size_t length = name_length(reader->at);
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strlen(words[i].word) == length &&
            strncasecmp(reader->at, words[i].word, length) == 0) {
            return take_value(reader, words[i].kind, length);
        }
    }
    const bool is_name = isalpha((unsigned char)*reader->at);
    reader->at += length;
    return is_name && strspn(reader->at + strspn(reader->at, BLANKS), "([{") > 0;
}

/* False at anything that has no place in an answer. */
static bool take_next(Reader *reader) {
    const char mark = *reader->at;
    if (strchr(BLANKS ",&([{<)]}>", mark)) {
        reader->is_parted |= strchr(BLANKS ",", mark) != NULL;
        reader->depth += (strchr("([{<", mark) != NULL) - (strchr(")]}>", mark) != NULL);
        reader->at++;
        return reader->depth >= 0;
    }
    const size_t label = label_length(reader->at, reader->count == 0 ? 'x' : 'y');
    if (label > 0) {
        reader->at += label;
        return true;
    }
    char *end = NULL;
    const double number = strtod(reader->at, &end);
    if (end == reader->at || name_length(end) > 0) {
        return take_word(reader);
    }
    *(reader->count == 0 ? &reader->print.vector.x : &reader->print.vector.y) = number;
    reader->print.digits = digits_most(reader->print.digits, digits_of(reader->at, end));
    return take_value(reader, PRINT_VECTOR, (size_t)(end - reader->at));
}

Print print_read(const char *line) {
    /* So C and C++ print a boolean. */
    if (strcmp(line, "1") == 0 || strcmp(line, "0") == 0) {
        return (Print){.kind = *line == '1' ? PRINT_TRUE : PRINT_FALSE};
    }
    Reader reader = {.at = line};
    bool good = true;
    while (good && *reader.at) {
        good = take_next(&reader);
    }
    const bool is_whole =
        reader.depth == 0 && (reader.print.kind != PRINT_VECTOR || reader.count == 2);
    return good && is_whole ? reader.print : (Print){.kind = PRINT_OTHER};
}
