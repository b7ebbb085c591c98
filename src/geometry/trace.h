/* Writes the rounds of a search into the caller's trace, if there is one. Nothing here feeds back
 * into the search. */
#ifndef SHV_GEOMETRY_TRACE_H
#define SHV_GEOMETRY_TRACE_H

#include "geometry/difference.h"

void shv_trace_round(const Difference *difference, shv_step_kind kind, shv_vec2 direction,
                     const Simplex *simplex, shv_stop stop);
void shv_trace_finish(const Difference *difference, shv_step_kind kind,
                      const Separation *separation);

static inline void trace_gjk(const Difference *difference, shv_vec2 direction,
                             const Simplex *simplex, shv_stop stop) {
    if (difference->trace) {
        shv_trace_round(difference, SHV_STEP_GJK, direction, simplex, stop);
    }
}

static inline void trace_epa(const Difference *difference, shv_vec2 normal,
                             const SupportPoint *from, const SupportPoint *to, shv_stop stop) {
    if (difference->trace) {
        shv_trace_round(difference, SHV_STEP_EPA, normal, &(Simplex){{*from, *to}, 2}, stop);
    }
}

static inline void trace_finish(const Difference *difference, shv_step_kind kind,
                                const Separation *separation) {
    if (difference->trace) {
        shv_trace_finish(difference, kind, separation);
    }
}

#endif
