/* A quick scan of JSON text that follows only its brackets and keys. Parsing is slow and takes much
 * memory, so the scan refuses what is past a limit first. It also names the place of a mistake. */
#ifndef BASE_JSON_SCAN_H
#define BASE_JSON_SCAN_H

#include "base/problem.h"

/* A format's limits on the member with some key. A list of them ends with a NULL key. */
typedef struct JsonLimit {
    const char *key;
    /* The member's owner is the value, or an item of the list, under one of these keys of the root.
     * They end with NULL. If there are none, any object may own it. */
    const char *const *owners;
    double largest;     /* of each number in it, in either sign: 0 for no limit, or 1e6 and up */
    size_t most_items;  /* 0 for the limit that every list has */
    size_t spare_items; /* let through beyond that, as the reader may drop them */
} JsonLimit;

/* Looks at the first value only. `limits` may be NULL. */
bool json_within_limits(const JsonLimit *limits, const char *text, size_t size, Problem *problem);

/* The place, such as objects[3].radius, that the text has reached at `offset`. */
Text json_place_at(const char *text, size_t offset);

/* Extends a place such as objects[3] by a member's key, or if that is NULL by an item's index. */
void json_place_add(Text *place, const char *key, int key_length, size_t index);

#endif
