/* One planned tick of a course, as a pin. */
#ifndef TESTS_PINNED_COURSE_H
#define TESTS_PINNED_COURSE_H

#include "side/referee.h"
#include "support/pin.h"

/* To read a pin, give a course that has only an empty play. Reading opens the referee. */
void pin_course(Pin *pin, Course *course, Referee *referee);

#endif
