/* Shapes and bodies as a camera sees them. These need no game, so the editor shares them. */
#ifndef UI_SHARED_FIGURES_H
#define UI_SHARED_FIGURES_H

#include "shove/world.h"
#include "ui/gfx/camera.h"
#include "ui/gfx/canvas.h"

/* Fills the viewport, with a faint grid. */
void figure_backdrop(Canvas *canvas, const Camera *camera);

/* Any shape, with true curves. A point or a segment stays visible. If it is filled, the cuts
 * between a concave shape's parts show faintly. */
void figure_shape(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                  Paint paint);

typedef struct ObjectLook {
    shv_mode mode;
    int number;       /* 0 for none */
    double weight;    /* shown on a pushable object, unless 0 */
    const char *word; /* the mode's name, shown under the number if there is room; may be NULL */
    double flash;     /* 0 to 1 */
    int rank;         /* shown on a pushable object, unless 0 */
    bool crushes;     /* shown on a solid or a wall */
} ObjectLook;

Colour figure_mode_colour(shv_mode mode);
/* "solid", "pushable", "ghost" or "wall". */
const char *figure_mode_name(Language language, shv_mode mode);

void figure_object(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                   ObjectLook look);
void figure_player(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                   int rank);
void figure_goal(Canvas *canvas, const Camera *camera, const shv_shape *shape, shv_pose pose,
                 bool lit);

#endif
