#include "ui/shared/one_way.h"

#include "base/vector.h"
#include "scene/shape_kind.h"

/* In points. */
enum { ARROW_PITCH = 16, ARROW_ARM = 3, ARROW_INSET = 4, CHORD = 3 };

enum { MOST_ARROWS_OF_EDGE = 256, MOST_CHORDS = 64 };

/* An edge that leans less than this is a side. */
static const double SHEER = 1e-6;

/* Follows an outline on the screen. */
typedef struct Pen {
    Canvas *canvas;
    shv_vec2 axis; /* the outline runs this way along its top */
    double inward; /* 1, or -1 in a mirrored picture */
    shv_vec2 at;
    double to_arrow; /* along the axis */
} Pen;

static void draw_arrow(const Pen *pen, shv_vec2 top) {
    for (int side = -1; side <= 1; side++) {
        const shv_vec2 point = {side * ARROW_ARM,
                                pen->inward * (ARROW_INSET + side * side * ARROW_ARM)};
        canvas_path_point(pen->canvas, shv_pose_apply((shv_pose){top, pen->axis}, point));
    }
    canvas_path_stroke(pen->canvas, (Paint){.line = COLOUR_MUTED, .width = 1.2});
}

static void draw_to(Pen *pen, shv_vec2 to) {
    const shv_vec2 edge = vector_sub(to, pen->at);
    const double run = vector_dot(edge, pen->axis);
    if (run > SHEER * vector_length(edge)) {
        canvas_line(pen->canvas, pen->at, to, (Paint){.line = COLOUR_TEXT, .width = 2.5});
        const double pitch = fmax(ARROW_PITCH, run / MOST_ARROWS_OF_EDGE);
        while (pen->to_arrow < run) {
            draw_arrow(pen, vector_lerp(pen->at, to, pen->to_arrow / run));
            pen->to_arrow += pitch;
        }
        pen->to_arrow -= run;
    }
    pen->at = to;
}

void one_way_draw(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose) {
    Boundary boundary;
    shape_trace(&boundary, shape, pose);
    Pen pen = {canvas, camera_direction(camera, pose.axis), camera->y_up ? -1 : 1,
               .to_arrow = ARROW_PITCH / 2.0};
    for (int first = 0, count; first < boundary.bend_count; first += count) {
        const Bend *loop = &boundary.bends[first];
        count = bends_in_loop(loop, boundary.bend_count - first);
        pen.at = camera_to_screen(camera, bend_point(loop[count - 1], 1));
        for (const Bend *bend = loop; bend < loop + count; bend++) {
            const double length = fabs(bend->radius * bend->sweep) * camera->zoom;
            const int chords = (int)clamp(length / CHORD, 1, MOST_CHORDS);
            for (int i = 0; i <= chords; i++) {
                draw_to(&pen, camera_to_screen(camera, bend_point(*bend, (double)i / chords)));
            }
        }
    }
}
