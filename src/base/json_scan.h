/* A quick scan of JSON text that follows only its brackets and keys. Parsing is slow and takes much
 * memory, so the scan refuses what is past a limit first. It also names the place of a mistake. */
#ifndef BASE_JSON_SCAN_H
#define BASE_JSON_SCAN_H

#include "base/problem.h"

/* Looks at the first value only. */
bool json_within_limits(const char *text, size_t size, Problem *problem);

/* The place, such as objects[3].radius, that the text has reached at `offset`. */
Text json_place_at(const char *text, size_t offset);

/* Extends a place such as objects[3] by a member's key, or if that is NULL by an item's index. */
void json_place_add(Text *place, const char *key, int key_length, size_t index);

#endif
