/* Why a body did what it did in a step. Each reason stands for one sentence. */
#ifndef REPLAY_REASON_H
#define REPLAY_REASON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum ReasonKind {
    /* Nothing is amiss. */
    REASON_NO_WISH,
    REASON_HELD,
    REASON_MADE,
    REASON_WALKED, /* an upright body made the level part */
    REASON_LANDED,
    REASON_CARRIED,
    REASON_SEVERAL_WISHES,
    REASON_SET_SINCE,
    REASON_GHOST, /* it overlaps one that reports it */
    /* Something is, but no one body is to blame. */
    REASON_STUCK,
    REASON_CRUSHED,
    REASON_NO_ROOM_FOR_SHAPE,
    REASON_NO_ROOM_TO_TURN,
    REASON_CUT_SHORT,
    REASON_REFUSED,
    /* Of what was in its way. */
    REASON_BUMPED,
    REASON_STOPPED,
    REASON_HELD_BACK,
    REASON_RANK,
    REASON_WEIGHT,
    REASON_WALKER,
    REASON_PRESSED, /* all that is known */
    REASON_CROWD,
    REASON_BELT,
    REASON_BULLET,
    REASON_SLOPE,
    REASON_LIP,
    REASON_HEADROOM,
    REASON_SLIDES_OFF,
    REASON_SOLID,
    /* Of a body that it overlaps. In the first, `other` ignores `subject`. */
    REASON_LAYER,
    REASON_UNSENSED,
    REASON_MACHINE,
    REASON_BOTH_FIXED,
    REASON_HOLDS,
    REASON_DROPS,
    REASON_ONE_WAY,
    REASON_UPSIDE_DOWN,
    REASON_COUNT
} ReasonKind;

enum { MOST_LINKS = 64, MOST_REASONS = 12 };

/* The sentence is about `other`, and perhaps about a second body, `subject`. */
typedef struct Reason {
    ReasonKind kind;
    uint32_t other, subject;
    double value, limit;
    bool is_gone; /* `other` has been removed since */
} Reason;

/* One line of bodies through which the push went, from the body outward. */
typedef struct Chain {
    uint32_t links[MOST_LINKS]; /* the first few */
    size_t length;
    uint32_t end;
} Chain;

typedef struct Reasons {
    uint32_t body;
    Reason items[MOST_REASONS];
    size_t count;
    Chain chain; /* it is that of the reasons about its `end` */
} Reasons;

static inline bool reason_is_trouble(ReasonKind kind) { return kind > REASON_GHOST; }

static inline bool reason_blames_other(const Reason *reason) {
    return reason->kind > REASON_REFUSED && !reason->is_gone;
}

/* Of a reason's two bodies, the one that is not the body itself. */
static inline uint32_t reason_culprit(const Reasons *reasons, size_t place) {
    const Reason *reason = &reasons->items[place];
    return reason->other == reasons->body ? reason->subject : reason->other;
}

/* Two wishes of one step may meet the same cause, which is given once. */
static inline void reasons_add(Reasons *reasons, Reason reason) {
    for (const Reason *each = reasons->items; each < reasons->items + reasons->count; each++) {
        if (each->kind == reason.kind && each->other == reason.other) {
            return;
        }
    }
    if (reasons->count < MOST_REASONS) {
        reasons->items[reasons->count++] = reason;
    }
}

#endif
