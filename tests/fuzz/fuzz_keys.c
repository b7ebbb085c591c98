/* Any string is refused with a cause, or gives known keys and ticks within the limit. */
#include "base/limits.h"
#include "scene/keys.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *keys = strndup((const char *)data, size);
    Problem problem = {0};
    Script script;
    if (!script_parse(&script, keys, &problem) && !problem_is_set(&problem)) {
        abort();
    }
    long ticks = 0;
    for (size_t i = 0; i < script.count; i++) {
        ticks += script.steps[i].ticks;
        if (script.steps[i].keys >= KEY_BIT(KEY_COUNT) || script.steps[i].ticks < 0 ||
            ticks > LIMIT_TICKS) {
            abort();
        }
    }
    script_free(&script);
    free(keys);
    return 0;
}
