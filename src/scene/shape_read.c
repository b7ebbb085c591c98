#include "scene/shape_read.h"

#include "base/vector.h"

#include <stdlib.h>

#define COMMON_KEYS "shape", "position", "angle"

/* Each row ends with NULL. The first is for a shape whose kind is not known. */
static const char *const keys_of_kind[][8] = {
    [SHV_SHAPE_INVALID] = {COMMON_KEYS, "points", "size", "radius", "spread"},
    [SHV_SHAPE_CIRCLE] = {COMMON_KEYS, "radius"},
    [SHV_SHAPE_CAPSULE] = {COMMON_KEYS, "points", "radius"},
    [SHV_SHAPE_BOX] = {COMMON_KEYS, "size"},
    [SHV_SHAPE_SECTOR] = {COMMON_KEYS, "radius", "spread"},
    [SHV_SHAPE_POLYGON] = {COMMON_KEYS, "points"},
};

static bool read_points(const Node *shape, ShapeSpec *spec) {
    const Node list = node_member(shape, "points");
    if (!node_expect(&list, JSON_ARRAY, "a list of points, as [[x, y], ...]")) {
        return false;
    }
    size_t count = json_array_size(list.json);
    spec->points = calloc(count + 1, sizeof *spec->points);
    if (!spec->points) {
        return problem_out_of_memory(shape->problem);
    }
    for (size_t i = 0; i < count; i++) {
        const Node point = node_item(&list, i);
        if (!node_vector(&point, &spec->points[i])) {
            return false;
        }
    }
    /* Many tools close a polygon by repeating its first point. */
    while (spec->kind == SHV_SHAPE_POLYGON && count > 1 &&
           vector_equal(spec->points[0], spec->points[count - 1])) {
        count--;
    }
    spec->point_count = (int)count;
    return true;
}

static bool read_sizes(const Node *node, ShapeSpec *spec) {
    const Node size = node_member(node, "size");
    const Node radius = node_member(node, "radius");
    const Node spread = node_member(node, "spread");
    switch (spec->kind) {
    case SHV_SHAPE_CIRCLE:
        return node_number(&radius, &spec->radius);
    case SHV_SHAPE_CAPSULE:
        return read_points(node, spec) && node_number(&radius, &spec->radius);
    case SHV_SHAPE_BOX:
        return node_vector(&size, &spec->size);
    case SHV_SHAPE_SECTOR:
        return node_number(&radius, &spec->radius) && node_number(&spread, &spec->spread);
    default:
        return read_points(node, spec);
    }
}

bool shape_read(const Node *node, const char *const *other_keys, ShapeSpec *spec) {
    if (!node_expect(node, JSON_OBJECT,
                     "a shape, such as {\"shape\": \"circle\", \"radius\": 20}")) {
        return false;
    }
    const Node kind = node_member(node, "shape");
    int choice = 0;
    if (node_choice(&kind, shape_kind_names + SHV_SHAPE_CIRCLE, &choice)) {
        spec->kind = (shv_shape_kind)(SHV_SHAPE_CIRCLE + choice);
    }
    /* Before any failure, since a misspelt key is the usual reason for a missing one. */
    node_check_keys(node, keys_of_kind[spec->kind], other_keys);

    const Node position = node_member(node, "position");
    const Node angle = node_member(node, "angle");
    const Text place = node_place(node);
    return spec->kind != SHV_SHAPE_INVALID && read_sizes(node, spec) &&
           (!position.json || node_vector(&position, &spec->position)) &&
           (!angle.json || node_number(&angle, &spec->angle)) &&
           shape_spec_build(spec, place.chars, node->problem);
}
