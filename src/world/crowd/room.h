/* Makes room in a crowd for a body that has turned, changed its shape or been put down. */
#ifndef SHV_WORLD_CROWD_ROOM_H
#define SHV_WORLD_CROWD_ROOM_H

#include "world/crowd/crowd.h"

/* A body that has just turned or changed its shape. */
typedef struct BodyChange {
    const Body *former;
    double growth; /* no point of it is farther from its former self */
    int body;
    bool is_turn;
    bool is_machine; /* which does not give way */
} BodyChange;

/* Pushes back all that it overlaps. If there is no room for that, nothing moves, and what is in the
 * way is listed. The crowd's `rank` must be set. */
bool shv_crowd_make_room(Crowd *crowd, const BodyChange *change, Resistances *in_the_way);

/* Pushes the bodies that one overlaps a little way back, or else moves that one. It must be clear
 * of all that is fixed. False if that gains next to nothing. */
bool shv_crowd_ease_overlaps(Crowd *crowd, int body);

#endif
