/* Follows a push from body to body, to what holds it back. */
#ifndef REPLAY_BLOCKERS_H
#define REPLAY_BLOCKERS_H

#include "replay/reason.h"
#include "replay/replay.h"

/* As a cosine: a push that glances off. */
static const double GLANCING = 1e-3;

/* A slide that fell short. */
typedef struct Shortfall {
    uint32_t body;
    uint64_t call;
    shv_vec2 heading; /* a unit vector */
    double wished, made;
    double slack; /* a length that is only rounding */
} Shortfall;

/* Adds the nearest causes. False if it finds none. */
bool blockers_find(Replay *replay, const Shortfall *shortfall, Reasons *reasons);

/* The body whose wish in this step holds another, or else that one itself. */
uint32_t blockers_leader(const Moment *moment, uint32_t index);

double blockers_max_slope(const ReplayBody *body);

/* In degrees from level, of the surface that an upright body presses on along a unit vector. */
double blockers_slope(const ReplayBody *body, shv_vec2 along);

/* Says which side of a one-way body is solid, as another body must see it. */
Reason blockers_one_way(const Moment *moment, uint32_t shelf, uint32_t index);

#endif
