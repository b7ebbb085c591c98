/* `shove play` and `shove inspect`, which open a window. */
#ifndef CLI_COMMAND_WINDOW_H
#define CLI_COMMAND_WINDOW_H

#include "cli/options.h"

ExitCode command_play(int argc, char **argv);
ExitCode command_inspect(int argc, char **argv);

#endif
