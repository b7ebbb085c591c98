/* Each edge moves out by the radius, and each convex corner becomes an arc. On a concave polygon
 * these run into each other, so whatever lies within the radius of another edge is cut away, and
 * the rest is joined up end to end. */
#include "outline/rounding.h"

#include "base/vector.h"

static const double SLACK = 1e-12; /* as a share of the whole size, of a stretch, or of a radian */

/* A stretch meets two lines and two circles twice each at most, and has two ends. */
enum { MOST_CUTS = 10, MOST_SPANS = 64 };

/* An arc, or if its radius is 0 the straight line from its centre to `end`. */
typedef struct Stretch {
    Bend bend;
    shv_vec2 end;
} Stretch;

/* A piece of a stretch, by shares of its length. */
typedef struct Span {
    double from, to;
} Span;

typedef struct Spans {
    Span items[MOST_SPANS];
    int count;
} Spans;

typedef struct Cuts {
    double shares[MOST_CUTS]; /* rising */
    int count;
} Cuts;

/* What is left of a stretch. */
typedef struct Remnant {
    Bend bend;
    shv_vec2 start, end;
} Remnant;

typedef struct Rounder {
    shv_vec2 corners[SHV_MAX_POLYGON_POINTS + 1]; /* the first comes again at the end */
    int corner_count;
    double radius;
    double slack; /* an edge must not cut away its own outline over a rounding error */
    bool is_concave;
    Remnant remnants[MOST_BENDS];
    int remnant_count;
} Rounder;

static shv_vec2 stretch_point(const Stretch *stretch, double share) {
    return stretch->bend.radius > 0 ? bend_point(stretch->bend, share)
                                    : vector_lerp(stretch->bend.centre, stretch->end, share);
}

static void add_cut(Cuts *cuts, double share) {
    if (share > 0 && share < 1) {
        int place = cuts->count++;
        for (; cuts->shares[place - 1] > share; place--) {
            cuts->shares[place] = cuts->shares[place - 1];
        }
        cuts->shares[place] = share;
    }
}

/* Where the arc has come `reach` from its centre along a unit vector. */
static void cut_arc(Cuts *cuts, Bend arc, shv_vec2 along, double reach) {
    if (fabs(reach) <= arc.radius) {
        const double middle = vector_angle(along) - arc.start - arc.sweep / 2;
        const double aside = acos(reach / arc.radius);
        add_cut(cuts, 0.5 + remainder(middle - aside, 2 * HALF_TURN) / arc.sweep);
        add_cut(cuts, 0.5 + remainder(middle + aside, 2 * HALF_TURN) / arc.sweep);
    }
}

static void cut_by_line(Cuts *cuts, const Stretch *stretch, shv_vec2 point, shv_vec2 normal) {
    const double reach = vector_dot(vector_sub(point, stretch->bend.centre), normal);
    const double run = vector_dot(vector_sub(stretch->end, stretch->bend.centre), normal);
    if (stretch->bend.radius > 0) {
        cut_arc(cuts, stretch->bend, normal, reach);
    } else if (run != 0) {
        add_cut(cuts, reach / run);
    }
}

static void cut_by_circle(Cuts *cuts, const Stretch *stretch, shv_vec2 centre, double radius) {
    const shv_vec2 offset = vector_sub(centre, stretch->bend.centre);
    if (stretch->bend.radius > 0) { /* equal circles meet half way between their centres */
        cut_arc(cuts, stretch->bend, vector_unit(offset), vector_length(offset) / 2);
        return;
    }
    const shv_vec2 run = vector_sub(stretch->end, stretch->bend.centre);
    const shv_vec2 along = vector_unit(run);
    const double aside = vector_cross(along, offset);
    if (fabs(aside) <= radius && vector_length(run) > 0) {
        const double half = sqrt(radius * radius - aside * aside);
        add_cut(cuts, (vector_dot(along, offset) - half) / vector_length(run));
        add_cut(cuts, (vector_dot(along, offset) + half) / vector_length(run));
    }
}

static double distance_to_edge(shv_vec2 point, const shv_vec2 edge[2]) {
    const shv_vec2 run = vector_sub(edge[1], edge[0]);
    const shv_vec2 offset = vector_sub(point, edge[0]);
    const double share = clamp(vector_dot(offset, run) / vector_dot(run, run), 0, 1);
    return vector_length(vector_sub(offset, vector_scale(run, share)));
}

static void remove_span(Spans *spans, Span gone) {
    const Spans before = *spans;
    spans->count = 0;
    for (int i = 0; i < before.count; i++) {
        const Span span = before.items[i];
        const Span sides[] = {{span.from, fmin(span.to, gone.from)},
                              {fmax(span.from, gone.to), span.to}};
        for (int side = 0; side < 2; side++) {
            if (sides[side].to - sides[side].from > SLACK && spans->count < MOST_SPANS) {
                spans->items[spans->count++] = sides[side];
            }
        }
    }
}

static void remove_near_edge(Spans *spans, const Stretch *stretch, const shv_vec2 edge[2],
                             const Rounder *rounder) {
    const double radius = rounder->radius;
    const shv_vec2 normal = vector_perp(vector_unit(vector_sub(edge[1], edge[0])));
    Cuts cuts = {.count = 1};
    cut_by_line(&cuts, stretch, vector_add(edge[0], vector_scale(normal, radius)), normal);
    cut_by_line(&cuts, stretch, vector_sub(edge[0], vector_scale(normal, radius)), normal);
    cut_by_circle(&cuts, stretch, edge[0], radius);
    cut_by_circle(&cuts, stretch, edge[1], radius);
    cuts.shares[cuts.count++] = 1;
    for (int i = 1; i < cuts.count; i++) {
        const Span span = {cuts.shares[i - 1], cuts.shares[i]};
        const shv_vec2 middle = stretch_point(stretch, (span.from + span.to) / 2);
        if (distance_to_edge(middle, edge) < radius - rounder->slack) {
            remove_span(spans, span);
        }
    }
}

static Spans spans_in_the_open(const Rounder *rounder, const Stretch *stretch) {
    Spans spans = {.items = {{0, 1}}, .count = 1};
    const shv_vec2 middle = stretch_point(stretch, 0.5);
    const double reach = rounder->radius + vector_length(vector_sub(stretch->end, middle));
    for (int i = 0; rounder->is_concave && spans.count > 0 && i < rounder->corner_count; i++) {
        if (distance_to_edge(middle, &rounder->corners[i]) < reach) {
            remove_near_edge(&spans, stretch, &rounder->corners[i], rounder);
        }
    }
    return spans;
}

static void add_stretch(Rounder *rounder, Stretch stretch) {
    const Spans spans = spans_in_the_open(rounder, &stretch);
    for (int i = 0; i < spans.count && rounder->remnant_count < MOST_BENDS; i++) {
        const Span span = spans.items[i];
        Bend bend = stretch.bend;
        bend.centre = bend.radius > 0 ? bend.centre : stretch_point(&stretch, span.from);
        bend.start += bend.sweep * span.from;
        bend.sweep *= span.to - span.from;
        rounder->remnants[rounder->remnant_count++] =
            (Remnant){bend, stretch_point(&stretch, span.from), stretch_point(&stretch, span.to)};
    }
}

static void add_corner_and_edge(Rounder *rounder, const shv_vec2 edge[2], shv_vec2 normal_before,
                                shv_vec2 normal) {
    const shv_vec2 out = vector_scale(vector_unit(normal), rounder->radius);
    const shv_vec2 from = vector_add(edge[0], out);
    const double turn =
        atan2(vector_cross(normal_before, normal), vector_dot(normal_before, normal));
    /* An edge that doubles back makes half a turn, of either sign. */
    if (turn > 0 || turn < SLACK - HALF_TURN) {
        const Bend arc =
            bend_arc(edge[0], rounder->radius, vector_angle(normal_before), fabs(turn));
        add_stretch(rounder, (Stretch){arc, from});
    }
    add_stretch(rounder, (Stretch){{.centre = from}, vector_add(edge[1], out)});
}

static double gap_squared(shv_vec2 a, shv_vec2 b) {
    return vector_dot(vector_sub(a, b), vector_sub(a, b));
}

/* After each remnant comes the one that starts nearest its end, unless that closes the loop. */
static void join_up(Remnant *remnants, int count) {
    for (int place = 1, first = 0; place < count; place++) {
        const shv_vec2 end = remnants[place - 1].end;
        int next = place;
        for (int i = place + 1; i < count; i++) {
            if (gap_squared(end, remnants[i].start) < gap_squared(end, remnants[next].start)) {
                next = i;
            }
        }
        Remnant chosen = remnants[next];
        if (gap_squared(end, remnants[first].start) < gap_squared(end, chosen.start)) {
            chosen.bend.begins_loop = true;
            first = place;
        }
        remnants[next] = remnants[place];
        remnants[place] = chosen;
    }
}

void boundary_round(Boundary *boundary, double radius, bool is_concave) {
    const int count = boundary->bend_count;
    const shv_vec2 origin = boundary->bends[0].centre;
    Rounder rounder; /* too large to clear for every shape in every frame */
    rounder.corner_count = count;
    rounder.radius = radius;
    rounder.slack = 0;
    rounder.is_concave = is_concave;
    rounder.remnant_count = 0;
    /* From the first corner, so that a shape far out keeps its digits. */
    for (int i = 0; i <= count; i++) {
        rounder.corners[i] = vector_sub(boundary->bends[i < count ? i : 0].centre, origin);
        rounder.slack = fmax(rounder.slack, SLACK * (radius + vector_length(rounder.corners[i])));
    }
    boundary->bend_count = 0;
    if (count == 1) {
        boundary_add_bend(boundary, bend_arc(origin, radius, 0, HALF_TURN));
        boundary_add_bend(boundary, bend_arc(origin, radius, HALF_TURN, HALF_TURN));
        return;
    }
    for (int i = 0; i < count; i++) {
        add_corner_and_edge(&rounder, &rounder.corners[i],
                            boundary->normals[(i + count - 1) % count], boundary->normals[i]);
    }
    if (is_concave) {
        join_up(rounder.remnants, rounder.remnant_count);
    }
    for (int i = 0; i < rounder.remnant_count; i++) {
        Bend bend = rounder.remnants[i].bend;
        bend.centre = vector_add(bend.centre, origin);
        boundary_add_bend(boundary, bend);
    }
}
