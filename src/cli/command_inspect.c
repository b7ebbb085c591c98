#include "cli/commands.h"

#include "ui/inspector/inspector.h"
#include "ui/window.h"

ExitCode command_inspect(int argc, char **argv) {
    AppOptions options = {0};
    const char *path = NULL;
    const char *language = NULL;
    const Usage usage = {
        .command = "inspect",
        .synopsis = "PAIR.json [--lang en|ko]",
        .about = "Opens the inspector on one pair, to step through GJK and EPA.\n"
                 "PAIR.json holds {\"a\": SHAPE, \"b\": SHAPE}; - reads standard input.",
        .required = "PAIR.json",
        .operand = &path,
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
    const bool done = app && inspector_open_file(app, path, &problem) && window_run(app, &problem);
    code = done ? EXIT_OK : fail_input(&problem);
    app_destroy(app);
    SDL_free(folder);
    return code;
}
