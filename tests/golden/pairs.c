/* The runs that need no world. */
#include "golden/runs.h"

#include "support/require.h"
#include "support/shapes.h"
#include "world/hash.h"

enum { PAIRS = 4000, POLYGONS = 200 };

static shv_shape any_convex_shape(Random *random, double size) {
    return random_below(random, 8)
               ? random_convex_shape(random, size)
               : random_convex_polygon(random, 9 + random_below(random, 90), size);
}

/* Quarter turns and whole positions make ties, which must always be broken the same way. */
static shv_pose any_pose(Random *random, bool is_aligned) {
    const double x = random_below(random, 3);
    return is_aligned ? shv_pose_at(x, 0, 90 * random_below(random, 4)) : random_pose(random, 1.5);
}

static uint64_t hash_pairs(shv_shape (*make_shape)(Random *random, double size), int count) {
    Random random = {1};
    Hash hash = hash_start();
    for (int i = 0; i < count; i++) {
        shv_shape a = make_shape(&random, 1);
        shv_shape b = make_shape(&random, 1);
        const shv_pose pose_a = any_pose(&random, i % 4 == 0);
        const shv_pose pose_b = any_pose(&random, i % 4 == 0);
        const shv_vec2 motion = random_pose(&random, 3).position;
        hash_queries(&hash, &a, pose_a, &b, pose_b, SHV_METHOD_AUTO);
        hash_queries(&hash, &a, pose_a, &b, pose_b, SHV_METHOD_GJK);
        const shv_cast_result cast = shv_cast(&a, pose_a, motion, &b, pose_b);
        hash_cast(&hash, &cast);
        hash_vector(&hash, shv_shape_support(&a, pose_a, motion));
        hash_vector(&hash, shv_shape_bounds(&a, pose_a).max);
        hash_vector(&hash, shv_shape_centroid(&a));
        hash_vector(&hash, (shv_vec2){shv_shape_width(&a), shv_shape_part_count(&a)});
        shv_shape_destroy(&a);
        shv_shape_destroy(&b);
    }
    return hash.value;
}

uint64_t run_convex_pairs(void) { return hash_pairs(any_convex_shape, PAIRS); }
uint64_t run_concave_pairs(void) { return hash_pairs(random_shape, PAIRS); }
uint64_t run_smooth_pairs(void) { return hash_pairs(random_smooth_shape, PAIRS / 10); }

uint64_t run_manifolds(void) {
    Random random = {2};
    Hash hash = hash_start();
    for (int i = 0; i < PAIRS; i++) {
        shv_shape a = any_convex_shape(&random, 1);
        shv_shape b = any_convex_shape(&random, 1);
        const shv_pose pose_a = any_pose(&random, i % 4 == 0);
        const shv_pose pose_b = any_pose(&random, i % 4 == 0);
        const shv_manifold_result manifold = shv_manifold(&a, pose_a, &b, pose_b, 0.1);
        hash_vector(&hash, (shv_vec2){manifold.status, manifold.count});
        hash_vector(&hash, manifold.normal);
        for (int k = 0; k < manifold.count; k++) {
            hash_vector(&hash, manifold.points[k].point_a);
            hash_vector(&hash, manifold.points[k].point_b);
            hash_vector(&hash, (shv_vec2){manifold.points[k].depth, 0});
            hash_bits(&hash, manifold.points[k].id);
        }
        shv_shape_destroy(&a);
        shv_shape_destroy(&b);
    }
    return hash.value;
}

static void hash_parts(Hash *hash, shv_polygon_result made) {
    REQUIRE(made.status == SHV_OK);
    for (int i = 0; i < shv_shape_part_count(&made.shape); i++) {
        const shv_shape part = shv_shape_part(&made.shape, i);
        int count = 0;
        const shv_vec2 *points = shv_polygon_points(&part, &count);
        for (int k = 0; k < count; k++) {
            hash_vector(hash, points[k]);
        }
    }
    shv_shape_destroy(&made.shape);
}

uint64_t run_polygons(void) {
    Random random = {3};
    Hash hash = hash_start();
    for (int i = 0; i < POLYGONS; i++) {
        shv_vec2 points[SHV_MAX_POLYGON_POINTS];
        const int count = 5 + random_below(&random, 40);
        random_star_points(&random, points, count, 1);
        hash_parts(&hash, shv_polygon_create(points, count, NULL));
        hash_parts(&hash, shv_convex_hull_create(points, count, NULL));
    }
    return hash.value;
}

uint64_t run_classic_tests(void) {
    Random random = {4};
    Hash hash = hash_start();
    for (int i = 0; i < PAIRS; i++) {
        const shv_pose pose = random_pose(&random, 1);
        const shv_vec2 centre = random_pose(&random, 2).position;
        const shv_shape sector = random_sector(&random, 1, 360);
        const shv_stick_circle_result stick =
            shv_stick_circle(pose.position, pose.axis, 0.2, centre, 0.5);
        const shv_sector_circle_result fan = shv_sector_circle(&sector, pose, centre, 0.5);
        hash_vector(&hash, stick.nearest);
        hash_vector(&hash, (shv_vec2){stick.distance,
                                      shv_circle_circle(pose.position, 1, centre, 1).distance});
        hash_vector(&hash, fan.nearest[0]);
        hash_vector(&hash, fan.nearest[1]);
        hash_bits(&hash, fan.decided_by);
        hash_vector(&hash, shv_pose_apply(pose, centre));
    }
    return hash.value;
}
