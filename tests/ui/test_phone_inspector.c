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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_steps_pinches_and_closes_by_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
