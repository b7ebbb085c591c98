/* Puts pairs to a user's program. Each run gets a whole batch and then the end of its input, so the
 * program may buffer as it likes. */
#ifndef CHECK_PROGRAM_H
#define CHECK_PROGRAM_H

#include "base/child.h"
#include "check/answer.h"

/* What a program that does not start did with no input. */
typedef struct FalseStart {
    ChildResult run; /* without its output */
    Text output;
} FalseStart;

/* Start from the first five, and call program_start. */
typedef struct Program {
    char *const *command;
    bool plain;
    Problem *problem;
    double usual_start;   /* seconds of silence after which its start is timed with no input */
    double longest_start; /* seconds that it may take to start */
    bool failed;          /* it could not be started, or memory ran out: see the problem */
    double patience;      /* seconds of silence after which it is suspected of hanging */
    double deadline;      /* on os_clock; no run begins after it */
    FalseStart false_start;
    Digits digits; /* the most that it has printed */
    bool has_hung;
    bool lingers;    /* it has given every answer, and then not ended */
    int exit_status; /* the last one but 0 that came after every answer */
} Program;

/* A pair, and what came of it. */
typedef struct Case {
    CheckPair pair;
    Answer answer;
} Case;

/* How a run broke down. */
typedef struct Breakdown {
    ChildResult run;    /* without its output */
    bool needs_company; /* the pair does not do it alone */
} Breakdown;

/* Learns how long the program takes to start. It has failed if it does not start at all. */
void program_start(Program *program, Case *first);

/* Whether no more can be asked. */
bool program_is_spent(const Program *program);

/* One run. True if each case got its answer. */
bool program_ask_once(Program *program, Case *cases, size_t count);

/* Answers cases in order, and returns how many. It stops after one that breaks the run, which it
 * describes in `breakdown`, and when the program is spent. */
size_t program_ask(Program *program, Case *cases, size_t count, Breakdown *breakdown);

/* What goes wrong with the pair in a run of its own, given far more time than program_ask gives. */
Fault program_fault_alone(Program *program, const CheckPair *pair);

#endif
