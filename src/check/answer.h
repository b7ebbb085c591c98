/* Reads and judges one line of a checked program's output. */
#ifndef CHECK_ANSWER_H
#define CHECK_ANSWER_H

#include "check/pair.h"
#include "check/print.h"
#include "explain/claim.h"

typedef enum Fault {
    FAULT_NONE = VERDICT_RIGHT,
    FAULT_REVERSED = VERDICT_REVERSED,
    FAULT_NOT_SHORTEST = VERDICT_NOT_SHORTEST,
    FAULT_DOES_NOT_SEPARATE = VERDICT_DOES_NOT_SEPARATE,
    FAULT_MISSED_HIT = VERDICT_MISSED_HIT,
    FAULT_FALSE_HIT = VERDICT_FALSE_HIT,
    FAULT_ROUNDED, /* a wrong vector, which is right to the digits that were printed */
    FAULT_NOT_FINITE,
    FAULT_RUBBISH,
    /* After any of the rest, a run's lines cannot be matched with its pairs. */
    FAULT_EXTRA_OUTPUT,
    FAULT_NO_ANSWER,
    FAULT_CRASH,
    FAULT_HANG,
    FAULT_COUNT
} Fault;

typedef struct Answer {
    Fault fault;
    Claim claim;       /* a bare `true` claims a hit with no move */
    bool is_yes_or_no; /* it was `true` or `false` */
    Digits digits;
    char text[72]; /* the start of the line, safe to print */
} Answer;

/* The fault is FAULT_NONE for any line that can be judged. */
Answer answer_read(const char *line, size_t length);

/* `habit` is the most digits that the program has printed, since one short number may be exact.
 * False if memory runs out. */
bool answer_judge(Answer *answer, const CheckPair *pair, Digits habit);

#endif
