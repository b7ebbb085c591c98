/* The spots on a piece that the mouse can drag, and what dragging each one does. */
#ifndef EDIT_HANDLE_H
#define EDIT_HANDLE_H

#include "edit/piece.h"
#include "edit/snap.h"

typedef enum HandleKind {
    HANDLE_BODY, /* anywhere on the piece: moves it */
    HANDLE_TURN,
    HANDLE_SIDE, /* a box's edge or corner; the opposite one stays */
    HANDLE_RADIUS,
    HANDLE_SPREAD,
    HANDLE_SCALE,
    HANDLE_POINT,
    HANDLE_NEW_POINT, /* the middle of a polygon's edge */
    HANDLE_WAYPOINT,  /* a position of the object's path */
    HANDLE_NEW_WAYPOINT
} HandleKind;

typedef struct Handle {
    HandleKind kind;
    shv_vec2 at;   /* in the world */
    shv_vec2 side; /* HANDLE_SIDE: -1, 0 or 1 along each of the box's axes */
    int point;     /* the point's index, or the index that a new one takes */
} Handle;

enum { MOST_HANDLES = 2 * SHV_MAX_POLYGON_POINTS + 2 + 2 * LIMIT_PATH_POINTS };

typedef struct Handles {
    Handle items[MOST_HANDLES];
    int count;
} Handles;

/* `gap` is the room that a handle needs, in the world's units. The turn handle stands that far from
 * the shape, and an edge shorter than `gap` gets no handle in its middle. */
void handles_list(Handles *handles, const Piece *piece, double gap);

/* The nearest within `reach` of the place, or NULL. */
const Handle *handles_pick(const Handles *handles, shv_vec2 place, double reach);

/* What the piece turns and scales about, in the world. */
shv_vec2 handle_pivot(const Piece *piece);

/* These return the changed piece, unbuilt and unchecked, with its points in `scratch`. */
Piece handle_drag(const Piece *piece, const Handle *handle, shv_vec2 to, Snap snap,
                  Scratch *scratch);
Piece handle_remove_point(const Piece *piece, int point, Scratch *scratch);
Piece handle_remove_waypoint(const Piece *piece, size_t waypoint, Scratch *scratch);
/* Lengthens a path that is under its limit, by a leg to the right. */
Piece handle_add_waypoint(const Piece *piece, double leg, Scratch *scratch);

/* The piece at a new angle, turned about its pivot. */
Piece handle_turn_to(const Piece *piece, double angle);

#endif
