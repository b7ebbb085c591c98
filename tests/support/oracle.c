#include "support/oracle.h"

#include <math.h>

typedef long double Real;

typedef struct Point {
    Real x, y;
} Point;

/* A convex shape: the hull of its corners grown by a radius, with a sector's arc if it has one. */
typedef struct Figure {
    Point corners[SHV_MAX_POLYGON_POINTS];
    int count;
    Real growth;
    Real arc_radius;    /* the arc is centred on corner 0, and runs from corner 1 to corner 2 */
    Point semi_axes[2]; /* of an ellipse round corner 0; otherwise zero */
    bool is_ellipse;
} Figure;

static Real larger(Real a, Real b) { return a > b ? a : b; }
static Point minus(Point a, Point b) { return (Point){a.x - b.x, a.y - b.y}; }
static Real dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
static Real cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

static void add_corner(Figure *figure, Real x, Real y) {
    figure->corners[figure->count++] = (Point){x, y};
}

static void describe(Figure *figure, const shv_shape *shape) {
    figure->count = 0;
    figure->is_ellipse = shape->kind == SHV_SHAPE_ELLIPSE;
    figure->semi_axes[0] = (Point){figure->is_ellipse ? shape->as.half_size.x : 0, 0};
    figure->semi_axes[1] = (Point){0, figure->is_ellipse ? shape->as.half_size.y : 0};
    figure->growth = shape->kind == SHV_SHAPE_SECTOR ? 0 : shape->radius;
    figure->arc_radius = shape->kind == SHV_SHAPE_SECTOR ? shape->radius : 0;
    int count = 0;
    const shv_vec2 *points = shv_polygon_points(shape, &count);
    for (int i = 0; i < count; i++) {
        add_corner(figure, points[i].x, points[i].y);
    }
    for (int i = 0; i < 4 && shape->kind == SHV_SHAPE_BOX; i++) {
        add_corner(figure, shape->as.half_size.x * (i == 0 || i == 3 ? -1 : 1),
                   shape->as.half_size.y * (i < 2 ? -1 : 1));
    }
    for (int i = 0; i < 2 && shape->kind == SHV_SHAPE_CAPSULE; i++) {
        add_corner(figure, shape->as.ends[i].x, shape->as.ends[i].y);
    }
    if (figure->count == 0) {
        add_corner(figure, 0, 0);
    }
    for (int i = 0; i < 2 && shape->kind == SHV_SHAPE_SECTOR; i++) {
        add_corner(figure, figure->arc_radius * shape->as.edges[i].x,
                   figure->arc_radius * shape->as.edges[i].y);
    }
}

/* Measured from `origin`, so that far scenes keep their digits. */
static void place(Figure *figure, const shv_shape *shape, shv_pose pose, shv_vec2 origin) {
    describe(figure, shape);
    const Point shift = {(Real)pose.position.x - origin.x, (Real)pose.position.y - origin.y};
    const Point half = {figure->semi_axes[0].x, figure->semi_axes[1].y};
    figure->semi_axes[0] = (Point){half.x * pose.axis.x, half.x * pose.axis.y};
    figure->semi_axes[1] = (Point){-half.y * pose.axis.y, half.y * pose.axis.x};
    for (int i = 0; i < figure->count; i++) {
        const Point local = figure->corners[i];
        figure->corners[i] = (Point){shift.x + local.x * pose.axis.x - local.y * pose.axis.y,
                                     shift.y + local.x * pose.axis.y + local.y * pose.axis.x};
    }
}

static Real reach(const Figure *figure, Point unit) {
    Real best = dot(figure->corners[0], unit);
    for (int i = 1; i < figure->count; i++) {
        best = larger(best, dot(figure->corners[i], unit));
    }
    if (figure->count == 3 && figure->arc_radius > 0) {
        const Point start = minus(figure->corners[1], figure->corners[0]);
        const Point end = minus(figure->corners[2], figure->corners[0]);
        /* The last test keeps rounding from turning a needle of a sector back to front. */
        if (cross(start, unit) > 0 && cross(unit, end) > 0 &&
            larger(dot(start, unit), dot(end, unit)) > -figure->arc_radius / 2) {
            best = dot(figure->corners[0], unit) + figure->arc_radius;
        }
    }
    if (figure->is_ellipse) {
        const Point along = {dot(figure->semi_axes[0], unit), dot(figure->semi_axes[1], unit)};
        best += sqrtl(dot(along, along));
    }
    return best + figure->growth;
}

static Real gap_along(const Figure *a, const Figure *b, Point unit) {
    return -reach(a, unit) - reach(b, (Point){-unit.x, -unit.y});
}

/* The greater gap along a line, taken either way. */
static Real gap_on_line(const Figure *a, const Figure *b, Point along) {
    const Real length = sqrtl(dot(along, along));
    if (length == 0) {
        return -INFINITY;
    }
    const Point unit = {along.x / length, along.y / length};
    return larger(gap_along(a, b, unit), gap_along(a, b, (Point){-unit.x, -unit.y}));
}

static Real best_gap_across_edges(const Figure *a, const Figure *b, const Figure *edges) {
    Real best = -INFINITY;
    for (int i = 0; i < edges->count; i++) {
        const Point edge = minus(edges->corners[(i + 1) % edges->count], edges->corners[i]);
        best = larger(best, gap_on_line(a, b, (Point){edge.y, -edge.x}));
    }
    return best;
}

static Point unit_between(Point from, Point to, Real share) {
    const Point mixed = {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
    const Real length = sqrtl(dot(mixed, mixed));
    return (Point){mixed.x / length, mixed.y / length};
}

/* The greatest gap between two directions, by golden section. */
static Real best_gap_between(const Figure *a, const Figure *b, Point from, Point to) {
    enum { SECTIONS = 56 };
    const Real golden = 0.6180339887498949L;
    Real low = 0;
    Real high = 1;
    Real inner = golden;
    Real best = gap_along(a, b, unit_between(from, to, inner));
    for (int i = 0; i < SECTIONS; i++) {
        const Real other = high - inner > inner - low ? high - golden * (high - inner)
                                                      : low + golden * (inner - low);
        const Real gap = gap_along(a, b, unit_between(from, to, other));
        const Real dropped = gap > best ? inner : other;
        inner = gap > best ? other : inner;
        best = larger(best, gap);
        *(dropped < inner ? &low : &high) = dropped;
    }
    return best;
}

/* An ellipse has no corners to go by, so this tries directions all round, and looks closer at each
 * that beats its neighbours. */
static Real best_gap_all_round(const Figure *a, const Figure *b) {
    enum { DIRECTIONS = 360 };
    const Point turn = {0.99984769515639123916L, 0.01745240643728351282L};
    Point units[DIRECTIONS] = {{1, 0}};
    Real gaps[DIRECTIONS];
    for (int i = 0; i < DIRECTIONS; i++) {
        const Point last = units[i > 0 ? i - 1 : 0];
        units[i] =
            i > 0 ? (Point){last.x * turn.x - last.y * turn.y, last.x * turn.y + last.y * turn.x}
                  : last;
        gaps[i] = gap_along(a, b, units[i]);
    }
    Real best = -INFINITY;
    for (int i = 0; i < DIRECTIONS; i++) {
        const int before = (i + DIRECTIONS - 1) % DIRECTIONS;
        const int after = (i + 1) % DIRECTIONS;
        if (gaps[i] >= gaps[before] && gaps[i] >= gaps[after]) {
            best = larger(best, larger(best_gap_between(a, b, units[before], units[i]),
                                       best_gap_between(a, b, units[i], units[after])));
        }
    }
    return best;
}

static Real convex_distance(const Figure *a, const Figure *b) {
    Real best = larger(best_gap_across_edges(a, b, a), best_gap_across_edges(a, b, b));
    best = larger(best, gap_on_line(a, b, (Point){1, 0}));
    best = a->is_ellipse || b->is_ellipse ? larger(best, best_gap_all_round(a, b)) : best;
    const bool has_arc = a->arc_radius > 0 || b->arc_radius > 0;
    /* Without an arc, only the nearest two corners can matter. */
    Point shortest = minus(b->corners[0], a->corners[0]);
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            const Point between = minus(b->corners[j], a->corners[i]);
            shortest = dot(between, between) < dot(shortest, shortest) ? between : shortest;
            best = has_arc ? larger(best, gap_on_line(a, b, between)) : best;
        }
    }
    return larger(best, gap_on_line(a, b, shortest));
}

double oracle_distance(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b) {
    Figure figure_a;
    Figure figure_b;
    Real least = INFINITY;
    for (int i = 0; i < shv_shape_part_count(a); i++) {
        const shv_shape part_a = shv_shape_part(a, i);
        place(&figure_a, &part_a, pose_a, pose_a.position);
        for (int j = 0; j < shv_shape_part_count(b); j++) {
            const shv_shape part_b = shv_shape_part(b, j);
            place(&figure_b, &part_b, pose_b, pose_a.position);
            least = fminl(least, convex_distance(&figure_a, &figure_b));
        }
    }
    return (double)least;
}

double oracle_gap_along(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b,
                        shv_vec2 normal) {
    Figure figure_a;
    Figure figure_b;
    place(&figure_a, a, pose_a, pose_a.position);
    place(&figure_b, b, pose_b, pose_a.position);
    return (double)gap_along(&figure_a, &figure_b, (Point){normal.x, normal.y});
}

double oracle_size(const shv_shape *shape) {
    if (shape->kind == SHV_SHAPE_SECTOR) {
        return shape->radius;
    }
    Figure figure;
    describe(&figure, shape);
    return (double)larger(reach(&figure, (Point){1, 0}) + reach(&figure, (Point){-1, 0}),
                          reach(&figure, (Point){0, 1}) + reach(&figure, (Point){0, -1}));
}
