#ifndef REPLAY_EVENT_NAME_H
#define REPLAY_EVENT_NAME_H

#include "shove/step.h"

/* As the manual and the commands spell it. */
static inline const char *event_name(shv_event_kind kind) {
    static const char *const names[] = {[SHV_EVENT_HIT] = "hit",
                                        [SHV_EVENT_ENTER] = "enter",
                                        [SHV_EVENT_LEAVE] = "leave",
                                        [SHV_EVENT_CRUSHED] = "crushed",
                                        [SHV_EVENT_STUCK] = "stuck"};
    return names[kind];
}

#endif
