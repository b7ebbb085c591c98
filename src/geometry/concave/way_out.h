/* The shortest move of one compound that parts it from another. */
#ifndef SHV_GEOMETRY_CONCAVE_WAY_OUT_H
#define SHV_GEOMETRY_CONCAVE_WAY_OUT_H

#include "geometry/concave/compound.h"

typedef struct WayOutQuestion {
    Compound a, b;
    /* The penetration vector of the two pieces that overlap most. No way out is shorter, and it is
     * often the answer. */
    shv_vec2 deepest_vector;
    PieceId deepest_a, deepest_b;
    double slack;  /* an overlap no deeper than this is a touch */
    double growth; /* B counts as grown by this radius */
} WayOutQuestion;

/* Two pieces that touch once the move is made. */
typedef struct Touch {
    PieceId a, b;
    shv_vec2 normal; /* from A toward B */
} Touch;

typedef enum WayOutKind {
    WAY_OUT_DEEPEST, /* the deepest pieces' vector parts the whole compounds */
    WAY_OUT_LONGER,  /* it does not, and this is the shortest move that does */
    WAY_OUT_BOUND    /* the bound on work was reached: this move parts them, but may be too long */
} WayOutKind;

typedef struct WayOut {
    WayOutKind kind;
    shv_vec2 vector;
    /* For WAY_OUT_LONGER: one touch, or two where the move ends in a corner. */
    Touch touches[2];
    int touch_count;
    int64_t work; /* in the units of a world's budget */
} WayOut;

WayOut shv_way_out(const WayOutQuestion *question);

#endif
