/* An App on a phone's screen, worked by fingers alone. */
#ifndef TESTS_UI_PHONE_H
#define TESTS_UI_PHONE_H

#include "fixture.h"

typedef struct PhoneSize {
    int width, height; /* in CSS pixels */
} PhoneSize;

/* Two common phones and the least that is laid out unshrunk, each upright and then sideways. */
enum { PHONE_SIZE_COUNT = 6 };
extern const PhoneSize PHONE_SIZES[PHONE_SIZE_COUNT];

/* Of the menu's commands. */
enum { ROW_COURSE = 2, ROW_INSPECTOR, ROW_EDITOR, ROW_HELP };

typedef struct Phone {
    App *app;
    Canvas *canvas;
} Phone;

Phone phone_open(const char *scene, PhoneSize size, Language language);
void phone_close(Phone phone);

/* Calls `use` with the scene `demo` on a phone of each size, in each language. */
void on_each_phone(void (*use)(Phone phone));

/* Draws a frame. If the variable SHOVE_PICTURES names a folder, a named one is also saved there. */
void phone_draw(Phone phone, const char *name);

void phone_finger(Phone phone, EventKind kind, int finger, shv_vec2 at);
void phone_tap(Phone phone, Area area);
void phone_drag(Phone phone, shv_vec2 from, shv_vec2 to);
/* Drags the list in `frame` from its left edge, until a part of it is in view. Returns the part. */
Area phone_scroll_to(Phone phone, Area frame, Area part, const double *offset);
/* Taps Menu on the pad, and then a row. */
void phone_choose(Phone phone, MenuPlace place);

/* Fails unless each lies within `bounds`, and no two overlap. Empty ones are skipped. */
void assert_apart(Area bounds, const Area *areas, int count);
void assert_fits(Phone phone, double width, const char *text, TextStyle style);
void assert_finger_sized(Area area);

#endif
