#include "explain/sentences.h"

#include "base/digits.h"
#include "base/vector.h"

static const double ROUNDING = 1e-13;

enum { BRIEF_DIGITS = 4, MOST_DIGITS = 17 };

static Brief number_to(int digits, double value, double size) {
    Brief brief = {0};
    const double shown = fabs(value) <= ROUNDING * size ? 0 : value;
    const bool whole = fabs(shown) >= pow(10, digits - 1) && fabs(shown) < 1e9;
    snprintf(brief.chars, sizeof brief.chars, whole ? "%.*f" : "%.*g", whole ? 0 : digits, shown);
    return brief;
}

static Brief vector_to(int digits, shv_vec2 vector, double size) {
    Brief brief = {0};
    snprintf(brief.chars, sizeof brief.chars, "(%.24s, %.24s)",
             number_to(digits, vector.x, size).chars, number_to(digits, vector.y, size).chars);
    return brief;
}

Brief brief_number(double value, double size) { return number_to(BRIEF_DIGITS, value, size); }
Brief brief_vector(shv_vec2 vector, double size) { return vector_to(BRIEF_DIGITS, vector, size); }

/* The significant digits that tell two numbers apart. */
static double digits_apart(double a, double b) {
    const double whole_digits = floor(log10(fmax(fabs(a), fabs(b)))) + 1;
    return a == b ? BRIEF_DIGITS
                  : clamp(whole_digits + decimals_apart(a, b, 0), BRIEF_DIGITS, MOST_DIGITS);
}

/* It goes by the axis on which they differ most, since the other may differ by rounding alone. */
static double vector_digits_apart(shv_vec2 a, shv_vec2 b) {
    return fabs(a.x - b.x) > fabs(a.y - b.y) ? digits_apart(a.x, b.x) : digits_apart(a.y, b.y);
}

/* Enough to tell the answer from each vector that it is set against. */
static int answer_digits(const Explanation *explanation) {
    const shv_vec2 answer = explanation_vector(explanation);
    const Claim *claim = &explanation->question.claim;
    double digits = BRIEF_DIGITS;
    if (explanation->landing != LANDS_OUTSIDE) {
        digits = vector_digits_apart(answer, explanation_parts_vector(explanation));
    }
    if (claim->kind == CLAIM_VECTOR && explanation->verdict != VERDICT_RIGHT) {
        digits = fmax(digits, vector_digits_apart(answer, claim->vector));
    }
    if (claim->kind == CLAIM_VECTOR && explanation->verdict == VERDICT_NOT_SHORTEST) {
        digits = fmax(digits, digits_apart(vector_length(answer), vector_length(claim->vector)));
    }
    return (int)digits;
}

Brief brief_distance(const Explanation *explanation) {
    return number_to(answer_digits(explanation), fabs(explanation->answer.distance), 0);
}

Text step_title(const Explanation *explanation, int step, Language language) {
    static const TextId titles[] = {[STEP_GJK] = TEXT_STEP_GJK,     [STEP_EPA] = TEXT_STEP_EPA,
                                    [STEP_ARC] = TEXT_STEP_ARC,     [STEP_RADII] = TEXT_STEP_RADII,
                                    [STEP_CURVE] = TEXT_STEP_CURVE, [STEP_WHOLE] = TEXT_STEP_WHOLE};
    if (step == STEP_ANSWER) {
        return text_fill(language, TEXT_STEP_ANSWER, NULL, 0);
    }
    const StepKind kind = step_kind(explanation, step);
    int round = 0;
    for (int earlier = 0; earlier <= step; earlier++) {
        round += step_kind(explanation, earlier) == kind;
    }
    return TEXT_FORMAT(language, titles[kind], brief_number(round, 0).chars);
}

static TextId surroundings_words(const Explanation *explanation) {
    return explanation->of_parts.distance < 0 ? TEXT_SAY_SURROUNDINGS : TEXT_SAY_SURROUNDINGS_APART;
}

static TextId answer_words(const Explanation *explanation) {
    const shv_distance_result *answer = &explanation->answer;
    if (explanation->landing == LANDS_AT_JOINT) {
        return surroundings_words(explanation);
    }
    if (explanation->question.parts.is_rebuilt) {
        return TEXT_SAY_REBUILT;
    }
    if (explanation->question.parts.are_chosen && explanation_has_parts(explanation)) {
        return TEXT_SAY_CONTACT_OF_PARTS;
    }
    if (answer->distance > 0) {
        return TEXT_SAY_APART;
    }
    if (answer->distance == 0) {
        return TEXT_SAY_TOUCHING;
    }
    if (!answer->exact) {
        return TEXT_SAY_INTRICATE;
    }
    return explanation->landing == LANDS_OUTSIDE ? TEXT_SAY_OVERLAP : TEXT_SAY_UNION_OVERLAP;
}

static TextId landing_words(const Explanation *explanation) {
    if (explanation->landing == LANDS_AT_JOINT) {
        return surroundings_words(explanation);
    }
    if (explanation->landing == LANDS_INSIDE) {
        return TEXT_SAY_LANDS_INSIDE;
    }
    return explanation->of_parts.distance < 0 ? TEXT_SAY_LANDS_ON_CUT : TEXT_SAY_TOUCH_ON_CUT;
}

static bool reaches_origin(const Explanation *explanation, int step) {
    return vector_length(explanation->steps[step].nearest) <= ROUNDING * explanation->size;
}

static TextId searching_words(const Explanation *explanation, int step) {
    if (step == 0 && explanation->radii > 0) {
        return TEXT_SAY_GJK_FIRST_ON_CORES;
    }
    if (step == 0) {
        return explanation_has_parts(explanation) ? TEXT_SAY_GJK_FIRST_ON_PARTS
                                                  : TEXT_SAY_GJK_FIRST;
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

/* Whether the loop stops at this step with an answer that is only close. */
static bool leaves_to_bisection(const Explanation *explanation, int step) {
    const shv_stop stop = explanation->steps[step].stop;
    return (stop == SHV_STOP_NEAREST || stop == SHV_STOP_ON_OUTLINE) &&
           step + 1 < explanation->step_count && step_is_kind(explanation, step + 1, STEP_CURVE);
}

static TextId step_words(const Explanation *explanation, int step) {
    const shv_step *taken = &explanation->steps[step];
    if (taken->kind == SHV_STEP_RADII) {
        return explanation->of_parts.distance < 0 ? TEXT_SAY_RADII_DEPTH : TEXT_SAY_RADII_GAP;
    }
    if (taken->kind == SHV_STEP_ARC) {
        return TEXT_SAY_ARC;
    }
    if (taken->kind == SHV_STEP_CURVE) {
        return taken->lower < 0 ? TEXT_SAY_CURVE_DEPTH : TEXT_SAY_CURVE_GAP;
    }
    if (leaves_to_bisection(explanation, step)) {
        return taken->kind == SHV_STEP_EPA ? TEXT_SAY_EPA_CLOSE : TEXT_SAY_GJK_CLOSE;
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
    if (step == STEP_ANSWER || step_kind(explanation, step) == STEP_WHOLE) {
        const int digits = answer_digits(explanation);
        return TEXT_FORMAT(
            language, step == STEP_ANSWER ? answer_words(explanation) : landing_words(explanation),
            brief_distance(explanation).chars,
            vector_to(digits, explanation_vector(explanation), size).chars,
            vector_to(digits, explanation_parts_vector(explanation), size).chars);
    }
    const Brief distance = brief_number(fabs(explanation->of_parts.distance), 0);
    const shv_step *taken = &explanation->steps[step];
    const double beyond = vector_dot(vector_sub(taken->point, taken->nearest), taken->direction);
    const TextId bodies = explanation_has_parts(explanation) ? TEXT_SAY_PARTS : TEXT_SAY_SHAPES;
    const TextId subject = explanation->radii > 0 ? TEXT_SAY_CORES : bodies;
    return TEXT_FORMAT(language, step_words(explanation, step),
                       brief_number(vector_length(taken->nearest), size).chars,
                       brief_number(beyond, 0).chars, text_get(language, subject),
                       brief_number(explanation->radii, 0).chars, distance.chars);
}

Text yes_or_no_sentence(const Explanation *explanation, int step, Language language) {
    const int stop = explanation_yes_or_no_step(explanation);
    const bool hit = explanation->of_parts.hit;
    if (step == stop) {
        return text_fill(language, hit ? TEXT_SAY_YES_HERE : TEXT_SAY_NO_HERE, NULL, 0);
    }
    return TEXT_FORMAT(language, hit ? TEXT_SAY_YES_AT : TEXT_SAY_NO_AT,
                       step_title(explanation, stop, language).chars);
}

/* Whose distance a step's bounds are on. */
static TextId bounded_words(const Explanation *explanation, int step) {
    if (step_kind(explanation, step) == STEP_WHOLE) {
        return TEXT_SAY_DISTANCE;
    }
    if (explanation->radii > 0 && step_kind(explanation, step) != STEP_RADII) {
        return TEXT_SAY_CORE_DISTANCE;
    }
    return explanation_has_parts(explanation) ? TEXT_SAY_PART_DISTANCE : TEXT_SAY_DISTANCE;
}

Text step_bounds(const Explanation *explanation, int step, Language language) {
    const int shown = step == STEP_ANSWER ? explanation->step_count - 1 : step;
    const shv_step *taken = &explanation->steps[shown];
    const bool met = taken->upper - taken->lower <= QUERY_ACCURACY * explanation->size;
    const int digits = met ? BRIEF_DIGITS : (int)digits_apart(taken->lower, taken->upper);
    const Brief lower = number_to(digits, taken->lower, explanation->size);
    const Brief upper = number_to(digits, taken->upper, explanation->size);
    return TEXT_FORMAT(language, met ? TEXT_SAY_BOUNDS_MET : TEXT_SAY_BOUNDS, lower.chars,
                       upper.chars, text_get(language, bounded_words(explanation, shown)));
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
    const Brief vector = vector_to(answer_digits(explanation), claim->vector, 0);
    return TEXT_FORMAT(language, words[explanation->verdict],
                       claim->kind == CLAIM_VECTOR ? vector.chars
                                                   : text_get(language, TEXT_VERDICT_NO_HIT));
}
