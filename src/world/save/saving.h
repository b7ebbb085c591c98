/* What a world keeps for saving and loading. None of it is part of the world's state. */
#ifndef SHV_WORLD_SAVE_SAVING_H
#define SHV_WORLD_SAVE_SAVING_H

#include "world/save/polygon_set.h"

/* A polygon in the bytes that are being loaded. */
typedef struct SavedPolygon {
    const uint8_t *points;
    int count;
    const shv_polygon *equal; /* the last of the bodies' polygons that was found to equal it */
    const shv_polygon *owned; /* the world's own copy, once a body has needed it */
} SavedPolygon;

typedef struct Saving {
    PolygonSet owned; /* the polygons that loads have built */
    /* The rest is room for one call to work in. */
    PolygonSet distinct;
    ARRAY(SavedPolygon) saved;
    ARRAY(bool) is_vacant;
    Vectors points;
} Saving;

#endif
