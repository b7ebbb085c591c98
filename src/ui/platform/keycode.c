#include "ui/platform/keycode.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    Keycode keycode;
} NAMES[] = {
    {"left", KEYCODE_LEFT}, {"right", KEYCODE_RIGHT},         {"up", KEYCODE_UP},
    {"down", KEYCODE_DOWN}, {"home", KEYCODE_HOME},           {"end", KEYCODE_END},
    {"tab", KEYCODE_TAB},   {"space", KEYCODE_SPACE},         {"enter", KEYCODE_ENTER},
    {"esc", KEYCODE_ESC},   {"backspace", KEYCODE_BACKSPACE}, {"delete", KEYCODE_DELETE},
};

Keycode keycode_named(const char *name) {
    if (strlen(name) == 1) {
        return (unsigned char)name[0];
    }
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (strcmp(name, NAMES[i].name) == 0) {
            return NAMES[i].keycode;
        }
    }
    const long number = name[0] == 'f' ? strtol(name + 1, NULL, 10) : 0;
    return number >= 1 && number <= 12 ? KEYCODE_F1 + (Keycode)number - 1 : KEYCODE_OTHER;
}
