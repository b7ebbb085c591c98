/* Short forms of the calls on bodies, which end the program if they fail. */
#ifndef TESTS_BODIES_H
#define TESTS_BODIES_H

#include "shove/shove.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

shv_body_id add(shv_world *world, shv_body body);
shv_body body_of(const shv_world *world, shv_body_id id);
bool same_id(shv_body_id a, shv_body_id b);

#endif
