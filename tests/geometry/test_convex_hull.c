#include "geometry/judge.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_POINTS = 20000 };
static shv_vec2 cloud[MOST_POINTS];

static int corner_count(int count) {
    shv_polygon_result hull = shv_convex_hull_create(cloud, count, NULL);
    assert_int_equal(hull.status, SHV_OK);
    assert_int_equal(shv_shape_part_count(&hull.shape), 1);
    int corners;
    shv_polygon_points(&hull.shape, &corners);
    shv_shape_destroy(&hull.shape);
    return corners;
}

static long double reach_along(const shv_vec2 *points, int count, shv_vec2 direction) {
    long double reach = -INFINITY;
    for (int i = 0; i < count; i++) {
        reach = fmaxl(reach, (long double)points[i].x * direction.x +
                                 (long double)points[i].y * direction.y);
    }
    return reach;
}

/* The hull is made of the cloud's points, and reaches as far as the cloud along each edge, across
 * each edge, and along the axes. */
static void judge_hull(int count, double tolerance) {
    shv_polygon_result hull = shv_convex_hull_create(cloud, count, NULL);
    assert_int_equal(hull.status, SHV_OK);
    assert_int_equal(shv_shape_part_count(&hull.shape), 1);
    int corners;
    const shv_vec2 *points = shv_polygon_points(&hull.shape, &corners);
    for (int i = 0; i < corners; i++) {
        bool is_given = false;
        for (int j = 0; j < count; j++) {
            is_given |= cloud[j].x == points[i].x && cloud[j].y == points[i].y;
        }
        assert_true(is_given);
        const shv_vec2 next = points[(i + 1) % corners];
        const double length = hypot(next.x - points[i].x, next.y - points[i].y);
        shv_vec2 way = corners > 1 ? (shv_vec2){(next.x - points[i].x) / length,
                                                (next.y - points[i].y) / length}
                                   : (shv_vec2){1, 0};
        for (int turn = 0; turn < 4; turn++, way = (shv_vec2){-way.y, way.x}) {
            assert_near(
                (double)(reach_along(cloud, count, way) - reach_along(points, corners, way)), 0,
                tolerance);
        }
    }
    shv_shape_destroy(&hull.shape);
}

/* On a small lattice every product is exact. A corner is a point that some line has to itself. */
static int lattice_corner_count(int count) {
    bool is_corner[8][8] = {{false}};
    int corners = 0;
    for (int x = -15; x <= 15; x++) {
        for (int y = -15; y <= 15; y++) {
            const shv_vec2 way = {x + 0x1p-6, y + 0x1p-12};
            int best = 0;
            for (int i = 0; i < count; i++) {
                best =
                    reach_along(&cloud[i], 1, way) > reach_along(&cloud[best], 1, way) ? i : best;
            }
            bool *seen = &is_corner[(int)cloud[best].x][(int)cloud[best].y];
            corners += !*seen;
            *seen = true;
        }
    }
    return corners;
}

static void repeated_and_collinear_points_are_no_corners(void **state) {
    (void)state;
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        const int count = 1 + random_below(&random, 30);
        const int rows = 1 + random_below(&random, 7);
        for (int i = 0; i < count; i++) {
            cloud[i] = (shv_vec2){random_below(&random, 7), random_below(&random, rows)};
        }
        assert_int_equal(corner_count(count), lattice_corner_count(count));
        judge_hull(count, 1e-14);
    }
}

static void needles_and_specks_lose_no_corner(void **state) {
    (void)state;
    Random random = {2};
    for (int round = 0; round < 4000; round++) {
        const double thickness = pow(10, -random_between(&random, 0, 18));
        const double spread = round % 2 ? 1 : 1e6;
        const shv_pose pose = random_pose(&random, spread);
        const int count = 1 + random_below(&random, 100);
        for (int i = 0; i < count; i++) {
            /* Every third cloud is three clusters of points that differ in their last digits. */
            const double x = round % 3 ? random_between(&random, -1, 1)
                                       : i % 3 + thickness * random_between(&random, -1, 1);
            cloud[i] =
                shv_pose_apply(pose, (shv_vec2){x, thickness * random_between(&random, -1, 1)});
        }
        judge_hull(count, 1e-13 + 1e-14 * spread);
    }
}

static void a_cloud_may_have_any_size_but_its_hull_may_not(void **state) {
    (void)state;
    Random random = {3};
    for (int corners = SHV_MAX_POLYGON_POINTS; corners <= SHV_MAX_POLYGON_POINTS + 1; corners++) {
        for (int i = 0; i < MOST_POINTS; i++) {
            const shv_vec2 from = shv_pose_at(0, 0, 360.0 * (i % corners) / corners).axis;
            const shv_vec2 to = shv_pose_at(0, 0, 360.0 * (i % corners + 1) / corners).axis;
            const double share = i < corners ? 0 : random_between(&random, 0.1, 0.9);
            cloud[i] =
                (shv_vec2){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
        }
        if (corners == SHV_MAX_POLYGON_POINTS) {
            assert_int_equal(corner_count(MOST_POINTS), corners);
        } else {
            const shv_polygon_result hull = shv_convex_hull_create(cloud, MOST_POINTS, NULL);
            assert_int_equal(hull.status, SHV_TOO_MANY_CORNERS);
            assert_int_equal(hull.shape.kind, SHV_SHAPE_INVALID);
        }
    }
}

typedef struct Budget {
    int blocks_left;
    size_t bytes_out;
} Budget;

static void *allocate(void *context, size_t size) {
    Budget *budget = context;
    if (budget->blocks_left-- <= 0) {
        return NULL;
    }
    budget->bytes_out += size;
    return malloc(size);
}

static void release(void *context, void *block, size_t size) {
    ((Budget *)context)->bytes_out -= size;
    free(block);
}

static void bad_input_and_lack_of_memory_are_reported(void **state) {
    (void)state;
    const shv_vec2 points[] = {{0, 0}, {1, 0}, {0, 1}, {NAN, 0}};
    assert_int_equal(shv_convex_hull_create(NULL, 3, NULL).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_convex_hull_create(points, 0, NULL).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_convex_hull_create(points, 4, NULL).status, SHV_INVALID_ARGUMENT);
    for (int blocks = 0; blocks <= 2; blocks++) {
        Budget budget = {blocks, 0};
        shv_polygon_result hull =
            shv_convex_hull_create(points, 3, &(shv_allocator){allocate, release, &budget});
        assert_int_equal(hull.status, blocks < 2 ? SHV_OUT_OF_MEMORY : SHV_OK);
        shv_shape_destroy(&hull.shape);
        assert_int_equal(budget.bytes_out, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeated_and_collinear_points_are_no_corners),
        cmocka_unit_test(needles_and_specks_lose_no_corner),
        cmocka_unit_test(a_cloud_may_have_any_size_but_its_hull_may_not),
        cmocka_unit_test(bad_input_and_lack_of_memory_are_reported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
