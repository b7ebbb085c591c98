/* The subcommands. Each takes its own name as argv[0]. main checks standard output afterwards. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"

ExitCode command_play(int argc, char **argv);
ExitCode command_run(int argc, char **argv);
ExitCode command_render(int argc, char **argv);
ExitCode command_collide(int argc, char **argv);
ExitCode command_inspect(int argc, char **argv);
ExitCode command_explain(int argc, char **argv);

#endif
