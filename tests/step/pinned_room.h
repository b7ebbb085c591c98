/* One planned tick of a room, as a pin. */
#ifndef TESTS_PINNED_ROOM_H
#define TESTS_PINNED_ROOM_H

#include "step/judge.h"
#include "support/pin.h"

void pin_room(Pin *pin, Room *room, Judge *judge);

/* The room's world owns its polygons, so destroying the world closes the room. */
void pinned_room_open(Room *room, Judge *judge, const char *path);

#endif
