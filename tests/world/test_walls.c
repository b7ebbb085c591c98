/* Walls that let some bodies through, and walls that move. */
#include "world/props.h"

enum { PLAYER_LAYER = 2, OTHER_LAYER = 4 };

static shv_body ignoring(shv_body body, uint32_t layers) {
    body.ignores = layers;
    return body;
}

static shv_move_result slide(Stage *stage, int index, double x, double y) {
    const shv_move_result result =
        shv_world_move(stage->world, stage->ids[index], &(shv_move){.by = {x, y}});
    assert_int_equal(result.status, SHV_OK);
    return result;
}

/* The player fills a lane between two thin walls, and tries to grow to three times its width. */
static bool grows_between_walls_that_ignore(uint32_t layers) {
    shv_body player = square(SHV_MODE_SOLID, 0, 0);
    player.layers = PLAYER_LAYER;
    Stage stage = stage_open(player, NULL);
    stage_add(&stage, ignoring(thin_wall(-20, -500, -20, 500), layers));
    stage_add(&stage, ignoring(thin_wall(20, -500, 20, 500), layers));
    const shv_shape wide = shv_box(120, 40);
    const shv_move_result result =
        shv_world_move(stage.world, stage.ids[PLAYER], &(shv_move){.shape = &wide});
    assert_vector(result.position, 0, 0, 1e-9);
    stage_close(&stage);
    return result.reshaped;
}

static void a_wall_that_ignores_the_player_lets_it_grow(void **state) {
    (void)state;
    assert_true(grows_between_walls_that_ignore(PLAYER_LAYER));
    assert_false(grows_between_walls_that_ignore(OTHER_LAYER));
}

/* The new shape lies wholly beyond the wall. */
static void a_new_shape_may_lie_across_a_wall_that_ignores_the_player(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, ignoring(block(SHV_MODE_WALL, 40, 0, 10, 1000), 1));
    const shv_shape beyond = shv_capsule((shv_vec2){80, 0}, (shv_vec2){100, 0}, 10);
    const shv_move_result result =
        shv_world_move(stage.world, stage.ids[PLAYER], &(shv_move){.shape = &beyond});
    assert_true(result.reshaped);
    assert_vector(result.position, 0, 0, 1e-9);
    stage_close(&stage);
}

/* The near wall's face is at x = 60, and the far one's at x = 160. */
static void assert_asker_meets_near_wall(uint32_t layers, bool meets) {
    Stage stage = stage_with_square();
    const int near = stage_add(&stage, ignoring(square(SHV_MODE_WALL, 80, 0), PLAYER_LAYER | 1));
    const int far = stage_add(&stage, square(SHV_MODE_WALL, 180, 0));
    const shv_filter filter = {.skip = stage.ids[PLAYER], .layers = layers};
    const shv_shape box = shv_box(40, 40);
    const shv_vec2 motion = {200, 0};
    const shv_world_cast_result cast =
        shv_world_cast(stage.world, &box, shv_pose_at(0, 0, 0), motion, &filter);
    assert_int_equal(cast.body.index, meets ? near : far);
    assert_true(fabs(cast.cast.time - (meets ? 0.2 : 0.7)) < 1e-9);
    const shv_world_cast_result ray =
        shv_world_raycast(stage.world, (shv_vec2){0, 0}, motion, &filter);
    assert_int_equal(ray.body.index, meets ? near : far);
    assert_int_equal(
        shv_world_overlap(stage.world, &box, shv_pose_at(80, 0, 0), &filter, NULL, 0).count, meets);
    stage_close(&stage);
}

static void a_query_passes_over_a_wall_that_ignores_the_asker(void **state) {
    (void)state;
    assert_asker_meets_near_wall(PLAYER_LAYER, false);
    assert_asker_meets_near_wall(PLAYER_LAYER | OTHER_LAYER, false);
    assert_asker_meets_near_wall(OTHER_LAYER, true);
    assert_asker_meets_near_wall(0, true);
}

/* The door is 60 long about x = 0. Its far end is 10 into the first of four flush tiles, which
 * reach from x = 20 to 180. */
static Stage stage_with_door(int *door) {
    Stage stage = stage_open(square(SHV_MODE_SOLID, 0, 500), NULL);
    *door = stage_add(&stage, block(SHV_MODE_WALL, 0, 0, 60, 10));
    for (int i = 1; i <= 4; i++) {
        stage_add(&stage, square(SHV_MODE_WALL, 40 * i, 0));
    }
    return stage;
}

static void a_door_slides_into_its_wall_and_out_again(void **state) {
    (void)state;
    int door = 0;
    Stage stage = stage_with_door(&door);
    for (int x = 1; x <= 120; x++) {
        assert_vector(slide(&stage, door, 1, 0).position, x, 0, 1e-9);
    }
    assert_vector(slide(&stage, door, -120, 0).position, 0, 0, 1e-9);
    assert_vector(slide(&stage, door, 120, 0).position, 120, 0, 1e-9);
    stage_close(&stage);
}

static void a_door_passes_through_a_solid_body_that_it_overlaps(void **state) {
    (void)state;
    Stage stage = stage_open(block(SHV_MODE_WALL, 0, 0, 60, 10), NULL);
    stage_add(&stage, square(SHV_MODE_SOLID, 40, 0));
    assert_vector(slide(&stage, PLAYER, 1, 0).position, 1, 0, 1e-9);
    stage_close(&stage);
}

static void a_door_is_stopped_by_a_wall_that_is_not_its_own(void **state) {
    (void)state;
    int door = 0;
    Stage stage = stage_with_door(&door);
    stage_add(&stage, square(SHV_MODE_WALL, -55, 0));
    assert_vector(slide(&stage, door, -8, 0).position, -5, 0, 1e-6);
    stage_close(&stage);
}

static void a_door_in_its_wall_still_pushes_a_crate(void **state) {
    (void)state;
    int door = 0;
    Stage stage = stage_with_door(&door);
    const int crate = stage_add(&stage, square(SHV_MODE_PUSHABLE, -52, 0));
    assert_vector(slide(&stage, door, -8, 0).position, -8, 0, 1e-6);
    assert_at(&stage, crate, -58, 0);
    stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_that_ignores_the_player_lets_it_grow),
        cmocka_unit_test(a_new_shape_may_lie_across_a_wall_that_ignores_the_player),
        cmocka_unit_test(a_query_passes_over_a_wall_that_ignores_the_asker),
        cmocka_unit_test(a_door_slides_into_its_wall_and_out_again),
        cmocka_unit_test(a_door_passes_through_a_solid_body_that_it_overlaps),
        cmocka_unit_test(a_door_is_stopped_by_a_wall_that_is_not_its_own),
        cmocka_unit_test(a_door_in_its_wall_still_pushes_a_crate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
