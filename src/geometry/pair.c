#include "geometry/pair.h"

/* What the pair needs to know of a shape besides its core. */
typedef struct Bulk {
    shv_vec2 centre; /* in the shape's own frame */
    double extent;
    double radius;
} Bulk;

/* Opposite corners of a box, or with `across` equal to `along` the ends of a segment. */
ALWAYS_INLINE void set_symmetric(Core *core, shv_vec2 along, shv_vec2 across, int count) {
    core->form = CORE_HALF_LANES;
    core->count = count;
    lanes_set(&core->turned, 0, vec_neg(along));
    lanes_set(&core->turned, 1, across);
    lanes_set(&core->turned, 2, along);
    lanes_set(&core->turned, 3, vec_neg(across));
}

static void set_sector(Core *core, const shv_shape *sector, shv_vec2 axis) {
    core->form = CORE_SECTOR;
    core->count = 3;
    core->arc_radius = sector->radius;
    for (int i = 0; i < 2; i++) {
        core->edges[i] = vec_rotate(sector->as.edges[i], axis);
        lanes_set(&core->turned, 1 + i, vec_scale(core->edges[i], sector->radius));
    }
    lanes_set(&core->turned, 0, (shv_vec2){0, 0});
    lanes_set(&core->turned, 3, (shv_vec2){0, 0});
}

ALWAYS_INLINE void set_polygon(Core *restrict core, const shv_polygon *restrict polygon,
                               shv_vec2 axis, bool turns) {
    core->count = polygon->count;
    core->polygon = polygon;
    core->form = polygon->count > LANES ? CORE_TABLE : CORE_LANES;
    if (core->form == CORE_TABLE) {
        polygon_prefetch(polygon);
    } else if (turns) {
        for (int i = 0; i < LANES; i++) {
            lanes_set(&core->turned, i, vec_rotate(lanes_get(&polygon->lanes, i), axis));
        }
    } else {
        core->corners = &polygon->lanes;
    }
}

/* A never turns, since the frame has its axes. */
ALWAYS_INLINE Bulk set_core(Core *core, const shv_shape *shape, shv_vec2 axis, bool turns) {
    const shv_vec2 origin = {0, 0};
    core->axis = axis;
    core->corners = &core->turned;
    if (shape->kind == SHV_SHAPE_POLYGON) {
        set_polygon(core, shape->as.polygon, axis, turns);
        return (Bulk){shape->as.polygon->centre, shape->as.polygon->extent, 0};
    }
    if (shape->kind == SHV_SHAPE_BOX) {
        const shv_vec2 half = shape->as.half_size;
        core->half_size = half;
        set_symmetric(core, vec_rotate(half, axis), vec_rotate((shv_vec2){half.x, -half.y}, axis),
                      4);
        return (Bulk){origin, vec_span(half), 0};
    }
    if (shape->kind == SHV_SHAPE_CAPSULE) {
        const shv_vec2 half = vec_scale(vec_sub(shape->as.ends[1], shape->as.ends[0]), 0.5);
        core->half_size = half;
        set_symmetric(core, vec_rotate(half, axis), vec_rotate(half, axis),
                      vec_span(half) > SMALLEST_LENGTH ? 2 : 1);
        return (Bulk){vec_add(shape->as.ends[0], half), vec_span(half), shape->radius};
    }
    if (shape->kind == SHV_SHAPE_CIRCLE) {
        set_symmetric(core, origin, origin, 1);
        return (Bulk){origin, 0, shape->radius};
    }
    set_sector(core, shape, axis);
    return (Bulk){origin, shape->radius, 0};
}

void shv_pair_init(Pair *pair, Placed a, Placed b) {
    const shv_vec2 axis = a.pose->axis;
    const Bulk bulk_a = set_core(&pair->a, a.shape, (shv_vec2){1, 0}, false);
    const Bulk bulk_b = set_core(&pair->b, b.shape, vec_unrotate(b.pose->axis, axis), true);
    const shv_vec2 between = vec_unrotate(vec_sub(b.pose->position, a.pose->position), axis);
    pair->offset =
        vec_add(between, vec_sub(vec_rotate(bulk_b.centre, pair->b.axis), bulk_a.centre));
    pair->radius_a = bulk_a.radius;
    pair->radius_b = bulk_b.radius;
    /* Sixteen units in the last place of the largest coordinate that the search can meet. */
    const double size = (bulk_a.extent + bulk_a.radius) + (bulk_b.extent + bulk_b.radius);
    pair->tolerance = 0x1p-48 * (size + vec_span(pair->offset)) + SMALLEST_LENGTH;
    pair->frame = (shv_pose){pose_apply(*a.pose, bulk_a.centre), axis};
    pair->trace = NULL;
}

/* The point of A that a vertex came from. */
static shv_vec2 source_on_a(const Pair *pair, Vertex vertex) {
    if (vertex.corner_a != ON_ARC) {
        return core_corner(&pair->a, vertex.corner_a);
    }
    const shv_vec2 from_b = vec_add(vertex.point, pair->offset);
    if (vertex.corner_b != ON_ARC) {
        return vec_add(from_b, core_corner(&pair->b, vertex.corner_b));
    }
    const double radii = pair->a.arc_radius + pair->b.arc_radius;
    return radii > 0 ? vec_scale(from_b, pair->a.arc_radius / radii) : from_b;
}

shv_vec2 shv_pair_witness(const Pair *pair, const Finding *finding) {
    const Vertex from = finding->from;
    const Vertex to = finding->to;
    if (from.corner_a == AT_NORMAL) {
        return vec_scale(finding->normal, pair->a.arc_radius);
    }
    if (from.corner_b == AT_NORMAL) {
        return vec_add_scaled(pair->offset, finding->normal,
                              -pair->b.arc_radius - finding->distance);
    }
    /* The origin's place along the difference's edge is also the place along the shape's. */
    const double share = segment_share(from.point, vec_sub(to.point, from.point), (shv_vec2){0, 0});
    const shv_vec2 start = source_on_a(pair, from);
    return vec_add_scaled(start, vec_sub(source_on_a(pair, to), start), share);
}
