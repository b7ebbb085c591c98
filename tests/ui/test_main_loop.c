/* The caller drives the window a frame at a time, as a browser would. */
#include "fixture.h"

#include "ui/main_loop.h"

#include <SDL.h>

static void each_call_runs_one_frame_and_returns(void **state) {
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    App *app = open_app("demo", NULL);
    Problem problem = {0};
    MainLoop *loop = main_loop_open(app, &problem);
    assert_non_null(loop);
    assert_int_equal(main_loop_frame(loop, &problem), FRAME_CONTINUE);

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_call_runs_one_frame_and_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
