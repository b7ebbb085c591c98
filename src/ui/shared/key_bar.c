#include "ui/shared/key_bar.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>

enum { HINT_GAP = 20, HOVER_MARGIN = 2, HOVER_INSET = 8 };

/* The caps that do not bear their key's name. A range stands for its first key. */
static const struct {
    const char *start;
    Keycode key;
} SYMBOLS[] = {{"←", KEYCODE_LEFT}, {"→", KEYCODE_RIGHT},    {"↑", KEYCODE_UP},
               {"↓", KEYCODE_DOWN}, {"Del", KEYCODE_DELETE}, {"1", '1'}};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* KEYCODE_OTHER for a cap that names a use of the mouse. */
static Keycode keycode_on(const char *cap) {
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++) {
        if (starts_with(cap, SYMBOLS[i].start)) {
            return SYMBOLS[i].key;
        }
    }
    char name[CAP_NAME_SIZE];
    (void)snprintf(name, sizeof name, "%s", cap);
    name[0] = (char)tolower((unsigned char)name[0]);
    return keycode_named(name);
}

/* Each cap is a key of its own, and the meaning goes with the cap beside it. */
static void add_keys(KeyBar *bar, Canvas *canvas, Area room, const char *caps) {
    while (*caps) {
        char cap[CAP_NAME_SIZE];
        caps = widget_next_cap(caps, cap);
        const bool ctrl = starts_with(cap, "Ctrl+");
        const BarKey key = {
            area_cut_left(&room, *caps ? widget_keys_width(canvas, cap) + CAP_GAP : room.w),
            keycode_on(ctrl ? cap + strlen("Ctrl+") : cap), ctrl};
        if (key.key != KEYCODE_OTHER && bar->count < (int)COUNT_OF(bar->keys)) {
            bar->keys[bar->count++] = key;
        }
    }
}

static const BarKey *key_at(const KeyBar *bar, shv_vec2 point) {
    for (int i = 0; i < bar->count; i++) {
        if (area_holds(bar->keys[i].area, point)) {
            return &bar->keys[i];
        }
    }
    return NULL;
}

static void add_hint(KeyBar *bar, Canvas *canvas, Area room, KeyHint hint) {
    widget_hint(canvas, (shv_vec2){room.x, area_centre(room).y}, hint);
    add_keys(bar, canvas, room, hint.keys);
}

KeyBar key_bar_draw(Canvas *canvas, Area area, const KeyHints *hints, shv_vec2 mouse) {
    KeyBar bar = {0};
    if (area.h == 0 || hints->count == 0) {
        return bar;
    }
    canvas_fill(canvas, area, COLOUR_PANEL);
    canvas_fill(canvas, (Area){area.x, area.y, area.w, 1}, COLOUR_BORDER);
    Area rest = area_inset(area, MARGIN, 0);
    const KeyHint *last = &hints->items[hints->count - 1];
    add_hint(&bar, canvas, area_cut_right(&rest, widget_hint_width(canvas, *last)), *last);
    for (const KeyHint *hint = hints->items; hint < last; hint++) {
        const double width = widget_hint_width(canvas, *hint);
        if (width + HINT_GAP > rest.w) {
            break;
        }
        add_hint(&bar, canvas, area_cut_left(&rest, width), *hint);
        area_cut_left(&rest, HINT_GAP);
    }
    const BarKey *hovered = key_at(&bar, mouse);
    if (hovered) {
        canvas_box(canvas, area_inset(hovered->area, -HOVER_MARGIN, HOVER_INSET), 7,
                   (Paint){.fill = colour_fade(COLOUR_TEXT, 0.12)});
    }
    return bar;
}

void key_bar_scale(KeyBar *bar, double scale) {
    for (int i = 0; i < bar->count; i++) {
        bar->keys[i].area = area_scaled(bar->keys[i].area, scale);
    }
}

bool key_bar_press(const KeyBar *bar, const Event *event, Event *press) {
    const BarKey *key = key_at(bar, event->at);
    if (!key || event->kind != EVENT_MOUSE_DOWN || event->button != MOUSE_LEFT) {
        return false;
    }
    *press = (Event){.kind = EVENT_KEY_DOWN,
                     .key = key->key,
                     .ctrl = key->ctrl,
                     .shift = event->shift,
                     .at = event->at};
    return true;
}
