#include "play/platformer.h"

#include "base/vector.h"

/* A jump may be pressed this many ticks before landing, or after leaving a floor. */
enum { JUMP_BUFFER_TICKS = 6, COYOTE_TICKS = 6 };

/* How far up or down a stick must go to jump or drop. A thumb that only walks strays less. */
static const double STICK_THRESHOLD = 0.6;

/* A stick moves in a circle and the keys in a square. Both give full speed on a diagonal. */
static double walk_of(shv_vec2 steer) {
    const double longer = fmax(fabs(steer.x), fabs(steer.y));
    return longer > 0 ? steer.x / longer * fmin(vector_length(steer), 1) : 0;
}

/* Counts down from `ticks` + 1, so that it runs in the tick of its start and so many after it. */
static int timer_after(int timer, bool starts, int ticks) {
    if (starts) {
        return ticks + 1;
    }
    return timer > 0 ? timer - 1 : 0;
}

static bool takes_off(Platformer *player, bool holds_jump, bool drops) {
    player->jump_buffer =
        timer_after(player->jump_buffer, holds_jump && !player->held_jump, JUMP_BUFFER_TICKS);
    player->coyote_time =
        drops ? 0 : timer_after(player->coyote_time, player->stands, COYOTE_TICKS);
    player->held_jump = holds_jump;
    if (player->coyote_time == 0 || (player->jump_buffer == 0 && !holds_jump)) {
        return false;
    }
    player->jump_buffer = 0;
    player->coyote_time = 0;
    return true;
}

shv_wish platformer_wish(Platformer *player, const Gravity *gravity, const Scene *scene,
                         Bodies *bodies, shv_vec2 steer) {
    const shv_body_id id = bodies->items[bodies->player].id;
    const double height = side_view_jump(&scene->side);
    const bool drops = steer.y > STICK_THRESHOLD;
    player->stands = player->fall_speed >= 0 && shv_body_footing(bodies->world, id).floor;
    player->takes_off = takes_off(player, steer.y < -STICK_THRESHOLD && height > 0, drops);
    if (player->stands) {
        player->drift = 0;
    }
    if (player->takes_off) {
        player->fall_speed = gravity_launch(gravity, height);
    }
    return (shv_wish){.body = id,
                      .by = {walk_of(steer) * scene->speed / TICKS_PER_SECOND + player->drift, 0},
                      .fall = gravity_fall(gravity, player->fall_speed),
                      .drops = drops};
}

void platformer_advance(Platformer *player, const Gravity *gravity, const shv_outcome *outcome) {
    if (player->stands) {
        player->floor_velocity = outcome->carried;
    }
    /* The floor has carried the player through this tick, and the jump keeps that speed from the
     * next one on. A sinking floor takes nothing from it. */
    if (player->takes_off) {
        player->drift = player->floor_velocity.x;
        player->fall_speed += fmin(player->floor_velocity.y, 0);
    }
    player->fall_speed = gravity_speed_after(gravity, player->fall_speed, outcome);
}
