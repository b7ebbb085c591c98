/* Clicks on the key bar of each screen. */
#include "phone.h"

#include "ui/editor/frame.h"
#include "ui/editor/model.h"

static shv_vec2 place_of(App *app, Canvas *canvas, Keycode key) {
    app_update(app, 0);
    app_draw(app, canvas);
    const KeyBar *bar = &app->screen->key_bar;
    for (int i = 0; i < bar->count; i++) {
        if (bar->keys[i].key == key) {
            return area_centre(bar->keys[i].area);
        }
    }
    fail_msg("the bar has no key %d", key);
    return MOUSE_NOWHERE;
}

static void click(App *app, shv_vec2 at, int clicks) {
    app_event(app, &(Event){.kind = EVENT_MOUSE_DOWN, .at = at, .clicks = clicks});
    app_event(app, &(Event){.kind = EVENT_MOUSE_UP, .at = at, .clicks = clicks});
}

static void a_key_is_held_until_the_button_is_let_go_anywhere(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *canvas = black_canvas();
    app_event(app, &(Event){.kind = EVENT_MOUSE_DOWN, .at = place_of(app, canvas, KEYCODE_DOWN)});
    play(app, "wait:10");
    app_event(app, &(Event){.kind = EVENT_MOUSE_UP, .at = {5, 5}});
    play(app, "wait:10");
    assert_near(player_position(app).y, 40, 0);
    click(app, place_of(app, canvas, '1'), 1);
    assert_int_equal(game_body(app->session.game, 0).mode, SHV_MODE_PUSHABLE);
    canvas_destroy(canvas);
    app_destroy(app);
}

static void a_double_click_opens_the_menu_and_a_click_beside_it_closes_it(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *canvas = black_canvas();
    const shv_vec2 menu = place_of(app, canvas, KEYCODE_ESC);
    click(app, menu, 1);
    click(app, menu, 2);
    assert_int_equal(app->overlay, OVERLAY_MENU);
    click(app, place_of(app, canvas, 'm'), 1);
    assert_int_equal(app->overlay, OVERLAY_NONE);
    assert_int_equal(game_status(app->session.game).all_modes, ALL_AS_WRITTEN);
    canvas_destroy(canvas);
    app_destroy(app);
}

static void the_inspector_opens_pauses_and_closes_by_its_bar(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *canvas = black_canvas();
    click(app, place_of(app, canvas, 'i'), 1);
    assert_int_equal(app->screen_kind, SCREEN_INSPECTOR);
    click(app, place_of(app, canvas, 'p'), 1);
    assert_true(app->session.paused);
    click(app, place_of(app, canvas, KEYCODE_ESC), 1);
    assert_int_equal(app->screen_kind, SCREEN_PLAY);
    canvas_destroy(canvas);
    app_destroy(app);
}

static void the_shrunk_bar_of_the_editor_takes_taps_and_keys_with_ctrl(void **state) {
    (void)state;
    const Phone tablet = phone_open("demo", (PhoneSize){1024, 768}, LANGUAGE_ENGLISH);
    App *app = tablet.app;
    tap(app, KEYCODE_F2);
    const Draft *draft = app->document->draft;
    const size_t count = draft_scene(draft)->object_count;
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = 'a', .ctrl = true});
    tap(app, KEYCODE_DELETE);
    assert_int_equal(draft_scene(draft)->object_count, 0);
    app->context.touch = true;
    const EditorFrame frame = editor_frame(&app->context);
    assert_true(frame.scale < 1);
    phone_tap(tablet, area_around(place_of(app, tablet.canvas, 'z'), 1, 1));
    assert_int_equal(draft_scene(draft)->object_count, count);
    phone_close(tablet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_held_until_the_button_is_let_go_anywhere),
        cmocka_unit_test(a_double_click_opens_the_menu_and_a_click_beside_it_closes_it),
        cmocka_unit_test(the_inspector_opens_pauses_and_closes_by_its_bar),
        cmocka_unit_test(the_shrunk_bar_of_the_editor_takes_taps_and_keys_with_ctrl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
