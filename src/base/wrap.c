#include "base/wrap.h"

#include <string.h>

size_t line_length(const char *text, double width, double (*measure)(const char *, size_t)) {
    size_t length = strcspn(text, " ");
    while (text[length] != '\0') {
        const size_t longer = length + 1 + strcspn(text + length + 1, " ");
        if (measure(text, longer) > width) {
            break;
        }
        length = longer;
    }
    return length;
}
