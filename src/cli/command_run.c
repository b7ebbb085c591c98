#include "cli/command_run.h"

#include "base/file.h"
#include "base/json_write.h"
#include "play/script_play.h"
#include "replay/event_name.h"
#include "scene/scene_read.h"

static void print_body_name(const Game *game, size_t body) {
    if (body == game_player(game)) {
        fputs("\"player\"", stdout);
    } else {
        printf("%zu", body);
    }
}

static const char *boolean_text(bool value) { return value ? "true" : "false"; }

static void print_objects(const Game *game) {
    static const char *const fates[] = {[FATE_IN_PLAY] = "",
                                        [FATE_CRUSHED] = ", \"crushed\": true",
                                        [FATE_FALLEN] = ", \"fallen\": true"};
    const Scene *scene = game_scene(game);
    for (size_t i = 0; i < scene->object_count; i++) {
        const GameBody body = game_body(game, i);
        fputs(i ? ", {\"name\": " : "{\"name\": ", stdout);
        json_write_string(stdout, phrase_in(&scene->objects[i].name, LANGUAGE_ENGLISH));
        printf(", \"mode\": \"%s\", \"position\": ", mode_name(body.mode));
        json_write_vector(stdout, body.position);
        fputs(", \"angle\": ", stdout);
        json_write_number(stdout, body.angle);
        printf("%s}", fates[body.fate]);
    }
}

static void print_contacts(const Game *game) {
    const GameContacts contacts = game_contacts(game);
    for (size_t i = 0; i < contacts.count; i++) {
        fputs(i ? ", {\"a\": " : "{\"a\": ", stdout);
        print_body_name(game, contacts.items[i].a);
        fputs(", \"b\": ", stdout);
        print_body_name(game, contacts.items[i].b);
        fputs(", \"vector\": ", stdout);
        json_write_vector(stdout, game_measure(game, &contacts.items[i]).found.vector);
        putchar('}');
    }
}

static void print_events(const Game *game) {
    const GameEvents events = game_events(game);
    for (size_t i = 0; i < events.count; i++) {
        const shv_event *event = &events.items[i];
        printf("%s{\"kind\": \"%s\"", i ? ", " : "", event_name(event->kind));
        if (event->kind != SHV_EVENT_STUCK) {
            fputs(", \"a\": ", stdout);
            print_body_name(game, event->a.index);
        }
        fputs(", \"b\": ", stdout);
        print_body_name(game, event->b.index);
        if (event->kind == SHV_EVENT_HIT) {
            fputs(", \"normal\": ", stdout);
            json_write_vector(stdout, event->normal);
        }
        putchar('}');
    }
}

static void print_state(const Game *game) {
    const GameStatus status = game_status(game);
    const GameBody player = game_body(game, game_player(game));
    printf("{\"tick\": %ld, \"player\": ", status.tick);
    json_write_vector(stdout, player.position);
    fputs(", \"angle\": ", stdout);
    json_write_number(stdout, player.angle);
    printf(", \"won\": %s, \"objects\": [", boolean_text(status.won));
    print_objects(game);
    fputs("], \"contacts\": [", stdout);
    print_contacts(game);
    fputs("], \"events\": [", stdout);
    print_events(game);
    fputs(status.lost ? "], \"lost\": true" : "]", stdout);
    if (side_view_is_on(&game_scene(game)->side)) {
        const shv_footing footing = game_footing(game);
        printf(", \"footing\": {\"floor\": %s, \"wall\": %s, \"ceiling\": %s}",
               boolean_text(footing.floor), boolean_text(footing.wall),
               boolean_text(footing.ceiling));
    }
    if (status.move == SHV_STUCK || status.move == SHV_WORK_LIMIT) {
        printf(", \"status\": \"%s\"", status.move == SHV_STUCK ? "stuck" : "work_limit");
    }
    fputs("}\n", stdout);
}

typedef struct Run {
    bool trace;
    const char *record; /* the path to record in, or NULL */
    int file;
    Problem problem;
} Run;

static bool write_recording(void *context, const void *bytes, size_t size) {
    Run *run = context;
    return file_write_all(run->file, bytes, size) ||
           problem_from_errno(&run->problem, TEXT_FILE_NOT_WRITTEN);
}

/* A write that fails has said why. */
static bool is_recorded(Run *run, shv_status status) {
    return status == SHV_OK ||
           (status == SHV_OUT_OF_MEMORY && problem_out_of_memory(&run->problem));
}

static bool start_recording(Run *run, Game *game) {
    run->problem.file = run->record;
    run->problem.line = 0;
    run->file = os_open(run->record, OS_REPLACE);
    return run->file >= 0 ? is_recorded(run, game_record(game, write_recording, run))
                          : problem_from_errno(&run->problem, TEXT_FILE_NOT_WRITTEN);
}

static bool end_recording(Run *run, Game *game) {
    const bool is_whole = is_recorded(run, game_record(game, NULL, NULL));
    return (os_close(run->file) || problem_from_errno(&run->problem, TEXT_FILE_NOT_WRITTEN)) &&
           is_whole;
}

static bool after_tick(void *context, const Game *game) {
    Run *run = context;
    const GameStatus status = game_status(game);
    if (status.move != SHV_OK && status.move != SHV_STUCK && status.move != SHV_WORK_LIMIT) {
        return problem_set(&run->problem, "", "tick %ld: %s", status.tick,
                           shv_status_text(status.move));
    }
    if (run->trace) {
        print_state(game);
    }
    return !ferror(stdout);
}

static ExitCode play(const char *scene_name, const Script *script, Run *run) {
    Scene scene;
    if (!scene_load(&scene, scene_name, &run->problem)) {
        return fail_input(&run->problem);
    }
    Game *game = game_create(&scene, &run->problem);
    scene_free(&scene);
    bool finished = game && (!run->record || start_recording(run, game)) &&
                    script_play(script, game, after_tick, run);
    if (run->file >= 0) {
        finished = end_recording(run, game) && finished;
    }
    if (finished && !run->trace) {
        print_state(game);
    }
    game_destroy(game);
    /* main reports a failed write. */
    return finished || ferror(stdout) ? EXIT_OK : fail_input(&run->problem);
}

ExitCode command_run(int argc, char **argv) {
    const char *scene_name = NULL;
    const char *keys = "";
    Run run = {.file = -1, .problem.warnings = stderr};
    const Usage usage = {
        .command = "run",
        .synopsis = "SCENE --keys KEYS [--trace] [--record FILE]",
        .about =
            "Plays a scene with no window, and prints the last state as one line of JSON.\n"
            "SCENE is a file or the name of a built-in scene.\n\n"
            "KEYS reads like \"right:60 1 right+up:30 wait:5\". NAME:N holds keys for N ticks,\n"
            "60 to a second. A bare name presses a hotkey and takes no tick.\n"
            "  Held:    left right up down q e z wait\n"
            "  Hotkeys: 1-9 m tab space n b r p .",
        .required = "SCENE",
        .operand = &scene_name,
        .options = {{"keys", .value_name = "KEYS", .help = "the keys to play", .value = &keys},
                    {"trace", .help = "print the state after each tick", .flag = &run.trace},
                    {"record", .value_name = "FILE",
                     .help = "write a recording, for `shove replay`", .value = &run.record}}};
    ExitCode exit_code = EXIT_OK;
    if (!options_parse(&usage, argc, argv, &exit_code)) {
        return exit_code;
    }
    if (run.record && strcmp(run.record, "-") == 0) {
        return fail_usage(&usage, "--record takes a file, since the state goes to standard output");
    }
    Script script;
    if (!options_keys(keys, &script)) {
        return EXIT_BAD_INPUT;
    }
    exit_code = play(scene_name, &script, &run);
    script_free(&script);
    return exit_code;
}
