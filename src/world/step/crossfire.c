#include "world/step/crossfire.h"

static shv_rect area_of_shot(const shv_world *world, const Shot *shot) {
    return rect_swept(body_bounds(world_body(world, shot->order->body)),
                      vec_scale(shot->order->flight, shot->end));
}

static shv_vec2 way_by(const Shot *shot, double time) {
    return vec_scale(shot->order->flight, lesser(time, shot->end));
}

/* Looks for the first meeting between two moments, in which neither shot stops. */
static void meet_between(const shv_world *world, Encounter *encounter, double from, double to) {
    const Shot *one = &world->step.bullets.shots.items[encounter->one];
    const Shot *other = &world->step.bullets.shots.items[encounter->other];
    const Body *a = world_body(world, one->order->body);
    const Body *b = world_body(world, other->order->body);
    const shv_vec2 start = vec_sub(way_by(other, from), way_by(one, from));
    const shv_vec2 travel = vec_sub(vec_sub(way_by(other, to), way_by(one, to)), start);
    const Fineness fineness = fineness_of(lesser(body_tolerance(a), body_tolerance(b)));
    for (int i = 0; i < a->part_count && vec_span(travel) > SMALLEST_LENGTH; i++) {
        const PlacedPart theirs = {shape_piece(&a->def.shape, i), body_pose(a)};
        for (int j = 0; j < b->part_count; j++) {
            const PlacedPart ours = {shape_piece(&b->def.shape, j), body_pose_after(b, start)};
            const Entry entry = shv_time_of_impact(theirs, ours, travel, fineness);
            const double time = from + entry.time * (to - from);
            if (entry.enters && time < encounter->time) {
                encounter->time = time;
                const PlacedPart first = piece_after(a, i, way_by(one, time));
                const PlacedPart second = piece_after(b, j, way_by(other, time));
                encounter->touching = shv_touching(&first, &second, entry.normal);
            }
        }
    }
}

static void find_meeting(const shv_world *world, Encounter *encounter) {
    const Shot *shots = world->step.bullets.shots.items;
    const double first_end = lesser(shots[encounter->one].end, shots[encounter->other].end);
    encounter->time = INFINITY;
    meet_between(world, encounter, 0, first_end);
    meet_between(world, encounter, first_end,
                 greater(shots[encounter->one].end, shots[encounter->other].end));
}

static void list_encounters(shv_world *world) {
    Bullets *bullets = &world->step.bullets;
    const Shot *shots = bullets->shots.items;
    for (int i = 0; i < bullets->shots.count; i++) {
        const shv_rect area = area_of_shot(world, &shots[i]);
        GridWalk walk = shv_grid_walk(&bullets->ways, area);
        for (int j = shv_grid_next(&walk); j >= 0; j = shv_grid_next(&walk)) {
            if (bodies_may_collide(&world->bodies, shots[i].order->body, shots[j].order->body)) {
                Encounter encounter = {.one = j, .other = i};
                find_meeting(world, &encounter);
                (void)ARRAY_PUSH(&world->work.memory, bullets->encounters, encounter);
            }
        }
        shv_grid_place(&bullets->ways, i, area);
    }
    for (int i = 0; i < bullets->shots.count; i++) {
        shv_grid_remove(&bullets->ways, i);
    }
}

/* The grid lists them in no set order. */
static bool meets_sooner(const Encounter *a, const Encounter *b) {
    return a->time != b->time ? a->time < b->time
           : a->one != b->one ? a->one < b->one
                              : a->other < b->other;
}

/* Takes the first meeting off the list. Its time is infinite if there is none. */
static Encounter take_first(Bullets *bullets) {
    Encounter *encounters = bullets->encounters.items;
    Encounter *first = encounters;
    for (int i = 1; i < bullets->encounters.count; i++) {
        first = meets_sooner(&encounters[i], first) ? &encounters[i] : first;
    }
    const Encounter taken = *first;
    *first = encounters[--bullets->encounters.count];
    return taken;
}

static void stop_shot(shv_world *world, int place, double time) {
    Bullets *bullets = &world->step.bullets;
    Shot *shot = &bullets->shots.items[place];
    if (time >= shot->end) {
        return;
    }
    shot->end = time;
    shot->order->has_flown = true;
    for (int i = 0; i < bullets->encounters.count; i++) {
        Encounter *encounter = &bullets->encounters.items[i];
        if ((encounter->one == place || encounter->other == place) && encounter->time > time) {
            find_meeting(world, encounter);
        }
    }
}

void shv_cross_fire(shv_world *world) {
    Bullets *bullets = &world->step.bullets;
    bullets->encounters.count = 0;
    if (bullets->shots.count < 2 ||
        !shv_grid_reserve(&bullets->ways, &world->work.memory, bullets->shots.count)) {
        return;
    }
    list_encounters(world);
    while (bullets->encounters.count > 0) {
        const Encounter first = take_first(bullets);
        if (isinf(first.time)) {
            break;
        }
        world_report_hit(world, bullets->shots.items[first.one].order->body,
                         bullets->shots.items[first.other].order->body, first.touching);
        stop_shot(world, first.one, first.time);
        stop_shot(world, first.other, first.time);
    }
}
