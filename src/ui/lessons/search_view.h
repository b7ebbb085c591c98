/* One round of the plain GJK or EPA, drawn over the Minkowski difference. */
#ifndef UI_LESSONS_SEARCH_VIEW_H
#define UI_LESSONS_SEARCH_VIEW_H

#include "ui/lessons/sketch.h"

/* The origin lay on the simplex's line, so this round of GJK had no direction to look in. */
bool search_is_lost(const Round *gjk);

/* The simplex or the polytope. */
void search_draw_corners(const Sketch *sketch, const Search *search, Colour colour);
void search_draw_edge(const Sketch *sketch, const Round *epa);
void search_draw_gjk(const Sketch *sketch, const Round *gjk);
void search_draw_epa(const Sketch *sketch, const Round *epa);

#endif
