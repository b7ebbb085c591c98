#include "world/seams/seams.h"

#include "geometry/concave/way_out.h"

enum { MOST_BODIES = 256, MOST_DOUBLINGS = 16 };

/* The grid's own order depends on its past. */
bool shv_list_fixed(const Asker *asker, shv_rect area, Ints *found) {
    found->count = 0;
    GridWalk walk = shv_grid_walk(&asker->bodies->grid, area);
    for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
        if (body_is_fixed(bodies_at(asker->bodies, index)) && asker_meets(asker, index)) {
            if (found->count == found->capacity) {
                found->count = 0;
                return false;
            }
            found->items[found->count++] = index;
        }
    }
    shv_ints_sort(found);
    return true;
}

void shv_surface_add_met(Surface *surface, const Asker *asker, int body) {
    int room[MOST_AT_A_SEAM];
    room[0] = body;
    Ints near = {room, 1, MOST_AT_A_SEAM};
    if (body_is_fixed(bodies_at(asker->bodies, body))) {
        (void)shv_list_fixed(asker, rect_round(&surface->point, 1), &near);
    }
    for (int i = 0; i < near.count; i++) {
        surface->flush = lesser(surface->flush, body_flush(bodies_at(asker->bodies, room[i])));
    }
    for (int i = 0; i < near.count; i++) {
        const Body *joined = bodies_at(asker->bodies, room[i]);
        shv_surface_add(surface, &joined->def.shape, body_pose(joined));
    }
}

/* A direction from a contact point into a convex piece that touches there. The normal, which points
 * toward the piece, settles it for a piece that is a point or lies flat. */
static shv_vec2 direction_into(PlacedPart piece, shv_vec2 point, shv_vec2 normal) {
    const shv_vec2 inward =
        vec_sub(pose_apply(piece.pose, shv_shape_centroid(&piece.shape)), point);
    const double rounding = noise_at(vec_span(point)) + SMALLEST_LENGTH;
    return vec_span(inward) > rounding ? vec_add_scaled(vec_unit(inward), normal, LEAN) : normal;
}

Meeting shv_meeting(const Asker *asker, int body, PlacedPart theirs, PlacedPart ours,
                    shv_vec2 normal) {
    const shv_distance_result found =
        shv_convex_distance(&theirs.shape, theirs.pose, &ours.shape, ours.pose);
    const double flush = body_flush(bodies_at(asker->bodies, body));
    return (Meeting){theirs,        ours,   asker->shape, found.point_a,
                     found.point_b, normal, flush,        flush};
}

Surface shv_their_surface(const Meeting *meeting) {
    return surface_at(meeting->on_theirs,
                      direction_into(meeting->ours, meeting->on_ours, meeting->normal),
                      meeting->flush);
}

shv_vec2 shv_true_normal(const Meeting *meeting, const Surface *theirs) {
    shv_vec2 across_cuts = meeting->normal;
    if (shape_part_count(meeting->our_shape) > 1) {
        Surface ours = surface_at(
            meeting->on_ours,
            direction_into(meeting->theirs, meeting->on_theirs, vec_neg(meeting->normal)),
            meeting->flush);
        shv_surface_add(&ours, meeting->our_shape, meeting->ours.pose);
        across_cuts = vec_neg(shv_surface_normal(&ours, vec_neg(meeting->normal)));
    }
    const shv_vec2 real = vec_without_negative_zero(shv_surface_normal(theirs, across_cuts));
    if (vec_equal(real, meeting->normal)) {
        return meeting->normal;
    }
    const double step = vec_equal(real, across_cuts) ? meeting->flush_of_cuts : meeting->flush;
    const double gap_at_touch = gap_along(meeting->theirs, meeting->ours, real) -
                                vec_dot(real, vec_sub(meeting->on_ours, meeting->on_theirs));
    return gap_at_touch >= -HIGHEST_LIP * step ? real : meeting->normal;
}

shv_vec2 shv_true_normal_of_bodies(const Bodies *bodies, int our_body, int their_body,
                                   PlacedPart theirs, PlacedPart ours, shv_vec2 normal) {
    const shv_filter filter = filter_of_body(bodies, our_body);
    const Asker asker = {bodies, &filter, &bodies_at(bodies, our_body)->def.shape, ours.pose};
    const Meeting meeting = shv_meeting(&asker, their_body, theirs, ours, normal);
    Surface surface = shv_their_surface(&meeting);
    shv_surface_add_met(&surface, &asker, their_body);
    return shv_true_normal(&meeting, &surface);
}

/* The answer in the form of a query's, with the point where the shape touches once it has moved. */
static shv_distance_result with_way_out(const Asker *asker, int body,
                                        const WayOutQuestion *question, const WayOut *way,
                                        shv_distance_result found) {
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
    const shv_vec2 toward_free =
        direction_into((PlacedPart){piece_b, moved}, found.point_a, touch.normal);
    Surface surface =
        surface_at(found.point_a, toward_free, body_flush(bodies_at(asker->bodies, body)));
    shv_surface_add_met(&surface, asker, body);
    if (!shv_surface_has_inner_corner(&surface)) {
        found.normal = vec_without_negative_zero(shv_surface_normal(&surface, found.normal));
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
static int find_deepest(const Asker *asker, shv_distance_result *deepest) {
    const Bodies *bodies = asker->bodies;
    const shv_shape *shape = asker->shape;
    const shv_pose pose = asker->pose;
    int best = -1;
    GridWalk walk = shv_grid_walk(&bodies->grid, shv_shape_bounds(shape, pose));
    for (int index = shv_grid_next(&walk); index >= 0; index = shv_grid_next(&walk)) {
        const Body *body = bodies_at(bodies, index);
        if (!body_is_fixed(body) || !asker_meets(asker, index)) {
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

shv_distance_result shv_leave_fixed(const Asker *asker) {
    const Bodies *bodies = asker->bodies;
    const shv_shape *shape = asker->shape;
    const shv_pose pose = asker->pose;
    shv_distance_result found = {.hit = false};
    const int body = find_deepest(asker, &found);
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
        if (!shv_list_fixed(asker, rect_grown(bounds, range + flush), &near) || near.count < 2) {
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
            return with_way_out(asker, body, &question, &way, found);
        }
        range = 1.25 * vec_length(way.vector);
    }
    return found;
}
