#include "explain/explanation.h"

#include "base/vector.h"

#include <stdlib.h>

/* Mere rounding, as a share of the larger shape's size. */
static const double ROUNDING = 1e-12;

static shv_vec2 turned_round(shv_vec2 vector) { return vector_sub((shv_vec2){0, 0}, vector); }

static shv_vec2 vector_of(const shv_distance_result *result) {
    return turned_round(vector_scale(result->normal, result->distance));
}

Question question_of_pair(const ShapePair *pair) {
    return (Question){.a = {pair->a.shape, shape_spec_pose(&pair->a)},
                      .b = {pair->b.shape, shape_spec_pose(&pair->b)},
                      .claim = pair->claim};
}

Question question_swapped(Question question) {
    const Parts parts = question.parts;
    return (Question){question.b,
                      question.a,
                      {question.claim.kind, turned_round(question.claim.vector)},
                      {parts.are_chosen, parts.b, parts.a, parts.at_joint,
                       turned_round(parts.vector), vector_sub(parts.point, parts.vector),
                       parts.is_rebuilt}};
}

static shv_distance_result answer_at_joint(shv_distance_result answer, Parts contact) {
    const double depth = vector_length(contact.vector);
    answer.hit = true;
    answer.distance = 0 - depth;
    answer.normal = depth > 0 ? vector_unit(contact.vector) : answer.normal;
    answer.point_a = contact.point;
    answer.point_b = vector_sub(contact.point, contact.vector);
    return answer;
}

static bool run_query(Explanation *explanation) {
    const Question *question = &explanation->question;
    explanation->steps = malloc((SHV_MAX_STEPS + 1) * sizeof(shv_step));
    if (explanation->steps == NULL) {
        return false;
    }
    Parts parts = question->parts;
    shv_query_options options = {.method = SHV_METHOD_GJK};
    if (!parts.are_chosen) {
        explanation->answer = shv_distance(&question->a.shape, question->a.pose, &question->b.shape,
                                           question->b.pose, &options);
        parts.a = explanation->answer.part_a;
        parts.b = explanation->answer.part_b;
    }
    shv_trace trace = {.steps = explanation->steps, .capacity = SHV_MAX_STEPS};
    options.trace = &trace;
    const Placed a = placed_part(question->a, parts.a);
    const Placed b = placed_part(question->b, parts.b);
    shv_distance_result found = shv_distance(&a.shape, a.pose, &b.shape, b.pose, &options);
    found.part_a = parts.a;
    found.part_b = parts.b;
    explanation->of_parts = found;
    explanation->step_count = trace.count;
    if (parts.are_chosen) {
        explanation->answer = parts.at_joint ? answer_at_joint(found, parts) : found;
    }
    return true;
}

static bool find_landing(Explanation *explanation) {
    const Question *question = &explanation->question;
    const shv_vec2 move = explanation_parts_vector(explanation);
    const double apart = vector_length(vector_sub(explanation_vector(explanation), move));
    const bool is_same = apart <= QUERY_ACCURACY * explanation->size;
    if (is_same || question->parts.at_joint) {
        explanation->landing = is_same ? LANDS_OUTSIDE : LANDS_AT_JOINT;
        return true;
    }
    const shv_distance_result after = placed_distance_after(question->a, question->b, move);
    const Placed a = placed_part(question->a, after.part_a);
    const Placed b = placed_part(question->b, after.part_b);
    if (placed_distance_after(a, b, move).distance >= -ROUNDING * explanation->size) {
        explanation->landing = LANDS_ON_CUT;
        return true;
    }
    explanation->landing = LANDS_INSIDE;
    return silhouette_of_difference(&explanation->blocker, a, b);
}

static void add_whole_step(Explanation *explanation) {
    const shv_distance_result *answer = &explanation->answer;
    const shv_vec2 vector = explanation_vector(explanation);
    explanation->steps[explanation->step_count++] =
        (shv_step){.stop = answer->exact ? SHV_STOP_ON_OUTLINE : SHV_STOP_LIMIT,
                   .direction = answer->normal,
                   .support_a = answer->point_a,
                   .support_b = answer->point_b,
                   .point = vector,
                   .simplex = {vector},
                   .simplex_count = 1,
                   .nearest = vector,
                   .lower = answer->distance,
                   .upper = answer->exact ? answer->distance : explanation->of_parts.distance};
}

static void insert_corner(Explanation *explanation, int step) {
    const shv_step *taken = &explanation->steps[step];
    Corner *corners = explanation->corners;
    const int count = explanation->corner_count;
    for (int i = 0; i < count; i++) {
        const shv_vec2 from = corners[i].point;
        const shv_vec2 to = corners[(i + 1) % count].point;
        if ((vector_equal(from, taken->simplex[0]) && vector_equal(to, taken->simplex[1])) ||
            (vector_equal(from, taken->simplex[1]) && vector_equal(to, taken->simplex[0]))) {
            for (int later = count; later > i + 1; later--) {
                corners[later] = corners[later - 1];
            }
            corners[i + 1] = (Corner){taken->point, step};
            explanation->corner_count++;
            return;
        }
    }
}

/* The trace holds only the edge that each EPA step split, so grow the polytope again from them. */
static bool replay_polytope(Explanation *explanation) {
    const shv_step *steps = explanation->steps;
    explanation->corners = calloc((size_t)explanation->step_count + 3, sizeof(Corner));
    if (explanation->corners == NULL) {
        return false;
    }
    for (int step = 1; step < explanation->step_count; step++) {
        if (steps[step].kind != SHV_STEP_EPA) {
            continue;
        }
        if (explanation->corner_count == 0) {
            const shv_step *first = &steps[step - 1];
            for (int i = 0; i < first->simplex_count; i++) {
                explanation->corners[i] = (Corner){first->simplex[i], step - 1};
            }
            explanation->corner_count = first->simplex_count;
        }
        if (steps[step].stop == SHV_STOP_NONE) {
            insert_corner(explanation, step);
        }
    }
    return true;
}

static bool trace_silhouettes(Explanation *explanation) {
    const Question *question = &explanation->question;
    const Placed a = placed_part(question->a, explanation->answer.part_a);
    const Placed b = placed_part(question->b, explanation->answer.part_b);
    const shv_vec2 normal = explanation->of_parts.normal;
    return silhouette_of_shape(&explanation->a.whole, question->a) &&
           silhouette_of_shape(&explanation->b.whole, question->b) &&
           silhouette_of_shape(&explanation->a.core, placed_core(a)) &&
           silhouette_of_shape(&explanation->b.core, placed_core(b)) &&
           silhouette_of_difference_facing(&explanation->difference, a, b, normal) &&
           silhouette_of_difference_facing(&explanation->core_difference, placed_core(a),
                                           placed_core(b), normal) &&
           union_of_differences(&explanation->all, question->a, question->b,
                                explanation_vector(explanation));
}

static bool describe(Explanation *explanation, Problem *problem) {
    if (!run_query(explanation)) {
        return problem_out_of_memory(problem);
    }
    const shv_status status = explanation->answer.status;
    if (status != SHV_OK && status != SHV_WORK_LIMIT) {
        return problem_fail(problem, "", words_of_status(status));
    }
    if (!replay_polytope(explanation) || !trace_silhouettes(explanation) ||
        !find_landing(explanation)) {
        return problem_out_of_memory(problem);
    }
    if (explanation->landing != LANDS_OUTSIDE) {
        add_whole_step(explanation);
    }
    return true;
}

bool explanation_create(Explanation *explanation, const Question *question, Problem *problem) {
    const Placed *a = &question->a;
    const Placed *b = &question->b;
    *explanation = (Explanation){.question = *question,
                                 .radii = placed_radius(*a) + placed_radius(*b),
                                 .size = fmax(placed_size(*a), placed_size(*b))};
    if (!describe(explanation, problem)) {
        explanation_free(explanation);
        return false;
    }
    if (question->claim.kind != CLAIM_NONE) {
        const bool hit = question->claim.kind == CLAIM_VECTOR;
        explanation->verdict = claim_judge(&a->shape, a->pose, &b->shape, b->pose,
                                           hit ? &question->claim.vector : NULL);
    }
    return true;
}

void explanation_free(Explanation *explanation) {
    silhouette_free(&explanation->a.whole);
    silhouette_free(&explanation->a.core);
    silhouette_free(&explanation->b.whole);
    silhouette_free(&explanation->b.core);
    silhouette_free(&explanation->difference);
    silhouette_free(&explanation->core_difference);
    silhouette_free(&explanation->blocker);
    union_free(&explanation->all);
    free(explanation->corners);
    free(explanation->steps);
    *explanation = (Explanation){0};
}

bool step_is_final(const Explanation *explanation, int step) {
    return step == STEP_ANSWER || step == explanation->step_count - 1;
}

bool step_overrules_parts(const Explanation *explanation, int step) {
    return explanation->landing != LANDS_OUTSIDE && step_is_final(explanation, step);
}

StepKind step_kind(const Explanation *explanation, int step) {
    return step_overrules_parts(explanation, step) ? STEP_WHOLE
                                                   : (StepKind)explanation->steps[step].kind;
}

bool step_is_kind(const Explanation *explanation, int step, StepKind kind) {
    return step != STEP_ANSWER && step_kind(explanation, step) == kind;
}

bool explanation_has_parts(const Explanation *explanation) { return explanation->all.count > 0; }

bool corner_in_polytope(Corner corner, int step) {
    return step == STEP_ANSWER || corner.step < step;
}

shv_vec2 explanation_vector(const Explanation *explanation) {
    return vector_of(&explanation->answer);
}

shv_vec2 explanation_parts_vector(const Explanation *explanation) {
    return vector_of(&explanation->of_parts);
}

/* It has its answer once a support point falls short of the origin, or the simplex reaches it. */
int explanation_yes_or_no_step(const Explanation *explanation) {
    int step = 0;
    while (step + 1 < explanation->step_count && step_is_kind(explanation, step + 1, STEP_GJK)) {
        const shv_step *taken = &explanation->steps[step];
        const bool falls_short = vector_dot(taken->point, taken->direction) < -explanation->radii;
        const bool reaches = vector_length(taken->nearest) <= explanation->radii;
        if (explanation->of_parts.hit ? reaches : falls_short) {
            break;
        }
        step++;
    }
    return step;
}
