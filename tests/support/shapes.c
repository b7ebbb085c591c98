#include "support/shapes.h"

shv_pose random_pose(Random *random, double spread) {
    const double x = random_between(random, -spread, spread);
    const double y = random_between(random, -spread, spread);
    return shv_pose_at(x, y, random_between(random, -180, 180));
}

/* The direction of one of `count` points that go once round, at uneven steps. */
static shv_vec2 spoke(Random *random, int index, int count) {
    return shv_pose_at(0, 0, (index + random_between(random, -0.24, 0.24)) * 360 / count).axis;
}

void random_convex_points(Random *random, shv_vec2 *points, int count, double size,
                          double flatness) {
    const double width = size * random_between(random, 0.6, 1.4);
    const double height = size * random_between(random, 0.6, 1.4) * flatness;
    for (int i = 0; i < count; i++) {
        const shv_vec2 direction = spoke(random, i, count);
        points[i] = (shv_vec2){width * direction.x, height * direction.y};
    }
}

void random_star_points(Random *random, shv_vec2 *points, int count, double size) {
    for (int i = 0; i < count; i++) {
        const shv_vec2 direction = spoke(random, i, count);
        const double distance = size * random_between(random, 0.4, 1.4);
        points[i] = (shv_vec2){distance * direction.x, distance * direction.y};
    }
}

shv_shape random_convex_polygon(Random *random, int count, double size) {
    shv_vec2 points[SHV_MAX_POLYGON_POINTS];
    random_convex_points(random, points, count, size, 1);
    return shv_polygon_create(points, count, NULL).shape;
}

shv_shape random_star_polygon(Random *random, int count, double size) {
    shv_vec2 points[SHV_MAX_POLYGON_POINTS];
    random_star_points(random, points, count, size);
    return shv_polygon_create(points, count, NULL).shape;
}

shv_shape random_box(Random *random, double size) {
    const double width = size * random_between(random, 0.5, 3);
    return shv_box(width, size * random_between(random, 0.5, 3));
}

shv_shape random_circle(Random *random, double size) {
    return shv_circle(size * random_between(random, 0.2, 1.2));
}

shv_shape random_capsule(Random *random, double size) {
    const double half = size * random_between(random, 0.3, 1.5);
    return shv_capsule((shv_vec2){-half, 0}, (shv_vec2){half, 0},
                       size * random_between(random, 0.05, 0.6));
}

shv_shape random_sector(Random *random, double size, double widest_spread) {
    const double spreads[] = {widest_spread, widest_spread / 2,
                              random_between(random, 10, widest_spread)};
    const double spread = spreads[random_below(random, 3)];
    return shv_sector(size * random_between(random, 0.5, 2.5), spread);
}

shv_shape random_convex_shape(Random *random, double size) {
    switch (random_below(random, 5)) {
    case 0:
        return random_box(random, size);
    case 1:
        return random_circle(random, size);
    case 2:
        return random_capsule(random, size);
    case 3:
        return random_sector(random, size, 180);
    default:
        return random_convex_polygon(random, 3 + random_below(random, 6), size);
    }
}

shv_shape random_shape(Random *random, double size) {
    switch (random_below(random, 7)) {
    case 0:
        return random_star_polygon(random, 5 + random_below(random, 8), size);
    case 1:
        return random_sector(random, size, 360);
    default:
        return random_convex_shape(random, size);
    }
}

shv_shape random_ellipse(Random *random, double size) {
    const double width = 2 * size * random_between(random, 0.5, 1);
    return shv_ellipse(width, width * random_between(random, 0.3, 1.3));
}

shv_shape random_smooth_shape(Random *random, double size) {
    const double rounding = size * random_between(random, 0.02, 0.3);
    switch (random_below(random, 6)) {
    case 0:
        return shv_rounded(random_box(random, 0.7 * size), rounding);
    case 1:
        return shv_rounded(random_convex_polygon(random, 3 + random_below(random, 10), 0.7 * size),
                           rounding);
    case 2:
        return shv_rounded(random_star_polygon(random, 7, 0.7 * size), rounding);
    case 3:
        return shv_rounded(random_ellipse(random, 0.7 * size), rounding);
    default:
        return random_ellipse(random, size);
    }
}

shv_shape t_shape(void) {
    static const shv_vec2 points[] = {{-20, -20}, {20, -20}, {20, -10}, {5, -10},
                                      {5, 20},    {-5, 20},  {-5, -10}, {-20, -10}};
    return shv_polygon_create(points, 8, NULL).shape;
}

shv_shape l_shape(void) {
    static const shv_vec2 points[] = {{-20, -20}, {-6, -20}, {-6, 6}, {20, 6}, {20, 20}, {-20, 20}};
    return shv_polygon_create(points, 6, NULL).shape;
}

shv_shape triangle_shape(void) {
    static const shv_vec2 points[] = {{-20, -20}, {20, -20}, {0, 20}};
    return shv_polygon_create(points, 3, NULL).shape;
}
