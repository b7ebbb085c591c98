/* Source files that are compiled in as text, and the parts of them that lessons show. */
#ifndef UI_LESSONS_LISTING_H
#define UI_LESSONS_LISTING_H

#include <stddef.h>

typedef struct Listing {
    const char *path; /* from the project's root */
    const char *text;
} Listing;

extern const Listing listings[];
extern const size_t listing_count;

/* The whole lines from the one that holds `first` to the next that holds `last`. With no `last`,
 * to the brace that closes the definition. */
typedef struct Excerpt {
    const char *path, *first, *last;
} Excerpt;

typedef struct Span {
    const char *start, *end;
} Span;

/* An empty text if the file is not compiled in. */
const char *listing_text(const char *path);

/* Empty if the file has no such lines. */
Span excerpt_lines(Excerpt excerpt);

#endif
