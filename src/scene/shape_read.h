/* A shape from JSON, for the readers of scenes and pairs. */
#ifndef SCENE_SHAPE_READ_H
#define SCENE_SHAPE_READ_H

#include "base/json_read.h"
#include "scene/shape_spec.h"

/* Fills an all-zero spec and builds it; the caller frees it even after a failure. `other_keys` are
 * those that the caller reads from the same object, ending with NULL; it may be NULL. */
bool shape_read(const Node *node, const char *const *other_keys, ShapeSpec *spec);

#endif
