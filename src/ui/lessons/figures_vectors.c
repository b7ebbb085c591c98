/* The figures that need no second shape: vectors, dot products, support points, perpendiculars. */
#include "ui/lessons/figure.h"

static const Paint GUIDE = {.line = COLOUR_FAINT, .width = 1.2, .dash = 4};

static Vec quarter_turned(Vec v) { return (Vec){-v.y, v.x}; }
static Vec halfway(Vec a, Vec b) { return scale(add(a, b), 0.5); }

static Text draw_vector(const Sketch *sketch, const FigureState *state) {
    const Vec p = state->points[0];
    const Vec q = state->points[1];
    const Vec bend = {q.x, p.y};
    const Vec step = sub(q, p);
    sketch_axes(sketch);
    sketch_origin(sketch);
    sketch_label(sketch, ORIGIN, (Vec){-1, 1}, text_get(sketch->language, TEXT_FIGURE_ORIGIN),
                 COLOUR_MUTED);
    sketch_line(sketch, p, bend, GUIDE);
    sketch_line(sketch, bend, q, GUIDE);
    sketch_label(sketch, halfway(p, bend), (Vec){0, -step.y}, short_number(step.x).chars,
                 COLOUR_MUTED);
    sketch_label(sketch, halfway(bend, q), (Vec){step.x, 0}, short_number(step.y).chars,
                 COLOUR_MUTED);
    sketch_arrow(sketch, p, q, COLOUR_VECTOR);
    sketch_label(sketch, p, sub(p, q), "p", COLOUR_TEXT);
    sketch_label(sketch, q, step, "q", COLOUR_TEXT);
    return TEXT_FORMAT(sketch->language, TEXT_FIGURE_VECTOR, vector_text(p).chars,
                       vector_text(q).chars, vector_text(step).chars,
                       short_number(length(step)).chars);
}

const Figure FIGURE_VECTOR = {
    &CENTRED_BOUNDS, {.points = {{1, -2}, {5, 1}}}, 2, 0.5, .draw = draw_vector};

static Text draw_dot_product(const Sketch *sketch, const FigureState *state) {
    const Vec p = state->points[0];
    const Vec d = state->points[1];
    const double product = dot(p, d);
    sketch_axes(sketch);
    sketch_ruler(sketch, ORIGIN, quarter_turned(d), COLOUR_TEAL);
    if (length(d) > 0) {
        const Vec shadow = scale(d, product / dot(d, d));
        sketch_line(sketch, ORIGIN, shadow,
                    (Paint){.line = colour_fade(COLOUR_A, 0.35), .width = 9});
        sketch_line(sketch, p, shadow, GUIDE);
    }
    sketch_arrow(sketch, ORIGIN, p, COLOUR_A);
    sketch_arrow(sketch, ORIGIN, d, COLOUR_TEAL);
    sketch_origin(sketch);
    sketch_label(sketch, p, p, "p", COLOUR_A);
    sketch_label(sketch, d, quarter_turned(d), "d", COLOUR_TEAL);
    const TextId side = product > 0   ? TEXT_FIGURE_AHEAD
                        : product < 0 ? TEXT_FIGURE_BEHIND
                                      : TEXT_FIGURE_SQUARE;
    return TEXT_FORMAT(sketch->language, side, vector_text(p).chars, vector_text(d).chars,
                       short_number(product).chars);
}

const Figure FIGURE_DOT = {
    &CENTRED_BOUNDS, {.points = {{4.5, -2}, {1.5, 0.5}}}, 2, 0.5, .draw = draw_dot_product};

static const Shape HEXAGON = {
    .corners = {{-4, -1}, {-1, -3}, {3, -2.5}, {4, 1}, {1, 3}, {-2.25, 1.5}}, .count = 6};
enum { BLUNT_CORNER = 5 };

static Text draw_support(const Sketch *sketch, const FigureState *state) {
    const Vec d = state->points[0];
    const Vec best = support(&HEXAGON, d);
    sketch_axes(sketch);
    sketch_shape(sketch, &HEXAGON, "", COLOUR_A);
    if (length(d) == 0) {
        return sketch_words(sketch, TEXT_FIGURE_NO_DIRECTION);
    }
    sketch_ruler(sketch, best, quarter_turned(d), COLOUR_TEAL);
    for (int i = 0; i < HEXAGON.count; i++) {
        const Vec corner = HEXAGON.corners[i];
        const Colour colour = length(sub(corner, best)) == 0 ? COLOUR_TEAL : COLOUR_MUTED;
        sketch_dot(sketch, corner, colour);
        sketch_label(sketch, corner, corner, short_number(dot(corner, d)).chars, colour);
    }
    sketch_ring(sketch, HEXAGON.corners[BLUNT_CORNER], COLOUR_GOAL);
    sketch_arrow(sketch, ORIGIN, d, COLOUR_TEAL);
    sketch_origin(sketch);
    sketch_label(sketch, d, quarter_turned(d), "d", COLOUR_TEAL);
    return TEXT_FORMAT(sketch->language, TEXT_FIGURE_SUPPORT, vector_text(d).chars,
                       vector_text(best).chars, short_number(dot(best, d)).chars);
}

static bool finds_blunt_corner(const FigureState *state) {
    return length(sub(support(&HEXAGON, state->points[0]), HEXAGON.corners[BLUNT_CORNER])) == 0;
}

const Figure FIGURE_SUPPORT = {&CENTRED_BOUNDS,      {.points = {{2, -1}}},        1, 0.25,
                               .draw = draw_support, .answers = finds_blunt_corner};

enum { TARGET, LINE_START, LINE_END };

static Vec to_target(const FigureState *state) {
    return perpendicular(state->points[LINE_START], state->points[LINE_END], state->points[TARGET]);
}

static double share_along(const FigureState *state) {
    const Vec along = sub(state->points[LINE_END], state->points[LINE_START]);
    return dot(sub(state->points[TARGET], state->points[LINE_START]), along) / dot(along, along);
}

static Text draw_perpendicular(const Sketch *sketch, const FigureState *state) {
    const Vec p = state->points[LINE_START];
    const Vec q = state->points[LINE_END];
    const Vec target = state->points[TARGET];
    if (length(sub(q, p)) == 0) {
        return sketch_words(sketch, TEXT_FIGURE_NO_LINE);
    }
    const Vec vector = to_target(state);
    const Vec foot = sub(target, vector);
    const Vec along = scale(sub(q, p), 0.35 / length(sub(q, p)));
    const Vec up = scale(quarter_turned(along), dot(quarter_turned(along), vector) < 0 ? -1 : 1);
    const Shape right_angle = {
        .corners = {foot, add(foot, along), add(foot, add(along, up)), add(foot, up)}, .count = 4};
    sketch_ruler(sketch, p, along, COLOUR_A);
    sketch_line(sketch, p, q, (Paint){.line = COLOUR_A, .width = 3});
    sketch_line(sketch, p, target, GUIDE);
    sketch_outline(sketch, &right_angle, (Paint){.line = COLOUR_MUTED, .width = 1});
    sketch_arrow(sketch, foot, target, COLOUR_VECTOR);
    sketch_dot(sketch, foot, COLOUR_TEAL);
    sketch_label(sketch, p, scale(up, -1), "p (t = 0)", COLOUR_A);
    sketch_label(sketch, q, scale(up, -1), "q (t = 1)", COLOUR_A);
    sketch_label(sketch, foot, scale(up, -1), text_get(sketch->language, TEXT_FIGURE_FOOT),
                 COLOUR_TEAL);
    sketch_label(sketch, target, up, text_get(sketch->language, TEXT_FIGURE_TARGET), COLOUR_TEXT);
    return TEXT_FORMAT(sketch->language, TEXT_FIGURE_PERPENDICULAR,
                       short_number(share_along(state)).chars, vector_text(vector).chars,
                       short_number(length(vector)).chars);
}

/* It goes by the hundredths that the caption shows. */
static bool stands_beyond_the_end(const FigureState *state) {
    return round(100 * share_along(state)) > 100 &&
           fabs(round(100 * length(to_target(state))) - 200) <= 10;
}

const Figure FIGURE_PERPENDICULAR = {&CENTRED_BOUNDS,
                                     {.points = {{-2.5, -2}, {-4, 2}, {2, 0}}},
                                     3,
                                     0.25,
                                     .draw = draw_perpendicular,
                                     .answers = stands_beyond_the_end};
