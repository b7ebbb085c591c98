/* The neighbours of all of a crowd's movers, found in one go. When much of a world moves, that is
 * quicker than asking the grid about each.
 *
 * The lists are made with a little room to spare, and serve until a body leaves its room. Each use
 * checks that against the bodies themselves, so no other code has to keep the lists true, and they
 * are no part of a world's state.
 */
#ifndef SHV_WORLD_CROWD_NEIGHBOURS_H
#define SHV_WORLD_CROWD_NEIGHBOURS_H

#include "world/push/mover.h"
#include "world/store/bodies.h"

/* A mover that looks for neighbours within an area. */
typedef struct Seeker {
    shv_rect area;
    int body;
    int turn; /* its place among the movers. It looks only for bodies whose turn is later */
} Seeker;

typedef struct NeighbourLink {
    int body;
    int next; /* the seeker's next link, or END_OF_LINKS */
} NeighbourLink;

enum { END_OF_LINKS = -1, NOT_SOUGHT = -2 };

typedef struct NeighbourCache {
    Ints first; /* by body: its first link, or one of those two. Empty if there are no lists */
    ARRAY(NeighbourLink) links;
    bool are_in_use; /* by the latest movers. A few leave the lists of many as they are */

    /* What they hold for. */
    double reach;
    ARRAY(shv_rect) rooms; /* by body: where its bounds may lie */
    Ints turns;            /* by body */

    /* Room to work in. */
    Ints new_turns;
    ARRAY(Seeker) seekers; /* cell after cell, and row after row */
    Ints cell_starts;      /* in `seekers` */
} NeighbourCache;

/* Links each mover, by rising index, to the bodies whose bounds come within `reach` of its own, and
 * to some that lie a little farther, but not to the movers before it. Where that would not pay, as
 * for a mover much larger than the rest, its neighbours are not sought. False if memory runs out.
 */
bool shv_neighbours_find(NeighbourCache *neighbours, Memory *memory, const Bodies *bodies,
                         double reach, const Mover *movers, int mover_count);

static inline int neighbours_first(const NeighbourCache *neighbours, int body) {
    return neighbours->are_in_use && body < neighbours->first.count ? neighbours->first.items[body]
                                                                    : NOT_SOUGHT;
}

#endif
