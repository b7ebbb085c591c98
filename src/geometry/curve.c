/* Where the gap along a normal is greatest, the support point lies on the normal's own line through
 * the origin. The side that it lies on says which way to turn. That side is known to the last
 * digit, where the gap itself is too flat to tell more than half the digits of the normal. */
#include "geometry/curve.h"

#include "geometry/trace.h"

enum { MOST_WIDENINGS = 24, MOST_HALVINGS = 64, SCAN_DIRECTIONS = 1024, MOST_SCANNED_PEAKS = 16 };

NEVER_INLINE CorePoint shv_curve_support(const Core *core, shv_vec2 direction) {
    return curve_support(core, direction);
}

/* A unit vector, and the difference's support point along it. */
typedef struct Probe {
    shv_vec2 normal, point;
} Probe;

static Probe probe_along(const Difference *difference, shv_vec2 direction) {
    const shv_vec2 normal = vec_unit(direction);
    return (Probe){normal, difference_support(difference, normal).point};
}

static double gap_of(Probe probe) { return -vec_dot(probe.point, probe.normal); }

/* 1 if the gap grows as the normal turns from +x toward +y, and -1 if not. */
static double way_uphill(Probe probe) { return vec_cross(probe.point, probe.normal) > 0 ? 1 : -1; }

void shv_curve_refine(const Difference *difference, Separation *separation) {
    const Probe start = probe_along(difference, separation->normal);
    const double way = way_uphill(start);
    Probe before = start;
    Probe past = start;
    double turn = 0x1p-24;
    for (int i = 0; i < MOST_WIDENINGS && way_uphill(past) == way; i++) {
        before = past;
        past =
            probe_along(difference, vec_add_scaled(past.normal, vec_perp(past.normal), way * turn));
        turn = lesser(4 * turn, 0.25);
    }
    for (int i = 0; i < MOST_HALVINGS && way * vec_cross(before.normal, past.normal) > 0x1p-53;
         i++) {
        const Probe middle = probe_along(difference, vec_add(before.normal, past.normal));
        *(way_uphill(middle) == way ? &before : &past) = middle;
    }
    /* Where all directions tie, as from the centre of a circle, rounding may have led anywhere. */
    if (gap_of(before) < gap_of(start) - difference->tolerance) {
        before = past = start;
    }
    /* At a straight edge the two points are its ends, and the origin lies between them. */
    const double share =
        segment_share(before.point, vec_sub(past.point, before.point), (shv_vec2){0, 0});
    const shv_vec2 from = fast_support(&difference->a, before.normal).point;
    const shv_vec2 to = fast_support(&difference->a, past.normal).point;
    separation->from = separation->to =
        (SupportPoint){vec_add_scaled(from, vec_sub(to, from), share), AT_WITNESS, AT_WITNESS};
    separation->normal = before.normal;
    separation->distance = gap_of(before);
}

/* EPA fills up only where the difference is nearly a circle round the origin. The gap then varies
 * so gently that a scan finds its peaks. */
static void scan(const Difference *difference, Separation *best) {
    const shv_vec2 turn = shv_pose_at(0, 0, 360.0 / SCAN_DIRECTIONS).axis;
    Probe last = probe_along(difference, best->normal);
    for (int i = 0, peaks = 0; i < SCAN_DIRECTIONS && peaks < MOST_SCANNED_PEAKS; i++) {
        const Probe next = probe_along(difference, vec_rotate(last.normal, turn));
        if (way_uphill(last) > way_uphill(next)) {
            Separation peak = *best;
            peak.normal = last.normal;
            shv_curve_refine(difference, &peak);
            *best = peak.distance > best->distance ? peak : *best;
            peaks++;
        }
        last = next;
    }
}

void shv_curve_finish(const Difference *difference, Separation *separation) {
    shv_curve_refine(difference, separation);
    if (separation->effort.stop == SHV_STOP_LIMIT) {
        scan(difference, separation);
    }
    /* A large polygon has more peaks than a scan can tell apart. */
    const bool has_table = difference->a.form == CORE_TABLE || difference->b.form == CORE_TABLE;
    if (separation->effort.stop != SHV_STOP_LIMIT || !has_table) {
        separation->effort.stop = SHV_STOP_CURVE;
    }
    trace_finish(difference, SHV_STEP_CURVE, separation);
}
