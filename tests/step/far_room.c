#include "step/far_room.h"

#include "step/bodies.h"
#include "support/require.h"

#include <math.h>
#include <string.h>

enum { CHASERS = 64, QUEUE = 12, STACK = 4, MOST_WISHES = 512, TICKS_PER_TURN = 24 };
enum { BOSS = CHASERS, CRUSHER, LIFT, FIRST_UPRIGHT };

static shv_body_id put(const FarRoom *room, shv_body body) {
    body.position = (shv_vec2){room->centre.x + room->scale * body.position.x,
                               room->centre.y + room->scale * body.position.y};
    return add(room->world, body);
}

static void put_mover(FarRoom *room, shv_body body) {
    room->wishes[room->count++] = (shv_wish){.body = put(room, body)};
}

static shv_shape box_of(const FarRoom *room, double width, double height) {
    return shv_box(room->scale * width, room->scale * height);
}

static void put_side_view(FarRoom *room) {
    const shv_body upright = {box_of(room, 10, 10), .mode = SHV_MODE_PUSHABLE, .up = {0, -1},
                              .step_up = 3 * room->scale};
    put_mover(room, (shv_body){box_of(room, 40, 4), {-300, 1002}, .mode = SHV_MODE_SOLID});
    put(room, (shv_body){box_of(room, 400, 10), {0, 1005}, .mode = SHV_MODE_WALL});
    put(room, (shv_body){box_of(room, 10, 4), {20, 1000}, .mode = SHV_MODE_WALL});
    put(room, (shv_body){box_of(room, 10, 40), {-295, 960}, .mode = SHV_MODE_WALL});
    for (int i = 0; i < STACK + QUEUE; i++) {
        shv_body body = upright;
        body.position = i < STACK ? (shv_vec2){-310, 995 - 10 * i} : (shv_vec2){10 * (i - 15), 995};
        put_mover(room, body);
    }
}

void far_room_open(FarRoom *room, shv_world *world, shv_vec2 centre, double scale) {
    *room = (FarRoom){.world = world, .centre = centre, .scale = scale};
    for (int i = 0; i < CHASERS; i++) {
        const shv_vec2 out = shv_pose_at(0, 0, 137.508 * i).axis;
        const double far = 7 * sqrt(i);
        put_mover(room, (shv_body){i % 4 ? shv_circle(5 * scale) : box_of(room, 8, 6),
                                   {far * out.x, far * out.y},
                                   .mode = SHV_MODE_PUSHABLE,
                                   .rank = (i == 0) - (i % 9 == 8)});
    }
    put_mover(room, (shv_body){shv_circle(30 * scale), {-500, 0}, .mode = SHV_MODE_PUSHABLE});
    put_mover(room, (shv_body){box_of(room, 10, 60), {0, -130}, .mode = SHV_MODE_SOLID});
    put_side_view(room);
    put(room, (shv_body){shv_circle(0), {0, 500}, .mode = SHV_MODE_GHOST});
}

static void plan_far_room(FarRoom *room) {
    const double way = room->scale * (room->tick++ / TICKS_PER_TURN % 2 ? -1 : 1);
    for (int i = 0; i < CHASERS; i++) {
        const shv_vec2 at = body_of(room->world, room->wishes[i].body).position;
        const shv_vec2 to = {room->centre.x - at.x, room->centre.y - at.y};
        const double share = room->scale / fmax(hypot(to.x, to.y), room->scale);
        room->wishes[i].by = i == 0 ? (shv_vec2){way, 0} : (shv_vec2){share * to.x, share * to.y};
        room->wishes[i].turn = i % 8 == 0 ? 3 : 0;
    }
    room->wishes[BOSS].by.x = 18 * way;
    room->wishes[CRUSHER].by.y = 3 * way;
    room->wishes[CRUSHER].crushes = true;
    room->wishes[LIFT].by.x = way / 2;
    for (int i = FIRST_UPRIGHT; i < room->count; i++) {
        room->wishes[i].by.x = i == FIRST_UPRIGHT + STACK ? 2 * way
                               : i == room->count - 1     ? way / 9
                                                          : 0;
        room->wishes[i].fall = room->scale;
    }
    if (room->tick % TICKS_PER_TURN == 0) {
        shv_body body = body_of(room->world, room->wishes[CHASERS - 1].body);
        body.position = room->centre;
        REQUIRE(shv_body_set(room->world, room->wishes[CHASERS - 1].body, &body) == SHV_OK);
    }
}

shv_world_step_result far_room_step(FarRoom *room, const shv_wish *wishes, size_t count) {
    static shv_wish all[MOST_WISHES];
    REQUIRE(count + (size_t)room->count <= MOST_WISHES);
    plan_far_room(room);
    memcpy(all, wishes, count * sizeof *all);
    memcpy(all + count, room->wishes, (size_t)room->count * sizeof *all);
    return shv_world_step(room->world, all, count + (size_t)room->count);
}
