/* What the Korean game says of a file that it cannot use whole. */
#include "fixture.h"

#include "base/scratch.h"

static App *open_in_korean(void) {
    App *app =
        app_create(&(AppOptions){.language = LANGUAGE_KOREAN, .folder = "./"}, &(Problem){0});
    assert_non_null(app);
    return app;
}

static const char *said_of_dropping(App *app, const char *text) {
    put_file("a.json", text);
    app_event(app, &(Event){.kind = EVENT_DROP_FILE, .path = "a.json"});
    return app->context.message.text.chars;
}

static void a_dropped_file_is_refused_or_warned_of_in_korean(void **state) {
    (void)state;
    App *app = open_in_korean();
    assert_mentions(said_of_dropping(app, "{\"a\": 1 \"b\": 2}"),
                    "a.json: 1행: 8열: a: 여기에 쉼표가 빠졌습니다");
    const char *said = said_of_dropping(
        app, "{\"player\": {\"shape\": \"circle\", \"radius\": 9, \"sped\": 1}, \"gaols\": []}");
    assert_mentions(said, "가장 비슷한 키는 \"speed\"입니다");
    assert_mentions(said, "가장 비슷한 키는 \"goals\"입니다");
    app_destroy(app);
}

static void a_dropped_pair_is_judged_as_a_pair(void **state) {
    (void)state;
    App *app = open_in_korean();
    assert_mentions(said_of_dropping(app, "{\"a\": [[0, 0]]}"), "b: 빠져 있습니다");
    assert_mentions(said_of_dropping(app, "[{\"a\": [[0, 0]], \"b\": [[1, 1]], \"cliam\": null}]"),
                    "\"claim\"");
    assert_int_equal(app->screen_kind, SCREEN_INSPECTOR);
    app_destroy(app);
}

static void damaged_progress_is_explained_in_korean(void **state) {
    (void)state;
    put_file("progress.json", "{\"won\": 3}");
    App *app = open_in_korean();
    app_update(app, 0);
    assert_mentions(app->context.message.text.chars, "won: 필요한 값은 레벨 목록입니다");
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_dropped_file_is_refused_or_warned_of_in_korean),
        SCRATCH_TEST(a_dropped_pair_is_judged_as_a_pair),
        SCRATCH_TEST(damaged_progress_is_explained_in_korean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
