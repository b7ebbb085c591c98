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
    if (key == KEY_R) {
        recording->script.count = 0;
    } else if (recording->is_on) {
        append(recording, (ScriptStep){KEY_BIT(key), 0});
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
    for (size_t i = 0; i < recording->script.count; i++) {
        fputs(i > 0 ? " " : "", text.out);
        write_step(text.out, recording->script.steps[i]);
    }
    return os_memory_close(&text);
}

void recording_free(Recording *recording) {
    script_free(&recording->script);
    *recording = (Recording){0};
}
