/* Runs another program on some input, with no shell, and collects what it prints. Whatever it
 * starts ends with it, even if this process is interrupted or killed. */
#ifndef BASE_CHILD_H
#define BASE_CHILD_H

#include "base/bytes.h"
#include "base/problem.h"

/* Only lines that are not blank count. */
typedef struct ChildJob {
    char *const *command; /* ends with NULL */
    const char *input;
    size_t input_size;
    size_t lines;      /* how many it should print */
    size_t most_bytes; /* of output */
    double patience;   /* seconds to wait for each line */
    double grace;      /* seconds to wait for its end, after the last line */
} ChildJob;

typedef enum ChildEnd {
    CHILD_EXITED,
    CHILD_CRASHED,
    CHILD_STALLED, /* this and the next were stopped from outside */
    CHILD_FLOODED
} ChildEnd;

typedef struct ChildResult {
    ChildEnd end;
    int code;     /* the exit status, or what os_write_crash takes */
    Bytes output; /* the caller frees it */
    size_t lines;
    double seconds;    /* until its last line */
    char errors[1024]; /* the end of its standard error */
} ChildResult;

/* False, with nothing to free, if the program could not be started. */
bool child_run(const ChildJob *job, ChildResult *result, Problem *problem);

/* Whether it crashed, or ended by itself with a status other than 0. */
bool child_has_failed(const ChildResult *result);

#endif
