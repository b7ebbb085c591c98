#include "game/json_parse.h"

#include "game/array.h"
#include "game/limits.h"
#include "shove/shape.h"

#include <ctype.h>
#include <string.h>

enum { DEEPEST = 32 };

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

/* Where a scan stands in one array or object. */
typedef struct Level {
    bool is_array;
    size_t index, most_items;
    const char *key;
    int key_length;
} Level;

typedef struct Outline {
    Level open[DEEPEST]; /* [0] is outside all brackets */
    size_t depth;
    size_t values;
} Outline;

static size_t string_end(const char *text, size_t size, size_t quote) {
    size_t at = quote + 1;
    while (at < size && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at < size ? at : size;
}

static bool is_at_key(const Level *level, const char *key) {
    return level->key && (size_t)level->key_length == strlen(key) &&
           starts_with(level->key, strlen(key), key);
}

static size_t most_items(const Level *outer) {
    if (is_at_key(outer, "points")) {
        return SHV_MAX_POLYGON_POINTS + 1; /* the first may come again, to close the polygon */
    }
    return is_at_key(outer, "goals") ? LIMIT_GOALS : LIMIT_OBJECTS;
}

static void outline_enter(Outline *outline, bool is_array) {
    const Level outer = outline->open[outline->depth++];
    outline->values++;
    if (outline->depth < DEEPEST) {
        outline->open[outline->depth] =
            (Level){.is_array = is_array, .most_items = most_items(&outer)};
    }
}

static bool outline_is_over(const Outline *outline) {
    return outline->depth == DEEPEST || outline->values > LIMIT_JSON_VALUES ||
           outline->open[outline->depth].index >= outline->open[outline->depth].most_items;
}

/* Follows the brackets of the first value, up to `size` or the first limit that is passed. */
static Outline outline_of(const char *text, size_t size) {
    Outline outline = {.open[0].most_items = LIMIT_OBJECTS};
    size_t string = 0;
    int string_length = 0;
    for (size_t at = 0; at < size; at++) {
        const char mark = text[at];
        if (mark == '"') {
            string = at + 1;
            at = string_end(text, size, at);
            string_length = (int)(at - string);
            continue;
        }
        if (mark == ':') {
            outline.open[outline.depth].key = text + string;
            outline.open[outline.depth].key_length = string_length;
        } else if (mark == ',') {
            outline.open[outline.depth].index++;
            outline.open[outline.depth].key = NULL;
            outline.values++;
        } else if (mark == '[' || mark == '{') {
            outline_enter(&outline, mark == '[');
        } else if ((mark == ']' || mark == '}') && outline.depth-- <= 1) {
            return (Outline){0};
        }
        if (outline_is_over(&outline)) {
            break;
        }
    }
    return outline;
}

void json_place_add(Text *place, const char *key, int key_length, size_t index) {
    const size_t used = strlen(place->chars);
    if (key) {
        snprintf(place->chars + used, TEXT_CAPACITY - used, "%s%.*s", used ? "." : "", key_length,
                 key);
    } else {
        snprintf(place->chars + used, TEXT_CAPACITY - used, "[%zu]", index);
    }
}

static Text outline_place(const Outline *outline, size_t depth) {
    Text place = {""};
    for (size_t i = 1; i <= depth && i < DEEPEST; i++) {
        if (outline->open[i].is_array) {
            json_place_add(&place, NULL, 0, outline->open[i].index);
        } else if (outline->open[i].key) {
            json_place_add(&place, outline->open[i].key, outline->open[i].key_length, 0);
        }
    }
    return place;
}

/* Parsing is slow and takes much memory, so what is past a limit is refused before it starts. */
static bool within_limits(const char *text, size_t size, Problem *problem) {
    const Outline outline = outline_of(text, size);
    if (outline.depth == DEEPEST) {
        return problem_set(problem, "", "brackets are nested %d deep, which is over the limit",
                           DEEPEST);
    }
    if (outline.values > LIMIT_JSON_VALUES) {
        return problem_set(problem, "", "the file is over the limit of %d values",
                           LIMIT_JSON_VALUES);
    }
    if (outline.depth > 0 && outline_is_over(&outline)) {
        const Text place = outline_place(&outline, outline.depth - 1);
        const bool points = is_at_key(&outline.open[outline.depth - 1], "points");
        return problem_set(problem, place.chars, "has too many items; the limit is %zu",
                           outline.open[outline.depth].most_items - points);
    }
    return true;
}

/* jansson's own words, but for the mistakes that people make most. */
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
    const Outline outline = outline_of(text, offset);
    Text cause = outline_place(&outline, outline.depth);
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
    if (!within_limits(text, size, problem)) {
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
