#include "base/child.h"

#include "base/os/os.h"

#include <ctype.h>

typedef struct Exchange {
    const ChildJob *job;
    ChildResult *result;
    bool in_line; /* the last line has begun, and is not blank */
    double started;
} Exchange;

/* False if there is more than there should be, or than memory holds. */
static bool take_output(Exchange *exchange, const OsChunk *chunk) {
    ChildResult *result = exchange->result;
    const size_t before = result->output.size;
    if (!bytes_resize(&result->output, before + chunk->size)) {
        return false;
    }
    for (size_t i = 0; i < chunk->size; i++) {
        const unsigned char byte = (unsigned char)chunk->bytes[i];
        result->output.data[before + i] = byte;
        if (!exchange->in_line && !isspace(byte)) {
            exchange->in_line = true;
            result->lines++;
            result->seconds = os_clock() - exchange->started;
        }
        exchange->in_line &= byte != '\n';
    }
    return result->lines <= exchange->job->lines &&
           result->output.size <= exchange->job->most_bytes;
}

static void take_errors(ChildResult *result, const OsChunk *chunk) {
    const size_t room = sizeof result->errors - 1;
    char joined[sizeof result->errors + sizeof chunk->bytes];
    size_t size = strlen(result->errors);
    memcpy(joined, result->errors, size);
    memcpy(joined + size, chunk->bytes, chunk->size);
    size += chunk->size;
    const size_t kept = size < room ? size : room;
    memcpy(result->errors, joined + size - kept, kept);
    result->errors[kept] = '\0';
}

static ChildEnd converse(OsChild *child, const ChildJob *job, ChildResult *result) {
    Exchange exchange = {.job = job, .result = result, .started = os_clock()};
    OsChunk output;
    OsChunk errors;
    while (os_child_read(child, &output, &errors)) {
        take_errors(result, &errors);
        if (output.size > 0 && !take_output(&exchange, &output)) {
            return CHILD_FLOODED;
        }
        const bool has_all = result->lines == job->lines && !exchange.in_line;
        const double silence = os_clock() - exchange.started - result->seconds;
        if (silence > (has_all ? job->grace : job->patience)) {
            return CHILD_STALLED;
        }
    }
    return CHILD_EXITED;
}

static bool fail_to_start(const char *name, int error, Problem *problem) {
    const char *advice = "";
    if (error == ENOENT && strchr(name, ' ')) {
        advice = ". No shell splits the command, so give each word as an argument of its own";
    } else if (error == ENOENT && os_status(name).kind != OS_MISSING) {
        advice = strchr(name, '/') ? ". The interpreter that its first line names is missing"
                                   : ". Put ./ before a program in this folder";
    } else if (error == EACCES || error == ENOEXEC) {
        advice = ". Name a compiled program, or put the script's interpreter before it";
    }
    return problem_set(problem, "", "cannot start '%s': %s%s", name, strerror(error), advice);
}

bool child_run(const ChildJob *job, ChildResult *result, Problem *problem) {
    *result = (ChildResult){0};
    OsChild *child = os_child_start(job->command, job->input, job->input_size);
    if (!child) {
        return fail_to_start(job->command[0], errno, problem);
    }
    result->end = converse(child, job, result);
    OsEnding ending;
    if (!os_child_end(child, &ending)) {
        const int error = errno;
        bytes_free(&result->output);
        return fail_to_start(job->command[0], error, problem);
    }
    result->code = ending.code;
    if (result->end == CHILD_EXITED && ending.crashed) {
        result->end = CHILD_CRASHED;
    }
    return true;
}

bool child_has_failed(const ChildResult *result) {
    return result->end == CHILD_CRASHED || (result->end == CHILD_EXITED && result->code != 0);
}
