/* The inspector on a phone. */
#include "phone.h"

#include "explain/sentences.h"
#include "ui/inspector/model.h"

static void step_through(Phone phone) {
    play(phone.app, "right:90");
    phone.app->context.touch = true;
    phone_choose(phone, (MenuPlace){MENU_COMMANDS, ROW_INSPECTOR});
    assert_int_equal(phone.app->screen_kind, SCREEN_INSPECTOR);
    phone_draw(phone, "inspector");
    const Inspector *inspector = (const Inspector *)phone.app->screen;
    const InspectorLayout layout = inspector_layout(&phone.app->context);
    assert_apart(phone.app->context.bounds, layout.buttons, BUTTON_COUNT);
    assert_true(inspector->explanation.step_count > 1);
    for (int step = 0; step < inspector->explanation.step_count; step++) {
        phone_tap(phone, layout.buttons[BUTTON_FORWARD]);
        assert_int_equal(inspector->step, step);
        const Text sentence =
            step_sentence(&inspector->explanation, step, phone.app->context.language);
        const TextStyle style = {.size = SIZE_SMALL};
        assert_true(label_wrap_height(phone.canvas, layout.sentence.w, sentence.chars, style) <=
                    layout.sentence.h - label_line_height(style));
    }
    phone_draw(phone, "inspector-step");

    const Camera *camera = &inspector->panes[PANE_DIFFERENCE].camera;
    const double zoom = camera->zoom;
    const shv_vec2 middle = area_centre(layout.panes[PANE_DIFFERENCE]);
    phone_finger(phone, EVENT_FINGER_DOWN, 0, middle);
    phone_drag(phone, (shv_vec2){middle.x + 30, middle.y}, (shv_vec2){middle.x + 90, middle.y});
    phone_finger(phone, EVENT_FINGER_UP, 0, middle);
    assert_near(camera->zoom, 3 * zoom, 1e-9);

    phone_tap(phone, layout.buttons[BUTTON_CLOSE]);
    assert_int_equal(phone.app->screen_kind, SCREEN_PLAY);
}

static void it_steps_pinches_and_closes_by_touch(void **state) {
    (void)state;
    on_each_phone(step_through);
}

static void go_round_the_contacts(Phone phone, const char *name) {
    phone.app->context.touch = true;
    phone_choose(phone, (MenuPlace){MENU_COMMANDS, ROW_INSPECTOR});
    phone_draw(phone, name);
    const Inspector *inspector = (const Inspector *)phone.app->screen;
    const Area button = inspector_layout(&phone.app->context).buttons[BUTTON_CONTACT];
    const size_t count = inspector_contacts(inspector).count;
    const size_t first = inspector->subject.contact;
    assert_finger_sized(button);
    assert_true(count > 1 && first > 0);
    for (size_t i = 0; i < count; i++) {
        phone_tap(phone, button);
        phone_draw(phone, NULL);
        const GameContact *next = &inspector_contacts(inspector).items[(first + i) % count];
        assert_true(inspector->subject.a == next->a && inspector->subject.b == next->b);
        assert_true(inspector->explanation.answer.distance < 0);
    }
}

static void a_finger_reaches_each_contact_in_a_pause_and_after_letting_go(void **state) {
    (void)state;
    for (int size = 0; size < PHONE_SIZE_COUNT; size++) {
        for (int paused = 0; paused < 2; paused++) {
            const Phone phone = phone_open("platforms", PHONE_SIZES[size], (Language)paused);
            play(phone.app, "right:81 up:1 right:140");
            play(phone.app, paused ? "p" : "wait:5");
            go_round_the_contacts(phone, paused ? "contacts" : "contacts-past");
            phone_close(phone);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_steps_pinches_and_closes_by_touch),
        cmocka_unit_test(a_finger_reaches_each_contact_in_a_pause_and_after_letting_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
