#include "ui/editor/number_entry.h"

#include <stdlib.h>
#include <string.h>

void number_entry_finish(Editor *editor) {
    NumberEntry *entry = &editor->entry;
    if (entry->active && entry->digits[0]) {
        char *end = NULL;
        const double value = strtod(entry->digits, &end);
        const Piece piece = editor_selection(editor);
        if (*end) {
            context_say_text(editor->context, TONE_BAD, TEXT_EDIT_NOT_A_NUMBER);
        } else {
            editor_change(editor, property_set(&piece, entry->property, value));
        }
    }
    entry->active = false;
}

/* 0 if the key is no part of a number. */
static char number_character(Keycode key) {
    if (key == '-' || key == KEYCODE_KEYPAD_MINUS) {
        return '-';
    }
    if (key == '.' || key == ',' || key == KEYCODE_KEYPAD_PERIOD) {
        return '.';
    }
    return (char)(key >= '0' && key <= '9' ? key : 0);
}

bool number_entry_key(Editor *editor, Keycode key) {
    char *digits = editor->entry.digits;
    const size_t length = strlen(digits);
    const char character = number_character(key);
    if (character) {
        if (length + 1 < sizeof editor->entry.digits) {
            digits[length] = character;
        }
    } else if (key == KEYCODE_BACKSPACE || key == KEYCODE_DELETE) {
        digits[length > 0 ? length - 1 : 0] = '\0';
    } else if (key == KEYCODE_ESC) {
        editor->entry.active = false;
    } else if (key != KEYCODE_SHIFT) {
        number_entry_finish(editor);
        return false;
    }
    return true;
}
