/* The App's clock, menu, levels and pictures, with no window. */
#include "fixture.h"

#include "base/array.h"
#include "scene/builtin.h"
#include "ui/navigation.h"
#include "ui/play/classics.h"
#include "ui/play/hint.h"
#include "ui/play/layout.h"
#include "ui/play/victory.h"
#include "ui/shared/contacts.h"
#include "ui/shared/game_view.h"
#include "ui/shared/motion_marks.h"

#include <string.h>

static const double TICK = 1.0 / TICKS_PER_SECOND;

static void the_player_glides_at_one_speed_at_any_refresh_rate(void **state) {
    (void)state;
    static const int rates[] = {24, 59, 60, 144, 240};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        App *app = open_app("demo", NULL);
        app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = KEYCODE_DOWN});
        for (int frame = 1; frame <= rates[i] / 2; frame++) {
            app_update(app, 1.0 / rates[i]);
            const GameBody player = game_body(app->session.game, game_player(app->session.game));
            assert_near(session_shown_pose(&app->session, &player).position.y,
                        240.0 * frame / rates[i], 1e-9);
        }
        assert_in_range(game_status(app->session.game).tick, 30, 31);
        app_destroy(app);
    }
}

static void a_tap_between_two_ticks_counts_once(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    tap(app, KEYCODE_DOWN);
    app_update(app, 3 * TICK);
    assert_near(player_position(app).y, 4, 0);
    app_destroy(app);
}

static void a_button_jumps_while_the_stick_walks_and_the_camera_stays(void **state) {
    (void)state;
    App *app = open_app("platforms", NULL);
    const Area viewport = play_layout(&app->context, &app->session).viewport;
    const Camera before = game_view_camera(&app->session, viewport);
    app_event(app, &(Event){.kind = EVENT_STICK, .stick = {0.25, 0}});
    tap(app, KEYCODE_ENTER);
    while (game_status(app->session.game).tick < 19) {
        app_update(app, TICK / 2);
    }
    assert_near(player_position(app).x, -700 + 19, 1e-9);
    assert_near(player_position(app).y, 180 - 90, 1e-9);
    const Camera after = game_view_camera(&app->session, viewport);
    assert_true(after.zoom == before.zoom && after.centre.y == before.centre.y);
    app_destroy(app);
}

static void pause_and_overlays_hold_the_game_but_not_a_rewind(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "down:10 p wait:5 p esc wait:5 esc f1 wait:5 f1");
    assert_int_equal(game_status(app->session.game).tick, 10);
    play(app, "p z:4 wait:5");
    assert_near(player_position(app).y, 24, 0);
    play(app, ". wait:5");
    assert_int_equal(game_status(app->session.game).tick, 7);
    app_destroy(app);
}

static void each_level_leads_to_the_next_and_the_last_to_the_menu(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    tap(app, KEYCODE_ESC);
    tap(app, KEYCODE_RIGHT);
    tap(app, KEYCODE_ENTER);
    for (const Builtin *level = builtins; level < builtins + builtin_count; level++) {
        if (level->is_level) {
            tap(app, KEYCODE_ENTER);
            assert_ptr_equal(app->session.builtin, level);
            assert_false(progress_has(&app->progress, level));
            play(app, "wait:1 r"); /* in a side view, that Enter was a jump */
            play(app, game_scene(app->session.game)->solution);
            assert_true(progress_has(&app->progress, level));
            tap(app, KEYCODE_ENTER);
        }
    }
    assert_int_equal(app->overlay, OVERLAY_MENU);
    app_destroy(app);
}

static void assert_hint_shown(const App *app, bool shown) {
    const Language language = app->context.language;
    assert_string_equal(hint_line(&app->session, language),
                        shown ? phrase_in(&game_scene(app->session.game)->hint, language)
                              : text_get(language, TEXT_LEVEL_TASK));
}

static void a_level_gives_its_hint_only_on_request(void **state) {
    (void)state;
    App *app = open_app("ramp", NULL);
    assert_hint_shown(app, false);
    tap(app, 'h');
    play(app, "right:5 r");
    assert_hint_shown(app, true);
    play(app, game_scene(app->session.game)->solution);
    tap(app, KEYCODE_ENTER);
    assert_hint_shown(app, false);
    const Event press = {.kind = EVENT_MOUSE_DOWN,
                         .button = MOUSE_LEFT,
                         .at = area_centre(play_layout(&app->context, &app->session).hint_button)};
    app_event(app, &press);
    assert_hint_shown(app, true);
    app_event(app, &press);
    assert_hint_shown(app, false);
    assert_true(navigate_to_scene(app, "platforms", &(Problem){0}));
    assert_hint_shown(app, true);
    app_destroy(app);
}

static void the_menu_opens_on_the_level_in_play_and_steps_to_the_next(void **state) {
    (void)state;
    App *app = open_app("ramp", NULL);
    for (const Builtin *level = builtin_find("ramp"); level; level = builtin_next_level(level)) {
        const Builtin *next = builtin_next_level(level);
        if (next && next->chapter == level->chapter) {
            assert_true(navigate_to_scene(app, level->id, &(Problem){0}));
            play(app, "esc down:1 space");
            assert_ptr_equal(app->session.builtin, next);
        }
    }
    app_destroy(app);
}

static void a_menu_command_closes_the_menu_unless_it_changes_the_language(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "down:5 esc left:1 down:1 space");
    assert_int_equal(app->overlay, OVERLAY_NONE);
    assert_int_equal(game_status(app->session.game).tick, 0);
    play(app, "esc left:1 up:1 up:1 space");
    assert_int_equal(app->overlay, OVERLAY_MENU);
    assert_int_equal(app->context.language, LANGUAGE_KOREAN);
    play(app, "down:1 space");
    assert_true(app_has_quit(app));
    app_destroy(app);
}

static void a_win_is_announced_in_the_inspector_too(void **state) {
    (void)state;
    App *app = open_app("ramp", NULL);
    play(app, "i");
    play(app, game_scene(app->session.game)->solution);
    assert_string_equal(app->context.message.text.chars, "Solved!");
    app_destroy(app);
}

static void an_edited_level_earns_no_progress(void **state) {
    (void)state;
    App *app = open_app(builtins[builtin_count - 1].id, NULL);
    assert_true(
        session_start_edited(&app->session, game_scene(app->session.game), NULL, &(Problem){0}));
    play(app, game_scene(app->session.game)->solution);
    assert_true(game_status(app->session.game).has_won);
    assert_false(progress_has(&app->progress, app->session.builtin));
    app_destroy(app);
}

static void a_forbidden_key_says_so_until_the_scene_changes(void **state) {
    (void)state;
    App *app = open_app("classics", NULL);
    play(app, "m");
    assert_int_equal(game_status(app->session.game).all_modes, ALL_AS_WRITTEN);
    assert_string_equal(app->context.message.text.chars, "M is switched off in this scene.");
    assert_true(navigate_to_scene(app, "demo", &(Problem){0}));
    assert_true(app->context.message.seconds_left <= 0);
    app_destroy(app);
}

static void a_contact_is_remembered_until_it_is_undone(void **state) {
    (void)state;
    static const char *const undoings[] = {"z:50", "z:50 wait:100", "r", "r wait:100", "tab"};
    for (size_t i = 0; i < COUNT_OF(undoings); i++) {
        App *app = open_app("demo", NULL);
        play(app, "down:50");
        assert_null(session_past_contact(&app->session));
        play(app, "wait:30");
        const PastContact *past = session_past_contact(&app->session);
        assert_true(past && past->tick == 50 && fabs(past->contact.found.vector.y + 4) < 1e-9);
        play(app, undoings[i]);
        assert_null(session_past_contact(&app->session));
        app_destroy(app);
    }
}

static bool refuse(Screen *screen) {
    (void)screen;
    return false;
}

static void a_screen_with_unsaved_work_can_refuse_to_close(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "f2");
    Screen *editor = app->screen;
    editor->leave = refuse;
    play(app, "esc i f2");
    app_event(app, &(Event){.kind = EVENT_QUIT});
    assert_false(navigate_to_scene(app, "classics", &(Problem){0}));
    assert_false(app_has_quit(app));
    assert_ptr_equal(app->screen, editor);
    assert_int_equal(app->screen_kind, SCREEN_EDITOR);
    assert_string_equal(app->session.builtin->id, "demo");
    app_destroy(app);
}

static Colour colour_at(App *app, Canvas *canvas, shv_vec2 place) {
    app_draw(app, canvas);
    const Camera camera =
        game_view_camera(&app->session, play_layout(&app->context, &app->session).viewport);
    const shv_vec2 at = camera_to_screen(&camera, place);
    assert_true(area_holds(camera.viewport, at));
    return canvas_pixels(canvas).data[(int)at.y * canvas_pixels(canvas).width + (int)at.x];
}

static void the_magnified_arrow_rises_from_the_middle_of_the_contact(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *canvas = black_canvas();
    play(app, "down:120");
    const shv_contact found = contacts_featured(app->session.game)->found;
    assert_near(found.vector.y, -4, 1e-9);
    assert_int_equal(contacts_magnification(app->session.game), 10);
    assert_int_equal(colour_at(app, canvas, player_position(app)), COLOUR_VECTOR);
    canvas_destroy(canvas);
    app_destroy(app);
}

static void the_camera_keeps_the_player_in_sight_in_every_scene(void **state) {
    (void)state;
    Canvas *canvas = black_canvas();
    for (size_t i = 0; i < builtin_count; i++) {
        App *app = open_app(builtins[i].id, NULL);
        play(app, "left+up:400 wait:1");
        const GameBody player = game_body(app->session.game, game_player(app->session.game));
        const shv_shape part = shv_shape_part(&player.spec->shape, 0);
        const shv_vec2 inside = shv_pose_apply(player.pose, shv_shape_centroid(&part));
        print_message("%s\n", builtins[i].id);
        /* The arrow of a belt or of a chaser may cover its very middle. */
        const shv_vec2 beside = {inside.x - 11, inside.y - 8};
        assert_true(classics_shown(&app->session) ||
                    colour_at(app, canvas, inside) == COLOUR_PLAYER_FILL ||
                    colour_at(app, canvas, beside) == COLOUR_PLAYER_FILL);
        app_destroy(app);
    }
    canvas_destroy(canvas);
}

static void the_first_screen_says_how_many_levels_there_are(void **state) {
    (void)state;
    int levels = 0;
    for (size_t i = 0; i < builtin_count; i++) {
        levels += builtins[i].is_level;
    }
    char count[16];
    (void)snprintf(count, sizeof count, "%d", levels);
    App *app = open_app(NULL, NULL);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        assert_non_null(strstr(hint_line(&app->session, language), count));
    }
    app_destroy(app);
}

static void the_banner_says_that_goals_are_filled_only_while_they_are(void **state) {
    (void)state;
    App *app = open_app("ramp", NULL);
    play(app, game_scene(app->session.game)->solution);
    assert_int_equal(victory_wording(&app->session).news, TEXT_VICTORY_GOALS);
    Game *game = app->session.game;
    for (size_t i = 0; i < game_player(game); i++) {
        game_place(game, i, game_body(game, i).spec->position, game_body(game, i).spec->angle);
    }
    assert_int_equal(game_status(game).goals_lit, 0);
    assert_int_equal(victory_wording(&app->session).news, TEXT_VICTORY_STANDS);
    assert_int_equal(victory_wording(&app->session).button, TEXT_VICTORY_NEXT);
    app_destroy(app);
}

static void a_belt_of_any_thickness_has_chevrons(void **state) {
    (void)state;
    for (int angle = 0; angle <= 90; angle += 30) {
        for (int thickness = 1; thickness <= 64; thickness *= 2) {
            Canvas *canvas = black_canvas();
            const Camera camera = {.viewport = canvas_bounds(canvas), .zoom = 0.3};
            const shv_shape belt = shv_box(400, thickness);
            const shv_pose pose = shv_pose_at(7, 11, angle);
            const Motion motion = {.belt = {60 * pose.axis.x, 60 * pose.axis.y}};
            motion_marks_draw(canvas, &camera, &belt, pose,
                              (MotionLook){&motion, SHV_MODE_GHOST, .seconds = 0.3});
            assert_true(total_brightness(canvas) > 10);
            canvas_destroy(canvas);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_glides_at_one_speed_at_any_refresh_rate),
        cmocka_unit_test(a_tap_between_two_ticks_counts_once),
        cmocka_unit_test(a_button_jumps_while_the_stick_walks_and_the_camera_stays),
        cmocka_unit_test(pause_and_overlays_hold_the_game_but_not_a_rewind),
        cmocka_unit_test(each_level_leads_to_the_next_and_the_last_to_the_menu),
        cmocka_unit_test(a_level_gives_its_hint_only_on_request),
        cmocka_unit_test(the_menu_opens_on_the_level_in_play_and_steps_to_the_next),
        cmocka_unit_test(a_menu_command_closes_the_menu_unless_it_changes_the_language),
        cmocka_unit_test(a_win_is_announced_in_the_inspector_too),
        cmocka_unit_test(an_edited_level_earns_no_progress),
        cmocka_unit_test(a_forbidden_key_says_so_until_the_scene_changes),
        cmocka_unit_test(a_contact_is_remembered_until_it_is_undone),
        cmocka_unit_test(a_screen_with_unsaved_work_can_refuse_to_close),
        cmocka_unit_test(the_magnified_arrow_rises_from_the_middle_of_the_contact),
        cmocka_unit_test(the_camera_keeps_the_player_in_sight_in_every_scene),
        cmocka_unit_test(the_first_screen_says_how_many_levels_there_are),
        cmocka_unit_test(the_banner_says_that_goals_are_filled_only_while_they_are),
        cmocka_unit_test(a_belt_of_any_thickness_has_chevrons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
