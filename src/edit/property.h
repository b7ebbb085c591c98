/* The values of a piece that can be typed, stepped or switched. One table describes them all. */
#ifndef EDIT_PROPERTY_H
#define EDIT_PROPERTY_H

#include "edit/piece.h"
#include "edit/snap.h"

/* In the order of the panel. */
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
    PROPERTY_LOOP,
    PROPERTY_CHASES,
    PROPERTY_MOVER_SPEED,
    PROPERTY_SPIN,
    PROPERTY_CRUSHES,
    PROPERTY_BELT_X,
    PROPERTY_BELT_Y,
    PROPERTY_NAME_ENGLISH,
    PROPERTY_NAME_KOREAN,
    PROPERTY_HINT_ENGLISH,
    PROPERTY_HINT_KOREAN,
    PROPERTY_RANK,
    PROPERTY_SLIP,
    PROPERTY_ONE_WAY,
    PROPERTY_GRAVITY,
    PROPERTY_JUMP,
    PROPERTY_STEP_UP,
    PROPERTY_MAX_SLOPE,
    PROPERTY_SOLUTION,
    PROPERTY_COUNT
} Property;

/* As numbers, a switch is 0 or 1. */
typedef enum ValueKind {
    VALUE_NUMBER,
    VALUE_WHOLE,
    VALUE_SWITCH,
    VALUE_OFF_SWITCH, /* stored as its opposite */
    VALUE_TEXT
} ValueKind;

typedef enum Page { PAGE_MAIN, PAGE_RULES, PAGE_DETAILS, PAGE_COUNT } Page;

TextId property_label(Property property);
ValueKind property_kind(Property property);
bool property_is_switch(Property property);
Page property_page(Property property);
bool property_applies(const Piece *piece, Property property);

double property_get(const Piece *piece, Property property);
const char *property_text(const Piece *piece, Property property); /* empty for none */

/* These return the changed piece, unbuilt and unchecked. A whole number is rounded into range. */
Piece property_set(const Piece *piece, Property property, double value);
/* Borrows the text. An empty one removes the field. */
Piece property_set_text(const Piece *piece, Property property, char *text);
/* One step up (1) or down (-1), stopping at the end of the property's range. */
Piece property_step(const Piece *piece, Property property, int direction, Snap snap);

/* Why a property that has been set does nothing as the scene starts: a sentence with a place for
 * its label. TEXT_COUNT if it works, or has not been set. */
TextId property_why_idle(const Piece *piece, Property property, bool has_gravity);

/* Whether a file would say the same of both. */
bool properties_equal(const Piece *a, const Piece *b);

#endif
