/* How many digits a sentence needs when it contrasts two numbers. */
#ifndef BASE_DIGITS_H
#define BASE_DIGITS_H

#include <math.h>

/* The decimals, at least `least`, with which two numbers that differ also print differently. */
static inline int decimals_apart(double a, double b, int least) {
    /* Numbers exactly one step apart can both round to the even digit between them. */
    const double step = 0.99 * fabs(a - b);
    return step > 0 ? (int)fmax(-floor(log10(step)), least) : least;
}

#endif
