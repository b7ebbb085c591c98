/* Moves that meet the cuts of a concave body and the seams between tiles, worked out on paper. */
#include "support/shapes.h"
#include "world/props.h"
#include "world/seam_walk.h"
#include "world/site.h"

static const double SPEEDS[] = {1, 4, 16, 150};
enum { SPEED_COUNT = sizeof SPEEDS / sizeof *SPEEDS };

static Stage stage_at(Site site, shv_shape shape, double x, double y) {
    return stage_open(site_body(site, (shv_body){shape, .position = {x, y}}), NULL);
}

static void hold_at(Site site, Stage *stage, double x, double y, int ticks) {
    const shv_vec2 by = site_vector(site, x, y);
    hold(stage, by.x, by.y, ticks);
}

static shv_vec2 on_paper(Site site, const Stage *stage) {
    return pose_undo(site.pose, stage_body(stage, PLAYER).position);
}

/* The sector's radius is 40, and its cut runs from its apex along +x. */
static void assert_sector_stops(shv_body obstacle, double heading, double x) {
    const shv_shape sector = shv_sector(40, 270);
    Segment cut;
    assert_int_equal(outline_cuts(&sector, &cut, 1), 1);
    assert_vector(cut.to, 40, 0, 1e-9);
    for (int i = 0; i < SPEED_COUNT; i++) {
        Stage stage = stage_open((shv_body){.shape = sector}, NULL);
        stage_add(&stage, obstacle);
        hold(&stage, heading * SPEEDS[i], 0, 70);
        assert_at(&stage, PLAYER, x, 0);
        finish(&stage);
    }
}

static void a_wide_sector_stops_at_a_line_along_its_cut(void **state) {
    (void)state;
    assert_sector_stops(thin_wall(61, 0, 300, 0), 1, 21);
    assert_sector_stops(thin_wall(-61, 0, -300, 0), -1, -61);
}

static void a_wide_sector_stops_at_a_point_before_its_cut(void **state) {
    (void)state;
    assert_sector_stops(ball(SHV_MODE_WALL, 61, 0, 0), 1, 21);
    assert_sector_stops(ball(SHV_MODE_WALL, -61, 0, 0), -1, -61);
}

/* The line is 3 below the bar, so the stem's own way out is covered. The bar goes 13 down. */
static void a_t_that_is_put_down_across_a_line_takes_the_shortest_way_off(void **state) {
    (void)state;
    shv_shape t = t_shape();
    const double top = shv_shape_bounds(&t, shv_pose_at(0, 0, 0)).min.y;
    for (int i = 0; i < SITE_COUNT; i++) {
        const Site site = site_at(i);
        Stage stage = stage_at(site, t, 0, 0);
        stage_add(&stage, site_body(site, thin_wall(-200, top + 13, 200, top + 13)));
        stage_drive(&stage, PLAYER, (shv_move){0});
        assert_vector(on_paper(site, &stage), 0, 13, 1e-5);
        stage_close(&stage);
    }
    shv_shape_destroy(&t);
}

/* The stem slides down the wall's end, until the bar has come down 20 and lies on the wall. */
static void a_t_hangs_on_a_thin_wall_that_meets_its_cut(void **state) {
    (void)state;
    shv_shape t = t_shape();
    for (int i = 0; i < SITE_COUNT * SPEED_COUNT; i++) {
        const Site site = site_at(i / SPEED_COUNT);
        const double speed = SPEEDS[i % SPEED_COUNT];
        for (int side = -1; side <= 1; side += 2) {
            Stage stage = stage_at(site, t, 0, 0);
            stage_add(&stage, site_body(site, thin_wall(5 * side, 10, 200 * side, 10)));
            hold_at(site, &stage, side * speed / 2, speed, 25);
            assert_vector(on_paper(site, &stage), 0, 20, 1e-5);
            hold_at(site, &stage, side * speed, 0, 3);
            assert_vector(on_paper(site, &stage), 0, 20, 1e-5);
            finish(&stage);
        }
    }
    shv_shape_destroy(&t);
}

/* The shape reaches 20 toward +y, and starts on the floor, over a seam. */
static void assert_slides(shv_shape shape, double angle, double tile, double press) {
    for (int i = 0; i < SITE_COUNT; i++) {
        const Site site = site_at(i);
        const Tiling floor = site_floor(site, tile, 1 + i % 2);
        Stage stage =
            stage_open(site_body(site, (shv_body){shape, {0, -20}, .angle = angle}), NULL);
        tiling_lay(&floor, &stage);
        for (int tick = 1; tick <= 10; tick++) {
            hold_at(site, &stage, 16, press, 1);
            assert_vector(on_paper(site, &stage), 16 * tick, -20, 1e-5);
            assert_true(stage.last.contact_count > 0);
            for (size_t j = 0; j < stage.last.contact_count; j++) {
                const shv_vec2 vector =
                    pose_undo((shv_pose){.axis = site.pose.axis}, stage.last.contacts[j].vector);
                assert_vector(vector, 0, -fabs(vector.y), 1e-5);
            }
        }
        finish(&stage);
    }
}

static void assert_slides_over_any_tiles(shv_shape shape, double angle) {
    const double tiles[] = {4, 16, 25, 40};
    for (size_t i = 0; i < sizeof tiles / sizeof *tiles; i++) {
        assert_slides(shape, angle, tiles[i], 1);
        assert_slides(shape, angle, tiles[i], 16);
    }
    shv_shape_destroy(&shape);
}

static void a_triangle_slides_over_tiles_on_its_tip(void **state) {
    (void)state;
    assert_slides_over_any_tiles(triangle_shape(), 0);
}

static void an_l_slides_over_tiles(void **state) {
    (void)state;
    assert_slides_over_any_tiles(l_shape(), 0);
    assert_slides_over_any_tiles(l_shape(), 180);
}

static void a_sector_slides_over_tiles(void **state) {
    (void)state;
    assert_slides_over_any_tiles(shv_sector(20, 270), 90);
    assert_slides_over_any_tiles(shv_sector(20, 60), 60);
}

static void a_box_runs_down_a_tiled_lane_of_its_own_width(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        const Site site = site_at(i);
        Stage stage = stage_at(site, shv_box(40, 40), -80, -20);
        Tiling side = site_floor(site, 8, 1);
        tiling_lay(&side, &stage);
        side.centre = site_point(site, 3, -44);
        tiling_lay(&side, &stage);
        hold_at(site, &stage, 16, 16, 5);
        hold_at(site, &stage, 16, -16, 5);
        assert_vector(on_paper(site, &stage), 80, -20, 1e-5);
        finish(&stage);
    }
}

/* The tip is half as wide as it is long on each side, so it sinks as far as the gap is wide. */
static void a_tip_sinks_into_a_gap_of_a_hundredth_of_a_tile(void **state) {
    (void)state;
    shv_shape triangle = triangle_shape();
    for (int i = 0; i < SITE_COUNT; i++) {
        const Site site = site_at(i);
        Stage stage = stage_at(site, triangle, 0, -21);
        stage_add(&stage, site_body(site, square(SHV_MODE_WALL, -20.2, 20)));
        stage_add(&stage, site_body(site, square(SHV_MODE_WALL, 20.2, 20)));
        hold_at(site, &stage, 0, 0.25, 10);
        assert_vector(on_paper(site, &stage), 0, -19.6, 1e-5);
        finish(&stage);
    }
    shv_shape_destroy(&triangle);
}

/* Each stride is shorter than the step is high, so the shortest way out is back. */
static void a_step_of_a_hundredth_of_a_tile_stops_a_slow_box(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        const Site site = site_at(i);
        Stage stage = stage_at(site, shv_box(40, 40), -21, -20);
        stage_add(&stage, site_body(site, square(SHV_MODE_WALL, -20, 20)));
        stage_add(&stage, site_body(site, square(SHV_MODE_WALL, 20, 19.6)));
        hold_at(site, &stage, 0.15, 0.05, 12);
        assert_vector(on_paper(site, &stage), -20, -20, 1e-5);
        finish(&stage);
    }
}

/* The box ends its move 1 past the seam and 4 down: a lone tile's side is the shorter way out. */
static void assert_box_ends_at(Stage *stage, double x, double y) {
    stage_set(stage, PLAYER, square(SHV_MODE_SOLID, -22, -20));
    stage_drive(stage, PLAYER, (shv_move){.by = {3, 4}});
    assert_vector(stage->last.position, x, y, 1e-6);
}

static void a_seam_comes_and_goes_with_its_tile(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, square(SHV_MODE_WALL, 20, 20));
    assert_box_ends_at(&stage, -20, -16);
    const shv_body flush = square(SHV_MODE_WALL, -20, 20);
    const shv_body_id tile = stage.ids[stage_add(&stage, flush)];
    assert_box_ends_at(&stage, -19, -20);
    const shv_body lowered = square(SHV_MODE_WALL, -20, 30);
    assert_int_equal(shv_body_set(stage.world, tile, &lowered), SHV_OK);
    assert_box_ends_at(&stage, -20, -16);
    assert_int_equal(shv_body_set(stage.world, tile, &flush), SHV_OK);
    assert_box_ends_at(&stage, -19, -20);
    assert_int_equal(shv_body_remove(stage.world, tile), SHV_OK);
    assert_box_ends_at(&stage, -20, -16);
    stage_close(&stage);
}

static void a_tile_that_ignores_the_player_hides_no_side_from_it(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, square(SHV_MODE_WALL, 20, 20));
    shv_body unseen = square(SHV_MODE_WALL, -20, 20);
    unseen.ignores = 1;
    stage_add(&stage, unseen);
    assert_box_ends_at(&stage, -20, -16);
    stage_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wide_sector_stops_at_a_line_along_its_cut),
        cmocka_unit_test(a_wide_sector_stops_at_a_point_before_its_cut),
        cmocka_unit_test(a_t_hangs_on_a_thin_wall_that_meets_its_cut),
        cmocka_unit_test(a_t_that_is_put_down_across_a_line_takes_the_shortest_way_off),
        cmocka_unit_test(a_triangle_slides_over_tiles_on_its_tip),
        cmocka_unit_test(an_l_slides_over_tiles),
        cmocka_unit_test(a_sector_slides_over_tiles),
        cmocka_unit_test(a_box_runs_down_a_tiled_lane_of_its_own_width),
        cmocka_unit_test(a_tip_sinks_into_a_gap_of_a_hundredth_of_a_tile),
        cmocka_unit_test(a_step_of_a_hundredth_of_a_tile_stops_a_slow_box),
        cmocka_unit_test(a_seam_comes_and_goes_with_its_tile),
        cmocka_unit_test(a_tile_that_ignores_the_player_hides_no_side_from_it),
    };
    return run_by_each_driver(tests);
}
