#include "scene/pair_numbers.h"

#include "shove/shape.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool take_number(const char **text, double *number) {
    char *end = NULL;
    *number = strtod(*text, &end);
    const bool found = end != *text && (*end == '\0' || isspace((unsigned char)*end));
    *text = end;
    return found && isfinite(*number);
}

static bool take_points(const char **text, json_t *points, Problem *problem) {
    double count = 0;
    bool good = take_number(text, &count) && count >= 1 && count <= SHV_MAX_POLYGON_POINTS &&
                count == floor(count);
    for (int i = 0; good && i < (int)count; i++) {
        shv_vec2 point = {0, 0};
        good = take_number(text, &point.x) && take_number(text, &point.y);
        if (good && json_array_append_new(points, json_pack("[ff]", point.x, point.y)) != 0) {
            return problem_out_of_memory(problem);
        }
    }
    return good || problem_fail(problem, "", words_of(TEXT_BAD_PLAIN_PAIR));
}

static bool take_pair(const char *text, size_t length, json_t *pair, Problem *problem) {
    const char *end = text + length;
    return take_points(&text, json_object_get(pair, "a"), problem) &&
           take_points(&text, json_object_get(pair, "b"), problem) &&
           (text + strspn(text, " \t\r") == end ||
            problem_fail(problem, "", words_of(TEXT_BAD_PLAIN_PAIR)));
}

json_t *pair_numbers_parse(const char *line, size_t length, Problem *problem) {
    char *text = calloc(length + 1, 1);
    json_t *pair = json_pack("{s[]s[]}", "a", "b");
    if (!(text && pair ? take_pair(memcpy(text, line, length), length, pair, problem)
                       : problem_out_of_memory(problem))) {
        json_decref(pair);
        pair = NULL;
    }
    free(text);
    return pair;
}
