/* The two pictures of a step: the shapes themselves, and their difference. */
#ifndef GAME_EXPLAIN_DIAGRAM_H
#define GAME_EXPLAIN_DIAGRAM_H

#include "game/explain/explanation.h"
#include "game/explain/pen.h"

void diagram_shapes(Pen *pen, const Explanation *explanation, int step);
void diagram_difference(Pen *pen, const Explanation *explanation, int step);

shv_rect diagram_shapes_bounds(const Explanation *explanation);
shv_rect diagram_difference_bounds(const Explanation *explanation); /* with the origin */

/* The rows of the legend. */
typedef enum Mark {
    MARK_DIFFERENCE,
    MARK_CORES,
    MARK_OTHER_PARTS,
    MARK_SIMPLEX,
    MARK_POLYTOPE,
    MARK_SEARCH,
    MARK_EDGE,
    MARK_SUPPORT,
    MARK_VECTOR,
    MARK_GAP,
    MARK_CLAIM,
    MARK_COUNT
} Mark;

bool diagram_has_mark(const Explanation *explanation, int step, Mark mark);
TextId mark_name(Mark mark);

/* Draws a sample of the mark that fills a box on the screen. */
void diagram_sample(Pen *pen, const Explanation *explanation, Mark mark, shv_rect box);

#endif
