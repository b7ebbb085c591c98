/* GJK and EPA, a round at a time, as the plain code runs them. */
#include "ui/lessons/figure.h"
#include "ui/lessons/search_view.h"

static bool only_touches(const FigureState *state) {
    const Shape b = shape_b_at(state->points[0]);
    return fabs(exact_distance(&SHAPE_A, &b).distance) < HAIR;
}

/* At one of its faults the plain code goes on by the luck of rounding, to any answer at all. So the
 * run ends there, as a miss. */
static Round gjk_at(const FigureState *state, int number) {
    const Shape b = shape_b_at(state->points[0]);
    const bool touches = only_touches(state);
    Round last = {.outcome = SEARCHING};
    while (last.number < number && last.outcome == SEARCHING) {
        last = gjk_round(&SHAPE_A, &b, last.number + 1);
        if (touches || search_is_lost(&last)) {
            last.after = last.before;
            last.outcome = MISS;
        }
    }
    return last;
}

static int gjk_steps(const FigureState *state) { return gjk_at(state, LAST_ROUND).number; }

static bool drops_a_corner(const Round *last) {
    return last->before.count == 2 && last->outcome == SEARCHING;
}

static TextId miss_caption(const FigureState *state, const Round *gjk, TextId true_miss) {
    return only_touches(state)   ? TEXT_FIGURE_GJK_TOUCHING
           : search_is_lost(gjk) ? TEXT_FIGURE_GJK_LOST
                                 : true_miss;
}

static TextId gjk_caption(const FigureState *state, const Round *last) {
    if (last->outcome == MISS) {
        return miss_caption(state, last, TEXT_FIGURE_GJK_SHORT);
    }
    if (last->outcome == HIT) {
        return TEXT_FIGURE_GJK_HOLDS;
    }
    if (drops_a_corner(last)) {
        const Vec *kept = last->after.corners;
        const bool grazes = length(perpendicular(kept[0], kept[1], ORIGIN)) < HAIR;
        return grazes ? TEXT_FIGURE_GJK_GRAZES : TEXT_FIGURE_GJK_DROPS;
    }
    return last->number == 1 ? TEXT_FIGURE_GJK_FIRST : TEXT_FIGURE_GJK_SECOND;
}

static Text draw_gjk(const Sketch *sketch, const FigureState *state) {
    const Shape b = shape_b_at(state->points[0]);
    const Round last = gjk_at(state, state->step + 1);
    sketch_pair(sketch, &SHAPE_A, &b);
    if (only_touches(state)) {
        sketch_origin(sketch);
    } else {
        search_draw_gjk(sketch, &last);
    }
    return TEXT_FORMAT(sketch->language, gjk_caption(state, &last), vector_text(last.found).chars,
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

static Text draw_no_triangle(const Sketch *sketch, const FigureState *state, const Round *gjk) {
    sketch_origin(sketch);
    return sketch_words(sketch, miss_caption(state, gjk, TEXT_FIGURE_NO_EPA));
}

static Text draw_normals(const Sketch *sketch, const FigureState *state) {
    const Shape b = shape_b_at(state->points[0]);
    const Round first = epa_at(state, 1);
    const Search *triangle = &first.before;
    sketch_pair(sketch, &SHAPE_A, &b);
    if (first.outcome == MISS) {
        return draw_no_triangle(sketch, state, &first);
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
        return draw_no_triangle(sketch, state, &last);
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
    const Round last = epa_at(state, LAST_ROUND);
    return last.outcome == HIT && last.after.vector.y < 0 && fabs(last.after.vector.x) < HAIR;
}

const Figure FIGURE_NORMALS = {
    &PAIR_BOUNDS, {.points = {{9.5, -1}}}, 1, 0.05, .draw = draw_normals};
const Figure FIGURE_EPA = {&PAIR_BOUNDS, {.points = {{9.5, -1}}}, 1,
                           0.05,         .draw = draw_epa,        .step_count = epa_steps};
const Figure FIGURE_WHOLE = {&PAIR_BOUNDS, {.points = {{9.5, -1}}}, 1,
                             0.05,         .draw = draw_whole,      .answers = leaves_straight_up};
