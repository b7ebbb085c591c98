/* The three questions about a pair. They differ only in how soon the search may stop. */
#include "geometry/query.h"

#include "geometry/concave/parts.h"
#include "geometry/concave/whole.h"

typedef struct Answer {
    Difference difference;
    Separation separation;
    PartPair parts;
    double distance;
    bool is_convex;
} Answer;

static bool options_are_valid(const shv_query_options *options) {
    const shv_trace *trace = options->trace;
    return (options->method == SHV_METHOD_AUTO || options->method == SHV_METHOD_GJK) &&
           (!trace || trace->capacity == 0 || (trace->capacity > 0 && trace->steps));
}

/* Checks the arguments, and if they pass answers for the two parts that are nearest, or deepest. */
ALWAYS_INLINE shv_status ask(const shv_shape *shape_a, shv_pose *pose_a, const shv_shape *shape_b,
                             shv_pose *pose_b, const shv_query_options *options, Question question,
                             Answer *answer) {
    if (options && options->trace) {
        options->trace->count = 0;
    }
    if (options && !options_are_valid(options)) {
        return SHV_INVALID_ARGUMENT;
    }
    const PairCheck check = check_pair(shape_a, pose_a, shape_b, pose_b);
    if (check.status != SHV_OK) {
        return check.status;
    }
    const Placed a = {shape_a, pose_a};
    const Placed b = {shape_b, pose_b};
    question.method = options ? options->method : SHV_METHOD_AUTO;
    if (check.is_convex) {
        answer->parts = (PartPair){0, 0};
        shv_difference_init(&answer->difference, a, b);
    } else {
        answer->parts = shv_find_deciding_parts(a, b, question);
        shv_difference_of_parts(&answer->difference, a, b, answer->parts);
    }
    answer->difference.trace = options ? options->trace : NULL;
    convex_answer(&answer->difference, question, &answer->separation);
    answer->distance = shapes_distance(&answer->difference, &answer->separation);
    answer->is_convex = check.is_convex;
    return SHV_OK;
}

shv_overlap_result shv_overlap(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                               shv_pose pose_b, const shv_query_options *options) {
    const Question question = {.far_enough = 0, .wants_depth = false};
    Answer answer;
    const shv_status status = ask(a, &pose_a, b, &pose_b, options, question, &answer);
    if (status != SHV_OK) {
        return (shv_overlap_result){.status = status};
    }
    return (shv_overlap_result){.status = separation_status(&answer.separation),
                                .hit = answer.distance <= 0,
                                .effort = answer.separation.effort};
}

shv_penetration_result shv_penetration(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                       shv_pose pose_b, const shv_query_options *options) {
    const Question question = {.far_enough = 0, .wants_depth = true};
    Answer answer;
    const shv_status status = ask(a, &pose_a, b, &pose_b, options, question, &answer);
    if (status != SHV_OK) {
        return (shv_penetration_result){.status = status};
    }
    shv_vec2 normal = vec_rotate(answer.separation.normal, pose_a.axis);
    bool exact = true;
    if (!answer.is_convex && answer.distance <= 0) {
        const shv_distance_result deepest = {.exact = true,
                                             .distance = answer.distance,
                                             .normal = normal,
                                             .part_a = answer.parts.a,
                                             .part_b = answer.parts.b};
        const shv_distance_result whole =
            shv_whole_answer((Placed){a, &pose_a}, (Placed){b, &pose_b}, deepest, 0);
        normal = whole.normal;
        answer.distance = whole.distance;
        exact = whole.exact;
    }
    return (shv_penetration_result){
        .status = separation_status(&answer.separation),
        .hit = answer.distance <= 0,
        .exact = exact,
        .vector = vec_without_negative_zero(vec_scale(normal, positive_part(-answer.distance))),
        .effort = answer.separation.effort};
}

ALWAYS_INLINE shv_distance_result distance_of(const shv_shape *a, shv_pose *pose_a,
                                              const shv_shape *b, shv_pose *pose_b,
                                              const shv_query_options *options, double slack) {
    const Question question = {.far_enough = INFINITY, .wants_depth = true, .wants_points = true};
    Answer answer;
    const shv_status status = ask(a, pose_a, b, pose_b, options, question, &answer);
    if (status != SHV_OK) {
        return (shv_distance_result){.status = status};
    }
    const shv_vec2 normal = vec_rotate(answer.separation.normal, pose_a->axis);
    const shv_vec2 point_a = witness_on_a(&answer.difference, &answer.separation);
    const shv_distance_result parts = {.status = separation_status(&answer.separation),
                                       .hit = answer.distance <= 0,
                                       .exact = true,
                                       .distance = answer.distance,
                                       .normal = vec_without_negative_zero(normal),
                                       .point_a = point_a,
                                       .point_b = vec_add_scaled(point_a, normal, answer.distance),
                                       .part_a = answer.parts.a,
                                       .part_b = answer.parts.b,
                                       .effort = answer.separation.effort};
    if (answer.is_convex || !parts.hit) {
        return parts;
    }
    return shv_whole_answer((Placed){a, pose_a}, (Placed){b, pose_b}, parts, slack);
}

shv_distance_result shv_distance(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                 shv_pose pose_b, const shv_query_options *options) {
    return distance_of(a, &pose_a, b, &pose_b, options, 0);
}

shv_distance_result shv_distance_with_slack(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                            shv_pose pose_b, const shv_query_options *options,
                                            double slack) {
    return distance_of(a, &pose_a, b, &pose_b, options, slack);
}

Gap shv_gap(const shv_shape *a, shv_pose pose_a, const shv_shape *b, shv_pose pose_b,
            double far_enough) {

    Difference difference;
    Separation separation;
    shv_difference_init(&difference, (Placed){a, &pose_a}, (Placed){b, &pose_b});
    convex_answer(&difference, (Question){.far_enough = far_enough, .wants_depth = true},
                  &separation);
    return (Gap){vec_rotate(separation.normal, pose_a.axis),
                 shapes_distance(&difference, &separation)};
}
