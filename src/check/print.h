/* Reads what a plain print of a vector, of nothing or of a boolean gives in common languages. */
#ifndef CHECK_PRINT_H
#define CHECK_PRINT_H

#include "shove/base.h"

#include <stdbool.h>

typedef enum PrintKind {
    PRINT_OTHER,
    PRINT_VECTOR,
    PRINT_NOTHING,
    PRINT_TRUE,
    PRINT_FALSE
} PrintKind;

/* The most digits that some numbers were printed with. */
typedef struct Digits {
    int decimals, significant;
} Digits;

typedef struct Print {
    PrintKind kind;
    shv_vec2 vector; /* it may not be finite */
    Digits digits;
} Print;

/* The line has no white space at either end. */
Print print_read(const char *line);

Digits digits_most(Digits a, Digits b);

/* How far a vector printed with so many digits may be from the one that was meant. */
double digits_slack(Digits digits, shv_vec2 printed);

#endif
