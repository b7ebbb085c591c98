/* Values as JSON text. Errors stay on the stream, for its owner to check once. */
#ifndef BASE_JSON_WRITE_H
#define BASE_JSON_WRITE_H

#include "shove/base.h"

#include <stdio.h>

typedef struct NumberText {
    char chars[32];
} NumberText;

/* The shortest text that reads back to the same double; "null" if it is not finite. */
NumberText number_text(double value);

void json_write_number(FILE *out, double value);
void json_write_vector(FILE *out, shv_vec2 vector);
void json_write_string(FILE *out, const char *text);

/* Writes a member, with a comma before it, unless its value is the `usual` one. */
void json_write_unless(FILE *out, const char *key, double value, double usual);

#endif
