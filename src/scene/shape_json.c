#include "scene/shape_json.h"

#include "base/json_write.h"
#include "base/vector.h"
#include "scene/shape_build.h"
#include "scene/shape_kind.h"

#include <stdlib.h>
#include <string.h>

/* NULL after a failure. */
static const ShapeSpecKind *read_kind(const Node *shape) {
    const ShapeSpecKind *kinds[MOST_SHAPE_KINDS] = {0};
    const char *names[MOST_SHAPE_KINDS + 1] = {0};
    int count = 0;
    /* An error lists the kinds in the library's order. */
    for (int id = 0; id < MOST_SHAPE_KINDS; id++) {
        const ShapeSpecKind *kind = shape_kind_find((shv_shape_kind)id);
        if (kind) {
            kinds[count] = kind;
            names[count++] = kind->name;
        }
    }
    const Node node = node_member(shape, "shape");
    int choice = 0;
    return node_choice(&node, names, &choice) ? kinds[choice] : NULL;
}

/* `keys` ends with NULL, and has room for one more. */
static void add_key(const char **keys, const char *key) {
    while (*keys && strcmp(*keys, key) != 0) {
        keys++;
    }
    *keys = key;
}

/* If the kind is not known, any kind's keys will do. */
static void check_keys(const Node *shape, const ShapeSpecKind *kind,
                       const char *const *other_keys) {
    const char *keys[MOST_SHAPE_KINDS * SHAPE_FIELD_COUNT] = {"shape", "position", "angle"};
    for (ShapeField field = 0; field < SHAPE_FIELD_COUNT; field++) {
        for (int i = 0; i < shape_kind_count; i++) {
            const char *key = shape_kinds[i].keys[field].name;
            if (key && (!kind || kind == &shape_kinds[i])) {
                add_key(keys, key);
            }
        }
    }
    node_check_keys(shape, keys, other_keys);
}

static bool read_points(const Node *list, ShapeSpec *spec) {
    if (!node_require(list, JSON_ARRAY, TEXT_A_POINT_LIST)) {
        return false;
    }
    size_t count = json_array_size(list->json);
    spec->points = calloc(count + 1, sizeof *spec->points);
    if (!spec->points) {
        return problem_out_of_memory(list->problem);
    }
    for (size_t i = 0; i < count; i++) {
        const Node point = node_item(list, i);
        if (!node_vector(&point, &spec->points[i])) {
            return false;
        }
    }
    /* Many tools close a polygon by repeating its first point. */
    while (shape_kind_has_corners(spec->kind) && count > 1 &&
           vector_equal(spec->points[0], spec->points[count - 1])) {
        count--;
    }
    spec->point_count = (int)count;
    return true;
}

static bool read_field(const Node *node, ShapeField field, ShapeSpec *spec) {
    switch (field) {
    case SHAPE_FIELD_POINTS:
        return read_points(node, spec);
    case SHAPE_FIELD_SIZE:
        return node_vector(node, &spec->size);
    case SHAPE_FIELD_RADIUS:
        return node_number(node, &spec->radius);
    case SHAPE_FIELD_SPREAD:
        return node_number(node, &spec->spread);
    case SHAPE_FIELD_ROUNDING:
        return node_number(node, &spec->rounding);
    case SHAPE_FIELD_COUNT:
        break;
    }
    return false;
}

static bool read_fields(const Node *shape, const ShapeSpecKind *kind, ShapeSpec *spec) {
    spec->kind = kind->id;
    for (ShapeField field = 0; field < SHAPE_FIELD_COUNT; field++) {
        const FieldKey key = kind->keys[field];
        if (!key.name) {
            continue;
        }
        const Node node = node_member(shape, key.name);
        if ((node.json || !key.optional) && !read_field(&node, field, spec)) {
            return false;
        }
    }
    return true;
}

bool shape_read(const Node *node, const char *const *other_keys, ShapeSpec *spec) {
    if (!node_require(node, JSON_OBJECT, TEXT_A_SHAPE)) {
        return false;
    }
    const ShapeSpecKind *kind = read_kind(node);
    /* Before any failure, since a misspelt key is the usual reason for a missing one. */
    check_keys(node, kind, other_keys);

    const Node position = node_member(node, "position");
    const Node angle = node_member(node, "angle");
    const Text place = node_place(node);
    return kind && read_fields(node, kind, spec) &&
           (!position.json || node_vector(&position, &spec->position)) &&
           (!angle.json || node_number(&angle, &spec->angle)) &&
           shape_spec_build(spec, place.chars, node->problem);
}

bool shape_read_points(const Node *list, ShapeSpec *spec) {
    spec->kind = SHV_SHAPE_POLYGON;
    return read_points(list, spec) && shape_spec_build(spec, node_place(list).chars, list->problem);
}

static void write_number(FILE *out, FieldKey key, double number) {
    if (key.name && (number != 0 || !key.optional)) {
        fprintf(out, ", \"%s\": ", key.name);
        json_write_number(out, number);
    }
}

static void write_vector(FILE *out, FieldKey key, shv_vec2 vector) {
    if (key.name && (vector.x != 0 || vector.y != 0 || !key.optional)) {
        fprintf(out, ", \"%s\": ", key.name);
        json_write_vector(out, vector);
    }
}

static void write_points(FILE *out, FieldKey key, const ShapeSpec *spec) {
    if (key.name && (spec->point_count > 0 || !key.optional)) {
        fprintf(out, ", \"%s\": [", key.name);
        for (int i = 0; i < spec->point_count; i++) {
            fputs(i ? ", " : "", out);
            json_write_vector(out, spec->points[i]);
        }
        fputc(']', out);
    }
}

void shape_write(const ShapeSpec *spec, FILE *out) {
    const ShapeSpecKind *kind = shape_kind_find(spec->kind);
    fprintf(out, "\"shape\": \"%s\"", kind->name);
    write_points(out, kind->keys[SHAPE_FIELD_POINTS], spec);
    write_vector(out, kind->keys[SHAPE_FIELD_SIZE], spec->size);
    write_number(out, kind->keys[SHAPE_FIELD_RADIUS], spec->radius);
    write_number(out, kind->keys[SHAPE_FIELD_SPREAD], spec->spread);
    write_number(out, kind->keys[SHAPE_FIELD_ROUNDING], spec->rounding);
    write_vector(out, (FieldKey){.name = "position"}, spec->position);
    write_number(out, (FieldKey){.name = "angle", .optional = true}, spec->angle);
}
