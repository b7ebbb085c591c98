#include "geometry/fast/closed_form.h"

#include "geometry/epa.h"
#include "geometry/gjk.h"

/* The edge that the other core clears by most, or is least deep behind. */
typedef struct Face {
    double gap;
    shv_vec2 normal; /* from A toward B */
    int edge;
    bool of_a;
} Face;

static SupportPoint vertex_at(const Difference *difference, int corner_a, int corner_b) {
    const shv_vec2 a = lanes_get(difference->a.corners, corner_a);
    const shv_vec2 b = lanes_get(difference->b.corners, corner_b);
    return (SupportPoint){vec_sub(vec_sub(a, difference->offset), b), corner_a, corner_b};
}

static const shv_effort closed_form = {.stop = SHV_STOP_CLOSED_FORM};

static void conclude_at(Separation *separation, SupportPoint vertex, double distance,
                        shv_vec2 normal) {
    *separation = (Separation){distance, normal, vertex, vertex, closed_form};
}

static void between_points(const Difference *difference, Separation *separation) {
    const SupportPoint only = vertex_at(difference, 0, 0);
    const bool coincide = vec_span(only.point) <= difference->tolerance;
    const shv_vec2 normal = coincide ? (shv_vec2){1, 0} : vec_unit(vec_neg(only.point));
    conclude_at(separation, only, -vec_dot(only.point, normal), normal);
}

/* Two corners are the nearest points if nothing reaches past them toward each other. */
static bool between_corners(const Difference *difference, SupportPoint vertex,
                            Separation *separation) {
    const shv_vec2 direction = vec_neg(vertex.point);
    if (vec_span(direction) <= difference->tolerance ||
        lies_beyond(difference_support(difference, direction).point, vertex.point, direction,
                    difference->tolerance)) {
        return false;
    }
    const shv_vec2 normal = vec_unit(direction);
    conclude_at(separation, vertex, vec_dot(direction, normal), normal);
    return true;
}

/* The face's ends in the difference, paired with the other core's corner that is nearest to it.
 * Returns whether the origin is alongside; if not, `from` is the end that it lies past. */
static bool find_face_ends(const Difference *difference, const Face *face, Separation *separation) {
    const int count = face->of_a ? difference->a.count : difference->b.count;
    const int next = face->edge + 1 < count ? face->edge + 1 : 0;
    const int corner = face->of_a ? fast_support(&difference->b, vec_neg(face->normal)).corner
                                  : fast_support(&difference->a, face->normal).corner;
    const SupportPoint from = face->of_a ? vertex_at(difference, face->edge, corner)
                                         : vertex_at(difference, corner, face->edge);
    const SupportPoint to =
        face->of_a ? vertex_at(difference, next, corner) : vertex_at(difference, corner, next);
    const bool before = vec_cross(face->normal, from.point) > 0;
    const bool after = vec_cross(face->normal, to.point) < 0;
    separation->from = after ? to : from;
    separation->to = to;
    return !before && !after;
}

void shv_find_flush_contact(const Difference *difference, Separation *separation) {
    Difference parted = *difference;
    parted.offset = vec_add_scaled(difference->offset, separation->normal, -separation->distance);
    parted.trace = NULL;
    Separation touch;
    Simplex simplex;
    shv_gjk(&parted, INFINITY, &simplex, &touch);
    if (touch.effort.stop == SHV_STOP_ENCLOSED) {
        shv_epa(&parted, &simplex, &touch);
    }
    separation->from = touch.from;
    separation->to = touch.to;
}

/* Overlapping cores part along the best face. Separate ones are nearest across it too, unless the
 * other's corner is past its end: then the nearest points are two corners. */
ALWAYS_INLINE bool across_face(const Difference *difference, const Face *face, Question question,
                               Separation *separation) {
    const bool overlap = face->gap < -difference->tolerance;
    separation->distance = face->gap;
    separation->normal = face->normal;
    separation->effort = closed_form;
    if ((overlap && !question.wants_points) || face->gap > question.far_enough ||
        find_face_ends(difference, face, separation)) {
        return true;
    }
    if (overlap) {
        shv_find_flush_contact(difference, separation);
        return true;
    }
    return between_corners(difference, separation->from, separation);
}

/* A box's or a segment's faces are made as needed, in `spare`. */
ALWAYS_INLINE const Faces *faces_of(const Core *core, Faces *spare) {
    if (core->form == CORE_LANES) {
        return &core->hull->faces;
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

static bool by_separating_axes(const Difference *difference, Question question,
                               Separation *separation) {
    const Face faces[2] = {
        best_face(&difference->a, &difference->b, difference->offset, true),
        best_face(&difference->b, &difference->a, vec_neg(difference->offset), false)};
    return across_face(difference, &faces[faces[1].gap > faces[0].gap], question, separation);
}

/* A point is nearest either the arc, or the straight edge on its side of the sector. */
static bool sector_and_point(const Difference *difference, bool of_a, Question question,
                             Separation *separation) {
    const Core *sector = of_a ? &difference->a : &difference->b;
    const double sign = of_a ? 1 : -1;
    const shv_vec2 point = vec_scale(difference->offset, sign);
    const bool second = vec_cross(fan_middle(sector->edges), point) > 0;
    const shv_vec2 outward = vec_perp(second ? sector->edges[1] : vec_neg(sector->edges[0]));
    const Face face = {vec_dot(point, outward), vec_scale(outward, sign), second ? 2 : 0, of_a};
    if (vec_span(point) > difference->tolerance && fan_holds(sector->edges, point)) {
        const double gap = vec_length(point) - sector->arc_radius;
        if (gap > face.gap) {
            conclude_at(separation, arc_point(of_a), gap, vec_unit(difference->offset));
            return true;
        }
    }
    return across_face(difference, &face, question, separation);
}

bool shv_closed_form(const Difference *difference, Question question, Separation *separation) {
    const Core *a = &difference->a;
    const Core *b = &difference->b;
    if (a->form == CORE_TABLE || b->form == CORE_TABLE || difference_is_curved(difference)) {
        return false;
    }
    if (a->form == CORE_SECTOR || b->form == CORE_SECTOR) {
        return (a->count == 1 || b->count == 1) &&
               sector_and_point(difference, b->count == 1, question, separation);
    }
    if (a->count == 1 && b->count == 1) {
        between_points(difference, separation);
        return true;
    }
    return by_separating_axes(difference, question, separation);
}
