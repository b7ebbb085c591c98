/* A body's outline, as lines. */
#include "geometry/chords.h"
#include "world/queries/draw.h"
#include "world/seams/shelves.h"

/* How far a chord may be from its curve, as a share of the view, and of the body. */
static const double SAG_IN_VIEW = 1.0 / 2000;
static const double SAG_IN_BODY = 1.0 / 100;

static void draw_edge(const Drawing *drawing, shv_vec2 from, shv_vec2 to) {
    const Body *body = bodies_at(drawing->bodies, drawing->index);
    const shv_vec2 outward = vec_perp(vec_sub(from, to));
    const double rise = body_is_one_way(body) ? vec_dot(outward, shelf_up(body)) : 0;
    const double sheer = LEAST_TURN * vec_span(outward);
    /* The underside of a line would be drawn over its top. */
    if (body->width > 0 || rise >= -sheer) {
        draw_line(drawing, rise > sheer ? SHV_LINE_ONE_WAY : SHV_LINE_OUTLINE, from, to);
    }
}

static Chords chords_in_view(const Drawing *drawing, const shv_shape *shape, shv_pose pose) {
    const double size = rect_extent(bodies_at(drawing->bodies, drawing->index)->extent);
    return (Chords){shape, pose, drawing->view,
                    .tolerance =
                        lesser(SAG_IN_VIEW * rect_extent(drawing->view), SAG_IN_BODY * size)};
}

static void draw_chords(const Drawing *drawing, Chords *chords) {
    while (shv_chords_next(chords)) {
        draw_edge(drawing, chords->from, chords->to);
    }
}

/* Between two unit vectors that are up to half a turn apart. */
static void draw_arc(const Drawing *drawing, shv_vec2 centre, double radius, shv_vec2 from,
                     shv_vec2 to) {
    const shv_shape circle = shv_circle(radius);
    Chords chords = chords_in_view(drawing, &circle, (shv_pose){centre, {1, 0}});
    shv_chords_go_along(&chords, vec_add_scaled(centre, from, radius),
                        vec_add_scaled(centre, to, radius));
    draw_chords(drawing, &chords);
}

static void draw_sector(const Drawing *drawing, const Body *body) {
    const shv_shape *sector = &body->def.shape;
    const shv_vec2 apex = body->def.position;
    for (int i = 0; i < body->part_count; i++) {
        const shv_shape part = shape_piece(sector, i);
        draw_arc(drawing, apex, sector->radius, vec_rotate(part.as.edges[0], body->axis),
                 vec_rotate(part.as.edges[1], body->axis));
    }
    if (body->part_count == 1 || !vec_equal(sector->as.edges[0], sector->as.edges[1])) {
        const shv_pose pose = body_pose(body);
        draw_edge(drawing, pose_apply(pose, vec_scale(sector->as.edges[1], sector->radius)), apex);
        draw_edge(drawing, apex, pose_apply(pose, vec_scale(sector->as.edges[0], sector->radius)));
    }
}

/* How much of each of two edges, once they are moved out by the rounding, lies beyond where they
 * cross. Edges that are too short to cross are left whole. */
static double overshoot(shv_vec2 in, shv_vec2 out, double rounding) {
    const double sine = -vec_cross(vec_unit(in), vec_unit(out));
    const double rise = 1 + vec_dot(vec_unit(in), vec_unit(out));
    const bool do_cross =
        sine > 0 && rounding * sine < rise * lesser(vec_length(in), vec_length(out));
    return do_cross ? rounding * sine / rise : 0;
}

static void draw_polygon(const Drawing *drawing, const Body *body) {
    const double rounding = body->def.shape.radius;
    int count;
    const shv_vec2 *points = shv_polygon_points(&body->def.shape, &count);
    for (int i = 0; i < count; i++) {
        const shv_vec2 from = pose_apply(body_pose(body), points[i]);
        const shv_vec2 to = pose_apply(body_pose(body), points[(i + 1) % count]);
        if (!rect_meets(drawing->view,
                        rect_grown(rect_including((shv_rect){from, from}, to), rounding))) {
            continue;
        }
        shv_vec2 edges[3]; /* the one before, this, and the one after */
        for (int j = 0; j < 3; j++) {
            edges[j] = vec_rotate(
                vec_sub(points[(i + j) % count], points[(i + j + count - 1) % count]), body->axis);
        }
        const shv_vec2 along = vec_unit(edges[1]);
        const shv_vec2 outward = vec_neg(vec_perp(along));
        draw_edge(drawing,
                  vec_add_scaled(vec_add_scaled(from, outward, rounding), along,
                                 overshoot(edges[0], edges[1], rounding)),
                  vec_add_scaled(vec_add_scaled(to, outward, rounding), along,
                                 -overshoot(edges[1], edges[2], rounding)));
        /* Before they are turned, the two edges of a spike are exactly opposite. */
        const shv_vec2 corner = points[(i + 1) % count];
        if (rounding > 0 &&
            vec_cross(vec_sub(corner, points[i]), vec_sub(points[(i + 2) % count], corner)) >= 0) {
            draw_arc(drawing, to, rounding, outward, vec_neg(vec_perp(vec_unit(edges[2]))));
        }
    }
}

void shv_draw_outline(const Drawing *drawing) {
    const Body *body = bodies_at(drawing->bodies, drawing->index);
    const shv_shape *shape = &body->def.shape;
    int corner_count = 0;
    if (rect_extent(body->extent) == 0) {
        draw_line(drawing, SHV_LINE_OUTLINE, body_bounds(body).min, body_bounds(body).min);
    } else if (shape->kind == SHV_SHAPE_SECTOR) {
        draw_sector(drawing, body);
    } else if (shv_polygon_points(shape, &corner_count) && corner_count > 2) {
        draw_polygon(drawing, body);
    } else {
        Chords chords = chords_in_view(drawing, shape, body_pose(body));
        shv_chords_go_round(&chords);
        draw_chords(drawing, &chords);
    }
}
