/* A busy room to put a long way off in any world. By rule 22 it must change nothing there. */
#ifndef TESTS_FAR_ROOM_H
#define TESTS_FAR_ROOM_H

#include "shove/shove.h"

enum { MOST_FAR_WISHES = 128 };

typedef struct FarRoom {
    shv_world *world;
    shv_vec2 centre;
    double scale;
    shv_wish wishes[MOST_FAR_WISHES];
    int count, tick;
} FarRoom;

/* Adds a crowd of three ranks, a fast boss, a crusher, a stack on a lift, a queue and a point. */
void far_room_open(FarRoom *room, shv_world *world, shv_vec2 centre, double scale);

/* Steps with these wishes first, and then the room's own. Now and then it teleports a body. */
shv_world_step_result far_room_step(FarRoom *room, const shv_wish *wishes, size_t count);

#endif
