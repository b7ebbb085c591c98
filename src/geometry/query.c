/* The three questions about a pair. They differ only in how soon the search may stop. */
#include "geometry/parts.h"

typedef struct Answer {
    Pair pair;
    Finding finding;
    PartPair parts;
    double distance;
    bool exact;
} Answer;

static bool options_are_valid(const shv_query_options *options) {
    const shv_trace *trace = options->trace;
    return (options->method == SHV_METHOD_AUTO || options->method == SHV_METHOD_GJK) &&
           (!trace || trace->capacity == 0 || (trace->capacity > 0 && trace->steps));
}

ALWAYS_INLINE shv_status check(Placed a, Placed b, const shv_query_options *options) {
    shape_prefetch(a.shape);
    shape_prefetch(b.shape);
    if (options && options->trace) {
        options->trace->count = 0;
    }
    if (options && !options_are_valid(options)) {
        return SHV_INVALID_ARGUMENT;
    }
    const shv_status status = placement_status(a.shape, *a.pose);
    return status != SHV_OK ? status : placement_status(b.shape, *b.pose);
}

/* The arguments must have passed the check. */
ALWAYS_INLINE void ask(Placed a, Placed b, const shv_query_options *options, Question question,
                       Answer *answer) {
    question.method = options ? options->method : SHV_METHOD_AUTO;
    const bool convex = shape_part_count(a.shape) == 1 && shape_part_count(b.shape) == 1;
    if (convex) {
        answer->parts = (PartPair){0, 0};
        shv_pair_init(&answer->pair, a, b);
    } else {
        answer->parts = shv_find_deciding_parts(a, b, question);
        shv_pair_init_parts(&answer->pair, a, b, answer->parts);
    }
    answer->pair.trace = options ? options->trace : NULL;
    convex_answer(&answer->pair, question, &answer->finding);
    answer->distance = pair_distance(&answer->pair, &answer->finding);
    answer->exact = convex || answer->distance >= 0;
}

shv_overlap_result shv_overlap(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                               shv_pose pose_b, const shv_query_options *options) {
    const Placed first = {a, &pose_a};
    const Placed second = {b, &pose_b};
    const shv_status status = check(first, second, options);
    if (status != SHV_OK) {
        return (shv_overlap_result){.status = status};
    }
    Answer answer;
    ask(first, second, options, (Question){.far_enough = 0, .wants_depth = false}, &answer);
    return (shv_overlap_result){.status = finding_status(&answer.finding),
                                .hit = answer.distance <= 0,
                                .effort = answer.finding.effort};
}

shv_penetration_result shv_penetration(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                       shv_pose pose_b, const shv_query_options *options) {
    const Placed first = {a, &pose_a};
    const Placed second = {b, &pose_b};
    const shv_status status = check(first, second, options);
    if (status != SHV_OK) {
        return (shv_penetration_result){.status = status};
    }
    Answer answer;
    ask(first, second, options, (Question){.far_enough = 0, .wants_depth = true}, &answer);
    const shv_vec2 normal = vec_rotate(answer.finding.normal, pose_a.axis);
    return (shv_penetration_result){
        .status = finding_status(&answer.finding),
        .hit = answer.distance <= 0,
        .exact = answer.exact,
        .vector = vec_without_negative_zero(vec_scale(normal, positive_part(-answer.distance))),
        .effort = answer.finding.effort};
}

shv_distance_result shv_distance(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                 shv_pose pose_b, const shv_query_options *options) {
    const Placed first = {a, &pose_a};
    const Placed second = {b, &pose_b};
    const shv_status status = check(first, second, options);
    if (status != SHV_OK) {
        return (shv_distance_result){.status = status};
    }
    Answer answer;
    ask(first, second, options,
        (Question){.far_enough = INFINITY, .wants_depth = true, .wants_points = true}, &answer);
    const shv_vec2 normal = vec_rotate(answer.finding.normal, pose_a.axis);
    const shv_vec2 point_a = pair_point_on_a(&answer.pair, &answer.finding);
    return (shv_distance_result){.status = finding_status(&answer.finding),
                                 .hit = answer.distance <= 0,
                                 .exact = answer.exact,
                                 .distance = answer.distance,
                                 .normal = vec_without_negative_zero(normal),
                                 .point_a = point_a,
                                 .point_b = vec_add_scaled(point_a, normal, answer.distance),
                                 .part_a = answer.parts.a,
                                 .part_b = answer.parts.b,
                                 .effort = answer.finding.effort};
}
