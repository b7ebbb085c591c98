#include "side/play.h"

#include "support/require.h"

#include <stdlib.h>

Play *play_open(shv_vec2 origin, double angle) {
    Play *play = calloc(1, sizeof *play);
    REQUIRE(play != NULL);
    play->world = shv_world_create(NULL);
    play->frame = shv_pose_at(origin.x, origin.y, angle);
    play->angle = angle;
    return play;
}

void play_close(Play *play) {
    shv_world_destroy(play->world);
    for (int i = 0; i < play->polygon_count; i++) {
        shv_shape_destroy(&play->polygons[i]);
    }
    free(play);
}

shv_vec2 play_turned(const Play *play, shv_vec2 vector) {
    return shv_pose_apply((shv_pose){.axis = play->frame.axis}, vector);
}

shv_vec2 play_unturned(const Play *play, shv_vec2 vector) {
    return shv_pose_apply((shv_pose){.axis = {play->frame.axis.x, -play->frame.axis.y}}, vector);
}

int play_add(Play *play, shv_body body) {
    REQUIRE(play->count < MOST_PLAYED);
    const bool falls = body.mode == SHV_MODE_PUSHABLE;
    body.up =
        play_turned(play, falls && body.up.x == 0 && body.up.y == 0 ? (shv_vec2){0, -3} : body.up);
    body.belt = play_turned(play, body.belt);
    body.position = shv_pose_apply(play->frame, body.position);
    body.angle += play->angle;
    if (play->in_floats && !falls) {
        body.position = (shv_vec2){(float)body.position.x, (float)body.position.y};
        body.angle = (float)body.angle;
    }
    play->bodies[play->count] = (Played){add(play->world, body), .falls = falls};
    return play->count++;
}

void play_retire(Play *play, int index) {
    REQUIRE(shv_body_remove(play->world, play->bodies[index].id) == SHV_OK);
    play->bodies[index] = (Played){0};
}

shv_shape play_keep(Play *play, shv_shape polygon) {
    REQUIRE(play->polygon_count < MOST_PLAYED);
    return play->polygons[play->polygon_count++] = polygon;
}

int play_add_wedge(Play *play, shv_vec2 a, shv_vec2 b, shv_vec2 c) {
    const shv_vec2 points[] = {{0, 0}, {b.x - a.x, b.y - a.y}, {c.x - a.x, c.y - a.y}};
    const shv_shape shape = play_keep(play, shv_polygon_create(points, 3, NULL).shape);
    return play_add(play, (shv_body){shape, a, .mode = SHV_MODE_WALL});
}

void play_add_tiles(Play *play, double left, double top, int count) {
    for (int i = 0; i < count; i++) {
        play_add(play, block(SHV_MODE_WALL, left + 8 + 16 * i, top + 8, 16, 16));
    }
}

shv_vec2 play_place(const Play *play, int index) {
    const shv_vec2 at = body_of(play->world, play->bodies[index].id).position;
    return play_unturned(play,
                         (shv_vec2){at.x - play->frame.position.x, at.y - play->frame.position.y});
}

shv_footing play_footing(const Play *play, int index) {
    shv_footing footing = shv_body_footing(play->world, play->bodies[index].id);
    REQUIRE(footing.status == SHV_OK);
    footing.normal = play_unturned(play, footing.normal);
    footing.wall_normal = play_unturned(play, footing.wall_normal);
    return footing;
}

static bool has_wish(const Played *body) {
    return body->falls || body->wish.by.x != 0 || body->wish.by.y != 0 || body->wish.turn != 0;
}

void play_list_wishes(Play *play) {
    play->wish_count = 0;
    for (Played *body = play->bodies; body < play->bodies + play->count; body++) {
        if (has_wish(body)) {
            shv_wish *wish = &play->wishes[play->wish_count++];
            *wish = body->wish;
            wish->body = body->id;
            wish->by = play_turned(play, wish->by);
            wish->fall = body->speed += body->falls ? GRAVITY : 0;
        }
    }
}

void play_read_outcomes(Play *play) {
    const shv_outcome *outcome = play->last.outcomes;
    REQUIRE(outcome != NULL);
    for (Played *body = play->bodies; body < play->bodies + play->count; body++) {
        if (has_wish(body)) {
            body->outcome = *outcome++;
            body->speed = body->outcome.landed || body->outcome.bumped ? 0 : body->speed;
        }
    }
}

void play_step(Play *play) {
    play_list_wishes(play);
    play->last = shv_world_step(play->world, play->wishes, play->wish_count);
    play_read_outcomes(play);
}
