#include "ui/shared/figures.h"

#include "base/vector.h"
#include "play/game.h"
#include "scene/shape_kind.h"
#include "ui/gfx/label.h"

#include <stdio.h>

/* In points. */
enum { LEAST_GRID_PITCH = 28, BADGE_RADIUS = 11, ROW_PITCH = 19, POINT_RADIUS = 3 };

static const TextStyle WORD_STYLE = {.size = 12, .align = ALIGN_CENTRE};

void figure_backdrop(Canvas *canvas, const Camera *camera) {
    const Area view = camera->viewport;
    canvas_fill(canvas, view, COLOUR_BACKDROP);
    const double pitch = 10 * exp2(ceil(log2(LEAST_GRID_PITCH / camera->zoom / 10))) * camera->zoom;
    const shv_vec2 origin = camera_to_screen(camera, (shv_vec2){0, 0});
    const double hair = 1 / canvas_scale(canvas);
    const double left = fmod(fmod(origin.x - view.x, pitch) + pitch, pitch);
    const double top = fmod(fmod(origin.y - view.y, pitch) + pitch, pitch);
    for (int i = 0; left + i * pitch + hair < view.w; i++) {
        canvas_fill(canvas, (Area){view.x + left + i * pitch, view.y, hair, view.h}, COLOUR_GRID);
    }
    for (int i = 0; top + i * pitch + hair < view.h; i++) {
        canvas_fill(canvas, (Area){view.x, view.y + top + i * pitch, view.w, hair}, COLOUR_GRID);
    }
}

static shv_vec2 on_screen(const Camera *camera, shv_pose pose, shv_vec2 local) {
    return camera_to_screen(camera, shv_pose_apply(pose, local));
}

static void trace_bends(Canvas *canvas, const Camera *camera, const Bend *bends, int count) {
    const double sense = camera->y_up ? -1 : 1;
    for (int i = 0; i < count; i++) {
        canvas_path_arc(canvas, camera_to_screen(camera, bends[i].centre),
                        bends[i].radius * camera->zoom, sense * bends[i].start,
                        sense * bends[i].sweep);
    }
}

/* One path fills all the loops, going out to each and back the same way. Each is stroked alone. */
static void paint_loops(Canvas *canvas, const Camera *camera, const Boundary *boundary,
                        Paint paint) {
    const Bend *bends = boundary->bends;
    const int count = boundary->bend_count;
    for (int i = 0; i < count; i += bends_in_loop(&bends[i], count - i)) {
        trace_bends(canvas, camera, &bends[i], bends_in_loop(&bends[i], count - i));
        canvas_path_point(canvas, camera_to_screen(camera, bend_point(bends[i], 0)));
        canvas_path_point(canvas, camera_to_screen(camera, bend_point(bends[0], 0)));
    }
    canvas_path_close(canvas, (Paint){.fill = paint.fill, .hatch = paint.hatch});
    paint.fill = paint.hatch = 0;
    for (int i = 0; i < count; i += bends_in_loop(&bends[i], count - i)) {
        trace_bends(canvas, camera, &bends[i], bends_in_loop(&bends[i], count - i));
        canvas_path_close(canvas, paint);
    }
}

static void paint_shape(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                        Paint paint) {
    Boundary boundary;
    shape_trace(&boundary, shape, pose);
    if (bends_in_loop(boundary.bends, boundary.bend_count) < boundary.bend_count) {
        paint_loops(canvas, camera, &boundary, paint);
        return;
    }
    trace_bends(canvas, camera, boundary.bends, boundary.bend_count);
    canvas_path_close(canvas, paint);
}

static void draw_cuts(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                      Colour colour) {
    /* A sector has one cut, and drawing just that keeps its arc from being drawn twice. */
    if (shape->kind == SHV_SHAPE_SECTOR) {
        canvas_line(canvas, camera_to_screen(camera, pose.position),
                    on_screen(camera, pose, (shv_vec2){shape->radius, 0}),
                    (Paint){.line = colour_fade(colour, 0.36), .width = 1});
        return;
    }
    for (int i = 0; i < shv_shape_part_count(shape); i++) {
        const shv_shape part = shv_shape_part(shape, i);
        const shv_shape core = shape_core(&part);
        paint_shape(canvas, camera, &core, pose,
                    (Paint){.line = colour_fade(colour, 0.2), .width = 1});
    }
}

void figure_shape(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                  Paint paint) {
    /* A fast path, for the thousands of boxes in a crowd. */
    if (shape->kind == SHV_SHAPE_BOX && shape->radius == 0 &&
        canvas_tile(canvas,
                    (shv_pose){camera_to_screen(camera, pose.position),
                               camera_direction(camera, pose.axis)},
                    vector_scale(shape->as.half_size, camera->zoom), paint)) {
        return;
    }
    const shv_rect bounds = shv_shape_bounds(shape, pose);
    if (vector_length(rect_size(bounds)) * camera->zoom < 1) {
        canvas_circle(canvas, camera_to_screen(camera, rect_centre(bounds)), POINT_RADIUS,
                      (Paint){.fill = paint.line ? paint.line : paint.fill});
        return;
    }
    if (shape->kind == SHV_SHAPE_CIRCLE) {
        canvas_circle(canvas, camera_to_screen(camera, pose.position), shape->radius * camera->zoom,
                      paint);
        return;
    }
    paint_shape(canvas, camera, shape, pose, paint);
    if (paint.fill && shv_shape_part_count(shape) > 1) {
        draw_cuts(canvas, camera, shape, pose, paint.line);
    }
}

Colour figure_mode_colour(shv_mode mode) {
    static const Colour colours[] = {[SHV_MODE_SOLID] = COLOUR_SOLID,
                                     [SHV_MODE_PUSHABLE] = COLOUR_PUSHABLE,
                                     [SHV_MODE_GHOST] = COLOUR_GHOST,
                                     [SHV_MODE_WALL] = COLOUR_WALL};
    return colours[mode];
}

const char *figure_mode_name(Language language, shv_mode mode) {
    static const TextId words[] = {[SHV_MODE_SOLID] = TEXT_MODE_SOLID,
                                   [SHV_MODE_PUSHABLE] = TEXT_MODE_PUSHABLE,
                                   [SHV_MODE_GHOST] = TEXT_MODE_GHOST,
                                   [SHV_MODE_WALL] = TEXT_MODE_WALL};
    return text_get(language, words[mode]);
}

/* Each mode has a texture as well as a colour: striped, plain, dashed or flat. */
static Paint object_paint(ObjectLook look) {
    const Colour colour = figure_mode_colour(look.mode);
    Paint paint = {.line = colour, .width = 2};
    switch (look.mode) {
    case SHV_MODE_SOLID:
        paint.fill = colour_mix(COLOUR_BACKDROP, colour, 0.14);
        paint.hatch = colour_fade(colour, 0.17);
        break;
    case SHV_MODE_PUSHABLE:
        paint.fill = colour_mix(COLOUR_BACKDROP, colour, 0.44 - 0.21 / (1 + look.weight));
        paint.width = look.weight > 0 ? 3 : 2;
        break;
    case SHV_MODE_GHOST:
        paint.fill = colour_fade(colour, 0.08);
        paint.dash = 6;
        break;
    case SHV_MODE_WALL:
        paint.fill = COLOUR_RAISED;
        paint.width = 1.5;
        break;
    }
    if (look.crushes && (look.mode == SHV_MODE_SOLID || look.mode == SHV_MODE_WALL)) {
        paint.fill = colour_mix(COLOUR_BACKDROP, COLOUR_ERROR, 0.2);
        paint.hatch = colour_fade(COLOUR_ERROR, 0.5);
        paint.line = COLOUR_ERROR;
        paint.width = 3;
    }
    if (look.flash > 0) {
        paint.fill = colour_mix(paint.fill, COLOUR_TEXT,
                                (look.mode == SHV_MODE_WALL ? 0.3 : 0.85) * look.flash);
        paint.line = colour_mix(paint.line, COLOUR_TEXT, look.flash);
    }
    return paint;
}

/* A concave shape's own centre may lie outside it. */
static shv_shape widest_part(const shv_shape *shape) {
    shv_shape widest = shv_shape_part(shape, 0);
    for (int i = 1; i < shv_shape_part_count(shape); i++) {
        const shv_shape part = shv_shape_part(shape, i);
        if (shv_shape_width(&part) > shv_shape_width(&widest)) {
            widest = part;
        }
    }
    return widest;
}

static void draw_weight(Canvas *canvas, shv_vec2 at, double weight) {
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%.7g", weight);
    const TextStyle style = {
        .size = 11, .bold = true, .colour = COLOUR_BACKDROP, .align = ALIGN_CENTRE};
    const double half = label_width(canvas, digits, style) / 2 + 4;
    canvas_circle(canvas, (shv_vec2){at.x, at.y - 7}, 2.5, (Paint){.line = COLOUR_PUSHABLE});
    const shv_vec2 body[] = {{at.x - half, at.y - 5},
                             {at.x + half, at.y - 5},
                             {at.x + half + 3, at.y + 9},
                             {at.x - half - 3, at.y + 9}};
    canvas_polygon(canvas, body, 4, (Paint){.fill = COLOUR_PUSHABLE});
    label_at(canvas, (shv_vec2){at.x, at.y + 2}, digits, style);
}

/* The numbers that have a key of their own are shown at any size, on a dark disc. */
static void draw_number(Canvas *canvas, shv_vec2 at, double room, ObjectLook look) {
    const Colour colour = figure_mode_colour(look.mode);
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%d", look.number);
    TextStyle style = {.size = 11, .colour = colour, .align = ALIGN_CENTRE};
    if (look.number <= NUMBERED_OBJECTS) {
        const double radius = fmax(fmin(BADGE_RADIUS, room / 2 - 4), 7);
        canvas_circle(canvas, at, radius, (Paint){.fill = colour_fade(COLOUR_BACKDROP, 0.75)});
        style.size = round(radius) + 3;
        style.bold = true;
    } else if (label_width(canvas, digits, style) + 6 > room) {
        return;
    }
    label_at(canvas, at, digits, style);
}

/* Stacks the number, the mode's name and the weight, as far as there is room. */
static void draw_marks(Canvas *canvas, shv_vec2 at, double room, ObjectLook look) {
    const bool heavy = look.mode == SHV_MODE_PUSHABLE && look.weight > 0;
    const double room_for_both = (look.number <= NUMBERED_OBJECTS ? 1.4 : 2) * ROW_PITCH;
    const bool numbered = look.number > 0 && (!heavy || room > room_for_both);
    const bool worded = look.word && room > (heavy ? 3.8 : 2.7) * ROW_PITCH &&
                        room > label_width(canvas, look.word, WORD_STYLE) + 16;
    at.y -= (numbered + worded + heavy - 1) * ROW_PITCH / 2.0;
    if (numbered) {
        draw_number(canvas, at, heavy ? room - ROW_PITCH : room, look);
        at.y += ROW_PITCH + worded;
    }
    if (worded) {
        TextStyle style = WORD_STYLE;
        style.colour = figure_mode_colour(look.mode);
        label_at(canvas, at, look.word, style);
        at.y += ROW_PITCH;
    }
    if (heavy) {
        draw_weight(canvas, at, look.weight);
    }
}

/* A shield on the top right of the outline. */
static void draw_rank(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                      int rank, Colour colour) {
    if (rank == 0) {
        return;
    }
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%d", rank);
    const TextStyle style = {
        .size = 10, .bold = true, .colour = COLOUR_BACKDROP, .align = ALIGN_CENTRE};
    const double half = label_width(canvas, digits, style) / 2 + 3;
    const shv_vec2 at = camera_to_screen(
        camera, shv_shape_support(shape, pose, camera_direction(camera, (shv_vec2){1, -1})));
    const shv_vec2 shield[] = {{at.x - half, at.y - 7},
                               {at.x + half, at.y - 7},
                               {at.x + half, at.y + 4},
                               {at.x, at.y + 9},
                               {at.x - half, at.y + 4}};
    canvas_polygon(canvas, shield, 5, (Paint){.fill = colour});
    label_at(canvas, at, digits, style);
}

void figure_object(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                   ObjectLook look) {
    Paint paint = object_paint(look);
    if (look.mode == SHV_MODE_WALL) {
        figure_shape(canvas, camera, shape, pose, paint);
        return;
    }
    const shv_shape part = widest_part(shape);
    const double room = shv_shape_width(&part) * camera->zoom;
    paint.width *= fmax(fmin(room / 40, 1), 0.5);
    figure_shape(canvas, camera, shape, pose, paint);
    if (room > ROW_PITCH || look.number <= NUMBERED_OBJECTS) {
        draw_marks(canvas, on_screen(camera, pose, shv_shape_centroid(&part)), room, look);
    }
    if (look.mode == SHV_MODE_PUSHABLE && look.rank != 0 &&
        (look.number <= NUMBERED_OBJECTS || shv_shape_width(shape) * camera->zoom >= ROW_PITCH)) {
        draw_rank(canvas, camera, shape, pose, look.rank, COLOUR_PUSHABLE);
    }
}

void figure_player(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                   int rank) {
    figure_shape(canvas, camera, shape, pose,
                 (Paint){.fill = COLOUR_PLAYER_FILL, .line = COLOUR_PLAYER, .width = 2});
    draw_rank(canvas, camera, shape, pose, rank, COLOUR_PLAYER);
}

void figure_goal(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                 bool lit) {
    if (lit) {
        figure_shape(canvas, camera, shape, pose,
                     (Paint){.line = colour_fade(COLOUR_GOAL, 0.18), .width = 12});
    }
    figure_shape(canvas, camera, shape, pose,
                 (Paint){.fill = colour_fade(COLOUR_GOAL, lit ? 0.3 : 0.07),
                         .line = colour_fade(COLOUR_GOAL, lit ? 1 : 0.8),
                         .width = lit ? 2.5 : 1.5,
                         .dash = lit ? 0 : 4});
    const shv_vec2 centre = on_screen(camera, pose, shv_shape_centroid(shape));
    const Colour faint = colour_fade(COLOUR_GOAL, 0.6);
    canvas_circle(canvas, centre, 8, (Paint){.line = faint});
    canvas_circle(canvas, centre, 2.5, (Paint){.fill = faint});
}
