/* Every small number by which the world calls two lengths or angles the same. Each section is a
 * ladder from its finest rung up. The solvers keep their own rates of convergence. */
#ifndef SHV_WORLD_TOLERANCES_H
#define SHV_WORLD_TOLERANCES_H

#include "geometry/vec.h"

/* ---- Lengths that follow the size of the coordinates ---- */

/* A few units in a coordinate's last place. */
static inline double rounding_at(double magnitude) { return 0x1p-50 * magnitude; }

/* No length that is measured between two bodies is good to less. */
static inline double resolution_at(double magnitude) { return 8 * rounding_at(magnitude); }

/* A cast stops this far short, so that its point is on the near side however it is rounded. */
static inline double clearance_at(double magnitude) { return 256 * rounding_at(magnitude); }

/* A point that is nearer to a surface than this share of the clearance lies on it. */
#define ON_SURFACE (1.0 / 16)

/* What a long chain of arithmetic can gather. Bounds are grown by it, to miss no touch. */
static inline double noise_at(double magnitude) { return 1e-12 * magnitude; }

/* ---- Lengths that follow the size of a body, as multiples of its tolerance ---- */

/* The exact solver aims this near, so that many pushes add up to well under a touch. */
#define SOLVER_PRECISION 1e-4

/* A way this short is not made, and a sweep this near has arrived. The solver's error is not one.
 */
#define NEGLIGIBLE (1.0 / 1024)

/* What several negligible ways can add up to. A body that ends so near its start goes back. */
#define CREEP (1.0 / 64)

/* The tolerance itself: an overlap that is no deeper is a touch. It is a float's precision, so that
 * a body fits a gap which floats made as wide as itself. */
static inline double tolerance_for(double width, double magnitude) {
    return greater(1e-7 * width, resolution_at(magnitude));
}

/* A body counts as no thinner than this share of its length, whose digits would run out. */
#define SLENDEREST 1e-3

/* A part this thin could lie along a cut, and only touch the parts on both sides of it. */
#define THIN 4

/* Between two sheer walls a fall may overlap them by this much, since a shaft that fits exactly may
 * taper by a float's rounding. */
#define SQUEEZE 7

/* An overlap is cleared, or counts as being inside, only if it is deeper than a push or a squeeze
 * leaves. So a world at rest is left alone. */
#define INSIDE 8

/* How far beside a contact the next face is looked for, and half as far into it. Any less, and the
 * two would still only touch. */
#define FACE_PROBE 16

/* How far a sweep presses on to feel a surface, so that no overlap above can hide it. It is also
 * the highest step that rounding leaves at a cut. */
#define PROBE 64

/* ---- Steps and gaps between fixed bodies that floats have placed ---- */

/* No step over this share of either body's size is flush: it could be seen. */
#define MOST_FLUSH 1e-3

/* Eight units in a float's last place, within limits set by the fixed body's size. */
static inline double flush_for(double size, double magnitude) {
    return greater(clamp(1e-6 * magnitude, 2e-5 * size, MOST_FLUSH * size),
                   resolution_at(magnitude));
}

/* As multiples of that: two bodies may each be off by it. */
#define BOTH_FLUSH 2

/* Their faces may tilt too, so a seam's lip can stand this proud of the surface. */
#define HIGHEST_LIP 4

/* A floor that resists this far in is no mere lip. */
#define FIRM 8

/* As shares of a body's size: it tips over a brink by the first, and feels for a floor over the
 * second. Both are well over the highest lip, and too short to see. */
#define TIP (1.0 / 128)
#define TRIAL_FALL (1.0 / 64)

/* ---- Angles, in radians ---- */

/* Two normals that were worked out in different ways, from the same face. */
#define SAME_ANGLE 1e-9

/* Enough to break a tie between the two sides of a corner. */
#define TIE_ANGLE 1e-6

/* The faces of two bodies that floats have laid in one line. */
#define SAME_FACE 1e-5

/* A normal that turns by more has come to the next face, and a wall that leans less is sheer. */
#define LEAST_TURN 1e-4

/* A direction that leans so far off a face's normal picks one end of that face. */
#define LEAN 1e-3

/* A probe or a squeeze turns the normal of an arc by less, so a greater turn is another face. */
#define OTHER_FACE 1e-2

#endif
