/* A shape from and to JSON, as scenes and pairs hold it. */
#ifndef SCENE_SHAPE_JSON_H
#define SCENE_SHAPE_JSON_H

#include "base/json_read.h"
#include "scene/shape_spec.h"

/* A pair has no version, and may use every field. */
enum { SHAPE_ANY_VERSION = 0 };

/* Fills an all-zero spec and builds it; the caller frees it even after a failure. `other_keys` are
 * those that the caller reads from the same object, ending with NULL; it may be NULL. In a scene of
 * `version` 1, rounding is passed over with a warning. */
bool shape_read(const Node *node, int version, const char *const *other_keys, ShapeSpec *spec);

/* A file of version 1 may hold such a key for its author's own ends, and must play without it. */
void node_pass_over_version_2(const Node *member);

/* Writes the JSON members of a spec that is built, without the braces round them. */
void shape_write(const ShapeSpec *spec, FILE *out);

#endif
