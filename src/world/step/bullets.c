/* Where the others go is known only after they have pushed. So each bullet is first parked where it
 * would end if they stood still, and at the end of the step it flies again against their moves. */
#include "world/step/phases.h"

#include "world/step/crossfire.h"

static shv_vec2 flight_of(const shv_world *world, const Order *order) {
    const shv_wish *wish = order->wish;
    const shv_vec2 by = vec_add(wish->by, shv_belt_pace(world, order->body));
    return wish->fall == 0
               ? by
               : vec_add_scaled(by, vec_unit(world_body(world, order->body)->def.up), -wish->fall);
}

static bool hits_what_it_starts_in(shv_world *world, int bullet) {
    const Body *body = world_body(world, bullet);
    const Ints *nearby = &world_sweeper(world, bullet, 0).room->nearby;
    bool is_inside = false;
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        const shv_distance_result found = bodies_collide(&world->bodies, bullet, nearby->items[i])
                                              ? measure_bodies(other, body)
                                              : (shv_distance_result){0};
        /* A push may have left it as deep as the larger body's tolerance. */
        if (-found.distance >
            greater(body_overlap_worth_clearing(body), body_overlap_worth_clearing(other))) {
            world_report_hit(world, nearby->items[i], bullet,
                             (Touching){found.normal, found.point_a});
            is_inside = true;
        }
    }
    return is_inside;
}

/* Lists the bullets that start in the open, each with its new shape and angle. */
static void list_shots(shv_world *world) {
    const Orders *orders = &world->step.orders;
    const Order *end = orders->all.items + orders->all.count;
    Bullets *bullets = &world->step.bullets;
    Memory *memory = &world->work.memory;
    bullets->tracks.count = bullets->shots.count = 0;
    set_empty(&bullets->tracked);
    for (const Order *order = orders->all.items; order < end; order++) {
        if (order->wish->stops_at_hit && !hits_what_it_starts_in(world, order->body)) {
            set_add(&bullets->tracked, memory, order->body);
        }
    }
    for (const Order *order = orders->all.items; order < end; order++) {
        world->bodies.roles.items[order->body].is_lodged =
            order->wish->stops_at_hit && !set_holds(&bullets->tracked, order->body);
    }
    for (const Order *order = orders->all.items; order < end; order++) {
        if (set_holds(&bullets->tracked, order->body)) {
            const shv_vec2 way = flight_of(world, order);
            shv_reshape_and_turn(world, order);
            const Track track = {world_body(world, order->body)->def.position, way, 1,
                                 .body = order->body};
            (void)(ARRAY_PUSH(memory, bullets->tracks, track) &&
                   ARRAY_PUSH(memory, bullets->shots, (Shot){0}));
        }
    }
}

/* It starts at a moment of the shot's track, and meets only the bodies that have no track. */
static Sweeper sweeper_on_track(shv_world *world, const Track *track, double time) {
    Sweeper sweeper = world_sweeper(world, track->body, 0);
    sweeper.passed = &world->step.bullets.tracked;
    sweeper.at = track_offset(world, track, time);
    return sweeper;
}

/* Of several that it would hit at once, this takes one. */
static Blocker first_blocker(shv_world *world, const Track *track) {
    Sweeper sweeper = sweeper_on_track(world, track, 0);
    const Hit *hit = shv_sweep(&sweeper, track->way).all.items;
    return hit ? (Blocker){shv_hit_touching(&world->bodies, hit), hit->time, hit->body}
               : (Blocker){.time = 1, .body = NO_BODY};
}

void shv_fire_bullets(shv_world *world) {
    if (!world->step.orders.has_bullets) {
        return;
    }
    Bullets *bullets = &world->step.bullets;
    list_shots(world);
    for (int i = 0; i < bullets->shots.count; i++) {
        bullets->shots.items[i].blocker = first_blocker(world, &bullets->tracks.items[i]);
        bullets->tracks.items[i].end = bullets->shots.items[i].blocker.time;
    }
    shv_cross_fire(world);
    for (int i = 0; i < bullets->shots.count; i++) {
        const Track *track = &bullets->tracks.items[i];
        world_move_body(world, track->body, vec_scale(track->way, track->end));
        bullets->shots.items[i].parked = world_body(world, track->body)->def.position;
    }
}

static void track_body(shv_world *world, int body, shv_vec2 from) {
    Bullets *bullets = &world->step.bullets;
    if (!set_holds(&bullets->tracked, body)) {
        const Track track = {from, vec_sub(world_body(world, body)->def.position, from), 1,
                             .body = body};
        set_add(&bullets->tracked, &world->work.memory, body);
        (void)ARRAY_PUSH(&world->work.memory, bullets->tracks, track);
    }
}

/* A body counts as having had its new angle and shape all along. */
static void track_the_changed(shv_world *world) {
    for (int i = 0; i < world->report.moved.count; i++) {
        const shv_moved *move = &world->report.moved.items[i];
        track_body(world, (int)move->id.index, move->from);
    }
    for (int i = 0; i < world->step.orders.all.count; i++) {
        const Order *order = &world->step.orders.all.items[i];
        if (order->wish->turn != 0 || order->wish->shape) {
            track_body(world, order->body, order->position);
        }
    }
}

static bool has_room_at(shv_world *world, int bullet, shv_vec2 position) {
    const Body *body = world_body(world, bullet);
    const Ints *nearby =
        world_bodies_within(world, rect_moved(body->extent, position), &world->step.bullets.nearby);
    const double tolerance = body_tolerance(body);
    for (int i = 0; i < nearby->count; i++) {
        ShelfVisit visit = shelf_visit(&world->bodies, nearby->items[i], bullet);
        visit.move = vec_sub(position, body->def.position);
        if (bodies_may_collide(&world->bodies, bullet, visit.shelf) &&
            shv_shelf_side_of_body(&world->bodies, &visit) == SHELF_ABOVE &&
            measure(&visit.as_shelf->def.shape, body_pose(visit.as_shelf), &body->def.shape,
                    (shv_pose){position, body->axis}, tolerance)
                    .distance < -tolerance) {
            return false;
        }
    }
    return true;
}

/* Takes a bullet to the true end of its flight, if it is elsewhere and there is room. One that was
 * run over and has been pushed stays, since it may have passed that push on. */
static bool correct(shv_world *world, const Track *track, const Shot *shot) {
    const shv_body *body = &world_body(world, track->body)->def;
    const bool was_pushed = !vec_equal(shot->parked, body->position);
    const shv_vec2 way = vec_add(vec_scale(track->way, track->end), shot->pushed);
    if (vec_equal(vec_add(track->from, way), body->position) || (shot->is_run_over && was_pushed)) {
        return false;
    }
    Sweeper sweeper = sweeper_on_track(world, track, 1);
    if (shv_sweep(&sweeper, shot->pushed).squarest ||
        !has_room_at(world, track->body, vec_add(track->from, way))) {
        return false;
    }
    /* What caught it where it was parked has not met it, unless that was slowed by it. */
    if (was_pushed && body->weight == 0) {
        shv_report_retract_lone_hit(&world->report, track->body);
    }
    shv_bodies_put(&world->bodies, track->body, track->from);
    world_move_body(world, track->body, way);
    return true;
}

/* One bullet may be parked where another belongs. */
static void correct_all(shv_world *world) {
    Bullets *bullets = &world->step.bullets;
    const ReportMark before = report_mark(&world->report);
    set_empty(&bullets->corrected);
    for (int count = -1; count < bullets->corrected.bodies.count;) {
        count = bullets->corrected.bodies.count;
        for (int i = 0; i < bullets->shots.count; i++) {
            const Track *track = &bullets->tracks.items[i];
            if (correct(world, track, &bullets->shots.items[i])) {
                set_add(&bullets->corrected, &world->work.memory, track->body);
            }
        }
    }
    shv_report_retract_moves(&world->report, before, &bullets->corrected);
}

/* A bullet that had no room at its end goes as near as it can. */
static void close_up(shv_world *world, const Track *track, const Shot *shot) {
    const shv_vec2 end = vec_add(track->from, vec_scale(track->way, track->end));
    if (!vec_equal(shot->parked, end) &&
        vec_equal(shot->parked, world_body(world, track->body)->def.position)) {
        Sweeper sweeper = world_sweeper(world, track->body, 0);
        world_report_hits(world, shv_advance(&sweeper, vec_sub(end, shot->parked)).all);
        world_follow(world, &sweeper);
    }
}

static void report_hits_of_shots(shv_world *world) {
    const Bullets *bullets = &world->step.bullets;
    const Track *tracks = bullets->tracks.items;
    for (int i = 0; i < bullets->shots.count; i++) {
        const Blocker *blocker = &bullets->shots.items[i].blocker;
        if (blocker->body != NO_BODY && blocker->time == tracks[i].end) {
            world_report_hit(world, blocker->body, tracks[i].body, blocker->touching);
        }
    }
    for (int i = 0; i < bullets->meetings.count; i++) {
        const Encounter *meeting = &bullets->meetings.items[i];
        world_report_hit(world, tracks[meeting->other].body, tracks[meeting->shot].body,
                         meeting->touching);
    }
}

void shv_finish_bullets(shv_world *world) {
    if (!world->step.orders.has_bullets || world->work.memory.failed) {
        return;
    }
    Bullets *bullets = &world->step.bullets;
    track_the_changed(world);
    for (int i = 0; i < bullets->shots.count; i++) {
        Blocker *blocker = &bullets->shots.items[i].blocker;
        if (blocker->body != NO_BODY && set_holds(&bullets->tracked, blocker->body)) {
            *blocker = first_blocker(world, &bullets->tracks.items[i]);
        }
        bullets->tracks.items[i].end = blocker->time;
    }
    shv_cross_fire(world);
    correct_all(world);
    report_hits_of_shots(world);
    for (int i = 0; i < bullets->shots.count; i++) {
        close_up(world, &bullets->tracks.items[i], &bullets->shots.items[i]);
    }
}
