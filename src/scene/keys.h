/* The keys as scene files and --keys name them, and KEYS strings. */
#ifndef SCENE_KEYS_H
#define SCENE_KEYS_H

#include "base/problem.h"

#include <stdint.h>

typedef enum Key {
    /* Held. */
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_Q,
    KEY_E,
    KEY_Z,
    /* Hotkeys that game_press answers. */
    KEY_1,
    KEY_2,
    KEY_3,
    KEY_4,
    KEY_5,
    KEY_6,
    KEY_7,
    KEY_8,
    KEY_9,
    KEY_M,
    KEY_TAB,
    KEY_SPACE,
    KEY_N,
    KEY_B,
    KEY_R,
    /* Hotkeys of the window. */
    KEY_P,
    KEY_PERIOD,
    KEY_I,
    KEY_L,
    KEY_F1,
    KEY_F2,
    KEY_F12,
    KEY_ESC,
    KEY_COUNT
} Key;

typedef uint32_t KeySet;
_Static_assert(KEY_COUNT < 32, "KeySet needs a bit for each key, and one more");

#define KEY_BIT(key) ((KeySet)1 << (unsigned)(key))
#define KEYS_HELD (KEY_BIT(KEY_1) - 1)
/* What a scene's `allow` can switch off: Q, E, 1 to 9, M, Tab, Space and N. */
#define KEYS_PLAY_CHANGING (KEY_BIT(KEY_Q) | KEY_BIT(KEY_E) | (KEY_BIT(KEY_B) - KEY_BIT(KEY_1)))

/* As KEYS and `allow` spell it. */
const char *key_name(Key key);

/* Ignores case. For an unknown name, the problem suggests the nearest. */
bool key_find(const char *name, size_t length, Key *key, const char *place, Problem *problem);

/* One word of KEYS: press the hotkeys among `keys`, in the order of Key, then hold the others. */
typedef struct ScriptStep {
    KeySet keys;
    int ticks; /* 0 for a bare name */
} ScriptStep;

typedef struct Script {
    ScriptStep *steps;
    size_t count;
} Script;

/* Leaves nothing to free after a failure. */
bool script_parse(Script *script, const char *keys, Problem *problem);
void script_free(Script *script);

#endif
