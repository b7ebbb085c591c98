/* What a recorded body touches and overlaps. The library is asked, in a small world of the bodies
 * that are near. */
#ifndef REPLAY_SURROUNDINGS_H
#define REPLAY_SURROUNDINGS_H

#include "replay/replay.h"

enum { MOST_OVERLAPS = 8 };

typedef struct Surroundings {
    shv_footing footing;
    /* The bodies that it is inside, deepest first, and then those that its move went through. */
    uint32_t overlaps[MOST_OVERLAPS];
    size_t overlap_count, inside_count;
} Surroundings;

Surroundings surroundings_of(Replay *replay, uint32_t index);

#endif
