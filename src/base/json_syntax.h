/* Puts jansson's syntax errors in plain words. */
#ifndef BASE_JSON_SYNTAX_H
#define BASE_JSON_SYNTAX_H

#include "base/problem.h"

#include <jansson.h>

/* Records the line, the column, the place and the reason. The line is counted on from
 * problem->line, if that is set. */
void json_fail_syntax(const char *text, size_t size, const json_error_t *error, Problem *problem);

#endif
