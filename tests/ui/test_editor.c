/* The editor's screen with no window, where the sanitizers can also look for leaks. */
#include "fixture.h"

#include "base/array.h"
#include "support/random.h"
#include "ui/editor/layout.h"

#include <stdlib.h>
#include <string.h>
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
    if (app_text_field(app).w > 0) {
        tap(app, KEYCODE_ESC);
    }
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
    click(app, (shv_vec2){1150, 272});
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

static Editor *editor_of(const App *app) { return (Editor *)app->screen; }

static void use(App *app, CommandKind kind, int value) {
    EditorLayout layout;
    editor_layout(&layout, editor_of(app), app->context.bounds);
    for (int i = 0; i < layout.count; i++) {
        const Control *control = &layout.controls[i];
        if (control->command.kind == kind && control->command.value == value) {
            click(app, area_centre(control->area));
            return;
        }
    }
    fail_msg("no control gives command %d with %d", kind, value);
}

static void send_text(App *app, EventKind kind, const char *text) {
    app_event(app, &(Event){.kind = kind, .text = text});
}

static void type_value(App *app, Property property, const char *text) {
    use(app, COMMAND_PAGE, (int)property_page(property));
    use(app, COMMAND_TYPE, (int)property);
    assert_true(app_text_field(app).w > 0);
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = 'a', .ctrl = true});
    send_text(app, EVENT_TEXT, text);
    tap(app, KEYCODE_ENTER);
    assert_true(app_text_field(app).w == 0);
}

static void assert_property_can_be_set(App *app, Property property) {
    const Piece before = editor_selection(editor_of(app));
    const double old = property_get(&before, property);
    const ValueKind kind = property_kind(property);
    const bool is_switch = property_is_switch(property);
    if (is_switch) {
        use(app, COMMAND_PAGE, (int)property_page(property));
        use(app, COMMAND_SWITCH, (int)property);
    } else {
        type_value(app, property, kind == VALUE_TEXT ? "up:7" : "1,7e1");
    }
    const Piece after = editor_selection(editor_of(app));
    if (kind == VALUE_TEXT) {
        assert_string_equal(property_text(&after, property), "up:7");
    } else {
        assert_true(property_get(&after, property) == (is_switch ? 1 - old : 17));
    }
}

static void every_property_can_be_set_in_the_smallest_window(void **state) {
    (void)state;
    App *app = open_app("shapes", NULL);
    app->context.bounds = (Area){0, 0, CANVAS_LEAST_WIDTH, CANVAS_LEAST_HEIGHT};
    play(app, "f2");
    const size_t objects = draft_scene(app->document->draft)->object_count;
    bool was_set[PROPERTY_COUNT] = {0};
    for (size_t i = 0; i < objects + 2; i++) {
        selection_set(&editor_of(app)->selection,
                      i < objects ? (Item){ROLE_OBJECT, i}
                                  : (Item){.role = i == objects ? ROLE_PLAYER : ROLE_SCENE});
        for (Property property = 0; property < PROPERTY_COUNT; property++) {
            const Piece piece = editor_selection(editor_of(app));
            if (property_applies(&piece, property)) {
                assert_property_can_be_set(app, property);
                was_set[property] = true;
            }
        }
    }
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        assert_true(was_set[property]);
    }
    undo_all_and_close(app);
}

static void korean_is_composed_and_deleted_by_character(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "f2");
    use(app, COMMAND_PAGE, PAGE_DETAILS);
    type_value(app, PROPERTY_NAME_KOREAN, "{0}%s 상자");
    use(app, COMMAND_TYPE, PROPERTY_NAME_KOREAN);
    play(app, "l i 2 space");
    tap(app, KEYCODE_BACKSPACE);
    send_text(app, EVENT_COMPOSING, "ㅊ");
    tap(app, KEYCODE_BACKSPACE);
    send_text(app, EVENT_TEXT, "추");
    send_text(app, EVENT_TEXT, "\xff");
    send_text(app, EVENT_COMPOSING, "밭");
    use(app, COMMAND_PAGE, PAGE_MAIN);
    assert_string_equal(draft_scene(app->document->draft)->name.in[LANGUAGE_KOREAN],
                        "{0}%s 상추밭");
    assert_int_equal(app->context.language, LANGUAGE_ENGLISH);
    assert_int_equal(editor_of(app)->tool, TOOL_SELECT);
    undo_all_and_close(app);
}

static App *edit_first_object(void) {
    App *app = open_app("demo", NULL);
    play(app, "f2");
    selection_set(&editor_of(app)->selection, (Item){ROLE_OBJECT, 0});
    return app;
}

static double value_of(const App *app, Property property) {
    const Piece piece = editor_selection(editor_of(app));
    return property_get(&piece, property);
}

static void a_comma_that_could_mark_thousands_is_refused(void **state) {
    (void)state;
    App *app = edit_first_object();
    const char *const clear[] = {"0,125", "1,25", "1,2500", "1800,125", "1.800"};
    const double meant[] = {0.125, 1.25, 1.25, 1800.125, 1.8};
    for (size_t i = 0; i < COUNT_OF(clear); i++) {
        type_value(app, PROPERTY_X, clear[i]);
        assert_true(value_of(app, PROPERTY_X) == meant[i]);
    }
    const char *const ambiguous[] = {"1,800", " -12,000", "−100,500 ", "1,800,000", "1,800.5"};
    for (size_t i = 0; i < COUNT_OF(ambiguous); i++) {
        use(app, COMMAND_TYPE, PROPERTY_X);
        send_text(app, EVENT_TEXT, ambiguous[i]);
        tap(app, KEYCODE_ENTER);
        assert_string_equal(app->context.message.text.chars,
                            context_text(&app->context, TEXT_EDIT_AMBIGUOUS_NUMBER));
        assert_true(value_of(app, PROPERTY_X) == 1.8 && app_text_field(app).w > 0);
        tap(app, KEYCODE_ESC);
    }
    undo_all_and_close(app);
}

static void tab_goes_round_the_fields_of_a_page(void **state) {
    (void)state;
    App *app = edit_first_object();
    use(app, COMMAND_TYPE, PROPERTY_X);
    send_text(app, EVENT_TEXT, "12");
    play(app, "tab 3");
    send_text(app, EVENT_TEXT, "3");
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = KEYCODE_TAB, .shift = true});
    assert_true(value_of(app, PROPERTY_X) == 12 && value_of(app, PROPERTY_Y) == 3);
    assert_int_equal(editor_of(app)->entry.property, PROPERTY_X);
    assert_int_equal(editor_of(app)->tool, TOOL_SELECT);
    use(app, COMMAND_PAGE, PAGE_RULES);
    use(app, COMMAND_TYPE, PROPERTY_SPIN);
    for (int presses = 1; presses <= 6; presses++) {
        tap(app, KEYCODE_TAB);
        assert_true(app_text_field(app).w > 0);
        assert_int_equal(editor_of(app)->entry.property == PROPERTY_SPIN, presses == 6);
    }
    undo_all_and_close(app);
}

static void a_click_places_the_caret(void **state) {
    (void)state;
    App *app = edit_first_object();
    Canvas *canvas = black_canvas();
    type_value(app, PROPERTY_NAME_KOREAN, "나무 상자");
    use(app, COMMAND_TYPE, PROPERTY_NAME_KOREAN);
    const Area field = app_text_field(app);
    tap(app, KEYCODE_ESC);
    const char *const before[] = {"나무", ""};
    for (size_t i = 0; i < COUNT_OF(before); i++) {
        const double x = field.x + 7 + label_width(canvas, before[i], (TextStyle){.size = 14});
        click(app, (shv_vec2){x - 2, area_centre(field).y});
        app_draw(app, canvas);
        send_text(app, EVENT_TEXT, "|");
    }
    assert_string_equal(editor_of(app)->entry.field.chars, "|나무| 상자");
    canvas_destroy(canvas);
    undo_all_and_close(app);
}

static void what_backspace_will_erase_stays_in_view(void **state) {
    (void)state;
    App *app = open_app("ramp", NULL);
    Canvas *canvas = black_canvas();
    play(app, "f2");
    use(app, COMMAND_PAGE, PAGE_DETAILS);
    use(app, COMMAND_TYPE, PROPERTY_HINT_ENGLISH);
    const Entry *entry = &editor_of(app)->entry;
    const TextStyle style = {.size = 14};
    const double room = app_text_field(app).w;
    app_draw(app, canvas);
    tap(app, KEYCODE_END);
    app_draw(app, canvas);
    assert_true(entry->scroll > room);
    while (entry->field.caret > 0) {
        tap(app, KEYCODE_BACKSPACE);
        app_draw(app, canvas);
        const double shown = label_width(canvas, entry->field.chars, style) - entry->scroll;
        assert_true(shown < room && (entry->scroll == 0 || shown > room / 2));
    }
    canvas_destroy(canvas);
    undo_all_and_close(app);
}

static void tab_keeps_the_focus_when_the_next_text_is_too_long_to_type(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "f2");
    char keys[2 * LIMIT_PHRASE_BYTES + 1] = "";
    for (size_t i = 0; i + 1 < sizeof keys; i++) {
        keys[i] = "up:1 "[i % 5];
    }
    const Piece scene = editor_selection(editor_of(app));
    assert_true(editor_change(editor_of(app), property_set_text(&scene, PROPERTY_SOLUTION, keys)));
    use(app, COMMAND_PAGE, PAGE_RULES);
    use(app, COMMAND_TYPE, PROPERTY_GRAVITY);
    play(app, "tab 3");
    assert_true(app_text_field(app).w > 0);
    assert_int_equal(editor_of(app)->tool, TOOL_SELECT);
    undo_all_and_close(app);
}

static Text note_on(App *app, Property property) {
    return editor_idle_note(editor_of(app), property);
}

static void each_field_that_does_nothing_says_so(void **state) {
    (void)state;
    App *app = edit_first_object();
    use(app, COMMAND_MODE, SHV_MODE_PUSHABLE);
    assert_string_equal(note_on(app, PROPERTY_ONE_WAY).chars, "");
    type_value(app, PROPERTY_BELT_X, "60");
    use(app, COMMAND_SWITCH, PROPERTY_ONE_WAY);
    assert_non_null(strstr(note_on(app, PROPERTY_BELT_X).chars, "ghost"));
    assert_string_equal(note_on(app, PROPERTY_ONE_WAY).chars,
                        "“One-way” works only while the object is solid or a wall.");
    use(app, COMMAND_PAGE, PAGE_MAIN);
    use(app, COMMAND_MODE, SHV_MODE_WALL);
    assert_string_equal(note_on(app, PROPERTY_ONE_WAY).chars, "");
    use(app, COMMAND_PAGE, PAGE_RULES);
    use(app, COMMAND_SWITCH, PROPERTY_CRUSHES);
    use(app, COMMAND_SWITCH, PROPERTY_LOOP);
    assert_non_null(strstr(note_on(app, PROPERTY_CRUSHES).chars, "moves"));
    assert_non_null(strstr(note_on(app, PROPERTY_LOOP).chars, "has a path"));
    use(app, COMMAND_PATH, 1);
    assert_string_equal(note_on(app, PROPERTY_CRUSHES).chars, "");
    assert_string_equal(note_on(app, PROPERTY_LOOP).chars, "");
    undo_all_and_close(app);
}

static TrialState verdict(App *app) {
    do {
        app_update(app, 0);
    } while (editor_of(app)->trial.state == TRIAL_RUNNING);
    return editor_of(app)->trial.state;
}

static void a_recording_wins_until_the_level_changes(void **state) {
    (void)state;
    App *app = open_app("ramp", NULL);
    char *winning = strdup(game_scene(app->session.game)->solution);
    play(app, "f2");
    use(app, COMMAND_PAGE, PAGE_RULES);
    use(app, COMMAND_RECORD, 0);
    play(app, "left:3 f2");
    assert_false(draft_can_undo(app->document->draft));
    use(app, COMMAND_RECORD, 0);
    play(app, "up:9 r left:4 z:4");
    play(app, winning);
    free(winning);
    assert_int_equal(app->screen_kind, SCREEN_EDITOR);
    assert_memory_equal(draft_scene(app->document->draft)->solution, "left:4 z:4 ", 11);
    assert_int_equal(verdict(app), TRIAL_WINS);
    selection_set(&editor_of(app)->selection, (Item){ROLE_GOAL, 0});
    type_value(app, PROPERTY_X, "-9e3");
    assert_int_equal(verdict(app), TRIAL_FAILS);
    undo_all_and_close(app);
}

static void drag(App *app, shv_vec2 from, shv_vec2 to) {
    app_event(app, &(Event){.kind = EVENT_MOUSE_DOWN, .at = from});
    app_event(app, &(Event){.kind = EVENT_MOUSE_MOVE, .at = to});
    app_event(app, &(Event){.kind = EVENT_MOUSE_UP, .at = to});
}

static void several_pieces_move_and_go_as_one_step(void **state) {
    (void)state;
    App *app = open_app("demo", NULL);
    play(app, "f2");
    Editor *editor = editor_of(app);
    Draft *draft = app->document->draft;
    const Scene *scene = draft_scene(draft);
    const size_t first = scene->object_count;
    editor->camera.zoom = 1;
    editor->camera.centre = (shv_vec2){5000, 0};
    for (int i = 0; i < 2; i++) {
        play(app, "2");
        drag(app, (shv_vec2){210 + 200 * i, 166}, (shv_vec2){310 + 200 * i, 206});
    }
    assert_true(scene->objects[first].spec.size.x == 100 &&
                scene->objects[first].spec.size.y == 40);
    drag(app, (shv_vec2){100, 110}, (shv_vec2){700, 300});
    drag(app, (shv_vec2){250, 180}, (shv_vec2){250, 280});
    assert_true(scene->objects[first + 1].spec.position.y == -80);
    use(app, COMMAND_DUPLICATE, 0);
    assert_int_equal(scene->object_count, first + 4);
    use(app, COMMAND_DELETE, 0);
    assert_int_equal(scene->object_count, first + 2);
    use(app, COMMAND_UNDO, 0);
    assert_int_equal(scene->object_count, first + 4);
    use(app, COMMAND_UNDO, 0);
    use(app, COMMAND_UNDO, 0);
    assert_int_equal(scene->object_count, first + 2);
    assert_true(scene->objects[first].spec.position.y == -180 &&
                scene->objects[first + 1].spec.position.y == -180);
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
        /* Between the toolbar and the key bar, whose Play would end the editing. */
        event.at = (shv_vec2){random_between(random, 0, 1280),
                              random_between(random, 70, 720 - BAR_HEIGHT)};
    }
    return event;
}

static bool starts_anew(const App *app, const Event *event) {
    EditorLayout layout;
    editor_layout(&layout, (const Editor *)app->screen, app->context.bounds);
    const Control *control = layout_control_at(&layout, event->at);
    return event->kind == EVENT_MOUSE_DOWN && control &&
           (control->command.kind == COMMAND_NEW || control->command.kind == COMMAND_RECORD);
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
        cmocka_unit_test(every_property_can_be_set_in_the_smallest_window),
        cmocka_unit_test(a_comma_that_could_mark_thousands_is_refused),
        cmocka_unit_test(tab_goes_round_the_fields_of_a_page),
        cmocka_unit_test(a_click_places_the_caret),
        cmocka_unit_test(what_backspace_will_erase_stays_in_view),
        cmocka_unit_test(tab_keeps_the_focus_when_the_next_text_is_too_long_to_type),
        cmocka_unit_test(each_field_that_does_nothing_says_so),
        cmocka_unit_test(korean_is_composed_and_deleted_by_character),
        cmocka_unit_test(a_recording_wins_until_the_level_changes),
        cmocka_unit_test(several_pieces_move_and_go_as_one_step),
        cmocka_unit_test(any_input_leaves_a_scene_that_can_be_saved),
    };
    return cmocka_run_group_tests(tests, lose_every_folder, NULL);
}
