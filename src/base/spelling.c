#include "base/spelling.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

/* Letters past this many are not compared. */
enum { LONGEST = 24 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static bool same(char a, char b) { return tolower((unsigned char)a) == tolower((unsigned char)b); }

/* Counts letters added, dropped, changed, or swapped with a neighbour. */
static size_t edits_between(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t edits[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                             edits[i - 1][j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1));
            }
            if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1])) {
                best = least(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = best;
        }
    }
    return edits[a_length][b_length];
}

const char *spelling_nearest(const char *word, size_t length, const char *const *choices) {
    const char *nearest = *choices;
    size_t best = SIZE_MAX;
    length = least(length, LONGEST);
    for (; *choices; choices++) {
        const size_t choice_length = least(strlen(*choices), LONGEST);
        const size_t edits = edits_between(word, length, *choices, choice_length);
        /* Edits as a share of the length. They count half where one word begins the other, so
         * that "pos" finds "position". */
        const bool begins = strncasecmp(word, *choices, least(length, choice_length)) == 0;
        const size_t score = (begins ? 500 : 1000) * edits / (length + choice_length + 1);
        if (score < best) {
            best = score;
            nearest = *choices;
        }
    }
    return nearest;
}
