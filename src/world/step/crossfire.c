#include "world/step/crossfire.h"

#include "world/seams/seams.h"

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
    for (int i = 0; i < a->part_count && vec_span(visit.heading) > fineness.precision; i++) {
        const PlacedPart theirs = piece_after(a, i, (shv_vec2){0, 0});
        for (int j = 0; j < b->part_count; j++) {
            const Entry entry =
                shv_time_of_impact(theirs, piece_after(b, j, start), visit.heading, fineness);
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

static void find_meeting(const shv_world *world, Encounter *encounter) {
    const Track *tracks = world->step.bullets.tracks.items;
    const double first_end = lesser(tracks[encounter->shot].end, tracks[encounter->other].end);
    encounter->time = INFINITY;
    meet_between(world, encounter, 0, first_end);
    meet_between(world, encounter, first_end,
                 greater(tracks[encounter->shot].end, tracks[encounter->other].end));
}

static void list_encounters(shv_world *world) {
    Bullets *bullets = &world->step.bullets;
    const Track *tracks = bullets->tracks.items;
    for (int i = 0; i < bullets->tracks.count; i++) {
        const shv_rect area = area_of_track(world, &tracks[i]);
        GridWalk walk = shv_grid_walk(&bullets->ways, area);
        for (int j = shv_grid_next(&walk); j >= 0; j = shv_grid_next(&walk)) {
            if (bodies_may_collide(&world->bodies, tracks[i].body, tracks[j].body)) {
                Encounter encounter = {.shot = j, .other = i};
                find_meeting(world, &encounter);
                (void)ARRAY_PUSH(&world->work.memory, bullets->encounters, encounter);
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

/* The grid lists them in no set order. */
static bool meets_sooner(const Encounter *a, const Encounter *b) {
    return a->time != b->time   ? a->time < b->time
           : a->shot != b->shot ? a->shot < b->shot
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
    if (time >= bullets->tracks.items[place].end) {
        return;
    }
    bullets->tracks.items[place].end = time;
    for (int i = 0; i < bullets->encounters.count; i++) {
        Encounter *encounter = &bullets->encounters.items[i];
        if ((encounter->shot == place || encounter->other == place) && encounter->time > time) {
            find_meeting(world, encounter);
        }
    }
}

/* A body that is no bullet goes on, and may push the shot out of its way. */
static void meet_body(shv_world *world, Encounter meeting) {
    Bullets *bullets = &world->step.bullets;
    const double time = meeting.time;
    if (time < bullets->tracks.items[meeting.shot].end) {
        stop_shot(world, meeting.shot, time);
        meeting.time = INFINITY;
        meet_between(world, &meeting, time, 1);
        (void)ARRAY_PUSH(&world->work.memory, bullets->encounters, meeting);
        return;
    }
    Shot *shot = &bullets->shots.items[meeting.shot];
    const shv_vec2 normal = meeting.touching.normal;
    shot->is_run_over = true;
    shot->pushed =
        vec_scale(normal, (1 - time) * vec_dot(normal, bullets->tracks.items[meeting.other].way));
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
    while (bullets->encounters.count > 0) {
        const Encounter first = take_first(bullets);
        if (isinf(first.time)) {
            break;
        }
        if (is_run_over(bullets, first.shot) || is_run_over(bullets, first.other)) {
            continue;
        }
        (void)ARRAY_PUSH(&world->work.memory, bullets->meetings, first);
        if (first.other < bullets->shots.count) {
            stop_shot(world, first.shot, first.time);
            stop_shot(world, first.other, first.time);
        } else {
            meet_body(world, first);
        }
    }
}
