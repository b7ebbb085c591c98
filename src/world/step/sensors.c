/* Finds the pairs of a ghost and a body that may have met or parted, and has each one watched. */
#include "world/step/phases.h"

#include "world/push/pushing.h"
#include "world/step/watch.h"

static bool can_sense(const Bodies *bodies, int ghost_index, int index) {
    const Body *ghost = bodies_at(bodies, ghost_index);
    const Body *body = bodies_at(bodies, index);
    return body_is_ghost(ghost) &&
           (body_is_pushable(body) || (ghost->def.senses & body_layers(body))) &&
           bodies_meet(ghost, body) && !are_kin(bodies, ghost_index, index);
}

static void lay_trail(shv_world *world, int ghost, shv_rect area) {
    Sensors *sensors = &world->step.sensors;
    Memory *memory = &world->work.memory;
    int *trail = &sensors->trail_of.items[ghost];
    if (*trail == 0 && shv_grid_reserve(&sensors->trails, memory, sensors->trailed.count + 1) &&
        ARRAY_PUSH(memory, sensors->trailed, ghost)) {
        *trail = sensors->trailed.count;
    }
    if (*trail > 0) {
        shv_grid_place(&sensors->trails, *trail - 1, area);
    }
}

/* Notes what the dirty ghosts have covered, and marks as dirty the bodies that they may have met.
 */
static void lay_trails(shv_world *world, const Visits *before) {
    Bodies *bodies = &world->bodies;
    Sensors *sensors = &world->step.sensors;
    sensors->trails.is_off = bodies->grid.is_off;
    for (int i = 0, count = bodies->dirty.count; i < count; i++) {
        const int ghost = bodies->dirty.items[i];
        if (!body_is_ghost(world_body(world, ghost))) {
            if (sensors->trail_of.items[ghost] > 0) {
                shv_grid_remove(&sensors->trails, sensors->trail_of.items[ghost] - 1);
            }
            continue;
        }
        const shv_rect area = shv_area_covered(world, ghost);
        lay_trail(world, ghost, area);
        GridWalk walk = shv_grid_walk(&bodies->grid, area);
        for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
            if (can_sense(bodies, ghost, index)) {
                shv_bodies_mark_dirty(bodies, index);
            }
        }
    }
    for (int i = 0; i < before->count; i++) {
        if (bodies_has_mark(bodies, (int)before->items[i].ghost.index, MARK_DIRTY)) {
            shv_bodies_mark_dirty(bodies, (int)before->items[i].body.index);
        }
    }
}

static bool can_visit(const shv_world *world, Presence visit) {
    const int ghost = shv_bodies_find(&world->bodies, visit.ghost);
    const int body = shv_bodies_find(&world->bodies, visit.body);
    return ghost != NO_BODY && body != NO_BODY && can_sense(&world->bodies, ghost, body);
}

/* Lists the ghosts that a body may have met. */
static void list_ghosts(shv_world *world, int index) {
    Sensors *sensors = &world->step.sensors;
    const Bodies *bodies = &world->bodies;
    const Body *body = world_body(world, index);
    Ints *ghosts = &sensors->ghosts;
    ghosts->count = 0;
    if (body_lives(body) && (body_is_pushable(body) || bodies->senser_count > 0)) {
        (void)shv_grid_gather(&sensors->trails, &world->work.memory, shv_area_covered(world, index),
                              ghosts);
    }
    int count = 0;
    for (int i = 0; i < ghosts->count; i++) {
        const int ghost = sensors->trailed.items[ghosts->items[i]];
        ghosts->items[count] = ghost;
        count += ghost < bodies->all.count && can_sense(bodies, ghost, index);
    }
    ghosts->count = count;
}

/* Lists by rising index the dirty bodies that are near a ghost, or were in one. Some come twice. */
static const Ints *list_watched(shv_world *world, const Visits *before) {
    Sensors *sensors = &world->step.sensors;
    const Ints *dirty = &world->bodies.dirty;
    sensors->watched.count = 0;
    for (int i = 0; i < dirty->count; i++) {
        list_ghosts(world, dirty->items[i]);
        (void)(sensors->ghosts.count == 0 ||
               ARRAY_PUSH(&world->work.memory, sensors->watched, dirty->items[i]));
    }
    for (int i = 0; i < before->count; i++) {
        const int body = (int)before->items[i].body.index;
        if (bodies_has_mark(&world->bodies, body, MARK_DIRTY)) {
            (void)ARRAY_PUSH(&world->work.memory, sensors->watched, body);
        }
    }
    shv_ints_sort(&sensors->watched);
    return &sensors->watched;
}

/* `visits` are the body's own from before. */
static void watch_body(shv_world *world, int index, const Presence *visits, int count,
                       Visits *after) {
    list_ghosts(world, index);
    for (int i = 0; i < count; i++) {
        (void)ARRAY_PUSH(&world->work.memory, world->step.sensors.ghosts,
                         (int)visits[i].ghost.index);
    }
    shv_ints_sort(&world->step.sensors.ghosts);
    for (int i = 0, known = 0; i < world->step.sensors.ghosts.count; i++) {
        const int ghost = world->step.sensors.ghosts.items[i];
        if (i > 0 && ghost == world->step.sensors.ghosts.items[i - 1]) {
            continue;
        }
        bool was_inside = known < count && (int)visits[known].ghost.index == ghost;
        if (was_inside && !can_visit(world, visits[known])) {
            const shv_event event = {SHV_EVENT_LEAVE, visits[known].ghost, .b = visits[known].body};
            shv_report_event(&world->report, &world->work.memory, &event);
            was_inside = false;
            known++;
        }
        known += was_inside;
        const Presence visit = {bodies_id(&world->bodies, ghost), bodies_id(&world->bodies, index)};
        if (can_visit(world, visit) && shv_watch(world, ghost, index, was_inside)) {
            (void)ARRAY_PUSH(&world->work.memory, *after, visit);
        }
    }
}

static void watch_dirty(shv_world *world, const Visits *before, Visits *after) {
    lay_trails(world, before);
    const Ints *dirty = list_watched(world, before);
    const Presence *visits = before->items;
    int done = 0;
    for (int i = 0; i <= dirty->count; i++) {
        const uint32_t index = i < dirty->count ? (uint32_t)dirty->items[i] : UINT32_MAX;
        for (; done < before->count && visits[done].body.index < index; done++) {
            (void)ARRAY_PUSH(&world->work.memory, *after, visits[done]);
        }
        const int first = done;
        while (done < before->count && visits[done].body.index == index) {
            done++;
        }
        if (i < dirty->count && (i == 0 || dirty->items[i - 1] != (int)index)) {
            watch_body(world, (int)index, done > first ? visits + first : NULL, done - first,
                       after);
        }
    }
}

/* Brings visits up to date for the bodies that are dirty, and reports the changes. */
static void watch_ghosts(shv_world *world, const Visits *before, Visits *after) {
    after->count = 0;
    if ((world->bodies.ghost_count > 0 || before->count > 0) &&
        shv_ints_pad(&world->step.sensors.trail_of, &world->work.memory, world->bodies.all.count) &&
        shv_report_chain(&world->report, &world->work.memory)) {
        watch_dirty(world, before, after);
        shv_report_unchain(&world->report);
        for (int i = 0; i < world->bodies.dirty.count; i++) {
            const Body *body = world_body(world, world->bodies.dirty.items[i]);
            if (body_is_ghost(body)) {
                lay_trail(world, world->bodies.dirty.items[i], body_bounds(body));
            }
        }
    }
    shv_bodies_mark_clean(&world->bodies);
}

void shv_sense_changes(shv_world *world) {
    watch_ghosts(world, &world->carryover.visits, &world->step.sensors.at_start);
}

void shv_sense_moves(shv_world *world) {
    Visits *visits = &world->step.next.visits;
    watch_ghosts(world, &world->step.sensors.at_start, visits);
    /* For the picture, as shv_world_move does it. A walker that met nothing has not looked yet. */
    for (int i = 0; i < visits->count; i++) {
        const int body = (int)visits->items[i].body.index;
        if (order_of(&world->step, body) && body_is_pushable(world_body(world, body)) &&
            (i == 0 || (int)visits->items[i - 1].body.index != body)) {
            shv_report_ghosts(world, body);
        }
    }
}
