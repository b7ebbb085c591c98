/* The editor's screen with no window, where the sanitizers can also look for leaks. */
#include "fixture.h"

#include "base/array.h"
#include "support/random.h"
#include "ui/editor/layout.h"

#include <stdlib.h>
#include <unistd.h>

/* The working folder is removed under the test, so that the editor has nowhere to write. */
static int lose_every_folder(void **state) {
    (void)state;
    char folder[] = "/tmp/shove-XXXXXX";
    return mkdtemp(folder) && chdir(folder) == 0 ? rmdir(folder) : -1;
}

static void click(App *app, shv_vec2 at) {
    app_event(app, &(Event){.kind = EVENT_MOUSE_DOWN, .at = at});
    app_event(app, &(Event){.kind = EVENT_MOUSE_UP, .at = at});
}

static void undo_all_and_close(App *app) {
    while (draft_can_undo(app->document->draft)) {
        app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = 'z', .ctrl = true});
    }
    app_event(app, &(Event){.kind = EVENT_QUIT});
    assert_true(app_has_quit(app));
    app_destroy(app);
}

static void quitting_is_refused_when_work_cannot_be_written(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    const size_t count = game_scene(app->session.game)->object_count;
    play(app, "f2 2");
    click(app, (shv_vec2){500, 250});
    app_event(app, &(Event){.kind = EVENT_QUIT});
    assert_false(app_has_quit(app));
    assert_int_equal(app->context.message.tone, TONE_BAD);
    assert_int_equal(draft_scene(app->document->draft)->object_count, count + 1);
    undo_all_and_close(app);
}

static void an_empty_room_replaces_the_scene_and_stays_in_the_editor(void **state) {
    (void)state;
    App *app = open_app("ramp", NULL);
    play(app, "f2");
    click(app, (shv_vec2){1150, 248});
    assert_int_equal(app->screen_kind, SCREEN_EDITOR);
    assert_null(app->session.builtin);
    assert_int_equal(game_scene(app->session.game)->banned, 0);
    assert_int_equal(draft_scene(app->document->draft)->object_count, 4);
    undo_all_and_close(app);
}

static void each_kind_of_shape_has_a_tool_that_fits_the_toolbar(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "f2");
    const Editor *editor = (const Editor *)app->screen;
    EditorLayout layout;
    editor_layout(&layout, editor, (Area){0, 0, CANVAS_LEAST_WIDTH, CANVAS_LEAST_HEIGHT});
    for (int i = tool_count(); i < layout.count; i++) {
        const Area last_tool = layout.controls[tool_count() - 1].area;
        assert_true(layout.controls[i].area.x >= last_tool.x + last_tool.w);
    }
    editor_layout(&layout, editor, app->context.bounds);
    for (int i = 0; i < shape_kind_count; i++) {
        click(app, area_centre(layout.controls[i + 1].area));
        click(app, (shv_vec2){500, 250});
        assert_int_equal(editor_selection(editor).object.spec.kind, shape_kinds[i].id);
    }
    undo_all_and_close(app);
}

static Event random_event(Random *random, shv_vec2 mouse) {
    static const Keycode keys[] = {'1',          '2', '4', '5', '6',           '7', KEYCODE_DELETE,
                                   KEYCODE_LEFT, 'e', 'm', 'g', KEYCODE_ENTER, 'f', '-',
                                   '0'};
    static const Keycode chords[] = {'z', 'y', 'd'};
    Event event = {.kind = (EventKind)random_below(random, EVENT_WHEEL + 1),
                   .ctrl = random_below(random, 4) == 0,
                   .at = mouse,
                   .button = random_below(random, 5) ? MOUSE_LEFT : MOUSE_RIGHT,
                   .wheel = random_between(random, -1, 1)};
    event.key = event.ctrl ? chords[random_below(random, COUNT_OF(chords))]
                           : keys[random_below(random, COUNT_OF(keys))];
    if (event.kind == EVENT_MOUSE_MOVE) {
        /* Below the toolbar, whose Play button would end the editing. */
        event.at = (shv_vec2){random_between(random, 0, 1280), random_between(random, 70, 720)};
    }
    return event;
}

static bool starts_anew(const App *app, const Event *event) {
    EditorLayout layout;
    editor_layout(&layout, (const Editor *)app->screen, app->context.bounds);
    const Control *control = layout_control_at(&layout, event->at);
    return event->kind == EVENT_MOUSE_DOWN && control && control->command.kind == COMMAND_NEW;
}

static void any_input_leaves_a_scene_that_can_be_saved(void **state) {
    (void)state;
    App *app = open_app("shapes", NULL);
    Canvas *canvas = black_canvas();
    Random random = {11};
    play(app, "f2");
    for (int i = 0; i < 20000; i++) {
        const Event event = random_event(&random, app->context.mouse);
        if (!starts_anew(app, &event)) {
            app_event(app, &event);
        }
        if (i % 1000 == 0) {
            app_draw(app, canvas);
            assert_true(scene_check(draft_scene(app->document->draft), &(Problem){0}));
        }
    }
    assert_true(draft_revision(app->document->draft) > 100);
    canvas_destroy(canvas);
    undo_all_and_close(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quitting_is_refused_when_work_cannot_be_written),
        cmocka_unit_test(an_empty_room_replaces_the_scene_and_stays_in_the_editor),
        cmocka_unit_test(each_kind_of_shape_has_a_tool_that_fits_the_toolbar),
        cmocka_unit_test(any_input_leaves_a_scene_that_can_be_saved),
    };
    return cmocka_run_group_tests(tests, lose_every_folder, NULL);
}
