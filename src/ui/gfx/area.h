/* Rectangles on the screen, and the few operations that lay a screen out. */
#ifndef UI_GFX_AREA_H
#define UI_GFX_AREA_H

#include "shove/base.h"

#include <math.h>

typedef struct Area {
    double x, y, w, h;
} Area;

static inline bool area_holds(Area area, shv_vec2 point) {
    return point.x >= area.x && point.x < area.x + area.w && point.y >= area.y &&
           point.y < area.y + area.h;
}

static inline shv_vec2 area_centre(Area area) {
    return (shv_vec2){area.x + area.w / 2, area.y + area.h / 2};
}

/* A negative margin grows it. */
static inline Area area_inset(Area area, double across, double down) {
    return (Area){area.x + across, area.y + down, area.w - 2 * across, area.h - 2 * down};
}

static inline Area area_around(shv_vec2 centre, double w, double h) {
    return (Area){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Area area_scaled(Area area, double scale) {
    return (Area){area.x * scale, area.y * scale, area.w * scale, area.h * scale};
}

/* It has no size if they do not meet. */
static inline Area area_shared(Area a, Area b) {
    const double x = fmax(a.x, b.x);
    const double y = fmax(a.y, b.y);
    return (Area){x, y, fmax(fmin(a.x + a.w, b.x + b.w) - x, 0),
                  fmax(fmin(a.y + a.h, b.y + b.h) - y, 0)};
}

/* One of `count` equal parts of a row, with a gap between each two. */
static inline Area area_column(Area row, int index, int count, double gap) {
    const double pitch = (row.w + gap) / count;
    return (Area){row.x + index * pitch, row.y, pitch - gap, row.h};
}

/* Each of these takes a strip off one side of `area`, and returns the strip. */
static inline Area area_cut_top(Area *area, double h) {
    area->y += h;
    area->h -= h;
    return (Area){area->x, area->y - h, area->w, h};
}

static inline Area area_cut_bottom(Area *area, double h) {
    area->h -= h;
    return (Area){area->x, area->y + area->h, area->w, h};
}

static inline Area area_cut_left(Area *area, double w) {
    area->x += w;
    area->w -= w;
    return (Area){area->x - w, area->y, w, area->h};
}

static inline Area area_cut_right(Area *area, double w) {
    area->w -= w;
    return (Area){area->x + area->w, area->y, w, area->h};
}

#endif
