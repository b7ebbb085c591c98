/* The numbers of a piece that can be typed or stepped. */
#ifndef EDIT_PROPERTY_H
#define EDIT_PROPERTY_H

#include "edit/piece.h"
#include "edit/snap.h"

typedef enum Property {
    PROPERTY_X,
    PROPERTY_Y,
    PROPERTY_ANGLE,
    PROPERTY_WIDTH,
    PROPERTY_HEIGHT,
    PROPERTY_RADIUS,
    PROPERTY_SPREAD,
    PROPERTY_WEIGHT,
    PROPERTY_SPEED,
    PROPERTY_ROUNDING,
    PROPERTY_COUNT
} Property;

bool property_applies(const Piece *piece, Property property);
double property_get(const Piece *piece, Property property);

/* These return the changed piece, unbuilt and unchecked. */
Piece property_set(const Piece *piece, Property property, double value);
/* One step up (1) or down (-1), stopping at the end of the property's range. */
Piece property_step(const Piece *piece, Property property, int direction, Snap snap);

#endif
