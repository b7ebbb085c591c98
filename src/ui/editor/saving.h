/* Saving, and asking for the name to save under. */
#ifndef UI_EDITOR_SAVING_H
#define UI_EDITOR_SAVING_H

#include "ui/editor/model.h"

/* Asks for a name if the scene has no file yet. */
void saving_save(Editor *editor);
void saving_ask_name(Editor *editor);
/* Saves under the typed name. The dialog stays open if that fails. */
void saving_take_name(Editor *editor, bool replaces);

#endif
