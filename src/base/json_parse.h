/* Text into JSON values, within the limits, with syntax errors in plain words. */
#ifndef BASE_JSON_PARSE_H
#define BASE_JSON_PARSE_H

#include "base/json_scan.h"

#include <jansson.h>

/* The length of the byte-order mark and the white space that the text starts with. */
size_t json_blank_length(const char *text, size_t size);

/* Parses one value, which the caller releases. With `used`, more may follow it, and `*used` says
 * where. A syntax error's line is counted on from problem->line, if that is set. */
json_t *json_parse(const char *text, size_t size, size_t *used, Problem *problem);

/* The same, for a format that has limits of its own. */
json_t *json_parse_within(const JsonLimit *limits, const char *text, size_t size, size_t *used,
                          Problem *problem);

#endif
