/* The rasteriser, against areas found by clipping and by formula. */
#include "fixture.h"

#include "base/array.h"
#include "base/vector.h"
#include "support/random.h"
#include "ui/shared/figures.h"

static const Colour WHITE = 0xffffffffU;

typedef struct Outline {
    shv_vec2 points[16];
    int count;
} Outline;

/* Sutherland and Hodgman's step: keeps the side where normal · p <= limit. */
static Outline cut(const Outline *outline, shv_vec2 normal, double limit) {
    Outline kept = {0};
    for (int i = 0; i < outline->count; i++) {
        const shv_vec2 from = outline->points[i];
        const shv_vec2 to = outline->points[(i + 1) % outline->count];
        const double before = vector_dot(normal, from) - limit;
        const double after = vector_dot(normal, to) - limit;
        if (before <= 0) {
            kept.points[kept.count++] = from;
        }
        if (before * after < 0) {
            kept.points[kept.count++] = vector_lerp(from, to, before / (before - after));
        }
    }
    return kept;
}

static double area_in_pixel(Outline outline, int x, int y) {
    outline = cut(&outline, (shv_vec2){1, 0}, x + 1);
    outline = cut(&outline, (shv_vec2){-1, 0}, -x);
    outline = cut(&outline, (shv_vec2){0, 1}, y + 1);
    outline = cut(&outline, (shv_vec2){0, -1}, -y);
    double twice = 0;
    for (int i = 0; i < outline.count; i++) {
        twice += vector_cross(outline.points[i], outline.points[(i + 1) % outline.count]);
    }
    return fabs(twice) / 2;
}

static void each_pixel_gets_the_share_that_is_covered(void **state) {
    (void)state;
    enum { SIDE = 80 };
    const Area clip = {7, 5, 64, 30};
    Canvas *canvas = black_canvas();
    Random random = {1};
    for (int round = 0; round < 150; round++) {
        /* Some lie inside the clip, some cross it, and some reach very far outside. */
        const double reach = (double[]){15, 60, 1e7}[round % 3];
        Outline triangle = {.count = 3};
        for (int i = 0; i < 3; i++) {
            const double own_reach = i == 0 ? 15 : reach;
            triangle.points[i].x = 40 + random_between(&random, -own_reach, own_reach);
            triangle.points[i].y = 20 + random_between(&random, -own_reach, own_reach);
        }
        canvas_clip(canvas, canvas_bounds(canvas));
        canvas_fill(canvas, (Area){0, 0, SIDE, SIDE}, 0xff000000U);
        canvas_clip(canvas, clip);
        canvas_polygon(canvas, triangle.points, 3, (Paint){.fill = WHITE});
        for (int y = 0; y < SIDE / 2; y++) {
            for (int x = 0; x < SIDE; x++) {
                const bool seen = area_holds(clip, (shv_vec2){x, y});
                assert_near(brightness(canvas, x, y), seen ? area_in_pixel(triangle, x, y) : 0,
                            1.0 / 255);
            }
        }
    }
    canvas_destroy(canvas);
}

static double inked_by_shape(shv_shape shape, Paint paint) {
    Canvas *canvas = black_canvas();
    const Camera camera = {canvas_bounds(canvas), .zoom = 2};
    figure_shape(canvas, &camera, &shape, shv_pose_at(3.3, -7.1, 33), paint);
    const double area = total_brightness(canvas) / 4;
    canvas_destroy(canvas);
    return area;
}

static void shapes_cover_their_true_area(void **state) {
    (void)state;
    const Paint fill = {.fill = WHITE};
    const double disc = HALF_TURN * 100 * 100;
    assert_near(inked_by_shape(shv_box(120, 50), fill), 6000, 1);
    assert_near(inked_by_shape(shv_circle(100), fill), disc, 10);
    assert_near(inked_by_shape(shv_capsule((shv_vec2){0, 0}, (shv_vec2){30, 40}, 100), fill),
                disc + 50 * 200, 10);
    assert_near(inked_by_shape(shv_ellipse(200, 80), fill), disc * 0.4, 10);
    assert_near(inked_by_shape(shv_rounded(shv_box(120, 50), 10), fill), 9400 + disc / 100, 10);
    for (int spread = 45; spread <= 360; spread += 45) {
        assert_near(inked_by_shape(shv_sector(100, spread), fill), disc * spread / 360, 10);
    }
}

static void a_line_covers_its_length_times_its_width(void **state) {
    (void)state;
    const Paint line = {.line = WHITE, .width = 4};
    assert_near(inked_by_shape(shv_box(120, 50), line), 340 * 2, 1);
    assert_near(inked_by_shape(shv_circle(100), line), HALF_TURN * 200 * 2, 1);
    assert_near(inked_by_shape(shv_box(120, 0), line), 120 * 2, 1);
    assert_true(inked_by_shape(shv_circle(0), line) > 1);
}

static void compare_and_destroy(Canvas *fast, Canvas *exact) {
    for (int y = 0; y < 80; y++) {
        for (int x = 0; x < 660; x++) {
            assert_near(brightness(fast, x, y), brightness(exact, x, y), 0.12);
        }
    }
    assert_near(total_brightness(fast) / total_brightness(exact), 1, 0.01);
    canvas_destroy(fast);
    canvas_destroy(exact);
}

static void a_tile_looks_like_the_same_box_rasterised(void **state) {
    (void)state;
    const Paint paint = {.fill = 0xff404040U, .line = WHITE, .width = 2};
    Canvas *fast = black_canvas();
    Canvas *exact = black_canvas();
    Random random = {2};
    canvas_clip(fast, (Area){20, 20, 600, 30});
    canvas_clip(exact, (Area){20, 20, 600, 30});
    for (int i = 0; i < 12; i++) {
        const shv_pose pose = shv_pose_at(20 + 55 * i, random_between(&random, 15, 55),
                                          random_between(&random, 0, 360));
        const shv_vec2 half = {random_between(&random, 3, 15), random_between(&random, 3, 15)};
        shv_vec2 corners[] = {half, {-half.x, half.y}, {-half.x, -half.y}, {half.x, -half.y}};
        for (int corner = 0; corner < 4; corner++) {
            corners[corner] = shv_pose_apply(pose, corners[corner]);
        }
        assert_true(canvas_tile(fast, pose, half, paint));
        canvas_polygon(exact, corners, 4, paint);
    }
    compare_and_destroy(fast, exact);
}

static void a_small_disc_looks_like_the_same_circle_rasterised(void **state) {
    (void)state;
    const Paint paint = {.fill = 0xff404040U, .line = WHITE, .width = 2};
    Canvas *fast = black_canvas();
    Canvas *exact = black_canvas();
    Random random = {3};
    for (int i = 0; i < 12; i++) {
        const shv_vec2 centre = {random_between(&random, 20, 25) + 55 * i,
                                 random_between(&random, 20, 55)};
        canvas_circle(fast, centre, 4 + i, paint);
        canvas_path_arc(exact, centre, 4 + i, 0, 2 * HALF_TURN);
        canvas_path_close(exact, paint);
    }
    compare_and_destroy(fast, exact);
}

static void a_tile_has_the_stripes_of_a_rasterised_box(void **state) {
    (void)state;
    const Paint paint = {.fill = 0xff404040U, .line = WHITE, .width = 2, .hatch = 0x80ffffffU};
    Canvas *fast = black_canvas();
    Canvas *exact = black_canvas();
    assert_true(canvas_tile(fast, shv_pose_at(43, 30, 0), (shv_vec2){20, 20}, paint));
    /* Stripes are tied to a tile's centre, and to a polygon's first point. */
    canvas_polygon(exact, (shv_vec2[]){{63, 10}, {63, 50}, {23, 50}, {23, 10}}, 4, paint);
    for (int y = 0; y < 60; y++) {
        for (int x = 0; x < 70; x++) {
            assert_near(brightness(fast, x, y), brightness(exact, x, y), 0.02);
        }
    }
    canvas_destroy(fast);
    canvas_destroy(exact);
}

static void a_huge_circle_is_still_true_where_it_is_seen(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    canvas_circle(canvas, (shv_vec2){640, 300.25 + 1e9}, 1e9, (Paint){.fill = WHITE});
    assert_near(brightness(canvas, 640, 299), 0, 0);
    assert_near(brightness(canvas, 640, 300), 0.75, 0.05);
    assert_near(total_brightness(canvas), 1280 * 419.75, 1280 * 0.05);
    canvas_destroy(canvas);
}

static void a_huge_dashed_line_has_dashes_and_gaps(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    canvas_line(canvas, (shv_vec2){-1e12, 100}, (shv_vec2){1e12, 100},
                (Paint){.line = WHITE, .width = 2, .dash = 10});
    assert_near(total_brightness(canvas), 2 * 1280 * 10 / 18.0, 2 * 10);
    canvas_destroy(canvas);
}

static void points_that_are_not_finite_draw_nothing(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    const Paint paint = {.fill = WHITE, .line = WHITE, .dash = 4, .hatch = WHITE};
    canvas_arrow(canvas, (shv_vec2){5, 5}, (shv_vec2){NAN, 9}, paint);
    canvas_circle(canvas, (shv_vec2){50, 50}, INFINITY, paint);
    canvas_circle(canvas, (shv_vec2){NAN, 50}, 10, paint);
    label_at(canvas, (shv_vec2){NAN, 1e300}, "far", (TextStyle){0});
    assert_near(total_brightness(canvas), 0, 0);
    canvas_destroy(canvas);
}

static void every_window_has_room_for_the_least_layout(void **state) {
    (void)state;
    static const int sizes[][2] = {{640, 400}, {800, 600}, {1100, 700}, {700, 1400}, {2560, 1080}};
    Canvas *canvas = black_canvas();
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_true(canvas_resize(canvas, sizes[i][0], sizes[i][1], &(Problem){0}));
        assert_true(canvas_bounds(canvas).w >= CANVAS_LEAST_WIDTH - 1e-9);
        assert_true(canvas_bounds(canvas).h >= CANVAS_LEAST_HEIGHT - 1e-9);
    }
    assert_true(canvas_resize(canvas, 1920, 1080, &(Problem){0}));
    assert_near(canvas_scale(canvas), 1.5, 0);
    canvas_destroy(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_gets_the_share_that_is_covered),
        cmocka_unit_test(shapes_cover_their_true_area),
        cmocka_unit_test(a_line_covers_its_length_times_its_width),
        cmocka_unit_test(a_tile_looks_like_the_same_box_rasterised),
        cmocka_unit_test(a_small_disc_looks_like_the_same_circle_rasterised),
        cmocka_unit_test(a_tile_has_the_stripes_of_a_rasterised_box),
        cmocka_unit_test(a_huge_circle_is_still_true_where_it_is_seen),
        cmocka_unit_test(a_huge_dashed_line_has_dashes_and_gaps),
        cmocka_unit_test(points_that_are_not_finite_draw_nothing),
        cmocka_unit_test(every_window_has_room_for_the_least_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
