/* Any bytes are refused with a cause, or give a scene that saves to itself and can be played. */
#include "play/game.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

#include <stdlib.h>
#include <string.h>

static void check_saving(const Scene *scene) {
    char *text = scene_text(scene);
    Problem problem = {0};
    Scene again;
    if (!scene_parse(&again, text, strlen(text), &problem) || problem.warning_count > 0) {
        abort();
    }
    char *text_again = scene_text(&again);
    if (strcmp(text, text_again) != 0) {
        abort();
    }
    free(text_again);
    scene_free(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Problem problem = {0};
    Scene scene;
    if (!scene_parse(&scene, (const char *)data, size, &problem)) {
        if (!problem_is_set(&problem)) {
            abort();
        }
        return 0;
    }
    check_saving(&scene);
    Game *game = game_create(&scene, &problem);
    scene_free(&scene);
    if (game) {
        game_press(game, KEY_SPACE);
        game_tick(game, (Input){.steer = {1, 1}, .turn = 1});
        game_press(game, KEY_TAB);
        game_tick(game, (Input){.rewind = true});
    }
    game_destroy(game);
    return 0;
}
