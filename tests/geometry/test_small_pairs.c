/* The closed forms for small pairs give the answers of GJK and EPA, and of the oracle. */
#include "geometry/fast/small_pair.h"
#include "geometry/judge.h"

static const shv_query_options by_gjk = {.method = SHV_METHOD_GJK};

static shv_shape small_shape(Random *random, int kind) {
    switch (kind) {
    case 0:
        return random_circle(random, 1);
    case 1:
        return random_capsule(random, 1);
    case 2:
        return random_box(random, 1);
    default:
        return random_convex_polygon(random, 3 + random_below(random, 6), 1);
    }
}

static void pairs_in_general_position_have_a_closed_form_that_agrees_with_gjk(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 64000; i++) {
        const shv_shape a = small_shape(&random, i % 4);
        Case pair = case_scatter(&random, a, small_shape(&random, i / 4 % 4), 1 + i % 3);
        pair.a.radius += i % 5 == 0 ? 0.25 : 0;
        pair.b.radius += i % 7 == 0 ? 0.5 : 0;
        SmallAnswer small = {0};
        assert_true(small_pair_answer((Placed){&pair.a, &pair.pose_a},
                                      (Placed){&pair.b, &pair.pose_b}, true, &small));
        const shv_distance_result plain =
            shv_distance(&pair.a, pair.pose_a, &pair.b, pair.pose_b, &by_gjk);
        assert_near(small.distance, plain.distance, 1e-12);
        assert_near(vec_length(vec_sub(unpacked(small.normal), plain.normal)), 0, 1e-9);
        assert_near(vec_length(vec_sub(unpacked(small.point_a), plain.point_a)), 0, 1e-9);
        case_destroy(&pair);
    }
}

/* Whole numbers make shapes that touch, share corners or centres, or have edges in line. */
static void pairs_on_a_lattice_satisfy_the_oracle(void **state) {
    (void)state;
    shv_shape shapes[] = {shv_circle(1),
                          shv_circle(0),
                          shv_capsule((shv_vec2){-1, 0}, (shv_vec2){2, 0}, 1),
                          shv_capsule((shv_vec2){0, 1}, (shv_vec2){0, -1}, 0),
                          shv_capsule((shv_vec2){-1, -1}, (shv_vec2){1, 1}, 0.5),
                          shv_capsule((shv_vec2){1, 1}, (shv_vec2){1, 1}, 1),
                          shv_box(2, 4),
                          shv_box(2, 2),
                          shv_box(0, 4),
                          shv_box(0, 0),
                          POLYGON({0, 0}, {2, 0}, {0, 2}),
                          POLYGON({-2, 0}, {0, -1e-9}, {2, 0}, {2, 1}, {-2, 1})};
    enum { COUNT = sizeof shapes / sizeof *shapes };
    Random random = {1};
    for (int i = 0; i < 250 * COUNT * COUNT; i++) {
        const shv_pose frame = shv_pose_at(i % 5 == 0 ? 1e6 : 0, 0, i % 7 < 3 ? 30 : 0);
        const double x = random_below(&random, 9) - 4;
        const shv_vec2 place = {x, random_below(&random, 9) - 4};
        const shv_vec2 turn = shv_pose_at(0, 0, 90 * random_below(&random, 4)).axis;
        const Case pair = {shapes[i % COUNT],
                           shapes[i / COUNT % COUNT],
                           frame,
                           {pose_apply(frame, place), vec_rotate(turn, frame.axis)}};
        const char *fault = judge_pair(&pair);
        if (fault) {
            fail_msg("pair %d: %s", i, fault);
        }
    }
    for (int i = 0; i < COUNT; i++) {
        shv_shape_destroy(&shapes[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_in_general_position_have_a_closed_form_that_agrees_with_gjk),
        cmocka_unit_test(pairs_on_a_lattice_satisfy_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
