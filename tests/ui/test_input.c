/* From SDL's events to the player's movement: keyboard layouts, a controller, a dropped file. */
#include "fixture.h"

#include "base/vector.h"
#include "ui/platform/input.h"
#include "ui/shared/bindings.h"

#include <SDL.h>

static const double TICK = 1.0 / TICKS_PER_SECOND;
static const double STEP = (double)SCENE_DEFAULT_SPEED / TICKS_PER_SECOND;

static int start_sdl(void **state) {
    (void)state;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_Init(SDL_INIT_GAMECONTROLLER);
}

static int stop_sdl(void **state) {
    (void)state;
    SDL_Quit();
    return 0;
}

static void deliver(InputState *input, App *app) {
    for (Event event; input_poll(input, &event);) {
        app_event(app, &event);
    }
}

static void send(App *app, SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    InputState input = input_start();
    deliver(&input, app);
}

static void type(App *app, SDL_Scancode place, SDL_Keycode printed) {
    const SDL_Keysym key = {.scancode = place, .sym = printed};
    send(app, (SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = key}});
    send(app, (SDL_Event){.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = key}});
}

/* A key that is named in KEYS, but that no real key gives, would work in `shove run` alone. */
static void every_named_key_is_on_the_keyboard(void **state) {
    (void)state;
    InputState input = input_start();
    for (Key key = 0; key < KEY_COUNT; key++) {
        const SDL_Keycode printed = SDL_GetKeyFromName(key == KEY_ESC ? "Escape" : key_name(key));
        SDL_PushEvent(&(SDL_Event){
            .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.sym = printed}});
        Event event;
        assert_true(input_poll(&input, &event));
        assert_int_not_equal(event.key, KEYCODE_OTHER);
        assert_int_equal(bindings_game_key(event.key), key);
        assert_false(input_poll(&input, &event));
    }
}

static void keys_work_on_other_layouts(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    type(app, SDL_SCANCODE_P, 0x437); /* Russian */
    assert_true(app->session.paused);
    type(app, SDL_SCANCODE_R, SDLK_p); /* Dvorak */
    assert_false(app->session.paused);
    type(app, SDL_SCANCODE_1, SDLK_AMPERSAND); /* French */
    assert_int_equal(game_body(app->session.game, 0).mode, SHV_MODE_PUSHABLE);
    type(app, SDL_SCANCODE_PERIOD, 0x44e);  /* Russian */
    type(app, SDL_SCANCODE_E, SDLK_PERIOD); /* Dvorak */
    assert_int_equal(game_status(app->session.game).tick, 2);
    app_destroy(app);
}

/* X11's own layouts are tried in a real window. These are the chords that other systems send. */
static void alt_gr_types_brackets_and_is_never_ctrl(void **state) {
    (void)state;
    static const struct {
        SDL_Keysym sent;
        Keycode meant;
    } chords[] = {
        {{SDL_SCANCODE_8, '8', KMOD_LCTRL | KMOD_RALT, 0}, '['},           /* German, Windows */
        {{SDL_SCANCODE_Q, 'q', KMOD_LCTRL | KMOD_RALT, 0}, KEYCODE_OTHER}, /* its @ must not quit */
        {{SDL_SCANCODE_6, '6', KMOD_LALT, 0}, ']'},                        /* German, Mac */
        {{SDL_SCANCODE_5, '5', KMOD_LALT | KMOD_LSHIFT, 0}, '['},          /* French, Mac */
        {{SDL_SCANCODE_MINUS, '[', KMOD_RALT, 0}, ']'}, /* French, in a browser */
        {{SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT, 0}, KEYCODE_OTHER},
    };
    InputState input = input_start();
    for (size_t i = 0; i < sizeof chords / sizeof *chords; i++) {
        SDL_PushEvent(&(SDL_Event){
            .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = chords[i].sent}});
        Event event;
        const bool arrives = input_poll(&input, &event);
        assert_int_equal(arrives ? event.key : KEYCODE_OTHER, chords[i].meant);
        assert_false(arrives && event.ctrl);
        assert_false(input_poll(&input, &event));
    }
}

static void cmd_is_ctrl(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    send(app, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                  .state = SDL_PRESSED,
                                  .keysym = {SDL_SCANCODE_Q, 'q', KMOD_LGUI, 0}}});
    assert_true(app_has_quit(app));
    app_destroy(app);
}

static shv_vec2 next_step(InputState *input, App *app) {
    deliver(input, app);
    const shv_vec2 before = player_position(app);
    app_update(app, TICK);
    return vector_sub(player_position(app), before);
}

static void a_controller_steers_by_stick_and_pad(void **state) {
    (void)state;
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(device);
    assert_non_null(pad);
    App *app = open_app("demo", NULL);
    InputState input = input_start();
    assert_near(vector_length(next_step(&input, app)), 0, 0);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    assert_near(next_step(&input, app).x, STEP, 1e-9);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    assert_near(next_step(&input, app).y, STEP / sqrt(2), 1e-9);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN / 2);
    assert_near(next_step(&input, app).y, -0.4 * STEP, 1e-3);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX / 10);
    assert_near(vector_length(next_step(&input, app)), 0, 0);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_PRESSED);
    assert_near(next_step(&input, app).y, -STEP, 1e-9);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_RELEASED);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    assert_near(next_step(&input, app).y, STEP, 1e-9);

    SDL_JoystickDetachVirtual(device);
    assert_near(vector_length(next_step(&input, app)), 0, 0);
    app_destroy(app);
}

static void drop(App *app, const char *path) {
    send(app, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} // NOLINT(clang-analyzer-unix.Malloc): input_poll frees the name, as SDL asks of a receiver

static void a_dropped_scene_opens_and_a_bad_file_changes_nothing(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "down:5");
    drop(app, "CMakeLists.txt");
    assert_string_equal(app->session.builtin->id, "demo");
    assert_int_equal(game_status(app->session.game).tick, 5);
    drop(app, "assets/scenes/classics.json");
    assert_string_equal(app->session.path, "assets/scenes/classics.json");
    assert_int_equal(game_scene(app->session.game)->player.kind, SHV_SHAPE_CIRCLE);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_named_key_is_on_the_keyboard),
        cmocka_unit_test(keys_work_on_other_layouts),
        cmocka_unit_test(alt_gr_types_brackets_and_is_never_ctrl),
        cmocka_unit_test(cmd_is_ctrl),
        cmocka_unit_test(a_controller_steers_by_stick_and_pad),
        cmocka_unit_test(a_dropped_scene_opens_and_a_bad_file_changes_nothing),
    };
    return cmocka_run_group_tests(tests, start_sdl, stop_sdl);
}
