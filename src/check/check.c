#include "check/check.h"

#include "base/os/os.h"
#include "base/vector.h"
#include "check/shrink.h"

#include <stdlib.h>

/* Once a fault is known, each phase begins no run later than this many seconds from the start. */
static const double SEARCH_SECONDS = 25;
static const double SHRINK_SECONDS = 40;
/* Shrinking gets this long even if the program's own slowness has used up the time. */
static const double LEAST_SHRINK_SECONDS = 8;

size_t check_wrong_count(const Check *check) {
    size_t wrong = 0;
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        wrong += check->families[family].wrong;
    }
    return wrong;
}

static bool make_cases(Case *cases, size_t count, uint64_t seed) {
    Dice dice = {seed};
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        for (size_t i = family_start(family, count); i < family_start(family + 1, count); i++) {
            if (!family_make(family, &dice, &cases[i].pair)) {
                return false;
            }
        }
    }
    return true;
}

static void record(Check *check, Family family, const Case *tried, const Breakdown *breakdown) {
    const Answer *answer = &tried->answer;
    check->families[family].tried++;
    if (answer->fault == FAULT_NONE) {
        check->right_vectors += !vector_is_zero(answer->claim.vector);
        check->bare_hits += answer->is_yes_or_no && answer->claim.kind == CLAIM_VECTOR;
        return;
    }
    check->families[family].wrong++;
    Finding *finding = &check->findings[answer->fault];
    if (finding->count++ == 0) {
        finding->family = family;
        finding->example = *tried;
        finding->breakdown = answer->fault >= FAULT_EXTRA_OUTPUT ? *breakdown : (Breakdown){0};
    }
}

/* If no family breaks the run that all of them together broke, the cause is in the whole. */
static void search_whole(Check *check, Case *cases, size_t count) {
    Breakdown breakdown = {0};
    const size_t tried = program_ask(&check->program, cases, count, &breakdown);
    if (tried == 0 || cases[tried - 1].answer.fault < FAULT_EXTRA_OUTPUT) {
        return;
    }
    Family family = 0;
    while (family_start(family + 1, count) < tried) {
        family++;
    }
    check->families[family].tried--;
    record(check, family, &cases[tried - 1], &breakdown);
}

/* One run does for a program that holds up. Any other gets each family apart, so that a crash in
 * one hides nothing in the next. */
static void search(Check *check, Case *cases, size_t count, double deadline) {
    Program *program = &check->program;
    const bool held_up = !program->has_hung && program_ask_once(program, cases, count);
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        Case *first = cases + family_start(family, count);
        const size_t size = family_start(family + 1, count) - family_start(family, count);
        Breakdown breakdown = {0};
        const size_t tried = held_up ? size : program_ask(program, first, size, &breakdown);
        check->families[family].count = size;
        for (size_t i = 0; i < tried; i++) {
            record(check, family, &first[i], &breakdown);
        }
        program->deadline = check_wrong_count(check) > 0 ? deadline : INFINITY;
    }
    if (!held_up && check_wrong_count(check) == 0) {
        search_whole(check, cases, count);
    }
}

/* A failure that was seen in a batch may owe something to the pairs before it. */
static void shrink_finding(Program *program, Finding *finding) {
    const Finding found = *finding;
    const Fault fault = found.example.answer.fault;
    const bool was_seen_alone = fault >= FAULT_EXTRA_OUTPUT;
    if (check_shrink(program, &finding->example, &finding->breakdown) &&
        program_fault_alone(program, &finding->example.pair) == fault) {
        return;
    }
    *finding = found;
    finding->breakdown.needs_company =
        !was_seen_alone && program_fault_alone(program, &found.example.pair) != fault;
}

/* Each kind gets an equal share of the time that is left. */
static void shrink_findings(Check *check, double deadline) {
    int left = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        left += check->findings[fault].count > 0;
    }
    Program *program = &check->program;
    for (Fault fault = 0; fault < FAULT_COUNT && !program->failed; fault++) {
        Finding *finding = &check->findings[fault];
        if (finding->count == 0) {
            continue;
        }
        program->deadline = os_clock() + (deadline - os_clock()) / left--;
        if (!finding->breakdown.needs_company) {
            shrink_finding(program, finding);
        }
        if (!check_pair_truth(&finding->example.pair, &finding->truth)) {
            program->failed = !problem_out_of_memory(program->problem);
        }
    }
}

bool check_run(Check *check, size_t count, uint64_t seed) {
    const double started = os_clock();
    Case *cases = calloc(count, sizeof *cases);
    if (!cases || !make_cases(cases, count, seed)) {
        free(cases);
        return problem_out_of_memory(check->program.problem);
    }
    program_start(&check->program, cases);
    if (!check->program.failed) {
        search(check, cases, count, started + SEARCH_SECONDS);
    }
    free(cases);
    shrink_findings(check, fmax(started + SHRINK_SECONDS, os_clock() + LEAST_SHRINK_SECONDS));
    return !check->program.failed;
}
