/* `shove collide`: answers pairs of shapes. */
#ifndef CLI_COMMAND_COLLIDE_H
#define CLI_COMMAND_COLLIDE_H

#include "cli/options.h"

ExitCode command_collide(int argc, char **argv);

#endif
