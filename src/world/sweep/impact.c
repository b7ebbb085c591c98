/* Conservative advancement: go as far as the separating line allows, and find it anew. */
#include "world/sweep/impact.h"

/* A graze of a curve is the slowest case, and it quarters the gap with each advance. */
enum { MOST_ADVANCES = 32 };

/* At a corner many lines separate the two. The first one is kept unless the second is another
 * face's. */
static shv_vec2 unless_other_face(shv_vec2 normal, shv_vec2 other) {
    return vec_span(vec_sub(other, normal)) > OTHER_FACE ? other : normal;
}

Entry shv_time_of_impact(const PlacedPart *theirs, const PlacedPart *ours, shv_vec2 travel,
                         Fineness fineness) {
    Gap line = gap_after(theirs, ours, (shv_vec2){0, 0});
    const double least_gap = lesser(-fineness.tolerance, line.distance - fineness.precision);
    Entry entry = {true, 0, line.normal};
    for (int advances = 0; advances < MOST_ADVANCES; advances++) {
        const double closing = -vec_dot(line.normal, travel);
        if (line.distance - (1 - entry.time) * closing >= least_gap) {
            return (Entry){0};
        }
        if (line.distance <= fineness.precision) {
            break;
        }
        const shv_vec2 on_the_way = line.normal;
        entry.time += line.distance / closing;
        line = gap_after(theirs, ours, vec_scale(travel, entry.time));
        if (line.distance <= fineness.precision) {
            line.normal = unless_other_face(line.normal, on_the_way);
        }
    }
    const shv_vec2 heading = vec_unit(travel);
    entry.normal = line.normal;
    /* A round shape has but one line to another. */
    const bool is_round =
        ours->shape.kind == SHV_SHAPE_CIRCLE ||
        (ours->shape.kind == SHV_SHAPE_CAPSULE && ours->shape.radius > fineness.probe);
    if (fineness.probe == 0 || (is_round && vec_dot(line.normal, heading) < -0.5)) {
        return entry;
    }
    /* The line that resists shows a little way in. */
    const Gap pressed = gap_after(
        theirs, ours, vec_add_scaled(vec_scale(travel, entry.time), heading, fineness.probe));
    entry.enters =
        pressed.distance < least_gap || gap_beside(*theirs, *ours, vec_perp(heading)) < least_gap;
    entry.normal = unless_other_face(line.normal, pressed.normal);
    return entry;
}
