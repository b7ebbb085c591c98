#include "explain/pen.h"

#include "base/vector.h"

#include <string.h>

static const double HEAD_LENGTH = 10;
static const double LABEL_GAP = 7;

/* A label tries this many sides of its anchor, on each of several rings. */
enum { SIDES = 8, RINGS = 4, RING_GAP = 9 };

shv_vec2 pen_direction(const Pen *pen, shv_vec2 direction) {
    return (shv_vec2){direction.x, pen->view.y_up ? -direction.y : direction.y};
}

static shv_vec2 on_screen(const Pen *pen, shv_vec2 place) {
    const View *view = &pen->view;
    return vector_add(
        rect_centre(view->frame),
        vector_scale(pen_direction(pen, vector_sub(place, view->centre)), view->zoom));
}

static shv_rect rect_around(shv_vec2 centre, shv_vec2 half) {
    return (shv_rect){vector_sub(centre, half), vector_add(centre, half)};
}

static void keep_clear(Pen *pen, shv_rect rect, int slots) {
    if (pen->kept_clear_count < slots) {
        pen->kept_clear[pen->kept_clear_count++] = rect;
    }
}

void pen_keep_clear(Pen *pen, shv_rect rect) {
    keep_clear(pen, rect, MOST_KEPT_CLEAR - MOST_LABELS);
}

static void keep_mark_clear(Pen *pen, shv_vec2 place, double points) {
    pen_keep_clear(pen, rect_around(on_screen(pen, place), (shv_vec2){points, points}));
}

static void extend(Pen *pen, Bend bend) {
    bend.centre = on_screen(pen, bend.centre);
    bend.radius *= pen->view.zoom;
    if (pen->view.y_up) {
        bend.start = -bend.start;
        bend.sweep = -bend.sweep;
    }
    pen->medium->extend(pen, bend);
}

double pen_length(const Pen *pen, double points) { return points / pen->view.zoom; }

void pen_corner(Pen *pen, shv_vec2 place) { extend(pen, (Bend){.centre = place}); }

void pen_close(Pen *pen, Ink ink) { pen->medium->paint(pen, ink, true); }

static void extend_moved(Pen *pen, const Bend *bends, int count, shv_vec2 moved_by) {
    for (int i = 0; i < count; i++) {
        Bend bend = bends[i];
        bend.centre = vector_add(bend.centre, moved_by);
        extend(pen, bend);
    }
}

/* The ways between loops are gone both ways, so they add no area, and they take no line. */
static void paint_loops(Pen *pen, const Silhouette *silhouette, shv_vec2 moved_by, Ink ink) {
    const Bend *end = silhouette->bends + silhouette->count;
    for (const Bend *loop = silhouette->bends; loop < end;) {
        const int length = bends_in_loop(loop, (int)(end - loop));
        extend_moved(pen, loop, length, moved_by);
        pen_corner(pen, vector_add(bend_point(*loop, 0), moved_by));
        pen_corner(pen, vector_add(bend_point(silhouette->bends[0], 0), moved_by));
        loop += length;
    }
    pen_close(pen, (Ink){.hue = ink.hue, .fill = ink.fill});
    ink.fill = 0;
    for (const Bend *loop = silhouette->bends; loop < end;) {
        const int length = bends_in_loop(loop, (int)(end - loop));
        extend_moved(pen, loop, length, moved_by);
        pen_close(pen, ink);
        loop += length;
    }
}

void pen_silhouette(Pen *pen, const Silhouette *silhouette, shv_vec2 moved_by, Ink ink) {
    if (silhouette->count == 1) {
        ink.fill = ink.line;
        pen_dot(pen, vector_add(silhouette->bends[0].centre, moved_by), 2.5, ink);
        return;
    }
    if (bends_in_loop(silhouette->bends, silhouette->count) < silhouette->count) {
        paint_loops(pen, silhouette, moved_by, ink);
        return;
    }
    extend_moved(pen, silhouette->bends, silhouette->count, moved_by);
    pen->medium->paint(pen, ink, silhouette->count > 2 || silhouette->bends[1].radius > 0);
}

void pen_line(Pen *pen, shv_vec2 from, shv_vec2 to, Ink ink) {
    pen_corner(pen, from);
    pen_corner(pen, to);
    pen->medium->paint(pen, ink, false);
}

void pen_arrow(Pen *pen, shv_vec2 from, shv_vec2 to, Ink ink) {
    const shv_vec2 along = vector_sub(to, from);
    const double length = fmin(pen_length(pen, HEAD_LENGTH), vector_length(along));
    const shv_vec2 head = vector_scale(vector_unit(along), length);
    const shv_vec2 neck = vector_sub(to, head);
    const shv_vec2 wing = vector_scale(vector_perp(head), 0.45);
    pen_line(pen, from, neck, ink);
    pen_corner(pen, to);
    pen_corner(pen, vector_add(neck, wing));
    pen_corner(pen, vector_sub(neck, wing));
    pen_close(pen, (Ink){.hue = ink.hue, .fill = ink.line});
    for (int quarter = 1; quarter <= 4; quarter++) {
        keep_mark_clear(pen, vector_lerp(from, to, quarter / 4.0), 4);
    }
}

void pen_dot(Pen *pen, shv_vec2 place, double points, Ink ink) {
    extend(pen, bend_arc(place, pen_length(pen, points), 0, HALF_TURN));
    extend(pen, bend_arc(place, pen_length(pen, points), HALF_TURN, HALF_TURN));
    pen_close(pen, ink);
    keep_mark_clear(pen, place, points + 1);
}

bool pen_shows(const Pen *pen, shv_vec2 place) {
    return rect_holds(pen->view.frame, on_screen(pen, place));
}

void pen_label(Pen *pen, shv_vec2 place, shv_vec2 toward, const char *text, Hue hue) {
    if (pen->label_count < MOST_LABELS && pen_shows(pen, place)) {
        Label *label = &pen->labels[pen->label_count++];
        *label = (Label){
            .anchor = on_screen(pen, place), .toward = pen_direction(pen, toward), .hue = hue};
        text_copy(label->text, sizeof label->text, text, strlen(text));
    }
}

static bool is_clear(const Pen *pen, shv_rect box) {
    for (int i = 0; i < pen->kept_clear_count; i++) {
        const shv_rect *taken = &pen->kept_clear[i];
        if (box.min.x < taken->max.x && taken->min.x < box.max.x && box.min.y < taken->max.y &&
            taken->min.y < box.max.y) {
            return false;
        }
    }
    return rect_holds(pen->view.frame, box.min) && rect_holds(pen->view.frame, box.max);
}

/* Each ring starts at the wished side, and works round both ways. */
static shv_vec2 label_place(const Label *label, shv_vec2 half, int attempt) {
    const int ring = attempt / SIDES;
    const int side = (attempt % SIDES + 1) / 2 * (attempt % 2 ? 1 : -1);
    const double angle = vector_angle(label->toward) + side * 2 * HALF_TURN / SIDES;
    const shv_vec2 way = vector_at_angle(angle);
    const double to_rim = 1 / fmax(fabs(way.x) / half.x, fabs(way.y) / half.y);
    const bool on_anchor = attempt == 0 && vector_length(label->toward) == 0;
    return vector_add(label->anchor,
                      vector_scale(way, on_anchor ? 0 : to_rim + LABEL_GAP + ring * RING_GAP));
}

void pen_finish(Pen *pen) {
    for (int i = 0; i < pen->label_count; i++) {
        const Label *label = &pen->labels[i];
        const shv_vec2 half = vector_scale(pen->medium->measure(pen, label->text), 0.5);
        for (int attempt = 0; attempt < SIDES * RINGS; attempt++) {
            const shv_vec2 centre = label_place(label, half, attempt);
            if (is_clear(pen, rect_around(centre, half))) {
                pen->medium->write(pen, centre, label->text, label->hue);
                keep_clear(pen, rect_around(centre, half), MOST_KEPT_CLEAR);
                break;
            }
        }
    }
    pen->label_count = 0;
    pen->kept_clear_count = 0;
}
