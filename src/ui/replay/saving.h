#ifndef UI_REPLAY_SAVING_H
#define UI_REPLAY_SAVING_H

#include "ui/replay/model.h"

/* Saves the step on show as a test, beside the recording or as a download, and says how it went. */
void viewer_save_step(Viewer *viewer);

#endif
