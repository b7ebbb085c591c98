/* Each path in geometry/fast gives the answer of its plain form. */
#include "geometry/difference.h"
#include "geometry/fast/axes.h"
#include "geometry/fast/bearings.h"
#include "geometry/fast/checks.h"
#include "geometry/fast/gap.h"
#include "geometry/fast/packed.h"
#include "geometry/judge.h"

/* Small whole numbers make ties, which both paths must break alike. */
static double number(Random *random, bool whole) {
    return whole ? random_below(random, 5) - 2 : random_between(random, -2, 2);
}

static shv_vec2 point(Random *random, bool whole) {
    const double x = number(random, whole);
    return (shv_vec2){x, number(random, whole)};
}

static Lanes points(Random *random, bool whole) {
    Lanes lanes;
    for (int i = 0; i < LANES; i++) {
        lanes_set(&lanes, i, point(random, whole));
    }
    return lanes;
}

static void support_points_agree(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 100000; i++) {
        const Lanes lanes = points(&random, i % 2);
        const shv_vec2 direction = point(&random, i % 2);
        const int width = i % 3 ? LANES : HALF_LANES;
        assert_int_equal(lanes_farthest(&lanes, width, direction),
                         lanes_farthest_portable(&lanes, width, direction));
    }
}

static void assert_same_bits(double fast, double plain) {
    assert_memory_equal(&fast, &plain, sizeof fast);
}

static void assert_same_axis(BestAxis fast, BestAxis portable) {
    assert_int_equal(fast.edge, portable.edge);
    assert_same_bits(fast.gap, portable.gap);
}

static void reaches_agree(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 100000; i++) {
        const Lanes lanes = points(&random, i % 2);
        const shv_vec2 direction = point(&random, i % 2);
        const double level = number(&random, i % 2);
        Lanes turned[2];
        lanes_rotate(&lanes, direction, &turned[0]);
        lanes_rotate_portable(&lanes, direction, &turned[1]);
        assert_memory_equal(&turned[0], &turned[1], sizeof(Lanes));
        const Interval plain = lanes_interval_portable(&lanes, direction);
        assert_same_bits(lanes_interval(&lanes, direction).low, plain.low);
        assert_same_bits(lanes_interval(&lanes, direction).high, plain.high);
        assert_int_equal(lanes_beyond(&lanes, direction, level),
                         lanes_beyond_portable(&lanes, direction, level));
    }
}

static void assert_same_vector(Packed fast, shv_vec2 plain) {
    assert_same_bits(packed_x(fast), plain.x);
    assert_same_bits(packed_y(fast), plain.y);
}

static void packed_arithmetic_agrees(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        const shv_vec2 a = point(&random, i % 2);
        const shv_vec2 b = point(&random, i % 2);
        const Packed packed_a = packed_of(&a);
        const Packed packed_b = packed_of(&b);
        assert_same_bits(packed_dot(packed_a, packed_b), vec_dot(a, b));
        assert_same_bits(packed_cross(packed_a, packed_b), vec_cross(a, b));
        assert_same_bits(packed_span(packed_a), vec_span(a));
        assert_same_vector(packed_perp(packed_a), vec_perp(a));
        assert_same_vector(packed_rotate(packed_a, packed_b), vec_rotate(a, b));
        assert_same_vector(packed_unrotate(packed_a, packed_b), vec_unrotate(a, b));
        assert_same_vector(packed_signed(packed_a, b.x), vec_scale(a, sign_of(b.x)));
        if (vec_span(a) > 0) {
            assert_same_vector(packed_unit(packed_a), vec_unit(a));
        }
    }
}

static void checks_agree(void **state) {
    (void)state;
    const double values[] = {0,    1,     -1,      1e-5,     1.1e-5,   1 + 1e-10,
                             1e12, -1e12, 1.01e12, -1.01e12, INFINITY, NAN};
    for (int field = 0; field < 8; field++) {
        for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
            double fields[] = {3, 4, 1, 0, 5, 6, 0, 1};
            fields[field] = values[i];
            const shv_pose a = {{fields[0], fields[1]}, {fields[2], fields[3]}};
            const shv_pose b = {{fields[4], fields[5]}, {fields[6], fields[7]}};
            assert_int_equal(poses_are_valid(&a, &b), pose_is_valid(a) && pose_is_valid(b));
            assert_int_equal(points_in_range(a.position, a.axis, b.position),
                             vec_in_range(a.position) && vec_in_range(a.axis) &&
                                 vec_in_range(b.position));
        }
    }
}

static void separating_axes_agree(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 100000; i++) {
        const bool whole = i % 2;
        Faces faces = {.normals = points(&random, whole)};
        for (int lane = 0; lane < LANES; lane++) {
            faces.heights[lane] = number(&random, whole);
        }
        const Lanes corners = points(&random, whole);
        const shv_vec2 axis = point(&random, whole);
        const AxisTest test = {&faces, &corners, i % 3 ? LANES : HALF_LANES, axis,
                               point(&random, whole)};
        const AxisTest both[] = {test, {&faces, &faces.normals, LANES, test.offset, axis}};
        BestAxis bests[2];
        shv_best_axes(both, bests);
        assert_same_axis(shv_best_axis(&test), shv_best_axis_portable(&test));
        assert_same_axis(shv_best_axis_without_avx(&test), shv_best_axis_portable(&test));
        assert_same_axis(bests[0], shv_best_axis_portable(&both[0]));
        assert_same_axis(bests[1], shv_best_axis_portable(&both[1]));
        assert_same_axis(best_axis_to_segment(&faces, test.offset, axis),
                         best_axis_to_segment_portable(&faces, test.offset, axis));
        assert_same_axis(best_axis_to_point(&faces, test.offset),
                         best_axis_to_segment_portable(&faces, test.offset, (shv_vec2){0, 0}));
    }
}

static void bearing_ranks_agree(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 100000; i++) {
        int16_t page[PAGE_LENGTH];
        int bearing = 0;
        for (int j = 0; j < PAGE_LENGTH; j++) {
            bearing += random_below(&random, 3);
            page[j] = (int16_t)bearing;
        }
        const int16_t sought = (int16_t)random_below(&random, bearing + 2);
        assert_int_equal(page_rank(page, sought), page_rank_portable(page, sought));
    }
}

static void the_fast_support_function_agrees_with_the_plain_one(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 3000; i++) {
        const bool is_large = i % 3 == 0;
        shv_shape shape = is_large ? random_convex_polygon(&random, 9 + i % 300, 1)
                                   : random_convex_shape(&random, 1);
        const shv_pose poses[2] = {shv_pose_at(0, 0, 0), random_pose(&random, 1)};
        Difference difference;
        shv_difference_init(&difference, (Placed){&shape, &poses[0]}, (Placed){&shape, &poses[1]});
        for (int j = 0; j < 40; j++) {
            const Core *core = j % 2 ? &difference.a : &difference.b;
            /* Square to an edge two corners tie, and either is right. */
            const shv_vec2 edge = vec_sub(core_corner(core, 0), core_corner(core, 1 % core->count));
            const bool is_tie = j < 2 && core->count > 1;
            const shv_vec2 direction = is_tie ? vec_perp(edge) : point(&random, false);
            const CorePoint fast = fast_support(core, direction);
            const CorePoint plain = plain_support(core, direction);
            assert_true(fabs(vec_dot(vec_sub(fast.point, plain.point), direction)) < 1e-14);
            assert_true(is_tie || vec_equal(fast.point, plain.point));
        }
        shv_shape_destroy(&shape);
    }
}

/* Boxes that are nearest corner to corner get a line with less than their whole distance. */
static void a_quick_gap_is_true_along_its_line_and_apart_only_if_the_shapes_are(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 20000; i++) {
        const bool are_boxes = i % 2;
        const shv_shape a = are_boxes ? random_box(&random, 1) : random_circle(&random, 1);
        const shv_shape b = are_boxes ? random_box(&random, 1) : random_circle(&random, 1);
        const shv_pose pose_a = random_pose(&random, 1);
        const shv_pose pose_b = random_pose(&random, 1);
        Gap gap = {0};
        assert_true(quick_gap(&a, pose_a, &b, pose_b, &gap));
        const shv_vec2 across = vec_sub(shv_shape_support(&b, pose_b, vec_neg(gap.normal)),
                                        shv_shape_support(&a, pose_a, gap.normal));
        assert_true(fabs(vec_dot(across, gap.normal) - gap.distance) < 1e-12);
        const double distance = shv_distance(&a, pose_a, &b, pose_b, NULL).distance;
        assert_true(are_boxes && distance > 0 ? gap.distance > 0 && gap.distance < distance + 1e-9
                                              : fabs(gap.distance - distance) < 1e-9);
    }
}

static void branchless_choices_agree(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        const double value = number(&random, i % 2);
        const double margin = fabs(number(&random, i % 2));
        const double length = fabs(number(&random, i % 2));
        assert_true(is_negative(value) == (value < 0));
        assert_true(sign_of(value) == (value < 0 ? -1 : 1));
        assert_true(positive_part(value) == (value > 0 ? value : 0));
        assert_true(infinite_if(i % 3 == 0, value) == (i % 3 == 0 ? INFINITY : value));
        assert_true(exceeds_scaled(value, margin, length * length) == (value > margin * length));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(support_points_agree),
        cmocka_unit_test(reaches_agree),
        cmocka_unit_test(packed_arithmetic_agrees),
        cmocka_unit_test(checks_agree),
        cmocka_unit_test(separating_axes_agree),
        cmocka_unit_test(bearing_ranks_agree),
        cmocka_unit_test(the_fast_support_function_agrees_with_the_plain_one),
        cmocka_unit_test(a_quick_gap_is_true_along_its_line_and_apart_only_if_the_shapes_are),
        cmocka_unit_test(branchless_choices_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
