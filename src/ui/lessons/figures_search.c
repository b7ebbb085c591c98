/* GJK and EPA, a round at a time, as the plain code runs them. */
#include "ui/lessons/figure.h"
#include "ui/lessons/search_view.h"

static Round gjk_at(const FigureState *state, int number) {
    const Shape b = shape_b_at(state->points[0]);
    return gjk_round(&SHAPE_A, &b, number);
}

static int gjk_steps(const FigureState *state) { return gjk_at(state, LAST_ROUND).number; }

static bool drops_a_corner(const Round *last) {
    return last->before.count == 2 && last->outcome == SEARCHING;
}

static TextId gjk_caption(const Round *last) {
    if (last->outcome == MISS) {
        return search_is_lost(last) ? TEXT_FIGURE_GJK_LOST : TEXT_FIGURE_GJK_SHORT;
    }
    if (last->outcome == HIT) {
        return TEXT_FIGURE_GJK_HOLDS;
    }
    return drops_a_corner(last) ? TEXT_FIGURE_GJK_DROPS
           : last->number == 1  ? TEXT_FIGURE_GJK_FIRST
                                : TEXT_FIGURE_GJK_SECOND;
}

static Text draw_gjk(const Sketch *sketch, const FigureState *state) {
    const Shape b = shape_b_at(state->points[0]);
    const Round last = gjk_at(state, state->step + 1);
    sketch_pair(sketch, &SHAPE_A, &b);
    search_draw_gjk(sketch, &last);
    return TEXT_FORMAT(sketch->language, gjk_caption(&last), vector_text(last.found).chars,
                       vector_text(last.before.d).chars);
}

static bool hits_after_a_drop(const FigureState *state) {
    const Round last = gjk_at(state, state->step + 1);
    return last.outcome == HIT && last.number > 3;
}

const Figure FIGURE_GJK = {&PAIR_BOUNDS, {.points = {{9.5, -1}}}, 1,
                           0.05,         .draw = draw_gjk,        .step_count = gjk_steps};
const Figure FIGURE_GJK_DROP = {&PAIR_BOUNDS,
                                {.points = {{10.4, 2.65}}, .step = 2},
                                1,
                                0.05,
                                .draw = draw_gjk,
                                .step_count = gjk_steps,
                                .answers = hits_after_a_drop};

/* EPA's round, or GJK's last if that found no triangle. */
static Round epa_at(const FigureState *state, int number) {
    const Shape b = shape_b_at(state->points[0]);
    const Round gjk = gjk_at(state, LAST_ROUND);
    return gjk.outcome == HIT ? epa_round(&SHAPE_A, &b, &gjk.after, number) : gjk;
}

static int epa_steps(const FigureState *state) {
    const Round last = epa_at(state, LAST_ROUND);
    return last.outcome == MISS ? 1 : last.number;
}

static Text draw_no_triangle(const Sketch *sketch, const Round *gjk) {
    sketch_origin(sketch);
    return sketch_words(sketch, search_is_lost(gjk) ? TEXT_FIGURE_GJK_LOST : TEXT_FIGURE_NO_EPA);
}

static Text draw_normals(const Sketch *sketch, const FigureState *state) {
    const Shape b = shape_b_at(state->points[0]);
    const Round first = epa_at(state, 1);
    const Search *triangle = &first.before;
    sketch_pair(sketch, &SHAPE_A, &b);
    if (first.outcome == MISS) {
        return draw_no_triangle(sketch, &first);
    }
    search_draw_corners(sketch, triangle, COLOUR_TEAL);
    search_draw_edge(sketch, &first);
    for (int i = 0; i < 3; i++) {
        const Vec p = triangle->corners[i];
        const Vec q = triangle->corners[(i + 1) % 3];
        const Vec inward = perpendicular(p, q, triangle->centre);
        const Vec normal = scale(inward, -1 / length(inward));
        sketch_direction(sketch, scale(add(p, q), 0.5), normal, short_number(dot(normal, p)).chars,
                         i == first.edge ? COLOUR_VECTOR : COLOUR_TEAL);
    }
    sketch_dot(sketch, triangle->centre, COLOUR_GOAL);
    sketch_origin(sketch);
    return TEXT_FORMAT(sketch->language, TEXT_FIGURE_NORMALS, vector_text(triangle->d).chars,
                       short_number(length(triangle->vector)).chars);
}

static Text draw_epa_round(const Sketch *sketch, const FigureState *state, int number) {
    const Vec at = state->points[0];
    const Shape b = shape_b_at(at);
    const Round last = epa_at(state, number);
    sketch_pair(sketch, &SHAPE_A, &b);
    if (last.outcome == MISS) {
        return draw_no_triangle(sketch, &last);
    }
    search_draw_epa(sketch, &last);
    if (last.outcome == SEARCHING) {
        return TEXT_FORMAT(sketch->language, TEXT_FIGURE_EPA_GROWS,
                           short_number(length(last.before.vector)).chars,
                           vector_text(last.found).chars);
    }
    const Shape freed = plain_moved(b, last.after.vector);
    sketch_ghost(sketch, &freed, COLOUR_B);
    sketch_arrow(sketch, at, add(at, last.after.vector), COLOUR_VECTOR);
    return TEXT_FORMAT(sketch->language, TEXT_FIGURE_EPA_DONE,
                       vector_text(last.after.vector).chars);
}

static Text draw_epa(const Sketch *sketch, const FigureState *state) {
    return draw_epa_round(sketch, state, state->step + 1);
}

static Text draw_whole(const Sketch *sketch, const FigureState *state) {
    return draw_epa_round(sketch, state, LAST_ROUND);
}

static bool leaves_straight_up(const FigureState *state) {
    const Shape b = shape_b_at(state->points[0]);
    Vec vector;
    return penetration(&SHAPE_A, &b, &vector) == HIT && vector.y < 0 && fabs(vector.x) < 1e-9;
}

const Figure FIGURE_NORMALS = {
    &PAIR_BOUNDS, {.points = {{9.5, -1}}}, 1, 0.05, .draw = draw_normals};
const Figure FIGURE_EPA = {&PAIR_BOUNDS, {.points = {{9.5, -1}}}, 1,
                           0.05,         .draw = draw_epa,        .step_count = epa_steps};
const Figure FIGURE_WHOLE = {&PAIR_BOUNDS, {.points = {{9.5, -1}}}, 1,
                             0.05,         .draw = draw_whole,      .answers = leaves_straight_up};
