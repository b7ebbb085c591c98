/* `shove play` and `shove inspect`, which open a window. */
#ifndef CLI_COMMAND_WINDOW_H
#define CLI_COMMAND_WINDOW_H

#include "cli/options.h"
#include "ui/app.h"

/* What the window starts on. Each pointer may be NULL. */
typedef struct Opening {
    const char *scene, *pair, *language;
    ReplayPlace replay;
} Opening;

ExitCode run_in_window(const Usage *usage, const Opening *opening);

ExitCode command_play(int argc, char **argv);
ExitCode command_inspect(int argc, char **argv);

#endif
