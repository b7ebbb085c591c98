#include "cli/commands.h"

#include "ui/window.h"

ExitCode command_play(int argc, char **argv) {
    AppOptions options = {0};
    const char *language = NULL;
    const Usage usage = {
        .command = "play",
        .synopsis = "[SCENE] [--lang en|ko]",
        .about = "Opens the game. SCENE is a file or the name of a built-in scene.\n"
                 "In the window, F1 lists the keys and Esc opens the menu.",
        .operand = &options.scene,
        .options = {{"lang", 0, "en|ko", "the language; the system's by default", &language, NULL}},
    };
    ExitCode code = EXIT_OK;
    if (!options_parse(&usage, argc, argv, &code)) {
        return code;
    }
    if (!options_language(&usage, language, &options.language)) {
        return EXIT_BAD_USAGE;
    }
    char *folder = window_folder();
    options.folder = folder;
    Problem problem = {.warnings = stderr};
    App *app = app_create(&options, &problem);
    code = app && window_run(app, &problem) ? EXIT_OK : fail_input(&problem);
    app_destroy(app);
    SDL_free(folder);
    return code;
}
