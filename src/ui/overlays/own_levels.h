/* The menu's column of the user's own levels, which can be opened or deleted. */
#ifndef UI_OVERLAYS_OWN_LEVELS_H
#define UI_OVERLAYS_OWN_LEVELS_H

#include "base/path.h"
#include "ui/gfx/canvas.h"
#include "ui/platform/event.h"
#include "ui/shared/context.h"
#include "ui/shared/request.h"

enum { OWN_ROWS_A_PAGE = 11 };

/* Starts as zero. */
typedef struct OwnLevels {
    Path *paths;         /* from malloc; the newest first */
    int count, first;    /* how many there are, and the first that is shown */
    bool asks_to_delete; /* the file of the menu's chosen row */
    int asked_row;
    Words titles[OWN_ROWS_A_PAGE]; /* of those that are shown */
} OwnLevels;

/* `preferences` may be NULL. A question stands only if its row still has the same file. */
void own_levels_read(OwnLevels *own, const char *preferences);

/* If the levels need several pages, a last row turns them. */
int own_levels_rows(const OwnLevels *own);
Request own_levels_activate(OwnLevels *own, int *row);

/* In all of these `area` is the row's. */
bool own_levels_is_on_cross(Area area, shv_vec2 point);
/* False if the row holds no file. */
bool own_levels_ask_to_delete(OwnLevels *own, int row);
/* Takes every event while the question stands. Any key or click that is not a yes is a no. */
Request own_levels_answer(OwnLevels *own, int row, Area area, const Event *event);

void own_levels_draw_row(const OwnLevels *own, const Context *context, Canvas *canvas, int row,
                         Area area, bool is_chosen);
void own_levels_draw_note(const OwnLevels *own, const Context *context, Canvas *canvas, int row,
                          Area footer);

#endif
