/* The strip of keys and their meanings at the foot of a screen. A click presses the key. */
#ifndef UI_SHARED_KEY_BAR_H
#define UI_SHARED_KEY_BAR_H

#include "ui/gfx/widgets.h"
#include "ui/platform/event.h"

typedef struct BarKey {
    Area area;
    Keycode key;
    bool ctrl;
} BarKey;

/* Where the keys were drawn. All zero has none. */
typedef struct KeyBar {
    BarKey keys[MOST_KEY_HINTS];
    int count;
} KeyBar;

/* The last hint is always shown, at the right end, and as many of the others as fit before it. An
 * area of no height shows none. */
KeyBar key_bar_draw(Canvas *canvas, Area area, const KeyHints *hints, shv_vec2 mouse);

/* For a bar that was drawn shrunk. */
void key_bar_scale(KeyBar *bar, double scale);

/* If the event is a click on a key, makes the press of that key. */
bool key_bar_press(const KeyBar *bar, const Event *event, Event *press);

#endif
