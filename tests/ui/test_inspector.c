/* The inspector among the App's help, messages and pause, with no window. */
#include "fixture.h"

#include "ui/inspector/model.h"

#include <string.h>

static const Inspector *inspector_of(const App *app) {
    return app->screen_kind == SCREEN_INSPECTOR ? (const Inspector *)app->screen : NULL;
}

static double distance_shown_after(const char *keys) {
    App *app = open_app("demo", NULL);
    play(app, keys);
    const double distance = inspector_of(app)->explanation.answer.distance;
    app_destroy(app);
    return distance;
}

static void it_opens_on_the_push_that_just_ended(void **state) {
    (void)state;
    assert_near(distance_shown_after("down:60 p i"), -4, 1e-9);
    assert_near(distance_shown_after("down:60 wait:30 p i"), -4, 1e-9);
    assert_near(distance_shown_after("down:60 wait:30 i"), -4, 1e-9);
    assert_near(distance_shown_after("down:60 wait:30 i wait:30"), -4, 1e-9);
    assert_near(distance_shown_after("down:60 wait:30 i up:3"), 12, 1e-9);
    assert_near(distance_shown_after("down:60 up:3 p i"), 12, 1e-9);
}

static void a_contact_at_a_joint_is_shown_with_its_own_vector(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "down:60");
    const Game *game = app->session.game;
    GameContact contact = game_contacts(game).items[0];
    contact.found.at_joint = true;
    contact.found.vector = (shv_vec2){3, -4};
    const Subject subject = subject_of_contact(game, &contact);
    Explanation explanation;
    assert_true(explanation_create(&explanation, &subject.question, &(Problem){0}));
    assert_int_equal(explanation.landing, LANDS_AT_JOINT);
    assert_near(explanation.answer.distance, -5, 1e-12);
    assert_near(explanation.of_parts.distance, -4, 1e-9);
    explanation_free(&explanation);
    app_destroy(app);
}

static void the_contact_of_a_machine_is_shown_too(void **state) {
    (void)state;
    App *app = open_app("machines", NULL);
    play(app, "wait:80 p i");
    const Inspector *inspector = inspector_of(app);
    assert_true(inspector->subject.a == 1 && inspector->subject.b == 8); /* piston and boulder */
    assert_near(inspector->explanation.answer.distance, -1, 1e-6);
    app_destroy(app);
}

static void a_long_wall_does_not_dwarf_the_last_contact(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "down:60 wait:30 p i");
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        assert_true(inspector_of(app)->panes[id].camera.zoom >= 1);
    }
    app_destroy(app);
}

static void a_key_listed_in_the_help_works_from_there(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "i f1");
    tap(app, 's');
    assert_true(inspector_of(app)->swapped);
    assert_null(strstr(app_title(app).chars, "Help"));
    play(app, "f1 esc");
    assert_non_null(inspector_of(app));
    assert_null(strstr(app_title(app).chars, "Help"));
    app_destroy(app);
}

static void a_message_hides_neither_the_legend_nor_the_sentence(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *plain = black_canvas();
    Canvas *with_message = black_canvas();
    play(app, "i");
    app_draw(app, plain);
    context_say(&app->context, TONE_GOOD, "Copied.");
    app_draw(app, with_message);
    const Pixels before = canvas_pixels(plain);
    const Pixels after = canvas_pixels(with_message);
    const size_t upper = (size_t)inspector_layout(&app->context).legend.y * (size_t)before.width;
    const size_t lower = (size_t)before.width * (size_t)before.height - upper;
    assert_memory_not_equal(before.data, after.data, upper * sizeof *before.data);
    assert_memory_equal(before.data + upper, after.data + upper, lower * sizeof *before.data);
    canvas_destroy(plain);
    canvas_destroy(with_message);
    app_destroy(app);
}

static void a_click_on_a_term_asks_for_its_lesson(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    Canvas *canvas = black_canvas();
    assert_true(app_inspect_step(app, 2));
    app_draw(app, canvas);
    /* The caption, the legend's four marks, the step's title, and the yes-or-no stop. */
    const LessonId lessons[] = {LESSON_DIFFERENCE, LESSON_DIFFERENCE, LESSON_GJK, LESSON_GJK,
                                LESSON_SUPPORT,    LESSON_GJK,        LESSON_GJK};
    const Links *links = &inspector_of(app)->links;
    assert_int_equal(links->count, sizeof lessons / sizeof *lessons);
    for (int i = 0; i < links->count; i++) {
        const Event click = {.kind = EVENT_MOUSE_DOWN,
                             .button = MOUSE_LEFT,
                             .at = area_centre(links->items[i].area)};
        const Request request = app->screen->event(app->screen, &click);
        assert_int_equal(request.kind, REQUEST_OPEN_LESSON);
        assert_int_equal(request.lesson, lessons[i]);
    }
    canvas_destroy(canvas);
    app_destroy(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_opens_on_the_push_that_just_ended),
        cmocka_unit_test(a_contact_at_a_joint_is_shown_with_its_own_vector),
        cmocka_unit_test(the_contact_of_a_machine_is_shown_too),
        cmocka_unit_test(a_long_wall_does_not_dwarf_the_last_contact),
        cmocka_unit_test(a_key_listed_in_the_help_works_from_there),
        cmocka_unit_test(a_message_hides_neither_the_legend_nor_the_sentence),
        cmocka_unit_test(a_click_on_a_term_asks_for_its_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
