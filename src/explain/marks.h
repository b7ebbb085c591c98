/* The marks that a step's pictures are made of: how each looks, and when it is shown. Each is also
 * a row of the legend. */
#ifndef EXPLAIN_MARKS_H
#define EXPLAIN_MARKS_H

#include "explain/explanation.h"
#include "explain/pen.h"

#define MARK_DOT 3.5 /* a dot's radius, in points */

typedef enum Mark {
    MARK_DIFFERENCE,
    MARK_UNION,
    MARK_PARTIAL_UNION,
    MARK_PARTS,
    MARK_BLOCKER,
    MARK_CORES,
    MARK_SIMPLEX,
    MARK_POLYTOPE,
    MARK_SEARCH,
    MARK_EDGE,
    MARK_SUPPORT,
    MARK_PARTS_VECTOR,
    MARK_VECTOR,
    MARK_GAP,
    MARK_CLAIM,
    MARK_COUNT
} Mark;

bool mark_is_shown(const Explanation *explanation, int step, Mark mark);
Ink mark_ink(const Explanation *explanation, Mark mark);
TextId mark_name(Mark mark);

/* Draws a sample of the mark that fills a box on the screen. */
void mark_draw_sample(Pen *pen, const Explanation *explanation, Mark mark, shv_rect box);

#endif
