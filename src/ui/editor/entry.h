/* Typing into a field: a number, a text, or the name to save under. */
#ifndef UI_EDITOR_ENTRY_H
#define UI_EDITOR_ENTRY_H

#include "ui/editor/model.h"

void entry_start(Editor *editor, Property property);

/* These need a field with the focus. A key that entry_key does not use is still no shortcut. */
void entry_key(Editor *editor, const Event *press);
void entry_text(Editor *editor, const Event *event);
/* `x` is in the editor's points. */
void entry_click(Editor *editor, double x);

/* Applies the property being typed, if any. False if it was refused, which keeps the focus so that
 * it can be mended. */
bool entry_finish(Editor *editor);

#endif
