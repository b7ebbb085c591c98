#include "ui/gfx/camera.h"

#include "base/vector.h"

/* Wide enough to fit any scene, and to keep every screen coordinate finite. */
static const double LEAST_ZOOM = 1e-15;
static const double MOST_ZOOM = 1e18;

static const double ZOOM_PER_NOTCH = 1.2;

static double sane_zoom(double zoom) { return clamp(zoom, LEAST_ZOOM, MOST_ZOOM); }

shv_vec2 camera_to_screen(const Camera *camera, shv_vec2 place) {
    const shv_vec2 middle = area_centre(camera->viewport);
    return (shv_vec2){middle.x + (place.x - camera->centre.x) * camera->zoom,
                      middle.y + (place.y - camera->centre.y) * camera->zoom};
}

shv_vec2 camera_to_world(const Camera *camera, shv_vec2 point) {
    const shv_vec2 middle = area_centre(camera->viewport);
    return (shv_vec2){camera->centre.x + (point.x - middle.x) / camera->zoom,
                      camera->centre.y + (point.y - middle.y) / camera->zoom};
}

shv_rect camera_visible(const Camera *camera) {
    const Area view = camera->viewport;
    return (shv_rect){camera_to_world(camera, (shv_vec2){view.x, view.y}),
                      camera_to_world(camera, (shv_vec2){view.x + view.w, view.y + view.h})};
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
    camera->centre.x -= by.x / camera->zoom;
    camera->centre.y -= by.y / camera->zoom;
}

void camera_pinch(Camera *camera, shv_vec2 at, shv_vec2 moved, double spread) {
    camera_pan(camera, moved);
    camera_zoom(camera, at, spread);
}
