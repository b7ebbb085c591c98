/* Pairs on which the plain code fails, with its answer beside the library's. */
#include "ui/lessons/figure.h"
#include "ui/lessons/search_view.h"

static const Vec A_AT = {8, 0};

static Text plain_answer(const Sketch *sketch, const Shape *a, const Shape *b) {
    Vec vector;
    const Outcome outcome = penetration(a, b, &vector);
    if (!isfinite(length(vector))) {
        return sketch_words(sketch, TEXT_FIGURE_SAYS_NO_NUMBER);
    }
    if (outcome == GAVE_UP) {
        return TEXT_FORMAT(sketch->language, TEXT_FIGURE_SAYS_GAVE_UP,
                           format_number(MOST_CORNERS, 0).chars,
                           format_number(length(sub(vector, exact_vector(a, b))), 8).chars);
    }
    return TEXT_FORMAT(sketch->language,
                       outcome == HIT ? TEXT_FIGURE_SAYS_HIT : TEXT_FIGURE_SAYS_MISS,
                       vector_text(vector).chars);
}

static Text draw_both_answers(const Sketch *sketch, const Shape *a, const Shape *b) {
    const Round gjk = gjk_round(a, b, LAST_ROUND);
    const Vec vector = exact_vector(a, b);
    sketch_pair(sketch, a, b);
    const Round epa = gjk.outcome == HIT ? epa_round(a, b, &gjk.after, LAST_ROUND) : gjk;
    if (gjk.outcome == HIT && isfinite(length(epa.after.vector))) {
        search_draw_epa(sketch, &epa);
    } else {
        search_draw_gjk(sketch, &gjk);
    }
    sketch_arrow(sketch, plain_middle(b), add(plain_middle(b), vector), COLOUR_GOAL);
    const Text exact = TEXT_FORMAT(
        sketch->language, exact_distance(a, b).hit ? TEXT_FIGURE_SAYS_HIT : TEXT_FIGURE_SAYS_MISS,
        vector_text(vector).chars);
    return TEXT_FORMAT(sketch->language, TEXT_FIGURE_BOTH_ANSWERS, plain_answer(sketch, a, b).chars,
                       exact.chars);
}

static Text draw_boxes(const Sketch *sketch, const FigureState *state) {
    const Shape a = plain_box(A_AT, 3, 3);
    const Shape b = plain_box(state->points[0], 2, 3);
    return draw_both_answers(sketch, &a, &b);
}

const Figure FIGURE_ON_EDGE = {&PAIR_BOUNDS, {.points = {{9.5, 0}}}, 1, 0.25, .draw = draw_boxes};
const Figure FIGURE_TOUCHING = {
    &PAIR_BOUNDS, {.points = {{10.5, -1}}}, 1, 0.25, .draw = draw_boxes};

static Shape circle_at(Vec centre, double radius) {
    return (Shape){.corners = {centre}, .count = 1, .radius = radius};
}

static Shape round_a(void) { return circle_at(A_AT, 2); }
static Shape round_b(const FigureState *state) { return circle_at(state->points[0], 1.5); }

static Text draw_circles(const Sketch *sketch, const FigureState *state) {
    const Shape a = round_a();
    const Shape b = round_b(state);
    return draw_both_answers(sketch, &a, &b);
}

static bool gives_up_far_off(const FigureState *state) {
    const Shape a = round_a();
    const Shape b = round_b(state);
    Vec vector;
    return penetration(&a, &b, &vector) == GAVE_UP &&
           length(sub(vector, exact_vector(&a, &b))) > 0.01;
}

const Figure FIGURE_ROUND = {&PAIR_BOUNDS, {.points = {{9.5, -1}}}, 1,
                             0.05,         .draw = draw_circles,    .answers = gives_up_far_off};
