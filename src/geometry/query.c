/* The three questions about a pair. They differ only in how soon the search may stop. */
#include "geometry/query.h"

#include "geometry/concave/parts.h"
#include "geometry/concave/whole.h"
#include "geometry/fast/checks.h"
#include "geometry/fast/small_pair.h"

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

NEVER_INLINE static bool normalise_poses(shv_pose *pose_a, shv_pose *pose_b) {
    *pose_a = pose_normalised(*pose_a);
    *pose_b = pose_normalised(*pose_b);
    return poses_are_valid(pose_a, pose_b);
}

/* Most queries are of small shapes, with arguments that pass every check. Any other goes on to
 * `ask`, which says what is wrong with it if anything is. */
ALWAYS_INLINE bool ask_small_pair(const shv_shape *a, shv_pose *pose_a, const shv_shape *b,
                                  shv_pose *pose_b, const shv_query_options *options,
                                  bool wants_all, SmallAnswer *answer) {
    if (!a || !b) {
        return false;
    }
    shape_prefetch(a, sizeof(Hull));
    shape_prefetch(b, sizeof(Hull));
    if (options && (options->method != SHV_METHOD_AUTO || !options_are_valid(options))) {
        return false;
    }
    if (options && options->trace) {
        options->trace->count = 0;
    }
    return (poses_are_valid(pose_a, pose_b) || normalise_poses(pose_a, pose_b)) &&
           small_pair_answer((Placed){a, pose_a}, (Placed){b, pose_b}, wants_all, answer);
}

NEVER_INLINE static shv_overlap_result overlap_of(const shv_shape *a, shv_pose *pose_a,
                                                  const shv_shape *b, shv_pose *pose_b,
                                                  const shv_query_options *options) {
    const Question question = {.far_enough = 0, .wants_depth = false};
    Answer answer;
    const shv_status status = ask(a, pose_a, b, pose_b, options, question, &answer);
    if (status != SHV_OK) {
        return (shv_overlap_result){.status = status};
    }
    return (shv_overlap_result){.status = separation_status(&answer.separation),
                                .hit = answer.distance <= 0,
                                .effort = answer.separation.effort};
}

FLATTEN shv_overlap_result shv_overlap(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                       shv_pose pose_b, const shv_query_options *options) {
    SmallAnswer small;
    if (!ask_small_pair(a, &pose_a, b, &pose_b, options, false, &small)) {
        return overlap_of(a, &pose_a, b, &pose_b, options);
    }
    return (shv_overlap_result){.hit = small.distance <= 0, .effort.stop = SHV_STOP_CLOSED_FORM};
}

NEVER_INLINE static shv_penetration_result penetration_of(const shv_shape *a, shv_pose *pose_a,
                                                          const shv_shape *b, shv_pose *pose_b,
                                                          const shv_query_options *options) {
    const Question question = {.far_enough = 0, .wants_depth = true};
    Answer answer;
    const shv_status status = ask(a, pose_a, b, pose_b, options, question, &answer);
    if (status != SHV_OK) {
        return (shv_penetration_result){.status = status};
    }
    shv_vec2 normal = vec_rotate(answer.separation.normal, pose_a->axis);
    bool exact = true;
    if (!answer.is_convex && answer.distance <= 0) {
        const shv_distance_result deepest = {.exact = true,
                                             .distance = answer.distance,
                                             .normal = normal,
                                             .part_a = answer.parts.a,
                                             .part_b = answer.parts.b};
        const shv_distance_result whole =
            shv_whole_answer((Placed){a, pose_a}, (Placed){b, pose_b}, deepest, 0);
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

FLATTEN shv_penetration_result shv_penetration(const shv_shape *a, shv_pose pose_a,
                                               const shv_shape *b, shv_pose pose_b,
                                               const shv_query_options *options) {
    SmallAnswer small;
    if (!ask_small_pair(a, &pose_a, b, &pose_b, options, false, &small)) {
        return penetration_of(a, &pose_a, b, &pose_b, options);
    }
    return (shv_penetration_result){
        .hit = small.distance <= 0,
        .exact = true,
        .vector = packed_result(packed_scale(small.normal, positive_part(-small.distance))),
        .effort.stop = SHV_STOP_CLOSED_FORM};
}

NEVER_INLINE static shv_distance_result distance_of_parts(const shv_shape *a, shv_pose *pose_a,
                                                          const shv_shape *b, shv_pose *pose_b,
                                                          const shv_query_options *options) {
    const Question question = {.far_enough = INFINITY, .wants_depth = true, .wants_points = true};
    Answer answer;
    const shv_status status = ask(a, pose_a, b, pose_b, options, question, &answer);
    if (status != SHV_OK) {
        return (shv_distance_result){.status = status};
    }
    const shv_vec2 normal = vec_rotate(answer.separation.normal, pose_a->axis);
    const shv_vec2 point_a = witness_on_a(&answer.difference, &answer.separation);
    return (shv_distance_result){.status = separation_status(&answer.separation),
                                 .hit = answer.distance <= 0,
                                 .exact = true,
                                 .distance = answer.distance,
                                 .normal = vec_without_negative_zero(normal),
                                 .point_a = point_a,
                                 .point_b = vec_add_scaled(point_a, normal, answer.distance),
                                 .part_a = answer.parts.a,
                                 .part_b = answer.parts.b,
                                 .effort = answer.separation.effort};
}

/* The search for a way out takes much of the stack, so the parts' answer gives its own back first.
 */
static inline shv_distance_result of_whole_shapes(Placed a, Placed b, shv_distance_result parts,
                                                  double slack) {
    const bool is_final = !parts.hit || shape_part_count(a.shape) + shape_part_count(b.shape) == 2;
    return is_final ? parts : shv_whole_answer(a, b, parts, slack);
}

static inline shv_distance_result small_distance(SmallAnswer small) {
    return (shv_distance_result){
        .hit = small.distance <= 0,
        .exact = true,
        .distance = small.distance,
        .normal = packed_result(small.normal),
        .point_a = packed_result(small.point_a),
        .point_b = packed_result(packed_add_scaled(small.point_a, small.normal, small.distance)),
        .effort.stop = SHV_STOP_CLOSED_FORM};
}

/* Small shapes that overlap with edges in line have a depth in closed form, but no point. The depth
 * is kept, so that it is shv_penetration's to the bit. */
NEVER_INLINE static shv_distance_result distance_undecided(const shv_shape *a, shv_pose *pose_a,
                                                           const shv_shape *b, shv_pose *pose_b,
                                                           const shv_query_options *options) {
    SmallAnswer small;
    if (!ask_small_pair(a, pose_a, b, pose_b, options, false, &small) || small.distance > 0) {
        return distance_of_parts(a, pose_a, b, pose_b, options);
    }
    Difference difference;
    shv_difference_init(&difference, (Placed){a, pose_a}, (Placed){b, pose_b});
    Separation separation = {.distance = small.distance + (a->radius + b->radius),
                             .normal = vec_unrotate(unpacked(small.normal), pose_a->axis)};
    shv_find_flush_contact(&difference, &separation);
    const shv_vec2 point_a = witness_on_a(&difference, &separation);
    small.point_a = packed_of(&point_a);
    return small_distance(small);
}

NEVER_INLINE static shv_distance_result distance_of(const shv_shape *a, shv_pose *pose_a,
                                                    const shv_shape *b, shv_pose *pose_b,
                                                    const shv_query_options *options) {
    return of_whole_shapes((Placed){a, pose_a}, (Placed){b, pose_b},
                           distance_undecided(a, pose_a, b, pose_b, options), 0);
}

FLATTEN shv_distance_result shv_distance(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                         shv_pose pose_b, const shv_query_options *options) {
    SmallAnswer small;
    if (!ask_small_pair(a, &pose_a, b, &pose_b, options, true, &small)) {
        return distance_of(a, &pose_a, b, &pose_b, options);
    }
    return small_distance(small);
}

shv_distance_result shv_convex_distance(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                        shv_pose pose_b) {
    SmallAnswer small;
    return ask_small_pair(a, &pose_a, b, &pose_b, NULL, true, &small)
               ? small_distance(small)
               : distance_undecided(a, &pose_a, b, &pose_b, NULL);
}

shv_distance_result shv_distance_with_slack(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                            shv_pose pose_b, const shv_query_options *options,
                                            double slack) {
    return of_whole_shapes((Placed){a, &pose_a}, (Placed){b, &pose_b},
                           distance_of_parts(a, &pose_a, b, &pose_b, options), slack);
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
