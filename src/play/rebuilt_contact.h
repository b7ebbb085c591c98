/* Makes up the overlap behind a hit for which the step reported no query. */
#ifndef PLAY_REBUILT_CONTACT_H
#define PLAY_REBUILT_CONTACT_H

#include "shove/step.h"

/* One of a hit's two bodies, as the step left it. */
typedef struct PressedBody {
    const shv_shape *shape;
    shv_pose pose;
    shv_vec2 given_way; /* from where it wished to be */
} PressedBody;

/* Sinks b back into a by as much as either of them gave way. That is good enough to draw. */
shv_contact rebuilt_contact(const shv_event *hit, PressedBody a, PressedBody b);

/* Gives such a contact its parts, its true point and its effort, by GJK and EPA. */
shv_contact rebuilt_contact_measured(shv_contact rough, const shv_shape *a, const shv_shape *b);

#endif
