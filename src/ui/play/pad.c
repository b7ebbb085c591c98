#include "ui/play/pad.h"

#include "base/vector.h"

static const int64_t MOUSE_AS_FINGER = INT64_MIN;

/* In points, around the middle of the arrows. */
static const double DEAD_ZONE = 10;
/* The sine of 30 degrees. Puzzles need straight pushes, so a diagonal gets the narrower sector. */
static const double LEAST_SHARE = 0.5;

static KeySet arrows_at(const PadLayout *layout, shv_vec2 at) {
    shv_vec2 offset = vector_sub(at, area_centre(layout->arrows));
    offset.y = layout->is_side_view ? 0 : offset.y;
    if (!layout->is_side_view && vector_length(offset) < DEAD_ZONE) {
        return 0;
    }
    return session_arrows_toward(vector_unit(offset), LEAST_SHARE);
}

KeySet pad_keys(const Pad *pad) {
    KeySet keys = 0;
    for (int i = 0; i < pad->count; i++) {
        keys |= pad->holds[i].keys;
    }
    return keys;
}

static void pass_on_keys(const Pad *pad, KeySet before, Session *session) {
    const KeySet now = pad_keys(pad);
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (now & ~before & KEY_BIT(key)) {
            session_press(session, key);
        } else if (before & ~now & KEY_BIT(key)) {
            session_release(session, key);
        }
    }
}

static Request hold(Pad *pad, PadHold wished) {
    if (pad->count < MOST_PAD_HOLDS) {
        pad->holds[pad->count++] = wished;
    }
    return request_handled_if(true);
}

static Request press(Pad *pad, const PadLayout *layout, int64_t finger, shv_vec2 at) {
    if (area_holds(layout->arrows, at)) {
        return hold(pad, (PadHold){finger, arrows_at(layout, at), true});
    }
    for (int i = 0; i < layout->count; i++) {
        const Request request = layout->buttons[i].request;
        if (area_holds(layout->buttons[i].area, at)) {
            const KeySet held =
                request.kind == REQUEST_GAME_KEY ? KEY_BIT(request.key) & KEYS_HELD : 0;
            return held ? hold(pad, (PadHold){finger, held, false}) : request;
        }
    }
    return request_handled_if(false);
}

static bool follow(Pad *pad, const PadLayout *layout, int64_t finger, const Event *event) {
    PadHold *held = pad->holds;
    while (held < pad->holds + pad->count && held->finger != finger) {
        held++;
    }
    if (held == pad->holds + pad->count) {
        return false;
    }
    if (event->kind == EVENT_FINGER_UP || event->kind == EVENT_MOUSE_UP) {
        *held = pad->holds[--pad->count];
    } else if (held->steers && layout->count > 0) {
        held->keys = arrows_at(layout, event->at);
    }
    return true;
}

Request pad_event(Pad *pad, const PadLayout *layout, Session *session, const Event *event) {
    const bool is_finger = event->kind == EVENT_FINGER_DOWN || event->kind == EVENT_FINGER_MOVE ||
                           event->kind == EVENT_FINGER_UP;
    const int64_t finger = is_finger ? event->finger : MOUSE_AS_FINGER;
    const bool presses = event->kind == EVENT_FINGER_DOWN ||
                         (event->kind == EVENT_MOUSE_DOWN && event->button == MOUSE_LEFT);
    const KeySet before = pad_keys(pad);
    const Request request = presses ? press(pad, layout, finger, event->at)
                                    : request_handled_if(follow(pad, layout, finger, event));
    pass_on_keys(pad, before, session);
    return request;
}

void pad_let_go(Pad *pad, Session *session) {
    const KeySet before = pad_keys(pad);
    pad->count = 0;
    pass_on_keys(pad, before, session);
}
