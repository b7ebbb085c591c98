#include "scene/shape_kind.h"

#include "base/array.h"
#include "base/vector.h"
#include "outline/rounding.h"

static shv_polygon_result built(shv_shape shape) {
    return (shv_polygon_result){.status = SHV_OK, .shape = shape};
}

static shv_shape without_rounding(const shv_shape *shape) {
    shv_shape core = *shape;
    core.radius = 0;
    return core;
}

static void add_rounding(Boundary *boundary, const shv_shape *shape) {
    if (shape->radius > 0) {
        boundary_round(boundary, shape->radius, shv_shape_part_count(shape) > 1);
    }
}

static shv_polygon_result build_box(const ShapeSpec *spec) {
    return built(shv_box(spec->size.x, spec->size.y));
}

static void trace_box(Boundary *boundary, const shv_shape *shape, shv_pose pose) {
    static const shv_vec2 normals[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    const shv_vec2 half = shape->as.half_size;
    const shv_vec2 corners[] = {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        boundary_add_corner(boundary, pose, corners[i]);
        boundary_add_normal(boundary, pose, normals[i]);
    }
    add_rounding(boundary, shape);
}

static shv_polygon_result build_circle(const ShapeSpec *spec) {
    return built(shv_circle(spec->radius));
}

static void trace_circle(Boundary *boundary, const shv_shape *shape, shv_pose pose) {
    boundary_add_bend(
        boundary, bend_arc(pose.position, shape->radius, vector_angle(pose.axis), 2 * HALF_TURN));
}

static shv_shape core_of_circle(const shv_shape *shape) {
    (void)shape;
    return shv_circle(0);
}

static shv_polygon_result build_capsule(const ShapeSpec *spec) {
    return built(shv_capsule(spec->points[0], spec->points[1], spec->radius));
}

static void trace_capsule(Boundary *boundary, const shv_shape *shape, shv_pose pose) {
    const shv_vec2 *ends = shape->as.ends;
    const shv_vec2 from = shv_pose_apply(pose, ends[0]);
    const shv_vec2 to = shv_pose_apply(pose, ends[1]);
    const double along = vector_angle(vector_sub(to, from));
    boundary_add_bend(boundary, bend_arc(to, shape->radius, along - HALF_TURN / 2, HALF_TURN));
    boundary_add_bend(boundary, bend_arc(from, shape->radius, along + HALF_TURN / 2, HALF_TURN));
    boundary_add_edge_normal(boundary, pose, ends[0], ends[1]);
    boundary_add_edge_normal(boundary, pose, ends[1], ends[0]);
}

static shv_shape core_of_capsule(const shv_shape *shape) {
    return shv_capsule(shape->as.ends[0], shape->as.ends[1], 0);
}

static shv_polygon_result build_sector(const ShapeSpec *spec) {
    return built(shv_sector(spec->radius, spec->spread));
}

/* Part by part, since the two edges alone cannot tell a full turn from none. */
static double sweep_of_sector(const shv_shape *shape) {
    double sweep = 0;
    for (int i = 0; i < shv_shape_part_count(shape); i++) {
        const shv_shape part = shv_shape_part(shape, i);
        const shv_vec2 *edges = part.as.edges;
        sweep += atan2(fabs(vector_cross(edges[0], edges[1])), vector_dot(edges[0], edges[1]));
    }
    return sweep;
}

static void trace_sector(Boundary *boundary, const shv_shape *shape, shv_pose pose) {
    const shv_vec2 apex = {0, 0};
    const shv_vec2 *edges = shape->as.edges;
    const Bend arc = bend_arc(pose.position, shape->radius,
                              vector_angle(vector_turned(pose, edges[0])), sweep_of_sector(shape));
    if (!bend_is_full_turn(arc)) {
        boundary_add_corner(boundary, pose, apex);
    }
    boundary_add_bend(boundary, arc);
    boundary_add_edge_normal(boundary, pose, apex, edges[0]);
    boundary_add_normal(boundary, pose, edges[0]);
    boundary_add_normal(boundary, pose, edges[1]);
    boundary_add_edge_normal(boundary, pose, edges[1], apex);
}

static shv_polygon_result build_polygon(const ShapeSpec *spec) {
    return shv_polygon_create(spec->points, spec->point_count, NULL);
}

static void trace_polygon(Boundary *boundary, const shv_shape *shape, shv_pose pose) {
    int count = 0;
    const shv_vec2 *points = shv_polygon_points(shape, &count);
    boundary_add_polygon(boundary, pose, points, count);
    add_rounding(boundary, shape);
}

static shv_polygon_result build_ellipse(const ShapeSpec *spec) {
    return built(shv_ellipse(spec->size.x, spec->size.y));
}

static shv_shape plainest_ellipse(const shv_shape *shape) {
    const shv_vec2 half = shape->as.half_size;
    if (half.x == half.y) {
        return shv_circle(half.x + shape->radius);
    }
    return half.x == 0 || half.y == 0 ? shv_rounded(shv_box(2 * half.x, 2 * half.y), shape->radius)
                                      : *shape;
}

/* The arcs are spaced between even turns, which would starve a thin ellipse's sides, and even
 * steps round the circle that it is stretched from, which would starve its tips. The power of 2/3
 * keeps them within 4e-6 of its length, however thin it is. */
static void trace_ellipse(Boundary *boundary, const shv_shape *shape, shv_pose pose) {
    enum { STRETCHES = 64 };
    const shv_vec2 weights = {pow(shape->as.half_size.y, 2.0 / 3),
                              pow(shape->as.half_size.x, 2.0 / 3)};
    for (int i = 0; i < STRETCHES; i++) {
        const shv_vec2 even = shv_pose_at(0, 0, i * 360.0 / STRETCHES).axis;
        boundary_add_normal(boundary, pose,
                            vector_unit((shv_vec2){even.x * weights.x, even.y * weights.y}));
    }
    for (int i = 0; i < STRETCHES; i++) {
        const shv_vec2 from = boundary->normals[i];
        const shv_vec2 to = boundary->normals[(i + 1) % STRETCHES];
        const double sweep = atan2(vector_cross(from, to), vector_dot(from, to));
        if (sweep > 0) {
            bends_along_curve(&boundary->bends[boundary->bend_count],
                              shv_shape_support(shape, pose, from),
                              shv_shape_support(shape, pose, to), vector_angle(from), sweep);
            boundary->bend_count += 2;
        }
    }
}

const ShapeSpecKind shape_kinds[] = {
    {.id = SHV_SHAPE_BOX,
     .name = "box",
     .label = TEXT_EDIT_BOX,
     .keys = {[SHAPE_FIELD_SIZE] = {.name = "size"},
              [SHAPE_FIELD_ROUNDING] = {.name = "rounding", .optional = true}},
     .starter = {.size = {1, 1}},
     .build = build_box,
     .trace = trace_box,
     .core = without_rounding},
    {.id = SHV_SHAPE_CIRCLE,
     .name = "circle",
     .label = TEXT_EDIT_CIRCLE,
     .keys = {[SHAPE_FIELD_RADIUS] = {.name = "radius"}},
     .starter = {.radius = 0.5},
     .build = build_circle,
     .trace = trace_circle,
     .core = core_of_circle},
    {.id = SHV_SHAPE_CAPSULE,
     .name = "capsule",
     .label = TEXT_EDIT_CAPSULE,
     .keys = {[SHAPE_FIELD_POINTS] = {.name = "points"}, [SHAPE_FIELD_RADIUS] = {.name = "radius"}},
     .fewest_points = 2,
     .most_points = 2,
     .starter = {.point_count = 2, .points = {{-0.25, 0}, {0.25, 0}}, .radius = 0.25},
     .build = build_capsule,
     .trace = trace_capsule,
     .core = core_of_capsule},
    {.id = SHV_SHAPE_SECTOR,
     .name = "sector",
     .label = TEXT_EDIT_SECTOR,
     .keys = {[SHAPE_FIELD_RADIUS] = {.name = "radius"}, [SHAPE_FIELD_SPREAD] = {.name = "spread"}},
     .starter = {.radius = 0.75, .spread = 90},
     .build = build_sector,
     .trace = trace_sector},
    {.id = SHV_SHAPE_POLYGON,
     .name = "polygon",
     .label = TEXT_EDIT_POLYGON,
     .keys = {[SHAPE_FIELD_POINTS] = {.name = "points"},
              [SHAPE_FIELD_ROUNDING] = {.name = "rounding", .optional = true}},
     .fewest_points = 1,
     .most_points = SHV_MAX_POLYGON_POINTS,
     .starter = {.point_count = 5,
                 .points = {{0, -0.5}, {0.5, -0.125}, {0.25, 0.5}, {-0.25, 0.5}, {-0.5, -0.125}}},
     .build = build_polygon,
     .trace = trace_polygon,
     .core = without_rounding},
    {.id = SHV_SHAPE_ELLIPSE,
     .name = "ellipse",
     .label = TEXT_EDIT_ELLIPSE,
     .keys = {[SHAPE_FIELD_SIZE] = {.name = "size"},
              [SHAPE_FIELD_ROUNDING] = {.name = "rounding", .optional = true}},
     .needs_version_2 = true,
     .is_curved = true,
     .starter = {.size = {1, 0.5}},
     .build = build_ellipse,
     .trace = trace_ellipse,
     .core = without_rounding,
     .plainest = plainest_ellipse},
};

const int shape_kind_count = COUNT_OF(shape_kinds);

const ShapeSpecKind *shape_kind_find(shv_shape_kind id) {
    for (int i = 0; i < shape_kind_count; i++) {
        if (shape_kinds[i].id == id) {
            return &shape_kinds[i];
        }
    }
    return NULL;
}

bool shape_kind_has(shv_shape_kind id, ShapeField field) {
    const ShapeSpecKind *kind = shape_kind_find(id);
    return kind && kind->keys[field].name;
}

bool shape_kind_has_corners(shv_shape_kind id) {
    const ShapeSpecKind *kind = shape_kind_find(id);
    return kind && kind->fewest_points < kind->most_points;
}

bool shape_kind_turns(shv_shape_kind id) {
    for (ShapeField field = 0; field < SHAPE_FIELD_COUNT; field++) {
        if (field != SHAPE_FIELD_RADIUS && shape_kind_has(id, field)) {
            return true;
        }
    }
    return false;
}

/* The digits that a person would have written, if those give the same sector. */
static double spread_of(const shv_shape *sector) {
    const double spread = fmin(sweep_of_sector(sector) * DEGREES_PER_RADIAN, 360);
    const double plain = round(spread * 1e6) / 1e6;
    return vector_equal(shv_sector(1, plain).as.edges[0], sector->as.edges[0]) ? plain : spread;
}

ShapeSpec shape_spec_of(const shv_shape *shape) {
    const shv_shape_kind kind = shape->kind;
    ShapeSpec spec = {kind, .shape = *shape};
    if (shape_kind_has(kind, SHAPE_FIELD_POINTS)) {
        spec.points = (shv_vec2 *)shape->as.ends;
        spec.point_count = COUNT_OF(shape->as.ends);
    }
    if (shape_kind_has(kind, SHAPE_FIELD_SIZE)) {
        spec.size = vector_scale(shape->as.half_size, 2);
    }
    spec.radius = shape_kind_has(kind, SHAPE_FIELD_RADIUS) ? shape->radius : 0;
    spec.spread = shape_kind_has(kind, SHAPE_FIELD_SPREAD) ? spread_of(shape) : 0;
    spec.rounding = shape_kind_has(kind, SHAPE_FIELD_ROUNDING) ? shape->radius : 0;
    return spec;
}

static shv_shape plainest(const shv_shape *shape) {
    const ShapeSpecKind *kind = shape_kind_find(shape->kind);
    return kind && kind->plainest ? kind->plainest(shape) : *shape;
}

void shape_trace(Boundary *boundary, const shv_shape *shape, shv_pose pose) {
    const shv_shape plain = plainest(shape);
    const ShapeSpecKind *kind = shape_kind_find(plain.kind);
    boundary->bend_count = 0;
    boundary->normal_count = 0;
    if (kind) {
        kind->trace(boundary, &plain, pose);
    }
}

shv_shape shape_core(const shv_shape *shape) {
    const shv_shape plain = plainest(shape);
    const ShapeSpecKind *kind = shape_kind_find(plain.kind);
    return kind && kind->core ? kind->core(&plain) : plain;
}

double shape_core_radius(const shv_shape *shape) {
    return plainest(shape).radius - shape_core(shape).radius;
}

bool shape_is_curved(const shv_shape *shape) {
    const ShapeSpecKind *kind = shape_kind_find(plainest(shape).kind);
    return kind && kind->is_curved;
}
