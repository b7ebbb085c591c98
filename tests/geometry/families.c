#include "geometry/families.h"

#include "shove/query.h"

#include <math.h>

typedef shv_shape (*ShapeMaker)(Random *random);

static double power_of_ten(Random *random, double least, double most) {
    return pow(10, random_between(random, least, most));
}

static double whole(Random *random, int least, int most) {
    return least + random_below(random, most - least + 1);
}

/* Zero, or a tiny amount of either sign. */
static double hair(Random *random) {
    const double sign = whole(random, -1, 1);
    return sign * power_of_ten(random, -16, -4);
}

Case case_scatter(Random *random, shv_shape a, shv_shape b, double spread) {
    Case pair = {.a = a, .b = b, .pose_a = random_pose(random, spread)};
    pair.pose_b = random_pose(random, spread);
    return pair;
}

/* The library only chooses the question here. The oracle still judges the answer. */
Case case_graze(Random *random, Case pair) {
    const shv_distance_result now = shv_distance(&pair.a, pair.pose_a, &pair.b, pair.pose_b, NULL);
    const double shift = hair(random) - now.distance;
    pair.pose_b.position.x += now.normal.x * shift;
    pair.pose_b.position.y += now.normal.y * shift;
    return pair;
}

void case_destroy(Case *pair) {
    shv_shape_destroy(&pair->a);
    shv_shape_destroy(&pair->b);
}

static Case two(Random *random, ShapeMaker make_a, ShapeMaker make_b) {
    const shv_shape first = make_a(random);
    const shv_shape second = make_b(random);
    return random_below(random, 2) ? case_scatter(random, first, second, 1)
                                   : case_scatter(random, second, first, 1);
}

static shv_shape any(Random *random) { return random_convex_shape(random, 1); }
static shv_shape box(Random *random) { return random_box(random, 1); }
static shv_shape speck(Random *random) {
    return random_convex_shape(random, power_of_ten(random, -14, -2));
}

static shv_shape polygon(Random *random) {
    return random_convex_polygon(random, 3 + random_below(random, 6), 1);
}

static shv_shape many_sided(Random *random) {
    shv_vec2 points[64];
    const int count = 9 + random_below(random, 56);
    random_convex_points(random, points, count, 1, power_of_ten(random, -2, 0));
    return shv_polygon_create(points, count, NULL).shape;
}

static shv_shape sector(Random *random) {
    const double spreads[] = {0, power_of_ten(random, -12, 1), 180 - power_of_ten(random, -12, 1),
                              180, random_between(random, 1, 180)};
    const double spread = spreads[random_below(random, 5)];
    return shv_sector(random_between(random, 0.5, 2.5), spread);
}

static shv_shape sliver(Random *random) {
    const double flatness = power_of_ten(random, -16, -2);
    if (random_below(random, 4) == 0) {
        return shv_box(2, flatness);
    }
    shv_vec2 points[12];
    const int count = 3 + random_below(random, 10);
    random_convex_points(random, points, count, 1, flatness);
    return shv_polygon_create(points, count, NULL).shape;
}

/* A square with one side ending in a tiny edge that is very nearly in line with it. */
static shv_shape chipped(Random *random) {
    const double length = power_of_ten(random, -15, -3);
    const double drop = length * power_of_ten(random, -10, 0);
    const shv_vec2 points[] = {{-1, -1}, {1, -1}, {1, 1 - length}, {1 - drop, 1}, {-1, 1}};
    return shv_polygon_create(points, 5, NULL).shape;
}

static shv_shape whole_numbered(Random *random) {
    const double n = whole(random, 1, 2);
    const double m = whole(random, 0, 2);
    const shv_vec2 triangle[] = {{-n, -n}, {n, -n}, {(m - 1) * n, n}};
    const shv_vec2 diamond[] = {{n, 0}, {0, m}, {-n, 0}, {0, -m}};
    const double spreads[] = {60, 90, 180};
    switch (random_below(random, 7)) {
    case 0:
        return shv_box(2 * n, 2 * m);
    case 1:
        return shv_polygon_create(triangle, 1 + (int)m, NULL).shape;
    case 2:
        return shv_polygon_create(triangle, 3, NULL).shape;
    case 3:
        return shv_polygon_create(diamond, 4, NULL).shape;
    case 4:
        return shv_circle(m);
    case 5:
        return shv_capsule((shv_vec2){-m, 0}, (shv_vec2){m, 0}, n - 1);
    default:
        return shv_sector(n + m - 1, spreads[random_below(random, 3)]);
    }
}

static shv_pose grid_pose(Random *random, double turn) {
    const shv_pose grid = shv_pose_at(0, 0, turn);
    const double x = whole(random, -2, 2);
    const shv_vec2 position = shv_pose_apply(grid, (shv_vec2){x, whole(random, -2, 2)});
    return shv_pose_at(position.x, position.y, turn + 90 * whole(random, 0, 3));
}

static Case on_grid(Random *random, Case pair, double turn) {
    pair.pose_a = grid_pose(random, turn);
    pair.pose_b = grid_pose(random, turn);
    return pair;
}

static Case nudged(Random *random, Case pair) {
    const shv_pose tilt = shv_pose_at(0, 0, hair(random));
    pair.pose_b.position.x += hair(random);
    pair.pose_b.position.y += hair(random);
    pair.pose_b.axis = shv_pose_apply(tilt, pair.pose_b.axis);
    return pair;
}

static Case on_shaky_grid(Random *random, Case pair) {
    const double turn = random_below(random, 2) ? 0 : random_between(random, 0, 90);
    return nudged(random, on_grid(random, pair, turn));
}

static Case sometimes_grazing(Random *random, Case pair) {
    return random_below(random, 2) ? case_graze(random, pair) : pair;
}

static Case polygons(Random *random) { return two(random, polygon, polygon); }
static Case mixed(Random *random) { return two(random, any, any); }
static Case grazing(Random *random) { return case_graze(random, mixed(random)); }
static Case boxes(Random *random) { return sometimes_grazing(random, two(random, box, box)); }
static Case specks(Random *random) { return sometimes_grazing(random, two(random, speck, any)); }

static Case large(Random *random) {
    return sometimes_grazing(random,
                             two(random, many_sided, random_below(random, 2) ? many_sided : any));
}

static Case sectors(Random *random) {
    return sometimes_grazing(random, two(random, sector, random_below(random, 2) ? sector : any));
}

static Case slivers(Random *random) {
    return sometimes_grazing(random, two(random, sliver, random_below(random, 2) ? sliver : any));
}

static Case grid(Random *random) {
    return on_grid(random, two(random, whole_numbered, whole_numbered), 0);
}

static Case shaky_grid(Random *random) {
    return on_shaky_grid(random, two(random, whole_numbered, whole_numbered));
}

static Case flush(Random *random) {
    const ShapeMaker makers[] = {chipped, sliver, speck, whole_numbered, sector};
    const ShapeMaker first = makers[random_below(random, 5)];
    return on_shaky_grid(random, two(random, first, makers[random_below(random, 5)]));
}

static Case any_scale(Random *random) {
    const double size = power_of_ten(random, -30, 11);
    const shv_shape a = random_convex_shape(random, size);
    return case_scatter(random, a, random_convex_shape(random, size), size);
}

static Case far_out(Random *random) {
    Case pair = sometimes_grazing(random, mixed(random));
    pair.pose_a.position.x += 1e6;
    pair.pose_b.position.x += 1e6;
    return pair;
}

static Case far_apart(Random *random) {
    const Case pair = mixed(random);
    return case_scatter(random, pair.a, pair.b, power_of_ten(random, 1, 7));
}

static Case on_floor(Random *random) {
    Case pair = case_scatter(random, shv_box(20000, 2), any(random), 1);
    return sometimes_grazing(random, pair);
}

static Case concentric(Random *random) {
    Random twin = *random;
    Case pair = {.a = any(random), .b = random_below(random, 3) ? any(random) : any(&twin)};
    pair.pose_a = pair.pose_b = random_pose(random, 1);
    if (random_below(random, 2)) {
        pair.pose_b.axis = random_pose(random, 0).axis;
    }
    return nudged(random, pair);
}

static shv_shape wheel(Random *random) {
    shv_vec2 points[SHV_MAX_POLYGON_POINTS];
    const int count = SHV_MAX_POLYGON_POINTS >> random_below(random, 4);
    for (int i = 0; i < count; i++) {
        points[i] = shv_pose_at(0, 0, 360.0 * i / count).axis;
    }
    return shv_polygon_create(points, count, NULL).shape;
}

/* On one centre, every edge of the difference is about as near as every other. */
static Case wheels(Random *random) {
    const Case pair = two(random, wheel, random_below(random, 2) ? wheel : sector);
    return case_scatter(random, pair.a, pair.b, fabs(hair(random)));
}

static shv_shape ellipse(Random *random) {
    const double ratios[] = {1, 1 - power_of_ten(random, -16, -1), power_of_ten(random, -16, 0), 0,
                             random_between(random, 0.1, 2)};
    const double width = random_between(random, 0.5, 3);
    return shv_ellipse(width, width * ratios[random_below(random, 5)]);
}

static shv_shape rounded(Random *random) {
    const ShapeMaker makers[] = {box, polygon, many_sided, sliver, ellipse};
    const shv_shape plain = makers[random_below(random, 5)](random);
    return shv_rounded(plain, power_of_ten(random, -6, 0));
}

static Case against_any_kind(Random *random, ShapeMaker make) {
    const ShapeMaker others[] = {any, ellipse, rounded, sector, many_sided, whole_numbered};
    const Case pair = two(random, make, others[random_below(random, 6)]);
    return sometimes_grazing(random, random_below(random, 4) ? pair : on_shaky_grid(random, pair));
}

static Case ellipses(Random *random) { return against_any_kind(random, ellipse); }
static Case roundings(Random *random) { return against_any_kind(random, rounded); }

/* Two alike, a quarter turn apart, have a difference that is very nearly a circle. */
static Case crossed_ellipses(Random *random) {
    const shv_shape oval = shv_ellipse(2, 2 - power_of_ten(random, -8, 0));
    const Case pair = {oval, oval, shv_pose_at(0, 0, 0),
                       shv_pose_at(0, 0, 45 * whole(random, 0, 2))};
    return nudged(random, pair);
}

const Family families[] = {
    {"polygons", polygons, 1},   {"boxes", boxes, 1},
    {"mixed", mixed, 1},         {"many-sided", large, 8},
    {"grazing", grazing, 1},     {"sectors", sectors, 1},
    {"slivers", slivers, 1},     {"specks", specks, 1},
    {"grid", grid, 1},           {"shaky grid", shaky_grid, 1},
    {"flush", flush, 1},         {"any scale", any_scale, 1},
    {"far out", far_out, 1},     {"far apart", far_apart, 1},
    {"floor", on_floor, 1},      {"concentric", concentric, 1},
    {"wheels", wheels, 500},     {"ellipses", ellipses, 8},
    {"roundings", roundings, 8}, {"crossed ellipses", crossed_ellipses, 200}};
const int family_count = sizeof families / sizeof *families;
