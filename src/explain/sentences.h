/* An explanation in plain words. */
#ifndef EXPLAIN_SENTENCES_H
#define EXPLAIN_SENTENCES_H

#include "explain/explanation.h"

typedef struct Brief {
    char chars[56];
} Brief;

/* A number as people read it: about four digits, and 0 if it is mere rounding beside `size`. */
Brief brief_number(double value, double size);
Brief brief_vector(shv_vec2 vector, double size);

/* The depth or the gap, with more digits if a wrong claim or the parts' vector is close to it. */
Brief brief_distance(const Explanation *explanation);

/* "GJK 2", "EPA 1" and so on, or the word for the answer. */
Text step_title(const Explanation *explanation, int step, Language language);

/* What happened in a step, and why. For STEP_ANSWER, what the answer means. */
Text step_sentence(const Explanation *explanation, int step, Language language);

/* Where a yes-or-no GJK would stop, and with what answer, as said at this step. */
Text yes_or_no_sentence(const Explanation *explanation, int step, Language language);

/* What the step has proved about the distance. */
Text step_bounds(const Explanation *explanation, int step, Language language);

/* The claim and what is wrong with it; empty if there is none. */
Text verdict_sentence(const Explanation *explanation, Language language);

#endif
