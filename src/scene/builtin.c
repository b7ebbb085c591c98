#include "scene/builtin.h"

#include <string.h>

const Builtin *builtin_find(const char *id) {
    for (size_t i = 0; i < builtin_count; i++) {
        if (strcmp(builtins[i].id, id) == 0) {
            return &builtins[i];
        }
    }
    return NULL;
}

const Builtin *builtin_next_level(const Builtin *level) {
    return level && level->is_level && level + 1 < builtins + builtin_count ? level + 1 : NULL;
}
