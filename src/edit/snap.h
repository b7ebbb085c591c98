/* Rounding, so that what the mouse does is saved as numbers that a person might have typed. */
#ifndef EDIT_SNAP_H
#define EDIT_SNAP_H

#include "shove/base.h"

typedef struct Snap {
    double length; /* above 0 */
    double degrees;
} Snap;

/* Drops the noise in the last digits: 0.1 + 0.2 becomes 0.3. */
double snap_tidy(double value);

/* The nearest multiple of `step`, tidied. */
double snap_number(double value, double step);
shv_vec2 snap_vector(shv_vec2 vector, double step);

/* Likewise, and brought into (-180, 180]. */
double snap_angle(double degrees, double step);

/* The largest of ... 0.5, 1, 2, 5, 10, 20 ... that is at most `value`, which is above 0. */
double snap_round_step(double value);

/* The largest power of ten that is at most `value`, which is above 0. */
double snap_decimal_step(double value);

#endif
