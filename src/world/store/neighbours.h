/* A cache over the grid, for the bodies that ask in every step what is near them.
 *
 * Such a body gets a *home*, a little larger than its bounds, and a *view* round that. It keeps a
 * list of the bodies whose homes are in its view, and the list serves until one of them leaves its
 * home. The bounds of any other body are its home. The grid has the bodies with homes marked. The
 * lists change no result, and are not saved.
 */
#ifndef SHV_WORLD_STORE_NEIGHBOURS_H
#define SHV_WORLD_STORE_NEIGHBOURS_H

#include "geometry/rect.h"
#include "world/store/grid.h"

enum { MOST_NEIGHBOURS = 32 };

/* A list that may not be read: it is to be made anew, or it has proved too short. */
enum { LIST_IS_FULL = -1, LIST_IS_TOO_SHORT = -2 };

typedef struct Neighbourhood {
    shv_rect home;
    shv_vec2 corner; /* the least of its bounds when it moved in */
    double reach;    /* from its home to the edge of its view */
    double wanted;   /* the longest reach that it has asked for since it moved in, or under 0 */
    int body;
    int count;                   /* or one of the two above */
    int bodies[MOST_NEIGHBOURS]; /* by rising index. Some may have left since */
} Neighbourhood;

typedef struct Neighbours {
    ARRAY(Neighbourhood) all;
    Grid views;    /* by place in `all`. One that is not here is out of use */
    Ints place_of; /* by body: its place plus 1, or 0. It is negated while the body is a stray */
    Ints strays;   /* the bodies that have left their homes. It has room for every body */
    Ints found;
} Neighbours;

/* Makes room for so many bodies. */
bool shv_neighbours_reserve(Neighbours *neighbours, Memory *memory, int count);

/* Call this whenever a body is placed in the grid, but for a ghost. */
void shv_neighbours_follow(Neighbours *neighbours, int body, shv_rect bounds);

/* Lists the bodies whose bounds meet an area round one body, by rising index. It may leave out that
 * body, and ghosts. */
bool shv_neighbours_within(Neighbours *neighbours, Grid *grid, Memory *memory, int body,
                           shv_rect area, Ints *found);

#endif
