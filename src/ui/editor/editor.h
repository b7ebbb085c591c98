/* The scene editor, behind F2. docs/editor.md is its manual. */
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "edit/document.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"
#include "ui/shared/session.h"

/* Edits `*document`, which is first made from the scene in play if it is NULL. The caller keeps it
 * until another scene opens. `folder` is the preferences folder, or NULL. Returns NULL if memory
 * runs out. */
Screen *editor_open(Context *context, Session *session, Document **document, const char *folder);

#endif
