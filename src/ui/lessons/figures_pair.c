/* The figures of two shapes and their Minkowski difference, before any search. */
#include "base/vector.h"
#include "ui/lessons/figure.h"

static const shv_rect CLOSE_UP = {{3, -4.75}, {15, 3.75}};
static const Vec STUCK_AT = {9.75, -0.25};

/* The move along d after which B just touches A: B comes back from far away until it hits. */
static Vec way_out(Vec d) {
    const Shape stuck = shape_b_at(STUCK_AT);
    const Vec far = scale(length(d) > 0 ? scale(d, 1 / length(d)) : (Vec){1, 0}, 10);
    shv_shape a = plain_to_library(&SHAPE_A);
    shv_shape b = plain_to_library(&stuck);
    const shv_cast_result back = shv_cast(&b, shv_pose_at(far.x, far.y, 0),
                                          to_library(scale(far, -1)), &a, shv_pose_at(0, 0, 0));
    shv_shape_destroy(&a);
    shv_shape_destroy(&b);
    return scale(far, 1 - back.time);
}

static Vec shortest_way(void) {
    const Shape b = shape_b_at(STUCK_AT);
    return exact_vector(&SHAPE_A, &b);
}

static Vec chosen_way(const FigureState *state) { return sub(state->points[0], STUCK_AT); }

static bool is_shortest_way(const FigureState *state) {
    return length(sub(chosen_way(state), shortest_way())) < HAIR;
}

static Text draw_ways_out(const Sketch *sketch, const FigureState *state) {
    enum { WAYS = 16 };
    const Shape b = shape_b_at(STUCK_AT);
    const Vec way = chosen_way(state);
    const Shape freed = plain_moved(b, way);
    sketch_shape(sketch, &SHAPE_A, "A", COLOUR_A);
    sketch_shape(sketch, &b, "", COLOUR_B);
    sketch_label(sketch, b.corners[3], (Vec){1, 1}, "B", COLOUR_B);
    for (int i = 0; i < WAYS; i++) {
        const Vec other = way_out(from_library(vector_at_angle(2 * HALF_TURN * i / WAYS)));
        canvas_arrow(sketch->canvas, sketch_point(sketch, STUCK_AT),
                     sketch_point(sketch, add(STUCK_AT, other)),
                     (Paint){.line = colour_fade(COLOUR_MUTED, 0.25), .width = 1});
    }
    sketch_ghost(sketch, &freed, COLOUR_B);
    sketch_arrow(sketch, STUCK_AT, add(STUCK_AT, way), COLOUR_VECTOR);
    return TEXT_FORMAT(sketch->language,
                       is_shortest_way(state) ? TEXT_FIGURE_SHORTEST_WAY : TEXT_FIGURE_A_WAY,
                       vector_text(way).chars, short_number(length(way)).chars);
}

/* No hand finds the very shortest way, so the arrow clings to it once it is near. */
static void stay_at_the_tip(FigureState *state) {
    const Vec way = way_out(chosen_way(state));
    const Vec shortest = shortest_way();
    state->points[0] = add(STUCK_AT, length(way) < 1.01 * length(shortest) ? shortest : way);
}

const Figure FIGURE_WAYS_OUT = {&CLOSE_UP,
                                {.points = {{5.5, 1}}},
                                1,
                                0.01,
                                .draw = draw_ways_out,
                                .follow = stay_at_the_tip,
                                .answers = is_shortest_way};

static double gap_of(const FigureState *state) {
    const Shape b = shape_b_at(state->points[0]);
    return exact_distance(&SHAPE_A, &b).distance;
}

static bool just_touches(const FigureState *state) { return fabs(gap_of(state)) < HAIR; }

/* No hand finds an exact touch, so B clings to A once it is near. */
static void cling(FigureState *state) {
    const Shape b = shape_b_at(state->points[0]);
    const shv_distance_result near = exact_distance(&SHAPE_A, &b);
    if (fabs(near.distance) < 0.15) {
        state->points[0] = sub(state->points[0], scale(from_library(near.normal), near.distance));
    }
}

static Text draw_difference(const Sketch *sketch, const FigureState *state) {
    const Shape b = shape_b_at(state->points[0]);
    sketch_pair(sketch, &SHAPE_A, &b);
    for (int i = 0; i < SHAPE_A.count * b.count; i++) {
        const Vec point = sub(SHAPE_A.corners[i / b.count], b.corners[i % b.count]);
        canvas_circle(sketch->canvas, sketch_point(sketch, point), 2.5 * sketch->magnify,
                      (Paint){.fill = COLOUR_DIFFERENCE});
    }
    sketch_origin(sketch);
    sketch_label(sketch, ORIGIN, (Vec){0, 1}, text_get(sketch->language, TEXT_FIGURE_ORIGIN),
                 COLOUR_TEXT);
    return sketch_words(sketch, just_touches(state) ? TEXT_FIGURE_ON_OUTLINE
                                : gap_of(state) < 0 ? TEXT_FIGURE_INSIDE
                                                    : TEXT_FIGURE_OUTSIDE);
}

const Figure FIGURE_DIFFERENCE = {&PAIR_BOUNDS, {.points = {{9.75, -0.75}}}, 1,
                                  0.05,         .draw = draw_difference,     .follow = cling};

static Text draw_difference_support(const Sketch *sketch, const FigureState *state) {
    const Vec d = state->points[0];
    const Vec against = scale(d, -1);
    const Shape b = shape_b_at(state->points[1]);
    const Vec on_a = support(&SHAPE_A, d);
    const Vec on_b = support(&b, against);
    const Vec found = support_of_difference(&SHAPE_A, &b, d);
    sketch_pair(sketch, &SHAPE_A, &b);
    if (length(d) == 0) {
        return sketch_words(sketch, TEXT_FIGURE_NO_DIRECTION);
    }
    sketch_ruler(sketch, found, (Vec){-d.y, d.x}, COLOUR_TEAL);
    sketch_arrow(sketch, ORIGIN, d, COLOUR_TEAL);
    sketch_label(sketch, d, (Vec){-d.y, d.x}, "d", COLOUR_TEAL);
    sketch_direction(sketch, on_a, d, "d", COLOUR_A);
    sketch_direction(sketch, on_b, against, "−d", COLOUR_B);
    sketch_dot(sketch, on_a, COLOUR_A);
    sketch_dot(sketch, on_b, COLOUR_B);
    sketch_dot(sketch, found, COLOUR_TEAL);
    sketch_origin(sketch);
    return TEXT_FORMAT(sketch->language, TEXT_FIGURE_BOTH_SUPPORTS, vector_text(on_a).chars,
                       vector_text(on_b).chars, vector_text(found).chars);
}

const Figure FIGURE_DIFFERENCE_SUPPORT = {
    &PAIR_BOUNDS, {.points = {{1.5, 1}, {9.75, -0.75}}}, 2, 0.25, .draw = draw_difference_support};

static Text draw_order(const Sketch *sketch, const FigureState *state) {
    const Vec at = state->points[0];
    const Shape b = shape_b_at(at);
    const Shape swapped = plain_difference(&b, &SHAPE_A);
    const Vec vector = exact_vector(&SHAPE_A, &b);
    const Vec opposite = scale(vector, -1);
    const Vec down = {0, 1};
    sketch_ghost(sketch, &swapped, COLOUR_FAINT);
    sketch_label(sketch, support(&swapped, down), down, "B − A", COLOUR_MUTED);
    sketch_pair(sketch, &SHAPE_A, &b);
    sketch_arrow(sketch, ORIGIN, opposite, COLOUR_FAINT);
    sketch_arrow(sketch, ORIGIN, vector, COLOUR_VECTOR);
    sketch_arrow(sketch, at, add(at, vector), COLOUR_VECTOR);
    sketch_origin(sketch);
    if (just_touches(state) || gap_of(state) > 0) {
        return sketch_words(sketch,
                            just_touches(state) ? TEXT_FIGURE_ON_OUTLINE : TEXT_FIGURE_OUTSIDE);
    }
    return TEXT_FORMAT(sketch->language, TEXT_FIGURE_ORDER, vector_text(vector).chars,
                       vector_text(opposite).chars);
}

const Figure FIGURE_ORDER = {
    &PAIR_BOUNDS,    {.points = {{9.75, -0.75}}}, 1, 0.05, .draw = draw_order,
    .follow = cling, .answers = just_touches};
