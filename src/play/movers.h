/* The objects that move by themselves, and what each wishes to do in a tick. */
#ifndef PLAY_MOVERS_H
#define PLAY_MOVERS_H

#include "play/sword.h"

/* All zero is safe to free. */
typedef struct Movers {
    size_t *bodies;
    size_t count;
    /* By mover: the index of the position that it heads for. The length of its path means the way
     * back to where it began, or with no loop, that it has finished. */
    uint32_t *legs;
    shv_wish *wishes; /* one for each mover, and one for the player */
    bool has_belts;
} Movers;

/* False if memory runs out. Free the movers even then. */
bool movers_create(Movers *movers, const Scene *scene);
void movers_free(Movers *movers);

/* Puts the wishes of those that have one in `wishes`, and returns how many. A mover that the sword
 * has struck wishes to make its knock. */
size_t movers_wish(Movers *movers, Bodies *bodies, const Sword *sword, long tick);

/* After the step, turns each that has reached a position of its path toward the next. */
void movers_advance(Movers *movers, const Bodies *bodies);

#endif
