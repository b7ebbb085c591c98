/* An explanation as one SVG figure, with a panel for each step. */
#ifndef EXPLAIN_SVG_H
#define EXPLAIN_SVG_H

#include "explain/explanation.h"

/* Errors stay on the stream, for its owner to check once. */
void explanation_write_svg(const Explanation *explanation, Language language, FILE *out);

#endif
