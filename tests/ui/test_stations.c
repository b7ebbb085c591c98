/* The `classics` scene names the right case for places worked out on paper. */
#include "fixture.h"

#include "base/array.h"
#include "ui/shared/stations.h"

static void each_station_names_the_case_that_decided(void **state) {
    (void)state;
    const shv_shape box = shv_box(40, 20);
    const shv_shape square = shv_box(10, 10);
    const shv_shape disc = shv_circle(5);
    const shv_shape stick = shv_capsule((shv_vec2){0, 0}, (shv_vec2){30, 0}, 2);
    const shv_shape fan = shv_sector(30, 90);
    const struct {
        shv_shape shape, probe;
        shv_vec2 centre;
        bool hit;
        TextId reason;
    } cases[] = {
        {box, square, {22, 12}, true, TEXT_CLASSIC_BOTH_AXES},
        {box, square, {0, 16}, false, TEXT_CLASSIC_ONLY_X},
        {box, square, {26, 0}, false, TEXT_CLASSIC_ONLY_Y},
        {box, square, {26, 16}, false, TEXT_CLASSIC_NO_AXIS},
        {disc, disc, {6, 8}, true, TEXT_CLASSIC_CENTRES_NEAR},
        {disc, disc, {7, 8}, false, TEXT_CLASSIC_CENTRES_FAR},
        {box, disc, {26, 0}, false, TEXT_CLASSIC_OUTSIDE_GROWN},
        {box, disc, {24, 0}, true, TEXT_CLASSIC_BESIDE},
        {box, disc, {23, 13}, true, TEXT_CLASSIC_CORNER_IN},
        {box, disc, {24, 14}, false, TEXT_CLASSIC_CORNER_OUT},
        {stick, disc, {15, 7}, true, TEXT_CLASSIC_STICK_NEAR},
        {stick, disc, {36, 6}, false, TEXT_CLASSIC_STICK_FAR},
        {fan, disc, {-4, 0}, true, TEXT_CLASSIC_APEX},
        {fan, disc, {34, 0}, true, TEXT_CLASSIC_FAN},
        {fan, disc, {10, 14}, true, TEXT_CLASSIC_EDGE},
        {fan, disc, {36, 0}, false, TEXT_CLASSIC_FAN_FAR},
        {fan, disc, {0, 20}, false, TEXT_CLASSIC_NO_CASE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const StationResult result = station_test(
            &(Station){cases[i].shape, cases[i].probe, shv_pose_at(0, 0, 0), cases[i].centre});
        assert_int_equal(result.hit, cases[i].hit);
        assert_int_equal(result.reason, cases[i].reason);
    }
}

static void a_shape_without_a_test_gets_no_other_shapes_test(void **state) {
    (void)state;
    assert_true(station_has_test(&(Station){.shape = shv_sector(30, 90), .probe = shv_circle(5)}));
    assert_false(station_has_test(&(Station){.shape = shv_sector(30, 90), .probe = shv_box(5, 5)}));
}

static void the_mouse_carries_the_probe(void **state) {
    (void)state;
    App *app = open_app("classics", NULL);
    app_event(app, &(Event){.kind = EVENT_MOUSE_DOWN, .at = {600, 300}});
    app_event(app, &(Event){.kind = EVENT_MOUSE_MOVE, .at = {640, 5000}});
    app_event(app, &(Event){.kind = EVENT_MOUSE_UP});
    app_event(app, &(Event){.kind = EVENT_MOUSE_MOVE, .at = {100, 300}});
    assert_near(player_position(app).x, 0, 1e-9);
    assert_near(player_position(app).y, 230 - 24, 1e-9);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_station_names_the_case_that_decided),
        cmocka_unit_test(a_shape_without_a_test_gets_no_other_shapes_test),
        cmocka_unit_test(the_mouse_carries_the_probe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
