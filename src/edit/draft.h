/* A scene being edited, with undo. It is valid at all times: a change that would make it unfit to
 * play or save is refused. History holds only the pieces that changed, never the whole scene. */
#ifndef EDIT_DRAFT_H
#define EDIT_DRAFT_H

#include "edit/piece.h"

typedef struct Draft Draft;

/* Names a piece of the scene. All zero names none. */
typedef struct Item {
    Role role;
    size_t index;
} Item;

static inline bool item_equal(Item a, Item b) { return a.role == b.role && a.index == b.index; }

/* Edits a copy of the scene. NULL if memory runs out. */
Draft *draft_create(const Scene *scene);
void draft_destroy(Draft *draft);

const Scene *draft_scene(const Draft *draft);

/* Borrowed, until the next change. */
Piece draft_piece(const Draft *draft, Item item);

/* The smallest piece within `reach` of a place, so that one inside another can still be picked. */
Item draft_pick(const Draft *draft, shv_vec2 place, double reach);

/* These two copy the piece and build its shape anew. */
Refusal draft_add(Draft *draft, const Piece *piece, Item *added);
Refusal draft_replace(Draft *draft, Item item, const Piece *piece);
Refusal draft_remove(Draft *draft, Item item);

/* Between these two, all changes are a single step to undo. */
void draft_begin_gesture(Draft *draft);
void draft_end_gesture(Draft *draft, bool keep);
/* Takes back what the gesture has changed so far. */
void draft_restart_gesture(Draft *draft);

bool draft_can_undo(const Draft *draft);
bool draft_can_redo(const Draft *draft);

/* Each returns the last item that it changed, or none if that is now gone or there was no step. */
Item draft_undo(Draft *draft);
Item draft_redo(Draft *draft);

/* Equal revisions mean equal scenes. It starts at 0, and undo brings the earlier one back. */
size_t draft_revision(const Draft *draft);

#endif
