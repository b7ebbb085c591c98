/* The App as a page drives it: links in, and downloads out. */
#include "fixture.h"

#include "base/array.h"
#include "ui/controls.h"
#include "ui/navigation.h"
#include "ui/platform/system.h"
#include "ui/sharing.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#define PAIR_START "eJxNi0EKgCAUBe_y1p_4lSuvEi3Ugj5YihZE0t2zVi1nmCkw0AV5MXGGhg0nCFmuCoNiUjze"
#define PAIR_END "BPtPnCTn51olM8mRoTsmxJBll7DVq2f6JueNrJW5aV_xAJqdH8M"

static struct {
    Text name;
    char start[5];
    int picks;
} seen;

static void download(const char *name, const void *bytes, size_t size) {
    assert_true(size > sizeof seen.start);
    text_copy(seen.name.chars, sizeof seen.name.chars, name, strlen(name));
    memcpy(seen.start, bytes, sizeof seen.start - 1);
}

static void pick_file(void) { seen.picks++; }

static App *open_in_browser(void) {
    static const Browser browser = {"page/", download, pick_file};
    App *app = app_create(&(AppOptions){.browser = &browser}, &(Problem){0});
    assert_non_null(app);
    return app;
}

static void assert_fragment(const App *app, const char *expected) {
    char *fragment = sharing_fragment(app);
    assert_string_equal(fragment, expected);
    free(fragment);
}

static void a_link_leads_from_any_screen_to_its_place(void **state) {
    (void)state;
    App *app = open_in_browser();
    tap(app, 'i');
    const size_t before = sharing_bookmark(app).place;
    sharing_open_link(app, "lesson=epa");
    assert_int_equal(app->screen_kind, SCREEN_LESSONS);
    assert_null(app->waiting);
    assert_int_not_equal(sharing_bookmark(app).place, before);
    assert_fragment(app, "lesson=epa");
    sharing_open_link(app, "level=hook");
    assert_int_equal(app->screen_kind, SCREEN_PLAY);
    assert_ptr_equal(session_level(&app->session), builtin_find("hook"));
    assert_fragment(app, "level=hook");
    app_destroy(app);
}

static void a_bad_link_is_explained_and_changes_nothing(void **state) {
    (void)state;
    App *app = open_in_browser();
    tap(app, KEYCODE_F2);
    sharing_open_link(app, "scene=eJyrVspLzE1V");
    assert_string_equal(app->context.message.text.chars,
                        text_get(LANGUAGE_ENGLISH, TEXT_LINK_DAMAGED));
    assert_int_equal(app->screen_kind, SCREEN_EDITOR);
    app_destroy(app);
}

static void a_scene_of_ones_own_travels_whole_and_earns_no_progress(void **state) {
    (void)state;
    App *app = open_in_browser();
    assert_true(navigate_to_new_scene(app, &(Problem){0}));
    char *fragment = sharing_fragment(app);
    sharing_open_link(app, "level=ramp");
    sharing_open_link(app, fragment);
    assert_null(session_level(&app->session));
    assert_int_equal(game_scene(app->session.game)->object_count, 4);
    assert_fragment(app, fragment);
    free(fragment);
    app_destroy(app);
}

static void a_screenshot_downloads_and_a_tab_does_not_quit(void **state) {
    (void)state;
    App *app = open_in_browser();
    Canvas *canvas = black_canvas();
    tap(app, KEYCODE_F12);
    app_draw(app, canvas);
    assert_string_equal(seen.name.chars, "shove-screenshot.png");
    assert_string_equal(seen.start, "\x89PNG");
    tap(app, 'o');
    assert_int_equal(seen.picks, 1);
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = 'q', .ctrl = true});
    assert_false(app_has_quit(app));
    canvas_destroy(canvas);
    app_destroy(app);
}

static void a_desktop_ignores_the_keys_of_a_browser(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    tap(app, 'k');
    tap(app, 'o');
    assert_true(app->context.message.seconds_left <= 0);
    app_destroy(app);
}

static void paste(App *app, const char *text) {
    assert_true(system_set_clipboard_text(text));
    controls_perform(app, (Request){.kind = REQUEST_PASTE_PAIR});
}

static void a_link_opens_however_it_is_pasted(void **state) {
    (void)state;
    static const char *const levels[] = {" https://a.example/#level=ramp",
                                         "\n\thttps://a.example/#level=ramp\r\n",
                                         "<https://a.example/#level=ramp>",
                                         "\"HTTPS://a.example/#level=ramp\"",
                                         "Try #3: a.example/#level=ramp.",
                                         "[Uphill](https://a.example/#level=ramp)",
                                         "\u00a0https://a.example/#level%3Dramp%20",
                                         "#level=ramp",
                                         "a.example/#level=ramp을 보세요"};
    static const char *const pairs[] = {
        "(https://a.example/#pair=" PAIR_START PAIR_END ".105). 2 shapes",
        "> https://a.example/#pair=" PAIR_START "\r\n> " PAIR_END ".\n105\n7 more to come"};
    App *app = open_app("demo", NULL);
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        sharing_open_link(app, "level=hook");
        paste(app, levels[i]);
        assert_fragment(app, "level=ramp");
    }
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        sharing_open_link(app, "level=hook");
        paste(app, pairs[i]);
        assert_int_equal(app->screen_kind, SCREEN_INSPECTOR);
    }
    paste(app, " https://a.example/#lev");
    assert_string_equal(app->context.message.text.chars,
                        text_get(LANGUAGE_ENGLISH, TEXT_LINK_UNKNOWN));
    app_destroy(app);
}

static void a_good_paste_ends_the_error_before_it(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    paste(app, "{");
    assert_true(app->context.message.seconds_left > 0);
    paste(app, "{\"a\": {\"shape\": \"circle\", \"radius\": 2},"
               " \"b\": {\"shape\": \"circle\", \"radius\": 3}}");
    assert_true(app->context.message.seconds_left <= 0);

    tap(app, KEYCODE_F2);
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = 'a', .ctrl = true});
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = 'c', .ctrl = true});
    char *objects = system_clipboard_text();
    const char *const texts[] = {"{", objects};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_true(system_set_clipboard_text(texts[i]));
        app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = 'v', .ctrl = true});
        const Message *message = &app->context.message;
        assert_int_equal(message->tone == TONE_BAD && message->seconds_left > 0, i == 0);
    }
    free(objects);
    draft_undo(app->document->draft);
    app_destroy(app);
}

static void a_message_waits_while_the_window_is_hidden(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *canvas = black_canvas();
    sharing_open_link(app, "level=none");
    app_event(app, &(Event){.kind = EVENT_HIDDEN});
    app_update(app, 60);
    assert_true(app->context.message.seconds_left > 0);
    app_draw(app, canvas);
    app_update(app, 60);
    assert_true(app->context.message.seconds_left <= 0);
    canvas_destroy(canvas);
    app_destroy(app);
}

/* SDL has a clipboard only with a display. */
static int start_dummy_display(void **state) {
    (void)state;
    return setenv("SDL_VIDEODRIVER", "dummy", 1) || SDL_Init(SDL_INIT_VIDEO);
}

static int stop_display(void **state) {
    (void)state;
    SDL_Quit();
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_leads_from_any_screen_to_its_place),
        cmocka_unit_test(a_bad_link_is_explained_and_changes_nothing),
        cmocka_unit_test(a_scene_of_ones_own_travels_whole_and_earns_no_progress),
        cmocka_unit_test(a_screenshot_downloads_and_a_tab_does_not_quit),
        cmocka_unit_test(a_desktop_ignores_the_keys_of_a_browser),
        cmocka_unit_test(a_link_opens_however_it_is_pasted),
        cmocka_unit_test(a_good_paste_ends_the_error_before_it),
        cmocka_unit_test(a_message_waits_while_the_window_is_hidden),
    };
    return cmocka_run_group_tests(tests, start_dummy_display, stop_display);
}
