#include "ui/gfx/number.h"

#include <math.h>

NumberText format_number(double value, int decimals) {
    NumberText text;
    const bool hidden = value != 0 && fabs(value) < 0.5 * pow(10, -decimals);
    if (decimals > 0 && (hidden || fabs(value) >= 1e4)) {
        (void)snprintf(text.chars, sizeof text.chars, "%.2g", value);
    } else {
        (void)snprintf(text.chars, sizeof text.chars, "%.*f", decimals, value == 0 ? 0 : value);
    }
    return text;
}
