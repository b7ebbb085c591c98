/* Puts the pair on show on the clipboard, as a pair file would hold it. */
#ifndef UI_INSPECTOR_COPY_H
#define UI_INSPECTOR_COPY_H

#include "ui/inspector/model.h"

/* The pair borrows its shapes. False if there is none. */
bool inspector_pair(const Inspector *inspector, ShapePair *pair);
void inspector_copy_pair(const Inspector *inspector);

#endif
