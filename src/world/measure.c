#include "world/measure.h"

bool shv_find_neighbours(const Bodies *bodies, Work *work, int index, double reach, Ints *found) {
    const Body *body = bodies_at(bodies, index);
    if (bodies->has_broad_phase) {
        work->lookups++;
        return shv_bodies_within(bodies, &work->memory, rect_grown(body_bounds(body), reach),
                                 found);
    }
    found->count = 0;
    for (int i = 0; i < bodies->all.count; i++) {
        const Body *other = bodies_at(bodies, i);
        if (!body_lives(other) || !bodies_meet(body, other)) {
            continue;
        }
        work->queries++;
        /* Twice the reach is well clear of rounding, and the caller looks closer. */
        if (measure_bodies(body, other).distance <= 2 * reach &&
            !ARRAY_PUSH(&work->memory, *found, i)) {
            return false;
        }
    }
    return true;
}
