/* What a world keeps for saving and loading. None of it is part of the world's state. */
#ifndef SHV_WORLD_SAVE_SAVING_H
#define SHV_WORLD_SAVE_SAVING_H

#include "shove/world.h"
#include "world/save/polygon_set.h"

/* A polygon in the bytes that are being loaded. */
typedef struct SavedPolygon {
    const uint8_t *points;
    int count;
    const shv_polygon *equal; /* the last of the bodies' polygons that was found to equal it */
    const shv_polygon *owned; /* the world's own copy, once a body has needed it */
} SavedPolygon;

/* What the checks need to know of a slot in those bytes. */
typedef struct SavedSlot {
    shv_body_id parent;
    uint32_t generation;
    bool is_listed_vacant;
} SavedSlot;

typedef struct Saving {
    PolygonSet owned; /* the polygons that loads have built */
    /* The rest is room for one call to work in. */
    PolygonSet distinct;
    ARRAY(SavedPolygon) saved;
    ARRAY(SavedSlot) slots;
    Vectors points;
} Saving;

#endif
