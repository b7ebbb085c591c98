/* `shove run`: plays a scene with no window. */
#ifndef CLI_COMMAND_RUN_H
#define CLI_COMMAND_RUN_H

#include "cli/options.h"

ExitCode command_run(int argc, char **argv);

#endif
