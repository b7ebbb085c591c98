/* Which part of a plane a part of the screen shows. */
#ifndef UI_GFX_CAMERA_H
#define UI_GFX_CAMERA_H

#include "ui/gfx/area.h"

typedef struct Camera {
    Area viewport;
    shv_vec2 centre; /* the place shown in the middle of the viewport */
    double zoom;     /* points to a unit */
    bool y_up;       /* the picture is mirrored, so that y grows upward */
} Camera;

shv_vec2 camera_to_screen(const Camera *camera, shv_vec2 place);
shv_vec2 camera_to_world(const Camera *camera, shv_vec2 point);
/* Which way a direction points on the screen, or the other way round. */
shv_vec2 camera_direction(const Camera *camera, shv_vec2 direction);
shv_rect camera_visible(const Camera *camera);

/* Shows all of `bounds`, which may have no size, with `margin` points to spare on each side. */
Camera camera_fit(Area viewport, shv_rect bounds, double margin);

/* Magnifies by `factor`, keeping still what lies under the screen point `anchor`. */
void camera_zoom(Camera *camera, shv_vec2 anchor, double factor);

/* The same for some notches of the mouse wheel. */
void camera_zoom_by_wheel(Camera *camera, shv_vec2 anchor, double notches);

/* Follows two fingers, whose middle moved to `at` while their distance grew by `spread`. */
void camera_pinch(Camera *camera, shv_vec2 at, shv_vec2 moved, double spread);

/* Drags the picture by a distance on the screen. */
void camera_pan(Camera *camera, shv_vec2 by);

#endif
