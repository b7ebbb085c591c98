#include "base/json_scan.h"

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
typedef struct Bracket {
    bool is_array;
    size_t index, most_items;
    const char *key;
    int key_length;
} Bracket;

typedef struct JsonScan {
    Bracket open[DEEPEST]; /* [0] is outside all brackets */
    size_t depth;
    size_t values;
    double number; /* one that is past its limit, or 0 */
} JsonScan;

static size_t string_end(const char *text, size_t size, size_t quote) {
    size_t at = quote + 1;
    while (at < size && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at < size ? at : size;
}

static bool is_at_key(const Bracket *bracket, const char *key) {
    return bracket->key && (size_t)bracket->key_length == strlen(key) &&
           memcmp(bracket->key, key, strlen(key)) == 0;
}

static size_t most_items(const Bracket *outer) {
    if (is_at_key(outer, "points")) {
        return SHV_MAX_POLYGON_POINTS + 1; /* the first may come again, to close the polygon */
    }
    return is_at_key(outer, "goals") ? LIMIT_GOALS : LIMIT_OBJECTS;
}

/* The most that a number may be, in either sign, where the scan stands. */
static double largest_number(const JsonScan *scan) {
    static const struct {
        const char *key;
        double limit;
    } fields[] = {{"position", LIMIT_SCENE_COORDINATE},
                  {"points", LIMIT_SCENE_COORDINATE},
                  {"size", LIMIT_SCENE_COORDINATE},
                  {"radius", LIMIT_SCENE_COORDINATE},
                  {"rounding", LIMIT_SCENE_COORDINATE},
                  {"angle", LIMIT_SCENE_COORDINATE},
                  {"speed", LIMIT_SPEED},
                  {"weight", SHV_MAX_WEIGHT}};
    const Bracket *root = &scan->open[1];
    const bool in_list = is_at_key(root, "objects") || is_at_key(root, "goals");
    const size_t shape = in_list ? 3 : 2;
    if (scan->depth >= shape && (in_list || is_at_key(root, "player"))) {
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            if (is_at_key(&scan->open[shape], fields[i].key)) {
                return fields[i].limit;
            }
        }
    }
    return INFINITY;
}

/* Moves `at` to the number's last character, and gives its value. Converting is slow, so a number
 * too short to pass any limit gives 0. So does a malformed one, which the parser will refuse. */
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

static void scan_enter(JsonScan *scan, bool is_array) {
    const Bracket outer = scan->open[scan->depth++];
    scan->values++;
    if (scan->depth < DEEPEST) {
        scan->open[scan->depth] = (Bracket){.is_array = is_array, .most_items = most_items(&outer)};
    }
}

static bool scan_is_past_limit(const JsonScan *scan) {
    return scan->depth == DEEPEST || scan->number != 0 || scan->values > LIMIT_JSON_VALUES ||
           scan->open[scan->depth].index >= scan->open[scan->depth].most_items;
}

/* Follows the brackets of the first value, up to `size` or the first limit that is passed. */
static JsonScan scan_text(const char *text, size_t size) {
    JsonScan scan = {.open[0].most_items = LIMIT_OBJECTS};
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
            scan.number = number != 0 && fabs(number) > largest_number(&scan) ? number : 0;
        } else if (mark == ':') {
            scan.open[scan.depth].key = text + string;
            scan.open[scan.depth].key_length = string_length;
        } else if (mark == ',') {
            scan.open[scan.depth].index++;
            scan.open[scan.depth].key = NULL;
            scan.values++;
        } else if (mark == '[' || mark == '{') {
            scan_enter(&scan, mark == '[');
        } else if ((mark == ']' || mark == '}') && scan.depth-- <= 1) {
            return (JsonScan){0};
        }
        if (scan_is_past_limit(&scan)) {
            break;
        }
    }
    return scan;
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

static Text scan_place(const JsonScan *scan, size_t depth) {
    Text place = {""};
    for (size_t i = 1; i <= depth && i < DEEPEST; i++) {
        if (scan->open[i].is_array) {
            json_place_add(&place, NULL, 0, scan->open[i].index);
        } else if (scan->open[i].key) {
            json_place_add(&place, scan->open[i].key, scan->open[i].key_length, 0);
        }
    }
    return place;
}

Text json_place_at(const char *text, size_t offset) {
    const JsonScan scan = scan_text(text, offset);
    return scan_place(&scan, scan.depth);
}

bool json_within_limits(const char *text, size_t size, Problem *problem) {
    const JsonScan scan = scan_text(text, size);
    if (scan.depth == DEEPEST) {
        return problem_set(problem, "", "brackets are nested %d deep, which is over the limit",
                           DEEPEST);
    }
    if (scan.values > LIMIT_JSON_VALUES) {
        return problem_set(problem, "", "the file is over the limit of %d values",
                           LIMIT_JSON_VALUES);
    }
    if (scan.number != 0) {
        const Text place = scan_place(&scan, scan.depth);
        const NumberText shown = number_text(scan.number);
        return problem_set(problem, place.chars, "%s is past the limit of %.0f", shown.chars,
                           largest_number(&scan));
    }
    if (scan.depth > 0 && scan_is_past_limit(&scan)) {
        const Text place = scan_place(&scan, scan.depth - 1);
        const bool points = is_at_key(&scan.open[scan.depth - 1], "points");
        return problem_set(problem, place.chars, "has too many items; the limit is %zu",
                           scan.open[scan.depth].most_items - points);
    }
    return true;
}
