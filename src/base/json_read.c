#include "base/json_read.h"

#include "base/json_scan.h"
#include "base/spelling.h"

#include <stdarg.h>
#include <string.h>
#include <strings.h>

enum { DEEPEST = 8, MOST_KEYS = 32 };

Node node_member(const Node *object, const char *key) {
    return (Node){json_object_get(object->json, key), object->problem, object, key, 0};
}

Node node_item(const Node *array, size_t index) {
    return (Node){json_array_get(array->json, index), array->problem, array, NULL, index};
}

Text node_place(const Node *node) {
    const Node *way[DEEPEST];
    size_t depth = 0;
    for (; node->parent && depth < DEEPEST; node = node->parent) {
        way[depth++] = node;
    }
    Text place = {""};
    while (depth-- > 0) {
        json_place_add(&place, way[depth]->key, TEXT_CAPACITY, way[depth]->index);
    }
    return place;
}

bool node_fail(const Node *node, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const Text cause = text_vprintf(format, values);
    va_end(values);
    const Text place = node_place(node);
    return problem_set(node->problem, place.chars, "%s", cause.chars);
}

bool node_expect(const Node *node, json_type type, const char *wanted) {
    static const char *const found[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",  [JSON_STRING] = "a string",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a number", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null"};
    if (!node->json) {
        return node_fail(node, "is missing; give %s", wanted);
    }
    return json_typeof(node->json) == type ||
           node_fail(node, "must be %s, not %s", wanted, found[json_typeof(node->json)]);
}

static bool is_among(const char *word, const char *const *words) {
    while (*words && strcmp(word, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

void node_check_keys(const Node *object, const char *const *keys, const char *const *more_keys) {
    const char *known[MOST_KEYS] = {0};
    size_t count = 0;
    for (; *keys; keys++) {
        known[count++] = *keys;
    }
    for (; more_keys && *more_keys; more_keys++) {
        known[count++] = *more_keys;
    }
    for (void *at = json_object_iter(object->json); at;
         at = json_object_iter_next(object->json, at)) {
        const char *key = json_object_iter_key(at);
        if (!is_among(key, known)) {
            const Node member = node_member(object, key);
            const Text place = node_place(&member);
            char shown[sizeof object->problem->place];
            text_copy(shown, sizeof shown, key, strlen(key));
            problem_warn(object->problem, place.chars,
                         "unknown key \"%s\" is ignored; the nearest known one is \"%s\"", shown,
                         spelling_nearest(key, strlen(key), known));
        }
    }
}

bool node_number(const Node *node, double *number) {
    *number = json_number_value(node->json);
    return node_expect(node, JSON_REAL, "a number");
}

bool node_boolean(const Node *node, bool *on) {
    *on = json_is_true(node->json);
    return *on || node_expect(node, JSON_FALSE, "true or false");
}

bool node_vector(const Node *node, shv_vec2 *vector) {
    if (!node_expect(node, JSON_ARRAY, "two numbers, as [x, y]")) {
        return false;
    }
    if (json_array_size(node->json) != 2) {
        return node_fail(node, "must be two numbers, as [x, y], but has %zu",
                         json_array_size(node->json));
    }
    const Node x = node_item(node, 0);
    const Node y = node_item(node, 1);
    return node_number(&x, &vector->x) && node_number(&y, &vector->y);
}

static Text list_of(const char *const *choices) {
    Text list = {""};
    for (size_t i = 0, used = 0; choices[i]; i++) {
        const char *joint = choices[i + 1] ? ", " : " or ";
        used += (size_t)snprintf(list.chars + used, TEXT_CAPACITY - used, "%s\"%s\"",
                                 i ? joint : "", choices[i]);
    }
    return list;
}

bool node_choice(const Node *node, const char *const *choices, int *index) {
    if (!json_is_string(node->json)) {
        const Text list = list_of(choices);
        return node_expect(node, JSON_STRING, list.chars);
    }
    const char *word = json_string_value(node->json);
    word += strspn(word, " ");
    size_t length = strlen(word);
    while (length > 0 && word[length - 1] == ' ') {
        length--;
    }
    for (*index = 0; choices[*index]; ++*index) {
        if (strlen(choices[*index]) == length && strncasecmp(word, choices[*index], length) == 0) {
            return true;
        }
    }
    const Text list = list_of(choices);
    char shown[48];
    text_copy(shown, sizeof shown, word, length);
    return node_fail(node, "must be %s, not \"%s\"", list.chars, shown);
}
