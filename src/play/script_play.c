#include "play/script_play.h"

/* Returns how many ticks the step plays. As in the window, Z still works in a pause. */
static int press_hotkeys(ScriptStep step, Game *game, bool *paused) {
    for (Key key = KEY_1; key < KEY_COUNT; key++) {
        if (step.keys & KEY_BIT(key)) {
            game_press(game, key);
        }
    }
    if (step.keys & KEY_BIT(KEY_PERIOD)) {
        *paused = true;
        return step.ticks > 0 ? step.ticks : 1;
    }
    if (step.keys & KEY_BIT(KEY_P)) {
        *paused = !*paused;
    }
    return *paused && !(step.keys & KEY_BIT(KEY_Z)) ? 0 : step.ticks;
}

bool script_play(const Script *script, Game *game, AfterTick *after_tick, void *context) {
    bool paused = false;
    for (size_t i = 0; i < script->count; i++) {
        const Input input = input_from_keys(script->steps[i].keys);
        for (int ticks = press_hotkeys(script->steps[i], game, &paused); ticks > 0; ticks--) {
            game_tick(game, input);
            if (after_tick && !after_tick(context, game)) {
                return false;
            }
        }
    }
    return true;
}
