/* The inspector: one query's shapes beside their Minkowski difference, a step at a time. */
#ifndef UI_INSPECTOR_INSPECTOR_H
#define UI_INSPECTOR_INSPECTOR_H

#include "scene/pair.h"
#include "ui/app.h"

/* On the running game. NULL if memory runs out. */
Screen *inspector_open(App *app);

/* On a pair, which it takes over, and frees even if it fails. */
Screen *inspector_open_pair(App *app, ShapePair *pair);

/* Loads a pair and shows it. */
bool inspector_open_file(App *app, const char *path, Problem *problem);

/* Pauses and shows a step, counting from 1. False if the query has no such step. */
bool inspector_show_step(Screen *screen, App *app, int step);

#endif
