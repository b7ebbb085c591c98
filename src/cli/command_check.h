/* `shove check`: finds where a collision program is wrong. */
#ifndef CLI_COMMAND_CHECK_H
#define CLI_COMMAND_CHECK_H

#include "cli/options.h"

ExitCode command_check(int argc, char **argv);

#endif
