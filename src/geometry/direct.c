/* Whole answers without a search, for the pairs where that is faster: centre to centre, the nearest
 * point of a stick, the fan of a sector, and separating axes. Each declines what it cannot be sure
 * of, and GJK takes over. */
#include "geometry/convex.h"

/* The edge that the other core clears by most, or is least deep behind. */
typedef struct Face {
    double gap;
    shv_vec2 normal; /* from A toward B */
    int edge;
    bool of_a;
} Face;

static Vertex vertex_at(const Pair *pair, int corner_a, int corner_b) {
    const shv_vec2 a = lanes_get(&pair->a.corners, corner_a);
    const shv_vec2 b = lanes_get(&pair->b.corners, corner_b);
    return (Vertex){vec_sub(vec_sub(a, pair->offset), b), corner_a, corner_b};
}

static void conclude(Finding *finding, double distance, shv_vec2 normal, Vertex from, Vertex to) {
    *finding = (Finding){distance, normal, from, to, {.stop = SHV_STOP_CLOSED_FORM}};
}

static void between_points(const Pair *pair, Finding *finding) {
    const Vertex only = vertex_at(pair, 0, 0);
    const bool coincide = vec_span(only.point) <= pair->tolerance;
    const shv_vec2 normal = coincide ? (shv_vec2){1, 0} : vec_unit(vec_neg(only.point));
    conclude(finding, -vec_dot(only.point, normal), normal, only, only);
}

/* Two corners are the nearest points if nothing reaches past them toward each other. */
static bool between_corners(const Pair *pair, Vertex vertex, Finding *finding) {
    const shv_vec2 direction = vec_neg(vertex.point);
    if (vec_span(direction) <= pair->tolerance ||
        lies_beyond(pair_support(pair, direction).point, vertex.point, direction,
                    pair->tolerance)) {
        return false;
    }
    const shv_vec2 normal = vec_unit(direction);
    conclude(finding, vec_dot(direction, normal), normal, vertex, vertex);
    return true;
}

/* Overlapping cores part along the best face. So do separate ones, if the other's nearest corner
 * is alongside it; past its end, the nearest points are two corners. */
static bool across_face(const Pair *pair, const Face *face, Finding *finding) {
    const int count = face->of_a ? pair->a.count : pair->b.count;
    const int next = face->edge + 1 < count ? face->edge + 1 : 0;
    const Vertex deepest = pair_support(pair, face->normal);
    const Vertex from = face->of_a ? vertex_at(pair, face->edge, deepest.corner_b)
                                   : vertex_at(pair, deepest.corner_a, face->edge);
    const Vertex to = face->of_a ? vertex_at(pair, next, deepest.corner_b)
                                 : vertex_at(pair, deepest.corner_a, next);
    if (face->gap >= -pair->tolerance) {
        const shv_vec2 along = vec_perp(face->normal);
        const bool before = vec_dot(from.point, along) > 0;
        if (before || vec_dot(to.point, along) < 0) {
            return between_corners(pair, before ? from : to, finding);
        }
    }
    conclude(finding, face->gap, face->normal, from, to);
    return true;
}

/* A box's or a segment's faces are made as needed, in `spare`. */
static const Faces *faces_of(const Core *core, Faces *spare) {
    if (core->form == CORE_LANES) {
        return &core->polygon->faces;
    }
    const shv_vec2 half = core->half_size;
    if (core->count == 4) {
        *spare = (Faces){{{0, 1, 0, -1, 0, 1, 0, -1}, {-1, 0, 1, 0, -1, 0, 1, 0}},
                         {half.y, half.x, half.y, half.x, half.y, half.x, half.y, half.x}};
        return spare;
    }
    const shv_vec2 side = vec_unit(vec_perp(half));
    for (int i = 0; i < LANES; i++) {
        lanes_set(&spare->normals, i, i % 2 ? side : vec_neg(side));
        spare->heights[i] = 0;
    }
    return spare;
}

static Face best_face(const Core *own, const Core *other, shv_vec2 offset, bool of_a) {
    if (own->count == 1) {
        return (Face){.gap = -INFINITY};
    }
    Faces spare;
    const AxisTest test = {faces_of(own, &spare), &other->corners,
                           other->form == CORE_LANES ? LANES : HALF_LANES, own->axis, offset};
    const BestAxis best = shv_best_axis(&test);
    const shv_vec2 outward = vec_rotate(lanes_get(&test.faces->normals, best.edge), own->axis);
    return (Face){best.gap + 0.0, of_a ? outward : vec_neg(outward), best.edge, of_a};
}

static bool by_separating_axes(const Pair *pair, double far_enough, Finding *finding) {
    const Face faces[2] = {best_face(&pair->a, &pair->b, pair->offset, true),
                           best_face(&pair->b, &pair->a, vec_neg(pair->offset), false)};
    const Face *face = &faces[faces[1].gap > faces[0].gap];
    if (face->gap > far_enough) {
        conclude(finding, face->gap, face->normal, (Vertex){0}, (Vertex){0});
        return true;
    }
    return across_face(pair, face, finding);
}

/* A point is nearest either the arc, or the straight edge on its side of the sector. */
static bool sector_and_point(const Pair *pair, bool of_a, Finding *finding) {
    const Core *sector = of_a ? &pair->a : &pair->b;
    const double sign = of_a ? 1 : -1;
    const shv_vec2 point = vec_scale(pair->offset, sign);
    const bool second = vec_cross(sector_middle(sector->edges), point) > 0;
    const shv_vec2 outward = vec_perp(second ? sector->edges[1] : vec_neg(sector->edges[0]));
    const Face face = {vec_dot(point, outward), vec_scale(outward, sign), second ? 2 : 0, of_a};
    if (vec_span(point) > pair->tolerance && sector_faces(sector->edges, point)) {
        const double gap = vec_length(point) - sector->arc_radius;
        if (gap > face.gap) {
            const Vertex on_arc = arc_vertex(of_a);
            conclude(finding, gap, vec_unit(pair->offset), on_arc, on_arc);
            return true;
        }
    }
    return across_face(pair, &face, finding);
}

bool shv_direct_answer(const Pair *pair, double far_enough, Finding *finding) {
    const Core *a = &pair->a;
    const Core *b = &pair->b;
    if (a->form == CORE_TABLE || b->form == CORE_TABLE) {
        return false;
    }
    if (a->form == CORE_SECTOR || b->form == CORE_SECTOR) {
        return (a->count == 1 || b->count == 1) && sector_and_point(pair, b->count == 1, finding);
    }
    if (a->count == 1 && b->count == 1) {
        between_points(pair, finding);
        return true;
    }
    return by_separating_axes(pair, far_enough, finding);
}
