#include "side/checks.h"

int open_upright(void **state) {
    *state = play_open((shv_vec2){0, 0}, 0);
    return 0;
}

int open_upside_down(void **state) {
    *state = play_open((shv_vec2){0, 0}, 180);
    return 0;
}

int open_far_away(void **state) {
    *state = play_open((shv_vec2){3e5, -2e5}, 37);
    return 0;
}

int close_play(void **state) {
    play_close(*state);
    return 0;
}

void play_for(Play *play, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        play_list_wishes(play);
        play->last = step_cleanly(play->world, play->wishes, play->wish_count);
        play_read_outcomes(play);
    }
}

void walk_on_floor(Play *play, int index, double way, int ticks) {
    play->bodies[index].wish.by = (shv_vec2){way, 0};
    for (int tick = 0; tick < ticks; tick++) {
        play_for(play, 1);
        const shv_footing footing = play_footing(play, index);
        if (!footing.floor || footing.wall || footing.ceiling ||
            !play->bodies[index].outcome.landed) {
            fail_msg("at x = %g: floor %d, wall %d, ceiling %d", play_place(play, index).x,
                     footing.floor, footing.wall, footing.ceiling);
        }
    }
    play->bodies[index].wish.by = (shv_vec2){0, 0};
}
