/* Any fragment is refused, or gives a link that can be written and read again. */
#include "link/permalink.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void release(Permalink *link) {
    if (link->kind == PERMALINK_PAIR) {
        pair_free(&link->pair);
    } else if (link->kind == PERMALINK_SCENE) {
        scene_free(&link->scene);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *fragment = strndup((const char *)data, size);
    Problem problem = {0};
    Permalink link;
    const PermalinkFault fault = permalink_parse(&link, fragment, &problem);
    free(fragment);
    if (fault != PERMALINK_GOOD) {
        return 0;
    }
    if (permalink_write(&link, &fragment, &problem) == PERMALINK_GOOD) {
        Permalink again;
        if (permalink_parse(&again, fragment, &problem) != PERMALINK_GOOD) {
            abort();
        }
        release(&again);
    }
    free(fragment);
    release(&link);
    return 0;
}
