/* Keeps the second half of a double tap, or click, from what the first half put in that place. */
#ifndef UI_TAP_GUARD_H
#define UI_TAP_GUARD_H

#include "ui/platform/event.h"

/* Starts as zero. */
typedef struct TapGuard {
    shv_vec2 at;
    double seconds_left;
} TapGuard;

/* Call it with an event that has changed what is on top. It passes over all but the pointer's. */
void tap_guard_raise(TapGuard *guard, const Event *event);
void tap_guard_wait(TapGuard *guard, double seconds);
bool tap_guard_stops(const TapGuard *guard, const Event *event);

#endif
