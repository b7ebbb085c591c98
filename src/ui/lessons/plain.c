#include "ui/lessons/plain.h"

Shape plain_box(Vec centre, double width, double height) {
    const double x = width / 2;
    const double y = height / 2;
    return plain_moved((Shape){.corners = {{-x, -y}, {x, -y}, {x, y}, {-x, y}}, .count = 4},
                       centre);
}

Shape plain_moved(Shape shape, Vec by) {
    move_shape(&shape, by);
    return shape;
}

Vec plain_middle(const Shape *shape) {
    Vec sum = ORIGIN;
    for (int i = 0; i < shape->count; i++) {
        sum = add(sum, shape->corners[i]);
    }
    return scale(sum, 1.0 / shape->count);
}

Shape plain_difference(const Shape *a, const Shape *b) {
    shv_vec2 points[MOST_CORNERS * MOST_CORNERS];
    for (int i = 0; i < a->count * b->count; i++) {
        points[i] = to_library(sub(a->corners[i / b->count], b->corners[i % b->count]));
    }
    shv_shape hull = shv_convex_hull_create(points, a->count * b->count, NULL).shape;
    Shape difference = {.radius = a->radius + b->radius};
    const shv_vec2 *corners = shv_polygon_points(&hull, &difference.count);
    for (int i = 0; i < difference.count; i++) {
        difference.corners[i] = from_library(corners[i]);
    }
    shv_shape_destroy(&hull);
    return difference;
}

shv_shape plain_to_library(const Shape *shape) {
    shv_vec2 points[MOST_CORNERS] = {0};
    for (int i = 0; i < shape->count; i++) {
        points[i] = to_library(shape->corners[i]);
    }
    return shv_rounded(shv_polygon_create(points, shape->count, NULL).shape, shape->radius);
}

shv_distance_result exact_distance(const Shape *a, const Shape *b) {
    shv_shape first = plain_to_library(a);
    shv_shape second = plain_to_library(b);
    const shv_pose still = shv_pose_at(0, 0, 0);
    const shv_distance_result result = shv_distance(&first, still, &second, still, NULL);
    shv_shape_destroy(&first);
    shv_shape_destroy(&second);
    return result;
}

Vec exact_vector(const Shape *a, const Shape *b) {
    const shv_distance_result result = exact_distance(a, b);
    return scale(from_library(result.normal), fmax(-result.distance, 0));
}

Round gjk_round(const Shape *a, const Shape *b, int number) {
    Round last = {.after.d = {1, 0}, .outcome = SEARCHING};
    for (; last.number < number && last.outcome == SEARCHING; last.number++) {
        last.before = last.after;
        last.found = support_of_difference(a, b, last.before.d);
        last.outcome = gjk_step(a, b, &last.after);
    }
    return last;
}

Round epa_round(const Shape *a, const Shape *b, const Search *triangle, int number) {
    Round last = {.after = *triangle, .outcome = SEARCHING};
    for (; last.number < number && last.outcome == SEARCHING; last.number++) {
        last.before = last.after;
        last.edge = nearest_edge(&last.before);
        last.found = support_of_difference(a, b, last.before.d);
        last.outcome = epa_step(a, b, &last.after);
    }
    return last;
}
