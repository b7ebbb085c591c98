#include "ui/lessons/listing.h"

#include <string.h>

const char *listing_text(const char *path) {
    for (size_t i = 0; i < listing_count; i++) {
        if (strcmp(listings[i].path, path) == 0) {
            return listings[i].text;
        }
    }
    return "";
}

Span excerpt_lines(Excerpt excerpt) {
    const char *text = listing_text(excerpt.path);
    const char *start = strstr(text, excerpt.first);
    const char *last = start ? strstr(start, excerpt.last ? excerpt.last : "\n}") : NULL;
    if (!last) {
        return (Span){text, text};
    }
    while (start > text && start[-1] != '\n') {
        start--;
    }
    return (Span){start, last + 1 + strcspn(last + 1, "\n")};
}
