/* What the inspector's keys do, and how they are listed. */
#ifndef UI_INSPECTOR_KEYS_H
#define UI_INSPECTOR_KEYS_H

#include "ui/inspector/model.h"

/* True if it used the key. */
bool inspector_key(Inspector *inspector, const Event *press);

KeyHints inspector_keys_for_help(const Inspector *inspector);
KeyHints inspector_keys_for_bar(const Inspector *inspector);

#endif
