/* The App as a page drives it: links in, and downloads out. */
#include "fixture.h"

#include "ui/navigation.h"
#include "ui/sharing.h"

#include <stdlib.h>
#include <string.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_leads_from_any_screen_to_its_place),
        cmocka_unit_test(a_bad_link_is_explained_and_changes_nothing),
        cmocka_unit_test(a_scene_of_ones_own_travels_whole_and_earns_no_progress),
        cmocka_unit_test(a_screenshot_downloads_and_a_tab_does_not_quit),
        cmocka_unit_test(a_desktop_ignores_the_keys_of_a_browser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
