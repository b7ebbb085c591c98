/* Checks and facts about shapes that every query needs, inline for speed. */
#ifndef SHV_GEOMETRY_SHAPE_H
#define SHV_GEOMETRY_SHAPE_H

#include "geometry/polygon.h"

static inline bool is_size(double value) { return value >= 0 && value <= SHV_MAX_COORDINATE; }

static inline bool is_unit(shv_vec2 axis) { return fabs(vec_dot(axis, axis) - 1) <= 1e-10; }

static inline bool pose_is_valid(shv_pose pose) {
    return vec_in_range(pose.position) && is_unit(pose.axis);
}

/* The fields are public, so they are checked again here and not only by the builders. */
static inline bool shape_is_valid(const shv_shape *shape) {
    switch (shape->kind) {
    case SHV_SHAPE_POLYGON:
        return shape->as.polygon != NULL;
    case SHV_SHAPE_BOX:
        return is_size(shape->as.half_size.x) && is_size(shape->as.half_size.y);
    case SHV_SHAPE_CIRCLE:
        return is_size(shape->radius);
    case SHV_SHAPE_CAPSULE:
        return is_size(shape->radius) && vec_in_range(shape->as.ends[0]) &&
               vec_in_range(shape->as.ends[1]);
    case SHV_SHAPE_SECTOR:
        return is_size(shape->radius) && is_unit(shape->as.edges[0]) && is_unit(shape->as.edges[1]);
    default:
        return false;
    }
}

/* Starts to load a polygon, so that a query waits for memory once and not at each line. */
static inline void shape_prefetch(const shv_shape *shape) {
    if (shape && shape->kind == SHV_SHAPE_POLYGON && shape->as.polygon) {
        for (size_t at = 0; at <= offsetof(shv_polygon, outline) + CACHE_LINE / 2;
             at += CACHE_LINE) {
            __builtin_prefetch((const char *)shape->as.polygon + at);
        }
    }
}

static inline shv_status placement_status(const shv_shape *shape, shv_pose pose) {
    if (!shape || !pose_is_valid(pose)) {
        return SHV_INVALID_ARGUMENT;
    }
    return shape_is_valid(shape) ? SHV_OK : SHV_INVALID_SHAPE;
}

/* Over 180 degrees. A whole sector is symmetric about +x, and each half of one has an edge there.
 */
static inline bool sector_is_wide(const shv_shape *sector) {
    return sector->as.edges[0].x < 0 && sector->as.edges[1].x < 0;
}

/* Some way down the middle of a sector of up to 180 degrees. Each term vanishes at one extreme. */
static inline shv_vec2 sector_middle(const shv_vec2 edges[2]) {
    return vec_add(vec_add(edges[0], edges[1]), vec_perp(vec_sub(edges[0], edges[1])));
}

/* Whether a direction points strictly between the edges of a sector of up to 180 degrees. */
static inline bool sector_faces(const shv_vec2 edges[2], shv_vec2 direction) {
    return vec_cross(edges[0], direction) > 0 && vec_cross(direction, edges[1]) > 0 &&
           vec_dot(sector_middle(edges), direction) > 0;
}

/* The same for any sector: a wide one spans every direction but those of its notch. */
static inline bool sector_spans(const shv_shape *sector, shv_vec2 direction) {
    const shv_vec2 *edges = sector->as.edges;
    const shv_vec2 notch[2] = {edges[1], edges[0]};
    return sector_is_wide(sector) ? !sector_faces(notch, direction)
                                  : sector_faces(edges, direction);
}

static inline int shape_part_count(const shv_shape *shape) {
    if (shape->kind == SHV_SHAPE_POLYGON) {
        return shape->as.polygon->part_count;
    }
    return shape->kind == SHV_SHAPE_SECTOR && sector_is_wide(shape) ? 2 : 1;
}

#endif
