#include "base/json_read.h"

#include "base/json_write.h"
#include "base/spelling.h"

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

bool node_fail(const Node *node, Words reason) {
    return problem_fail(node->problem, node_place(node).chars, reason);
}

static Words kind_of(const json_t *json) {
    switch (json_typeof(json)) {
    case JSON_OBJECT:
        return words_of(TEXT_AN_OBJECT);
    case JSON_ARRAY:
        return words_of(TEXT_A_LIST);
    case JSON_STRING:
        return words_of(TEXT_A_STRING);
    case JSON_TRUE:
        return words_verbatim("true");
    case JSON_FALSE:
        return words_verbatim("false");
    case JSON_NULL:
        return words_verbatim("null");
    default:
        return words_of(TEXT_A_NUMBER);
    }
}

static bool fail_wanting(const Node *node, Words wanted) {
    if (!node->json) {
        return node_fail(node, words_around(TEXT_VALUE_MISSING, &wanted, NULL));
    }
    const Words found = kind_of(node->json);
    return node_fail(node, words_around(TEXT_VALUE_WRONG, &wanted, &found));
}

bool node_require(const Node *node, json_type type, TextId wanted) {
    return (node->json && json_typeof(node->json) == type) || fail_wanting(node, words_of(wanted));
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
                         WORDS(TEXT_UNKNOWN_KEY, shown, spelling_nearest(key, strlen(key), known)));
        }
    }
}

bool node_number(const Node *node, double *number) {
    *number = json_number_value(node->json);
    return node_require(node, JSON_REAL, TEXT_A_NUMBER);
}

bool node_boolean(const Node *node, bool *on) {
    *on = json_is_true(node->json);
    return *on || node_require(node, JSON_FALSE, TEXT_A_BOOLEAN);
}

bool node_vector(const Node *node, shv_vec2 *vector) {
    if (!node_require(node, JSON_ARRAY, TEXT_A_VECTOR)) {
        return false;
    }
    if (json_array_size(node->json) != 2) {
        const NumberText count = number_text((double)json_array_size(node->json));
        return node_fail(node, WORDS(TEXT_VALUE_NOT_TWO, count.chars));
    }
    const Node x = node_item(node, 0);
    const Node y = node_item(node, 1);
    return node_number(&x, &vector->x) && node_number(&y, &vector->y);
}

static Words quoted(const char *word) { return words_verbatim(text_printf("\"%s\"", word).chars); }

static Words list_of(const char *const *choices) {
    Words others = {0};
    for (; choices[1]; choices++) {
        words_append(&others, ", ", quoted(*choices));
    }
    const Words last = quoted(*choices);
    return words_around(TEXT_ONE_OR_OTHER, &others, &last);
}

bool node_choice(const Node *node, const char *const *choices, int *index) {
    if (!json_is_string(node->json)) {
        return fail_wanting(node, list_of(choices));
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
    char shown[48];
    text_copy(shown, sizeof shown, word, length);
    const Words wanted = list_of(choices);
    const Words found = quoted(shown);
    return node_fail(node, words_around(TEXT_VALUE_WRONG, &wanted, &found));
}
