/* The user's own files: deleting them in the menu, and dropping them on the window. */
#include "phone.h"

#include "base/array.h"
#include "base/file.h"
#include "base/scratch.h"
#include "ui/controls.h"
#include "ui/gfx/widgets.h"

static const char LEVEL[] = "scenes/hall.json";
static const MenuPlace FIRST_OWN = {MENU_OWN, 0};

static void open_menu_with_a_level(App *app) {
    assert_true(file_make_folder("scenes"));
    put_file(LEVEL, "{\"player\": {\"shape\": \"circle\", \"radius\": 20}}");
    app->menu.folder = "./";
    controls_perform(app, (Request){.kind = REQUEST_OPEN_MENU});
}

static void the_delete_key_asks_first(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    open_menu_with_a_level(app);
    tap(app, KEYCODE_DELETE); /* on a built-in scene */
    assert_false(app->menu.own.asks_to_delete);
    tap(app, KEYCODE_LEFT);
    tap(app, KEYCODE_LEFT);
    tap(app, KEYCODE_DELETE);
    tap(app, KEYCODE_ESC);
    assert_true(file_exists(LEVEL));
    assert_int_equal(app->overlay, OVERLAY_MENU);
    tap(app, KEYCODE_DELETE);
    tap(app, KEYCODE_ENTER);
    assert_false(file_exists(LEVEL));
    assert_int_equal(app->menu.own.count, 0);
    assert_int_not_equal(app->menu.chosen.column, MENU_OWN);
    app_destroy(app);
}

static void delete_by_finger(Phone phone) {
    App *app = phone.app;
    open_menu_with_a_level(app);
    phone_draw(phone, NULL);
    const Area row =
        phone_scroll_to(phone, widget_sheet_layout(app->context.bounds).body,
                        menu_area_of(&app->menu, FIRST_OWN), &app->menu.scroller.offset);
    const Area cross = {row.x + row.w - row.h, row.y, row.h, row.h};
    phone_tap(phone, cross);
    phone_draw(phone, "delete");
    phone_tap(phone, cross);
    assert_true(file_exists(LEVEL));
    phone_tap(phone, cross);
    phone_tap(phone, area_column(row, 0, 2, 0));
    assert_false(file_exists(LEVEL));
    assert_int_equal(app->overlay, OVERLAY_MENU);
}

static void a_finger_deletes_but_not_by_a_double_tap(void **state) {
    (void)state;
    on_each_phone(delete_by_finger);
}

static void a_dropped_pair_opens_in_the_inspector(void **state) {
    (void)state;
    put_file("pair.json", "{\"a\": {\"shape\": \"circle\", \"radius\": 2},"
                          " \"b\": {\"shape\": \"circle\", \"radius\": 3}}");
    App *app = open_app("demo", NULL);
    app_event(app, &(Event){.kind = EVENT_DROP_FILE, .path = "pair.json"});
    assert_int_equal(app->screen_kind, SCREEN_INSPECTOR);
    assert_true(app->context.message.seconds_left <= 0);
    app_destroy(app);
}

static void list_titles(Phone phone) {
    App *app = phone.app;
    assert_true(file_make_folder("scenes"));
    static const char *const files[][2] = {
        {"scenes/a.json", "{\"en\": \"The long way round the great hall\", \"ko\": \"큰 홀을 멀리 "
                          "돌아가는 아주 긴 길\"}"},
        {"scenes/b.json", "\"Cellar\""},
        {"scenes/b-unsaved-1.json", "\"Cellar\""}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char text[256];
        (void)snprintf(text, sizeof text,
                       "{\"name\": %s, \"player\": {\"shape\": \"circle\", \"radius\": 20}}",
                       files[i][1]);
        put_file(files[i][0], text);
    }
    put_file("scenes/broken.json", "{");
    open_menu_with_a_level(app);
    static const char *const titles[][LANGUAGE_COUNT + 1] = {
        {"The long way round the great hall", "큰 홀을 멀리 돌아가는 아주 긴 길", "a.json"},
        {"Cellar", "Cellar", "b.json"},
        {"Cellar", "Cellar", "b-unsaved-1.json"},
        {"broken", "broken", "broken.json"},
        {"hall", "hall", "hall.json"}};
    const OwnLevels *own = &app->menu.own;
    const Language language = app->context.language;
    assert_int_equal(own->count, COUNT_OF(titles));
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        int row = 0;
        while (row < own->count - 1 &&
               strcmp(path_name(own->paths[row].chars), titles[i][LANGUAGE_COUNT]) != 0) {
            row++;
        }
        assert_string_equal(own->titles[row].in[language].chars, titles[i][language]);
    }
    phone_draw(phone, NULL);
    phone_scroll_to(phone, widget_sheet_layout(app->context.bounds).body,
                    menu_area_of(&app->menu, (MenuPlace){MENU_OWN, own->count - 1}),
                    &app->menu.scroller.offset);
    phone_draw(phone, "titles");
}

static void levels_are_listed_by_title(void **state) {
    (void)state;
    on_each_phone(list_titles);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_delete_key_asks_first),
        SCRATCH_TEST(a_finger_deletes_but_not_by_a_double_tap),
        SCRATCH_TEST(a_dropped_pair_opens_in_the_inspector),
        SCRATCH_TEST(levels_are_listed_by_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
