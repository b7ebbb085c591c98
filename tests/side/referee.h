/* Judges each tick of a course by the oracle. */
#ifndef TESTS_REFEREE_H
#define TESTS_REFEREE_H

#include "side/course.h"

typedef enum Foul {
    FOUL_NONE,
    FOUL_STATUS,
    FOUL_OVERLAP,
    FOUL_THROUGH_GROUND,
    FOUL_THROUGH_SHELF,
    FOUL_CREEP,
    FOUL_FLICKER,
    FOUL_FALSE_FOOTING,
    FOUL_PACE,
    FOUL_LEFT_BEHIND,
    FOUL_COUNT
} Foul;

/* A body between two ticks. */
typedef struct Sighting {
    shv_body body;
    shv_vec2 place; /* in the play's frame, as are the bounds */
    shv_rect bounds;
    shv_footing footing;
    bool is_at_rest; /* it stood through the last tick, with nothing to move it */
} Sighting;

typedef struct Referee {
    const Course *course;
    Sighting before[MOST_PLAYED], after[MOST_PLAYED];
    Foul foul; /* the first, which ends the course */
    int culprit;
    double amount;
    double worst_overlap;
    long ticks;
    long trials[FOUL_COUNT]; /* how often each rule applied */
} Referee;

const char *foul_name(Foul foul);

void referee_open(Referee *referee, const Course *course);

/* Call it after each step. */
void referee_watch(Referee *referee);

#endif
