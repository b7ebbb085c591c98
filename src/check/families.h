/* Makes the pairs of `shove check`. Every coordinate is exact in single precision. */
#ifndef CHECK_FAMILIES_H
#define CHECK_FAMILIES_H

#include "check/pair.h"

/* In the order in which they are sent. */
typedef enum Family {
    FAMILY_EASY,
    FAMILY_ALIGNED,
    FAMILY_SHARED_CORNER,
    FAMILY_TOUCHING,
    FAMILY_INSIDE,
    FAMILY_IDENTICAL,
    FAMILY_SLIVER,
    FAMILY_FAR,
    FAMILY_COUNT
} Family;

const char *family_name(Family family);

/* Where a family begins among `count` pairs. FAMILY_COUNT begins at their end. */
size_t family_start(Family family, size_t count);

/* False if memory runs out. */
bool family_make(Family family, Dice *dice, CheckPair *pair);

#endif
