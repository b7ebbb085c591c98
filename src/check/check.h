/* Checks a user's collision program: sends it each family of pairs, and shrinks what goes wrong. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "check/families.h"
#include "check/program.h"

typedef struct Tally {
    size_t count, tried, wrong;
} Tally;

/* One kind of failure. */
typedef struct Finding {
    size_t count;  /* 0 if it never happened */
    Family family; /* where it first did */
    Case example;
    Truth truth;
    Breakdown breakdown;
} Finding;

typedef struct Check {
    Program program; /* the caller fills in its start */
    Tally families[FAMILY_COUNT];
    Finding findings[FAULT_COUNT];
    size_t right_vectors, bare_hits; /* right answers of a vector, and of `true` */
} Check;

/* False if it could not be done, and then the program's problem says why. */
bool check_run(Check *check, size_t count, uint64_t seed);

size_t check_wrong_count(const Check *check);

#endif
