#include "ui/shared/motion_marks.h"

#include "base/array.h"
#include "base/vector.h"
#include "ui/shared/one_way.h"

/* In points. */
enum {
    CHEVRON_PITCH = 30,
    CHEVRON_ARM = 5,
    LEAST_CHEVRON_ARM = 3,
    SPIN_RADIUS = 19,
    WAYPOINT_RADIUS = 3
};

/* Chevrons that ran further than this in a second would seem to stand, or to run backward. */
static const double MOST_CHEVRON_SPEED = 12 * CHEVRON_PITCH;

void motion_marks_path(Canvas *canvas, const Camera *camera, const SceneObject *object) {
    const Motion *motion = &object->motion;
    if (motion->path_count == 0) {
        return;
    }
    const Colour colour = colour_fade(COLOUR_TEAL, 0.6);
    const shv_vec2 offset =
        vector_turned(shape_spec_pose(&object->spec), shv_shape_centroid(&object->spec.shape));
    const shv_vec2 start = camera_to_screen(camera, vector_add(object->spec.position, offset));
    canvas_path_point(canvas, start);
    for (size_t i = 0; i < motion->path_count; i++) {
        canvas_path_point(canvas, camera_to_screen(camera, vector_add(motion->path[i], offset)));
    }
    /* With one position the way back is the way out, and would fill the gaps between its dashes. */
    if (!motion->stops_at_end && motion->path_count > 1) {
        canvas_path_point(canvas, start);
    }
    canvas_path_stroke(canvas, (Paint){.line = colour, .width = 1.2, .dash = 5});
    canvas_circle(canvas, start, WAYPOINT_RADIUS, (Paint){.line = colour, .width = 1.2});
    for (size_t i = 0; i < motion->path_count; i++) {
        canvas_circle(canvas, camera_to_screen(camera, vector_add(motion->path[i], offset)),
                      WAYPOINT_RADIUS, (Paint){.fill = colour});
    }
}

static bool covers(const shv_shape *shape, shv_pose pose, shv_vec2 place) {
    const shv_shape point = shv_circle(0);
    return shv_overlap(shape, pose, &point, shv_pose_at(place.x, place.y, 0), NULL).hit;
}

/* It shrinks to fit a thin belt, until it would be too small to see. Then it sticks out. */
static void draw_chevron(Canvas *canvas, const Camera *camera, const shv_shape *shape,
                         shv_pose pose, shv_pose at, double arm, Colour colour) {
    static const shv_vec2 corners[] = {{-0.5, -1}, {0.5, 0}, {-0.5, 1}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        if (!covers(shape, pose, shv_pose_apply(at, vector_scale(corners[i], arm)))) {
            return;
        }
    }
    const double shown_arm = fmax(arm * camera->zoom, LEAST_CHEVRON_ARM);
    at.position = camera_to_screen(camera, at.position);
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        canvas_path_point(canvas, shv_pose_apply(at, vector_scale(corners[i], shown_arm)));
    }
    canvas_path_stroke(canvas, (Paint){.line = colour, .width = 1 + shown_arm / CHEVRON_ARM});
}

/* The chevrons stand on a grid that slides along the belt. Only those in view are visited. */
static void draw_belt(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                      MotionLook look) {
    const shv_rect own = shv_shape_bounds(shape, pose);
    const shv_rect view = camera_visible(camera);
    const shv_rect seen = {{fmax(own.min.x, view.min.x), fmax(own.min.y, view.min.y)},
                           {fmin(own.max.x, view.max.x), fmin(own.max.y, view.max.y)}};
    const shv_vec2 size = rect_size(seen);
    if (size.x < 0 || size.y < 0) {
        return;
    }
    const bool runs = look.mode == SHV_MODE_GHOST || look.side_view;
    const double pitch = CHEVRON_PITCH / camera->zoom;
    const double arm = fmin(CHEVRON_ARM / camera->zoom, 0.4 * shv_shape_width(shape));
    const double speed = fmin(vector_length(look.motion->belt), MOST_CHEVRON_SPEED / camera->zoom);
    const shv_vec2 along = vector_unit(look.motion->belt);
    const shv_vec2 origin =
        vector_add(rect_centre(own), vector_scale(along, runs ? speed * look.seconds : 0));
    const shv_vec2 way = vector_sub(rect_centre(seen), origin);
    const shv_vec2 middle = {round(vector_dot(along, way) / pitch),
                             round(vector_cross(along, way) / pitch)};
    const int columns = (int)((fabs(along.x) * size.x + fabs(along.y) * size.y) / pitch / 2) + 1;
    const int rows = (int)((fabs(along.y) * size.x + fabs(along.x) * size.y) / pitch / 2) + 1;
    for (int column = -columns; column <= columns; column++) {
        for (int row = -rows; row <= rows; row++) {
            const shv_vec2 cell = {(middle.x + column) * pitch, (middle.y + row) * pitch};
            const shv_pose at = {shv_pose_apply((shv_pose){origin, along}, cell), along};
            draw_chevron(canvas, camera, shape, pose, at, arm,
                         colour_fade(COLOUR_TEAL, runs ? 0.55 : 0.2));
        }
    }
}

static void draw_eye(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                     shv_vec2 quarry) {
    const shv_vec2 centre = shv_pose_apply(pose, shv_shape_centroid(shape));
    const double width = shv_shape_width(shape);
    const shv_vec2 gaze = vector_scale(vector_unit(vector_sub(quarry, centre)), 0.33 * width);
    canvas_circle(canvas, camera_to_screen(camera, vector_add(centre, gaze)),
                  clamp(0.11 * width * camera->zoom, 1.4, 6), (Paint){.fill = COLOUR_ERROR});
}

static void draw_spin(Canvas *canvas, const Camera *camera, shv_pose pose, double spin) {
    const shv_vec2 hub = camera_to_screen(camera, pose.position);
    const double sweep = copysign(1.4 * HALF_TURN, spin);
    const double end = vector_angle(pose.axis) + sweep;
    const shv_vec2 neck = vector_add(hub, vector_scale(vector_at_angle(end), SPIN_RADIUS));
    const shv_vec2 onward = vector_scale(vector_perp(vector_at_angle(end)), copysign(11, spin));
    canvas_path_arc(canvas, hub, SPIN_RADIUS, end, -sweep);
    canvas_path_stroke(canvas, (Paint){.line = COLOUR_TEAL});
    canvas_arrow(canvas, neck, vector_add(neck, onward), (Paint){.line = COLOUR_TEAL});
}

void motion_marks_draw(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                       MotionLook look) {
    if (motion_has_belt(look.motion)) {
        draw_belt(canvas, camera, shape, pose, look);
    }
    if (look.motion->one_way && (look.mode == SHV_MODE_SOLID || look.mode == SHV_MODE_WALL)) {
        one_way_draw(canvas, camera, shape, pose);
    }
    if (look.motion->chases) {
        draw_eye(canvas, camera, shape, pose, look.quarry);
    }
    if (look.motion->spin != 0 && look.mode != SHV_MODE_PUSHABLE) {
        draw_spin(canvas, camera, pose, look.motion->spin);
    }
}

void motion_marks_slip(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                       double slip) {
    if (slip == 0) {
        return;
    }
    const shv_rect bounds = shv_shape_bounds(shape, pose);
    const shv_vec2 half = vector_scale(rect_size(bounds), 0.5);
    static const shv_vec2 corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const shv_vec2 arm = {corners[i].x * fmax(half.x - slip, 0),
                              corners[i].y * fmax(half.y - slip, 0)};
        canvas_path_point(canvas, camera_to_screen(camera, vector_add(rect_centre(bounds), arm)));
    }
    canvas_path_close(canvas,
                      (Paint){.line = colour_fade(COLOUR_TEXT, 0.6), .width = 1, .dash = 3});
}
