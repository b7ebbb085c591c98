#include "ui/lessons/sketch.h"

#include "base/digits.h"
#include "base/vector.h"

#include <stdio.h>

static const double BEYOND_THE_FIGURE = 100;

shv_vec2 sketch_point(const Sketch *sketch, Vec at) {
    return camera_to_screen(&sketch->camera, to_library(at));
}

static void rule_across(const Sketch *sketch, Vec at, Colour colour) {
    const Area view = sketch->camera.viewport;
    const shv_vec2 point = sketch_point(sketch, at);
    const double hair = 1 / canvas_scale(sketch->canvas);
    canvas_fill(sketch->canvas, (Area){point.x, view.y, hair, view.h}, colour);
    canvas_fill(sketch->canvas, (Area){view.x, point.y, view.w, hair}, colour);
}

void sketch_grid(const Sketch *sketch) {
    canvas_fill(sketch->canvas, sketch->camera.viewport, COLOUR_BACKDROP);
    const shv_rect seen = camera_visible(&sketch->camera);
    const int lines = (int)fmin(rect_length(seen), BEYOND_THE_FIGURE) + 1;
    for (int i = 0; i < lines; i++) {
        rule_across(sketch, (Vec){ceil(seen.min.x) + i, ceil(seen.min.y) + i}, COLOUR_GRID);
    }
}

void sketch_axes(const Sketch *sketch) {
    rule_across(sketch, ORIGIN, COLOUR_BORDER);
    const shv_vec2 far = camera_visible(&sketch->camera).max;
    const Paint paint = {.line = COLOUR_FAINT, .width = 1};
    const Vec x_end = {far.x - 0.1, 0};
    const Vec y_end = {0, far.y - 0.1};
    canvas_arrow(sketch->canvas, sketch_point(sketch, (Vec){x_end.x - 0.5, 0}),
                 sketch_point(sketch, x_end), paint);
    canvas_arrow(sketch->canvas, sketch_point(sketch, (Vec){0, y_end.y - 0.5}),
                 sketch_point(sketch, y_end), paint);
    sketch_label(sketch, x_end, (Vec){-1, -1}, "x", COLOUR_FAINT);
    sketch_label(sketch, y_end, (Vec){1, -1}, "y", COLOUR_FAINT);
}

void sketch_origin(const Sketch *sketch) {
    canvas_circle(sketch->canvas, sketch_point(sketch, ORIGIN), 4.5 * sketch->magnify,
                  (Paint){.fill = COLOUR_BACKDROP, .line = COLOUR_TEXT, .width = 2});
}

static Paint magnified(const Sketch *sketch, Paint paint) {
    paint.width = (paint.width > 0 ? paint.width : 1.5) * sketch->magnify;
    paint.dash *= sketch->magnify;
    return paint;
}

void sketch_line(const Sketch *sketch, Vec from, Vec to, Paint paint) {
    canvas_line(sketch->canvas, sketch_point(sketch, from), sketch_point(sketch, to),
                magnified(sketch, paint));
}

static Vec of_length(Vec v, double wanted) {
    return length(v) > 0 ? scale(v, wanted / length(v)) : v;
}

void sketch_ruler(const Sketch *sketch, Vec through, Vec along, Colour colour) {
    const Vec reach = of_length(along, BEYOND_THE_FIGURE);
    sketch_line(sketch, sub(through, reach), add(through, reach),
                (Paint){.line = colour_fade(colour, 0.7), .width = 1.2, .dash = 5});
}

void sketch_arrow(const Sketch *sketch, Vec from, Vec to, Colour colour) {
    canvas_arrow(sketch->canvas, sketch_point(sketch, from), sketch_point(sketch, to),
                 (Paint){.line = colour, .width = 2.5 * sketch->magnify});
}

Vec sketch_direction(const Sketch *sketch, Vec from, Vec d, const char *name, Colour colour) {
    const Vec tip = add(from, of_length(d, 1.3));
    sketch_arrow(sketch, from, tip, colour);
    sketch_label(sketch, tip, d, name, colour);
    return tip;
}

void sketch_dot(const Sketch *sketch, Vec at, Colour colour) {
    canvas_circle(sketch->canvas, sketch_point(sketch, at), 5 * sketch->magnify,
                  (Paint){.fill = colour, .line = COLOUR_BACKDROP, .width = 1});
}

void sketch_ring(const Sketch *sketch, Vec at, Colour colour) {
    canvas_circle(sketch->canvas, sketch_point(sketch, at), 9 * sketch->magnify,
                  (Paint){.line = colour, .width = 2});
}

void sketch_outline(const Sketch *sketch, const Shape *shape, Paint paint) {
    for (int i = 0; i < shape->count; i++) {
        canvas_path_arc(sketch->canvas, sketch_point(sketch, shape->corners[i]),
                        shape->radius * sketch->camera.zoom, 0, 2 * HALF_TURN);
    }
    canvas_path_close(sketch->canvas, magnified(sketch, paint));
}

void sketch_shape(const Sketch *sketch, const Shape *shape, const char *name, Colour colour) {
    const Vec up = {0, -1};
    sketch_outline(sketch, shape,
                   (Paint){.fill = colour_fade(colour, 0.14), .line = colour, .width = 2});
    sketch_label(sketch, (Vec){plain_middle(shape).x, support(shape, up).y}, up, name, colour);
}

void sketch_ghost(const Sketch *sketch, const Shape *shape, Colour colour) {
    sketch_outline(sketch, shape, (Paint){.line = colour, .dash = 5});
}

/* The name goes above or below, on the side that the other shape leaves free. Over a flat side it
 * keeps to the middle, since the corners may get names of their own. */
static void draw_named(const Sketch *sketch, const Shape *shape, bool above, const char *name,
                       Colour colour) {
    const Vec side = {0, above ? -1 : 1};
    const shv_rect seen = camera_visible(&sketch->camera);
    const double margin = 32 * sketch->magnify / sketch->camera.zoom;
    const double y = clamp(support(shape, side).y, seen.min.y + margin, seen.max.y - margin);
    const double left = support(shape, (Vec){-0.1, side.y}).x;
    const double right = support(shape, (Vec){0.1, side.y}).x;
    sketch_shape(sketch, shape, "", colour);
    sketch_label(sketch, (Vec){(left + right) / 2, y}, side, name, colour);
}

void sketch_pair(const Sketch *sketch, const Shape *a, const Shape *b) {
    const Shape difference = plain_difference(a, b);
    const bool b_is_above = plain_middle(b).y <= plain_middle(a).y + 0.25;
    sketch_axes(sketch);
    draw_named(sketch, &difference, true, "A − B", COLOUR_DIFFERENCE);
    draw_named(sketch, a, !b_is_above, "A", COLOUR_A);
    draw_named(sketch, b, b_is_above, "B", COLOUR_B);
}

void sketch_label(const Sketch *sketch, Vec at, Vec away, const char *text, Colour colour) {
    const TextStyle style = {
        .size = 14 * sketch->magnify, .bold = true, .colour = colour, .align = ALIGN_CENTRE};
    const Vec side = of_length(away, 1);
    const double gap = 15 * sketch->magnify;
    const shv_vec2 half = {label_width(sketch->canvas, text, style) / 2, style.size / 2};
    const shv_vec2 point = sketch_point(sketch, at);
    shv_vec2 centre = {point.x + side.x * (gap + half.x), point.y + side.y * (gap + half.y)};
    /* The name of a point at the figure's edge stays whole. */
    if (area_holds(area_inset(sketch->camera.viewport, -gap, -gap), point)) {
        const Area room = area_inset(sketch->camera.viewport, half.x + 2, half.y + 2);
        centre = (shv_vec2){clamp(centre.x, room.x, room.x + room.w),
                            clamp(centre.y, room.y, room.y + room.h)};
    }
    label_at(sketch->canvas, centre, text, style);
}

NumberText rounded_number(double value, int decimals) {
    NumberText text;
    const double steps = pow(10, decimals);
    const double rounded = round(value * steps) / steps;
    (void)snprintf(text.chars, sizeof text.chars, "%s%.12g", rounded < 0 ? "−" : "", fabs(rounded));
    return text;
}

NumberText short_number(double value) {
    const bool is_hidden = fabs(value) > HAIR && fabs(value) < 0.005;
    return rounded_number(value, is_hidden ? decimals_apart(value, 0, 2) : 2);
}

Text vector_text(Vec v) {
    Text text;
    (void)snprintf(text.chars, sizeof text.chars, "(%s, %s)", short_number(v.x).chars,
                   short_number(v.y).chars);
    return text;
}

Text sketch_words(const Sketch *sketch, TextId id) {
    return text_fill(sketch->language, id, NULL, 0);
}
