/* The window, and the two commands that only open it. */
#include "cli/command_window.h"

#include "base/os/os.h"
#include "ui/main_loop.h"
#include "ui/platform/system.h"

#include <stdlib.h>

static App *running;

/* Xlib calls exit when the display goes away, and unsaved work must be kept even then. */
static void end_app(void) {
    App *app = running;
    running = NULL;
    app_destroy(app);
}

static bool run_frames(App *app, Problem *problem) {
    MainLoop *loop = main_loop_open(app, problem);
    if (!loop) {
        return false;
    }
    os_become_windowed();
    FrameResult result = main_loop_frame(loop, problem);
    while (result == FRAME_CONTINUE) {
        main_loop_wait(loop);
        if (os_is_asked_to_end()) {
            app_event(app, &(Event){.kind = EVENT_QUIT});
        }
        result = main_loop_frame(loop, problem);
    }
    main_loop_close(loop);
    return result == FRAME_QUIT;
}

ExitCode run_in_window(const Usage *usage, const Opening *opening) {
    AppOptions options = {.scene = opening->scene};
    if (!options_language(usage, opening->language, &options.language)) {
        return EXIT_BAD_USAGE;
    }
    Problem no_folder = {0};
    char *folder = system_preferences_folder(&no_folder);
    options.folder = folder;
    if (!folder) {
        options.why_no_folder = &no_folder;
        message_print(stderr, "progress will not be saved, as %s", problem_text(&no_folder).chars);
    }
    Problem problem = {.warnings = stderr};
    App *app = app_create(&options, &problem);
    running = app;
    atexit(end_app);
    const bool ready = app && (!opening->pair || app_inspect_file(app, opening->pair, &problem)) &&
                       (!opening->replay.path || app_open_replay(app, &opening->replay, &problem));
    const ExitCode code = ready && run_frames(app, &problem) ? EXIT_OK : fail_input(&problem);
    end_app();
    free(folder);
    return code;
}

static ExitCode open_window(Usage usage, Opening *opening, int argc, char **argv) {
    usage.options[0] = (Option){
        "lang", 0, "en|ko", "the language; the system's by default", &opening->language, NULL};
    ExitCode code = EXIT_OK;
    return options_parse(&usage, argc, argv, &code) ? run_in_window(&usage, opening) : code;
}

ExitCode command_play(int argc, char **argv) {
    Opening opening = {0};
    const Usage usage = {
        .command = "play",
        .synopsis = "[SCENE] [--lang en|ko]",
        .about = "Opens the game. SCENE is a file or the name of a built-in scene.\n"
                 "In the window, F1 lists the keys and Esc opens the menu.",
        .operand = &opening.scene,
    };
    return open_window(usage, &opening, argc, argv);
}

ExitCode command_inspect(int argc, char **argv) {
    Opening opening = {0};
    const Usage usage = {
        .command = "inspect",
        .synopsis = "PAIR.json [--lang en|ko]",
        .about = "Opens the inspector on one pair, to step through GJK and EPA.\n"
                 "PAIR.json holds {\"a\": SHAPE, \"b\": SHAPE}; - reads standard input.",
        .required = "PAIR.json",
        .operand = &opening.pair,
    };
    return open_window(usage, &opening, argc, argv);
}
