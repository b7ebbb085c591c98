#include "step/pinned_room.h"

#include "step/bodies.h"
#include "world/pieces.h"

static void pin_actor(Pin *pin, Actor *actor) {
    pin_label(pin, "actor");
    actor->role = (Role)pin_int(pin, (int)actor->role);
    actor->id = pin_id(pin, actor->id);
    actor->is_present = pin_int(pin, actor->is_present);
    actor->parent = actor->role == ROLE_CHILD ? pin_int(pin, actor->parent) : 0;
    actor->moves = pin_int(pin, actor->moves);
    if (actor->moves) {
        actor->wish = pin_wish(pin, actor->wish);
    }
}

void pin_room(Pin *pin, Room *room, Judge *judge) {
    pin_label(pin, "room");
    room->scale = pin_number(pin, room->scale);
    room->centre = pin_vector(pin, room->centre);
    room->actor_count = pin_int(pin, room->actor_count);
    for (int i = 0; i < room->actor_count; i++) {
        pin_actor(pin, &room->actors[i]);
        for (int j = 0; j < room->actor_count && is_ghost(&room->actors[i]); j++) {
            judge->inside[i][j] = pin_int(pin, judge->inside[i][j]);
        }
    }
    pin_world(pin, room->world);
}

void pinned_room_open(Room *room, Judge *judge, const char *path) {
    *room = (Room){.world = shv_world_create(NULL)};
    judge_open(judge, room);
    Pin pin = pin_open(path);
    pin_room(&pin, room, judge);
    pin_close(&pin);
    /* Of an actor that is away, the judge needs to know only that it was pushable. */
    const shv_body away = ball(SHV_MODE_PUSHABLE, 0, 0, 0);
    for (int i = 0; i < room->actor_count; i++) {
        Actor *actor = &room->actors[i];
        actor->body = actor->is_present ? body_of(room->world, actor->id) : away;
    }
    room_list_wishes(room);
}
