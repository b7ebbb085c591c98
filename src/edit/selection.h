/* Several pieces of a draft, and what is done to them together. */
#ifndef EDIT_SELECTION_H
#define EDIT_SELECTION_H

#include "edit/draft.h"

#include <math.h>

#define SELECTION_EVERYWHERE ((shv_rect){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}})

/* The player, then objects, then goals, each in the scene's order. All zero is empty. */
typedef struct Selection {
    Item *items;
    size_t count, room;
} Selection;

void selection_free(Selection *selection);
bool selection_has(const Selection *selection, Item item);
/* Adds the item, or takes it out. What has no shape is passed over. */
void selection_toggle(Selection *selection, Item item);
void selection_set(Selection *selection, Item item);
/* Adds the pieces that lie wholly within the rectangle. */
void selection_add_within(Selection *selection, const Draft *draft, shv_rect within);

/* The rest need a selection that is not empty. */
shv_rect selection_bounds(const Selection *selection, const Draft *draft);

/* A scene file's text with the selected objects and goals. The caller frees it. NULL if memory runs
 * out. */
char *selection_text(const Selection *selection, const Draft *draft);

/* Call this within a gesture, which a refusal leaves half done. */
Refusal selection_move(const Selection *selection, Draft *draft, shv_vec2 by);

/* Each of these is one step to undo, and changes nothing if refused. They pass over the player. */
Refusal selection_delete(Selection *selection, Draft *draft);
/* Adds the objects and goals of another scene, moved by `by`, and selects them. */
Refusal selection_paste(Selection *selection, Draft *draft, const Draft *from,
                        const Selection *chosen, shv_vec2 by);

#endif
