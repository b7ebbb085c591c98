/* The paths that use vector instructions give the same bits as the portable ones. */
#include "geometry/axes.h"
#include "geometry/bearings.h"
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
        const BestAxis fast = shv_best_axis(&test);
        const BestAxis portable = shv_best_axis_portable(&test);
        assert_int_equal(fast.edge, portable.edge);
        assert_memory_equal(&fast.gap, &portable.gap, sizeof fast.gap);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(support_points_agree),
        cmocka_unit_test(separating_axes_agree),
        cmocka_unit_test(bearing_ranks_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
