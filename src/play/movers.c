#include "play/movers.h"

#include "base/vector.h"

#include <stdlib.h>

/* A key can make any object but a wall pushable. */
static bool is_mover(const Scene *scene, size_t index) {
    const SceneObject *object = &scene->objects[index];
    return motion_moves(&object->motion) ||
           (side_view_is_on(&scene->side) && object->mode != SHV_MODE_WALL);
}

bool movers_create(Movers *movers, const Scene *scene) {
    size_t count = 0;
    for (size_t i = 0; i < scene->object_count; i++) {
        count += is_mover(scene, i);
    }
    *movers = (Movers){.bodies = calloc(count + 1, sizeof *movers->bodies),
                       .courses = calloc(count + 1, sizeof *movers->courses),
                       .wishes = calloc(count + 1, sizeof *movers->wishes)};
    for (size_t i = 0; movers->bodies && i < scene->object_count; i++) {
        movers->has_belts |= motion_has_belt(&scene->objects[i].motion);
        if (is_mover(scene, i)) {
            movers->bodies[movers->count++] = i;
        }
    }
    return movers->bodies && movers->courses && movers->wishes;
}

void movers_free(Movers *movers) {
    free(movers->bodies);
    free(movers->courses);
    free(movers->wishes);
}

static double stride_of(const Body *body) { return motion_speed(body->motion) / TICKS_PER_SECOND; }

/* How near a position counts as on it: many strides add up to it only within rounding. */
static double slack_of(const Body *body) {
    return 1e-6 * stride_of(body) + 1e-13 * vector_length(body->place.position);
}

/* NULL if the body has no path, or has finished it. */
static const shv_vec2 *target_of(const Body *body, size_t leg) {
    const Motion *motion = body->motion;
    if (leg < motion->path_count) {
        return &motion->path[leg];
    }
    return motion->path_count == 0 || motion->stops_at_end ? NULL : &body->spec->position;
}

/* A body that falls can only walk, so the height of where it heads is nothing to it. */
static shv_vec2 way_between(const Body *body, shv_vec2 from, shv_vec2 to) {
    return (shv_vec2){to.x - from.x, body_falls(body) ? 0 : to.y - from.y};
}

static bool is_within_stride(const Body *body, shv_vec2 way) {
    return vector_length(way) <= stride_of(body) + slack_of(body);
}

static shv_vec2 stride_along(const Body *body, shv_vec2 way) {
    return is_within_stride(body, way) ? way : vector_scale(vector_unit(way), stride_of(body));
}

static shv_wish wish_of(const Body *body, size_t leg, shv_vec2 quarry) {
    shv_wish wish = {.body = body->id};
    const shv_vec2 *target = target_of(body, leg);
    if (target) {
        wish.by = stride_along(body, way_between(body, body->place.position, *target));
    } else if (body->motion->chases) {
        wish.by = stride_along(body, way_between(body, body_centroid(body), quarry));
    }
    if (body->mode != SHV_MODE_PUSHABLE) {
        wish.turn = body->motion->spin / TICKS_PER_SECOND;
        wish.crushes = body->motion->crushes;
    }
    return wish;
}

size_t movers_wish(Movers *movers, Bodies *bodies, const Gravity *gravity, const Sword *sword,
                   long tick) {
    const shv_vec2 quarry = body_centroid(&bodies->items[bodies->player]);
    size_t count = 0;
    for (size_t i = 0; i < movers->count; i++) {
        const Body *body = &bodies->items[movers->bodies[i]];
        shv_wish wish = wish_of(body, movers->courses[i].leg, quarry);
        /* The sword strikes after the step, so the knock begins a tick later. */
        const shv_vec2 knock = sword_knock(sword, tick - 1, bodies, movers->bodies[i]);
        wish.by = vector_is_zero(knock) ? wish.by : knock;
        wish.fall = body_falls(body) ? gravity_fall(gravity, movers->courses[i].fall_speed) : 0;
        bodies_note_wish(bodies, &wish);
        if (body_falls(body) ||
            (body->fate == FATE_IN_PLAY && (!vector_is_zero(wish.by) || wish.turn != 0))) {
            movers->wishes[count++] = wish;
        }
    }
    return count;
}

/* A load, a belt or a crowd can keep a walker from ever standing right on a position. So on its
 * way it is content to have tried the last stride. */
static bool has_reached(const Bodies *bodies, size_t index, size_t leg, shv_vec2 target) {
    const Body *body = &bodies->items[index];
    const MovedBody *moved = moved_set_find(&bodies->moved_this_tick, index);
    const shv_vec2 from = moved ? moved->from.position : body->place.position;
    const bool is_last = body->motion->stops_at_end && leg + 1 == body->motion->path_count;
    return vector_length(way_between(body, body->place.position, target)) <= slack_of(body) ||
           (body->mode == SHV_MODE_PUSHABLE && !is_last &&
            is_within_stride(body, way_between(body, from, target)));
}

static void keep_speeds(Movers *movers, const Bodies *bodies, const Gravity *gravity,
                        const shv_outcome *outcomes) {
    size_t wish = 0;
    for (size_t i = 0; i < movers->count; i++) {
        double *speed = &movers->courses[i].fall_speed;
        const bool falls = body_falls(&bodies->items[movers->bodies[i]]);
        *speed = falls ? gravity_speed_after(gravity, *speed, &outcomes[wish]) : 0;
        wish += movers->wishes[wish].body.index == movers->bodies[i];
    }
}

void movers_advance(Movers *movers, const Bodies *bodies, const Gravity *gravity,
                    const shv_outcome *outcomes) {
    if (gravity->pull > 0) {
        keep_speeds(movers, bodies, gravity, outcomes);
    }
    for (size_t i = 0; i < movers->count; i++) {
        const Body *body = &bodies->items[movers->bodies[i]];
        size_t *leg = &movers->courses[i].leg;
        const shv_vec2 *target = target_of(body, *leg);
        if (target && has_reached(bodies, movers->bodies[i], *leg, *target)) {
            *leg = *leg < body->motion->path_count ? *leg + 1 : 0;
        }
    }
}
