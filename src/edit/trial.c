#include "edit/trial.h"

enum { BODY_TICKS_A_FRAME = 1000 };

void trial_free(Trial *trial) {
    game_destroy(trial->game);
    script_free(&trial->script);
    *trial = (Trial){0};
}

void trial_start(Trial *trial, const Scene *scene) {
    trial_free(trial);
    if (scene->solution) {
        Problem problem = {0};
        trial->game = script_parse(&trial->script, scene->solution, &problem)
                          ? game_create(scene, &problem)
                          : NULL;
        trial->state = trial->game ? TRIAL_RUNNING : TRIAL_FAILS;
    }
}

void trial_advance(Trial *trial) {
    for (size_t work = 0; trial->state == TRIAL_RUNNING && work < BODY_TICKS_A_FRAME;
         work += game_scene(trial->game)->object_count + 1) {
        if (!script_tick(&trial->script, trial->game, &trial->cursor)) {
            trial->state = game_status(trial->game).has_won ? TRIAL_WINS : TRIAL_FAILS;
        }
    }
}
