#include "world/floors/stacks.h"

#include "world/floors/floors.h"
#include "world/step/phases.h"

static void list_belts(shv_world *world) {
    Ints *belts = &world->step.riders.belt_cache;
    belts->count = 0;
    for (int i = 0; i < world->bodies.all.count; i++) {
        if (body_is_moving_floor(world_body(world, i))) {
            (void)ARRAY_PUSH(&world->work.memory, *belts, i);
        }
    }
    world->bodies.belts_changed = world->work.memory.failed;
}

/* Lists all that has moved, turned or run in the phase. Riders of an earlier search are done with.
 */
static void list_floors(shv_world *world, ReportMark start, Phase phase) {
    Riders *riders = &world->step.riders;
    Memory *memory = &world->work.memory;
    riders->floors.count = 0;
    for (int i = start.moved; i < world->report.moved.count; i++) {
        const int body = (int)world->report.moved.items[i].id.index;
        if (riders->move_of.items[body] == 0) {
            riders->move_of.items[body] = i + 1;
            if (!rider_of(world, body) && !body_is_ghost(world_body(world, body))) {
                (void)ARRAY_PUSH(memory, riders->floors, body);
            }
        }
    }
    for (int i = 0; phase == PHASE_MACHINES && i < world->step.orders.all.count; i++) {
        const int body = world->step.orders.all.items[i].body;
        if (turn_in(world, body, phase) != 0 && riders->move_of.items[body] == 0) {
            (void)ARRAY_PUSH(memory, riders->floors, body);
        }
    }
    if (phase == PHASE_BELTS && world->bodies.belts_changed) {
        list_belts(world);
    }
    for (int i = 0; phase == PHASE_BELTS && i < riders->belt_cache.count; i++) {
        (void)ARRAY_PUSH(memory, riders->floors, riders->belt_cache.items[i]);
    }
}

/* Gives the machines the angles that they had before the phase. */
static void turn_machines_back(shv_world *world, Phase phase) {
    Riders *riders = &world->step.riders;
    const int count = phase == PHASE_MACHINES ? world->step.orders.all.count : 0;
    riders->end_angles.count = 0;
    for (int i = 0; i < count; i++) {
        const Order *order = &world->step.orders.all.items[i];
        const double angle = world_body(world, order->body)->def.angle;
        if (!world->work.memory.failed &&
            ARRAY_PUSH(&world->work.memory, riders->end_angles, angle) &&
            turn_in(world, order->body, phase) != 0) {
            shv_bodies_turn(&world->bodies, order->body, order->angle);
        }
    }
}

static void turn_machines_forward(shv_world *world) {
    const Riders *riders = &world->step.riders;
    for (int i = 0; i < riders->end_angles.count; i++) {
        const int body = world->step.orders.all.items[i].body;
        if (world_body(world, body)->def.angle != riders->end_angles.items[i]) {
            shv_bodies_turn(&world->bodies, body, riders->end_angles.items[i]);
        }
    }
}

static bool can_ride(const shv_world *world, int index) {
    const Body *body = world_body(world, index);
    return body_is_upright(body) && body_is_pushable(body) &&
           !role_of(&world->bodies, index).is_held && !rider_of(world, index) &&
           !is_bullet(&world->step, index);
}

static bool is_machine_body(const shv_world *world, int body) {
    return body_is_fixed(world_body(world, body)) && order_of(&world->step, body);
}

/* A machine that slides by inside the ground under a body does not carry it. */
static Hit bearing_floor(const shv_world *world, const Sweeper *sweeper, const Stance *stance,
                         Hits underfoot) {
    const Hit floor = shv_main_floor(sweeper, stance, underfoot);
    for (int i = 0; is_machine_body(world, floor.body) && i < underfoot.count; i++) {
        const Hit *ground = &underfoot.items[i];
        if (is_floor(stance, ground) && body_is_fixed(world_body(world, ground->body)) &&
            !is_machine_body(world, ground->body) &&
            shv_distance_aside(sweeper, stance->level, ground) <=
                sweeper_flush(sweeper, ground->body)) {
            return *ground;
        }
    }
    return floor;
}

/* Makes a rider of a body that has moved, or whose floor is this one. */
static void consider(shv_world *world, int index, int floor_index, Phase phase) {
    Riders *riders = &world->step.riders;
    const Stance stance = shv_stance(world_body(world, index));
    Sweeper sweeper = world_sweeper(world, index, world_body(world, index)->radius / 16);
    const Hits underfoot = shv_underfoot(&sweeper, &stance);
    if (underfoot.count == 0) {
        return;
    }
    const Hit floor = bearing_floor(world, &sweeper, &stance, underfoot);
    const bool has_moved = riders->move_of.items[index] > 0;
    if (!has_moved && floor.body != floor_index) {
        return;
    }
    const PlacedPart foot = own_piece(&sweeper, &floor);
    const Order *order = order_of(&world->step, index);
    const Rider rider = {.from = sweeper.body->def.position,
                         .foot = shv_shape_support(&foot.shape, foot.pose, vec_neg(floor.normal)),
                         .body = index,
                         .floor = floor.body,
                         .walked = phase == PHASE_WALKERS && order && order->walk != 0,
                         .keeps_own_way = phase == PHASE_BELTS,
                         .is_askew = body_is_pushable(world_body(world, floor.body)) &&
                                     fabs(vec_dot(floor.normal, stance.level)) > LEAST_TURN};
    if (ARRAY_PUSH(&world->work.memory, riders->all, rider)) {
        riders->rider_of.items[index] = riders->all.count;
        (void)(has_moved || ARRAY_PUSH(&world->work.memory, riders->floors, index));
    }
}

static void look_on_floors(shv_world *world, Phase phase) {
    const Ints *floors = &world->step.riders.floors;
    for (int i = 0; i < floors->count; i++) {
        const int index = floors->items[i];
        const Body *floor = world_body(world, index);
        const shv_rect area = rect_grown(
            body_bounds(floor), MOST_FLUSH * rect_extent(floor->extent) + body_flush(floor));
        const Ints *nearby = world_bodies_within(world, area, &world->step.riders.nearby);
        for (int j = 0; j < nearby->count; j++) {
            const int body = leader_of(&world->bodies, nearby->items[j]);
            /* A body that has moved is looked at in its own turn. */
            const bool has_moved = world->step.riders.move_of.items[body] > 0;
            if ((body == index || !has_moved) && can_ride(world, body)) {
                consider(world, body, index, phase);
            }
        }
    }
}

/* Lists the riders from this place on, each after its floor. Those in a ring are left out. */
static void sort_riders(shv_world *world, int first) {
    Riders *riders = &world->step.riders;
    Rider *all = riders->all.items;
    if (!ARRAY_RESERVE(&world->work.memory, riders->sorted, riders->all.count - first + 1)) {
        return;
    }
    for (int i = riders->all.count - 1; i >= first; i--) {
        const int under = riders->rider_of.items[all[i].floor] - 1;
        if (under >= first) {
            all[i].next_beside = all[under].first_above;
            all[under].first_above = i + 1;
        }
    }
    for (int i = first; i < riders->all.count; i++) {
        riders->sorted.items[riders->sorted.count] = i;
        riders->sorted.count += riders->rider_of.items[all[i].floor] <= first;
    }
    for (int done = 0; done < riders->sorted.count; done++) {
        const Rider *under = &all[riders->sorted.items[done]];
        for (int next = under->first_above; next > 0; next = all[next - 1].next_beside) {
            all[next - 1].depth = under->depth + 1;
            riders->sorted.items[riders->sorted.count++] = next - 1;
        }
    }
}

/* The floors are found with the world put back as it was. */
void shv_find_riders(shv_world *world, ReportMark start, Phase phase) {
    Riders *riders = &world->step.riders;
    const int first = riders->all.count;
    riders->sorted.count = 0;
    list_floors(world, start, phase);
    if (riders->floors.count == 0) {
        return;
    }
    const shv_moved *moved = world->report.moved.items;
    for (int i = world->report.moved.count - 1; i >= start.moved; i--) {
        shv_bodies_put(&world->bodies, (int)moved[i].id.index, moved[i].from);
    }
    turn_machines_back(world, phase);
    look_on_floors(world, phase);
    turn_machines_forward(world);
    for (int i = start.moved; i < world->report.moved.count; i++) {
        shv_bodies_put(&world->bodies, (int)moved[i].id.index, moved[i].to);
    }
    sort_riders(world, first);
}

void shv_forget_moves(shv_world *world, ReportMark start) {
    for (int i = start.moved; i < world->report.moved.count; i++) {
        world->step.riders.move_of.items[world->report.moved.items[i].id.index] = 0;
    }
}
