/* Pausing, rewinding and restarting, by keys that are held in real time. */
#include "fixture.h"

#include "base/array.h"
#include "base/vector.h"
#include "play/script_play.h"
#include "support/random.h"

#include <stdlib.h>

static void run(App *app, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        app_update(app, 1.0 / TICKS_PER_SECOND);
    }
}

static void hold(App *app, Keycode key, int ticks) {
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = key});
    run(app, ticks);
    app_event(app, &(Event){.kind = EVENT_KEY_UP, .key = key});
}

static long tick_of(const App *app) { return game_status(app->session.game).tick; }

static void hide(App *app) { app_event(app, &(Event){.kind = EVENT_HIDDEN}); }

static void the_menu_resumes_by_its_row_and_by_its_key(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "p esc left:1 space");
    assert_int_equal(app->overlay, OVERLAY_NONE);
    assert_false(app->session.paused);
    play(app, "p esc esc");
    assert_false(app->session.paused);
    play(app, "p esc i");
    assert_true(app->session.paused);
    app_destroy(app);
}

static void an_arrow_or_the_stick_ends_the_pause_of_a_hidden_window(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    hide(app);
    hide(app);
    run(app, 5);
    assert_int_equal(tick_of(app), 0);
    tap(app, KEYCODE_DOWN);
    run(app, 5);
    assert_int_equal(tick_of(app), 5);
    assert_near(player_position(app).y, 4, 0);
    hide(app);
    app_event(app, &(Event){.kind = EVENT_STICK, .stick = {0, 1}});
    run(app, 1);
    assert_near(player_position(app).y, 8, 0);
    app_destroy(app);
}

static void arrows_still_steer_single_ticks_and_step_the_inspector(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    tap(app, 'p');
    hide(app);
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = KEYCODE_DOWN});
    run(app, 5);
    tap(app, '.');
    assert_near(player_position(app).y, 4, 0);
    tap(app, 'p');
    hide(app);
    tap(app, 'i');
    tap(app, KEYCODE_LEFT);
    assert_true(app->session.paused);
    app_destroy(app);
}

static double brightness_at_foot(App *app, Canvas *canvas) {
    app_draw(app, canvas);
    const Area view = app->screen->viewport(app->screen);
    double total = 0;
    for (int up = 1; up <= 60; up++) {
        total += brightness(canvas, (int)area_centre(view).x, (int)(view.y + view.h) - up);
    }
    return total;
}

static void each_kind_of_pause_has_its_own_notice(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *canvas = black_canvas();
    const double running = brightness_at_foot(app, canvas);
    hide(app);
    const double hidden = brightness_at_foot(app, canvas);
    play(app, "p p");
    const double paused = brightness_at_foot(app, canvas);
    assert_true(running != hidden && running != paused && hidden != paused);
    canvas_destroy(canvas);
    app_destroy(app);
}

static void a_rewind_skips_standing_still_and_pressing_on_a_wall(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "down:10 wait:3600 left:600 wait:60");
    const shv_vec2 at_wall = player_position(app);
    hold(app, 'z', 1);
    assert_near(player_position(app).x, at_wall.x + 4, 1e-9);
    hold(app, 'z', (int)round((-400 - at_wall.x) / 4));
    assert_int_equal(tick_of(app), 9);
    assert_near(player_position(app).y, 36, 0);
    app_destroy(app);
}

static void a_rewind_skips_bodies_that_only_shift_by_rounding(void **state) {
    (void)state;
    App *app = open_app("ox", NULL);
    play(app, game_scene(app->session.game)->solution);
    play(app, "wait:600");
    const long settled = tick_of(app);
    play(app, "wait:600");
    hold(app, 'z', 1);
    assert_true(tick_of(app) < settled);
    app_destroy(app);
}

static void a_rewind_skips_no_machine_no_swing_and_no_key(void **state) {
    (void)state;
    App *app = open_app("machines", NULL);
    play(app, "wait:60");
    hold(app, 'z', 5);
    assert_int_equal(tick_of(app), 55);
    app_destroy(app);

    app = open_app("demo", NULL);
    play(app, "wait:20 space wait:80 m wait:100");
    hold(app, 'z', 1);
    assert_int_equal(tick_of(app), 100);
    assert_int_equal(game_status(app->session.game).all_modes, ALL_AS_WRITTEN);
    hold(app, 'z', 1);
    assert_true(game_sword(app->session.game).swinging);
    app_destroy(app);
}

static void z_undoes_each_restart(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "m down:10 r up:20 r wait:90");
    hold(app, 'z', 5);
    assert_int_equal(tick_of(app), 20);
    assert_near(player_position(app).y, -80, 0);

    hold(app, 'z', 30);
    assert_int_equal(tick_of(app), 0);
    hold(app, 'z', 5);
    assert_near(player_position(app).y, 40, 0);
    assert_int_equal(game_status(app->session.game).all_modes, ALL_SOLID);

    play(app, "r up:5");
    hold(app, 'z', 45);
    assert_near(player_position(app).y, 40, 0);
    app_destroy(app);
}

static void keys_of_a_picture_rewind_as_those_of_run_do(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "down:10 wait:50 z:20");
    assert_int_equal(tick_of(app), 40);
    play(app, "r z:100");
    assert_int_equal(tick_of(app), 0);
    assert_near(player_position(app).y, 0, 0);
    app_destroy(app);
}

static void assert_recording_repeats(const Session *session) {
    char *keys = recording_text(&session->recording);
    Script script;
    assert_true(script_parse(&script, keys, &(Problem){0}));
    Game *again = game_create(game_scene(session->game), &(Problem){0});
    script_play(&script, again, NULL, NULL);
    assert_int_equal(game_status(again).tick, game_status(session->game).tick);
    for (size_t i = 0; i <= game_player(again); i++) {
        const GameBody played = game_body(session->game, i);
        assert_true(vector_equal(game_body(again, i).position, played.position));
        assert_int_equal(game_body(again, i).mode, played.mode);
    }
    game_destroy(again);
    script_free(&script);
    free(keys);
}

static void a_recording_repeats_play_with_any_rewinds_and_restarts(void **state) {
    (void)state;
    static const Keycode keys[] = {KEYCODE_RIGHT, KEYCODE_LEFT, 'z', 'z', 'z', 'r', 'm', 'x'};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        App *app = open_app("demo", NULL);
        app->session.recording.is_on = true;
        Random random = {seed};
        for (int step = 0; step < 30; step++) {
            const Keycode key = keys[random_below(&random, (int)COUNT_OF(keys))];
            hold(app, key, random_below(&random, 3) * random_below(&random, 30));
            assert_recording_repeats(&app->session);
        }
        app_destroy(app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_resumes_by_its_row_and_by_its_key),
        cmocka_unit_test(an_arrow_or_the_stick_ends_the_pause_of_a_hidden_window),
        cmocka_unit_test(arrows_still_steer_single_ticks_and_step_the_inspector),
        cmocka_unit_test(each_kind_of_pause_has_its_own_notice),
        cmocka_unit_test(a_rewind_skips_standing_still_and_pressing_on_a_wall),
        cmocka_unit_test(a_rewind_skips_bodies_that_only_shift_by_rounding),
        cmocka_unit_test(a_rewind_skips_no_machine_no_swing_and_no_key),
        cmocka_unit_test(z_undoes_each_restart),
        cmocka_unit_test(keys_of_a_picture_rewind_as_those_of_run_do),
        cmocka_unit_test(a_recording_repeats_play_with_any_rewinds_and_restarts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
