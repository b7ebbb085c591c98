/* A canvas saved as PNG. */
#ifndef UI_GFX_PNG_H
#define UI_GFX_PNG_H

#include "base/bytes.h"
#include "base/problem.h"
#include "ui/gfx/canvas.h"

/* The caller frees the bytes. There are none if memory runs out. */
Bytes png_encode(const Canvas *canvas);

bool png_save(const Canvas *canvas, const char *path, Problem *problem);

/* Saves into `folder` under a new name made from the time, which it puts in `path`. */
bool png_save_dated(const Canvas *canvas, const char *folder, Text *path, Problem *problem);

#endif
