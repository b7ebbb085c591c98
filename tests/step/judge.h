/* Judges each step in a room by the oracle. */
#ifndef TESTS_JUDGE_H
#define TESTS_JUDGE_H

#include "step/room.h"

typedef enum Fault {
    FAULT_STATUS,
    FAULT_OVERLAP,
    FAULT_ESCAPE,
    FAULT_OFF_PATH,
    FAULT_IDLE_MACHINE,
    FAULT_MOVED_LIST,
    FAULT_FALSE_EVENT,
    FAULT_WRONG_INSIDE,
    FAULT_MISSED_PASS,
    FAULT_MISSED_HIT,
    FAULT_ORDER,
    FAULT_WRONG_POINT,
    FAULT_LEFT_BEHIND,
    FAULT_BULLETS_CROSSED,
    FAULT_COUNT
} Fault;

/* What one step did to an actor. */
typedef struct Trip {
    shv_body end;
    shv_rect bounds;
    shv_wish wish; /* all zero if it had none */
    int holder;    /* the actor that held it, or -1 */
    double dash;   /* the longest wish of a walker that has hit it */
    bool has_changed, is_hit, is_victim;
} Trip;

typedef struct Judge {
    const Room *room;
    Trip trips[MOST_ACTORS];
    double gaps[MOST_ACTORS][MOST_ACTORS];  /* as bodies_gap gives them */
    bool inside[MOST_ACTORS][MOST_ACTORS];  /* by ghost and body, as the events tell it */
    bool entered[MOST_ACTORS][MOST_ACTORS]; /* likewise, in this step */
    long faults[FAULT_COUNT];
    char first_fault[200]; /* empty until there is one */
    double worst_overlap;  /* in the room's own units */
    long bullets_met;
    long passes; /* how often a body went right through a ghost */
} Judge;

const char *fault_name(Fault fault);

void judge_open(Judge *judge, const Room *room);

/* Call it after the step, and before room_follow. */
void judge_step(Judge *judge, const shv_world_step_result *result);

/* Counts a fault of one actor or two. An index of -1 names none. */
void judge_blame(Judge *judge, Fault fault, int a, int b, double amount);

#endif
