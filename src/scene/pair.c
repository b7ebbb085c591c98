#include "scene/pair.h"

#include "base/file.h"
#include "base/json_write.h"
#include "scene/pair_read.h"
#include "scene/shape_build.h"
#include "scene/shape_json.h"

#include <stdlib.h>

typedef struct First {
    Pair *pair;
    Problem *problem;
    bool found;
} First;

static bool keep_first(void *context, const Pair *pair, const Problem *problem) {
    (void)problem;
    First *first = context;
    if (pair) {
        first->pair->claim = pair->claim;
        first->found = (shape_spec_copy(&first->pair->a, &pair->a) &&
                        shape_spec_copy(&first->pair->b, &pair->b)) ||
                       problem_out_of_memory(first->problem);
    }
    return false;
}

bool pair_parse(Pair *pair, const char *text, size_t size, Problem *problem) {
    *pair = (Pair){0};
    First first = {.pair = pair, .problem = problem};
    problem_set(problem, "", "there is no pair in it");
    pairs_parse(text, size, &(PairSink){.take = keep_first, .context = &first}, problem);
    if (!first.found) {
        pair_free(pair);
    }
    return first.found;
}

bool pair_load(Pair *pair, const char *path, Problem *problem) {
    *pair = (Pair){0};
    size_t size = 0;
    char *text = file_read(path, &size, problem);
    const bool loaded = text && pair_parse(pair, text, size, problem);
    free(text);
    return loaded;
}

void pair_free(Pair *pair) {
    shape_spec_free(&pair->a);
    shape_spec_free(&pair->b);
}

char *pair_text(const Pair *pair) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        return NULL;
    }
    fputs("{\"a\": {", out);
    shape_write(&pair->a, out);
    fputs("}, \"b\": {", out);
    shape_write(&pair->b, out);
    fputc('}', out);
    if (pair->claim.kind == CLAIM_MISS) {
        fputs(", \"claim\": null", out);
    } else if (pair->claim.kind == CLAIM_VECTOR) {
        fputs(", \"claim\": ", out);
        json_write_vector(out, pair->claim.vector);
    }
    fputc('}', out);
    return file_close_text(out, &text);
}
