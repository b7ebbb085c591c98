#include "ui/gestures.h"

#include "base/array.h"
#include "base/vector.h"

static bool release_button(Gestures *gestures, Event *gesture) {
    const bool was_down = gestures->is_mouse;
    gestures->is_mouse = false;
    *gesture = (Event){.kind = EVENT_MOUSE_UP, .at = gestures->fingers[0].at};
    return was_down;
}

static bool touch_down(Gestures *gestures, Finger finger, Event *gesture) {
    if (gestures->count == (int)COUNT_OF(gestures->fingers)) {
        return false;
    }
    gestures->fingers[gestures->count++] = finger;
    if (gestures->count > 1) {
        return release_button(gestures, gesture);
    }
    gestures->is_mouse = true;
    *gesture = (Event){.kind = EVENT_MOUSE_DOWN, .at = finger.at, .clicks = 1};
    return true;
}

static Event pinch(shv_vec2 still, shv_vec2 from, shv_vec2 to) {
    return (Event){.kind = EVENT_PINCH,
                   .at = vector_lerp(still, to, 0.5),
                   .moved = vector_scale(vector_sub(to, from), 0.5),
                   .spread = fmax(vector_length(vector_sub(to, still)), 1) /
                             fmax(vector_length(vector_sub(from, still)), 1)};
}

bool gestures_read(Gestures *gestures, const Event *touch, Event *gesture) {
    if (touch->kind == EVENT_FINGER_DOWN) {
        return touch_down(gestures, (Finger){touch->finger, touch->at}, gesture);
    }
    int index = 0;
    while (index < gestures->count && gestures->fingers[index].id != touch->finger) {
        index++;
    }
    if (index == gestures->count) {
        return false;
    }
    const shv_vec2 from = gestures->fingers[index].at;
    gestures->fingers[index].at = touch->at;
    if (touch->kind == EVENT_FINGER_UP) {
        gestures->fingers[index] = gestures->fingers[--gestures->count];
        return release_button(gestures, gesture);
    }
    if (gestures->count > 1) {
        *gesture = pinch(gestures->fingers[1 - index].at, from, touch->at);
        return true;
    }
    *gesture =
        (Event){.kind = EVENT_MOUSE_MOVE, .at = touch->at, .moved = vector_sub(touch->at, from)};
    return gestures->is_mouse;
}

bool gestures_let_go(Gestures *gestures, Event *gesture) {
    gestures->count = 0;
    return release_button(gestures, gesture);
}
