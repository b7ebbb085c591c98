#include "geometry/judge.h"
#include "support/oracle.h"

#include <math.h>

static const shv_pose home = {{0, 0}, {1, 0}};

static double distance_to(const shv_shape *shape, shv_pose pose, shv_vec2 point) {
    const shv_shape dot = shv_circle(0);
    return oracle_distance(shape, pose, &dot, (shv_pose){point, {1, 0}});
}

static shv_vec2 moved(shv_vec2 point, shv_vec2 way, double by) {
    return (shv_vec2){point.x + way.x * by, point.y + way.y * by};
}

/* Every point lies on both outlines, and the deepest is as deep as the shapes are. */
static int judge_manifold(const Case *pair, double margin, double distance) {
    const shv_manifold_result found =
        shv_manifold(&pair->a, pair->pose_a, &pair->b, pair->pose_b, margin);
    const double size = fmax(fmax(oracle_size(&pair->a), oracle_size(&pair->b)), fabs(distance));
    const double coarseness = 1e-15 * hypot(pair->pose_a.position.x, pair->pose_a.position.y);
    const double tolerance = 1e-9 * size + 2 * coarseness;
    assert_int_equal(found.status, SHV_OK);
    assert_true(found.count > 0 ? distance <= margin + tolerance : distance > margin);
    double deepest = -INFINITY;
    for (int i = 0; i < found.count; i++) {
        const shv_manifold_point *point = &found.points[i];
        const shv_vec2 on_b = moved(point->point_a, found.normal, -point->depth);
        assert_near(hypot(on_b.x - point->point_b.x, on_b.y - point->point_b.y), 0, tolerance);
        assert_near(distance_to(&pair->a, pair->pose_a, point->point_a), 0, 100 * tolerance);
        assert_near(distance_to(&pair->b, pair->pose_b, point->point_b), 0, 100 * tolerance);
        assert_true(point->id != 0 && point->depth >= -margin - tolerance);
        deepest = fmax(deepest, point->depth);
    }
    if (found.count > 0) {
        assert_near(deepest, -distance, tolerance);
    }
    assert_true(found.count < 2 || found.points[0].id != found.points[1].id);
    return found.count;
}

static void convex_pairs_of_every_family_agree_with_the_oracle(void **state) {
    (void)state;
    Random random = {1};
    int counts[3] = {0};
    for (int family = 0; family < family_count; family++) {
        for (int i = 0; i <= 1500 / families[family].cost; i++) {
            Case pair = families[family].make(&random);
            const double distance = oracle_distance(&pair.a, pair.pose_a, &pair.b, pair.pose_b);
            counts[judge_manifold(&pair, i % 2 ? 0 : 0.1 * oracle_size(&pair.a), distance)]++;
            case_destroy(&pair);
        }
    }
    assert_true(counts[0] > 1000 && counts[1] > 1000 && counts[2] > 1000);
}

static void concave_pairs_get_points_on_their_true_outlines(void **state) {
    (void)state;
    Random random = {2};
    int counts[3] = {0};
    for (int i = 0; i < 3000; i++) {
        const shv_shape a = i % 4 ? random_star_polygon(&random, 5 + i % 9, 1)
                                  : shv_sector(1, random_between(&random, 180, 360));
        Case pair = case_scatter(&random, a, random_shape(&random, 1), 1);
        counts[judge_manifold(
            &pair, 0.1, shv_distance(&a, pair.pose_a, &pair.b, pair.pose_b, NULL).distance)]++;
        case_destroy(&pair);
    }
    assert_true(counts[0] > 100 && counts[1] > 100 && counts[2] > 100);
}

static void ellipses_and_rounded_shapes_get_points_on_their_outlines(void **state) {
    (void)state;
    Random random = {4};
    int counts[3] = {0};
    for (int i = 0; i < 600; i++) {
        const shv_shape a = random_smooth_shape(&random, 1);
        const shv_shape b =
            i % 2 ? random_smooth_shape(&random, 1) : random_convex_shape(&random, 1);
        Case pair = case_scatter(&random, a, b, 1.5);
        counts[judge_manifold(&pair, 0.3,
                              shv_distance(&a, pair.pose_a, &b, pair.pose_b, NULL).distance)]++;
        case_destroy(&pair);
    }
    assert_true(counts[0] > 30 && counts[1] > 30 && counts[2] > 30);
}

/* A shape whose lowest points lie from -1 to 1 along x, `drop` below its origin. */
typedef struct Rester {
    shv_shape shape;
    double drop, angle;
} Rester;

enum { MOST_RESTERS = 16 };

static shv_vec2 trapezium_support(const void *data, shv_vec2 direction) {
    (void)data;
    const shv_vec2 corners[] = {{-1, 0}, {1, 0}, {0.5, 1}, {-0.5, 1}};
    shv_vec2 best = corners[0];
    for (int i = 1; i < 4; i++) {
        if ((corners[i].x - best.x) * direction.x + (corners[i].y - best.y) * direction.y > 0) {
            best = corners[i];
        }
    }
    return best;
}

static int make_resters(Rester *resters) {
    shv_vec2 dome[200];
    for (int i = 0; i < 200; i++) {
        dome[i] = shv_pose_at(0, 0, 180.0 * i / 199).axis;
    }
    int count = 0;
    resters[count++] = (Rester){shv_box(2, 1), 0.5, 0};
    resters[count++] = (Rester){shv_box(1, 2), 0.5, 90};
    resters[count++] = (Rester){shv_capsule((shv_vec2){-1, 0}, (shv_vec2){1, 0}, 0.25), 0.25, 0};
    resters[count++] = (Rester){shv_sector(1, 180), 0, 90};
    resters[count++] = (Rester){POLYGON({-1, 0}, {1, 0}, {0.3, 2}), 0, 0};
    resters[count++] = (Rester){shv_polygon_create(dome, 200, NULL).shape, 0, 0};
    resters[count++] = (Rester){POLYGON({-1, 0}, {1, 0}, {1, 2}, {0, 1}, {-1, 2}), 0, 0};
    resters[count++] = (Rester){shv_rounded(shv_box(2, 0.5), 0.25), 0.5, 0};
    resters[count++] =
        (Rester){shv_rounded(POLYGON({-1, 0}, {1, 0}, {1, 2}, {0, 1}, {-1, 2}), 0.1), 0.1, 0};
    resters[count++] = (Rester){shv_custom(trapezium_support, NULL), 0, 0};
    return count;
}

/* B lies on A, which is upside down. The whole scene is placed by `frame`. */
static shv_manifold_result stacked(const Rester *a, const Rester *b, shv_vec2 at, double angle,
                                   shv_vec2 shift, double tilt, double margin) {
    const shv_pose frame = shv_pose_at(at.x, at.y, angle);
    const shv_vec2 under = shv_pose_apply(frame, (shv_vec2){0, -a->drop});
    const shv_vec2 over = shv_pose_apply(frame, (shv_vec2){shift.x, b->drop + shift.y});
    return shv_manifold(&a->shape, shv_pose_at(under.x, under.y, angle + a->angle + 180), &b->shape,
                        shv_pose_at(over.x, over.y, angle + b->angle + tilt), margin);
}

/* The points are known by construction. The noise makes each face the reference in turn, and each
 * corner overhang in turn. */
static void judge_resting(Random *random, const Rester *a, const Rester *b, double shift) {
    const shv_vec2 at = random_pose(random, 100).position;
    const double angle = random_between(random, 0, 360);
    const shv_pose frame = shv_pose_at(at.x, at.y, angle);
    const shv_manifold_result exact = stacked(a, b, at, angle, (shv_vec2){shift, 0}, 0, 0);
    assert_int_equal(exact.count, 2);
    for (int round = 0; round < 40; round++) {
        const double noise = pow(10, -random_between(random, 3.5, 16));
        const shv_vec2 jitter = random_pose(random, noise).position;
        const shv_manifold_result found =
            stacked(a, b, at, angle, (shv_vec2){shift + jitter.x, jitter.y},
                    50 * random_between(random, -noise, noise), 4 * noise);
        assert_int_equal(found.count, 2);
        assert_near(found.normal.x, -frame.axis.y, 2 * noise + 1e-7);
        assert_near(found.normal.y, frame.axis.x, 2 * noise + 1e-7);
        for (int i = 0; i < 2; i++) {
            const double x = i == 0 ? fmin(1, shift + 1) : fmax(-1, shift - 1);
            const shv_vec2 end = shv_pose_apply(frame, (shv_vec2){x, 0});
            const shv_vec2 point = found.points[i].point_a;
            assert_near(hypot(point.x - end.x, point.y - end.y), 0, 4 * noise + 1e-9);
            assert_int_equal(found.points[i].id, exact.points[i].id);
        }
    }
}

static void resting_faces_keep_both_points_and_their_ids(void **state) {
    (void)state;
    Random random = {3};
    Rester resters[MOST_RESTERS];
    const int count = make_resters(resters);
    for (int i = 0; i < count * count; i++) {
        judge_resting(&random, &resters[i / count], &resters[i % count], 0);
        judge_resting(&random, &resters[i / count], &resters[i % count],
                      random_between(&random, -1.8, 1.8));
    }
    for (int i = 0; i < count; i++) {
        shv_shape_destroy(&resters[i].shape);
    }
}

static void a_corner_keeps_its_id_while_a_box_rolls_over_it(void **state) {
    (void)state;
    const shv_shape floor = shv_box(100, 2);
    const shv_shape box = shv_box(2, 2);
    const shv_manifold_result flat = shv_manifold(&floor, home, &box, shv_pose_at(0, 2, 0), 0);
    assert_point(flat.points[1].point_b, -1, 1);
    for (int angle = 1; angle <= 90; angle++) {
        const shv_vec2 centre =
            shv_pose_apply(shv_pose_at(angle / 9.0, 0.999, angle), (shv_vec2){1, 1});
        const shv_manifold_result found =
            shv_manifold(&floor, home, &box, shv_pose_at(centre.x, centre.y, angle), 0);
        assert_int_equal(found.count, angle < 90 ? 1 : 2);
        assert_int_equal(found.points[0].id, flat.points[1].id);
        assert_int_not_equal(found.points[1].id, flat.points[0].id);
    }
}

static void a_table_stands_on_its_outermost_feet(void **state) {
    (void)state;
    const shv_shape floor = shv_box(100, 2);
    shv_shape table = POLYGON({-3, 0}, {-2, 0}, {-2, 2}, {2, 2}, {2, 0}, {3, 0}, {3, 3}, {-3, 3});
    const shv_manifold_result found =
        shv_manifold(&floor, home, &table, shv_pose_at(0, 0.99, 0), 0);
    assert_int_equal(found.count, 2);
    assert_point(found.points[0].point_b, 3, 0.99);
    assert_point(found.points[1].point_b, -3, 0.99);
    shv_shape_destroy(&table);
}

static void a_margin_brings_in_points_with_a_gap(void **state) {
    (void)state;
    const shv_shape box = shv_box(2, 2);
    const shv_pose apart = shv_pose_at(1, 2.25, 0);
    assert_int_equal(shv_manifold(&box, home, &box, apart, 0.24).count, 0);
    const shv_manifold_result found = shv_manifold(&box, home, &box, apart, 0.25);
    assert_int_equal(found.count, 2);
    assert_near(found.points[0].depth, -0.25, 0);
    assert_int_equal(shv_manifold(&box, home, &box, apart, -1).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_manifold(&box, home, &box, apart, NAN).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_manifold(&box, home, NULL, apart, 0).status, SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_manifold(&(shv_shape){0}, home, &box, apart, 0).status, SHV_INVALID_SHAPE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(convex_pairs_of_every_family_agree_with_the_oracle),
        cmocka_unit_test(concave_pairs_get_points_on_their_true_outlines),
        cmocka_unit_test(ellipses_and_rounded_shapes_get_points_on_their_outlines),
        cmocka_unit_test(resting_faces_keep_both_points_and_their_ids),
        cmocka_unit_test(a_corner_keeps_its_id_while_a_box_rolls_over_it),
        cmocka_unit_test(a_table_stands_on_its_outermost_feet),
        cmocka_unit_test(a_margin_brings_in_points_with_a_gap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
