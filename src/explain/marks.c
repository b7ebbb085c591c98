#include "explain/marks.h"

#include "base/vector.h"

typedef enum Sample { SAMPLE_AREA, SAMPLE_LINE, SAMPLE_ARROW, SAMPLE_DOT } Sample;

static const struct {
    TextId name;
    Sample sample;
    Ink ink;
} MARKS[MARK_COUNT] = {
    [MARK_DIFFERENCE] = {TEXT_MARK_DIFFERENCE, SAMPLE_AREA, {HUE_DIFFERENCE, 1, 0.12, 1.75, 0}},
    [MARK_CORES] = {TEXT_MARK_CORES, SAMPLE_AREA, {HUE_DIFFERENCE, 1, 0.12, 1.5, 4}},
    [MARK_UNION] = {TEXT_MARK_UNION, SAMPLE_AREA, {HUE_DIFFERENCE, 1, 0.06, 2, 0}},
    [MARK_PARTIAL_UNION] = {TEXT_MARK_PARTIAL_UNION, SAMPLE_AREA, {HUE_DIFFERENCE, 1, 0.06, 2, 0}},
    [MARK_PARTS] = {TEXT_MARK_PARTS, SAMPLE_AREA, {HUE_DIFFERENCE, 0.9, 0.25, 1, 0}},
    [MARK_BLOCKER] = {TEXT_MARK_BLOCKER, SAMPLE_AREA, {HUE_SIMPLEX, 0.9, 0.14, 1, 0}},
    [MARK_PARTS_VECTOR] = {TEXT_MARK_PARTS_VECTOR, SAMPLE_ARROW, {HUE_PLAIN, 1, 0, 1.5, 3}},
    [MARK_SIMPLEX] = {TEXT_MARK_SIMPLEX, SAMPLE_AREA, {HUE_SIMPLEX, 1, 0.18, 2, 0}},
    [MARK_POLYTOPE] = {TEXT_MARK_POLYTOPE, SAMPLE_AREA, {HUE_SIMPLEX, 1, 0.18, 1.5, 0}},
    [MARK_SEARCH] = {TEXT_MARK_SEARCH, SAMPLE_ARROW, {HUE_PLAIN, 1, 0, 1.5, 0}},
    [MARK_EDGE] = {TEXT_MARK_EDGE, SAMPLE_LINE, {HUE_PLAIN, 1, 0, 3, 0}},
    [MARK_SUPPORT] = {TEXT_MARK_SUPPORT, SAMPLE_DOT, {HUE_PLAIN, 0, 1, 0, 0}},
    [MARK_VECTOR] = {TEXT_MARK_VECTOR, SAMPLE_ARROW, {HUE_VECTOR, 1, 0, 2.5, 0}},
    [MARK_GAP] = {TEXT_MARK_GAP, SAMPLE_LINE, {HUE_VECTOR, 1, 0, 2, 4}},
    [MARK_CLAIM] = {TEXT_MARK_CLAIM, SAMPLE_ARROW, {HUE_WRONG, 1, 0, 2, 3}},
};

Ink mark_ink(const Explanation *explanation, Mark mark) {
    Ink ink = MARKS[mark].ink;
    if (mark == MARK_CLAIM && explanation->verdict == VERDICT_RIGHT) {
        ink.hue = HUE_RIGHT;
    }
    return ink;
}

static bool has_polytope(const Explanation *explanation, int step) {
    return explanation->corner_count > 0 && !step_is_kind(explanation, step, STEP_GJK) &&
           !step_overrules_parts(explanation, step);
}

static bool has_search(const Explanation *explanation, int step) {
    return step != STEP_ANSWER && step_kind(explanation, step) != STEP_RADII &&
           step_kind(explanation, step) != STEP_WHOLE;
}

bool mark_is_shown(const Explanation *explanation, int step, Mark mark) {
    const bool overruled = step_overrules_parts(explanation, step);
    switch (mark) {
    case MARK_DIFFERENCE:
        return !explanation_has_parts(explanation);
    case MARK_UNION:
        return explanation_has_parts(explanation) && !explanation->all.is_partial;
    case MARK_PARTIAL_UNION:
        return explanation->all.is_partial;
    case MARK_PARTS:
        return explanation_has_parts(explanation);
    case MARK_BLOCKER:
        return overruled && explanation->landing == LANDS_INSIDE;
    case MARK_PARTS_VECTOR:
        return overruled && explanation->of_parts.distance < 0;
    case MARK_CORES:
        return explanation->radii > 0 && !overruled;
    case MARK_SIMPLEX:
        return !has_polytope(explanation, step) && !overruled;
    case MARK_POLYTOPE:
        return has_polytope(explanation, step);
    case MARK_SEARCH:
    case MARK_SUPPORT:
        return has_search(explanation, step);
    case MARK_EDGE:
        return step_is_kind(explanation, step, STEP_EPA);
    case MARK_VECTOR:
        return step_is_final(explanation, step) && explanation->answer.distance < 0;
    case MARK_GAP:
        return step_is_final(explanation, step) && explanation->answer.distance > 0;
    case MARK_CLAIM:
        return step_is_final(explanation, step) && explanation->question.claim.kind == CLAIM_VECTOR;
    default:
        return true;
    }
}

TextId mark_name(Mark mark) { return MARKS[mark].name; }

void mark_draw_sample(Pen *pen, const Explanation *explanation, Mark mark, shv_rect box) {
    const Ink ink = mark_ink(explanation, mark);
    const shv_vec2 centre = rect_centre(box);
    const shv_vec2 left = {box.min.x, centre.y};
    const shv_vec2 right = {box.max.x, centre.y};
    pen->view = (View){box, centre, .zoom = 1};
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
        pen_dot(pen, centre, MARK_DOT, ink);
        break;
    }
    pen_finish(pen);
}
