#include "explain/diagram.h"

#include "base/vector.h"
#include "explain/marks.h"
#include "explain/sentences.h"

static const shv_vec2 ORIGIN = {0, 0};

/* In points. */
static const double SEARCH_LENGTH = 38;
static const double SHORT_SEARCH_LENGTH = 24;
static const double LEAST_ANSWER = 24;
static const double DOT = MARK_DOT;

static const double FEW_PARTS = 6;
static const double MOST_CLOSE_UP = 1e5;

static const Ink GUIDE = {HUE_PLAIN, 0.45, 0, 1, 3};
static const Ink RING = {HUE_PLAIN, 1, 0, 1.5, 0};
static const Ink FORMER = {HUE_SIMPLEX, 0.8, 0, 1.25, 4};

static Ink solid(Hue hue) { return (Ink){.hue = hue, .fill = 1}; }

static shv_vec2 onward(const Pen *pen, shv_vec2 from, shv_vec2 direction, double points) {
    return vector_add(from, vector_scale(direction, pen_length(pen, points)));
}

/* The supporting line: it passes through a support point, with the whole shape on one side. */
static void draw_supporting_line(Pen *pen, shv_vec2 point, shv_vec2 direction, double points) {
    const shv_vec2 across = vector_perp(direction);
    pen_line(pen, onward(pen, point, across, -points), onward(pen, point, across, points), GUIDE);
}

/* Both pictures show the answer as a move that starts at `from`. */
static void draw_answer(Pen *pen, const Explanation *explanation, int step, shv_vec2 from) {
    const shv_vec2 vector = explanation_vector(explanation);
    const shv_vec2 to = vector_add(from, vector);
    const Brief length = brief_distance(explanation);
    if (mark_is_shown(explanation, step, MARK_VECTOR)) {
        pen_arrow(pen, from, to, mark_ink(explanation, MARK_VECTOR));
        pen_label(pen, to, vector, TEXT_FORMAT(pen->language, TEXT_LABEL_DEPTH, length.chars).chars,
                  HUE_VECTOR);
    }
    if (mark_is_shown(explanation, step, MARK_PARTS_VECTOR)) {
        pen_arrow(pen, from, vector_add(from, explanation_parts_vector(explanation)),
                  mark_ink(explanation, MARK_PARTS_VECTOR));
    }
    if (mark_is_shown(explanation, step, MARK_GAP)) {
        pen_line(pen, from, to, mark_ink(explanation, MARK_GAP));
        pen_dot(pen, from, 2.5, solid(HUE_VECTOR));
        pen_dot(pen, to, 2.5, solid(HUE_VECTOR));
        pen_label(pen, vector_lerp(from, to, 0.5), vector_perp(vector),
                  TEXT_FORMAT(pen->language, TEXT_LABEL_GAP, length.chars).chars, HUE_VECTOR);
    }
    if (mark_is_shown(explanation, step, MARK_CLAIM)) {
        const shv_vec2 claim = explanation->question.claim.vector;
        const Ink ink = mark_ink(explanation, MARK_CLAIM);
        pen_arrow(pen, from, vector_add(from, claim), ink);
        pen_label(pen, vector_add(from, claim), claim, text_get(pen->language, TEXT_LABEL_CLAIM),
                  ink.hue);
    }
}

/* The search works on cores, so during it a core is drawn stronger than its shape. */
static void draw_shape(Pen *pen, Placed placed, const ShapeSilhouettes *silhouettes, bool searching,
                       Hue hue) {
    const bool has_core = placed_radius(placed) > 0 || shv_shape_part_count(&placed.shape) > 1;
    const Ink strong = {hue, 1, 0.18, 2, 0};
    const Ink faint = {hue, 0.5, 0.08, 1.25, 0};
    pen_silhouette(pen, &silhouettes->whole, ORIGIN, has_core && searching ? faint : strong);
    if (has_core) {
        pen_silhouette(pen, &silhouettes->core, ORIGIN, strong);
    }
}

static void draw_support(Pen *pen, const Explanation *explanation, shv_vec2 point,
                         shv_vec2 direction, const char *name, Hue hue) {
    draw_supporting_line(pen, point, direction, SEARCH_LENGTH);
    pen_arrow(pen, point, onward(pen, point, direction, SHORT_SEARCH_LENGTH),
              mark_ink(explanation, MARK_SEARCH));
    pen_dot(pen, point, DOT + 1, solid(hue));
    pen_label(pen, point, vector_add(direction, vector_perp(direction)), name, hue);
}

/* A long wall's middle can be out of view, and then its name goes just inside its `rim` point. */
static void name_part(Pen *pen, Placed part, shv_vec2 rim, shv_vec2 inward, const char *name,
                      Hue hue) {
    const shv_vec2 middle = shv_pose_apply(part.pose, shv_shape_centroid(&part.shape));
    const bool shown = pen_shows(pen, middle);
    pen_label(pen, shown ? middle : rim, shown ? ORIGIN : inward, name, hue);
}

void diagram_shapes(Pen *pen, const Explanation *explanation, int step) {
    const Question *question = &explanation->question;
    const bool searching = mark_is_shown(explanation, step, MARK_SEARCH);
    draw_shape(pen, question->a, &explanation->a, searching, HUE_A);
    draw_shape(pen, question->b, &explanation->b, searching, HUE_B);
    if (mark_is_shown(explanation, step, MARK_VECTOR)) {
        pen_silhouette(pen, &explanation->b.whole, explanation_vector(explanation),
                       (Ink){HUE_VECTOR, 0.8, 0, 1.25, 4});
    }
    if (mark_is_shown(explanation, step, MARK_CLAIM)) {
        pen_silhouette(pen, &explanation->b.whole, question->claim.vector,
                       (Ink){mark_ink(explanation, MARK_CLAIM).hue, 0.8, 0, 1.25, 2});
    }
    if (searching) {
        const shv_step *taken = &explanation->steps[step];
        draw_support(pen, explanation, taken->support_a, taken->direction, "a", HUE_A);
        draw_support(pen, explanation, taken->support_b, vector_scale(taken->direction, -1), "b",
                     HUE_B);
    }
    const shv_distance_result *answer = &explanation->answer;
    name_part(pen, placed_part(question->a, answer->part_a), answer->point_a,
              vector_scale(answer->normal, -1), "A", HUE_A);
    name_part(pen, placed_part(question->b, answer->part_b), answer->point_b, answer->normal, "B",
              HUE_B);
    draw_answer(pen, explanation, step, answer->point_b);
    pen_finish(pen);
}

/* Opaque fills cover every stroke but the outer half of those on the union's own outline. */
static void draw_union(Pen *pen, const Explanation *explanation) {
    const Union *all = &explanation->all;
    const Ink outline = mark_ink(explanation, MARK_UNION);
    /* The more members, the fainter each must be, or together they would hide the rest. */
    const double faint = 0.35 * sqrt(FEW_PARTS / fmax(all->count, FEW_PARTS));
    const Ink layers[] = {{outline.hue, outline.line, 0, 2 * outline.width, 0},
                          {HUE_UNION, 1, 1, 1, 0},
                          {outline.hue, faint, 0, 1, 0}};
    for (size_t layer = 0; layer < sizeof layers / sizeof *layers; layer++) {
        for (int i = 0; i < all->count; i++) {
            pen_silhouette(pen, &all->members[i], ORIGIN, layers[layer]);
        }
    }
}

static void draw_silhouettes(Pen *pen, const Explanation *explanation, int step) {
    draw_union(pen, explanation);
    if (mark_is_shown(explanation, step, MARK_BLOCKER)) {
        pen_silhouette(pen, &explanation->blocker, ORIGIN, mark_ink(explanation, MARK_BLOCKER));
    }
    const bool on_cores = explanation->radii > 0 && mark_is_shown(explanation, step, MARK_SEARCH);
    const Mark mark = explanation_has_parts(explanation) ? MARK_PARTS : MARK_DIFFERENCE;
    pen_silhouette(pen, &explanation->difference, ORIGIN,
                   on_cores ? (Ink){HUE_DIFFERENCE, 0.4, 0.04, 1.25, 0}
                            : mark_ink(explanation, mark));
    if (mark_is_shown(explanation, step, MARK_CORES)) {
        pen_silhouette(pen, &explanation->core_difference, ORIGIN,
                       mark_ink(explanation, MARK_CORES));
    }
}

static void draw_polytope(Pen *pen, const Explanation *explanation, int step) {
    for (int i = 0; i < explanation->corner_count; i++) {
        if (corner_in_polytope(explanation->corners[i], step)) {
            pen_corner(pen, explanation->corners[i].point);
        }
    }
    pen_close(pen, mark_ink(explanation, MARK_POLYTOPE));
}

static void draw_simplex(Pen *pen, const Explanation *explanation, const shv_step *taken) {
    for (int i = 0; i < taken->simplex_count; i++) {
        pen_corner(pen, taken->simplex[i]);
    }
    pen_close(pen, mark_ink(explanation, MARK_SIMPLEX));
    for (int i = 0; i < taken->simplex_count; i++) {
        pen_dot(pen, taken->simplex[i], DOT, solid(HUE_SIMPLEX));
    }
}

/* Joins the new support point to the simplex or the edge that the step began with. */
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
    if (step > 0 && taken[-1].simplex_count == 1) {
        pen_dot(pen, taken[-1].simplex[0], DOT, RING);
    }
    draw_simplex(pen, explanation, taken);
    pen_line(pen, ORIGIN, taken->nearest, GUIDE);
}

static void draw_epa(Pen *pen, const Explanation *explanation, const shv_step *taken) {
    draw_joins(pen, taken, taken->point);
    pen_line(pen, ORIGIN, taken->nearest, GUIDE);
    pen_line(pen, taken->simplex[0], taken->simplex[1], mark_ink(explanation, MARK_EDGE));
}

/* GJK searches from the simplex that the step before left, and EPA from its nearest edge. */
static shv_vec2 search_start(const Explanation *explanation, const shv_step *taken) {
    if (taken->kind == SHV_STEP_EPA) {
        return vector_lerp(taken->simplex[0], taken->simplex[1], 0.5);
    }
    return taken->kind == SHV_STEP_GJK && taken > explanation->steps ? taken[-1].nearest : ORIGIN;
}

static void draw_search(Pen *pen, const Explanation *explanation, const shv_step *taken) {
    const bool on_edge = taken->kind == SHV_STEP_EPA;
    const shv_vec2 from = search_start(explanation, taken);
    const shv_vec2 to = onward(pen, from, taken->direction, SEARCH_LENGTH);
    draw_supporting_line(pen, taken->point, taken->direction, 2 * SEARCH_LENGTH);
    pen_arrow(pen, from, to, mark_ink(explanation, MARK_SEARCH));
    pen_dot(pen, taken->point, DOT + 1, mark_ink(explanation, MARK_SUPPORT));
    pen_label(pen, taken->point, taken->direction, "a − b", HUE_PLAIN);
    pen_label(pen, to, taken->direction,
              text_get(pen->language, on_edge ? TEXT_LABEL_NORMAL : TEXT_LABEL_SEARCH), HUE_PLAIN);
}

static shv_vec2 farthest_point(Placed a, Placed b, shv_vec2 direction) {
    return vector_sub(shv_shape_support(&a.shape, a.pose, direction),
                      shv_shape_support(&b.shape, b.pose, vector_scale(direction, -1)));
}

static void name_difference(Pen *pen, const Explanation *explanation) {
    const shv_vec2 corner = {explanation->answer.normal.x < 0 ? 1 : -1,
                             explanation->answer.normal.y < 0 ? 1 : -1};
    pen_label(pen, farthest_point(explanation->question.a, explanation->question.b, corner), corner,
              "A − B", HUE_DIFFERENCE);
}

/* The silhouette grows from the cores' difference by the radii, on every side alike. */
static void draw_radii(Pen *pen, const Explanation *explanation) {
    const shv_distance_result *parts = &explanation->of_parts;
    const shv_vec2 away = vector_scale(parts->normal, -1);
    const shv_vec2 rim = farthest_point(placed_part(explanation->question.a, parts->part_a),
                                        placed_part(explanation->question.b, parts->part_b), away);
    pen_arrow(pen, vector_sub(rim, vector_scale(away, explanation->radii)), rim,
              (Ink){HUE_DIFFERENCE, 1, 0, 1.5, 0});
    const Brief radii = brief_number(explanation->radii, 0);
    pen_label(pen, rim, away, TEXT_FORMAT(pen->language, TEXT_LABEL_RADII, radii.chars).chars,
              HUE_DIFFERENCE);
}

static const shv_step *last_gjk_step(const Explanation *explanation) {
    int step = explanation->step_count - 1;
    while (step > 0 && step_kind(explanation, step) != STEP_GJK) {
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
    const bool searching = mark_is_shown(explanation, step, MARK_SEARCH);
    const shv_vec2 busy_side = step_is_final(explanation, step)
                                   ? explanation_vector(explanation)
                                   : explanation->steps[step].direction;
    draw_silhouettes(pen, explanation, step);
    draw_origin(pen, vector_scale(busy_side, -1));
    if (step_is_kind(explanation, step, STEP_GJK)) {
        draw_gjk(pen, explanation, step);
    } else if (mark_is_shown(explanation, step, MARK_POLYTOPE)) {
        draw_polytope(pen, explanation, step);
    } else if (mark_is_shown(explanation, step, MARK_SIMPLEX)) {
        draw_simplex(pen, explanation, last_gjk_step(explanation));
    }
    if (step_is_kind(explanation, step, STEP_EPA)) {
        draw_epa(pen, explanation, &explanation->steps[step]);
    }
    if (step_is_kind(explanation, step, STEP_RADII)) {
        draw_radii(pen, explanation);
    }
    if (searching) {
        draw_search(pen, explanation, &explanation->steps[step]);
    }
    draw_answer(pen, explanation, step, ORIGIN);
    pen_dot(pen, ORIGIN, DOT + 0.5, RING);
    /* Beside "a − b" it would read as the name of a point. */
    if (!searching && !explanation->all.is_partial) {
        name_difference(pen, explanation);
    }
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

double diagram_close_up_factor(const Explanation *explanation, int step, double zoom,
                               shv_rect frame) {
    const double length =
        fmax(fabs(explanation->answer.distance), vector_length(claim_in_view(explanation))) * zoom;
    if (!step_is_final(explanation, step) || explanation->answer.distance == 0 ||
        length >= LEAST_ANSWER) {
        return 0;
    }
    const shv_vec2 size = rect_size(frame);
    const double most = 0.45 * fmin(size.x, size.y) / length;
    const double power = pow(10, floor(log10(most)));
    const double factor = power * floor(most / power);
    return factor >= 2 && factor <= MOST_CLOSE_UP ? factor : 0;
}

void diagram_close_up(Pen *pen, const Explanation *explanation, double zoom, shv_rect frame) {
    const double factor = diagram_close_up_factor(explanation, STEP_ANSWER, zoom, frame);
    const shv_vec2 vector = explanation_vector(explanation);
    const shv_vec2 middle = vector_scale(vector_add(vector, claim_in_view(explanation)), 0.4);
    pen->view = (View){frame, middle, zoom * factor, pen->view.y_up};
    const shv_vec2 corner = vector_sub(frame.min, vector_sub(rect_centre(frame), (shv_vec2){1, 1}));
    pen_label(pen, vector_add(middle, vector_scale(pen_direction(pen, corner), 1 / pen->view.zoom)),
              pen_direction(pen, (shv_vec2){1, 0.3}),
              TEXT_FORMAT(pen->language, TEXT_LABEL_CLOSE_UP, brief_number(factor, 0).chars).chars,
              HUE_PLAIN);
    draw_silhouettes(pen, explanation, STEP_ANSWER);
    draw_answer(pen, explanation, STEP_ANSWER, ORIGIN);
    draw_origin(pen, vector_scale(vector, -1));
    pen_dot(pen, ORIGIN, DOT + 0.5, RING);
    pen_finish(pen);
}
