/* Casts and rays that meet the seams between tiles, worked out on paper. */
#include "support/shapes.h"
#include "world/props.h"
#include "world/seam_walk.h"
#include "world/site.h"

/* A world, and the site on whose paper its questions and answers are written. */
typedef struct Range {
    Site site;
    Stage stage;
} Range;

/* The player only stands by, far above the floor. */
static Range open_range(int site_index) {
    const Site site = site_at(site_index);
    return (Range){site, stage_open(site_body(site, square(SHV_MODE_SOLID, 0, -500)), NULL)};
}

static Range open_floor(int site_index, double tile, int rows) {
    Range range = open_range(site_index);
    const Tiling floor = site_floor(range.site, tile, rows);
    tiling_lay(&floor, &range.stage);
    return range;
}

static shv_body_id add_tile(Range *range, double x, double y) {
    const shv_body tile = site_body(range->site, square(SHV_MODE_WALL, x, y));
    return range->stage.ids[stage_add(&range->stage, tile)];
}

static shv_cast_result on_paper(const Range *range, shv_cast_result cast) {
    assert_int_equal(cast.status, SHV_OK);
    cast.point = pose_undo(range->site.pose, cast.point);
    cast.normal = pose_undo((shv_pose){.axis = range->site.pose.axis}, cast.normal);
    return cast;
}

static shv_cast_result cast(const Range *range, shv_shape shape, double x, double y, shv_vec2 by) {
    const shv_pose pose = {site_point(range->site, x, y), range->site.pose.axis};
    const shv_vec2 motion = site_vector(range->site, by.x, by.y);
    return on_paper(range, shv_world_cast(range->stage.world, &shape, pose, motion, NULL).cast);
}

static shv_cast_result ray(const Range *range, double x, double y, shv_vec2 by) {
    const shv_vec2 origin = site_point(range->site, x, y);
    const shv_vec2 motion = site_vector(range->site, by.x, by.y);
    return on_paper(range, shv_world_raycast(range->stage.world, origin, motion, NULL).cast);
}

static const shv_vec2 DOWN = {0, 100};

#define assert_hit(result, wanted_time, normal_x, normal_y)                                        \
    do {                                                                                           \
        const shv_cast_result answer = (result);                                                   \
        assert_true(answer.hit);                                                                   \
        assert_vector(((shv_vec2){answer.time, 0}), wanted_time, 0, 1e-7);                         \
        assert_vector(answer.normal, normal_x, normal_y, 1e-6);                                    \
    } while (0)

#define assert_floor(result, time) assert_hit(result, time, 0, -1)

/* Each shape reaches 20 toward +y. They land with their middles and their corners on seams. */
static void a_cast_onto_tiles_gives_the_floors_normal(void **state) {
    (void)state;
    shv_shape shapes[] = {shv_box(40, 40), shv_circle(20), triangle_shape(), l_shape(), t_shape()};
    const size_t count = sizeof shapes / sizeof *shapes;
    for (int i = 0; i < SITE_COUNT; i++) {
        Range range = open_floor(i, 20, 2);
        for (size_t j = 0; j < count; j++) {
            for (int x = -20; x <= 20; x += 5) {
                assert_floor(cast(&range, shapes[j], x, -70, DOWN), 0.5);
                assert_floor(cast(&range, shapes[j], x - 60, -70, (shv_vec2){120, 100}), 0.5);
                assert_floor(cast(&range, shapes[j], x + 100, -25, (shv_vec2){-200, 10}), 0.5);
            }
        }
        stage_close(&range.stage);
    }
    for (size_t j = 0; j < count; j++) {
        shv_shape_destroy(&shapes[j]);
    }
}

static void a_ray_at_a_seam_gives_the_floors_normal(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        Range range = open_floor(i, 16, 2);
        for (int x = -160; x <= 160; x += 16) {
            assert_floor(ray(&range, x, -50, DOWN), 0.5);
            assert_vector(ray(&range, x, -50, DOWN).point, x, 0, 1e-6);
            assert_floor(ray(&range, x - 50, -50, (shv_vec2){100, 100}), 0.5);
            assert_floor(ray(&range, x + 50, -5, (shv_vec2){-100, 10}), 0.5);
        }
        stage_close(&range.stage);
    }
}

/* The gap is half of what counts as flush at the origin, and under what floats leave far out. */
static void a_ray_down_a_gap_of_rounding_hits_the_floor(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        Range range = open_range(i);
        const double gap = fmin(0.02, fmax(4e-4, 2e-7 * fabs(range.site.pose.position.x)));
        add_tile(&range, -20 - gap / 2, 20);
        add_tile(&range, 20 + gap / 2, 20);
        assert_floor(ray(&range, 0, -50, DOWN), 0.5);
        assert_floor(ray(&range, -50, -50, (shv_vec2){100, 100}), 0.5);
        stage_close(&range.stage);
    }
}

static void a_cast_that_starts_touching_a_seam_gives_the_floors_normal(void **state) {
    (void)state;
    shv_shape triangle = triangle_shape();
    for (int i = 0; i < SITE_COUNT; i++) {
        Range range = open_floor(i, 40, 1);
        for (int x = -100; x <= 100; x += 100) {
            const shv_vec2 by = {x, 100};
            assert_floor(cast(&range, shv_box(40, 40), 20, -20, by), 0);
            assert_floor(cast(&range, shv_circle(20), 0, -20, by), 0);
            assert_floor(cast(&range, triangle, 0, -20, by), 0);
            assert_floor(ray(&range, 0, 0, by), 0);
        }
        stage_close(&range.stage);
    }
    shv_shape_destroy(&triangle);
}

/* The floor is 64 deep, so up is the shortest way out, even from under the first row. */
static void a_cast_that_starts_sunk_in_tiles_gives_the_floors_normal(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        Range range = open_floor(i, 16, 4);
        for (int depth = 3; depth <= 23; depth += 10) {
            for (int x = -1; x <= 1; x++) {
                assert_floor(cast(&range, shv_box(30, 40), x, depth - 20, DOWN), 0);
                assert_floor(cast(&range, shv_circle(20), x, depth - 20, DOWN), 0);
                assert_floor(ray(&range, x, depth, DOWN), 0);
            }
        }
        stage_close(&range.stage);
    }
}

static void a_gap_of_a_hundredth_of_a_tile_lets_a_ray_through(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        Range range = open_range(i);
        add_tile(&range, -20.2, 20);
        add_tile(&range, 20.2, 20);
        assert_false(ray(&range, 0, -50, DOWN).hit);
        assert_hit(ray(&range, 0, 20, (shv_vec2){1, 0}), 0.2, -1, 0);
        stage_close(&range.stage);
    }
}

static void a_step_of_a_hundredth_of_a_tile_has_a_side(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        Range range = open_range(i);
        add_tile(&range, -20, 20);
        add_tile(&range, 20, 19.6);
        const shv_vec2 along = {100, 0};
        assert_hit(ray(&range, -30, -0.2, along), 0.3, -1, 0);
        assert_hit(cast(&range, shv_box(40, 40), -50, -20.2, along), 0.3, -1, 0);
        stage_close(&range.stage);
    }
}

/* The ray starts 5 down in a tile and 1 from its side, which is a way out only with no neighbour.
 */
static void casts_follow_a_tile_that_is_added_moved_and_removed(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        Range range = open_range(i);
        shv_world *world = range.stage.world;
        add_tile(&range, 20, 20);
        assert_hit(ray(&range, 1, 5, DOWN), 0, -1, 0);
        const shv_body_id tile = add_tile(&range, -20, 20);
        assert_floor(ray(&range, 1, 5, DOWN), 0);
        const shv_move away = {.by = site_vector(range.site, -10, 0)};
        assert_int_equal(shv_world_move(world, tile, &away).status, SHV_OK);
        assert_hit(ray(&range, 1, 5, DOWN), 0, -1, 0);
        const shv_body overlapping = site_body(range.site, square(SHV_MODE_SOLID, -10, 20));
        assert_int_equal(shv_body_set(world, tile, &overlapping), SHV_OK);
        assert_floor(ray(&range, 1, 5, DOWN), 0);
        assert_int_equal(shv_body_remove(world, tile), SHV_OK);
        assert_hit(ray(&range, 1, 5, DOWN), 0, -1, 0);
        stage_close(&range.stage);
    }
}

/* A turned square of side 40 reaches 20 (|cos| + |sin|) toward the floor. */
static void world_queries_take_an_axis_made_of_floats(void **state) {
    (void)state;
    Range range = open_floor(0, 40, 1);
    const shv_world *world = range.stage.world;
    const shv_shape box = shv_box(40, 40);
    for (int degrees = 0; degrees < 360; degrees++) {
        const float radians = (float)degrees * 0.017453292F;
        const shv_vec2 axis = {cosf(radians), sinf(radians)};
        const double reach = 20 * (fabs(axis.x) + fabs(axis.y)) / hypot(axis.x, axis.y);
        const shv_pose above = {{7, -70}, axis};
        assert_floor(shv_world_cast(world, &box, above, DOWN, NULL).cast, (70 - reach) / 100);
        const shv_pose sunk = {{0, -1}, axis};
        assert_int_equal(shv_world_overlap(world, &box, sunk, NULL, NULL, 0).count, 2);
    }
    stage_close(&range.stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cast_onto_tiles_gives_the_floors_normal),
        cmocka_unit_test(a_ray_at_a_seam_gives_the_floors_normal),
        cmocka_unit_test(a_ray_down_a_gap_of_rounding_hits_the_floor),
        cmocka_unit_test(a_cast_that_starts_touching_a_seam_gives_the_floors_normal),
        cmocka_unit_test(a_cast_that_starts_sunk_in_tiles_gives_the_floors_normal),
        cmocka_unit_test(a_gap_of_a_hundredth_of_a_tile_lets_a_ray_through),
        cmocka_unit_test(a_step_of_a_hundredth_of_a_tile_has_a_side),
        cmocka_unit_test(casts_follow_a_tile_that_is_added_moved_and_removed),
        cmocka_unit_test(world_queries_take_an_axis_made_of_floats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
