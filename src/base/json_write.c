#include "base/json_write.h"

#include <float.h>
#include <jansson.h>
#include <math.h>
#include <stdlib.h>

NumberText number_text(double value) {
    NumberText text = {"null"};
    if (fabs(value) < 1e15 && value == trunc(value)) {
        snprintf(text.chars, sizeof text.chars, "%lld", (long long)value);
    } else if (isfinite(value)) {
        /* %g drops trailing zeros, so DBL_DIG digits also cover every shorter form. */
        for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
            snprintf(text.chars, sizeof text.chars, "%.*g", digits, value);
            if (digits == DBL_DECIMAL_DIG || strtod(text.chars, NULL) == value) {
                break;
            }
        }
    }
    return text;
}

void json_write_number(FILE *out, double value) {
    const NumberText text = number_text(value);
    fputs(text.chars, out);
}

void json_write_unless(FILE *out, const char *key, double value, double usual) {
    if (value != usual) {
        fprintf(out, ", \"%s\": ", key);
        json_write_number(out, value);
    }
}

void json_write_vector(FILE *out, shv_vec2 vector) {
    fputc('[', out);
    json_write_number(out, vector.x);
    fputs(", ", out);
    json_write_number(out, vector.y);
    fputc(']', out);
}

void json_write_string(FILE *out, const char *text) {
    json_t *string = json_string(text);
    if (string) {
        json_dumpf(string, out, JSON_ENCODE_ANY);
        json_decref(string);
        return;
    }
    /* Not UTF-8, as when a message quotes a bad line. The output must still be JSON. */
    fputc('"', out);
    for (const unsigned char *each = (const unsigned char *)text; *each; each++) {
        if (*each < ' ' || *each == '"' || *each == '\\') {
            fprintf(out, "\\u%04x", *each);
        } else {
            fputc(*each < 0x80 ? *each : '?', out);
        }
    }
    fputc('"', out);
}
