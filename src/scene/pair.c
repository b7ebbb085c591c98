#include "scene/pair.h"

#include "base/file.h"
#include "base/json_write.h"
#include "scene/shape_json.h"

void pair_free(ShapePair *pair) {
    shape_spec_free(&pair->a);
    shape_spec_free(&pair->b);
}

char *pair_text(const ShapePair *pair) {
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
