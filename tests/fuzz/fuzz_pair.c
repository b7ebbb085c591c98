/* Any bytes give causes, or pairs that read back from their own text and have an answer. */
#include "scene/pair_read.h"
#include "shove/query.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool check_pair(void *context, const ShapePair *pair, const Problem *problem) {
    (void)context;
    if (!pair) {
        if (!problem_is_set(problem)) {
            abort();
        }
        return true;
    }
    char *text = pair_text(pair);
    ShapePair again;
    if (!pair_parse(&again, text, strlen(text), &(Problem){0})) {
        abort();
    }
    char *text_again = pair_text(&again);
    const shv_distance_result answer = shv_distance(
        &pair->a.shape, shape_spec_pose(&pair->a), &pair->b.shape, shape_spec_pose(&pair->b), NULL);
    if (strcmp(text, text_again) != 0 || !isfinite(answer.distance)) {
        abort();
    }
    free(text_again);
    pair_free(&again);
    free(text);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    pairs_parse((const char *)data, size, &(PairSink){.take = check_pair}, &(Problem){0});
    return 0;
}
