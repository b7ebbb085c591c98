/* The marks that tell how an object moves by itself. They need no game, so the editor shares them.
 */
#ifndef UI_SHARED_MOTION_MARKS_H
#define UI_SHARED_MOTION_MARKS_H

#include "scene/scene.h"
#include "ui/gfx/camera.h"
#include "ui/gfx/canvas.h"

/* A dashed line through the positions of an object's path, if it has one. Draw it first. */
void motion_marks_path(Canvas *canvas, const Camera *camera, const SceneObject *object);

typedef struct MotionLook {
    const Motion *motion;
    shv_mode mode;
    double seconds;  /* of play, by which a belt runs */
    shv_vec2 quarry; /* where a chaser looks */
    bool side_view;  /* in which a floor can be a belt */
} MotionLook;

/* A belt's chevrons, a one-way body's bright side, a chaser's eye and a spinner's arrow. Draw them
 * over the object. */
void motion_marks_draw(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                       MotionLook look);

/* A dashed box that is so much smaller than a walker on each side: only this must miss a corner. */
void motion_marks_slip(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                       double slip);

#endif
