#include "world/seams/seams.h"

#include "geometry/concave/way_out.h"
#include "geometry/query.h"

enum { MOST_BODIES = 256, MOST_DOUBLINGS = 16 };

/* Lists by rising index, since the grid's own order depends on its past. False if there are too
 * many. */
static bool list_fixed(const Bodies *bodies, const shv_filter *filter, shv_rect area, Ints *found) {
    found->count = 0;
    GridWalk walk = shv_grid_walk(&bodies->grid, area);
    for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
        if (body_is_fixed(bodies_at(bodies, index)) && filter_passes(filter, bodies, index)) {
            if (found->count == found->capacity) {
                return false;
            }
            found->items[found->count++] = index;
        }
    }
    shv_ints_sort(found);
    return true;
}

bool shv_is_near_seam(const Bodies *bodies, const shv_filter *filter, shv_vec2 point) {
    int room[1];
    return !list_fixed(bodies, filter, rect_round(&point, 1), &(Ints){room, 0, 1});
}

void shv_surface_add_fixed(Surface *surface, const Bodies *bodies, const shv_filter *filter) {
    int room[MOST_BODIES];
    Ints near = {room, 0, MOST_BODIES};
    if (!list_fixed(bodies, filter, rect_round(&surface->point, 1), &near)) {
        return;
    }
    for (int i = 0; i < near.count; i++) {
        surface->flush = lesser(surface->flush, body_flush(bodies_at(bodies, room[i])));
    }
    for (int i = 0; i < near.count; i++) {
        const Body *body = bodies_at(bodies, room[i]);
        shv_surface_add(surface, &body->def.shape, body_pose(body));
    }
}

shv_vec2 shv_direction_into(const shv_shape *piece, shv_pose pose, shv_vec2 point,
                            shv_vec2 normal) {
    const shv_vec2 inward = vec_sub(pose_apply(pose, shv_shape_centroid(piece)), point);
    const double rounding = noise_at(vec_span(point)) + SMALLEST_LENGTH;
    return vec_span(inward) > rounding ? vec_add_scaled(vec_unit(inward), normal, LEAN) : normal;
}

shv_vec2 shv_true_normal(const Bodies *bodies, int body, int other, PlacedPart theirs,
                         PlacedPart ours, shv_vec2 normal) {
    const Body *own = bodies_at(bodies, body);
    const Body *met = bodies_at(bodies, other);
    const shv_distance_result found =
        shv_distance(&theirs.shape, theirs.pose, &ours.shape, ours.pose, NULL);
    const double flush = body_flush(met);
    Surface of_theirs = surface_at(
        found.point_a, shv_direction_into(&ours.shape, ours.pose, found.point_b, normal), flush);
    Surface of_ours = surface_at(
        found.point_b,
        shv_direction_into(&theirs.shape, theirs.pose, found.point_a, vec_neg(normal)), flush);
    const shv_filter filter = filter_of_body(bodies, body);
    if (body_is_fixed(met)) {
        shv_surface_add_fixed(&of_theirs, bodies, &filter);
    } else {
        shv_surface_add(&of_theirs, &met->def.shape, theirs.pose);
    }
    if (own->part_count > 1) {
        shv_surface_add(&of_ours, &own->def.shape, ours.pose);
    }
    return shv_contact_normal(&of_theirs, &of_ours, normal);
}

bool shv_lies_in_seam(const Bodies *bodies, const shv_filter *filter, int body, shv_vec2 point) {
    const shv_shape dot = shv_circle(0);
    const shv_pose at = {point, {1, 0}};
    const Body *one = bodies_at(bodies, body);
    const shv_distance_result from_one =
        shv_distance(&one->def.shape, body_pose(one), &dot, at, NULL);
    int room[MOST_BODIES];
    Ints near = {room, 0, MOST_BODIES};
    if (from_one.distance > body_flush(one) ||
        !list_fixed(bodies, filter, rect_round(&point, 1), &near)) {
        return false;
    }
    for (int i = 0; i < near.count; i++) {
        const Body *other = bodies_at(bodies, room[i]);
        const shv_distance_result found =
            shv_distance(&other->def.shape, body_pose(other), &dot, at, NULL);
        const bool faces_it = vec_dot(found.normal, from_one.normal) < -0.99;
        if (faces_it &&
            from_one.distance + found.distance <= lesser(body_flush(one), body_flush(other))) {
            return true;
        }
    }
    return false;
}

/* The answer in the form of a query's, with the point where the shape touches once it has moved. */
static shv_distance_result with_way_out(const Bodies *bodies, const shv_filter *filter,
                                        const WayOutQuestion *question, const WayOut *way,
                                        double flush, shv_distance_result found) {
    const Touch touch = way->touches[0];
    const shv_shape piece_a = compound_piece(question->a, touch.a);
    const shv_shape piece_b = compound_piece(question->b, touch.b);
    shv_pose moved = compound_member(question->b, 0).pose;
    moved.position = vec_add(moved.position, way->vector);
    found.point_a = shv_distance(&piece_a, compound_member(question->a, touch.a.shape).pose,
                                 &piece_b, moved, NULL)
                        .point_a;
    found.hit = true;
    found.distance = lesser(question->growth - vec_length(way->vector), 0);
    found.normal = vec_without_negative_zero(vec_unit(way->vector));

    /* A way out that ends in a seam has caught in a notch no deeper than a hair. */
    const shv_vec2 toward_free = shv_direction_into(&piece_b, moved, found.point_a, touch.normal);
    Surface surface = surface_at(found.point_a, toward_free, flush);
    shv_surface_add_fixed(&surface, bodies, filter);
    if (!shv_surface_has_inner_corner(&surface)) {
        found.normal = shv_contact_normal(&surface, &(Surface){0}, found.normal);
    }
    found.point_b = vec_add_scaled(found.point_a, found.normal, found.distance);
    return found;
}

/* A shape fits a gap that is too narrow by this much, as a body would. */
static double slack_for(const shv_shape *shape, const Body *body) {
    return tolerance_for(shv_shape_width(shape), body_magnitude(body));
}

/* A thin shape is thickened, or it could leave by a seam. */
static double growth_for(const shv_shape *shape, const Body *body) {
    return shv_shape_width(shape) <= body_flush(body) ? body_flush(body) : 0;
}

/* Returns the fixed body that the shape is deepest in, or -1 if it touches none. */
static int find_deepest(const Bodies *bodies, const shv_filter *filter, const shv_shape *shape,
                        shv_pose pose, shv_distance_result *deepest) {
    int best = -1;
    GridWalk walk = shv_grid_walk(&bodies->grid, shv_shape_bounds(shape, pose));
    for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
        const Body *body = bodies_at(bodies, index);
        if (!body_is_fixed(body) || !filter_passes(filter, bodies, index)) {
            continue;
        }
        const shv_distance_result found = shv_distance_with_slack(
            &body->def.shape, body_pose(body), shape, pose, NULL, slack_for(shape, body));
        if (found.distance <= growth_for(shape, body) &&
            (best < 0 || found.distance < deepest->distance ||
             (found.distance == deepest->distance && index < best))) {
            best = index;
            *deepest = found;
        }
    }
    return best;
}

typedef struct ListedBodies {
    const Bodies *bodies;
    const int *indices;
} ListedBodies;

static PosedShape listed_body(const void *source, int index) {
    const ListedBodies *list = source;
    const Body *body = bodies_at(list->bodies, list->indices[index]);
    return (PosedShape){&body->def.shape, body_pose(body)};
}

shv_distance_result shv_leave_fixed(const Bodies *bodies, const shv_filter *filter,
                                    const shv_shape *shape, shv_pose pose) {
    shv_distance_result found = {.hit = false};
    const int body = find_deepest(bodies, filter, shape, pose, &found);
    if (body < 0) {
        return found;
    }
    const Body *first = bodies_at(bodies, body);
    const shv_rect bounds = shv_shape_bounds(shape, pose);
    const double flush = body_flush(first);
    const shv_shape piece_a = shape_piece(&first->def.shape, found.part_a);
    const shv_shape piece_b = shape_piece(shape, found.part_b);
    const shv_distance_result deepest =
        shv_distance(&piece_a, body_pose(first), &piece_b, pose, NULL);
    int room[MOST_BODIES];
    Ints near = {room, 0, MOST_BODIES};
    const ListedBodies fixed = {bodies, room};
    const PosedShape leaving = {shape, pose};
    WayOutQuestion question = {.b = compound_of(&leaving, 1),
                               .deepest_vector =
                                   vec_scale(deepest.normal, greater(-deepest.distance, 0)),
                               .deepest_b = {0, found.part_b},
                               .slack = slack_for(shape, first),
                               .growth = growth_for(shape, first)};

    /* The way out is right once it stays within the range in which bodies were looked for. */
    double range = 2 * (flush + fabs(found.distance));
    for (int doublings = 0; doublings < MOST_DOUBLINGS; doublings++) {
        if (!list_fixed(bodies, filter, rect_grown(bounds, range + flush), &near) ||
            near.count < 2) {
            break;
        }
        for (int i = 0; i < near.count; i++) {
            question.deepest_a = room[i] == body ? (PieceId){i, found.part_a} : question.deepest_a;
        }
        question.a = (Compound){listed_body, &fixed, near.count};
        const WayOut way = shv_way_out(&question);
        if (way.kind != WAY_OUT_LONGER) {
            break;
        }
        if (vec_length(way.vector) <= range) {
            return with_way_out(bodies, filter, &question, &way, flush, found);
        }
        range = 1.25 * vec_length(way.vector);
    }
    return found;
}
