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

bool script_tick(const Script *script, Game *game, ScriptCursor *cursor) {
    while (cursor->ticks_left == 0) {
        if (cursor->next_step == script->count) {
            return false;
        }
        cursor->ticks_left =
            press_hotkeys(script->steps[cursor->next_step++], game, &cursor->paused);
    }
    cursor->ticks_left--;
    game_tick(game, input_from_keys(script->steps[cursor->next_step - 1].keys));
    return true;
}

bool script_play(const Script *script, Game *game, AfterTick *after_tick, void *context) {
    for (ScriptCursor cursor = {0}; script_tick(script, game, &cursor);) {
        if (after_tick && !after_tick(context, game)) {
            return false;
        }
    }
    return true;
}
