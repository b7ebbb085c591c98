/* The replay's keys: what they do, and how they are listed. */
#ifndef UI_REPLAY_KEYS_H
#define UI_REPLAY_KEYS_H

#include "ui/replay/model.h"

Request viewer_key(Viewer *viewer, const Event *press);

KeyHints viewer_keys_for_help(const Viewer *viewer);
KeyHints viewer_keys_for_bar(const Viewer *viewer);

#endif
