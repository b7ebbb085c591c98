/* All about the chosen body: why, its wish, its footing, its contacts, its events and its fields.
 */
#ifndef UI_REPLAY_PANEL_H
#define UI_REPLAY_PANEL_H

#include "ui/replay/model.h"

void panel_draw(Viewer *viewer, Canvas *canvas, Area frame);

#endif
