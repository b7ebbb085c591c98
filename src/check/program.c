#include "check/program.h"

#include "base/os/os.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In seconds. A search waits briefly, and what it finds is confirmed by a long wait. */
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
    for (size_t i = 0; i < count; i++) {
        if (!next_answer(&child->output, &offset, &cases[i].answer)) {
            cases[i].answer = (Answer){.fault = FAULT_RUBBISH};
        }
        program->digits = digits_most(program->digits, cases[i].answer.digits);
    }
    for (size_t i = 0; i < count && !program->failed; i++) {
        if (!answer_judge(&cases[i].answer, &cases[i].pair, program->digits)) {
            program->failed = !problem_out_of_memory(program->problem);
        }
    }
    if (child->end == CHILD_STALLED) {
        program->lingers = true;
    } else if (child->code != 0) {
        program->exit_status = child->code;
    }
}

/* Gives the job the cases as its input. False if the program has failed, with nothing to free. */
static bool run_job(Program *program, ChildJob job, const Case *cases, size_t count,
                    ChildResult *result) {
    char *input = input_for(program, cases, count, &job.input_size);
    job.command = program->command;
    job.input = input;
    job.most_bytes = SPARE_BYTES + MOST_BYTES_A_PAIR * count;
    const bool ran =
        input ? child_run(&job, result, program->problem) : problem_out_of_memory(program->problem);
    free(input);
    program->failed |= !ran;
    return ran;
}

static Run run_batch(Program *program, Case *cases, size_t count, double extra_patience) {
    Run run = {0};
    const ChildJob job = {.lines = count,
                          .patience = program->patience +
                                      fmin(PATIENCE_A_PAIR * (double)count, MOST_BATCH_PATIENCE) +
                                      extra_patience,
                          .grace = program->patience};
    if (run_job(program, job, cases, count, &run.child)) {
        const Fault fault = fault_of_run(&run.child, count);
        if (fault == FAULT_NONE) {
            judge_output(program, &run.child, cases, count);
        } else {
            run.broken = stray_line(&run.child.output, fault);
        }
        bytes_free(&run.child.output);
    }
    return run;
}

/* Lets the program print what it likes, and judges none of it. */
static FalseStart run_freely(Program *program, const Case *cases, size_t count, double patience) {
    FalseStart start = {0};
    const ChildJob job = {.lines = SIZE_MAX, .patience = patience};
    if (run_job(program, job, cases, count, &start.run) && start.run.output.size > 0) {
        text_copy(start.output.chars, TEXT_CAPACITY, (const char *)start.run.output.data,
                  start.run.output.size);
    }
    bytes_free(&start.run.output);
    return start;
}

/* Times and process ids differ from run to run. */
static bool same_but_for_digits(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, "0123456789");
        b += strspn(b, "0123456789");
        if (*a != *b || *a == '\0') {
            return *a == *b;
        }
    }
}

static bool fails_alike(const FalseStart *a, const FalseStart *b) {
    return a->run.end == b->run.end && a->run.code == b->run.code &&
           same_but_for_digits(a->run.errors, b->run.errors) &&
           same_but_for_digits(a->output.chars, b->output.chars);
}

static void refuse_to_start(Program *program, const FalseStart *idle, const char *evidence) {
    program->false_start = *idle;
    program->failed =
        !problem_set(program->problem, "", "the program does not start: %s", evidence);
}

/* A failure that comes with no input too is not the fault of a pair. */
static void rule_out_false_start(Program *program, const Case *first) {
    const double patience = program->patience + program->usual_start;
    const FalseStart idle = run_freely(program, first, 0, patience);
    if (child_has_failed(&idle.run)) {
        const FalseStart fed = run_freely(program, first, 1, patience);
        if (fails_alike(&idle, &fed)) {
            refuse_to_start(program, &idle, "it fails in the same way with no input");
        }
    }
}

/* With no input, a program that is slow to start still ends, and so does one that a pair hangs. */
static void time_silent_start(Program *program, const Case *first) {
    const double started = os_clock();
    const FalseStart idle = run_freely(program, first, 0, program->longest_start);
    if (idle.run.end == CHILD_STALLED) {
        const Text evidence =
            text_printf("it gives no answer, and with no input it has not ended after %g seconds",
                        program->longest_start);
        refuse_to_start(program, &idle, evidence.chars);
    }
    program->patience += PATIENCE_IN_STARTS * (os_clock() - started);
}

void program_start(Program *program, Case *first) {
    program->deadline = INFINITY;
    program->patience = LEAST_PATIENCE;
    const double started = os_clock();
    const Run run = run_batch(program, first, 1, program->usual_start);
    Fault fault = run.broken.fault != FAULT_NONE ? run.broken.fault : first->answer.fault;
    if (fault == FAULT_HANG) {
        time_silent_start(program, first);
        fault = program->failed ? fault : program_fault_alone(program, &first->pair);
    } else {
        program->patience +=
            PATIENCE_IN_STARTS * (run.child.lines > 0 ? run.child.seconds : os_clock() - started);
    }
    program->has_hung = fault == FAULT_HANG;
    if (fault >= FAULT_RUBBISH && !program->has_hung && !program->failed) {
        rule_out_false_start(program, first);
    }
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
