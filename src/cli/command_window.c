/* The two commands that open the window. */
#include "cli/command_window.h"

#include "ui/inspector/inspector.h"
#include "ui/platform/window.h"

typedef struct Opening {
    const char *scene, *pair, *language; /* each may be NULL */
} Opening;

static ExitCode open_window(Usage usage, Opening *opening, int argc, char **argv) {
    usage.options[0] = (Option){
        "lang", 0, "en|ko", "the language; the system's by default", &opening->language, NULL};
    ExitCode code = EXIT_OK;
    if (!options_parse(&usage, argc, argv, &code)) {
        return code;
    }
    AppOptions options = {.scene = opening->scene};
    if (!options_language(&usage, opening->language, &options.language)) {
        return EXIT_BAD_USAGE;
    }
    char *folder = window_folder();
    options.folder = folder;
    Problem problem = {.warnings = stderr};
    App *app = app_create(&options, &problem);
    const bool ready = app && (!opening->pair || inspector_open_file(app, opening->pair, &problem));
    code = ready && window_run(app, &problem) ? EXIT_OK : fail_input(&problem);
    app_destroy(app);
    SDL_free(folder);
    return code;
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
