#include "game/explain/diagram.h"

#include "game/explain/sentences.h"
#include "game/vector.h"

static const shv_vec2 ORIGIN = {0, 0};

/* In points. */
static const double SEARCH_LENGTH = 38;
static const double SHORT_SEARCH_LENGTH = 24;
static const double DOT = 3.5;

typedef enum Sample { SAMPLE_AREA, SAMPLE_LINE, SAMPLE_ARROW, SAMPLE_DOT } Sample;

static const struct {
    TextId name;
    Sample sample;
    Ink ink;
} MARKS[MARK_COUNT] = {
    [MARK_DIFFERENCE] = {TEXT_MARK_DIFFERENCE, SAMPLE_AREA, {HUE_DIFFERENCE, 1, 0.12, 1.75, 0}},
    [MARK_CORES] = {TEXT_MARK_CORES, SAMPLE_AREA, {HUE_DIFFERENCE, 1, 0.12, 1.5, 4}},
    [MARK_OTHER_PARTS] = {TEXT_MARK_OTHER_PARTS, SAMPLE_AREA, {HUE_DIFFERENCE, 0.35, 0.03, 1, 0}},
    [MARK_SIMPLEX] = {TEXT_MARK_SIMPLEX, SAMPLE_AREA, {HUE_SIMPLEX, 1, 0.18, 2, 0}},
    [MARK_POLYTOPE] = {TEXT_MARK_POLYTOPE, SAMPLE_AREA, {HUE_SIMPLEX, 1, 0.18, 1.5, 0}},
    [MARK_SEARCH] = {TEXT_MARK_SEARCH, SAMPLE_ARROW, {HUE_PLAIN, 1, 0, 1.5, 0}},
    [MARK_EDGE] = {TEXT_MARK_EDGE, SAMPLE_LINE, {HUE_PLAIN, 1, 0, 3, 0}},
    [MARK_SUPPORT] = {TEXT_MARK_SUPPORT, SAMPLE_DOT, {HUE_PLAIN, 0, 1, 0, 0}},
    [MARK_VECTOR] = {TEXT_MARK_VECTOR, SAMPLE_ARROW, {HUE_VECTOR, 1, 0, 2.5, 0}},
    [MARK_GAP] = {TEXT_MARK_GAP, SAMPLE_LINE, {HUE_VECTOR, 1, 0, 2, 4}},
    [MARK_CLAIM] = {TEXT_MARK_CLAIM, SAMPLE_ARROW, {HUE_WRONG, 1, 0, 2, 3}},
};

static const Ink GUIDE = {HUE_PLAIN, 0.45, 0, 1, 3};
static const Ink FORMER = {HUE_SIMPLEX, 0.8, 0, 1.25, 4};

static Ink ink_of(const Explanation *explanation, Mark mark) {
    Ink ink = MARKS[mark].ink;
    if (mark == MARK_CLAIM && explanation->verdict == VERDICT_RIGHT) {
        ink.hue = HUE_RIGHT;
    }
    return ink;
}

static Ink solid(Hue hue) { return (Ink){.hue = hue, .fill = 1}; }

static bool is_final(const Explanation *explanation, int step) {
    return step == STEP_ANSWER || step == explanation->step_count - 1;
}

static bool is_kind(const Explanation *explanation, int step, shv_step_kind kind) {
    return step != STEP_ANSWER && explanation->steps[step].kind == kind;
}

static bool has_polytope(const Explanation *explanation, int step) {
    return explanation->corner_count > 0 && !is_kind(explanation, step, SHV_STEP_GJK);
}

static bool has_search(const Explanation *explanation, int step) {
    return step != STEP_ANSWER && !is_kind(explanation, step, SHV_STEP_RADII);
}

bool diagram_has_mark(const Explanation *explanation, int step, Mark mark) {
    switch (mark) {
    case MARK_CORES:
        return explanation->radii > 0;
    case MARK_OTHER_PARTS:
        return explanation->other_count > 0;
    case MARK_SIMPLEX:
        return !has_polytope(explanation, step);
    case MARK_POLYTOPE:
        return has_polytope(explanation, step);
    case MARK_SEARCH:
    case MARK_SUPPORT:
        return has_search(explanation, step);
    case MARK_EDGE:
        return is_kind(explanation, step, SHV_STEP_EPA);
    case MARK_VECTOR:
        return is_final(explanation, step) && explanation->answer.distance < 0;
    case MARK_GAP:
        return is_final(explanation, step) && explanation->answer.distance > 0;
    case MARK_CLAIM:
        return is_final(explanation, step) && explanation->question.claim.kind == CLAIM_VECTOR;
    default:
        return true;
    }
}

TextId mark_name(Mark mark) { return MARKS[mark].name; }

void diagram_sample(Pen *pen, const Explanation *explanation, Mark mark, shv_rect box) {
    const Ink ink = ink_of(explanation, mark);
    const shv_vec2 centre = rect_centre(box);
    const shv_vec2 left = {box.min.x, centre.y};
    const shv_vec2 right = {box.max.x, centre.y};
    pen->view = (View){box, centre, 1};
    switch (MARKS[mark].sample) {
    case SAMPLE_AREA:
        pen_corner(pen, (shv_vec2){box.min.x, box.max.y});
        pen_corner(pen, (shv_vec2){centre.x, box.min.y});
        pen_corner(pen, box.max);
        pen_close(pen, ink);
        break;
    case SAMPLE_LINE:
        pen_line(pen, left, right, ink);
        break;
    case SAMPLE_ARROW:
        pen_arrow(pen, left, right, ink);
        break;
    case SAMPLE_DOT:
        pen_dot(pen, centre, DOT, ink);
        break;
    }
    pen_finish(pen);
}

static shv_vec2 onward(const Pen *pen, shv_vec2 from, shv_vec2 direction, double points) {
    return vector_add(from, vector_scale(direction, pen_length(pen, points)));
}

/* The line that a support point lies on, and that nothing of its shape lies beyond. */
static void draw_limit(Pen *pen, shv_vec2 point, shv_vec2 direction, double points) {
    const shv_vec2 across = vector_perp(direction);
    pen_line(pen, onward(pen, point, across, -points), onward(pen, point, across, points), GUIDE);
}

/* Both pictures show the answer as a move that starts at `from`. */
static void draw_answer(Pen *pen, const Explanation *explanation, int step, shv_vec2 from) {
    const shv_vec2 vector = explanation_vector(explanation);
    const shv_vec2 to = vector_add(from, vector);
    const Brief length = brief_number(fabs(explanation->answer.distance), 0);
    if (diagram_has_mark(explanation, step, MARK_VECTOR)) {
        pen_arrow(pen, from, to, MARKS[MARK_VECTOR].ink);
        pen_label(pen, to, vector, TEXT_FORMAT(pen->language, TEXT_LABEL_DEPTH, length.chars).chars,
                  HUE_VECTOR);
    }
    if (diagram_has_mark(explanation, step, MARK_GAP)) {
        pen_line(pen, from, to, MARKS[MARK_GAP].ink);
        pen_dot(pen, from, 2.5, solid(HUE_VECTOR));
        pen_dot(pen, to, 2.5, solid(HUE_VECTOR));
        pen_label(pen, vector_lerp(from, to, 0.5), vector_perp(vector),
                  TEXT_FORMAT(pen->language, TEXT_LABEL_GAP, length.chars).chars, HUE_VECTOR);
    }
    if (diagram_has_mark(explanation, step, MARK_CLAIM)) {
        const shv_vec2 claim = explanation->question.claim.vector;
        const Ink ink = ink_of(explanation, MARK_CLAIM);
        pen_arrow(pen, from, vector_add(from, claim), ink);
        pen_label(pen, vector_add(from, claim), claim, text_get(pen->language, TEXT_LABEL_CLAIM),
                  ink.hue);
    }
}

/* Where the core is not the whole shape, it is the core that stands out. */
static void draw_shape(Pen *pen, Placed placed, const ShapeOutlines *outlines, bool searching,
                       Hue hue) {
    const bool has_core = placed_radius(placed) > 0 || shv_shape_part_count(&placed.shape) > 1;
    const Ink strong = {hue, 1, 0.18, 2, 0};
    const Ink faint = {hue, 0.5, 0.08, 1.25, 0};
    pen_outline(pen, &outlines->whole, ORIGIN, has_core && searching ? faint : strong);
    if (has_core) {
        pen_outline(pen, &outlines->core, ORIGIN, strong);
    }
}

static void draw_support(Pen *pen, shv_vec2 point, shv_vec2 direction, const char *name, Hue hue) {
    draw_limit(pen, point, direction, SEARCH_LENGTH);
    pen_arrow(pen, point, onward(pen, point, direction, SHORT_SEARCH_LENGTH),
              MARKS[MARK_SEARCH].ink);
    pen_dot(pen, point, DOT + 1, solid(hue));
    pen_label(pen, point, vector_add(direction, vector_perp(direction)), name, hue);
}

static shv_vec2 centroid_of(Placed placed) {
    return shv_pose_apply(placed.pose, shv_shape_centroid(&placed.shape));
}

void diagram_shapes(Pen *pen, const Explanation *explanation, int step) {
    const Question *question = &explanation->question;
    const bool searching = has_search(explanation, step);
    draw_shape(pen, question->a, &explanation->a, searching, HUE_A);
    draw_shape(pen, question->b, &explanation->b, searching, HUE_B);
    if (diagram_has_mark(explanation, step, MARK_VECTOR)) {
        pen_outline(pen, &explanation->b.whole, explanation_vector(explanation),
                    (Ink){HUE_VECTOR, 0.8, 0, 1.25, 4});
    }
    if (diagram_has_mark(explanation, step, MARK_CLAIM)) {
        pen_outline(pen, &explanation->b.whole, question->claim.vector,
                    (Ink){ink_of(explanation, MARK_CLAIM).hue, 0.8, 0, 1.25, 2});
    }
    if (searching) {
        const shv_step *taken = &explanation->steps[step];
        draw_support(pen, taken->support_a, taken->direction, "a", HUE_A);
        draw_support(pen, taken->support_b, vector_scale(taken->direction, -1), "b", HUE_B);
    }
    pen_label(pen, centroid_of(question->a), ORIGIN, "A", HUE_A);
    pen_label(pen, centroid_of(question->b), ORIGIN, "B", HUE_B);
    draw_answer(pen, explanation, step, explanation->answer.point_b);
    pen_finish(pen);
}

static void draw_outlines(Pen *pen, const Explanation *explanation, int step) {
    for (int i = 0; i < explanation->other_count; i++) {
        pen_outline(pen, &explanation->others[i], ORIGIN, MARKS[MARK_OTHER_PARTS].ink);
    }
    const bool on_cores = explanation->radii > 0 && has_search(explanation, step);
    pen_outline(pen, &explanation->difference, ORIGIN,
                on_cores ? (Ink){HUE_DIFFERENCE, 0.4, 0.04, 1.25, 0} : MARKS[MARK_DIFFERENCE].ink);
    if (explanation->radii > 0) {
        pen_outline(pen, &explanation->core_difference, ORIGIN, MARKS[MARK_CORES].ink);
    }
}

static void draw_polytope(Pen *pen, const Explanation *explanation, int step) {
    for (int i = 0; i < explanation->corner_count; i++) {
        if (corner_in_polytope(explanation->corners[i], step)) {
            pen_corner(pen, explanation->corners[i].point);
        }
    }
    pen_close(pen, MARKS[MARK_POLYTOPE].ink);
}

static void draw_simplex(Pen *pen, const shv_step *taken) {
    for (int i = 0; i < taken->simplex_count; i++) {
        pen_corner(pen, taken->simplex[i]);
    }
    pen_close(pen, MARKS[MARK_SIMPLEX].ink);
    for (int i = 0; i < taken->simplex_count; i++) {
        pen_dot(pen, taken->simplex[i], DOT, solid(HUE_SIMPLEX));
    }
}

/* What the new point makes with an earlier simplex or edge. */
static void draw_joins(Pen *pen, const shv_step *earlier, shv_vec2 point) {
    for (int i = 0; i < earlier->simplex_count; i++) {
        pen_line(pen, earlier->simplex[i], point, FORMER);
    }
}

static void draw_gjk(Pen *pen, const Explanation *explanation, int step) {
    const shv_step *taken = &explanation->steps[step];
    if (step > 0 && taken[-1].simplex_count == 2) {
        pen_line(pen, taken[-1].simplex[0], taken[-1].simplex[1], FORMER);
        draw_joins(pen, &taken[-1], taken->point);
    }
    draw_simplex(pen, taken);
    pen_line(pen, ORIGIN, taken->nearest, GUIDE);
}

static void draw_epa(Pen *pen, const shv_step *taken) {
    draw_joins(pen, taken, taken->point);
    pen_line(pen, ORIGIN, taken->nearest, GUIDE);
    pen_line(pen, taken->simplex[0], taken->simplex[1], MARKS[MARK_EDGE].ink);
}

static void draw_search(Pen *pen, const shv_step *taken) {
    const bool on_edge = taken->kind == SHV_STEP_EPA;
    const shv_vec2 from = on_edge ? vector_lerp(taken->simplex[0], taken->simplex[1], 0.5) : ORIGIN;
    const shv_vec2 to = onward(pen, from, taken->direction, SEARCH_LENGTH);
    draw_limit(pen, taken->point, taken->direction, 2 * SEARCH_LENGTH);
    pen_arrow(pen, from, to, MARKS[MARK_SEARCH].ink);
    pen_dot(pen, taken->point, DOT + 1, MARKS[MARK_SUPPORT].ink);
    pen_label(pen, taken->point, taken->direction, "a – b", HUE_PLAIN);
    pen_label(pen, to, taken->direction,
              text_get(pen->language, on_edge ? TEXT_LABEL_NORMAL : TEXT_LABEL_SEARCH), HUE_PLAIN);
}

/* The outline grows from the cores' difference by the radii, on every side alike. */
static void draw_radii(Pen *pen, const Explanation *explanation) {
    const shv_vec2 away = vector_scale(explanation->answer.normal, -1);
    const Question *question = &explanation->question;
    const Placed a = placed_part(question->a, explanation->answer.part_a);
    const Placed b = placed_part(question->b, explanation->answer.part_b);
    const shv_vec2 rim =
        vector_sub(shv_shape_support(&a.shape, a.pose, away),
                   shv_shape_support(&b.shape, b.pose, explanation->answer.normal));
    pen_arrow(pen, vector_sub(rim, vector_scale(away, explanation->radii)), rim,
              (Ink){HUE_DIFFERENCE, 1, 0, 1.5, 0});
    const Brief radii = brief_number(explanation->radii, 0);
    pen_label(pen, rim, away, TEXT_FORMAT(pen->language, TEXT_LABEL_RADII, radii.chars).chars,
              HUE_DIFFERENCE);
}

static const shv_step *last_gjk_step(const Explanation *explanation) {
    int step = explanation->step_count - 1;
    while (step > 0 && explanation->steps[step].kind != SHV_STEP_GJK) {
        step--;
    }
    return &explanation->steps[step];
}

static void draw_origin(Pen *pen, shv_vec2 label_toward) {
    const shv_vec2 frame = rect_size(pen->view.frame);
    const shv_vec2 centre = pen->view.centre;
    const shv_vec2 half = {pen_length(pen, frame.x / 2), pen_length(pen, frame.y / 2)};
    const Ink axis = {HUE_PLAIN, 0.16, 0, 1, 0};
    pen_line(pen, (shv_vec2){centre.x - half.x, 0}, (shv_vec2){centre.x + half.x, 0}, axis);
    pen_line(pen, (shv_vec2){0, centre.y - half.y}, (shv_vec2){0, centre.y + half.y}, axis);
    pen_label(pen, ORIGIN, label_toward, text_get(pen->language, TEXT_LABEL_ORIGIN), HUE_PLAIN);
}

void diagram_difference(Pen *pen, const Explanation *explanation, int step) {
    const bool searching = has_search(explanation, step);
    const shv_vec2 busy_side = is_final(explanation, step) ? explanation_vector(explanation)
                                                           : explanation->steps[step].direction;
    draw_origin(pen, vector_scale(busy_side, -1));
    draw_outlines(pen, explanation, step);
    if (is_kind(explanation, step, SHV_STEP_GJK)) {
        draw_gjk(pen, explanation, step);
    } else if (has_polytope(explanation, step)) {
        draw_polytope(pen, explanation, step);
    } else {
        draw_simplex(pen, last_gjk_step(explanation));
    }
    if (is_kind(explanation, step, SHV_STEP_EPA)) {
        draw_epa(pen, &explanation->steps[step]);
    }
    if (is_kind(explanation, step, SHV_STEP_RADII)) {
        draw_radii(pen, explanation);
    }
    if (searching) {
        draw_search(pen, &explanation->steps[step]);
    }
    draw_answer(pen, explanation, step, ORIGIN);
    pen_dot(pen, ORIGIN, DOT + 0.5, (Ink){HUE_PLAIN, 1, 0, 1.5, 0});
    pen_finish(pen);
}

static shv_rect with_moved(shv_rect bounds, shv_rect moving, shv_vec2 by) {
    return rect_union(bounds, (shv_rect){vector_add(moving.min, by), vector_add(moving.max, by)});
}

/* A wild claim must not shrink the picture to a dot. */
static shv_vec2 claim_in_view(const Explanation *explanation) {
    const shv_vec2 claim = explanation->question.claim.vector;
    return vector_length(claim) <= 3 * explanation->size ? claim : ORIGIN;
}

shv_rect diagram_shapes_bounds(const Explanation *explanation) {
    const shv_rect b = placed_bounds(explanation->question.b);
    shv_rect bounds = rect_union(placed_bounds(explanation->question.a), b);
    if (explanation->answer.hit) {
        bounds = with_moved(bounds, b, explanation_vector(explanation));
    }
    return with_moved(bounds, b, claim_in_view(explanation));
}

shv_rect diagram_difference_bounds(const Explanation *explanation) {
    const shv_rect a = placed_bounds(explanation->question.a);
    const shv_rect b = placed_bounds(explanation->question.b);
    const shv_rect difference = {vector_sub(a.min, b.max), vector_sub(a.max, b.min)};
    const shv_rect origin = {ORIGIN, ORIGIN};
    return with_moved(rect_union(difference, origin), origin, claim_in_view(explanation));
}
