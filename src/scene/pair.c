#include "scene/pair.h"

#include "base/json_write.h"
#include "base/os/os.h"
#include "scene/shape_json.h"

void pair_free(ShapePair *pair) {
    shape_spec_free(&pair->a);
    shape_spec_free(&pair->b);
}

char *pair_text(const ShapePair *pair) {
    OsMemoryStream text;
    if (!os_memory_open(&text)) {
        return NULL;
    }
    FILE *out = text.out;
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
    return os_memory_close(&text);
}
