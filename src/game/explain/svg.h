/* An explanation as one SVG figure, with a panel for each step. */
#ifndef GAME_EXPLAIN_SVG_H
#define GAME_EXPLAIN_SVG_H

#include "game/explain/explanation.h"

/* Errors stay on the stream, for its owner to check once. */
void explanation_write_svg(const Explanation *explanation, Language language, FILE *out);

#endif
