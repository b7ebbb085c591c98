#include "ui/gfx/camera.h"

#include "base/vector.h"

/* Wide enough to fit any scene, and to keep every screen coordinate finite. */
static const double LEAST_ZOOM = 1e-15;
static const double MOST_ZOOM = 1e18;

static const double ZOOM_PER_NOTCH = 1.2;

static double sane_zoom(double zoom) { return clamp(zoom, LEAST_ZOOM, MOST_ZOOM); }

shv_vec2 camera_direction(const Camera *camera, shv_vec2 direction) {
    return (shv_vec2){direction.x, camera->y_up ? -direction.y : direction.y};
}

shv_vec2 camera_to_screen(const Camera *camera, shv_vec2 place) {
    const shv_vec2 way = camera_direction(camera, vector_sub(place, camera->centre));
    return vector_add(area_centre(camera->viewport), vector_scale(way, camera->zoom));
}

/* A way on the screen, as one in the plane. */
static shv_vec2 in_units(const Camera *camera, shv_vec2 way) {
    return camera_direction(camera, (shv_vec2){way.x / camera->zoom, way.y / camera->zoom});
}

shv_vec2 camera_to_world(const Camera *camera, shv_vec2 point) {
    return vector_add(camera->centre,
                      in_units(camera, vector_sub(point, area_centre(camera->viewport))));
}

shv_rect camera_visible(const Camera *camera) {
    const shv_vec2 half = {camera->viewport.w / 2 / camera->zoom,
                           camera->viewport.h / 2 / camera->zoom};
    return (shv_rect){vector_sub(camera->centre, half), vector_add(camera->centre, half)};
}

Camera camera_fit(Area viewport, shv_rect bounds, double margin) {
    const double units_a_point =
        fmax((bounds.max.x - bounds.min.x) / fmax(viewport.w - 2 * margin, 1),
             (bounds.max.y - bounds.min.y) / fmax(viewport.h - 2 * margin, 1));
    return (Camera){
        .viewport = viewport,
        .centre = {(bounds.min.x + bounds.max.x) / 2, (bounds.min.y + bounds.max.y) / 2},
        .zoom = units_a_point > 0 ? sane_zoom(1 / units_a_point) : 1,
    };
}

void camera_zoom(Camera *camera, shv_vec2 anchor, double factor) {
    const shv_vec2 before = camera_to_world(camera, anchor);
    camera->zoom = sane_zoom(camera->zoom * factor);
    const shv_vec2 after = camera_to_world(camera, anchor);
    camera->centre.x += before.x - after.x;
    camera->centre.y += before.y - after.y;
}

void camera_zoom_by_wheel(Camera *camera, shv_vec2 anchor, double notches) {
    camera_zoom(camera, anchor, pow(ZOOM_PER_NOTCH, notches));
}

void camera_pan(Camera *camera, shv_vec2 by) {
    camera->centre = vector_sub(camera->centre, in_units(camera, by));
}

void camera_pinch(Camera *camera, shv_vec2 at, shv_vec2 moved, double spread) {
    camera_pan(camera, moved);
    camera_zoom(camera, at, spread);
}
