/* Upright rectangles, as bounds. */
#ifndef SHV_GEOMETRY_RECT_H
#define SHV_GEOMETRY_RECT_H

#include "geometry/vec.h"

static inline bool rect_meets(shv_rect a, shv_rect b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool rect_holds(shv_rect outer, shv_rect inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && inner.max.x <= outer.max.x &&
           inner.max.y <= outer.max.y;
}

static inline shv_rect rect_grown(shv_rect rect, double by) {
    return (shv_rect){{rect.min.x - by, rect.min.y - by}, {rect.max.x + by, rect.max.y + by}};
}

static inline shv_rect rect_moved(shv_rect rect, shv_vec2 by) {
    return (shv_rect){vec_add(rect.min, by), vec_add(rect.max, by)};
}

static inline shv_rect rect_union(shv_rect a, shv_rect b) {
    return (shv_rect){{lesser(a.min.x, b.min.x), lesser(a.min.y, b.min.y)},
                      {greater(a.max.x, b.max.x), greater(a.max.y, b.max.y)}};
}

/* What two rectangles that meet have in common. */
static inline shv_rect rect_common(shv_rect a, shv_rect b) {
    return (shv_rect){{greater(a.min.x, b.min.x), greater(a.min.y, b.min.y)},
                      {lesser(a.max.x, b.max.x), lesser(a.max.y, b.max.y)}};
}

static inline shv_rect rect_including(shv_rect rect, shv_vec2 point) {
    return rect_union(rect, (shv_rect){point, point});
}

/* The bounds of one or more points. */
static inline shv_rect rect_round(const shv_vec2 *points, int count) {
    shv_rect bounds = {points[0], points[0]};
    for (int i = 1; i < count; i++) {
        bounds = rect_including(bounds, points[i]);
    }
    return bounds;
}

/* All that the rectangle covers as it slides. */
static inline shv_rect rect_swept(shv_rect rect, shv_vec2 by) {
    return rect_union(rect, rect_moved(rect, by));
}

/* How far apart two rectangles are along each axis; negative where they overlap. */
static inline shv_vec2 rect_gaps(shv_rect a, shv_rect b) {
    return (shv_vec2){greater(b.min.x - a.max.x, a.min.x - b.max.x),
                      greater(b.min.y - a.max.y, a.min.y - b.max.y)};
}

/* The longer side. */
static inline double rect_extent(shv_rect rect) {
    return greater(rect.max.x - rect.min.x, rect.max.y - rect.min.y);
}

/* The largest coordinate, which says how coarse rounding is inside the rectangle. */
static inline double rect_magnitude(shv_rect rect) {
    return greater(greater(-rect.min.x, rect.max.x), greater(-rect.min.y, rect.max.y));
}

#endif
