/* Which bodies a world's queries find, at the edges of what they promise. */
#include "world/props.h"

static void a_stale_id_in_a_filter_does_not_hide_the_heir_of_its_index(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    const shv_filter filter = {.skip = stage.ids[PLAYER]};
    assert_int_equal(shv_body_remove(stage.world, filter.skip), SHV_OK);
    const int heir = stage_add(&stage, square(SHV_MODE_SOLID, 0, 0));
    assert_int_equal(stage.ids[heir].index, filter.skip.index);
    assert_true(
        shv_world_raycast(stage.world, (shv_vec2){-50, 0}, (shv_vec2){100, 0}, &filter).cast.hit);
    finish(&stage);
}

/* The bodies are scattered along a row, so that no order of searching meets them by index. */
static void a_short_array_gets_the_lowest_indices_wherever_they_stand(void **state) {
    (void)state;
    enum { COUNT = 101, CAPACITY = 5 };
    Stage stage = stage_open(square(SHV_MODE_SOLID, 0, 5000), NULL);
    for (int i = 1; i < COUNT; i++) {
        stage_add(&stage, square(SHV_MODE_WALL, i * 37 % COUNT, 0));
    }
    const shv_shape bar = shv_box(COUNT, 2);
    shv_body_id found[CAPACITY];
    const shv_world_overlap_result result =
        shv_world_overlap(stage.world, &bar, shv_pose_at(50, 0, 0), NULL, found, CAPACITY);
    assert_int_equal(result.count, COUNT - 1);
    assert_memory_equal(found, &stage.ids[1], sizeof found);
    finish(&stage);
}

/* Tenths are not exact in binary, so these bounds may lie a hair apart. */
static void a_touch_is_found_in_spite_of_rounding(void **state) {
    (void)state;
    for (int tenths = 1; tenths < 100; tenths++) {
        const double size = tenths / 10.0;
        Stage stage = stage_open(block(SHV_MODE_WALL, 0.1, 0, size, size), NULL);
        const shv_shape box = shv_box(size, size);
        const shv_pose beside = shv_pose_at((tenths + 1) / 10.0, 0, 0);
        assert_int_equal(shv_world_overlap(stage.world, &box, beside, NULL, NULL, 0).count, 1);
        assert_true(shv_world_cast(stage.world, &box, beside, (shv_vec2){0, 1}, NULL).cast.hit);
        finish(&stage);
    }
}

static void no_move_takes_a_body_out_of_the_range_of_queries(void **state) {
    (void)state;
    Stage stage = stage_open(square(SHV_MODE_SOLID, SHV_MAX_COORDINATE, 0), NULL);
    const shv_move outward = {.by = {1000, 0}};
    assert_int_equal(shv_world_move(stage.world, stage.ids[PLAYER], &outward).status,
                     SHV_INVALID_ARGUMENT);
    assert_at(&stage, PLAYER, SHV_MAX_COORDINATE, 0);
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stale_id_in_a_filter_does_not_hide_the_heir_of_its_index),
        cmocka_unit_test(a_short_array_gets_the_lowest_indices_wherever_they_stand),
        cmocka_unit_test(a_touch_is_found_in_spite_of_rounding),
        cmocka_unit_test(no_move_takes_a_body_out_of_the_range_of_queries),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
