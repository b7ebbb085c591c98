/* Cuts a concave outline into convex parts. */
#ifndef SHV_GEOMETRY_SHAPES_SPLIT_H
#define SHV_GEOMETRY_SHAPES_SPLIT_H

#include "geometry/memory.h"
#include "geometry/shapes/contour.h"

/* An edge that two parts share. */
typedef struct Cut {
    uint16_t ends[2]; /* indices into the outline */
    uint16_t parts[2];
} Cut;

typedef struct Side Side;

typedef struct Split {
    uint16_t *corners; /* indices into the outline, part after part */
    uint16_t *starts;  /* part i ends where part i + 1 starts */
    int count;
    Cut *cuts;
    int cut_count;
    /* Room to work in. */
    Side *sides;
    double *costs;
} Split;

/* Takes the room that an outline of so many points needs. */
Split shv_split_in(Arena *arena, int point_count);

/* No two edges may cross, though they may touch. An outline that passes through itself at such a
 * touch either fails here, or gives parts that overlap. */
bool shv_split(const Contour *contour, Split *split);

bool shv_split_overlaps(const Contour *contour, const Split *split);

/* Lists the cuts. A slit of no width, where the outline runs back along itself, counts as one. */
void shv_split_find_cuts(const Contour *contour, Split *split);

/* Writes the corners of a part, or with an index past the parts those of the patch across a cut.
 * Returns how many there are. */
int shv_split_piece(const Contour *contour, const Split *split, int piece, shv_vec2 *corners);

#endif
