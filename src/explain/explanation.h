/* One query, run with its trace on, and what it takes to show each of its steps. */
#ifndef EXPLAIN_EXPLANATION_H
#define EXPLAIN_EXPLANATION_H

#include "explain/claim.h"
#include "explain/silhouette.h"
#include "explain/union.h"
#include "scene/pair.h"
#include "shove/query.h"

/* What the library promises, as a share of the larger shape's size. */
static const double QUERY_ACCURACY = 1e-9;

/* Steps count from 0. This stands in their place for the finished answer. */
enum { STEP_ANSWER = -1 };

/* The two convex parts to ask about, as a contact names them. If not chosen, the deepest two. */
typedef struct Parts {
    bool are_chosen;
    int a, b;
    bool at_joint;          /* the game went by more than these two: at a seam, or in a gap, say */
    shv_vec2 vector, point; /* the contact's */
    bool is_rebuilt;        /* the game made the contact up afterward */
} Parts;

/* The kinds of a trace's steps, and the step from two parts to the whole shapes. */
typedef enum StepKind {
    STEP_GJK = SHV_STEP_GJK,
    STEP_EPA = SHV_STEP_EPA,
    STEP_ARC = SHV_STEP_ARC,
    STEP_RADII = SHV_STEP_RADII,
    STEP_CURVE = SHV_STEP_CURVE,
    STEP_WHOLE
} StepKind;

/* Where the two parts' own vector ends. Anywhere but outside, it is not the answer. */
typedef enum Landing {
    LANDS_OUTSIDE,
    LANDS_INSIDE, /* in the difference of another pair of parts */
    LANDS_ON_CUT, /* between two differences that meet */
    LANDS_AT_JOINT
} Landing;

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
    shv_distance_result of_parts; /* what GJK and EPA found for the two parts alone */
    Landing landing;
    Verdict verdict; /* if there is a claim */
    double radii;    /* what the two shapes add to their cores */
    double size;     /* of the larger shape */
    shv_step *steps;
    int step_count;  /* at least 1; the trace's, then any STEP_WHOLE */
    Corner *corners; /* in order round the last polytope */
    int corner_count;
    ShapeSilhouettes a, b;
    Silhouette difference; /* of the parts that decided */
    Silhouette core_difference;
    Silhouette blocker; /* the difference that the parts' vector lands inside */
    Union all;
} Explanation;

Question question_of_pair(const ShapePair *pair);

/* The same question with A and B changing places, and so with the claim turned round. */
Question question_swapped(Question question);

/* Leaves nothing to free after a failure. */
bool explanation_create(Explanation *explanation, const Question *question, Problem *problem);
void explanation_free(Explanation *explanation);

/* The last step, or the answer. */
bool step_is_final(const Explanation *explanation, int step);
StepKind step_kind(const Explanation *explanation, int step); /* not for the answer */
bool step_is_kind(const Explanation *explanation, int step, StepKind kind);

/* Whether it shows the parts' vector giving way to another: a STEP_WHOLE, or the answer after it.
 */
bool step_overrules_parts(const Explanation *explanation, int step);

/* The step after which a GJK that is asked only "do they meet?" would stop. */
int explanation_yes_or_no_step(const Explanation *explanation);

bool explanation_has_parts(const Explanation *explanation);

/* Whether a corner belongs to the polytope that a step starts from. */
bool corner_in_polytope(Corner corner, int step);

/* The move of B that leaves the two just touching: the penetration vector, or across the gap. */
shv_vec2 explanation_vector(const Explanation *explanation);

/* The same for the two parts alone. */
shv_vec2 explanation_parts_vector(const Explanation *explanation);

#endif
