/* Builds a polygon, with its parts and tables, in one block of memory. */
#include "geometry/polygon.h"

#include "geometry/memory.h"
#include "geometry/split.h"

#include <string.h>

/* Hands out pieces of the block. With no block, it only adds up their sizes. */
typedef struct Arena {
    unsigned char *block;
    size_t used;
} Arena;

static void *arena_take(Arena *arena, int count, size_t size) {
    void *piece = arena->block ? arena->block + arena->used : NULL;
    arena->used += ((size_t)count * size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
    return piece;
}

/* A point has no edge, and any direction will do for it. */
static shv_vec2 outward_normal(const shv_vec2 *corners, int count, int edge) {
    const shv_vec2 along = vec_sub(corners[(edge + 1) % count], corners[edge]);
    return vec_span(along) > SMALLEST_LENGTH ? vec_unit(vec_neg(vec_perp(along)))
                                             : (shv_vec2){1, 0};
}

static int edge_of_least_bearing(const Outline *hull) {
    int first = 0;
    double least = INFINITY;
    for (int i = 0; i < hull->count; i++) {
        const double bearing = exact_bearing(outward_normal(hull->points, hull->count, i));
        first = bearing < least ? i : first;
        least = lesser(bearing, least);
    }
    return first;
}

/* Whole pages, with at least one place left over to end every search. */
static int bearing_count(int corner_count) {
    return (corner_count / PAGE_LENGTH + 1) * PAGE_LENGTH;
}

static void fill_bearings(shv_polygon *polygon, int16_t *bearings) {
    const int count = polygon->count;
    for (int i = 0; i < bearing_count(count); i++) {
        bearings[i] = NO_BEARING;
        if (i < count) {
            bearings[i] = bearing_of(outward_normal(polygon->corners, count, i));
        }
    }
    const int step = count > PAGE_LENGTH ? PAGE_LENGTH : 1;
    for (int i = 0; i < PAGE_LENGTH; i++) {
        const int last = (i + 1) * step - 1;
        polygon->page_ends[i] = bearings[last < count ? last : count];
    }
    polygon->bearings = bearings;
}

static void fill_lanes(shv_polygon *polygon) {
    for (int lane = 0; lane < LANES; lane++) {
        const int i = lane < polygon->count ? lane : 0;
        const shv_vec2 corner = vec_sub(polygon->corners[i], polygon->centre);
        const shv_vec2 normal = outward_normal(polygon->corners, polygon->count, i);
        lanes_set(&polygon->lanes, lane, corner);
        lanes_set(&polygon->faces.normals, lane, normal);
        polygon->faces.heights[lane] = vec_dot(normal, corner);
    }
}

static void find_centre(shv_polygon *polygon) {
    shv_rect bounds = {polygon->corners[0], polygon->corners[0]};
    for (int i = 1; i < polygon->count; i++) {
        bounds = rect_including(bounds, polygon->corners[i]);
    }
    polygon->centre = vec_scale(vec_add(bounds.min, bounds.max), 0.5);
    polygon->extent = vec_span(vec_sub(bounds.max, polygon->centre));
}

/* The narrowest gap that holds a convex polygon has one of its edges flat against a side. */
static double width_of(const shv_polygon *polygon) {
    double width = polygon->count < 3 ? 0 : INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        const shv_vec2 inward = vec_neg(outward_normal(polygon->corners, polygon->count, i));
        const shv_vec2 across = vec_sub(polygon_farthest(polygon, inward), polygon->corners[i]);
        width = lesser(width, fabs(vec_dot(across, inward)));
    }
    return width;
}

static shv_vec2 centroid_of(const shv_polygon *polygon) {
    const shv_vec2 *points = polygon->outline;
    shv_vec2 moment = {0, 0};
    double area = 0;
    for (int i = 2; i < polygon->outline_count; i++) {
        const shv_vec2 from = vec_sub(points[i - 1], points[0]);
        const shv_vec2 to = vec_sub(points[i], points[0]);
        moment = vec_add_scaled(moment, vec_add(from, to), vec_cross(from, to));
        area += vec_cross(from, to);
    }
    return area > 0 ? vec_add(points[0], (shv_vec2){moment.x / (3 * area), moment.y / (3 * area)})
                    : polygon->centre;
}

static void build_convex(shv_polygon *polygon, const Outline *hull, Arena *arena) {
    const int count = hull->count;
    const bool many = count > LANES;
    shv_vec2 *corners = arena_take(arena, count + 1, sizeof *corners);
    int16_t *bearings = arena_take(arena, many ? bearing_count(count) : 0, sizeof *bearings);
    if (!arena->block) {
        return;
    }
    const int first = many ? edge_of_least_bearing(hull) : 0;
    for (int i = 0; i <= count; i++) {
        corners[i] = hull->points[(first + i) % count];
    }
    *polygon = (shv_polygon){.count = count, .corners = corners, .part_count = 1, .parts = polygon};
    find_centre(polygon);
    if (many) {
        fill_bearings(polygon, bearings);
    } else {
        fill_lanes(polygon);
    }
    polygon->outline = corners;
    polygon->outline_count = count;
    polygon->width = width_of(polygon);
    polygon->centroid = centroid_of(polygon);
}

static void build_concave(shv_polygon *polygon, const Outline *outline, const Split *split,
                          Arena *arena) {
    Outline hull = *outline;
    shv_outline_wrap(&hull);
    build_convex(polygon, &hull, arena);

    shv_polygon *parts = arena_take(arena, split->count, sizeof *parts);
    for (int part = 0; part < split->count; part++) {
        hull.count = split->starts[part + 1] - split->starts[part];
        for (int i = 0; i < hull.count; i++) {
            hull.points[i] = outline->points[split->corners[split->starts[part] + i]];
        }
        shv_outline_wrap(&hull);
        build_convex(parts ? &parts[part] : NULL, &hull, arena);
    }

    shv_vec2 *points = arena_take(arena, outline->count, sizeof *points);
    if (arena->block) {
        polygon->outline = memcpy(points, outline->points, (size_t)outline->count * sizeof *points);
        polygon->outline_count = outline->count;
        polygon->parts = parts;
        polygon->part_count = split->count;
        polygon->centroid = centroid_of(polygon);
    }
}

/* `split` is NULL for a convex outline. */
static shv_polygon *build(const Outline *outline, const Split *split, Arena *arena) {
    shv_polygon *polygon = arena_take(arena, 1, sizeof *polygon);
    if (split) {
        build_concave(polygon, outline, split, arena);
    } else {
        build_convex(polygon, outline, arena);
    }
    return polygon;
}

static shv_polygon_result allocate_and_build(const Outline *outline, const Split *split,
                                             shv_allocator allocator) {
    Arena measured = {0};
    build(outline, split, &measured);
    Arena arena = {.block = memory_allocate(&allocator, measured.used)};
    if (!arena.block) {
        return (shv_polygon_result){.status = SHV_OUT_OF_MEMORY};
    }
    shv_polygon *polygon = build(outline, split, &arena);
    polygon->allocator = allocator;
    polygon->size = arena.used;
    return (shv_polygon_result){.shape = {.kind = SHV_SHAPE_POLYGON, .as.polygon = polygon}};
}

static bool points_are_valid(const shv_vec2 *points, int count) {
    bool valid = points && count >= 1 && count <= SHV_MAX_POLYGON_POINTS;
    for (int i = 0; valid && i < count; i++) {
        valid = vec_in_range(points[i]);
    }
    return valid;
}

shv_polygon_result shv_polygon_create(const shv_vec2 *points, int count,
                                      const shv_allocator *allocator) {
    if (!points_are_valid(points, count)) {
        return (shv_polygon_result){.status = SHV_INVALID_ARGUMENT};
    }
    const shv_allocator source = allocator ? *allocator : (shv_allocator){0};
    Outline outline;
    shv_outline_tidy(&outline, points, count);
    if (shv_outline_is_convex(&outline)) {
        return allocate_and_build(&outline, NULL, source);
    }

    shv_polygon_result refusal = {.status = SHV_SELF_CROSSING};
    const bool meets =
        shv_outline_find_crossing(points, count, outline.tolerance, true, refusal.crossing);
    if (meets &&
        shv_outline_find_crossing(points, count, outline.tolerance, false, refusal.crossing)) {
        return refusal;
    }
    Split split;
    if (!shv_split(&outline, &split) || (meets && shv_split_overlaps(&outline, &split))) {
        return refusal;
    }
    return allocate_and_build(&outline, &split, source);
}

void shv_shape_destroy(shv_shape *shape) {
    if (shape && shape->kind == SHV_SHAPE_POLYGON && shape->as.polygon &&
        shape->as.polygon->size > 0) {
        const shv_allocator allocator = shape->as.polygon->allocator;
        memory_release(&allocator, (void *)shape->as.polygon, shape->as.polygon->size);
        *shape = (shv_shape){0};
    }
}

const shv_vec2 *shv_polygon_points(const shv_shape *shape, int *count) {
    const shv_polygon *polygon =
        shape && shape->kind == SHV_SHAPE_POLYGON ? shape->as.polygon : NULL;
    if (count) {
        *count = polygon ? polygon->outline_count : 0;
    }
    return polygon ? polygon->outline : NULL;
}
