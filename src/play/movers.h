/* The objects that move by themselves or can fall, and what each wishes to do in a tick. */
#ifndef PLAY_MOVERS_H
#define PLAY_MOVERS_H

#include "play/gravity.h"
#include "play/sword.h"

typedef struct Course {
    /* The index of the position that it heads for. The length of its path means the way back to
     * where it began, or with no loop, that it has finished. */
    size_t leg;
    double fall_speed;
} Course;

/* All zero is safe to free. */
typedef struct Movers {
    size_t *bodies;
    size_t count;
    Course *courses;  /* by mover */
    shv_wish *wishes; /* one for each mover, and one for the player */
    bool has_belts;
} Movers;

/* False if memory runs out. Free the movers even then. */
bool movers_create(Movers *movers, const Scene *scene);
void movers_free(Movers *movers);

/* Puts the wishes of those that have one in `wishes`, and returns how many. A mover that the sword
 * has struck wishes to make its knock. */
size_t movers_wish(Movers *movers, Bodies *bodies, const Gravity *gravity, const Sword *sword,
                   long tick);

/* After the step, turns each that has reached a position of its path toward the next, and
 * keeps the speed of each that fell. `outcomes` are those of the wishes. */
void movers_advance(Movers *movers, const Bodies *bodies, const Gravity *gravity,
                    const shv_outcome *outcomes);

#endif
