/* A polygon is built once, with its convex parts and their tables, in one block of memory. */
#include "geometry/shapes/polygon.h"

#include "geometry/memory.h"
#include "geometry/shapes/kind.h"
#include "geometry/shapes/split.h"

#include <string.h>

struct shv_polygon {
    int part_count;
    Hull hull;
    const shv_vec2 *outline; /* the hull's corners, unless the polygon is concave */
    int outline_count;
    int patch_count;
    const shv_polygon *pieces; /* the parts, and then the patches */
    shv_vec2 centroid;
    double width, least_width, reach;
    PartTree tree;
    const shv_vec2 *source; /* the points that it was built from; of a part, its corners */
    int source_count;

    shv_allocator allocator;
    size_t size; /* of the one block that holds all this; 0 in a part, which owns nothing */
};

static inline int polygon_part_count(const shv_shape *shape) {
    const shv_polygon *polygon = shape->as.polygon;
    if (!polygon || !is_size(shape->radius)) {
        return 0;
    }
    return polygon->part_count;
}

const Hull *shv_polygon_hull(const shv_polygon *polygon) { return &polygon->hull; }

const PartTree *shv_polygon_part_tree(const shv_polygon *polygon) { return &polygon->tree; }

static int polygon_patch_count(const shv_shape *shape) { return shape->as.polygon->patch_count; }

static shv_shape polygon_piece(const shv_shape *shape, int index) {
    return (shv_shape){.kind = SHV_SHAPE_POLYGON,
                       .radius = shape->radius,
                       .as.polygon = &shape->as.polygon->pieces[index]};
}

static inline void polygon_core(const shv_shape *shape, Core *restrict core) {
    const Hull *restrict hull = &shape->as.polygon->hull;
    const shv_vec2 axis = core->axis;
    hull_prefetch(hull);
    core->count = hull->count;
    core->hull = hull;
    core->form = hull->count > LANES ? CORE_TABLE : CORE_LANES;
    core_set_size(core, hull->centre, hull->extent, shape->radius);
    if (core->form == CORE_TABLE) {
        hull_prefetch_tables(hull);
    } else if (vec_equal(axis, (shv_vec2){1, 0})) {
        core->corners = &hull->lanes;
    } else {
        lanes_rotate(&hull->lanes, axis, &core->turned);
    }
}

static shv_vec2 polygon_support(const shv_shape *shape, shv_vec2 direction) {
    return with_rounding_of(shape, hull_farthest(&shape->as.polygon->hull, direction), direction);
}

static shv_vec2 polygon_centroid(const shv_shape *shape) { return shape->as.polygon->centroid; }

static double polygon_width(const shv_shape *shape) {
    return shape->as.polygon->width + 2 * shape->radius;
}

static double polygon_reach(const shv_shape *shape) {
    return shape->as.polygon->reach + shape->radius;
}

static double polygon_least_width(const shv_shape *shape) {
    return shape->as.polygon->least_width + 2 * shape->radius;
}

const ShapeKind shv_polygon_kind = {.part_count = polygon_part_count,
                                    .patch_count = polygon_patch_count,
                                    .piece = polygon_piece,
                                    .core = polygon_core,
                                    .support = polygon_support,
                                    .centroid = polygon_centroid,
                                    .width = polygon_width,
                                    .least_width = polygon_least_width,
                                    .reach = polygon_reach};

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
                    : polygon->hull.centre;
}

static void build_convex(shv_polygon *polygon, const Contour *hull, Arena *arena) {
    const int count = hull->count;
    shv_vec2 *corners = arena_take(arena, count + 1, sizeof *corners);
    int16_t *bearings = arena_take(arena, shv_hull_bearing_count(count), sizeof *bearings);
    if (!arena->block) {
        return;
    }
    *polygon = (shv_polygon){.part_count = 1, .pieces = polygon};
    shv_hull_init(&polygon->hull, hull->points, count, corners, bearings);
    polygon->outline = polygon->source = corners;
    polygon->outline_count = polygon->source_count = count;
    polygon->width = polygon->least_width = shv_hull_width(&polygon->hull);
    polygon->reach = greatest_length(corners, count);
    polygon->centroid = centroid_of(polygon);
}

/* What building a concave polygon needs only meanwhile. It is too large for a small stack. */
typedef struct Workshop {
    Split split;
    shv_vec2 *piece, *wrapping;
} Workshop;

static Workshop workshop_in(Arena *arena, int point_count) {
    Workshop workshop = {.split = shv_split_in(arena, point_count)};
    workshop.piece = arena_take(arena, point_count, sizeof(shv_vec2));
    workshop.wrapping = arena_take(arena, 2 * point_count, sizeof(shv_vec2));
    return workshop;
}

/* Parts that start at neighbouring points of the outline lie near each other. */
static void plant_tree(const shv_polygon *polygon, const Split *split) {
    const PartTree *tree = &polygon->tree;
    int leaf = 0;
    for (int point = 0; point < polygon->outline_count; point++) {
        for (int part = 0; part < split->count; part++) {
            if (split->corners[split->starts[part]] == point) {
                const shv_polygon *piece = &polygon->pieces[part];
                tree->boxes[tree->first_leaf + leaf] =
                    rect_round(piece->outline, piece->outline_count);
                tree->parts[leaf++] = (uint16_t)part;
            }
        }
    }
    shv_part_tree_finish(tree);
}

static void build_concave(shv_polygon *polygon, const Contour *contour, const Workshop *workshop,
                          Arena *arena) {
    const Split *split = &workshop->split;
    Contour hull = {workshop->piece, contour->count, contour->tolerance};
    memcpy(hull.points, contour->points, (size_t)hull.count * sizeof *hull.points);
    shv_contour_wrap(&hull, workshop->wrapping);
    build_convex(polygon, &hull, arena);

    const int piece_count = split->count + split->cut_count;
    shv_polygon *pieces = arena_take(arena, piece_count, sizeof *pieces);
    for (int piece = 0; piece < piece_count; piece++) {
        hull.count = shv_split_piece(contour, split, piece, hull.points);
        shv_contour_wrap(&hull, workshop->wrapping);
        build_convex(pieces ? &pieces[piece] : NULL, &hull, arena);
    }

    shv_vec2 *points = arena_take(arena, contour->count, sizeof *points);
    const PartTree tree =
        split->count > MOST_UNSIFTED_PARTS ? shv_part_tree_in(arena, split->count) : (PartTree){0};
    if (polygon && pieces && points) {
        polygon->outline = memcpy(points, contour->points, (size_t)contour->count * sizeof *points);
        polygon->outline_count = contour->count;
        polygon->pieces = pieces;
        polygon->patch_count = split->cut_count;
        polygon->part_count = split->count;
        polygon->centroid = centroid_of(polygon);
        polygon->reach = greatest_length(points, contour->count);
        polygon->least_width = INFINITY;
        for (int part = 0; part < split->count; part++) {
            polygon->least_width = lesser(polygon->least_width, pieces[part].width);
        }
        polygon->tree = tree;
        if (tree.part_count > 0) {
            plant_tree(polygon, split);
        }
    }
}

/* `workshop` is NULL for a convex outline. */
static shv_polygon *build(const Contour *contour, const Workshop *workshop, Arena *arena) {
    shv_polygon *polygon = arena_take(arena, 1, sizeof *polygon);
    if (workshop) {
        build_concave(polygon, contour, workshop, arena);
    } else {
        build_convex(polygon, contour, arena);
    }
    return polygon;
}

static shv_polygon_result allocate_and_build(const shv_vec2 *points, int count,
                                             const Contour *contour, const Workshop *workshop,
                                             shv_allocator allocator) {
    Arena measured = {0};
    build(contour, workshop, &measured);
    arena_take(&measured, count, sizeof *points);
    Arena arena = {.block = memory_allocate(&allocator, measured.used)};
    if (!arena.block) {
        return (shv_polygon_result){.status = SHV_OUT_OF_MEMORY};
    }
    shv_polygon *polygon = build(contour, workshop, &arena);
    polygon->source =
        memcpy(arena_take(&arena, count, sizeof *points), points, (size_t)count * sizeof *points);
    polygon->source_count = count;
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

NEVER_INLINE static shv_polygon_result create(const shv_vec2 *points, int count,
                                              shv_allocator memory) {
    shv_vec2 corners[SHV_MAX_POLYGON_POINTS];
    Contour contour = {.points = corners};
    shv_contour_tidy(&contour, points, count);
    if (shv_contour_is_convex(&contour)) {
        return allocate_and_build(points, count, &contour, NULL, memory);
    }

    shv_polygon_result refusal = {.status = SHV_SELF_CROSSING};
    const bool meets =
        shv_contour_find_crossing(points, count, contour.tolerance, true, refusal.crossing);
    if (meets &&
        shv_contour_find_crossing(points, count, contour.tolerance, false, refusal.crossing)) {
        return refusal;
    }
    Arena measured = {0};
    workshop_in(&measured, contour.count);
    Arena arena = {.block = memory_allocate(&memory, measured.used)};
    if (!arena.block) {
        return (shv_polygon_result){.status = SHV_OUT_OF_MEMORY};
    }
    Workshop workshop = workshop_in(&arena, contour.count);
    Split *split = &workshop.split;
    shv_polygon_result result = refusal;
    if (shv_split(&contour, split) && !(meets && shv_split_overlaps(&contour, split))) {
        shv_split_find_cuts(&contour, split);
        result = allocate_and_build(points, count, &contour, &workshop, memory);
    }
    memory_release(&memory, arena.block, arena.used);
    return result;
}

/* An outline made with floats may come round to a point that it has had already, miss it by a hair,
 * and so cross itself. */
static shv_polygon_result create_welded(const shv_vec2 *points, int count, shv_allocator memory) {
    const size_t size = (size_t)count * sizeof *points;
    shv_vec2 *welded = memory_allocate(&memory, size);
    if (!welded) {
        return (shv_polygon_result){.status = SHV_OUT_OF_MEMORY};
    }
    const int kept = shv_contour_weld(points, count, welded);
    const shv_polygon_result result = kept < count
                                          ? create(welded, kept, memory)
                                          : (shv_polygon_result){.status = SHV_SELF_CROSSING};
    memory_release(&memory, welded, size);
    return result;
}

shv_polygon_result shv_polygon_create(const shv_vec2 *points, int count,
                                      const shv_allocator *allocator) {
    if (!points_are_valid(points, count)) {
        return (shv_polygon_result){.status = SHV_INVALID_ARGUMENT};
    }
    const shv_allocator memory = allocator ? *allocator : (shv_allocator){0};
    const shv_polygon_result as_given = create(points, count, memory);
    if (as_given.status != SHV_SELF_CROSSING) {
        return as_given;
    }
    const shv_polygon_result welded = create_welded(points, count, memory);
    return welded.status != SHV_SELF_CROSSING ? welded : as_given;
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

const shv_vec2 *shv_polygon_source(const shv_polygon *polygon, int *count) {
    *count = polygon->source_count;
    return polygon->source;
}
