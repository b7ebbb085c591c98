/* The caller drives the window a frame at a time, as a browser would. */
#include "fixture.h"

#include "ui/main_loop.h"
#include "ui/platform/framebuffer.h"
#include "ui/play/layout.h"

#include <SDL.h>

static MainLoop *open_loop(App *app) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    MainLoop *loop = main_loop_open(app, &(Problem){0});
    assert_non_null(loop);
    assert_int_equal(main_loop_frame(loop, &(Problem){0}), FRAME_CONTINUE);
    return loop;
}

static void each_call_runs_one_frame_and_returns(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Problem problem = {0};
    MainLoop *loop = open_loop(app);

    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.sym = SDLK_i}});
    assert_int_equal(app->screen_kind, SCREEN_PLAY);
    assert_int_equal(main_loop_frame(loop, &problem), FRAME_CONTINUE);
    assert_int_equal(app->screen_kind, SCREEN_INSPECTOR);

    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_int_equal(main_loop_frame(loop, &problem), FRAME_QUIT);
    main_loop_close(loop);
    app_destroy(app);
}

static void frame_after(MainLoop *loop, SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    assert_int_equal(main_loop_frame(loop, &(Problem){0}), FRAME_CONTINUE);
}

static SDL_Event key_press(SDL_Keycode key) {
    return (SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.sym = key}};
}

static SDL_Event window_event(Uint8 what) {
    return (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}};
}

static void the_screensaver_is_held_off_only_in_live_play(void **state) {
    (void)state;
    static const SDL_Keycode toggles[] = {SDLK_p, SDLK_ESCAPE, SDLK_F1, SDLK_F2, SDLK_F3};
    App *app = open_app("demo", NULL);
    MainLoop *loop = open_loop(app);
    for (size_t i = 0; i < sizeof toggles / sizeof *toggles; i++) {
        assert_false(SDL_IsScreenSaverEnabled());
        frame_after(loop, key_press(toggles[i]));
        assert_true(SDL_IsScreenSaverEnabled());
        frame_after(loop, key_press(toggles[i]));
    }
    main_loop_close(loop);
    app_destroy(app);
}

static void losing_the_focus_lets_go_and_hiding_also_pauses(void **state) {
    (void)state;
    static const Uint8 causes[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_HIDDEN,
                                   SDL_WINDOWEVENT_MINIMIZED};
    App *app = open_app("demo", NULL);
    MainLoop *loop = open_loop(app);
    for (int i = 0; i < 3; i++) {
        app->session.paused = false;
        frame_after(loop, key_press(SDLK_LEFT));
        assert_int_equal(app->session.held, KEY_BIT(KEY_LEFT));
        frame_after(loop, window_event(causes[i]));
        assert_int_equal(app->session.held, 0);
        assert_int_equal(app->session.paused, i > 0);
    }
    main_loop_close(loop);
    app_destroy(app);
}

static void a_tap_is_a_click(void **state) {
    (void)state;
    App *app = open_app("ramp", NULL);
    MainLoop *loop = open_loop(app);
    const shv_vec2 at = area_centre(play_layout(&app->context, &app->session).hint_button);
    SDL_Event finger = {.tfinger = {.type = SDL_FINGERDOWN,
                                    .x = (float)(at.x / app->context.bounds.w),
                                    .y = (float)(at.y / app->context.bounds.h)}};
    frame_after(loop, finger);
    finger.type = SDL_FINGERUP;
    frame_after(loop, finger);
    assert_true(app->session.wants_hint);
    main_loop_close(loop);
    app_destroy(app);
}

static void a_dense_screen_gets_the_same_layout_in_more_pixels(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *canvas = canvas_create(2200, 1360, &(Problem){0});
    assert_non_null(canvas);
    app_fit(app, canvas, 2);
    assert_near(canvas_bounds(canvas).w, 1100, 0);
    canvas_destroy(canvas);
    app_destroy(app);

    assert_near(framebuffer_affordable_density(1.5, 1280, 720), 1.5, 0);
    assert_near(framebuffer_affordable_density(3, 390, 844), 2, 0);
    assert_near(framebuffer_affordable_density(2, 2560, 1440), 1.5, 1e-12);
    assert_near(framebuffer_affordable_density(1, 7680, 4320), 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_call_runs_one_frame_and_returns),
        cmocka_unit_test(the_screensaver_is_held_off_only_in_live_play),
        cmocka_unit_test(losing_the_focus_lets_go_and_hiding_also_pauses),
        cmocka_unit_test(a_tap_is_a_click),
        cmocka_unit_test(a_dense_screen_gets_the_same_layout_in_more_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
