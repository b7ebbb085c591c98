/* The inspector: one query's shapes beside their Minkowski difference, a step at a time. */
#ifndef UI_INSPECTOR_INSPECTOR_H
#define UI_INSPECTOR_INSPECTOR_H

#include "scene/pair.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"
#include "ui/shared/session.h"

/* On the running game. NULL if memory runs out. */
Screen *inspector_open(Context *context, Session *session);

/* On a pair, which it takes over, and frees even if it fails. */
Screen *inspector_open_pair(Context *context, Session *session, ShapePair *pair);

/* Makes an inspector that was just opened on a pair show one of its contacts. */
void inspector_show_contact(Screen *screen, const shv_contact *contact, bool is_rebuilt);
void inspector_mirror(Screen *screen, bool y_up);

/* The pair on show, with its claim. It borrows its shapes. False if there is none. */
bool inspector_shown_pair(const Screen *screen, ShapePair *pair);

/* Pauses and shows a step, counting from 1. False if the query has no such step. */
bool inspector_show_step(Screen *screen, int step);

#endif
