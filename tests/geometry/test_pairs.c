/* Seeded pairs of every family, against the oracle. */
#include "geometry/judge.h"

static void judge_or_fail(Case pair, const char *family, int seed) {
    const char *fault = judge_pair(&pair);
    case_destroy(&pair);
    if (fault) {
        fail_msg("%s, seed %d: %s", family, seed, fault);
    }
}

static void convex_pairs_match_the_oracle(void **state) {
    (void)state;
    for (const Family *family = families; family < families + family_count; family++) {
        for (int seed = 0; seed < 4000 / family->cost; seed++) {
            judge_or_fail(family->make(&(Random){(uint64_t)seed}), family->name, seed);
        }
    }
}

static void concave_pairs_match_the_oracle(void **state) {
    (void)state;
    for (int seed = 0; seed < 3000; seed++) {
        Random random = {(uint64_t)seed};
        const shv_shape a = seed % 3 ? random_star_polygon(&random, 5 + seed % 20, 1)
                                     : random_sector(&random, 1, 360);
        const Case pair = case_scatter(&random, a, random_shape(&random, 1), 2);
        judge_or_fail(seed % 2 ? case_graze(&random, pair) : pair, "concave", seed);
    }
}

static void concave_shapes_match_the_oracle_against_smooth_ones(void **state) {
    (void)state;
    for (int seed = 0; seed < 200; seed++) {
        Random random = {(uint64_t)seed};
        const shv_shape star =
            shv_rounded(random_star_polygon(&random, 5 + seed % 5, 1), seed % 3 ? 0 : 0.05);
        const Case pair = case_scatter(&random, star, random_smooth_shape(&random, 0.6), 1);
        judge_or_fail(seed % 4 ? pair : case_graze(&random, pair), "concave and smooth", seed);
    }
}

static void the_largest_concave_pairs_match_the_oracle(void **state) {
    (void)state;
    Random random = {1};
    const shv_shape a = random_star_polygon(&random, SHV_MAX_POLYGON_POINTS, 1);
    const shv_shape b = random_star_polygon(&random, 100, 1);
    judge_or_fail((Case){a, b, shv_pose_at(0, 0, 10), shv_pose_at(3, 1, 70)}, "largest", 1);
}

/* Boxes that share a face, or are a hair from it, get that face's own normal, and not one
 * made from a tiny vector. */
static void flush_boxes_get_the_face_normal(void **state) {
    (void)state;
    const shv_shape crate = shv_box(40, 40);
    const shv_query_options gjk = {.method = SHV_METHOD_GJK};
    const double gaps[] = {0, 1e-11, -1e-11, 1e-7, -1e-7, 0.01, -0.01};
    Random random = {1};
    for (int i = 0; i < 7000; i++) {
        const double angle = random_between(&random, 0, 360);
        const shv_pose first = shv_pose_at(0, 0, angle);
        const double slide = i % 2 ? random_between(&random, -39, 39) : 0;
        const shv_pose second = {shv_pose_apply(first, (shv_vec2){40 + gaps[i % 7], slide}),
                                 first.axis};
        const shv_distance_result result = shv_distance(&crate, first, &crate, second, &gjk);
        assert_near(result.normal.x * first.axis.y - result.normal.y * first.axis.x, 0, 2e-14);
        assert_near(result.distance, gaps[i % 7], gaps[i % 7] == 0 ? 0 : 1e-13);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(convex_pairs_match_the_oracle),
        cmocka_unit_test(concave_pairs_match_the_oracle),
        cmocka_unit_test(concave_shapes_match_the_oracle_against_smooth_ones),
        cmocka_unit_test(the_largest_concave_pairs_match_the_oracle),
        cmocka_unit_test(flush_boxes_get_the_face_normal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
