#ifndef CLI_COMMAND_REPLAY_H
#define CLI_COMMAND_REPLAY_H

#include "cli/options.h"

ExitCode command_replay(int argc, char **argv);

#endif
