/* A sector is a slice of a disc. One of over 180 degrees is concave, and is cut down its middle. */
#ifndef SHV_GEOMETRY_SHAPES_SECTOR_H
#define SHV_GEOMETRY_SHAPES_SECTOR_H

#include "shove/shape.h"

/* Whether a direction from the apex points into the sector. */
bool shv_sector_spans(const shv_shape *sector, shv_vec2 direction);

#endif
