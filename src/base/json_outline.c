#include "base/json_outline.h"

#include "base/array.h"
#include "base/json_write.h"
#include "base/limits.h"
#include "shove/world.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 32 };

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
    double number; /* one that is past its limit, or 0 */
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
           memcmp(level->key, key, strlen(key)) == 0;
}

static size_t most_items(const Level *outer) {
    if (is_at_key(outer, "points")) {
        return SHV_MAX_POLYGON_POINTS + 1; /* the first may come again, to close the polygon */
    }
    return is_at_key(outer, "goals") ? LIMIT_GOALS : LIMIT_OBJECTS;
}

/* The most that a number may be, in either sign, where the scan stands. */
static double largest_number(const Outline *outline) {
    static const struct {
        const char *key;
        double limit;
    } fields[] = {{"position", LIMIT_SCENE_COORDINATE},
                  {"points", LIMIT_SCENE_COORDINATE},
                  {"size", LIMIT_SCENE_COORDINATE},
                  {"radius", LIMIT_SCENE_COORDINATE},
                  {"angle", LIMIT_SCENE_COORDINATE},
                  {"speed", LIMIT_SPEED},
                  {"weight", SHV_MAX_WEIGHT}};
    const Level *root = &outline->open[1];
    const bool in_list = is_at_key(root, "objects") || is_at_key(root, "goals");
    const size_t shape = in_list ? 3 : 2;
    if (outline->depth >= shape && (in_list || is_at_key(root, "player"))) {
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            if (is_at_key(&outline->open[shape], fields[i].key)) {
                return fields[i].limit;
            }
        }
    }
    return INFINITY;
}

/* Steps to a number's last character. Converting takes long, so this gives 0 for a number that is
 * plainly under every limit, and for one that is for the parser to refuse. */
static double skim_number(const char *text, size_t size, size_t *at) {
    enum { SAFE_DIGITS = 6 };
    const char *start = text + *at;
    size_t length = 0;
    size_t whole_length = SIZE_MAX;
    bool grows = false;
    for (; *at + length < size; length++) {
        const char mark = start[length];
        if (mark == '.') {
            whole_length = length;
        } else if (mark == 'e' || mark == 'E') {
            grows = true;
        } else if (!isdigit((unsigned char)mark) && mark != '-' && mark != '+') {
            break;
        }
    }
    *at += length - 1;
    char copy[64] = "";
    if (length >= sizeof copy ||
        (!grows && (length <= SAFE_DIGITS || whole_length <= SAFE_DIGITS))) {
        return 0;
    }
    const double number = strtod(memcpy(copy, start, length), NULL);
    return isfinite(number) ? number : 0;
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
    return outline->depth == DEEPEST || outline->number != 0 ||
           outline->values > LIMIT_JSON_VALUES ||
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
        if (mark == '-' || (mark >= '0' && mark <= '9')) {
            const double number = skim_number(text, size, &at);
            outline.number = number != 0 && fabs(number) > largest_number(&outline) ? number : 0;
        } else if (mark == ':') {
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

Text json_place_at(const char *text, size_t offset) {
    const Outline outline = outline_of(text, offset);
    return outline_place(&outline, outline.depth);
}

bool json_within_limits(const char *text, size_t size, Problem *problem) {
    const Outline outline = outline_of(text, size);
    if (outline.depth == DEEPEST) {
        return problem_set(problem, "", "brackets are nested %d deep, which is over the limit",
                           DEEPEST);
    }
    if (outline.values > LIMIT_JSON_VALUES) {
        return problem_set(problem, "", "the file is over the limit of %d values",
                           LIMIT_JSON_VALUES);
    }
    if (outline.number != 0) {
        const Text place = outline_place(&outline, outline.depth);
        const NumberText shown = number_text(outline.number);
        return problem_set(problem, place.chars, "%s is past the limit of %.0f", shown.chars,
                           largest_number(&outline));
    }
    if (outline.depth > 0 && outline_is_over(&outline)) {
        const Text place = outline_place(&outline, outline.depth - 1);
        const bool points = is_at_key(&outline.open[outline.depth - 1], "points");
        return problem_set(problem, place.chars, "has too many items; the limit is %zu",
                           outline.open[outline.depth].most_items - points);
    }
    return true;
}
