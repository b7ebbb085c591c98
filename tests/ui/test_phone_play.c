/* Playing on a phone: the pad, the menu, the help, and the ways into the other screens and out. */
#include "phone.h"

#include "base/vector.h"
#include "ui/editor/frame.h"
#include "ui/editor/model.h"
#include "ui/overlays/offer.h"
#include "ui/play/victory.h"
#include "ui/shared/game_view.h"

static const double TICK = 1.0 / TICKS_PER_SECOND;

static PlayLayout layout_of(Phone phone) {
    return play_layout(&phone.app->context, &phone.app->session);
}

/* Empty if the pad has none. */
static Area button_for(Phone phone, Key key) {
    const PadLayout pad = layout_of(phone).pad;
    for (int i = 0; i < pad.count; i++) {
        if (pad.buttons[i].request.kind == REQUEST_GAME_KEY && pad.buttons[i].request.key == key) {
            return pad.buttons[i].area;
        }
    }
    return (Area){0};
}

/* A finger for each key that has a button, and a thumb for the arrows. */
static void touch_keys(Phone phone, KeySet keys, EventKind kind) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        const Area button = button_for(phone, key);
        if (keys & KEY_BIT(key) && button.w > 0) {
            phone_finger(phone, kind, 1 + (int)key, area_centre(button));
            keys &= ~KEY_BIT(key);
        }
    }
    assert_true(keys < KEY_BIT(KEY_Q));
    if (keys) {
        const shv_vec2 way = vector_unit(input_from_keys(keys).steer);
        phone_finger(phone, kind, 0,
                     vector_add(area_centre(layout_of(phone).pad.arrows), vector_scale(way, 40)));
    }
}

static void play_by_touch(Phone phone, const char *keys) {
    Script script;
    assert_true(script_parse(&script, keys, &(Problem){0}));
    for (size_t i = 0; i < script.count; i++) {
        touch_keys(phone, script.steps[i].keys, EVENT_FINGER_DOWN);
        for (int tick = 0; tick < script.steps[i].ticks; tick++) {
            app_update(phone.app, TICK);
        }
        touch_keys(phone, script.steps[i].keys, EVENT_FINGER_UP);
    }
    script_free(&script);
}

static void every_level_is_won_by_touch_and_leads_to_the_next(void **state) {
    (void)state;
    for (int size = 0; size < 2; size++) {
        const Phone phone = phone_open("demo", PHONE_SIZES[size], (Language)size);
        const Session *session = &phone.app->session;
        phone_choose(phone, (MenuPlace){MENU_BASICS, 0});
        for (const Builtin *level = session->builtin; level; level = builtin_next_level(level)) {
            assert_ptr_equal(session_level(session), level);
            phone_draw(phone, level->id);
            play_by_touch(phone, game_scene(session->game)->solution);
            if (!game_status(session->game).has_won) {
                fail_msg("%s was not won", level->id);
            }
            phone_draw(phone, "won");
            const PlayLayout layout = layout_of(phone);
            assert_finger_sized(victory_button_area(&layout));
            phone_tap(phone, victory_button_area(&layout));
        }
        assert_int_equal(phone.app->overlay, OVERLAY_MENU);
        phone_close(phone);
    }
}

static void assert_play_fits(Phone phone) {
    const Context *context = &phone.app->context;
    const Scene *scene = game_scene(phone.app->session.game);
    const PlayLayout layout = layout_of(phone);
    Area parts[4 + MOST_PAD_BUTTONS] = {layout.header, layout.viewport, layout.readout,
                                        layout.pad.arrows};
    for (int i = 0; i < layout.pad.count; i++) {
        const PadButton *button = &layout.pad.buttons[i];
        parts[4 + i] = button->area;
        assert_true(button->area.w >= TOUCH_TARGET && button->area.h >= TOUCH_TARGET - 4);
        assert_fits(phone, button->area.w - 2, context_text(context, button->name),
                    (TextStyle){.size = SIZE_SMALL});
    }
    assert_apart(context->bounds, parts, 4 + layout.pad.count);
    for (Key key = 0; key < KEY_COUNT; key++) {
        const bool is_digit = key >= KEY_1 && key <= KEY_9;
        if (KEY_BIT(key) & KEYS_PLAY_CHANGING &&
            (!is_digit || session_level(&phone.app->session))) {
            assert_int_equal(button_for(phone, key).w > 0, !(scene->banned & KEY_BIT(key)));
        }
    }
    const char *lines[] = {phrase_in(&scene->hint, context->language),
                           context_text(context, TEXT_LEVEL_TASK)};
    for (int i = 0; i < 2; i++) {
        if (label_wrap_height(phone.canvas, layout.task.w, lines[i],
                              (TextStyle){.size = TASK_SIZE}) > layout.task.h) {
            fail_msg("\"%s\" is cut short in %g points", lines[i], layout.task.w);
        }
    }
}

static void every_scene_has_its_keys_and_its_words_in_full(void **state) {
    (void)state;
    for (int size = 0; size < PHONE_SIZE_COUNT; size++) {
        const Phone phone = phone_open("demo", PHONE_SIZES[size], LANGUAGE_ENGLISH);
        for (size_t i = 0; i < builtin_count; i++) {
            app_event(phone.app, &(Event){.kind = EVENT_DROP_FILE, .path = builtins[i].id});
            for (Language language = 0; language < LANGUAGE_COUNT; language++) {
                phone.app->context.language = language;
                assert_play_fits(phone);
            }
        }
        phone_close(phone);
    }
}

static void a_thumb_slides_between_arrows_and_nothing_stays_held(void **state) {
    (void)state;
    const Phone phone = phone_open("demo", PHONE_SIZES[0], LANGUAGE_ENGLISH);
    const Session *session = &phone.app->session;
    const shv_vec2 centre = area_centre(layout_of(phone).pad.arrows);
    const shv_vec2 right = {centre.x + 40, centre.y + 15};
    phone_finger(phone, EVENT_FINGER_DOWN, 0, centre);
    assert_int_equal(session->held, 0);
    phone_finger(phone, EVENT_FINGER_MOVE, 0, right);
    assert_int_equal(session->held, KEY_BIT(KEY_RIGHT));
    touch_keys(phone, KEY_BIT(KEY_Q), EVENT_FINGER_DOWN);
    phone_finger(phone, EVENT_FINGER_MOVE, 0, (shv_vec2){centre.x + 200, centre.y - 200});
    assert_int_equal(session->held, KEY_BIT(KEY_RIGHT) | KEY_BIT(KEY_UP) | KEY_BIT(KEY_Q));

    app_event(phone.app, &(Event){.kind = EVENT_HIDDEN});
    phone_finger(phone, EVENT_FINGER_MOVE, 0, right);
    assert_int_equal(session->held, 0);
    assert_true(session->paused);
    phone_draw(phone, "paused");
    phone_tap(phone, button_for(phone, KEY_P));
    assert_false(session->paused);

    phone_finger(phone, EVENT_FINGER_DOWN, 0, right);
    phone_tap(phone, layout_of(phone).pad.buttons[0].area);
    assert_int_equal(phone.app->overlay, OVERLAY_MENU);
    phone_finger(phone, EVENT_FINGER_UP, 0, right);
    assert_int_equal(session->held, 0);
    assert_int_equal(phone.app->overlay, OVERLAY_MENU);
    phone_close(phone);
}

static void a_tap_on_an_object_flips_it(void **state) {
    (void)state;
    const Phone phone = phone_open("demo", PHONE_SIZES[0], LANGUAGE_ENGLISH);
    const Session *session = &phone.app->session;
    const Camera camera = game_view_camera(session, layout_of(phone).viewport);
    const GameBody first = game_body(session->game, 0);
    assert_int_equal(first.mode, SHV_MODE_SOLID);
    phone_tap(phone, area_around(camera_to_screen(&camera, first.position), 1, 1));
    assert_int_equal(game_body(session->game, 0).mode, SHV_MODE_PUSHABLE);
    phone_close(phone);
}

static void the_pad_comes_with_a_finger_and_goes_with_a_key(void **state) {
    (void)state;
    const Phone tablet = phone_open("platforms", (PhoneSize){1180, 820}, LANGUAGE_ENGLISH);
    tap(tablet.app, 'b');
    assert_false(layout_of(tablet).has_pad);
    phone_tap(tablet, layout_of(tablet).header);
    assert_true(layout_of(tablet).has_pad);
    phone_draw(tablet, "tablet");
    phone_close(tablet);
}

static void use_offer_menu_and_help(Phone phone) {
    App *app = phone.app;
    app->offers_course = true;
    phone_draw(phone, "offer");
    const OfferLayout offer = offer_layout(&app->context, layout_of(phone).viewport);
    assert_apart(layout_of(phone).viewport,
                 (Area[]){offer.title, offer.about, offer.take, offer.decline}, 4);
    assert_true(label_wrap_height(phone.canvas, offer.about.w,
                                  context_text(&app->context, TEXT_OFFER_ABOUT),
                                  (TextStyle){.size = 14}) <= offer.about.h);
    assert_fits(phone, offer.take.w - 12, context_text(&app->context, TEXT_OFFER_TAKE_BY_TOUCH),
                (TextStyle){.size = 14, .bold = true});
    phone_tap(phone, offer.decline);
    assert_false(app->offers_course);

    phone_choose(phone, (MenuPlace){MENU_SCENES, 1});
    assert_ptr_equal(app->session.builtin, &builtins[1]);
    phone_draw(phone, "scene");

    const Sheet sheet = widget_sheet_layout(app->context.bounds);
    phone_tap(phone, layout_of(phone).pad.buttons[0].area);
    phone_draw(phone, "menu");
    const shv_vec2 row = area_centre(menu_area_of(&app->menu, (MenuPlace){MENU_COMMANDS, 7}));
    phone_drag(phone, row, (shv_vec2){row.x, row.y - 100});
    assert_int_equal(app->overlay, OVERLAY_MENU);
    assert_near(app->menu.scroller.offset, 100, 1e-9);
    phone_tap(phone, sheet.close);
    assert_int_equal(app->overlay, OVERLAY_NONE);

    phone_choose(phone, (MenuPlace){MENU_COMMANDS, ROW_HELP});
    phone_draw(phone, "help");
    phone_tap(phone, sheet.body);
    assert_int_equal(app->overlay, OVERLAY_HELP);
    phone_tap(phone, sheet.close);
    assert_int_equal(app->overlay, OVERLAY_NONE);
}

static void the_offer_the_menu_and_the_help_work_by_touch(void **state) {
    (void)state;
    on_each_phone(use_offer_menu_and_help);
}

static void use_editor(Phone phone) {
    enum { UNDO, DELETE = 2, PLAY = 4 };
    phone_choose(phone, (MenuPlace){MENU_COMMANDS, ROW_EDITOR});
    assert_int_equal(phone.app->screen_kind, SCREEN_EDITOR);
    phone_draw(phone, "editor");
    const Editor *editor = (const Editor *)phone.app->screen;
    const EditorFrame frame = editor_frame(&phone.app->context);
    const Draft *draft = editor->document->draft;
    const size_t count = draft_scene(draft)->object_count;
    const shv_vec2 first =
        camera_to_screen(&editor->camera, game_body(phone.app->session.game, 0).position);
    phone_tap(phone, frame_to_canvas(&frame, area_around(first, 1, 1)));
    phone_tap(phone, frame.buttons[DELETE]);
    assert_int_equal(draft_scene(draft)->object_count, count - 1);
    phone_tap(phone, frame.buttons[UNDO]);
    assert_int_equal(draft_scene(draft)->object_count, count);

    const double zoom = editor->camera.zoom;
    const shv_vec2 middle = area_centre(frame_to_canvas(&frame, editor->camera.viewport));
    phone_finger(phone, EVENT_FINGER_DOWN, 0, middle);
    phone_drag(phone, (shv_vec2){middle.x + 30, middle.y}, (shv_vec2){middle.x + 60, middle.y});
    phone_finger(phone, EVENT_FINGER_UP, 0, middle);
    assert_near(editor->camera.zoom, 2 * zoom, 1e-9);

    phone_tap(phone, frame.buttons[PLAY]);
    assert_int_equal(phone.app->screen_kind, SCREEN_PLAY);
}

static void the_editor_deletes_pinches_and_closes_by_touch(void **state) {
    (void)state;
    on_each_phone(use_editor);
}

static void tap_twice(Phone phone, Area area) {
    for (int i = 0; i < 2; i++) {
        phone_finger(phone, EVENT_FINGER_DOWN, 0, area_centre(area));
        phone_finger(phone, EVENT_FINGER_UP, 0, area_centre(area));
        app_update(phone.app, i == 0 ? 1 : 0); /* one slow frame */
        phone_draw(phone, NULL);
    }
}

static void use_double_taps(Phone phone) {
    App *app = phone.app;
    const Area menu = layout_of(phone).pad.buttons[0].area;
    tap_twice(phone, menu);
    assert_int_equal(app->overlay, OVERLAY_MENU);
    assert_string_equal(app->session.builtin->id, "demo");
    for (int tick = 0; tick < TICKS_PER_SECOND / 2; tick++) {
        app_update(app, TICK);
    }
    tap_twice(phone, menu_area_of(&app->menu, (MenuPlace){MENU_COMMANDS, 0}));
    assert_int_equal(app->overlay, OVERLAY_NONE);
    assert_false(app->session.paused);

    tap_twice(phone, button_for(phone, KEY_M));
    assert_int_equal(game_status(app->session.game).all_modes, ALL_PUSHABLE);
}

static void a_second_tap_does_not_reach_what_the_first_uncovered(void **state) {
    (void)state;
    on_each_phone(use_double_taps);
}

static void use_hidden_tab(Phone phone) {
    app_event(phone.app, &(Event){.kind = EVENT_HIDDEN});
    phone_draw(phone, "hidden");
    play_by_touch(phone, "down:5");
    assert_near(player_position(phone.app).y, 20, 0);
}

static void the_arrows_resume_after_the_tab_was_left(void **state) {
    (void)state;
    on_each_phone(use_hidden_tab);
}

static void use_camera(Phone phone) {
    const Session *session = &phone.app->session;
    for (const Builtin *scene = builtins; scene < builtins + builtin_count; scene++) {
        if (scene->is_level && phone.app->context.language == LANGUAGE_ENGLISH) {
            app_event(phone.app, &(Event){.kind = EVENT_DROP_FILE, .path = scene->id});
            const Camera camera = game_view_camera(session, layout_of(phone).viewport);
            assert_true(rect_holds(camera_visible(&camera), session->scene_bounds.min) &&
                        rect_holds(camera_visible(&camera), session->scene_bounds.max));
        }
    }
    app_event(phone.app, &(Event){.kind = EVENT_DROP_FILE, .path = "platforms"});
    const double width = shv_shape_width(&game_scene(session->game)->player.shape);
    for (int second = 0; second < 4; second++) {
        play_by_touch(phone, "right:60");
        const Camera camera = game_view_camera(session, layout_of(phone).viewport);
        assert_true(camera.zoom * width >= 20);
        assert_true(rect_holds(camera_visible(&camera), player_position(phone.app)));
    }
    phone_draw(phone, "platforms");
}

static void levels_are_seen_whole_and_a_wider_scene_is_followed(void **state) {
    (void)state;
    on_each_phone(use_camera);
}

static void a_tablet_closes_the_menu_by_a_tap_and_has_help_on_touch(void **state) {
    (void)state;
    static const PhoneSize sizes[] = {{1180, 820}, {1024, 1366}};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const Phone tablet = phone_open("demo", sizes[language], language);
        App *app = tablet.app;
        assert_false(app->context.compact);
        phone_tap(tablet, layout_of(tablet).pad.buttons[0].area);
        phone_draw(tablet, "menu");
        assert_finger_sized(menu_area_of(&app->menu, app->menu.chosen));
        phone_tap(tablet, widget_sheet_layout(app->context.bounds).close);
        assert_int_equal(app->overlay, OVERLAY_NONE);

        phone_choose(tablet, (MenuPlace){MENU_COMMANDS, ROW_HELP});
        phone_draw(tablet, "help");
        assert_string_equal(app->screen->help(app->screen).by_touch,
                            text_get(language, TEXT_PAD_ABOUT));
        phone_tap(tablet, widget_sheet_layout(app->context.bounds).body);
        assert_int_equal(app->overlay, OVERLAY_HELP);
        phone_tap(tablet, widget_sheet_layout(app->context.bounds).close);
        assert_int_equal(app->overlay, OVERLAY_NONE);
        phone_close(tablet);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_won_by_touch_and_leads_to_the_next),
        cmocka_unit_test(every_scene_has_its_keys_and_its_words_in_full),
        cmocka_unit_test(a_thumb_slides_between_arrows_and_nothing_stays_held),
        cmocka_unit_test(a_tap_on_an_object_flips_it),
        cmocka_unit_test(the_pad_comes_with_a_finger_and_goes_with_a_key),
        cmocka_unit_test(the_offer_the_menu_and_the_help_work_by_touch),
        cmocka_unit_test(the_editor_deletes_pinches_and_closes_by_touch),
        cmocka_unit_test(a_second_tap_does_not_reach_what_the_first_uncovered),
        cmocka_unit_test(the_arrows_resume_after_the_tab_was_left),
        cmocka_unit_test(levels_are_seen_whole_and_a_wider_scene_is_followed),
        cmocka_unit_test(a_tablet_closes_the_menu_by_a_tap_and_has_help_on_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
