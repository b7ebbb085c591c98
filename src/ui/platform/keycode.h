/* The keys of the keyboard, named as on a Latin layout whatever the real layout is. */
#ifndef UI_PLATFORM_KEYCODE_H
#define UI_PLATFORM_KEYCODE_H

#include <stdint.h>

/* A key that prints an ASCII character is that character, in lower case: 'r', '1', '['. */
typedef int32_t Keycode;

enum {
    KEYCODE_OTHER = 0, /* any key that has no code of its own */
    KEYCODE_BACKSPACE = '\b',
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESC = 0x1b,
    KEYCODE_SPACE = ' ',
    KEYCODE_DELETE = 0x7f,
    KEYCODE_LEFT,
    KEYCODE_RIGHT,
    KEYCODE_UP,
    KEYCODE_DOWN,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_F1, /* the others follow in order */
    KEYCODE_F2,
    KEYCODE_F3,
    KEYCODE_F12 = KEYCODE_F1 + 11
};

/* Takes a name as a KEYS string spells it: "r", "left", "f12". KEYCODE_OTHER if it is unknown. */
Keycode keycode_named(const char *name);

#endif
