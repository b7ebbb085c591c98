/* The steps in which something went wrong, for the timeline. They are kept by spans of steps, which
 * grow longer with the recording. */
#ifndef REPLAY_TROUBLES_H
#define REPLAY_TROUBLES_H

#include "replay/moment.h"

typedef enum Trouble {
    TROUBLE_CUT_SHORT,
    TROUBLE_STUCK,
    TROUBLE_CRUSH,
    TROUBLE_REFUSAL,
    TROUBLE_COUNT
} Trouble;

enum { TROUBLE_SPANS = 4096 };

typedef struct TroubleSpan {
    int64_t first_onset; /* the first step in which a trouble begins, or 0 */
    unsigned troubles;   /* a bit for each */
} TroubleSpan;

/* All zero has none. */
typedef struct Troubles {
    TroubleSpan spans[TROUBLE_SPANS];
    int doublings; /* a span has 2 to this power of steps */
    unsigned of_last_step, of_all;
} Troubles;

/* A bit for each that this step has. */
unsigned troubles_of(const Moment *moment);

/* Call it for each step, in order. */
void troubles_note(Troubles *troubles, const Moment *moment, int64_t step);

/* The nearest step after or before this one in which a trouble begins, or 0. */
int64_t troubles_next(const Troubles *troubles, int64_t step, bool backward);

/* A body that this step's trouble is about. All zero if there is none. */
shv_body_id troubles_body(const Moment *moment);

#endif
