/* Small choices, made by arithmetic. Inside GJK and EPA each is a toss of a coin, and a branch that
 * the processor guesses wrongly costs more than the rest of the round. */
#ifndef SHV_GEOMETRY_FAST_BRANCHLESS_H
#define SHV_GEOMETRY_FAST_BRANCHLESS_H

#include <math.h>
#include <stdbool.h>

/* value < 0, but -0 counts as negative too. */
static inline bool is_negative(double value) { return signbit(value) != 0; }

/* is_negative(value) ? -1 : 1 */
static inline double sign_of(double value) { return copysign(1, value); }

/* value > 0 ? value : 0 */
static inline double positive_part(double value) { return 0.5 * (value + fabs(value)); }

/* condition ? INFINITY : value */
static inline double infinite_if(bool condition, double value) {
    static const double additions[] = {0, INFINITY};
    return value + additions[condition];
}

/* reach > margin * sqrt(length2), for a margin that is not negative. */
static inline bool exceeds_scaled(double reach, double margin, double length2) {
    return reach * fabs(reach) > margin * margin * length2;
}

#endif
