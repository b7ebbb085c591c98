#include "ui/gfx/canvas.h"

#include "base/vector.h"
#include "ui/gfx/stroke.h"
#include "ui/gfx/tile.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_PATH_POINTS = 16384, MOST_ARC_HALVINGS = 30 };

static const double DEFAULT_LINE_WIDTH = 1.5;
static const double STRIPE_PERIOD = 11;
/* In pixels: how far a chord may stray from its arc, and how near two points count as one. */
static const double ARC_TOLERANCE = 0.04;
static const double SAME_POINT = 1e-3;

struct Canvas {
    Raster raster;
    Fonts *fonts;
    double scale;
    Area clip;
    int path_count;
    shv_vec2 path[MOST_PATH_POINTS]; /* in pixels */
};

Canvas *canvas_create(int width, int height, Problem *problem) {
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        problem_out_of_memory(problem);
        return NULL;
    }
    canvas->fonts = fonts_open(problem);
    if (!canvas->fonts || !canvas_resize(canvas, width, height, problem)) {
        canvas_destroy(canvas);
        return NULL;
    }
    return canvas;
}

void canvas_destroy(Canvas *canvas) {
    if (canvas) {
        fonts_close(canvas->fonts);
        raster_free(&canvas->raster);
        free(canvas);
    }
}

/* In a window a little under the design size, text keeps its size and the layout tightens. */
double canvas_scale_for(double width, double height) {
    const double roomy = fmin(width / CANVAS_DESIGN_WIDTH, height / CANVAS_DESIGN_HEIGHT);
    const double tight = fmin(width / CANVAS_LEAST_WIDTH, height / CANVAS_LEAST_HEIGHT);
    return fmax(roomy, fmin(tight, 1));
}

bool canvas_resize(Canvas *canvas, int width, int height, Problem *problem) {
    Raster raster;
    if (!raster_init(&raster, width, height)) {
        return problem_out_of_memory(problem);
    }
    raster_free(&canvas->raster);
    canvas->raster = raster;
    canvas_set_scale(canvas, canvas_scale_for(width, height));
    return true;
}

void canvas_set_scale(Canvas *canvas, double scale) {
    canvas->scale = scale;
    canvas_clip(canvas, canvas_bounds(canvas));
}

void canvas_draw_into(Canvas *canvas, uint32_t *pixels) {
    canvas->raster.pixels.data = pixels ? pixels : canvas->raster.own_pixels;
}

Pixels canvas_pixels(const Canvas *canvas) { return canvas->raster.pixels; }

double canvas_scale(const Canvas *canvas) { return canvas->scale; }

Area canvas_bounds(const Canvas *canvas) {
    const Pixels pixels = canvas->raster.pixels;
    return (Area){0, 0, pixels.width / canvas->scale, pixels.height / canvas->scale};
}

Fonts *canvas_fonts(const Canvas *canvas) { return canvas->fonts; }

static int pixel_within(const Canvas *canvas, double points, int limit) {
    return (int)clamp(round(points * canvas->scale), 0, limit);
}

static PixelBox pixel_box(const Canvas *canvas, Area area) {
    const Pixels pixels = canvas->raster.pixels;
    return (PixelBox){pixel_within(canvas, area.x, pixels.width),
                      pixel_within(canvas, area.y, pixels.height),
                      pixel_within(canvas, area.x + fmax(area.w, 0), pixels.width),
                      pixel_within(canvas, area.y + fmax(area.h, 0), pixels.height)};
}

Area canvas_clip(Canvas *canvas, Area area) {
    const Area old = canvas->clip;
    canvas->clip = area;
    canvas->raster.clip = pixel_box(canvas, area);
    return old;
}

static double snap(const Canvas *canvas, double points) {
    return round(points * canvas->scale) / canvas->scale;
}

/* Both edges of anything thinner than a pixel could round to the same place. */
static Area visibly_thick(const Canvas *canvas, Area area) {
    const double pixel = 1 / canvas->scale;
    if (area.w > 0 && area.w <= pixel) {
        area = (Area){snap(canvas, area.x), area.y, pixel, area.h};
    }
    if (area.h > 0 && area.h <= pixel) {
        area = (Area){area.x, snap(canvas, area.y), area.w, pixel};
    }
    return area;
}

void canvas_fill(Canvas *canvas, Area area, Colour colour) {
    raster_fill(&canvas->raster, pixel_box(canvas, visibly_thick(canvas, area)), colour);
}

void canvas_stamp(Canvas *canvas, const Mask *mask, int x, int y, Colour colour) {
    raster_stamp(&canvas->raster, mask, x, y, colour);
}

static bool same_pixel(shv_vec2 a, shv_vec2 b) {
    return fabs(a.x - b.x) + fabs(a.y - b.y) < SAME_POINT;
}

void canvas_path_point(Canvas *canvas, shv_vec2 point) {
    const shv_vec2 pixel = vector_scale(point, canvas->scale);
    const int count = canvas->path_count;
    if (count < MOST_PATH_POINTS && isfinite(pixel.x + pixel.y) &&
        (count == 0 || !same_pixel(pixel, canvas->path[count - 1]))) {
        canvas->path[canvas->path_count++] = pixel;
    }
}

static shv_vec2 on_circle(shv_vec2 centre, double radius, double angle) {
    return (shv_vec2){centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
}

/* Takes chords short enough to pass for the arc, but strides over what is far out of sight, so
 * that a circle magnified a million times costs no more than a small one. */
void canvas_path_arc(Canvas *canvas, shv_vec2 centre, double radius, double start, double sweep) {
    if (radius == 0) {
        canvas_path_point(canvas, centre);
        return;
    }
    const Area bounds = canvas_bounds(canvas);
    const shv_vec2 middle = area_centre(bounds);
    const double sight = vector_length(middle);
    const double finest =
        fmax(sqrt(8 * ARC_TOLERANCE / (radius * canvas->scale)), ldexp(1, -MOST_ARC_HALVINGS));
    const double even_step = fabs(sweep) / ceil(fabs(sweep) / fmin(finest, 0.5));
    double done = 0;
    while (done < fabs(sweep) && canvas->path_count < MOST_PATH_POINTS) {
        const shv_vec2 point = on_circle(centre, radius, start + copysign(done, sweep));
        canvas_path_point(canvas, point);
        const double unseen = vector_length(vector_sub(point, middle)) - sight;
        done += fmax(even_step, fmin(unseen / radius / 2, 0.5));
    }
    canvas_path_point(canvas, on_circle(centre, radius, start + sweep));
}

/* The stripes are tied to the pixel `anchor`, so that they travel with the figure. */
static Brush fill_brush(const Canvas *canvas, Paint paint, shv_vec2 anchor) {
    Brush brush = {.colour = paint.fill, .stripe = paint.hatch};
    if (paint.hatch) {
        const double period = fmax(round(STRIPE_PERIOD * canvas->scale), 4);
        brush.stripe_period = (int)period;
        brush.stripe_phase = (int)fmod(fmod(round(anchor.x + anchor.y), period) + period, period);
    }
    return brush;
}

static double line_width(Paint paint) { return paint.width > 0 ? paint.width : DEFAULT_LINE_WIDTH; }

/* A small window thins a line down to one pixel, and no further. */
static double line_pixels(const Canvas *canvas, Paint paint) {
    return fmax(line_width(paint) * canvas->scale, fmin(line_width(paint), 1));
}

static void fill_path(Canvas *canvas, Paint paint) {
    const shv_vec2 *path = canvas->path;
    for (int i = 0, last = canvas->path_count - 1; i < canvas->path_count; last = i++) {
        raster_edge(&canvas->raster, path[last], path[i]);
    }
    raster_paint(&canvas->raster, fill_brush(canvas, paint, path[0]));
}

static void stroke_path(Canvas *canvas, Paint paint, bool closed) {
    if (paint.line) {
        stroke_outline(&canvas->raster,
                       &(Stroke){canvas->path, canvas->path_count, closed,
                                 line_pixels(canvas, paint), paint.dash * canvas->scale});
        raster_paint(&canvas->raster, (Brush){.colour = paint.line});
    }
    canvas->path_count = 0;
}

void canvas_path_close(Canvas *canvas, Paint paint) {
    while (canvas->path_count > 1 &&
           same_pixel(canvas->path[0], canvas->path[canvas->path_count - 1])) {
        canvas->path_count--;
    }
    if ((paint.fill || paint.hatch) && canvas->path_count > 2) {
        fill_path(canvas, paint);
    }
    stroke_path(canvas, paint, true);
}

void canvas_path_stroke(Canvas *canvas, Paint paint) { stroke_path(canvas, paint, false); }

void canvas_line(Canvas *canvas, shv_vec2 from, shv_vec2 to, Paint paint) {
    canvas_path_point(canvas, from);
    canvas_path_point(canvas, to);
    canvas_path_stroke(canvas, paint);
}

void canvas_polygon(Canvas *canvas, const shv_vec2 *points, int count, Paint paint) {
    for (int i = 0; i < count; i++) {
        canvas_path_point(canvas, points[i]);
    }
    canvas_path_close(canvas, paint);
}

bool canvas_tile(Canvas *canvas, shv_pose pose, shv_vec2 half_size, Paint paint) {
    pose.position = vector_scale(pose.position, canvas->scale);
    return paint.dash == 0 &&
           tile_draw(&canvas->raster, &(Tile){pose, vector_scale(half_size, canvas->scale),
                                              line_pixels(canvas, paint), paint.line,
                                              fill_brush(canvas, paint, pose.position), false});
}

void canvas_arrow(Canvas *canvas, shv_vec2 from, shv_vec2 to, Paint paint) {
    const double length = vector_length(vector_sub(to, from));
    if (!(length > 0)) {
        return;
    }
    const double width = line_width(paint);
    const double head = fmin(5 + 2.5 * width, 0.7 * length);
    const shv_vec2 back = vector_scale(vector_sub(from, to), head / length);
    const shv_vec2 neck = vector_add(to, back);
    const shv_vec2 wing = vector_scale(vector_perp(back), 0.45);
    canvas_line(canvas, from, vector_add(to, vector_scale(back, 0.9)), paint);
    canvas_polygon(canvas, (shv_vec2[]){to, vector_add(neck, wing), vector_sub(neck, wing)}, 3,
                   (Paint){.fill = paint.line});
}

/* False, with nothing drawn, unless the disc is small and opaque. */
static bool draw_small_disc(Canvas *canvas, shv_vec2 centre, double radius, Paint paint) {
    const shv_vec2 at = vector_scale(centre, canvas->scale);
    if (!isfinite(at.x + at.y)) {
        return false;
    }
    const Tile disc = {.pose = {at, {1, 0}},
                       .half_size = {radius * canvas->scale, radius * canvas->scale},
                       .line_width = paint.line ? line_pixels(canvas, paint) : 0,
                       .line = paint.line ? paint.line : paint.fill,
                       .fill = fill_brush(canvas, paint, at),
                       .is_disc = true};
    return paint.dash == 0 && tile_draw(&canvas->raster, &disc);
}

void canvas_circle(Canvas *canvas, shv_vec2 centre, double radius, Paint paint) {
    if (draw_small_disc(canvas, centre, radius, paint)) {
        return;
    }
    canvas_path_arc(canvas, centre, radius, 0, 2 * HALF_TURN);
    canvas_path_close(canvas, paint);
}

void canvas_box(Canvas *canvas, Area area, double corner, Paint paint) {
    area = visibly_thick(canvas, area);
    /* The line is a whole number of pixels wide and lies just inside, which keeps it sharp. */
    const double wished = line_width(paint);
    paint.width = fmax(floor(wished * canvas->scale), 1) / canvas->scale;
    const double inset = paint.line ? paint.width / 2 : 0;
    const double radius = fmax(fmin(corner, fmin(area.w, area.h) / 2) - inset, 0);
    const double left = snap(canvas, area.x) + inset + radius;
    const double top = snap(canvas, area.y) + inset + radius;
    const double right = fmax(left, snap(canvas, area.x + area.w) - inset - radius);
    const double bottom = fmax(top, snap(canvas, area.y + area.h) - inset - radius);
    const shv_vec2 centres[] = {{right, bottom}, {left, bottom}, {left, top}, {right, top}};
    for (int i = 0; i < 4; i++) {
        canvas_path_arc(canvas, centres[i], radius, i * HALF_TURN / 2, HALF_TURN / 2);
    }
    canvas_path_close(canvas, paint);
}
