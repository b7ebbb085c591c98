/* Typing a number into a field of the panel. */
#ifndef UI_EDITOR_NUMBER_ENTRY_H
#define UI_EDITOR_NUMBER_ENTRY_H

#include "ui/editor/model.h"

/* True if the key went to the number being typed. Any other key ends the typing. */
bool number_entry_key(Editor *editor, Keycode key);

/* Ends the typing, if there is any, and applies the number. */
void number_entry_finish(Editor *editor);

#endif
