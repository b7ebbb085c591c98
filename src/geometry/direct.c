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
    const shv_vec2 a = lanes_get(pair->a.corners, corner_a);
    const shv_vec2 b = lanes_get(pair->b.corners, corner_b);
    return (Vertex){vec_sub(vec_sub(a, pair->offset), b), corner_a, corner_b};
}

static const shv_effort closed_form = {.stop = SHV_STOP_CLOSED_FORM};

static void conclude_at(Finding *finding, Vertex vertex, double distance, shv_vec2 normal) {
    *finding = (Finding){distance, normal, vertex, vertex, closed_form};
}

static void between_points(const Pair *pair, Finding *finding) {
    const Vertex only = vertex_at(pair, 0, 0);
    const bool coincide = vec_span(only.point) <= pair->tolerance;
    const shv_vec2 normal = coincide ? (shv_vec2){1, 0} : vec_unit(vec_neg(only.point));
    conclude_at(finding, only, -vec_dot(only.point, normal), normal);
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
    conclude_at(finding, vertex, vec_dot(direction, normal), normal);
    return true;
}

/* The face's ends in the difference, paired with the other core's corner that is nearest to it.
 * Returns whether the origin is alongside; if not, `from` is the end that it lies past. */
static bool find_face_ends(const Pair *pair, const Face *face, Finding *finding) {
    const int count = face->of_a ? pair->a.count : pair->b.count;
    const int next = face->edge + 1 < count ? face->edge + 1 : 0;
    const int corner = face->of_a ? core_support(&pair->b, vec_neg(face->normal)).corner
                                  : core_support(&pair->a, face->normal).corner;
    const Vertex from =
        face->of_a ? vertex_at(pair, face->edge, corner) : vertex_at(pair, corner, face->edge);
    const Vertex to = face->of_a ? vertex_at(pair, next, corner) : vertex_at(pair, corner, next);
    const bool before = vec_cross(face->normal, from.point) > 0;
    const bool after = vec_cross(face->normal, to.point) < 0;
    finding->from = after ? to : from;
    finding->to = to;
    return !before && !after;
}

/* Where edges are in line, as those of flush boxes are, the best face need not be the one that
 * the shapes meet on. Part the shapes, and GJK finds where they touch. */
static void find_flush_contact(const Pair *pair, Finding *finding) {
    Pair parted = *pair;
    parted.offset = vec_add_scaled(pair->offset, finding->normal, -finding->distance);
    parted.trace = NULL;
    Finding touch;
    convex_search(&parted, INFINITY, true, &touch);
    finding->from = touch.from;
    finding->to = touch.to;
}

/* Overlapping cores part along the best face. Separate ones are nearest across it too, unless the
 * other's corner is past its end: then the nearest points are two corners. */
ALWAYS_INLINE bool across_face(const Pair *pair, const Face *face, Question question,
                               Finding *finding) {
    const bool overlap = face->gap < -pair->tolerance;
    finding->distance = face->gap;
    finding->normal = face->normal;
    finding->effort = closed_form;
    if ((overlap && !question.wants_points) || face->gap > question.far_enough ||
        find_face_ends(pair, face, finding)) {
        return true;
    }
    if (overlap) {
        find_flush_contact(pair, finding);
        return true;
    }
    return between_corners(pair, finding->from, finding);
}

/* A box's or a segment's faces are made as needed, in `spare`. */
ALWAYS_INLINE const Faces *faces_of(const Core *core, Faces *spare) {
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

ALWAYS_INLINE Face best_face(const Core *own, const Core *other, shv_vec2 offset, bool of_a) {
    if (own->count == 1) {
        return (Face){.gap = -INFINITY};
    }
    Faces spare;
    const AxisTest test = {faces_of(own, &spare), other->corners,
                           other->form == CORE_LANES ? LANES : HALF_LANES, own->axis, offset};
    const BestAxis best = shv_best_axis(&test);
    const shv_vec2 outward = vec_rotate(lanes_get(&test.faces->normals, best.edge), own->axis);
    return (Face){best.gap, of_a ? outward : vec_neg(outward), best.edge, of_a};
}

static bool by_separating_axes(const Pair *pair, Question question, Finding *finding) {
    const Face faces[2] = {best_face(&pair->a, &pair->b, pair->offset, true),
                           best_face(&pair->b, &pair->a, vec_neg(pair->offset), false)};
    return across_face(pair, &faces[faces[1].gap > faces[0].gap], question, finding);
}

/* A point is nearest either the arc, or the straight edge on its side of the sector. */
static bool sector_and_point(const Pair *pair, bool of_a, Question question, Finding *finding) {
    const Core *sector = of_a ? &pair->a : &pair->b;
    const double sign = of_a ? 1 : -1;
    const shv_vec2 point = vec_scale(pair->offset, sign);
    const bool second = vec_cross(sector_middle(sector->edges), point) > 0;
    const shv_vec2 outward = vec_perp(second ? sector->edges[1] : vec_neg(sector->edges[0]));
    const Face face = {vec_dot(point, outward), vec_scale(outward, sign), second ? 2 : 0, of_a};
    if (vec_span(point) > pair->tolerance && sector_faces(sector->edges, point)) {
        const double gap = vec_length(point) - sector->arc_radius;
        if (gap > face.gap) {
            conclude_at(finding, arc_vertex(of_a), gap, vec_unit(pair->offset));
            return true;
        }
    }
    return across_face(pair, &face, question, finding);
}

bool shv_direct_answer(const Pair *pair, Question question, Finding *finding) {
    const Core *a = &pair->a;
    const Core *b = &pair->b;
    if (a->form == CORE_TABLE || b->form == CORE_TABLE) {
        return false;
    }
    if (a->form == CORE_SECTOR || b->form == CORE_SECTOR) {
        return (a->count == 1 || b->count == 1) &&
               sector_and_point(pair, b->count == 1, question, finding);
    }
    if (a->count == 1 && b->count == 1) {
        between_points(pair, finding);
        return true;
    }
    return by_separating_axes(pair, question, finding);
}
