/* Shrinks a pair that a program gets wrong, to few corners and small whole numbers. */
#ifndef CHECK_SHRINK_H
#define CHECK_SHRINK_H

#include "check/program.h"

/* Replaces the case by simpler ones with the same fault, until none is found or the program is
 * spent. A pair in general position stays so, lest one bug be traded for another. False if
 * it is left as it was. */
bool check_shrink(Program *program, Case *failure, Breakdown *breakdown);

#endif
