/* `shove explain`: gives each step of one query. */
#ifndef CLI_COMMAND_EXPLAIN_H
#define CLI_COMMAND_EXPLAIN_H

#include "cli/options.h"

ExitCode command_explain(int argc, char **argv);

#endif
