#include "explain/explanation.h"

#include "base/vector.h"

#include <stdlib.h>

/* Past this many pairs of parts, only the pairs that share a deciding part are drawn. */
enum { MOST_PAIRS_OF_PARTS = 400 };

Question question_of_pair(const ShapePair *pair) {
    return (Question){.a = {pair->a.shape, shape_spec_pose(&pair->a)},
                      .b = {pair->b.shape, shape_spec_pose(&pair->b)},
                      .claim = pair->claim};
}

Question question_swapped(Question question) {
    const shv_vec2 turned_round = vector_sub((shv_vec2){0, 0}, question.claim.vector);
    return (Question){question.b,
                      question.a,
                      {question.claim.kind, turned_round},
                      {question.parts.are_chosen, question.parts.b, question.parts.a}};
}

static bool run_query(Explanation *explanation) {
    const Question *question = &explanation->question;
    explanation->steps = malloc(SHV_MAX_STEPS * sizeof(shv_step));
    if (explanation->steps == NULL) {
        return false;
    }
    shv_trace trace = {.steps = explanation->steps, .capacity = SHV_MAX_STEPS};
    const shv_query_options options = {.method = SHV_METHOD_GJK, .trace = &trace};
    const Parts parts = question->parts;
    const Placed a = parts.are_chosen ? placed_part(question->a, parts.a) : question->a;
    const Placed b = parts.are_chosen ? placed_part(question->b, parts.b) : question->b;
    explanation->answer = shv_distance(&a.shape, a.pose, &b.shape, b.pose, &options);
    if (parts.are_chosen) {
        explanation->answer.part_a = parts.a;
        explanation->answer.part_b = parts.b;
        explanation->answer.exact = shv_shape_part_count(&question->a.shape) == 1 &&
                                    shv_shape_part_count(&question->b.shape) == 1;
    }
    explanation->step_count = trace.count;
    return true;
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

static bool silhouette_other_parts(Explanation *explanation) {
    const Question *question = &explanation->question;
    const int parts_a = shv_shape_part_count(&question->a.shape);
    const int parts_b = shv_shape_part_count(&question->b.shape);
    const bool all = parts_a * parts_b <= MOST_PAIRS_OF_PARTS;
    explanation->others =
        calloc((size_t)(all ? parts_a * parts_b : parts_a + parts_b), sizeof(Silhouette));
    if (explanation->others == NULL) {
        return false;
    }
    for (int a = 0; a < parts_a; a++) {
        for (int b = 0; b < parts_b; b++) {
            const int shared =
                (a == explanation->answer.part_a) + (b == explanation->answer.part_b);
            if (shared == 2 || (shared == 0 && !all)) {
                continue;
            }
            if (!silhouette_of_difference(&explanation->others[explanation->other_count++],
                                          placed_part(question->a, a),
                                          placed_part(question->b, b))) {
                return false;
            }
        }
    }
    return true;
}

static bool trace_silhouettes(Explanation *explanation) {
    const Question *question = &explanation->question;
    const Placed a = placed_part(question->a, explanation->answer.part_a);
    const Placed b = placed_part(question->b, explanation->answer.part_b);
    return silhouette_of_shape(&explanation->a.whole, question->a) &&
           silhouette_of_shape(&explanation->b.whole, question->b) &&
           silhouette_of_shape(&explanation->a.core, placed_core(a)) &&
           silhouette_of_shape(&explanation->b.core, placed_core(b)) &&
           silhouette_of_difference(&explanation->difference, a, b) &&
           silhouette_of_difference(&explanation->core_difference, placed_core(a),
                                    placed_core(b)) &&
           silhouette_other_parts(explanation);
}

static bool describe(Explanation *explanation, Problem *problem) {
    if (!run_query(explanation)) {
        return problem_out_of_memory(problem);
    }
    const shv_status status = explanation->answer.status;
    if (status != SHV_OK && status != SHV_WORK_LIMIT) {
        return problem_set(problem, "", "%s", shv_status_text(status));
    }
    return (replay_polytope(explanation) && trace_silhouettes(explanation)) ||
           problem_out_of_memory(problem);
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
    for (int i = 0; i < explanation->other_count; i++) {
        silhouette_free(&explanation->others[i]);
    }
    silhouette_free(&explanation->a.whole);
    silhouette_free(&explanation->a.core);
    silhouette_free(&explanation->b.whole);
    silhouette_free(&explanation->b.core);
    silhouette_free(&explanation->difference);
    silhouette_free(&explanation->core_difference);
    free(explanation->others);
    free(explanation->corners);
    free(explanation->steps);
    *explanation = (Explanation){0};
}

bool step_is_final(const Explanation *explanation, int step) {
    return step == STEP_ANSWER || step == explanation->step_count - 1;
}

bool step_is_kind(const Explanation *explanation, int step, shv_step_kind kind) {
    return step != STEP_ANSWER && explanation->steps[step].kind == kind;
}

bool corner_in_polytope(Corner corner, int step) {
    return step == STEP_ANSWER || corner.step < step;
}

shv_vec2 explanation_vector(const Explanation *explanation) {
    const shv_vec2 gap = vector_scale(explanation->answer.normal, explanation->answer.distance);
    return vector_sub((shv_vec2){0, 0}, gap);
}
