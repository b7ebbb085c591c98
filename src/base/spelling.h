/* What a misspelt word was most likely meant to be. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include <stddef.h>

/* The choice that is fewest edits away, whatever its case. `choices` ends with NULL. */
const char *spelling_nearest(const char *word, size_t length, const char *const *choices);

#endif
