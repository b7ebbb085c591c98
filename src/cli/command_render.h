/* `shove render`: saves what the window would show. */
#ifndef CLI_COMMAND_RENDER_H
#define CLI_COMMAND_RENDER_H

#include "cli/options.h"

ExitCode command_render(int argc, char **argv);

#endif
