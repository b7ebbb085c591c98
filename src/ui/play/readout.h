/* The strip of figures under the scene. */
#ifndef UI_PLAY_READOUT_H
#define UI_PLAY_READOUT_H

#include "ui/gfx/canvas.h"
#include "ui/play/frame_meter.h"
#include "ui/shared/session.h"

/* A caption over a value, in `width` points taken from the left of the strip. */
void readout_cell(Canvas *canvas, Area *strip, double width, const char *caption, const char *value,
                  Colour colour);

void readout_draw(const Session *session, Language language, const FrameMeter *meter,
                  Canvas *canvas, Area strip);

#endif
