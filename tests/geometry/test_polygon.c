/* Building polygons: tidying the points, refusing crossings, and splitting into convex parts. */
#include "geometry/judge.h"
#include "support/oracle.h"

#include <math.h>
#include <stdlib.h>

static int corner_count(shv_shape shape) {
    int count = 0;
    shv_polygon_points(&shape, &count);
    shv_shape_destroy(&shape);
    return count;
}

static int part_count(shv_shape shape) {
    const int count = shv_shape_part_count(&shape);
    shv_shape_destroy(&shape);
    return count;
}

static double cross(shv_vec2 from, shv_vec2 a, shv_vec2 b) {
    return (a.x - from.x) * (b.y - from.y) - (a.y - from.y) * (b.x - from.x);
}

static double area_of(const shv_vec2 *points, int count) {
    double area = 0;
    for (int i = 2; i < count; i++) {
        area += cross(points[0], points[i - 1], points[i]) / 2;
    }
    return area;
}

static int winding_round(const shv_vec2 *points, int count, shv_vec2 point) {
    int winding = 0;
    for (int i = 0; i < count; i++) {
        const shv_vec2 from = points[i];
        const shv_vec2 to = points[(i + 1) % count];
        winding += from.y <= point.y && to.y > point.y && cross(from, to, point) > 0;
        winding -= from.y > point.y && to.y <= point.y && cross(from, to, point) < 0;
    }
    return winding;
}

/* The parts are convex, and cover just what the points enclose, once. */
static void check_parts(const shv_shape *shape, const shv_vec2 *points, int count, Random *random) {
    enum { PROBES = 40 };
    shv_vec2 probes[PROBES];
    int covers[PROBES] = {0};
    for (int i = 0; i < PROBES; i++) {
        probes[i] = random_pose(random, 2).position;
    }
    double area = 0;
    for (int i = 0; i < shv_shape_part_count(shape); i++) {
        const shv_shape part = shv_shape_part(shape, i);
        int length = 0;
        const shv_vec2 *corners = shv_polygon_points(&part, &length);
        for (int j = 0; j < length && length > 2; j++) {
            assert_true(cross(corners[j], corners[(j + 1) % length], corners[(j + 2) % length]) >
                        0);
        }
        for (int j = 0; j < PROBES; j++) {
            covers[j] += winding_round(corners, length, probes[j]);
        }
        area += area_of(corners, length);
    }
    assert_near(area, fabs(area_of(points, count)), 1e-11);
    /* That goes for spikes too, which have no area. */
    const shv_shape dot = shv_circle(0);
    for (int i = 0; i < count && i < PROBES; i++) {
        assert_true(oracle_distance(shape, shv_pose_at(0, 0, 0), &dot,
                                    (shv_pose){points[i], {1, 0}}) < 1e-12);
    }
    for (int i = 0; i < PROBES; i++) {
        assert_int_equal(covers[i], abs(winding_round(points, count, probes[i])));
        assert_in_range(covers[i], 0, 1);
    }
}

static void needless_points_are_dropped(void **state) {
    (void)state;
    assert_int_equal(
        corner_count(POLYGON({0, 0}, {0, 0}, {1, 0}, {2, 0}, {2, 2}, {0, 2}, {0, 1}, {0, 0})), 4);
    assert_int_equal(corner_count(POLYGON({0.1, 0.3}, {0.2, 0.6}, {0.3, 0.9}, {0.7, 2.1}, {0, 5})),
                     3);
    assert_int_equal(corner_count(POLYGON({1, 1}, {3, 3}, {0, 0}, {2, 2})), 2);
    assert_int_equal(corner_count(POLYGON({1, 1}, {1, 1}, {1, 1})), 1);
    assert_int_equal(corner_count(POLYGON({1, 1})), 1);
}

static void a_slight_dent_is_still_a_dent(void **state) {
    (void)state;
    assert_int_equal(part_count(POLYGON({0, 0}, {1, 1e-10}, {2, 0}, {2, 2}, {0, 2})), 2);
}

static void familiar_shapes_get_few_parts(void **state) {
    (void)state;
    assert_int_equal(part_count(POLYGON({0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 4}, {0, 4})), 2);
    assert_int_equal(
        part_count(POLYGON({0, 0}, {6, 0}, {6, 2}, {4, 2}, {4, 6}, {2, 6}, {2, 2}, {0, 2})), 2);
    assert_int_equal(
        part_count(POLYGON({0, 0}, {9, 0}, {9, 9}, {7, 9}, {7, 2}, {2, 2}, {2, 9}, {0, 9})), 3);
    assert_int_equal(part_count(POLYGON({1, 1}, {1, 3}, {-1, 3}, {-1, 1}, {-3, 1}, {-3, -1},
                                        {-1, -1}, {-1, -3}, {1, -3}, {1, -1}, {3, -1}, {3, 1})),
                     3);
}

static void assert_crossing(shv_polygon_result result, int first, int second) {
    assert_int_equal(result.status, SHV_SELF_CROSSING);
    assert_int_equal(result.shape.kind, SHV_SHAPE_INVALID);
    assert_int_equal(result.crossing[0], first);
    assert_int_equal(result.crossing[1], second);
}

static void crossings_name_their_edges(void **state) {
    (void)state;
    assert_crossing(TRY_POLYGON({0, 0}, {2, 2}, {2, 0}, {0, 2}), 0, 2);
    assert_crossing(TRY_POLYGON({0, 0}, {0, 0}, {2, 2}, {2, 0}, {2, 0}, {0, 2}), 1, 4);
    assert_crossing(TRY_POLYGON({0, 0}, {1, 1}, {2, 2}, {2, 0}, {1, 1}, {0, 2}), 0, 3);
    assert_crossing(TRY_POLYGON({0, 10}, {6, -8}, {-10, 3}, {10, 3}, {-6, -8}), 0, 2);
    assert_crossing(TRY_POLYGON({0, 0}, {1, 0}, {0, 1}, {0, 0}, {1, 0}, {0, 1}), 0, 2);
}

static void an_outline_may_touch_itself(void **state) {
    (void)state;
    const shv_pose home = shv_pose_at(0, 0, 0);
    const shv_shape dot = shv_circle(0);
    shv_shape ring =
        POLYGON({0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {3, 3}, {3, 6}, {6, 6}, {6, 3}, {3, 3});
    assert_near(shv_distance(&ring, home, &dot, shv_pose_at(4, 4.5, 0), NULL).distance, 1, 1e-14);
    shv_shape_destroy(&ring);
    shv_shape spiked = POLYGON({0, 0}, {5, 0}, {2, 0}, {2, 2}, {0, 2});
    assert_near(shv_distance(&spiked, home, &dot, shv_pose_at(4, 1, 0), NULL).distance, 1, 1e-14);
    shv_shape_destroy(&spiked);
}

static void split_and_check(const shv_vec2 *points, int count, Random *random) {
    shv_polygon_result result = shv_polygon_create(points, count, NULL);
    assert_int_equal(result.status, SHV_OK);
    check_parts(&result.shape, points, count, random);
    int inward = 0;
    for (int i = 0; i < count; i++) {
        inward += cross(points[i], points[(i + 1) % count], points[(i + 2) % count]) < 0;
    }
    assert_in_range(part_count(result.shape), 1, 2 * inward + 1);
}

static void stars_and_rounded_wheels_are_covered(void **state) {
    (void)state;
    Random random = {1};
    shv_vec2 points[SHV_MAX_POLYGON_POINTS];
    for (int i = 0; i < 1000; i++) {
        const int count = i < 4 ? SHV_MAX_POLYGON_POINTS : 4 + random_below(&random, 40);
        if (i % 2) {
            random_star_points(&random, points, count, 1);
        } else {
            random_convex_points(&random, points, count, 1, 1);
        }
        for (int j = 0; j < count && i % 2 == 0; j++) {
            points[j] = (shv_vec2){round(points[j].x * 1e4) / 1e4, round(points[j].y * 1e4) / 1e4};
        }
        split_and_check(points, count, &random);
    }
}

static bool edges_meet(const shv_vec2 *points, int count, int i, int j) {
    const shv_pose home = shv_pose_at(0, 0, 0);
    const shv_shape a = shv_capsule(points[i], points[(i + 1) % count], 0);
    const shv_shape b = shv_capsule(points[j], points[(j + 1) % count], 0);
    return oracle_distance(&a, home, &b, home) < 1e-9;
}

/* A small grid makes every kind of repeat, spike and touch. */
static void scribbles_are_covered_or_refused_with_cause(void **state) {
    (void)state;
    Random random = {1};
    int accepted = 0;
    for (int i = 0; i < 60000; i++) {
        shv_vec2 points[10];
        const int count = 3 + random_below(&random, 8);
        const shv_pose turn = i % 2 ? random_pose(&random, 0) : shv_pose_at(0, 0, 0);
        for (int j = 0; j < count; j++) {
            const double x = random_below(&random, 4) - 1.5;
            points[j] = shv_pose_apply(turn, (shv_vec2){x, random_below(&random, 4) - 1.5});
        }
        shv_polygon_result result = shv_polygon_create(points, count, NULL);
        if (result.status == SHV_OK) {
            accepted++;
            check_parts(&result.shape, points, count, &random);
            shv_shape_destroy(&result.shape);
        } else {
            assert_int_equal(result.status, SHV_SELF_CROSSING);
            assert_true(result.crossing[1] > result.crossing[0] + 1);
            assert_true(edges_meet(points, count, result.crossing[0], result.crossing[1]));
        }
    }
    assert_in_range(accepted, 15000, 45000);
}

static void bad_points_are_refused(void **state) {
    (void)state;
    static const shv_vec2 many[SHV_MAX_POLYGON_POINTS + 1];
    assert_int_equal(shv_polygon_create(many, SHV_MAX_POLYGON_POINTS + 1, NULL).status,
                     SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_polygon_create(many, 0, NULL).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_polygon_create(NULL, 3, NULL).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(TRY_POLYGON({0, 0}, {1, NAN}, {0, 1}).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(TRY_POLYGON({0, 0}, {1e13, 0}, {0, 1}).status, SHV_INVALID_ARGUMENT);
}

typedef struct Ledger {
    bool failing;
    size_t owed;
} Ledger;

static void *lend(void *context, size_t size) {
    Ledger *ledger = context;
    ledger->owed += ledger->failing ? 0 : size;
    return ledger->failing ? NULL : malloc(size);
}

static void take_back(void *context, void *block, size_t size) {
    ((Ledger *)context)->owed -= size;
    free(block);
}

static void memory_comes_from_the_allocator(void **state) {
    (void)state;
    const shv_vec2 dart[] = {{0, 0}, {2, 1}, {4, 0}, {2, 4}};
    Ledger ledger = {.failing = true};
    const shv_allocator allocator = {lend, take_back, &ledger};
    const shv_polygon_result failed = shv_polygon_create(dart, 4, &allocator);
    assert_true(failed.status == SHV_OUT_OF_MEMORY && failed.shape.kind == SHV_SHAPE_INVALID);

    ledger.failing = false;
    shv_shape shape = shv_polygon_create(dart, 4, &allocator).shape;
    shv_shape part = shv_shape_part(&shape, 1);
    shv_shape_destroy(&part);
    assert_true(ledger.owed > 0);
    shv_shape_destroy(&shape);
    shv_shape_destroy(&shape);
    assert_int_equal(ledger.owed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(needless_points_are_dropped),
        cmocka_unit_test(a_slight_dent_is_still_a_dent),
        cmocka_unit_test(familiar_shapes_get_few_parts),
        cmocka_unit_test(crossings_name_their_edges),
        cmocka_unit_test(an_outline_may_touch_itself),
        cmocka_unit_test(stars_and_rounded_wheels_are_covered),
        cmocka_unit_test(scribbles_are_covered_or_refused_with_cause),
        cmocka_unit_test(bad_points_are_refused),
        cmocka_unit_test(memory_comes_from_the_allocator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
