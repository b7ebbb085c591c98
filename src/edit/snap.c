#include "edit/snap.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

double snap_tidy(double value) {
    char digits[32];
    (void)snprintf(digits, sizeof digits, "%.14g", value);
    return strtod(digits, NULL) + 0.0; /* adding zero turns -0 into 0 */
}

double snap_number(double value, double step) { return snap_tidy(round(value / step) * step); }

shv_vec2 snap_vector(shv_vec2 vector, double step) {
    return (shv_vec2){snap_number(vector.x, step), snap_number(vector.y, step)};
}

double snap_angle(double degrees, double step) {
    const double angle = snap_number(remainder(degrees, 360), step);
    return angle == -180 ? 180 : angle;
}

double snap_decimal_step(double value) { return snap_tidy(pow(10, floor(log10(value)))); }

double snap_round_step(double value) {
    const double power = snap_decimal_step(value);
    const double lead = snap_tidy(value / power);
    return snap_tidy(power * (lead >= 5 ? 5 : lead >= 2 ? 2 : 1));
}
