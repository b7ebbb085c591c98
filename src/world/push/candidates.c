#include "world/push/candidates.h"

enum { FEW_PART_PAIRS = 256, PART_PAIR_COST = 4 };

/* A convex shape holds a circle two thirds as wide as itself. So a move of this share of two parts'
 * widths is too short to carry one centre past the other. */
static const double TUNNEL_SHARE = 0.6;

shv_distance_result shv_candidate_measure(const Island *island, const Candidate *candidate,
                                          shv_vec2 move_a, shv_vec2 move_b) {
    const PlacedPart a = part_after(island, candidate->a, candidate->part_a, move_a);
    const PlacedPart b = part_after(island, candidate->b, candidate->part_b, move_b);
    shv_distance_result found = measure(&a.shape, a.pose, &b.shape, b.pose, 0);
    found.part_a = candidate->part_a;
    found.part_b = candidate->part_b;
    return found;
}

shv_distance_result shv_candidate_update(const Island *island, Candidate *candidate,
                                         shv_vec2 move_a, shv_vec2 move_b) {
    const shv_distance_result found = shv_candidate_measure(island, candidate, move_a, move_b);
    if (!candidate->was_asked) {
        count_query(island->bodies, island->work);
    }
    candidate->was_asked = true;
    candidate->normal = found.normal;
    candidate->gap = found.distance - vec_dot(found.normal, vec_sub(move_b, move_a));
    return found;
}

shv_contact shv_candidate_contact(const Island *island, const Candidate *candidate, shv_vec2 move_a,
                                  shv_vec2 move_b, const shv_distance_result *found) {
    const shv_pose pose_a = body_pose_after(island_body(island, candidate->a), move_a);
    const shv_pose pose_b = body_pose_after(island_body(island, candidate->b), move_b);
    return make_contact(island->bodies, candidate->a, pose_a, candidate->b, pose_b, found);
}

static bool gives_way(const Island *island, int body) {
    const Push *push = &island->push;
    return (!push->pushes_nothing && body_gives_way(island->bodies, body, push->rank)) ||
           body == push->yielder;
}

static bool is_passed_through(const Island *island, int node, int body) {
    const Mover *mover = mover_at(island, node);
    return mover && ((mover->is_machine && !body_is_pushable(island_body(island, body))) ||
                     (island->push.passed && set_holds(island->push.passed, body)));
}

static const Body *body_before(const Island *island, int body) {
    return island->push.former && body == first_mover(island) ? island->push.former
                                                              : island_body(island, body);
}

/* A turn or a new shape may have taken the mover into a one-way body that it was above. */
static ShelfSide side_before(const Island *island, int shelf, int body) {
    const ShelfVisit visit = {shelf, body, body_before(island, shelf),
                              .as_body = body_before(island, body)};
    return shv_shelf_side_of_body(island->bodies, &visit);
}

/* A body that slides from beside a one-way body is judged again where it meets that. One that turns
 * or grows gets there at once, so the ground between the two must tell. */
static bool may_come_above(const Island *island, int shelf, int body) {
    if (!island->push.former) {
        return !island->push.starts_in_overlap;
    }
    const Body *before = body_before(island, body);
    const shv_filter filter = filter_of_body(island->bodies, body);
    const Asker asker = {island->bodies, &filter, &before->def.shape, body_pose(before)};
    return shv_shelf_rises_from_ground(&asker, island_body(island, shelf));
}

static bool may_block(const Island *island, int a, int b) {
    const ShelfSide side = side_before(island, a, b);
    return (side == SHELF_ABOVE || (side == SHELF_BESIDE && may_come_above(island, a, b))) &&
           side_before(island, b, a) == SHELF_ABOVE;
}

typedef struct PartSize {
    shv_rect bounds;
    double width;
} PartSize;

static PartSize part_size(const Body *body, int index) {
    if (body->part_count == 1) {
        return (PartSize){body_bounds(body), body->width};
    }
    const shv_shape part = shape_piece(&body->def.shape, index);
    return (PartSize){shv_shape_bounds(&part, body_pose(body)), shv_shape_width(&part)};
}

/* Takes the line between the parts' bounds instead, if that leaves a wider gap. */
static Candidate with_best_line(Candidate candidate, shv_rect a, shv_rect b) {
    const shv_vec2 gaps = rect_gaps(a, b);
    if (greater(gaps.x, gaps.y) > greater(candidate.gap, candidate.tolerance)) {
        candidate.gap = greater(gaps.x, gaps.y);
        candidate.normal = gaps.x > gaps.y ? (shv_vec2){copysign(1, b.min.x - a.min.x), 0}
                                           : (shv_vec2){0, copysign(1, b.min.y - a.min.y)};
    }
    return candidate;
}

static void list_parts(Island *island, Candidate candidate, double reach) {
    const Body *a = island_body(island, candidate.a);
    const Body *b = island_body(island, candidate.b);
    const int count_a = body_pieces_against(a, b, candidate.tolerance);
    const int count_b = body_pieces_against(b, a, candidate.tolerance);
    /* A fixed part's width does not count, or tiles would act unlike the wall that they make. */
    const bool is_fixed = !gives_way(island, candidate.a) && node_of(island, candidate.a) == GROUND;
    NearPairs near;
    find_near_pairs(&near, a, b, (shv_vec2){0, 0}, (shv_vec2){0, 0}, reach);
    FOR_NEAR_PIECES (piece_a, &near.of_a, count_a) {
        candidate.part_a = piece_a;
        const PartSize part_a = part_size(a, candidate.part_a);
        const shv_rect range = rect_grown(part_a.bounds, reach);
        if (!rect_meets(range, body_bounds(b))) {
            continue;
        }
        FOR_NEAR_PIECES (piece_b, &near.of_b, count_b) {
            candidate.part_b = piece_b;
            const PartSize part_b = part_size(b, candidate.part_b);
            candidate.tunnel_length = TUNNEL_SHARE * ((is_fixed ? 0 : part_a.width) + part_b.width);
            if (rect_meets(range, part_b.bounds) &&
                !ARRAY_PUSH(&island->work->memory, island->candidates,
                            with_best_line(candidate, part_a.bounds, part_b.bounds))) {
                return;
            }
        }
    }
}

static void list_bodies(Island *island, int node, int index_a, int index_b, double reach) {
    const Body *a = island_body(island, index_a);
    const Body *b = island_body(island, index_b);

    /* The first separating line is the one between the circles that hold them. */
    const shv_vec2 between = vec_sub(b->def.position, a->def.position);
    const double length = vec_length(between);
    const double gap = length - a->radius - b->radius;
    if (gap > reach) {
        return;
    }
    if (a->part_count > 1 && b->part_count > 1 && a->part_count * b->part_count > FEW_PART_PAIRS) {
        /* Asking first makes the charge the same with the broad phase as without. */
        if (measure_bodies(a, b).distance > reach) {
            return;
        }
        island_charge(island, (int64_t)PART_PAIR_COST * a->part_count * b->part_count);
    }
    const Candidate candidate = {.normal =
                                     length > 0 ? vec_scale(between, 1 / length) : (shv_vec2){1, 0},
                                 .gap = gap,
                                 .tolerance = lesser(island->tolerance, body_tolerance(b)),
                                 .a = index_a,
                                 .b = index_b,
                                 .listed_by = node};
    list_parts(island, candidate, reach);
}

void shv_candidates_list(Island *island, int node) {
    if (node < island->listed) {
        return;
    }
    ASSUME(node == island->listed);
    const int index = island->members.items[node].body;
    const double reach = 2 * island->push.max_move + island->tolerance;
    Ints *nearby = &island->nearby;
    island->members.items[node].first_candidate = island->candidates.count;
    if (shv_find_neighbours(island->bodies, island->work, index, reach, nearby)) {
        for (int i = 0; i < nearby->count && !island_must_stop(island); i++) {
            const int other = nearby->items[i];
            if (comes_after(island, other, node) && !is_passed_through(island, node, other) &&
                bodies_may_collide(island->bodies, index, other)) {
                const int b = gives_way(island, other) ? other : index;
                const int a = b == other ? index : other;
                if (may_block(island, a, b)) {
                    list_bodies(island, node, a, b, reach);
                }
            }
        }
    }
    island->members.items[node].end_candidate = island->candidates.count;
    island->listed = node + 1;
}
