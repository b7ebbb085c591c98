#include "play/recording.h"

#include "base/array.h"
#include "base/os/os.h"

static void append(Recording *recording, ScriptStep step) {
    Script *script = &recording->script;
    ScriptStep *steps = array_grow(script->steps, script->count, &recording->room, sizeof step);
    if (steps) {
        script->steps = steps;
        steps[script->count++] = step;
    } else {
        recording->has_gap = true;
    }
}

void recording_note_tick(Recording *recording, KeySet held) {
    const Script *script = &recording->script;
    if (script->count > 0 && script->steps[script->count - 1].keys == held) {
        script->steps[script->count - 1].ticks++;
    } else if (recording->is_on) {
        append(recording, (ScriptStep){held, 1});
    }
}

void recording_note_press(Recording *recording, Key key) {
    if (recording->is_on) {
        append(recording, (ScriptStep){KEY_BIT(key), 0});
    }
}

/* How many of the steps lead up to the latest restart, and include it. */
static size_t steps_to_restart(const Script *script) {
    size_t count = script->count;
    while (count > 0 && script->steps[count - 1].keys != KEY_BIT(KEY_R)) {
        count--;
    }
    return count;
}

void recording_undo_restart(Recording *recording) {
    Script *script = &recording->script;
    script->count = steps_to_restart(script);
    script->count -= script->count > 0;
    /* The game is back at the end of a tick, before the keys that were pressed after it. */
    const size_t first = steps_to_restart(script);
    while (script->count > first && script->steps[script->count - 1].ticks == 0) {
        script->count--;
    }
}

static void write_step(FILE *out, ScriptStep step) {
    const char *before = "";
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (step.keys & KEY_BIT(key)) {
            fprintf(out, "%s%s", before, key_name(key));
            before = "+";
        }
    }
    if (step.ticks > 0) {
        fprintf(out, "%s:%d", step.keys ? "" : "wait", step.ticks);
    }
}

char *recording_text(const Recording *recording) {
    OsMemoryStream text;
    if (recording->has_gap || !os_memory_open(&text)) {
        return NULL;
    }
    const size_t first = steps_to_restart(&recording->script);
    for (size_t i = first; i < recording->script.count; i++) {
        fputs(i > first ? " " : "", text.out);
        write_step(text.out, recording->script.steps[i]);
    }
    return os_memory_close(&text);
}

void recording_free(Recording *recording) {
    script_free(&recording->script);
    *recording = (Recording){0};
}
