/* shv_world_draw, with its normals and floors. */
#include "world/queries/draw.h"

#include "world/floors/stance.h"
#include "world/seams/seams.h"
#include "world/world.h"

/* As shares of the body's width. */
static const double NORMAL_LENGTH = 0.4;
static const double FLOOR_REACH = 0.75;

static bool is_floor_for_it(const Drawing *drawing, Hit hit) {
    const Body *body = bodies_at(drawing->bodies, drawing->index);
    if (!body_is_upright(body)) {
        return false;
    }
    const Stance stance = shv_stance(body);
    const Sweeper standing = {drawing->bodies, .body = body, .index = drawing->index,
                              .tolerance = body_tolerance(body),
                              .probe = PROBE * body_tolerance(body)};
    (void)shv_mark_ledges(&standing, &stance, (Hits){&hit, 1});
    return is_floor(&stance, &hit);
}

static void draw_touch(const Drawing *drawing, Hit hit) {
    const Bodies *bodies = drawing->bodies;
    const Body *own = bodies_at(bodies, hit.own_body);
    const Body *other = bodies_at(bodies, hit.body);
    const PlacedPart theirs = piece_after(other, hit.piece, (shv_vec2){0, 0});
    const PlacedPart ours = piece_after(own, hit.own_piece, (shv_vec2){0, 0});
    const double probe = PROBE * body_tolerance(own);
    const Gap gap = shv_gap(&theirs.shape, theirs.pose, &ours.shape, ours.pose, probe);
    if (gap.distance > probe) {
        return;
    }
    hit.normal =
        shv_true_normal_of_bodies(bodies, hit.own_body, hit.body, theirs, ours, gap.normal);
    const shv_vec2 point = shv_touching(&theirs, &ours, hit.normal).point;
    if (is_floor_for_it(drawing, hit)) {
        const shv_vec2 reach = vec_scale(vec_perp(hit.normal), FLOOR_REACH * own->width);
        draw_line(drawing, SHV_LINE_FLOOR, vec_sub(point, reach), vec_add(point, reach));
    }
    /* Two pushable bodies share one normal. */
    if (!body_is_pushable(other) || hit.body < hit.own_body) {
        draw_line(drawing, SHV_LINE_NORMAL, point,
                  vec_add_scaled(point, hit.normal, NORMAL_LENGTH * own->width));
    }
}

static void draw_touches(const Drawing *drawing) {
    const Bodies *bodies = drawing->bodies;
    const Body *own = bodies_at(bodies, drawing->index);
    const double probe = PROBE * body_tolerance(own);
    GridWalk walk = shv_grid_walk(&bodies->grid, rect_grown(body_bounds(own), probe));
    for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
        if (!bodies_collide(bodies, drawing->index, index)) {
            continue;
        }
        const Body *other = bodies_at(bodies, index);
        NearPairs near;
        find_near_pairs(&near, other, own, (shv_vec2){0, 0}, (shv_vec2){0, 0}, probe);
        FOR_NEAR_PIECES (piece, &near.of_a, other->part_count) {
            FOR_NEAR_PIECES (ours, &near.of_b, own->part_count) {
                draw_touch(drawing, (Hit){.body = index,
                                          .piece = piece,
                                          .own_body = drawing->index,
                                          .own_piece = ours});
            }
        }
    }
}

shv_status shv_world_draw(const shv_world *world, shv_rect view, shv_draw_function draw,
                          void *context) {
    if (!world || !draw || !(view.min.x <= view.max.x && view.min.y <= view.max.y)) {
        return SHV_INVALID_ARGUMENT;
    }
    /* A shape's size, and a position, can each be the largest coordinate. */
    view = rect_common(view, rect_grown((shv_rect){{0, 0}, {0, 0}}, 4 * SHV_MAX_COORDINATE));
    if (view.min.x > view.max.x || view.min.y > view.max.y) {
        return SHV_OK;
    }
    Drawing drawing = {&world->bodies, view, draw, context, NO_BODY};
    GridWalk walk = shv_grid_walk(&world->bodies.grid, view);
    while ((drawing.index = shv_grid_next(&walk)) >= 0) {
        shv_draw_outline(&drawing);
    }
    walk = shv_grid_walk(&world->bodies.grid, view);
    while ((drawing.index = shv_grid_next(&walk)) >= 0) {
        if (body_is_pushable(world_body(world, drawing.index))) {
            draw_touches(&drawing);
        }
    }
    return SHV_OK;
}
