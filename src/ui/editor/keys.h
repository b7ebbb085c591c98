/* What the editor's keys do, and how they are listed. */
#ifndef UI_EDITOR_KEYS_H
#define UI_EDITOR_KEYS_H

#include "ui/editor/model.h"

Request editor_key(Editor *editor, const Event *press);

/* For the help and for the key bar. */
KeyHints editor_key_hints(Language language);

#endif
