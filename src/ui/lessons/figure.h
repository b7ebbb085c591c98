/* The live figures of the lessons. */
#ifndef UI_LESSONS_FIGURE_H
#define UI_LESSONS_FIGURE_H

#include "ui/lessons/sketch.h"

enum { MOST_FIGURE_POINTS = 4 };

/* All that the learner can change in a figure. */
typedef struct FigureState {
    Vec points[MOST_FIGURE_POINTS]; /* the handles, and after them any points that follow those */
    int step;                       /* from 0, in a figure that has steps */
} FigureState;

/* The last three functions may be NULL. */
typedef struct Figure {
    const shv_rect *bounds; /* what is shown, and where a handle may go */
    FigureState start;
    int handle_count;
    double snap; /* handles stand on multiples of this */
    /* Returns the caption, which says what the figure shows at this moment. */
    Text (*draw)(const Sketch *sketch, const FigureState *state);
    /* Called after a handle has moved. */
    void (*follow)(FigureState *state);
    int (*step_count)(const FigureState *state);
    /* Whether the lesson's question is answered. */
    bool (*answers)(const FigureState *state);
} Figure;

/* figures_vectors.c */
extern const Figure FIGURE_VECTOR, FIGURE_DOT, FIGURE_SUPPORT, FIGURE_PERPENDICULAR;
/* figures_pair.c */
extern const Figure FIGURE_WAYS_OUT, FIGURE_DIFFERENCE, FIGURE_DIFFERENCE_SUPPORT, FIGURE_ORDER;
/* figures_search.c */
extern const Figure FIGURE_GJK, FIGURE_GJK_DROP, FIGURE_NORMALS, FIGURE_EPA, FIGURE_WHOLE;
/* figures_failures.c */
extern const Figure FIGURE_ON_EDGE, FIGURE_TOUCHING, FIGURE_ROUND;
/* figures_pushing.c */
extern const Figure FIGURE_PUSHING, FIGURE_WEDGE;
/* figures_classics.c */
extern const Figure FIGURE_RECTS, FIGURE_CIRCLES, FIGURE_CIRCLE_RECT, FIGURE_STICK, FIGURE_SECTOR;

/* The two shapes that most lessons share, and a plane with room for them and for A - B. */
extern const Shape SHAPE_A;
Shape shape_b_at(Vec at);
extern const shv_rect PAIR_BOUNDS;
/* A plane with the origin in its middle. */
extern const shv_rect CENTRED_BOUNDS;

#endif
