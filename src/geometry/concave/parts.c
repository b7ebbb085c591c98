#include "geometry/concave/parts.h"

static shv_rect part_box(const shv_shape *shape, int index, shv_pose pose) {
    const shv_shape part = shv_shape_part(shape, index);
    return shv_shape_bounds(&part, pose);
}

static const shv_pose unmoved = {{0, 0}, {1, 0}};

static double magnitude_of(const shv_shape *shape) {
    const shv_rect box = shv_shape_bounds(shape, unmoved);
    return vec_span(box.min) + vec_span(box.max);
}

void shv_part_boxes_init(PartBoxes *boxes, Placed a, Placed b) {
    const shv_pose b_from_a = {
        vec_unrotate(vec_sub(b.pose->position, a.pose->position), a.pose->axis),
        vec_unrotate(b.pose->axis, a.pose->axis)};
    boxes->a = a;
    boxes->b = b;
    boxes->count_a = shape_part_count(a.shape);
    boxes->count_b = shape_part_count(b.shape);
    boxes->slack =
        0x1p-44 * (magnitude_of(a.shape) + magnitude_of(b.shape) + vec_span(b_from_a.position)) +
        4 * SMALLEST_LENGTH;
    boxes->b_from_a = b_from_a;
    boxes->first_b = -1;
    boxes->near_a.sifted_count = boxes->near_b.sifted_count = 0;
}

void shv_part_boxes_sift(PartBoxes *boxes, double within, shv_vec2 motion) {
    const double margin = greater(within, 0) + 2 * boxes->slack;
    if (boxes->count_a > MOST_UNSIFTED_PARTS) {
        const shv_rect of_b = shv_shape_bounds(boxes->b.shape, boxes->b_from_a);
        find_near_pieces(&boxes->near_a, boxes->a.shape, unmoved, rect_grown(of_b, margin),
                         vec_neg(motion));
    }
    if (boxes->count_b > MOST_UNSIFTED_PARTS) {
        const shv_rect of_a = shv_shape_bounds(boxes->a.shape, unmoved);
        find_near_pieces(&boxes->near_b, boxes->b.shape, boxes->b_from_a, rect_grown(of_a, margin),
                         motion);
        boxes->first_b = -1;
    }
}

bool shv_part_boxes_load(PartBoxes *boxes, int first) {
    if (first < boxes->count_b && first != boxes->first_b) {
        boxes->first_b = first;
        boxes->end_b = first + BOX_BATCH < boxes->count_b ? first + BOX_BATCH : boxes->count_b;
        for (int i = next_part_of_b(boxes, first - 1); i < boxes->end_b;
             i = next_part_of_b(boxes, i)) {
            boxes->of_b[i - first] = part_box(boxes->b.shape, i, boxes->b_from_a);
        }
    }
    return first < boxes->count_b;
}

shv_rect shv_part_box_of_a(const PartBoxes *boxes, int part) {
    return part_box(boxes->a.shape, part, unmoved);
}

void shv_difference_of_parts(Difference *difference, Placed a, Placed b, PartPair parts) {
    const shv_shape part_a = shv_shape_part(a.shape, parts.a);
    const shv_shape part_b = shv_shape_part(b.shape, parts.b);
    shv_difference_init(difference, (Placed){&part_a, a.pose}, (Placed){&part_b, b.pose});
}

/* What is inside two boxes is no nearer, and no deeper, than the boxes are. */
static double box_distance(shv_rect a, shv_rect b) {
    const shv_vec2 gaps = rect_gaps(a, b);
    return gaps.x > 0 && gaps.y > 0 ? vec_length(gaps) : greater(gaps.x, gaps.y);
}

/* Of the parts that are worth trying. Returns how far apart they are, which may be infinite. */
static double find_nearest_boxes(PartBoxes *boxes, PartPair *nearest) {
    double least = INFINITY;
    for (int batch = 0; shv_part_boxes_load(boxes, batch); batch += BOX_BATCH) {
        FOR_NEAR_PIECES (i, &boxes->near_a, boxes->count_a) {
            const shv_rect box = shv_part_box_of_a(boxes, i);
            for (int j = next_part_of_b(boxes, batch - 1); j < boxes->end_b;
                 j = next_part_of_b(boxes, j)) {
                const double distance = box_distance(box, part_box_of_b(boxes, j));
                if (distance < least) {
                    least = distance;
                    *nearest = (PartPair){i, j};
                }
            }
        }
    }
    return least;
}

/* Looks ever farther, until it finds any. */
static PartPair near_boxes(PartBoxes *boxes) {
    PartPair nearest = {0, 0};
    shv_part_boxes_sift(boxes, 0, (shv_vec2){0, 0});
    for (double within = 0; isinf(find_nearest_boxes(boxes, &nearest)) && within < INFINITY;) {
        const shv_rect of_a = shv_shape_bounds(boxes->a.shape, unmoved);
        const shv_rect of_b = shv_shape_bounds(boxes->b.shape, boxes->b_from_a);
        within = greater(2 * within, greater(box_distance(of_a, of_b), 0) +
                                         greater(rect_extent(of_a), rect_extent(of_b)) /
                                             SHV_MAX_POLYGON_POINTS);
        shv_part_boxes_sift(boxes, within, (shv_vec2){0, 0});
    }
    return nearest;
}

static double part_distance(const PartBoxes *boxes, PartPair parts, Question question) {
    Difference difference;
    Separation separation;
    shv_difference_of_parts(&difference, boxes->a, boxes->b, parts);
    convex_answer(&difference, question, &separation);
    return shapes_distance(&difference, &separation);
}

PartPair shv_deciding_parts(PartBoxes *boxes, Question question) {
    /* A good first guess lets the boxes rule out most of the other pairs. */
    const PartPair guess = near_boxes(boxes);
    PartPair best = guess;
    double least = part_distance(boxes, guess, question);
    shv_part_boxes_sift(boxes, lesser(least, question.far_enough), (shv_vec2){0, 0});
    for (int batch = 0; shv_part_boxes_load(boxes, batch); batch += BOX_BATCH) {
        FOR_NEAR_PIECES (i, &boxes->near_a,
                         least > 0 || question.wants_depth ? boxes->count_a : 0) {
            const shv_rect box = shv_part_box_of_a(boxes, i);
            for (int j = next_part_of_b(boxes, batch - 1); j < boxes->end_b;
                 j = next_part_of_b(boxes, j)) {
                const double to_beat = lesser(least, question.far_enough);
                if (box_distance(box, part_box_of_b(boxes, j)) > to_beat + boxes->slack ||
                    (i == guess.a && j == guess.b)) {
                    continue;
                }
                question.far_enough = greater(to_beat, 0);
                const double distance = part_distance(boxes, (PartPair){i, j}, question);
                if (distance < least) {
                    least = distance;
                    best = (PartPair){i, j};
                }
            }
        }
    }
    return best;
}

NEVER_INLINE PartPair shv_find_deciding_parts(Placed a, Placed b, Question question) {
    PartBoxes boxes;
    shv_part_boxes_init(&boxes, a, b);
    return shv_deciding_parts(&boxes, question);
}
