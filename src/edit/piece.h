/* The player, an object, a goal or the scene's own settings, in one form that the editor can treat
 * alike. */
#ifndef EDIT_PIECE_H
#define EDIT_PIECE_H

#include "base/limits.h"
#include "scene/scene.h"

typedef enum Role { ROLE_NONE, ROLE_PLAYER, ROLE_OBJECT, ROLE_GOAL, ROLE_SCENE } Role;

/* Why a change was not made. */
typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_CROSSING,
    REFUSAL_TOO_THIN,
    REFUSAL_OUT_OF_RANGE,
    REFUSAL_TOO_MANY,
    REFUSAL_TOO_FEW_POINTS,
    REFUSAL_PLAYER_NEEDED,
    REFUSAL_PATH_AND_CHASE,
    REFUSAL_BAD_SOLUTION,
    REFUSAL_OUT_OF_MEMORY
} Refusal;

/* A plain copy borrows the texts, the points, the path and the shape. piece_build makes one that
 * owns them. */
typedef struct Piece {
    Role role;
    SceneObject object; /* a goal uses its spec, the player its weight, slip and rank too, the scene
                           its name */
    double speed;       /* of the player */
    shv_vec2 path_start; /* the position that the object's path was laid out for */
    SideView side;       /* of the player and of the scene */
    Phrase hint;         /* of the scene, as are the rest */
    char *solution;
    KeySet banned;
} Piece;

/* Room for the points of a piece that is being changed. */
typedef struct Scratch {
    shv_vec2 points[SHV_MAX_POLYGON_POINTS];
    shv_vec2 path[LIMIT_PATH_POINTS];
} Scratch;

/* Moves the spec's points into `scratch`, where they can be changed without touching its owner. */
void scratch_borrow(Scratch *scratch, ShapeSpec *spec);

/* An unbuilt shape of the kind, about `size` across, whose points lie in `scratch`. For an
 * unknown kind it is all zero, which piece_build refuses. */
ShapeSpec scratch_starter(Scratch *scratch, shv_shape_kind id, double size);

/* Copies `from`, builds its shape, brings its path along, and checks it as loading a file would.
 * After a refusal there is nothing to free. */
Refusal piece_build(Piece *to, const Piece *from);
void piece_free(Piece *piece);

/* Upright bounds in the shape's own frame, and their longer side. */
shv_rect piece_own_bounds(const Piece *piece);
double piece_size(const Piece *piece);

#endif
