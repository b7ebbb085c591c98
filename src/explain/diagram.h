/* The two pictures of a step: the shapes themselves, and their difference. */
#ifndef EXPLAIN_DIAGRAM_H
#define EXPLAIN_DIAGRAM_H

#include "explain/explanation.h"
#include "explain/pen.h"

void diagram_shapes(Pen *pen, const Explanation *explanation, int step);
void diagram_difference(Pen *pen, const Explanation *explanation, int step);

shv_rect diagram_shapes_bounds(const Explanation *explanation);
shv_rect diagram_difference_bounds(const Explanation *explanation); /* with the origin */

/* In a game the answer is often too short to see. This gives the factor by which a close-up in
 * `frame` should magnify a picture that has the given zoom, or 0 if none is needed. */
double diagram_close_up_factor(const Explanation *explanation, int step, double zoom,
                               shv_rect frame);
void diagram_close_up(Pen *pen, const Explanation *explanation, double zoom, shv_rect frame);

#endif
