#include "check/cause.h"

#include "base/vector.h"

static bool bounds_overlap(const CheckPair *pair) {
    const shv_rect a = outline_bounds(&pair->a);
    const shv_rect b = outline_bounds(&pair->b);
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static bool got_no_easy_pair(const Check *check) {
    return check->families[FAMILY_EASY].wrong == check->families[FAMILY_EASY].tried;
}

/* For a fault that the easy pairs do not bring out. */
static const char *hard_cause(Family family) {
    static const char *const causes[FAMILY_COUNT] = {
        [FAMILY_ALIGNED] = "A tie is not handled. With aligned edges the origin can lie exactly on "
                           "an edge of the simplex, where the direction toward it is zero and an "
                           "edge's outward side cannot be told from the origin. See lesson 8 of "
                           "the course.",
        [FAMILY_SHARED_CORNER] = "A shared corner makes the origin itself a point of A − B, so a "
                                 "support point or a direction can be (0, 0).",
        [FAMILY_TOUCHING] = "The origin is on or very near the outline of A − B. Look for a "
                            "tolerance that is too large, a corner that is added to the simplex "
                            "twice, or a division by a depth of zero. See lesson 8 of the course.",
        [FAMILY_INSIDE] = "One shape holds the other. No edges cross, the centres may coincide, "
                          "and the way out is longer than the overlap of the two projections.",
        [FAMILY_IDENTICAL] = "The shapes are the same, so the direction between their centres is "
                             "(0, 0), and the origin lies on the first edge of the simplex. See "
                             "lesson 8 of the course.",
        [FAMILY_SLIVER] = "A very thin shape gives very short edges and nearly flat triangles. "
                          "Look for a fixed tolerance that swallows them.",
        [FAMILY_FAR] = "Precision is lost far from the origin, or a search for the largest value "
                       "starts from a fixed number. Subtract one corner from all points first.",
    };
    return causes[family];
}

static const char *vector_cause(const Check *check, const Finding *finding) {
    const shv_vec2 claim = finding->example.answer.claim.vector;
    const shv_vec2 right = finding->truth.vector;
    const double length = vector_length(claim);
    const bool on_axis = claim.x == 0 || claim.y == 0;
    const bool in_line = fabs(vector_cross(vector_unit(claim), vector_unit(right))) < 1e-3;
    if (length == 0) {
        return "The vector is zero. EPA did not run, or its result was lost.";
    }
    if (in_line && fabs(length - 1) < 1e-4 && check->right_vectors < finding->count) {
        return "This is the unit normal. Multiply it by the depth.";
    }
    if (in_line) {
        return "The direction is right and the length is not. Look for a normal that is not of "
               "unit length, an added margin, a move shared between the shapes, or the overlap of "
               "two projections taken for the way out.";
    }
    if (on_axis && check->right_vectors < finding->count) {
        return "Only x and y are tried, as for bounding boxes. Any edge's normal can be the way "
               "out.";
    }
    return finding->example.answer.fault == FAULT_NOT_SHORTEST
               ? "Not every edge is considered. EPA does not take the nearest one, or a separating "
                 "axis test leaves out one shape's normals."
               : "EPA stops before its nearest edge is on the outline of A − B, or a normal points "
                 "inward. Look at its limit on rounds, its tolerance and the order of its corners.";
}

static const char *easy_cause(const Check *check, const Finding *finding) {
    const CheckPair *pair = &finding->example.pair;
    switch (finding->example.answer.fault) {
    case FAULT_MISSED_HIT:
        return outline_holds(&pair->a, &pair->b) || outline_holds(&pair->b, &pair->a)
                   ? "One shape holds the other, which a test for crossing edges cannot see."
                   : "GJK gives up too soon, drops the wrong corner or searches away from the "
                     "origin. A test for corners inside the other shape misses hits too.";
    case FAULT_FALSE_HIT:
        return bounds_overlap(pair)
                   ? "Only the bounding boxes or some of the axes are tested, or the triangle is "
                     "taken to hold the origin before both of its new edges are checked."
                   : "The search does not stop when a support point falls short of the origin. "
                     "B's support point must be taken in the opposite direction to A's.";
    case FAULT_NOT_FINITE:
        return "A vector of length zero is normalised, or a search for the least distance never "
               "replaces its first value.";
    case FAULT_HANG:
        return "A loop never ends. GJK must stop when a support point falls short of the origin, "
               "and EPA when the new point is already a corner.";
    case FAULT_CRASH:
        return "An index is out of range, or EPA adds corners without end and overruns its array.";
    default:
        return vector_cause(check, finding);
    }
}

const char *check_input_cause(const Check *check) {
    return check->program.plain
               ? "It fails before its first answer. If it reads JSON, leave out --plain."
               : "It fails before its first answer. If it reads bare numbers, add --plain.";
}

const char *check_likely_cause(const Check *check, Fault fault) {
    const Finding *finding = &check->findings[fault];
    if (finding->breakdown.needs_company) {
        return "The pair does not do this alone. The program stops reading early, keeps something "
               "from one pair to the next, or does not behave the same on every run.";
    }
    if (fault == FAULT_RUBBISH) {
        return "An answer is two numbers such as [x, y], or null, true or false, alone on its "
               "line. Numbers take a decimal point.";
    }
    if (fault == FAULT_ROUNDED) {
        return "The vector is right as far as it is printed. Print all its digits, as %.17g does, "
               "and do not round it.";
    }
    if (fault == FAULT_FALSE_HIT && finding->family != FAMILY_TOUCHING &&
        !finding->example.answer.is_yes_or_no &&
        vector_is_zero(finding->example.answer.claim.vector)) {
        return "A vector of zero says that the shapes touch. Print null for no hit.";
    }
    if (fault == FAULT_EXTRA_OUTPUT) {
        return "It prints more than one line for a pair, or does not stop at the end of its "
               "input. Send debugging text to standard error.";
    }
    if (fault > FAULT_EXTRA_OUTPUT && got_no_easy_pair(check) && check->right_vectors == 0 &&
        check_wrong_count(check) == finding->count && check->families[FAMILY_ALIGNED].tried <= 1) {
        return check_input_cause(check);
    }
    if (fault == FAULT_NO_ANSWER) {
        return "Some path prints nothing. Every pair needs a line, which is null for no hit.";
    }
    if (finding->family != FAMILY_EASY) {
        const CheckPair *pair = &finding->example.pair;
        return hard_cause(outline_equal(&pair->a, &pair->b) ? FAMILY_IDENTICAL : finding->family);
    }
    if (fault == FAULT_REVERSED) {
        return check->right_vectors < finding->count / 2
                   ? "This is the move of A, and the move of B is wanted. Take A − B, not B − A, "
                     "or negate the result."
                   : "The normal's sign is left to chance. Turn it to point from A toward B.";
    }
    return easy_cause(check, finding);
}
