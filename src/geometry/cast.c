/* Casts, by conservative advancement: the shapes cannot meet before the gap along their normal has
 * closed, so jump to that moment and measure again. That is Newton's method on the distance. */
#include "geometry/parts.h"

/* A graze of a curve is the slowest case, and it quarters the gap with each jump. */
enum { MAX_JUMPS = 128 };

static const Question whole_answer = {INFINITY, SHV_METHOD_AUTO, true, true};

static shv_cast_result contact(const Pair *pair, const Finding *finding, shv_vec2 normal,
                               shv_vec2 motion, double time) {
    const shv_vec2 on_a = vec_add_scaled(pair_point_on_a(pair, finding), motion, time);
    return (shv_cast_result){
        .status = finding_status(finding),
        .hit = true,
        .time = time,
        .point = vec_add_scaled(on_a, vec_rotate(finding->normal, pair->frame.axis),
                                pair_distance(pair, finding)),
        .normal = vec_without_negative_zero(vec_rotate(vec_neg(normal), pair->frame.axis))};
}

/* At a corner or on a thin wall many normals fit the contact, and the one to give is the one that
 * the shape came in along. On a curve the two differ only by the last jump's error. */
static shv_vec2 arrival_normal(shv_vec2 on_the_way, shv_vec2 at_contact) {
    return vec_dot(on_the_way, at_contact) > 1 - 1e-9 ? at_contact : on_the_way;
}

/* Looks for a contact between two convex shapes, no later than `latest`. */
static shv_cast_result cast_convex(Pair *pair, shv_vec2 motion, double latest) {
    const shv_vec2 start = pair->offset;
    const shv_vec2 velocity = vec_unrotate(motion, pair->frame.axis);
    Finding finding;
    convex_answer(pair, whole_answer, &finding);
    shv_vec2 normal = finding.normal;
    double time = 0;
    for (int jumps = 0; pair_distance(pair, &finding) > 0; jumps++) {
        if (jumps == MAX_JUMPS) {
            finding.effort.stop = SHV_STOP_LIMIT;
            break;
        }
        const double gap = pair_distance(pair, &finding);
        const double closing = vec_dot(velocity, finding.normal);
        if (time == latest || gap - 2 * pair->tolerance > closing * (latest - time)) {
            return (shv_cast_result){.time = 1};
        }
        time = lesser(time + gap / closing, latest);
        normal = finding.normal;
        pair->offset = vec_add_scaled(start, velocity, -time);
        convex_answer(pair, whole_answer, &finding);
    }
    return contact(pair, &finding, arrival_normal(normal, finding.normal), motion, time);
}

static shv_rect swept(shv_rect box, shv_vec2 by) {
    return rect_including(rect_including(box, vec_add(box.min, by)), vec_add(box.max, by));
}

static shv_cast_result cast_concave(Placed a, Placed b, shv_vec2 motion) {
    PartBoxes boxes;
    shv_part_boxes_init(&boxes, a, b);
    /* If the shapes overlap already, their deepest parts give the contact. */
    Pair pair;
    shv_pair_init_parts(&pair, a, b, shv_deciding_parts(&boxes, whole_answer));
    shv_cast_result first = cast_convex(&pair, motion, 1);

    const shv_vec2 velocity = vec_unrotate(motion, a.pose->axis);
    for (int i = 0; i < boxes.count_a && first.time > 0; i++) {
        const shv_rect box = shv_part_box_of_a(&boxes, i);
        for (int j = 0; j < boxes.count_b; j++) {
            const shv_rect path = swept(box, vec_scale(velocity, first.time));
            const shv_vec2 gaps = rect_gaps(path, boxes.of_b[j]);
            if (greater(gaps.x, gaps.y) > boxes.slack) {
                continue;
            }
            shv_pair_init_parts(&pair, a, b, (PartPair){i, j});
            const shv_cast_result cast = cast_convex(&pair, motion, first.time);
            if (cast.hit && (!first.hit || cast.time < first.time)) {
                first = cast;
            }
        }
    }
    return first;
}

shv_cast_result shv_cast(const shv_shape *a, shv_pose pose_a, shv_vec2 motion, const shv_shape *b,
                         shv_pose pose_b) {
    shv_status status = vec_in_range(motion) ? placement_status(a, pose_a) : SHV_INVALID_ARGUMENT;
    status = status == SHV_OK ? placement_status(b, pose_b) : status;
    if (status != SHV_OK) {
        return (shv_cast_result){.status = status};
    }
    const Placed moving = {a, &pose_a};
    const Placed still = {b, &pose_b};
    if (shape_part_count(a) > 1 || shape_part_count(b) > 1) {
        return cast_concave(moving, still, motion);
    }
    Pair pair;
    shv_pair_init(&pair, moving, still);
    return cast_convex(&pair, motion, 1);
}

shv_cast_result shv_raycast(shv_vec2 origin, shv_vec2 motion, const shv_shape *shape,
                            shv_pose pose) {
    const shv_shape point = shv_circle(0);
    return shv_cast(&point, (shv_pose){origin, {1, 0}}, motion, shape, pose);
}
