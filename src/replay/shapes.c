#include "replay/shapes.h"

#include "scene/shape_build.h"
#include "scene/shape_kind.h"

#include <stdlib.h>

enum { FIRST_BUCKETS = 64 };

void shapes_clear(Shapes *shapes) {
    for (size_t i = 0; i < shapes->bucket_count; i++) {
        shape_spec_free(&shapes->buckets[i].spec);
    }
    free(shapes->buckets);
    *shapes = (Shapes){0};
}

static BuiltOutline *bucket_of(const Shapes *shapes, uint64_t place) {
    size_t index = (size_t)(hash_mix(0, place) % shapes->bucket_count);
    while (shapes->buckets[index].place != 0 && shapes->buckets[index].place != place) {
        index = (index + 1) % shapes->bucket_count;
    }
    return &shapes->buckets[index];
}

static bool make_room(Shapes *shapes) {
    if (2 * shapes->count < shapes->bucket_count) {
        return true;
    }
    Shapes grown = {.count = shapes->count, .bucket_count = 4 * shapes->count + FIRST_BUCKETS};
    grown.buckets = calloc(grown.bucket_count, sizeof *grown.buckets);
    if (!grown.buckets) {
        return false;
    }
    for (size_t i = 0; i < shapes->bucket_count; i++) {
        if (shapes->buckets[i].place != 0) {
            *bucket_of(&grown, shapes->buckets[i].place) = shapes->buckets[i];
        }
    }
    free(shapes->buckets);
    *shapes = grown;
    return true;
}

/* Returns how many there are, or 0 if they cannot be read. */
static int read_points(const ReplaySource *source, uint64_t place, shv_vec2 *points) {
    uint8_t bytes[SHV_MAX_POLYGON_POINTS * POINT_BYTES];
    if (!source_copy(source, place, bytes, POLYGON_BYTES)) {
        return 0;
    }
    const uint32_t count = read_u32(&(Reader){bytes});
    if (count > SHV_MAX_POLYGON_POINTS ||
        !source_copy(source, place + POLYGON_BYTES, bytes, (size_t)count * POINT_BYTES)) {
        return 0;
    }
    Reader reader = {bytes};
    for (uint32_t i = 0; i < count; i++) {
        points[i] = read_vector(&reader);
    }
    return (int)count;
}

/* A custom shape's points are convex only to their rounding, so they make way for their hull's. */
static ShapeSpec build_outline(const ReplaySource *source, uint64_t place, bool is_custom) {
    shv_vec2 read[SHV_MAX_POLYGON_POINTS];
    int count = read_points(source, place, read);
    shv_shape hull = is_custom ? shv_convex_hull_create(read, count, NULL).shape : (shv_shape){0};
    const shv_vec2 *points = is_custom ? shv_polygon_points(&hull, &count) : read;
    ShapeSpec spec = {.kind = SHV_SHAPE_POLYGON};
    if (!points || !shape_spec_set_points(&spec, points, count) ||
        !shape_spec_build(&spec, "", &(Problem){0})) {
        shape_spec_free(&spec);
    }
    shv_shape_destroy(&hull);
    return spec;
}

ShapeSpec shapes_spec(Shapes *shapes, const ReplaySource *source, const shv_shape *recorded,
                      uint64_t outline) {
    if (recorded->kind != SHV_SHAPE_POLYGON && recorded->kind != SHV_SHAPE_CUSTOM) {
        return shape_spec_of(recorded);
    }
    ShapeSpec spec = {0};
    if (outline != 0 && make_room(shapes)) {
        BuiltOutline *built = bucket_of(shapes, outline);
        if (built->place == 0) {
            const bool is_custom = recorded->kind == SHV_SHAPE_CUSTOM;
            *built = (BuiltOutline){outline, build_outline(source, outline, is_custom)};
            shapes->count++;
        }
        spec = built->spec;
    }
    if (!spec.points) {
        return (ShapeSpec){SHV_SHAPE_CIRCLE, .radius = recorded->radius,
                           .shape = shv_circle(recorded->radius)};
    }
    spec.rounding = spec.shape.radius = recorded->radius;
    return spec;
}
