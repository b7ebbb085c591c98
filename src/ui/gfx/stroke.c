#include "ui/gfx/stroke.h"

#include "base/vector.h"

#include <math.h>

/* A corner sharper than this cosine is cut off, where a mitre would make a long spike. */
static const double SHARPEST_MITRE = -0.6;
static const double GAP_TO_DASH = 0.8;

/* The two rims of the stroke, across one point of its middle line. */
typedef struct Rib {
    shv_vec2 left, right;
} Rib;

static Rib rib_at(shv_vec2 point, shv_vec2 reach) {
    return (Rib){vector_add(point, reach), vector_sub(point, reach)};
}

static void join_ribs(Raster *raster, Rib from, Rib to) {
    raster_edge(raster, from.left, to.left);
    raster_edge(raster, to.right, from.right);
}

static void cap_ribs(Raster *raster, Rib first, Rib last) {
    raster_edge(raster, first.right, first.left);
    raster_edge(raster, last.left, last.right);
}

static shv_vec2 point_of(const Stroke *stroke, int index) {
    return stroke->points[index < stroke->count ? index : index - stroke->count];
}

static shv_vec2 normal_of(const Stroke *stroke, int edge) {
    const shv_vec2 along = vector_sub(point_of(stroke, edge + 1), point_of(stroke, edge));
    return vector_scale(vector_perp(along), 1 / sqrt(vector_dot(along, along)));
}

static void outline_unbroken(Raster *raster, const Stroke *stroke) {
    const double half = stroke->width / 2;
    const int edges = stroke->closed ? stroke->count : stroke->count - 1;
    shv_vec2 before = normal_of(stroke, stroke->closed ? edges - 1 : 0);
    Rib first = {0};
    Rib last = {0};
    for (int i = 0; i < stroke->count; i++) {
        const shv_vec2 point = stroke->points[i];
        const shv_vec2 after = i < edges ? normal_of(stroke, i) : before;
        const double cosine = vector_dot(before, after);
        const bool sharp = cosine < SHARPEST_MITRE;
        const Rib rib =
            rib_at(point, sharp ? vector_scale(before, half)
                                : vector_scale(vector_add(before, after), half / (1 + cosine)));
        if (i == 0) {
            first = rib;
        } else {
            join_ribs(raster, last, rib);
        }
        last = rib;
        if (sharp) {
            last = rib_at(point, vector_scale(after, half));
            join_ribs(raster, rib, last);
        }
        before = after;
    }
    if (stroke->closed) {
        join_ribs(raster, last, first);
    } else {
        cap_ribs(raster, first, last);
    }
}

/* Adds the dashes of one edge, which starts `phase` into the pattern. Returns its length. */
static double outline_dashes(Raster *raster, const Stroke *stroke, int edge, double phase) {
    const shv_vec2 from = point_of(stroke, edge);
    const shv_vec2 span = vector_sub(point_of(stroke, edge + 1), from);
    const double length = vector_length(span);
    const shv_vec2 along = vector_scale(span, 1 / length);
    const shv_vec2 reach = vector_scale(vector_perp(along), stroke->width / 2);
    const double period = stroke->dash * (1 + GAP_TO_DASH);

    /* An edge can be millions of pixels long, so only the stretch beside the picture is walked. */
    const shv_vec2 middle = {raster->pixels.width / 2.0, raster->pixels.height / 2.0};
    const double nearest = vector_dot(vector_sub(middle, from), along);
    const double radius = vector_length(middle) + stroke->width;
    const double start = fmax(0, nearest - radius);
    const double stretch = fmin(fmin(length, nearest + radius) - start, 2 * radius);
    const double lead = fmod(phase + start, period);
    for (int i = 0; i * period - lead < stretch; i++) {
        const double on = fmax(0, i * period - lead);
        const double off = fmin(stretch, i * period - lead + stroke->dash);
        if (off > on) {
            const Rib first = rib_at(vector_add(from, vector_scale(along, start + on)), reach);
            const Rib last = rib_at(vector_add(from, vector_scale(along, start + off)), reach);
            join_ribs(raster, first, last);
            cap_ribs(raster, first, last);
        }
    }
    return length;
}

void stroke_outline(Raster *raster, const Stroke *stroke) {
    if (stroke->count < 2) {
        return;
    }
    Stroke line = *stroke;
    line.closed = stroke->closed && stroke->count > 2;
    if (line.dash <= 0) {
        outline_unbroken(raster, &line);
        return;
    }
    double phase = 0;
    for (int edge = 0; edge < (line.closed ? line.count : line.count - 1); edge++) {
        phase += outline_dashes(raster, &line, edge, phase);
    }
}
