#include "explain/check_program.h"

#include "base/os/os.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In seconds. A search waits briefly, and what it finds is confirmed by a long wait. */
static const double START_PATIENCE = 10;
static const double LEAST_PATIENCE = 0.4;
static const double PATIENCE_A_PAIR = 0.002;
static const double MOST_BATCH_PATIENCE = 5;
static const double CONFIRMING_PATIENCE = 3;
static const double PATIENCE_IN_STARTS = 2;

enum { MOST_BYTES_A_PAIR = 2048, SPARE_BYTES = 65536 };

/* A piece that breaks may cost a wait and one that passes does not, so halving is not best. */
enum { PIECES = 5 };

typedef struct Run {
    Answer broken; /* its fault is FAULT_NONE if each pair got a line */
    ChildResult child;
} Run;

static char *input_for(const Program *program, const Case *cases, size_t count, size_t *size) {
    OsMemoryStream stream;
    if (!os_memory_open(&stream)) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        check_pair_write_line(&cases[i].pair, i + 1, program->plain, stream.out);
    }
    char *text = os_memory_close(&stream);
    *size = stream.size;
    return text;
}

/* Steps over blank lines. False at the end of the output. */
static bool next_answer(const Bytes *output, size_t *offset, Answer *answer) {
    while (*offset < output->size) {
        const char *line = (const char *)output->data + *offset;
        const char *end = memchr(line, '\n', output->size - *offset);
        const size_t length = end ? (size_t)(end - line) : output->size - *offset;
        *offset += length + 1;
        *answer = answer_read(line, length);
        if (answer->text[0]) {
            return true;
        }
    }
    return false;
}

static Fault fault_of_run(const ChildResult *child, size_t count) {
    if (child->end == CHILD_FLOODED) {
        return FAULT_EXTRA_OUTPUT;
    }
    if (child->end == CHILD_CRASHED) {
        return FAULT_CRASH;
    }
    if (child->lines == count) {
        return FAULT_NONE;
    }
    if (child->end == CHILD_STALLED) {
        return FAULT_HANG;
    }
    return child->code == 0 ? FAULT_NO_ANSWER : FAULT_CRASH;
}

/* The first line that is no answer, or else the last. */
static Answer stray_line(const Bytes *output, Fault fault) {
    Answer line = {0};
    Answer stray = {0};
    size_t offset = 0;
    while (stray.fault != FAULT_RUBBISH && next_answer(output, &offset, &line)) {
        stray = line;
    }
    stray.fault = fault;
    stray.claim = (Claim){0};
    return stray;
}

static void judge_output(Program *program, const ChildResult *child, Case *cases, size_t count) {
    size_t offset = 0;
    for (size_t i = 0; i < count && !program->failed; i++) {
        if (!next_answer(&child->output, &offset, &cases[i].answer)) {
            cases[i].answer = (Answer){.fault = FAULT_RUBBISH};
        } else if (!answer_judge(&cases[i].answer, &cases[i].pair)) {
            program->failed = !problem_out_of_memory(program->problem);
        }
    }
    if (child->end == CHILD_STALLED) {
        program->lingers = true;
    } else if (child->code != 0) {
        program->exit_status = child->code;
    }
}

static Run run_batch(Program *program, Case *cases, size_t count, double extra_patience) {
    Run run = {0};
    ChildJob job = {.command = program->command,
                    .lines = count,
                    .most_bytes = SPARE_BYTES + MOST_BYTES_A_PAIR * count,
                    .patience = program->patience +
                                fmin(PATIENCE_A_PAIR * (double)count, MOST_BATCH_PATIENCE) +
                                extra_patience,
                    .grace = program->patience};
    char *input = input_for(program, cases, count, &job.input_size);
    job.input = input;
    if (input ? child_run(&job, &run.child, program->problem)
              : problem_out_of_memory(program->problem)) {
        const Fault fault = fault_of_run(&run.child, count);
        if (fault == FAULT_NONE) {
            judge_output(program, &run.child, cases, count);
        } else {
            run.broken = stray_line(&run.child.output, fault);
        }
        bytes_free(&run.child.output);
    } else {
        program->failed = true;
    }
    free(input);
    return run;
}

void program_start(Program *program, Case *first) {
    program->deadline = INFINITY;
    program->patience = LEAST_PATIENCE;
    const double started = os_clock();
    const Run run = run_batch(program, first, 1, START_PATIENCE);
    program->has_hung = run.broken.fault == FAULT_HANG;
    const double seconds = run.child.lines > 0 ? run.child.seconds : os_clock() - started;
    program->patience += program->has_hung ? 0 : PATIENCE_IN_STARTS * seconds;
    program->lingers = false;
}

bool program_is_spent(const Program *program) {
    return program->failed || os_clock() > program->deadline;
}

bool program_ask_once(Program *program, Case *cases, size_t count) {
    /* Cutting short a right program that answers only at the end would treble its time. */
    const double extra = count > 1 ? CONFIRMING_PATIENCE : 0;
    return run_batch(program, cases, count, extra).broken.fault == FAULT_NONE && !program->failed;
}

Fault program_fault_alone(Program *program, const CheckPair *pair) {
    Case alone = {.pair = *pair};
    const Fault broken = run_batch(program, &alone, 1, CONFIRMING_PATIENCE).broken.fault;
    return broken != FAULT_NONE ? broken : alone.answer.fault;
}

/* The smallest batch that is known to break the run. */
typedef struct Suspect {
    size_t begin, end;
    size_t silent; /* the first of them that got no line */
    Run run;
    double since;
} Suspect;

/* The lines that did come point at the culprit, unless more were lost in a buffer. So this tries
 * the pairs before it, then that pair alone, and then the rest in pieces. */
static size_t piece_size(const Suspect *suspect, size_t done) {
    if (done <= suspect->silent) {
        return done < suspect->silent ? suspect->silent - done : 1;
    }
    const size_t piece = (suspect->end - suspect->silent + PIECES - 1) / PIECES;
    return piece < suspect->end - done ? piece : suspect->end - done;
}

static Suspect suspect_of(const Run *run, size_t begin, size_t size) {
    const size_t lines = run->child.lines;
    return (Suspect){begin, begin + size, begin + (lines < size ? lines : 0), *run, os_clock()};
}

/* A program that seemed to hang may only be slow, or the machine busy. */
static bool was_only_slow(Program *program, Case *cases, const Suspect *suspect) {
    const size_t size = suspect->end - suspect->begin;
    if (suspect->run.broken.fault != FAULT_HANG || (size == 1 && program->has_hung)) {
        return false;
    }
    const double pieces_took = os_clock() - suspect->since;
    const Run again =
        run_batch(program, cases + suspect->begin, size, CONFIRMING_PATIENCE + 2 * pieces_took);
    if (again.broken.fault != FAULT_NONE) {
        program->has_hung = true;
        return false;
    }
    program->patience = fmax(program->patience, 2 * again.child.seconds);
    return true;
}

size_t program_ask(Program *program, Case *cases, size_t count, Breakdown *breakdown) {
    Suspect suspect = {0};
    size_t done = 0;
    while (done < count && !program_is_spent(program)) {
        const size_t size = done < suspect.end ? piece_size(&suspect, done) : count - done;
        const Run run = run_batch(program, cases + done, size, 0);
        if (run.broken.fault == FAULT_NONE) {
            done += size;
        } else {
            suspect = suspect_of(&run, done, size);
        }
        const size_t suspects = suspect.end - suspect.begin;
        if (suspects != 1 && done != suspect.end) {
            continue;
        }
        if (!was_only_slow(program, cases, &suspect)) {
            cases[suspect.silent].answer = suspect.run.broken;
            *breakdown = (Breakdown){suspect.run.child, suspects > 1};
            return suspect.silent + 1;
        }
        done = suspect.end;
        suspect = (Suspect){0};
    }
    return done;
}
