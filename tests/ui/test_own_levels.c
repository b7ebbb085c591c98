/* The user's own files: deleting them in the menu, and dropping them on the window. */
#include "phone.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_delete_key_asks_first),
        SCRATCH_TEST(a_finger_deletes_but_not_by_a_double_tap),
        SCRATCH_TEST(a_dropped_pair_opens_in_the_inspector),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
