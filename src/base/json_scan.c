#include "base/json_scan.h"

#include "base/json_write.h"
#include "base/limits.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 32 };

/* Where a scan stands in one array or object. */
typedef struct Bracket {
    bool is_array;
    size_t index, most_items, spare_items;
    const char *key;
    int key_length;
} Bracket;

typedef struct JsonScan {
    const JsonLimit *limits;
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

static bool is_at_any_key(const Bracket *bracket, const char *const *keys) {
    while (*keys && !is_at_key(bracket, *keys)) {
        keys++;
    }
    return *keys != NULL;
}

/* Whether the scan stands anywhere in the member that the limit is on. */
static bool is_under(const JsonScan *scan, const JsonLimit *limit) {
    if (!limit->owners) {
        return is_at_key(&scan->open[scan->depth], limit->key);
    }
    const size_t owner = scan->open[2].is_array ? 3 : 2;
    return scan->depth >= owner && is_at_key(&scan->open[owner], limit->key) &&
           is_at_any_key(&scan->open[1], limit->owners);
}

static double largest_number(const JsonScan *scan) {
    for (const JsonLimit *limit = scan->limits; limit && limit->key; limit++) {
        if (limit->largest > 0 && is_under(scan, limit)) {
            return limit->largest;
        }
    }
    return INFINITY;
}

static Bracket list_here(const JsonScan *scan) {
    for (const JsonLimit *limit = scan->limits; limit && limit->key; limit++) {
        if (limit->most_items > 0 && is_under(scan, limit)) {
            return (Bracket){.is_array = true,
                             .most_items = limit->most_items,
                             .spare_items = limit->spare_items};
        }
    }
    return (Bracket){.is_array = true, .most_items = LIMIT_JSON_ITEMS};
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
    const Bracket inner = is_array ? list_here(scan) : (Bracket){.most_items = LIMIT_JSON_ITEMS};
    scan->values++;
    if (++scan->depth < DEEPEST) {
        scan->open[scan->depth] = inner;
    }
}

static bool scan_is_past_limit(const JsonScan *scan) {
    return scan->depth == DEEPEST || scan->number != 0 || scan->values > LIMIT_JSON_VALUES ||
           scan->open[scan->depth].index >=
               scan->open[scan->depth].most_items + scan->open[scan->depth].spare_items;
}

/* Follows the brackets of the first value, up to `size` or the first limit that is passed. */
static JsonScan scan_text(const JsonLimit *limits, const char *text, size_t size) {
    JsonScan scan = {.limits = limits, .open[0].most_items = LIMIT_JSON_ITEMS};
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
    const JsonScan scan = scan_text(NULL, text, offset);
    return scan_place(&scan, scan.depth);
}

bool json_within_limits(const JsonLimit *limits, const char *text, size_t size, Problem *problem) {
    const JsonScan scan = scan_text(limits, text, size);
    if (scan.depth == DEEPEST) {
        return problem_fail(problem, "", WORDS(TEXT_JSON_TOO_DEEP, number_text(DEEPEST).chars));
    }
    if (scan.values > LIMIT_JSON_VALUES) {
        return problem_fail(problem, "",
                            WORDS(TEXT_JSON_TOO_MANY_VALUES, number_text(LIMIT_JSON_VALUES).chars));
    }
    if (scan.number != 0) {
        return problem_fail(problem, scan_place(&scan, scan.depth).chars,
                            WORDS(TEXT_VALUE_PAST_LIMIT, number_text(scan.number).chars,
                                  number_text(largest_number(&scan)).chars));
    }
    if (scan.depth > 0 && scan_is_past_limit(&scan)) {
        const NumberText most = number_text((double)scan.open[scan.depth].most_items);
        return problem_fail(problem, scan_place(&scan, scan.depth - 1).chars,
                            WORDS(TEXT_JSON_TOO_MANY_ITEMS, most.chars));
    }
    return true;
}
