/* One query, run with its trace on, and what it takes to show each of its steps. */
#ifndef EXPLAIN_EXPLANATION_H
#define EXPLAIN_EXPLANATION_H

#include "explain/claim.h"
#include "explain/silhouette.h"
#include "scene/pair.h"
#include "shove/query.h"

/* Steps count from 0. This stands in their place for the finished answer. */
enum { STEP_ANSWER = -1 };

/* The two convex parts to ask about, as a contact names them. If not chosen, the deepest two. */
typedef struct Parts {
    bool are_chosen;
    int a, b;
} Parts;

typedef struct Question {
    Placed a, b;
    Claim claim;
    Parts parts;
} Question;

/* A corner of EPA's polytope, and the step that found it. */
typedef struct Corner {
    shv_vec2 point;
    int step;
} Corner;

typedef struct ShapeSilhouettes {
    Silhouette whole;
    Silhouette core; /* of the part that decided: what GJK and EPA work on */
} ShapeSilhouettes;

/* It borrows the question's polygons. All zero is safe to free. */
typedef struct Explanation {
    Question question;
    shv_distance_result answer;
    Verdict verdict; /* if there is a claim */
    double radii;    /* what the two shapes add to their cores */
    double size;     /* of the larger shape */
    shv_step *steps;
    int step_count;  /* at least 1 */
    Corner *corners; /* in order round the last polytope */
    int corner_count;
    ShapeSilhouettes a, b;
    Silhouette difference; /* of the parts that decided */
    Silhouette core_difference;
    Silhouette *others; /* the differences of concave shapes' other parts */
    int other_count;
} Explanation;

Question question_of_pair(const ShapePair *pair);

/* The same question with A and B changing places, and so with the claim turned round. */
Question question_swapped(Question question);

/* Leaves nothing to free after a failure. */
bool explanation_create(Explanation *explanation, const Question *question, Problem *problem);
void explanation_free(Explanation *explanation);

/* The last step, or the answer. */
bool step_is_final(const Explanation *explanation, int step);
bool step_is_kind(const Explanation *explanation, int step, shv_step_kind kind);

/* Whether a corner belongs to the polytope that a step starts from. */
bool corner_in_polytope(Corner corner, int step);

/* The move of B that leaves the two just touching: the penetration vector, or across the gap. */
shv_vec2 explanation_vector(const Explanation *explanation);

#endif
