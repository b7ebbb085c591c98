/* A pair in numbers alone, as `shove check --plain` sends it: a count and that many points, twice.
 */
#ifndef SCENE_PAIR_NUMBERS_H
#define SCENE_PAIR_NUMBERS_H

#include "base/problem.h"

#include <jansson.h>

/* Gives {"a": POINTS, "b": POINTS}, which the caller releases, or NULL. */
json_t *pair_numbers_parse(const char *line, size_t length, Problem *problem);

#endif
