#include "play/player_shapes.h"

#include "base/vector.h"

/* A shape for a player of size 1, centred on the origin. */
typedef struct Pattern {
    shv_shape_kind kind;
    int point_count;
    shv_vec2 points[8];
    double radius, spread;
} Pattern;

static const Pattern patterns[MOST_PLAYER_SHAPES - 1] = {
    {SHV_SHAPE_CIRCLE, .radius = 0.5},
    {SHV_SHAPE_POLYGON, 3, .points = {{0.625, 0}, {-0.375, 0.5}, {-0.375, -0.5}}},
    {SHV_SHAPE_CAPSULE, 2, .points = {{-0.5, 0}, {0.5, 0}}, .radius = 0.25},
    {SHV_SHAPE_POLYGON, 8,
     .points = {{-0.5, -0.625},
                {0.625, -0.625},
                {0.625, -0.25},
                {-0.125, -0.25},
                {-0.125, 0.25},
                {0.625, 0.25},
                {0.625, 0.625},
                {-0.5, 0.625}}},
    {SHV_SHAPE_SECTOR, .radius = 0.625, .spread = 270},
};

static bool add_shape(PlayerShapes *shapes, Pattern pattern, shv_vec2 centre) {
    const ShapeSpec *own = &shapes->specs[0];
    for (int i = 0; i < pattern.point_count; i++) {
        pattern.points[i] = vector_add(centre, vector_scale(pattern.points[i], shapes->size));
    }
    const ShapeSpec spec = {.kind = pattern.kind,
                            .point_count = pattern.point_count,
                            .points = pattern.points,
                            .radius = pattern.radius * shapes->size,
                            .spread = pattern.spread,
                            .position = own->position,
                            .angle = own->angle};
    return shape_spec_copy(&shapes->specs[shapes->count++], &spec);
}

bool player_shapes_make(PlayerShapes *shapes, const ShapeSpec *own) {
    const shv_rect bounds = shv_shape_bounds(&own->shape, shv_pose_at(0, 0, 0));
    const double length = rect_length(bounds);
    *shapes = (PlayerShapes){.count = 1, .size = fmin(length, 2 * shv_shape_width(&own->shape))};
    /* A shape drawn away from its own origin must not jump there when it changes. */
    const shv_vec2 centroid = shv_shape_centroid(&own->shape);
    const bool off_centre = vector_length(centroid) > shapes->size / 4;
    const shv_vec2 centre = off_centre ? centroid : (shv_vec2){0, 0};

    bool made = shape_spec_copy(&shapes->specs[0], own);
    for (int i = 0; made && i < MOST_PLAYER_SHAPES - 1; i++) {
        Pattern pattern = patterns[i];
        if (pattern.kind == SHV_SHAPE_CIRCLE && own->kind == SHV_SHAPE_CIRCLE) {
            pattern = (Pattern){SHV_SHAPE_POLYGON, 4,
                                .points = {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
        } else if (pattern.kind == SHV_SHAPE_CIRCLE && off_centre) {
            pattern = (Pattern){SHV_SHAPE_CAPSULE, 2, .radius = pattern.radius};
        }
        if (pattern.kind != SHV_SHAPE_SECTOR || !off_centre) {
            made = add_shape(shapes, pattern, centre);
        }
    }
    return made;
}

void player_shapes_free(PlayerShapes *shapes) {
    for (int i = 0; i < shapes->count; i++) {
        shape_spec_free(&shapes->specs[i]);
    }
}
