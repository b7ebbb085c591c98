/* The time of impact, by conservative advancement: the shapes cannot meet before the gap along
 * their normal has closed, so jump to that moment and measure again. That is Newton's method on the
 * distance. */
#include "geometry/advance.h"

#include "geometry/concave/parts.h"

/* A graze of a curve is the slowest case, and it quarters the gap with each jump. */
enum { MAX_JUMPS = 128 };

static const Question whole_answer = {INFINITY, SHV_METHOD_AUTO, true, true};

static shv_cast_result contact(const Difference *difference, const Separation *separation,
                               shv_vec2 normal, shv_vec2 motion, double time) {
    const shv_vec2 on_a = vec_add_scaled(witness_on_a(difference, separation), motion, time);
    return (shv_cast_result){
        .status = separation_status(separation),
        .hit = true,
        .time = time,
        .point = vec_add_scaled(on_a, vec_rotate(separation->normal, difference->frame.axis),
                                shapes_distance(difference, separation)),
        .normal = vec_without_negative_zero(vec_rotate(vec_neg(normal), difference->frame.axis))};
}

/* At a corner or on a thin wall many normals fit the contact, and the one to give is the one that
 * the shape came in along. On a curve the two differ only by the last jump's error. */
static shv_vec2 arrival_normal(shv_vec2 on_the_way, shv_vec2 at_contact) {
    return vec_dot(on_the_way, at_contact) > 1 - 1e-9 ? at_contact : on_the_way;
}

shv_cast_result shv_cast_convex(Difference *difference, shv_vec2 motion, double latest) {
    const shv_vec2 start = difference->offset;
    const shv_vec2 velocity = vec_unrotate(motion, difference->frame.axis);
    Separation separation;
    convex_answer(difference, whole_answer, &separation);
    shv_vec2 normal = separation.normal;
    double time = 0;
    for (int jumps = 0; shapes_distance(difference, &separation) > 0; jumps++) {
        if (jumps == MAX_JUMPS) {
            separation.effort.stop = SHV_STOP_LIMIT;
            break;
        }
        const double gap = shapes_distance(difference, &separation);
        const double closing = vec_dot(velocity, separation.normal);
        if (time == latest || gap - 2 * difference->tolerance > closing * (latest - time)) {
            return (shv_cast_result){.time = 1};
        }
        time = lesser(time + gap / closing, latest);
        normal = separation.normal;
        difference->offset = vec_add_scaled(start, velocity, -time);
        convex_answer(difference, whole_answer, &separation);
    }
    return contact(difference, &separation, arrival_normal(normal, separation.normal), motion,
                   time);
}

NEVER_INLINE shv_cast_result shv_cast_parts(Placed a, Placed b, shv_vec2 motion) {
    PartBoxes boxes;
    shv_part_boxes_init(&boxes, a, b);
    /* The nearest parts are a good first guess, and often rule out the rest. */
    Difference difference;
    shv_difference_of_parts(&difference, a, b, shv_deciding_parts(&boxes, whole_answer));
    shv_cast_result first = shv_cast_convex(&difference, motion, 1);

    const shv_vec2 velocity = vec_unrotate(motion, a.pose->axis);
    shv_part_boxes_sift(&boxes, 0, vec_scale(velocity, first.time));
    for (int batch = 0; shv_part_boxes_load(&boxes, batch); batch += BOX_BATCH) {
        FOR_NEAR_PIECES (i, &boxes.near_a, first.time > 0 ? boxes.count_a : 0) {
            const shv_rect box = shv_part_box_of_a(&boxes, i);
            for (int j = next_part_of_b(&boxes, batch - 1); j < boxes.end_b;
                 j = next_part_of_b(&boxes, j)) {
                const shv_rect path = rect_swept(box, vec_scale(velocity, first.time));
                const shv_vec2 gaps = rect_gaps(path, part_box_of_b(&boxes, j));
                if (greater(gaps.x, gaps.y) > boxes.slack) {
                    continue;
                }
                shv_difference_of_parts(&difference, a, b, (PartPair){i, j});
                const shv_cast_result cast = shv_cast_convex(&difference, motion, first.time);
                if (cast.hit && (!first.hit || cast.time < first.time)) {
                    first = cast;
                }
            }
        }
    }
    return first;
}
