/* A trace tells the truth about the run, and changes nothing in it. */
#include "geometry/judge.h"
#include "support/oracle.h"

#include <math.h>

static shv_step steps[SHV_MAX_STEPS];

static shv_distance_result ask(const Case *pair, shv_method method, shv_trace *trace) {
    return shv_distance(&pair->a, pair->pose_a, &pair->b, pair->pose_b,
                        &(shv_query_options){method, trace});
}

static void assert_same_bits(shv_distance_result a, shv_distance_result b) {
    assert_memory_equal(&a.distance, &b.distance, sizeof a.distance);
    assert_memory_equal(&a.normal, &b.normal, sizeof a.normal);
    assert_memory_equal(&a.point_a, &b.point_a, sizeof a.point_a);
    assert_memory_equal(&a.point_b, &b.point_b, sizeof a.point_b);
    assert_memory_equal(&a.effort, &b.effort, sizeof a.effort);
}

static void tracing_changes_no_bit(void **state) {
    (void)state;
    for (const Family *family = families; family < families + family_count; family++) {
        for (int seed = 0; seed < 2000 / family->cost; seed++) {
            Case pair = family->make(&(Random){(uint64_t)seed});
            shv_trace trace = {steps, SHV_MAX_STEPS, 0};
            const shv_method method = seed % 4 ? SHV_METHOD_GJK : SHV_METHOD_AUTO;
            assert_same_bits(ask(&pair, method, &trace), ask(&pair, method, NULL));
            assert_true(trace.count <= SHV_MAX_STEPS);
            case_destroy(&pair);
        }
    }
}

static double rounding_of(const shv_shape *shape) {
    return shape->kind == SHV_SHAPE_SECTOR ? 0 : shape->radius;
}

static void check_step(const Case *pair, shv_distance_result result, const shv_step *step) {
    const double radii =
        step->kind == SHV_STEP_RADII ? 0 : rounding_of(&pair->a) + rounding_of(&pair->b);
    assert_true(step->lower <= result.distance + radii + 1e-12);
    assert_true(step->upper >= result.distance + radii - 1e-12);
    assert_near(hypot(step->direction.x, step->direction.y), 1, 1e-14);
    assert_point(step->point, step->support_a.x - step->support_b.x,
                 step->support_a.y - step->support_b.y);
    /* The point is the farthest there is along the direction. */
    const shv_shape a = shv_shape_part(&pair->a, result.part_a);
    const shv_shape b = shv_shape_part(&pair->b, result.part_b);
    const double gap = oracle_gap_along(&a, pair->pose_a, &b, pair->pose_b, step->direction);
    assert_near(step->point.x * step->direction.x + step->point.y * step->direction.y, -gap - radii,
                1e-12);
}

static void steps_are_real_and_close_in_on_the_answer(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 5000; i++) {
        const shv_shape a = random_shape(&random, 1);
        Case pair = case_scatter(&random, a, random_shape(&random, 1), 1.5);
        shv_trace trace = {steps, SHV_MAX_STEPS, 0};
        shv_distance_result result = ask(&pair, SHV_METHOD_GJK, &trace);
        /* The steps are those of the two parts that are nearest, or deepest in each other. */
        result.distance = oracle_distance(&pair.a, pair.pose_a, &pair.b, pair.pose_b);
        int counts[SHV_STEP_RADII + 1] = {0};
        for (int j = 0; j < trace.count; j++) {
            check_step(&pair, result, &steps[j]);
            assert_true(j == 0 || steps[j].kind >= steps[j - 1].kind);
            counts[steps[j].kind]++;
        }
        assert_int_equal(counts[SHV_STEP_GJK], result.effort.gjk_iterations);
        assert_int_equal(counts[SHV_STEP_EPA], result.effort.epa_iterations);
        const shv_step *last = &steps[trace.count - 1];
        assert_int_equal(last->stop, result.effort.stop);
        assert_near(last->lower, result.distance, 1e-12);
        assert_near(last->upper, result.distance, 1e-12);
        case_destroy(&pair);
    }
}

/* A point near the centre of a wheel needs more vertices than the polytope has room for. */
static void a_full_polytope_still_takes_each_edge_once_and_the_closest_first(void **state) {
    (void)state;
    enum { CORNERS = SHV_MAX_POLYGON_POINTS };
    static shv_vec2 rim[CORNERS];
    static shv_step steps[SHV_MAX_STEPS];
    for (int i = 0; i < CORNERS; i++) {
        rim[i] = shv_pose_at(0, 0, 360.0 * i / CORNERS).axis;
    }
    shv_shape wheel = shv_polygon_create(rim, CORNERS, NULL).shape;
    const shv_shape dot = shv_circle(0);
    const shv_vec2 facing = shv_pose_at(0, 0, 360.0 * 100.5 / CORNERS).axis;
    for (int off_centre = 0; off_centre < 2; off_centre++) {
        const double offset = 1e-6 * off_centre;
        shv_trace trace = {.steps = steps, .capacity = SHV_MAX_STEPS};
        const shv_distance_result found =
            shv_distance(&wheel, shv_pose_at(0, 0, 0), &dot,
                         shv_pose_at(offset * facing.x, offset * facing.y, 0),
                         &(shv_query_options){SHV_METHOD_GJK, &trace});
        assert_near(found.distance, offset - shv_pose_at(0, 0, 180.0 / CORNERS).axis.x, 1e-14);
        assert_int_equal(found.effort.epa_iterations, CORNERS - 2);
        for (int i = 1; i < trace.count; i++) {
            assert_true(steps[i].upper <= steps[i - 1].upper + 1e-15);
        }
    }
    shv_shape_destroy(&wheel);
}

static void a_short_buffer_keeps_the_first_steps(void **state) {
    (void)state;
    const Case pair = {shv_box(2, 2), shv_box(2, 1), shv_pose_at(0, 0, 0), shv_pose_at(1, 0, 30)};
    shv_trace whole = {steps, SHV_MAX_STEPS, 0};
    shv_step first[2] = {[1].lower = 7};
    shv_trace part = {first, 1, 99};
    shv_trace none = {0};
    ask(&pair, SHV_METHOD_GJK, &whole);
    ask(&pair, SHV_METHOD_GJK, &part);
    ask(&pair, SHV_METHOD_GJK, &none);
    assert_true(whole.count > 3 && part.count == whole.count && none.count == whole.count);
    assert_point(first[0].point, steps[0].point.x, steps[0].point.y);
    assert_near(first[1].lower, 7, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracing_changes_no_bit),
        cmocka_unit_test(steps_are_real_and_close_in_on_the_answer),
        cmocka_unit_test(a_full_polytope_still_takes_each_edge_once_and_the_closest_first),
        cmocka_unit_test(a_short_buffer_keeps_the_first_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
