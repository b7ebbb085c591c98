#include "world/step/crossfire.h"

#include "world/seams/seams.h"
#include "world/store/heap.h"

static shv_rect area_of_track(const shv_world *world, const Track *track) {
    return rect_swept(rect_moved(world_body(world, track->body)->extent, track->from),
                      vec_scale(track->way, track->end));
}

/* Where the shot is at a moment, as a move from its place, if the other stood where it does now. */
static shv_vec2 shot_offset(const shv_world *world, const Encounter *encounter, double time) {
    const Track *tracks = world->step.bullets.tracks.items;
    return vec_sub(track_offset(world, &tracks[encounter->shot], time),
                   track_offset(world, &tracks[encounter->other], time));
}

/* Looks for the first meeting between two moments, in which neither of the two stops. */
static void meet_between(const shv_world *world, Encounter *encounter, double from, double to) {
    const Track *other = &world->step.bullets.tracks.items[encounter->other];
    const int bullet = world->step.bullets.tracks.items[encounter->shot].body;
    ShelfVisit visit = shelf_visit(&world->bodies, other->body, bullet);
    const Body *a = visit.as_shelf;
    const Body *b = visit.as_body;
    const shv_vec2 start = shot_offset(world, encounter, from);
    visit.heading = vec_sub(shot_offset(world, encounter, to), start);
    const Fineness fineness = fineness_of(body_tolerance(b));
    NearPairs near;
    find_near_pairs(&near, a, b, start, visit.heading, fineness.probe);
    FOR_NEAR_PIECES (i, &near.of_a,
                     vec_span(visit.heading) > fineness.precision ? a->part_count : 0) {
        const PlacedPart theirs = piece_after(a, i, (shv_vec2){0, 0});
        FOR_NEAR_PIECES (j, &near.of_b, b->part_count) {
            const PlacedPart shot = piece_after(b, j, start);
            const Entry entry = shv_time_of_impact(&theirs, &shot, visit.heading, fineness);
            const double time = from + entry.time * (to - from);
            visit.move = vec_add_scaled(start, visit.heading, entry.time);
            if (entry.enters && time < encounter->time &&
                shv_shelf_side_of_body(&world->bodies, &visit) == SHELF_ABOVE) {
                const PlacedPart ours = piece_after(b, j, visit.move);
                encounter->time = time;
                encounter->touching =
                    shv_touching(&theirs, &ours,
                                 shv_true_normal_of_bodies(&world->bodies, bullet, other->body,
                                                           theirs, ours, entry.normal));
                encounter->touching.point =
                    vec_add(encounter->touching.point, track_offset(world, other, time));
            }
        }
    }
}

/* The grid lists them in no set order. */
static bool meets_later(const Due *a, const Due *b) {
    return a->time != b->time   ? a->time > b->time
           : a->shot != b->shot ? a->shot > b->shot
                                : a->other > b->other;
}

DEFINE_HEAP(due_heap, Due, meets_later)

/* Finds when two meet from a moment on, and puts that in the queue. */
static void schedule(shv_world *world, int place, double from) {
    Bullets *bullets = &world->step.bullets;
    Encounter *encounter = &bullets->encounters.items[place];
    const double one_end = bullets->tracks.items[encounter->shot].end;
    const double other_end = bullets->tracks.items[encounter->other].end;
    const double first_end = lesser(one_end, other_end);
    encounter->time = INFINITY;
    meet_between(world, encounter, from, first_end);
    meet_between(world, encounter, first_end, greater(one_end, other_end));
    if (!isinf(encounter->time) &&
        ARRAY_RESERVE(&world->work.memory, bullets->queue, bullets->queue.count + 1)) {
        const Due due = {encounter->time, encounter->shot, encounter->other, place};
        due_heap_push(bullets->queue.items, (size_t)bullets->queue.count++, due);
    }
}

static void add_encounter(shv_world *world, int shot, int other) {
    Bullets *bullets = &world->step.bullets;
    Track *tracks = bullets->tracks.items;
    const Encounter encounter = {.shot = shot,
                                 .other = other,
                                 .earlier_of_shot = tracks[shot].latest_encounter,
                                 .earlier_of_other = tracks[other].latest_encounter};
    if (ARRAY_PUSH(&world->work.memory, bullets->encounters, encounter)) {
        tracks[shot].latest_encounter = tracks[other].latest_encounter = bullets->encounters.count;
        schedule(world, bullets->encounters.count - 1, 0);
    }
}

static void list_encounters(shv_world *world) {
    Bullets *bullets = &world->step.bullets;
    Track *tracks = bullets->tracks.items;
    for (int i = 0; i < bullets->tracks.count; i++) {
        const shv_rect area = area_of_track(world, &tracks[i]);
        tracks[i].latest_encounter = 0;
        GridWalk walk = shv_grid_walk(&bullets->ways, area);
        for (int j = shv_grid_next(&walk); j >= 0; j = shv_grid_next(&walk)) {
            if (bodies_may_collide(&world->bodies, tracks[i].body, tracks[j].body)) {
                add_encounter(world, j, i);
            }
        }
        if (i < bullets->shots.count) {
            shv_grid_place(&bullets->ways, i, area);
        }
    }
    for (int i = 0; i < bullets->shots.count; i++) {
        shv_grid_remove(&bullets->ways, i);
    }
}

static void stop_shot(shv_world *world, int shot, double time) {
    Bullets *bullets = &world->step.bullets;
    Track *track = &bullets->tracks.items[shot];
    if (time >= track->end) {
        return;
    }
    track->end = time;
    for (int next = track->latest_encounter; next > 0;) {
        const Encounter *encounter = &bullets->encounters.items[next - 1];
        if (encounter->time > time) {
            schedule(world, next - 1, 0);
        }
        next = encounter->shot == shot ? encounter->earlier_of_shot : encounter->earlier_of_other;
    }
}

/* A body that is no bullet goes on, and may push the shot out of its way. */
static void meet_body(shv_world *world, Due due, shv_vec2 normal) {
    Bullets *bullets = &world->step.bullets;
    if (due.time < bullets->tracks.items[due.shot].end) {
        stop_shot(world, due.shot, due.time);
        schedule(world, due.encounter, due.time);
        return;
    }
    Shot *shot = &bullets->shots.items[due.shot];
    shot->is_run_over = true;
    shot->pushed =
        vec_scale(normal, (1 - due.time) * vec_dot(normal, bullets->tracks.items[due.other].way));
}

static bool is_run_over(const Bullets *bullets, int track) {
    return track < bullets->shots.count && bullets->shots.items[track].is_run_over;
}

void shv_cross_fire(shv_world *world) {
    Bullets *bullets = &world->step.bullets;
    bullets->encounters.count = bullets->meetings.count = 0;
    if (!shv_grid_reserve(&bullets->ways, &world->work.memory, bullets->shots.count)) {
        return;
    }
    list_encounters(world);
    while (bullets->queue.count > 0) {
        const Due due = due_heap_pop(bullets->queue.items, (size_t)bullets->queue.count--);
        Encounter *encounter = &bullets->encounters.items[due.encounter];
        if (encounter->time != due.time || is_run_over(bullets, due.shot) ||
            is_run_over(bullets, due.other)) {
            continue;
        }
        (void)ARRAY_PUSH(&world->work.memory, bullets->meetings, *encounter);
        encounter->time = -INFINITY;
        if (due.other < bullets->shots.count) {
            stop_shot(world, due.shot, due.time);
            stop_shot(world, due.other, due.time);
        } else {
            meet_body(world, due, encounter->touching.normal);
        }
    }
}
