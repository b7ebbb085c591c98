#include "phone.h"

#include "base/vector.h"
#include "ui/gfx/png.h"
#include "ui/play/layout.h"

#include <stdlib.h>

enum { DENSITY = 2 };

const PhoneSize PHONE_SIZES[PHONE_SIZE_COUNT] = {{390, 844},
                                                 {844, 390},
                                                 {360, 640},
                                                 {640, 360},
                                                 {COMPACT_SHORT_SIDE, COMPACT_LONG_SIDE},
                                                 {COMPACT_LONG_SIDE, COMPACT_SHORT_SIDE}};

Phone phone_open(const char *scene, PhoneSize size, Language language) {
    const Phone phone = {
        app_create(&(AppOptions){.scene = scene, .language = language, .touch = true},
                   &(Problem){0}),
        canvas_create(DENSITY * size.width, DENSITY * size.height, &(Problem){0})};
    assert_non_null(phone.app);
    assert_non_null(phone.canvas);
    app_fit(phone.app, phone.canvas, DENSITY);
    return phone;
}

void phone_close(Phone phone) {
    canvas_destroy(phone.canvas);
    app_destroy(phone.app);
}

void phone_draw(Phone phone, const char *name) {
    app_update(phone.app, 0);
    app_draw(phone.app, phone.canvas);
    const char *folder = getenv("SHOVE_PICTURES");
    if (name && folder) {
        const Context *context = &phone.app->context;
        Text path;
        snprintf(path.chars, sizeof path.chars, "%s/%s-%.0fx%.0f-%s.png", folder, name,
                 context->bounds.w, context->bounds.h,
                 context->language == LANGUAGE_ENGLISH ? "en" : "ko");
        assert_true(png_save(phone.canvas, path.chars, &(Problem){0}));
    }
}

void phone_finger(Phone phone, EventKind kind, int finger, shv_vec2 at) {
    assert_true(area_holds(phone.app->context.bounds, at));
    app_event(phone.app, &(Event){.kind = kind, .finger = finger, .at = at});
}

void phone_drag(Phone phone, shv_vec2 from, shv_vec2 to) {
    phone.app->tap_guard = (TapGuard){0}; /* these fingers take their time */
    phone_finger(phone, EVENT_FINGER_DOWN, 9, from);
    phone_finger(phone, EVENT_FINGER_MOVE, 9, to);
    phone_finger(phone, EVENT_FINGER_UP, 9, to);
}

void phone_tap(Phone phone, Area area) { phone_drag(phone, area_centre(area), area_centre(area)); }

Area phone_scroll_to(Phone phone, Area frame, Area part, const double *offset) {
    const shv_vec2 from = {frame.x + 1, area_centre(frame).y};
    while (part.y < frame.y - 1e-6 || part.y + part.h > frame.y + frame.h + 1e-6) {
        const double before = *offset;
        const double wished = area_centre(part).y - from.y;
        const double by = copysign(clamp(fabs(wished), 12, frame.h / 3), wished);
        phone_drag(phone, from, (shv_vec2){from.x, from.y - by});
        assert_true(*offset != before);
        part.y -= *offset - before;
    }
    return part;
}

void phone_choose(Phone phone, MenuPlace place) {
    App *app = phone.app;
    phone_tap(phone, play_layout(&app->context, &app->session).pad.buttons[0].area);
    assert_int_equal(app->overlay, OVERLAY_MENU);
    phone_draw(phone, NULL);
    phone_tap(phone, phone_scroll_to(phone, widget_sheet_layout(app->context.bounds).body,
                                     menu_area_of(&app->menu, place), &app->menu.scroller.offset));
}

static double size_of(Area area) { return area.w * area.h; }

void assert_apart(Area bounds, const Area *areas, int count) {
    for (int i = 0; i < count; i++) {
        if (fabs(size_of(area_shared(areas[i], bounds)) - size_of(areas[i])) > 1e-6) {
            fail_msg("part %d sticks out of %g by %g", i, bounds.w, bounds.h);
        }
        for (int j = 0; j < i; j++) {
            if (size_of(area_shared(areas[i], areas[j])) > 1e-6) {
                fail_msg("parts %d and %d overlap in %g by %g", j, i, bounds.w, bounds.h);
            }
        }
    }
}

void assert_fits(Phone phone, double width, const char *text, TextStyle style) {
    if (label_width(phone.canvas, text, style) > width) {
        fail_msg("\"%s\" is wider than %g", text, width);
    }
}

void assert_finger_sized(Area area) { assert_true(fmin(area.w, area.h) >= TOUCH_TARGET - 1e-6); }

void on_each_phone(void (*use)(Phone phone)) {
    for (int size = 0; size < PHONE_SIZE_COUNT; size++) {
        for (Language language = 0; language < LANGUAGE_COUNT; language++) {
            const Phone phone = phone_open("demo", PHONE_SIZES[size], language);
            use(phone);
            phone_close(phone);
        }
    }
}
