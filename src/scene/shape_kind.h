/* The kinds of shape that files, the editor and drawing know.
 *
 * To add a kind, give it a row and its functions in shape_kind.c, and a name in assets/text.
 * Nothing else in the game changes, because the rest asks the row:
 *   - its fields decide how it is read, checked and written, and its handles and properties;
 *   - its boundary is what the window and the explanations draw;
 *   - its label and its starter make its tool in the editor.
 * Code elsewhere may test for one kind only to take a short cut past a path that serves all. */
#ifndef SCENE_SHAPE_KIND_H
#define SCENE_SHAPE_KIND_H

#include "base/text.h"
#include "outline/boundary.h"
#include "scene/shape_spec.h"

/* The members of a ShapeSpec that a kind can use, in the order in which files hold them. */
typedef enum ShapeField {
    SHAPE_FIELD_POINTS,
    SHAPE_FIELD_SIZE,
    SHAPE_FIELD_RADIUS,
    SHAPE_FIELD_SPREAD,
    SHAPE_FIELD_ROUNDING,
    SHAPE_FIELD_COUNT
} ShapeField;

typedef struct FieldKey {
    const char *name; /* in files; NULL if the kind does not use the field */
    bool optional;    /* a file may leave it out for zero, and the editor gives it no handle */
} FieldKey;

typedef struct ShapeSpecKind {
    shv_shape_kind id;
    TextId label;     /* on the screen */
    const char *name; /* in files */
    FieldKey keys[SHAPE_FIELD_COUNT];
    int fewest_points, most_points;
    bool needs_version_2; /* of the scene format */
    bool is_curved;       /* its boundary's arcs only stand for a curve that is no circle */
    ShapePattern starter; /* what the editor's tool places */

    /* The spec has passed shape_spec_check. */
    shv_polygon_result (*build)(const ShapeSpec *spec);
    void (*trace)(Boundary *boundary, const shv_shape *shape, shv_pose pose);
    /* The shape without the radius that rounds it. NULL if it is its own core. */
    shv_shape (*core)(const shv_shape *shape);
    /* The plainer shape that the library takes it for at some sizes, or else itself. May be NULL.
     */
    shv_shape (*plainest)(const shv_shape *shape);
} ShapeSpecKind;

/* A bound on the count of kinds and on their ids, for sizing arrays. */
enum { MOST_SHAPE_KINDS = 16 };

/* In the order of the editor's toolbar. */
extern const ShapeSpecKind shape_kinds[];
extern const int shape_kind_count;

/* NULL for a kind that has no row. The three questions below answer false for it. */
const ShapeSpecKind *shape_kind_find(shv_shape_kind id);

bool shape_kind_has(shv_shape_kind id, ShapeField field);

/* Its points are a polygon's corners, so they can be added and removed. */
bool shape_kind_has_corners(shv_shape_kind id);

/* Its angle makes a difference, as a circle's does not. */
bool shape_kind_turns(shv_shape_kind id);

/* The spec of a shape that is no polygon. It borrows a capsule's ends, and must not be freed. */
ShapeSpec shape_spec_of(const shv_shape *shape);

/* The boundary of a shape or of one of its parts. It is empty for a kind that has no row. */
void shape_trace(Boundary *boundary, const shv_shape *shape, shv_pose pose);

/* What GJK works on: a circle's centre, a capsule's segment, or the shape without rounding. */
shv_shape shape_core(const shv_shape *shape);

/* What the shape adds to its core. */
double shape_core_radius(const shv_shape *shape);

bool shape_is_curved(const shv_shape *shape);

#endif
