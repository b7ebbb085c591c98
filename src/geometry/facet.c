#include "geometry/facet.h"

#include "geometry/fast/support.h"

#include <string.h>

/* An edge whose normal has a lesser cosine with the direction is seen end on, and is no face. */
static const double LEAST_FACING = 0.1;

enum { NO_CORNER = -1, FACE_PROBES = 8 };

static Feature corner_feature(int corner) {
    return corner == NO_CORNER ? FEATURE_CURVE : 2 * (Feature)corner + 2;
}

/* A face is named after the corner that it starts from. */
static Feature face_feature(int corner) { return 2 * (Feature)corner + 3; }

static Facet face_of_point(shv_vec2 point, int corner) {
    const Feature feature = corner_feature(corner);
    return (Facet){{point, point}, {feature, feature}, feature, 0};
}

static Facet face_between(shv_vec2 from, shv_vec2 to, int first, int second) {
    return (Facet){
        {from, to}, {corner_feature(first), corner_feature(second)}, face_feature(first), 0};
}

/* A corner of a part, as the whole shape counts it. Parts share corners, and so do the two sides of
 * a box with no width. */
static int corner_in_whole(const shv_shape *whole, int part, const Core *core, int corner) {
    if (shape_part_count(whole) > 1 && core->form == CORE_SECTOR) {
        return corner == 2 - part ? NO_CORNER : corner; /* the cut ends in the middle of the arc */
    }
    if (shape_part_count(whole) > 1) {
        int count;
        const shv_vec2 *outline = shv_polygon_points(whole, &count);
        int index = 0;
        while (index < count && !vec_equal(outline[index], core->hull->corners[corner])) {
            index++;
        }
        return index;
    }
    int first = core->form == CORE_TABLE ? corner : 0;
    while (!vec_equal(core_corner(core, first), core_corner(core, corner))) {
        first++;
    }
    return first;
}

/* The corner at which the straight edge from a corner ends, or NO_CORNER if an arc starts there. */
static int end_of_edge(const Core *core, int corner) {
    if (core->form != CORE_SECTOR) {
        return (corner + 1) % core->count;
    }
    if (vec_span(vec_add(core->edges[0], core->edges[1])) <= 1e-12) {
        return corner == 2 ? 1 : NO_CORNER; /* the apex of a half disc is no corner */
    }
    return corner == 1 ? NO_CORNER : (corner + 1) % core->count;
}

static Facet face_of_corners(const shv_shape *whole, int part, const Core *core,
                             shv_vec2 direction) {
    const CorePoint farthest = fast_support(core, direction);
    if (farthest.corner < 0) {
        return face_of_point(farthest.point, NO_CORNER);
    }
    int best = NO_CORNER;
    double most_facing = LEAST_FACING;
    /* Two edges each way, since the nearest ones may have no length. */
    for (int step = -2; step < 2; step++) {
        const int from = (farthest.corner + step + 2 * core->count) % core->count;
        const int to = end_of_edge(core, from);
        const shv_vec2 edge = to == NO_CORNER
                                  ? (shv_vec2){0, 0}
                                  : vec_sub(core_corner(core, to), core_corner(core, from));
        const double length = vec_length(edge);
        if (length > SMALLEST_LENGTH && vec_cross(direction, edge) > most_facing * length) {
            most_facing = vec_cross(direction, edge) / length;
            best = from;
        }
    }
    if (best == NO_CORNER) {
        return face_of_point(farthest.point, corner_in_whole(whole, part, core, farthest.corner));
    }
    const int end = end_of_edge(core, best);
    return face_between(core_corner(core, best), core_corner(core, end),
                        corner_in_whole(whole, part, core, best),
                        corner_in_whole(whole, part, core, end));
}

/* A support function does not count its corners, so they are told apart by their coordinates. */
static int corner_by_place(shv_vec2 point) {
    uint64_t bits[2];
    point = vec_without_negative_zero(point);
    memcpy(bits, &point, sizeof bits);
    uint64_t hash = 0;
    for (int i = 0; i < 4; i++) {
        hash = (hash ^ hash >> 32 ^ bits[i % 2]) * 0x9E3779B97F4A7C15U;
    }
    return (int)(hash >> 34);
}

/* For a core that is known only by its support points, in its own frame. Two of those have a face
 * between them if the core does not bulge past their chord. */
static Facet face_by_probing(const shv_shape *bare, double extent, shv_vec2 direction) {
    const shv_pose own_frame = {{0, 0}, {1, 0}};
    const shv_vec2 along = vec_perp(direction);
    shv_vec2 ends[2] = {shv_shape_support(bare, own_frame, vec_add_scaled(direction, along, -0.5)),
                        shv_shape_support(bare, own_frame, vec_add_scaled(direction, along, 0.5))};
    if (vec_equal(ends[0], ends[1])) {
        return face_of_point(ends[0], corner_by_place(ends[0]));
    }
    for (int probe = 0; probe < FACE_PROBES; probe++) {
        const shv_vec2 chord = vec_sub(ends[1], ends[0]);
        if (vec_span(chord) <= 1e-3 * extent + SMALLEST_LENGTH) {
            break;
        }
        const shv_vec2 outward = vec_unit(vec_neg(vec_perp(chord)));
        const shv_vec2 bulge = shv_shape_support(bare, own_frame, outward);
        if (vec_dot(vec_sub(bulge, ends[0]), outward) <= 1e-12 * extent) {
            return face_between(ends[0], ends[1], corner_by_place(ends[0]),
                                corner_by_place(ends[1]));
        }
        ends[vec_dot(outward, along) > 0] = bulge;
    }
    return face_of_point(shv_shape_support(bare, own_frame, direction), NO_CORNER);
}

Facet shv_facet_toward(Placed whole, int part, shv_vec2 direction) {
    shv_shape piece = shape_piece(whole.shape, part);
    Core core = {0};
    shape_core(&piece, whole.pose->axis, &core);
    Facet face;
    shv_pose frame = *whole.pose;
    if (core.count > 0) {
        face = face_of_corners(whole.shape, part, &core, direction);
        frame = (shv_pose){pose_apply(frame, core.centre), {1, 0}};
    } else {
        piece.radius = 0;
        face = face_by_probing(&piece, core.extent, vec_unrotate(direction, frame.axis));
    }
    face.ends[0] = pose_apply(frame, face.ends[0]);
    face.ends[1] = pose_apply(frame, face.ends[1]);
    face.radius = core.radius;
    return face;
}
