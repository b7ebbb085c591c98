#include "world/tape.h"

#include "support/require.h"

#include <string.h>

bool tape_write(void *tape, const void *bytes, size_t size) {
    Tape *own = tape;
    own->writes++;
    if (own->most > 0 && own->size + size > own->most) {
        return false;
    }
    if (own->size + size > own->capacity) {
        own->capacity = 2 * (own->size + size);
        uint8_t *grown = realloc(own->bytes, own->capacity);
        REQUIRE(grown != NULL);
        own->bytes = grown;
    }
    memcpy(own->bytes + own->size, bytes, size);
    own->size += size;
    return true;
}
