#include "ui/tap_guard.h"

#include "base/vector.h"

static const double DOUBLE_TAP_SECONDS = 0.4;
static const double DOUBLE_TAP_POINTS = 24;
/* While a slow frame is made, the second tap waits in the queue and the user sees nothing new. */
static const double MOST_SECONDS_A_FRAME = 0.1;

void tap_guard_raise(TapGuard *guard, const Event *event) {
    if (event->kind == EVENT_FINGER_DOWN || event->kind == EVENT_FINGER_UP ||
        event->kind == EVENT_MOUSE_DOWN || event->kind == EVENT_MOUSE_UP) {
        *guard = (TapGuard){event->at, DOUBLE_TAP_SECONDS};
    }
}

void tap_guard_wait(TapGuard *guard, double seconds) {
    guard->seconds_left -= fmin(seconds, MOST_SECONDS_A_FRAME);
}

bool tap_guard_stops(const TapGuard *guard, const Event *event) {
    const bool may_be_second =
        event->kind == EVENT_FINGER_DOWN || (event->kind == EVENT_MOUSE_DOWN && event->clicks > 1);
    return may_be_second && guard->seconds_left > 0 &&
           vector_length(vector_sub(event->at, guard->at)) < DOUBLE_TAP_POINTS;
}
