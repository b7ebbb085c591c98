#include "ui/editor/entry.h"

#include "base/json_write.h"
#include "ui/editor/saving.h"
#include "ui/platform/system.h"

#include <stdlib.h>
#include <string.h>

void entry_start(Editor *editor, Property property) {
    const Piece piece = editor_selection(editor);
    const bool is_text = property_kind(property) == VALUE_TEXT;
    const NumberText number = number_text(property_get(&piece, property));
    Entry entry = {.kind = ENTRY_PROPERTY, .property = property};
    if (text_field_insert(&entry.field, is_text ? property_text(&piece, property) : number.chars)) {
        entry.field.all_selected = !is_text;
        editor->entry = entry;
    } else {
        context_say_text(editor->context, TONE_BAD, TEXT_EDIT_TOO_LONG);
    }
}

static void note_change(Entry *entry) {
    entry->is_changed = true;
    entry->name_is_taken = false;
}

static void insert(Editor *editor, const char *text) {
    if (text_field_insert(&editor->entry.field, text)) {
        note_change(&editor->entry);
    } else {
        context_say_text(editor->context, TONE_BAD, TEXT_EDIT_TOO_LONG);
    }
}

static bool apply_number(Editor *editor, const Piece *piece) {
    const Entry *entry = &editor->entry;
    double value = 0;
    const NumberReading reading = text_field_number(&entry->field, &value);
    if (reading != NUMBER_READ) {
        context_say_text(editor->context, TONE_BAD,
                         reading == NUMBER_AMBIGUOUS ? TEXT_EDIT_AMBIGUOUS_NUMBER
                                                     : TEXT_EDIT_NOT_A_NUMBER);
        return false;
    }
    const Piece changed = property_set(piece, entry->property, value);
    return property_get(&changed, entry->property) == value
               ? editor_change(editor, changed)
               : editor_report(editor, REFUSAL_OUT_OF_RANGE);
}

static bool apply(Editor *editor) {
    Entry *entry = &editor->entry;
    const Piece piece = editor_selection(editor);
    return property_kind(entry->property) == VALUE_TEXT
               ? editor_change(editor,
                               property_set_text(&piece, entry->property, entry->field.chars))
               : apply_number(editor, &piece);
}

bool entry_finish(Editor *editor) {
    Entry *entry = &editor->entry;
    if (entry->kind != ENTRY_PROPERTY) {
        return true;
    }
    if (entry->field.composing[0]) {
        insert(editor, entry->field.composing);
        entry->field.composing[0] = '\0';
    }
    if (entry->is_changed && !apply(editor)) {
        return false;
    }
    entry->kind = ENTRY_NONE;
    return true;
}

void entry_click(Editor *editor, double x) {
    editor->entry.field.all_selected = false;
    editor->entry.is_clicked = true;
    editor->entry.click_x = x;
}

/* Goes round the fields of the page. */
static void go_to_next_field(Editor *editor, int direction) {
    const Property from = editor->entry.property;
    if (editor->entry.kind != ENTRY_PROPERTY || !entry_finish(editor)) {
        return;
    }
    const Piece piece = editor_selection(editor);
    Property next = from;
    do {
        next = (Property)(((int)next + PROPERTY_COUNT + direction) % PROPERTY_COUNT);
    } while (next != from && (property_page(next) != property_page(from) ||
                              !property_applies(&piece, next) || property_is_switch(next)));
    entry_start(editor, next);
    /* If that text is too long to type, the next keys must still be no shortcuts. */
    if (editor->entry.kind == ENTRY_NONE) {
        entry_start(editor, from);
    }
}

void entry_text(Editor *editor, const Event *event) {
    editor->entry.is_clicked = false;
    TextField *field = &editor->entry.field;
    const char *composing = event->kind == EVENT_COMPOSING ? event->text : "";
    if (event->kind == EVENT_TEXT) {
        insert(editor, event->text);
    }
    text_copy(field->composing, sizeof field->composing, composing, strlen(composing));
}

static void press_chord(Editor *editor, Keycode key) {
    TextField *field = &editor->entry.field;
    if (key == 'a') {
        field->all_selected = true;
    } else if (key == 'c') {
        system_set_clipboard_text(field->chars);
    } else if (key == 'v') {
        char *text = system_clipboard_text();
        if (text && *text) {
            insert(editor, text);
        }
        free(text);
    }
}

void entry_key(Editor *editor, const Event *press) {
    Entry *entry = &editor->entry;
    TextField *field = &entry->field;
    const Keycode key = press->key;
    entry->is_clicked = false;
    if (field->composing[0]) {
        return; /* the key is the input method's */
    }
    if (press->ctrl) {
        press_chord(editor, key);
    } else if (key == KEYCODE_BACKSPACE || key == KEYCODE_DELETE) {
        text_field_erase(field, key == KEYCODE_DELETE ? 1 : -1);
        note_change(entry);
    } else if (key == KEYCODE_LEFT || key == KEYCODE_RIGHT) {
        text_field_move(field, key == KEYCODE_RIGHT ? 1 : -1);
    } else if (key == KEYCODE_HOME || key == KEYCODE_END) {
        field->caret = key == KEYCODE_END ? strlen(field->chars) : 0;
        field->all_selected = false;
    } else if (key == KEYCODE_ESC) {
        entry->kind = ENTRY_NONE;
    } else if (key == KEYCODE_ENTER && entry->kind == ENTRY_FILE_NAME) {
        saving_take_name(editor, false);
    } else if (key == KEYCODE_ENTER) {
        entry_finish(editor);
    } else if (key == KEYCODE_TAB) {
        go_to_next_field(editor, press->shift ? -1 : 1);
    }
}
