#ifndef UI_SHARED_ONE_WAY_H
#define UI_SHARED_ONE_WAY_H

#include "shove/shape.h"
#include "ui/gfx/camera.h"
#include "ui/gfx/canvas.h"

/* A bright line along each part of the outline that faces the shape's own -y, and so blocks. Arrows
 * under it point the way through. */
void one_way_draw(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose);

#endif
