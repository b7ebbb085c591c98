#include "explain/sentences.h"

#include "base/vector.h"

#include <string.h>

static const double ROUNDING = 1e-13;

Brief brief_number(double value, double size) {
    Brief brief = {0};
    const double shown = fabs(value) <= ROUNDING * size ? 0 : value;
    const bool whole = fabs(shown) >= 1e3 && fabs(shown) < 1e9;
    snprintf(brief.chars, sizeof brief.chars, whole ? "%.0f" : "%.4g", shown);
    return brief;
}

Brief brief_vector(shv_vec2 vector, double size) {
    Brief brief = {0};
    snprintf(brief.chars, sizeof brief.chars, "(%.20s, %.20s)", brief_number(vector.x, size).chars,
             brief_number(vector.y, size).chars);
    return brief;
}

Text step_title(const Explanation *explanation, int step, Language language) {
    static const TextId titles[] = {[SHV_STEP_GJK] = TEXT_STEP_GJK,
                                    [SHV_STEP_EPA] = TEXT_STEP_EPA,
                                    [SHV_STEP_ARC] = TEXT_STEP_ARC,
                                    [SHV_STEP_RADII] = TEXT_STEP_RADII};
    if (step == STEP_ANSWER) {
        return text_fill(language, TEXT_STEP_ANSWER, NULL, 0);
    }
    const shv_step_kind kind = explanation->steps[step].kind;
    int round = 0;
    for (int earlier = 0; earlier <= step; earlier++) {
        round += explanation->steps[earlier].kind == kind;
    }
    return TEXT_FORMAT(language, titles[kind], brief_number(round, 0).chars);
}

static TextId answer_words(const shv_distance_result *answer) {
    if (answer->distance > 0) {
        return TEXT_SAY_APART;
    }
    if (answer->distance == 0) {
        return TEXT_SAY_TOUCHING;
    }
    return answer->exact ? TEXT_SAY_OVERLAP : TEXT_SAY_PARTS_OVERLAP;
}

static bool reaches_origin(const Explanation *explanation, int step) {
    return vector_length(explanation->steps[step].nearest) <= ROUNDING * explanation->size;
}

static TextId searching_words(const Explanation *explanation, int step) {
    if (step == 0) {
        return explanation->radii > 0 ? TEXT_SAY_GJK_FIRST_ON_CORES : TEXT_SAY_GJK_FIRST;
    }
    if (reaches_origin(explanation, step)) {
        return TEXT_SAY_GJK_THROUGH;
    }
    const int corners = explanation->steps[step].simplex_count;
    if (corners == 1) {
        return TEXT_SAY_GJK_POINT;
    }
    return explanation->steps[step - 1].simplex_count == 1 ? TEXT_SAY_GJK_SEGMENT
                                                           : TEXT_SAY_GJK_SIDE;
}

static TextId step_words(const Explanation *explanation, int step) {
    const shv_step *taken = &explanation->steps[step];
    if (taken->kind == SHV_STEP_RADII) {
        return explanation->answer.distance < 0 ? TEXT_SAY_RADII_DEPTH : TEXT_SAY_RADII_GAP;
    }
    if (taken->kind == SHV_STEP_ARC) {
        return TEXT_SAY_ARC;
    }
    switch (taken->stop) {
    case SHV_STOP_NONE:
        return taken->kind == SHV_STEP_EPA ? TEXT_SAY_EPA_GROWS
                                           : searching_words(explanation, step);
    case SHV_STOP_SEPARATED:
    case SHV_STOP_NEAREST:
        return reaches_origin(explanation, step) ? TEXT_SAY_GJK_TOUCHING : TEXT_SAY_GJK_NEAREST;
    case SHV_STOP_ENCLOSED:
        return TEXT_SAY_GJK_ENCLOSED;
    case SHV_STOP_FLAT:
        return TEXT_SAY_FLAT;
    case SHV_STOP_ON_OUTLINE:
        return reaches_origin(explanation, step) ? TEXT_SAY_EPA_TOUCHING : TEXT_SAY_EPA_DONE;
    case SHV_STOP_ARC:
        return TEXT_SAY_ARC_FOUND;
    default:
        return TEXT_SAY_LIMIT;
    }
}

Text step_sentence(const Explanation *explanation, int step, Language language) {
    const double size = explanation->size;
    const Brief distance = brief_number(fabs(explanation->answer.distance), 0);
    if (step == STEP_ANSWER) {
        return TEXT_FORMAT(language, answer_words(&explanation->answer), distance.chars,
                           brief_vector(explanation_vector(explanation), size).chars);
    }
    const shv_step *taken = &explanation->steps[step];
    const double beyond = vector_dot(vector_sub(taken->point, taken->nearest), taken->direction);
    const TextId subject = explanation->radii > 0 ? TEXT_SAY_CORES : TEXT_SAY_SHAPES;
    return TEXT_FORMAT(language, step_words(explanation, step),
                       brief_number(vector_length(taken->nearest), size).chars,
                       brief_number(beyond, 0).chars, text_get(language, subject),
                       brief_number(explanation->radii, 0).chars, distance.chars);
}

Text step_bounds(const Explanation *explanation, int step, Language language) {
    const shv_step *taken =
        &explanation->steps[step == STEP_ANSWER ? explanation->step_count - 1 : step];
    const Brief lower = brief_number(taken->lower, explanation->size);
    const Brief upper = brief_number(taken->upper, explanation->size);
    const bool met = strcmp(lower.chars, upper.chars) == 0;
    const bool on_cores = explanation->radii > 0 && taken->kind != SHV_STEP_RADII;
    return TEXT_FORMAT(language, met ? TEXT_SAY_BOUNDS_MET : TEXT_SAY_BOUNDS, lower.chars,
                       upper.chars,
                       text_get(language, on_cores ? TEXT_SAY_CORE_DISTANCE : TEXT_SAY_DISTANCE));
}

Text verdict_sentence(const Explanation *explanation, Language language) {
    static const TextId words[] = {[VERDICT_RIGHT] = TEXT_VERDICT_RIGHT,
                                   [VERDICT_REVERSED] = TEXT_VERDICT_REVERSED,
                                   [VERDICT_NOT_SHORTEST] = TEXT_VERDICT_NOT_SHORTEST,
                                   [VERDICT_DOES_NOT_SEPARATE] = TEXT_VERDICT_DOES_NOT_SEPARATE,
                                   [VERDICT_MISSED_HIT] = TEXT_VERDICT_MISSED_HIT,
                                   [VERDICT_FALSE_HIT] = TEXT_VERDICT_FALSE_HIT};
    const Claim *claim = &explanation->question.claim;
    if (claim->kind == CLAIM_NONE) {
        return (Text){0};
    }
    const Brief vector = brief_vector(claim->vector, 0);
    return TEXT_FORMAT(language, words[explanation->verdict],
                       claim->kind == CLAIM_VECTOR ? vector.chars
                                                   : text_get(language, TEXT_VERDICT_NO_HIT));
}
