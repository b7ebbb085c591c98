/* Copying and pasting pieces, as a scene's text on the system's clipboard. */
#ifndef UI_EDITOR_CLIPBOARD_H
#define UI_EDITOR_CLIPBOARD_H

#include "ui/editor/model.h"

/* False if there was nothing to copy, or it could not be done. */
bool clipboard_copy(Editor *editor);
/* Under the mouse, or else in the middle of the view. False if the clipboard holds no scene. */
bool clipboard_paste(Editor *editor);

#endif
