#include "cli/command_replay.h"

#include "base/json_write.h"
#include "cli/command_window.h"
#include "replay/event_name.h"
#include "replay/reproduce.h"

#include <inttypes.h>

static void print_bodies(Moment *moment) {
    const Indices active = moment_active_bodies(moment);
    for (size_t i = 0; i < active.count; i++) {
        const shv_body *body = &moment->bodies[active.items[i]].fields;
        printf("%s{\"id\": %" PRIu32 ", \"tag\": %" PRIu64 ", \"position\": ", i ? ", " : "",
               active.items[i], body->tag);
        json_write_vector(stdout, body->position);
        fputs(", \"angle\": ", stdout);
        json_write_number(stdout, body->angle);
        putchar('}');
    }
}

static void print_events(const Moment *moment) {
    for (size_t i = 0; i < moment->event_count; i++) {
        const shv_event *event = &moment->events[i];
        printf("%s{\"kind\": \"%s\"", i ? ", " : "", event_name(event->kind));
        if (event->kind != SHV_EVENT_STUCK) {
            printf(", \"a\": %" PRIu32, event->a.index);
        }
        printf(", \"b\": %" PRIu32, event->b.index);
        if (event->kind == SHV_EVENT_HIT) {
            fputs(", \"normal\": ", stdout);
            json_write_vector(stdout, event->normal);
        }
        if (event->kind == SHV_EVENT_HIT || event->kind == SHV_EVENT_ENTER) {
            fputs(", \"point\": ", stdout);
            json_write_vector(stdout, event->point);
        }
        putchar('}');
    }
}

static void print_step(Replay *replay) {
    const StepReport *report = &replay->moment.report;
    printf("{\"step\": %" PRId64 ", \"bodies\": [", replay->cursor.step);
    print_bodies(&replay->moment);
    fputs("], \"events\": [", stdout);
    print_events(&replay->moment);
    putchar(']');
    if (report->refusal != SHV_OK) {
        fputs(", \"status\": \"refused\", \"error\": ", stdout);
        json_write_string(stdout, report->error);
    } else if (report->is_cut_short || report->has_stuck) {
        printf(", \"status\": \"%s\"", report->is_cut_short ? "work_limit" : "stuck");
    }
    fputs("}\n", stdout);
}

/* main reports a failed write. */
static bool print_trace(Replay *replay, Problem *problem) {
    for (int64_t step = 1; step <= replay->step_count && !ferror(stdout); step++) {
        if (!replay_seek(replay, step, problem)) {
            return false;
        }
        print_step(replay);
    }
    return true;
}

static bool save_step(Replay *replay, int64_t step, const char *stem, Problem *problem) {
    if (step > replay->step_count) {
        return problem_set(problem, "--step", "the recording has %" PRId64 " steps",
                           replay->step_count);
    }
    Reproduction made = {0};
    const bool is_saved = replay_seek(replay, step, problem) &&
                          reproduce_step(replay, &made, problem) &&
                          reproduction_save(&made, stem, problem);
    if (is_saved && !made.is_exact) {
        message_print(stderr, "%s",
                      TEXT_FORMAT(LANGUAGE_ENGLISH, TEXT_REPLAY_SAVED_INEXACT, stem, stem).chars);
    }
    reproduction_free(&made);
    return is_saved;
}

static ExitCode run_with_no_window(const ReplayPlace *place, const char *stem) {
    Problem problem = {0};
    Replay *replay = replay_open(place->path, &problem);
    const bool is_done = replay && (stem ? save_step(replay, place->step, stem, &problem)
                                         : print_trace(replay, &problem));
    if (replay && !words_is_empty(&replay->notice)) {
        (void)fflush(stdout);
        message_print(stderr, "%s: %s", place->path, replay->notice.in[LANGUAGE_ENGLISH].chars);
    }
    const ExitCode code = is_done ? EXIT_OK : fail_input(&problem);
    replay_close(replay);
    return code;
}

ExitCode command_replay(int argc, char **argv) {
    Opening opening = {0};
    const char *step = NULL;
    const char *body = NULL;
    const char *stem = NULL;
    bool trace = false;
    const Usage usage = {
        .command = "replay",
        .synopsis = "FILE [--step N] [--body ID] [--trace | --save NAME]",
        .about = "Opens a recording that your game made with shv_world_record, or a world's save.\n"
                 "In the window, click a body to see why it did not make its wish.",
        .required = "FILE",
        .operand = &opening.replay.path,
        .options = {
            {"step", 0, "N", "start at step N; step 0 is the world before the first", &step, NULL},
            {"body", 0, "ID", "choose the body of this index, and follow it", &body, NULL},
            {"trace", .help = "print each step as a line of JSON, with no window", .flag = &trace},
            {"save", 0, "NAME", "write step N as a test, NAME.save and NAME.c, with no window",
             &stem, NULL},
            {"lang", 0, "en|ko", "the language; the system's by default", &opening.language,
             NULL}}};
    ExitCode code = EXIT_OK;
    if (!options_parse(&usage, argc, argv, &code)) {
        return code;
    }
    if (!options_whole_number(&usage, "step", step, &opening.replay.step) ||
        !options_whole_number(&usage, "body", body, &opening.replay.body)) {
        return EXIT_BAD_USAGE;
    }
    if (trace && (step || body || stem)) {
        return fail_usage(&usage, "--trace prints every step, and takes no other option");
    }
    if (stem && (!step || body)) {
        return fail_usage(&usage, "--save needs --step, and takes no --body");
    }
    return trace || stem ? run_with_no_window(&opening.replay, stem)
                         : run_in_window(&usage, &opening);
}
