/* Separating axes: the gap along each edge's normal, for all of a small shape's edges at once. */
#ifndef SHV_GEOMETRY_FAST_AXES_H
#define SHV_GEOMETRY_FAST_AXES_H

#include "geometry/fast/lanes.h"

/* A shape's edges in its own frame: outward unit normals, and each line's distance from the
 * centre. Spare lanes repeat an edge that is in use. */
typedef struct Faces {
    Lanes normals;
    double heights[LANES];
} Faces;

/* One shape's edges, turned by `axis`, against the corners of another centred at `offset`. */
typedef struct AxisTest {
    const Faces *faces;
    const Lanes *corners;
    int corner_width; /* HALF_LANES or LANES */
    shv_vec2 axis, offset;
} AxisTest;

typedef struct BestAxis {
    double gap;
    int edge; /* of equals, the first */
} BestAxis;

BestAxis shv_best_axis_portable(const AxisTest *test);

/* The same bits, with SSE2 if the compiler has it. */
BestAxis shv_best_axis_without_avx(const AxisTest *test);

/* The same again, with AVX if this processor has it. */
BestAxis shv_best_axis(const AxisTest *test);

/* Two tests for the cost of one call. */
void shv_best_axes(const AxisTest tests[2], BestAxis bests[2]);

/* The edges against the segment from `centre - half` to `centre + half`, in their own frame. */
static inline BestAxis best_axis_to_segment_portable(const Faces *faces, shv_vec2 centre,
                                                     shv_vec2 half) {
    BestAxis best = {-INFINITY, 0};
    for (int edge = 0; edge < LANES; edge++) {
        const shv_vec2 normal = lanes_get(&faces->normals, edge);
        const double gap =
            (vec_dot(normal, centre) - faces->heights[edge]) - fabs(vec_dot(normal, half));
        best = gap > best.gap ? (BestAxis){gap, edge} : best;
    }
    return (BestAxis){best.gap + 0.0, best.edge};
}

#ifdef HAS_SSE2

static inline __m128d two_gaps_to_point(const Faces *faces, int first, shv_vec2 point) {
    return _mm_sub_pd(lanes_reach(&faces->normals, first, point),
                      _mm_loadu_pd(faces->heights + first));
}

static inline __m128d two_gaps_to_segment(const Faces *faces, int first, shv_vec2 centre,
                                          shv_vec2 half) {
    const __m128d reach =
        _mm_andnot_pd(_mm_set1_pd(-0.0), lanes_reach(&faces->normals, first, half));
    return _mm_sub_pd(two_gaps_to_point(faces, first, centre), reach);
}

static inline BestAxis best_of_gaps(__m128d first, __m128d second, __m128d third, __m128d fourth) {
    const __m128d best = lanes_greatest(first, second, third, fourth);
    const unsigned matching =
        lanes_matching(first, second, best) | lanes_matching(third, fourth, best) << HALF_LANES;
    return (BestAxis){_mm_cvtsd_f64(best) + 0.0, first_lane(matching)};
}

static inline BestAxis best_axis_to_point(const Faces *faces, shv_vec2 point) {
    return best_of_gaps(two_gaps_to_point(faces, 0, point), two_gaps_to_point(faces, 2, point),
                        two_gaps_to_point(faces, 4, point), two_gaps_to_point(faces, 6, point));
}

static inline BestAxis best_axis_to_segment(const Faces *faces, shv_vec2 centre, shv_vec2 half) {
    return best_of_gaps(
        two_gaps_to_segment(faces, 0, centre, half), two_gaps_to_segment(faces, 2, centre, half),
        two_gaps_to_segment(faces, 4, centre, half), two_gaps_to_segment(faces, 6, centre, half));
}

#else

static inline BestAxis best_axis_to_point(const Faces *faces, shv_vec2 point) {
    return best_axis_to_segment_portable(faces, point, (shv_vec2){0, 0});
}

static inline BestAxis best_axis_to_segment(const Faces *faces, shv_vec2 centre, shv_vec2 half) {
    return best_axis_to_segment_portable(faces, centre, half);
}

#endif

#endif
