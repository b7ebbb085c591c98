/* The pairs that a body is part of in a step, for the inspector. */
#ifndef REPLAY_PAIRS_H
#define REPLAY_PAIRS_H

#include "replay/surroundings.h"

typedef enum PairKind {
    PAIR_CONTACT, /* the very query that the step made */
    PAIR_REBUILT, /* made up from a hit, or from the floor on which it rests */
    PAIR_OVERLAP  /* two bodies as they stand */
} PairKind;

typedef struct RecordedPair {
    PairKind kind;
    uint32_t other;
    shv_contact contact;
} RecordedPair;

enum { MOST_PAIRS = 64 };

typedef struct RecordedPairs {
    RecordedPair items[MOST_PAIRS];
    size_t count;
} RecordedPairs;

/* One for each other body. */
void pairs_list(Replay *replay, uint32_t index, const Surroundings *around, RecordedPairs *pairs);

#endif
