#include "play/player_shapes.h"

#include "base/vector.h"
#include "scene/shape_build.h"

/* A shape for a player of size 1, centred on the origin. */
typedef struct Choice {
    shv_shape_kind kind;
    ShapePattern pattern;
} Choice;

static const Choice choices[MOST_PLAYER_SHAPES - 1] = {
    {SHV_SHAPE_CIRCLE, {.radius = 0.5}},
    {SHV_SHAPE_POLYGON, {3, .points = {{0.625, 0}, {-0.375, 0.5}, {-0.375, -0.5}}}},
    {SHV_SHAPE_CAPSULE, {2, .points = {{-0.5, 0}, {0.5, 0}}, .radius = 0.25}},
    {SHV_SHAPE_POLYGON,
     {8, .points = {{-0.5, -0.625},
                    {0.625, -0.625},
                    {0.625, -0.25},
                    {-0.125, -0.25},
                    {-0.125, 0.25},
                    {0.625, 0.25},
                    {0.625, 0.625},
                    {-0.5, 0.625}}}},
    {SHV_SHAPE_SECTOR, {.radius = 0.625, .spread = 270}},
};

/* Takes the circle's place for a player that is a circle already. */
static const Choice square = {SHV_SHAPE_POLYGON,
                              {4, .points = {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}}};

/* Takes the circle's place away from the origin, where only a shape with points can lie. */
static const Choice round_capsule = {SHV_SHAPE_CAPSULE, {2, .radius = 0.5}};

static bool add_shape(PlayerShapes *shapes, const Choice *choice, shv_vec2 centre) {
    shv_vec2 points[MOST_PATTERN_POINTS];
    ShapeSpec spec = shape_spec_from_pattern(choice->kind, &choice->pattern, shapes->size, points);
    for (int i = 0; i < spec.point_count; i++) {
        points[i] = vector_add(centre, points[i]);
    }
    spec.position = shapes->specs[0].position;
    spec.angle = shapes->specs[0].angle;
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
        const Choice *choice = &choices[i];
        if (choice->kind == SHV_SHAPE_CIRCLE && own->kind == SHV_SHAPE_CIRCLE) {
            choice = &square;
        } else if (choice->kind == SHV_SHAPE_CIRCLE && off_centre) {
            choice = &round_capsule;
        }
        if (choice->pattern.point_count > 0 || !off_centre) {
            made = add_shape(shapes, choice, centre);
        }
    }
    return made;
}

void player_shapes_free(PlayerShapes *shapes) {
    for (int i = 0; i < shapes->count; i++) {
        shape_spec_free(&shapes->specs[i]);
    }
}
