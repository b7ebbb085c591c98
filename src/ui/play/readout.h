/* The strip of figures under the scene. */
#ifndef UI_PLAY_READOUT_H
#define UI_PLAY_READOUT_H

#include "base/json_write.h"
#include "ui/app.h"

/* With that many decimals, or in another form where those would hide it or run long. */
NumberText readout_number(double value, int decimals);

/* A caption over a value, in `width` points taken from the left of the strip. */
void readout_cell(Canvas *canvas, Area *strip, double width, const char *caption, const char *value,
                  Colour colour);

void readout_draw(const App *app, Canvas *canvas, Area strip);

#endif
