/* Reading JSON with errors that name their place, such as objects[3].radius. */
#ifndef BASE_JSON_READ_H
#define BASE_JSON_READ_H

#include "base/json_parse.h"
#include "shove/base.h"

/* A value, and the way to it from the root. */
typedef struct Node {
    json_t *json; /* NULL if the member is absent */
    Problem *problem;
    const struct Node *parent;
    const char *key; /* NULL for an array's item */
    size_t index;
} Node;

Node node_member(const Node *object, const char *key);
Node node_item(const Node *array, size_t index);
Text node_place(const Node *node);

/* Records an error at this node, and returns false. */
bool node_fail(const Node *node, Words reason);

/* `wanted` is such as TEXT_A_NUMBER. An absent member fails as missing. */
bool node_require(const Node *node, json_type type, TextId wanted);

/* Warns of each key that is in neither list. Lists end with NULL, and `more_keys` may be NULL. */
void node_check_keys(const Node *object, const char *const *keys, const char *const *more_keys);

bool node_number(const Node *node, double *number);
bool node_boolean(const Node *node, bool *on);
bool node_vector(const Node *node, shv_vec2 *vector);

/* Gives the index of a string among two or more `choices`, which end with NULL. Ignores case, and
 * spaces round the word. */
bool node_choice(const Node *node, const char *const *choices, int *index);

#endif
