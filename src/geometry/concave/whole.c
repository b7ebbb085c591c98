#include "geometry/concave/whole.h"

#include "geometry/advance.h"
#include "geometry/concave/way_out.h"
#include "geometry/convex.h"

/* Where two pieces touch once B has moved, on A's outline. */
NEVER_INLINE static shv_vec2 point_of(const Touch *touch, Placed a, Placed b, shv_vec2 move) {
    const shv_shape piece_a = shape_piece(a.shape, touch->a.piece);
    const shv_shape piece_b = shape_piece(b.shape, touch->b.piece);
    /* From A's position, so that shapes far out keep their digits. */
    const shv_pose pose_a = {{0, 0}, a.pose->axis};
    const shv_pose pose_b = {vec_add(vec_sub(b.pose->position, a.pose->position), move),
                             b.pose->axis};
    Difference difference;
    Separation separation;
    shv_difference_init(&difference, (Placed){&piece_a, &pose_a}, (Placed){&piece_b, &pose_b});
    convex_answer(&difference, (Question){INFINITY, SHV_METHOD_AUTO, true, true}, &separation);
    return vec_add(a.pose->position, witness_on_a(&difference, &separation));
}

shv_distance_result shv_whole_answer(Placed a, Placed b, shv_distance_result deepest,
                                     double slack) {
    /* A touch is a touch, unless one of them is thin enough to lie along a cut. */
    if (deepest.distance >= -slack &&
        lesser(shv_shape_least_width(a.shape), shv_shape_least_width(b.shape)) > 2 * slack) {
        return deepest;
    }
    const PosedShape posed[2] = {{a.shape, *a.pose}, {b.shape, *b.pose}};
    const WayOutQuestion question = {.a = compound_of(&posed[0], 1),
                                     .b = compound_of(&posed[1], 1),
                                     .deepest_vector = vec_scale(deepest.normal, -deepest.distance),
                                     .deepest_a = {0, deepest.part_a},
                                     .deepest_b = {0, deepest.part_b},
                                     .slack = slack};
    WayOut way = shv_way_out(&question);
    if (way.kind == WAY_OUT_DEEPEST || vec_span(way.vector) <= SMALLEST_LENGTH) {
        return deepest;
    }
    shv_distance_result whole = deepest;
    whole.normal = vec_without_negative_zero(vec_unit(way.vector));
    whole.distance = -vec_length(way.vector);
    if (way.kind == WAY_OUT_LONGER) {
        whole.point_a = point_of(&way.touches[0], a, b, way.vector);
    } else {
        /* Come back from beyond that move, as far as there is room. */
        const shv_pose beyond = {vec_add_scaled(b.pose->position, way.vector, 2), b.pose->axis};
        const shv_cast_result back =
            shv_cast_parts((Placed){b.shape, &beyond}, a, vec_scale(way.vector, -2));
        whole.distance *= back.hit ? 2 * (1 - back.time) : 1;
        whole.point_a = back.point;
        whole.exact = false;
    }
    whole.point_b = vec_add_scaled(whole.point_a, whole.normal, whole.distance);
    return whole;
}
