#include "world/crowd/lines.h"

#include "world/seams/seams.h"

/* No stride is cut to under this share of the mover's own width. */
static const double SHORTEST_STRIDE = 1.0 / 16;

/* The gap of a line that has been replaced. */
static const double OUT_OF_REACH = 1e100;

static Gap gap_of_pieces(const Body *a, int piece_a, const Body *b, int piece_b, double range) {
    const shv_shape of_a = shape_piece(&a->def.shape, piece_a);
    const shv_shape of_b = shape_piece(&b->def.shape, piece_b);
    return shv_gap(&of_a, body_pose(a), &of_b, body_pose(b), range);
}

/* Whether a node that was listed earlier has this line already. */
static bool has_listed(const Crowd *crowd, int node, const CrowdPair *pair) {
    const CrowdNode *lister = node_at(crowd, node);
    for (int i = lister->first_line; i < lister->end_line; i++) {
        const CrowdPair *known = &crowd->pairs.items[i];
        if (known->body_b == pair->body_a && known->body_a == pair->body_b &&
            known->piece_b == pair->piece_a && known->piece_a == pair->piece_b) {
            return true;
        }
    }
    return false;
}

/* Corner to corner, a second line parts two pieces. It lets one go past that would only graze. */
NEVER_INLINE static Gap line_to_pass_by(const Crowd *crowd, const CrowdPair *pair, Gap line,
                                        shv_vec2 way) {
    const PlacedPart a = piece_standing(crowd, pair->body_a, pair->piece_a);
    const PlacedPart b = piece_standing(crowd, pair->body_b, pair->piece_b);
    const double tolerance = body_tolerance(bodies_at(crowd->bodies, pair->body_a));
    for (int side = -1; side <= 1; side += 2) {
        const shv_vec2 normal = vec_scale(vec_perp(line.normal), side);
        const double gap = gap_along(a, b, normal);
        if (gap - greater(vec_dot(normal, way), 0) >= -tolerance) {
            return (Gap){normal, gap};
        }
    }
    return line;
}

/* A round body has no corner, and two boxes that face each other are plainly not at theirs. */
ALWAYS_INLINE bool may_be_at_corners(const Body *a, const Body *b, shv_vec2 normal) {
    if (a->def.shape.kind == SHV_SHAPE_BOX && b->def.shape.kind == SHV_SHAPE_BOX) {
        return 2 * fabs(vec_cross(normal, vec_sub(b->def.position, a->def.position))) >
               (1 - OTHER_FACE) * (a->width + b->width);
    }
    return a->def.shape.kind != SHV_SHAPE_CIRCLE && b->def.shape.kind != SHV_SHAPE_CIRCLE &&
           a->def.shape.kind != SHV_SHAPE_CAPSULE && b->def.shape.kind != SHV_SHAPE_CAPSULE;
}

ALWAYS_INLINE void add_piece(Crowd *crowd, int node, CrowdPair pair, Gap line, bool can_move) {
    const shv_vec2 way = node_at(crowd, node)->guess;
    if (may_be_at_corners(bodies_at(crowd->bodies, pair.body_a),
                          bodies_at(crowd->bodies, pair.body_b), line.normal) &&
        vec_dot(line.normal, way) > greater(line.distance, 0)) {
        line = line_to_pass_by(crowd, &pair, line, way);
    }
    if (!can_move) {
        const StillPiece still = {vec_neg(line.normal), line.distance, pair.body_b,
                                  pair.piece_b,         pair.body_a,   pair.piece_a};
        (void)ARRAY_PUSH(&crowd->work->memory, crowd->still_pieces, still);
        return;
    }
    int other = crowd->node_of.items[pair.body_b];
    other =
        other != STILL ? other : shv_crowd_node(crowd, pair.body_b, node_at(crowd, node)->reach);
    if (other != STILL && !has_listed(crowd, other, &pair)) {
        pair.shown = crowd->pairs.count;
        add_remembered_line(crowd, node, other, line, pair);
    }
}

NEVER_INLINE static void list_many_pieces(Crowd *crowd, int node, CrowdPair pair, double range,
                                          bool can_move) {
    const Body *a = bodies_at(crowd->bodies, pair.body_a);
    const Body *b = bodies_at(crowd->bodies, pair.body_b);
    const int count_a = body_pieces_against(a, b, body_tolerance(a));
    const int count_b = body_pieces_against(b, a, body_tolerance(b));
    NearPairs near;
    find_near_pairs(&near, a, b, (shv_vec2){0, 0}, (shv_vec2){0, 0}, range);
    FOR_NEAR_PIECES (piece_a, &near.of_a, count_a) {
        FOR_NEAR_PIECES (piece_b, &near.of_b, count_b) {
            pair.piece_a = piece_a;
            pair.piece_b = piece_b;
            crowd->work->queries++;
            const Gap line = gap_of_pieces(a, pair.piece_a, b, pair.piece_b, range);
            if (line.distance <= range) {
                add_piece(crowd, node, pair, line, can_move);
            }
        }
    }
}

ALWAYS_INLINE void list_pieces(Crowd *crowd, int node, int index, int other, bool can_move) {
    const Body *a = bodies_at(crowd->bodies, index);
    const Body *b = bodies_at(crowd->bodies, other);
    const double range = (can_move ? 2 : 1) * node_at(crowd, node)->reach;
    const shv_vec2 between = vec_sub(b->def.position, a->def.position);
    const double farthest = a->radius + b->radius + range;
    const CrowdPair pair = {.body_a = index, .body_b = other};
    if (vec_dot(between, between) > farthest * farthest) {
        return;
    }
    if (a->part_count > 1 || b->part_count > 1) {
        list_many_pieces(crowd, node, pair, range, can_move);
        return;
    }
    crowd->work->queries++;
    Gap line;
    if (!quick_gap(&a->def.shape, body_pose(a), &b->def.shape, body_pose(b), &line)) {
        line = shv_gap(&a->def.shape, body_pose(a), &b->def.shape, body_pose(b), range);
    }
    if (line.distance <= range) {
        add_piece(crowd, node, pair, line, can_move);
    }
}

/* A line cannot wait to see where the two meet. So a one-way slope has one if it rises from the
 * ground that the body is on. */
NEVER_INLINE static bool is_borne_by(Crowd *crowd, int shelf, int index) {
    const ShelfSide side = side_of_body(crowd->bodies, shelf, index);
    if (side != SHELF_BESIDE) {
        return side == SHELF_ABOVE;
    }
    crowd->is_beside_shelf = true;
    const Body *body = bodies_at(crowd->bodies, index);
    const shv_filter filter = filter_of_body(crowd->bodies, index);
    const Asker asker = {crowd->bodies, &filter, &body->def.shape, body_pose(body)};
    return shv_shelf_rises_from_ground(&asker, bodies_at(crowd->bodies, shelf));
}

ALWAYS_INLINE bool needs_line(Crowd *crowd, int node, int index, int other_index) {
    const Body *body = bodies_at(crowd->bodies, index);
    const Body *other = bodies_at(crowd->bodies, other_index);
    return (body_is_pushable(body) || body_is_pushable(other)) &&
           bodies_may_collide(crowd->bodies, index, other_index) &&
           (!body_is_one_way(other) || is_borne_by(crowd, other_index, index)) &&
           (!body_is_one_way(body) || is_borne_by(crowd, index, other_index)) &&
           !(crowd->passed && node == SOURCE && set_holds(crowd->passed, other_index));
}

/* Leaves in `nearby` the bodies within a node's range, but for those whose lines have that too. */
static bool find_nearby(Crowd *crowd, int index, double reach, double covering_reach) {
    const shv_rect area = rect_grown(body_bounds(bodies_at(crowd->bodies, index)), 2 * reach);
    Ints *nearby = &crowd->nearby;
    const bool has_room = work_look_round(crowd->work, index, area, nearby);
    int count = 0;
    for (int i = 0; i < nearby->count; i++) {
        const int other = nearby->items[i];
        nearby->items[count] = other;
        count += node_at(crowd, crowd->node_of.items[other])->listed_reach < covering_reach;
    }
    nearby->count = count;
    return has_room;
}

/* A longer stride would give the bodies that it pushes more lines than they have neighbours. */
static void cut_stride(const Crowd *crowd, CrowdNode *node) {
    const double stride = node->share * node->speed;
    double longest = stride;
    for (int i = 0; i < crowd->nearby.count; i++) {
        const Body *other = bodies_at(crowd->bodies, crowd->nearby.items[i]);
        if (other->width < longest && body_is_pushable(other) &&
            bodies_may_collide(crowd->bodies, node->body, crowd->nearby.items[i])) {
            longest = other->width;
        }
    }
    if (longest < stride) {
        const double least =
            SHORTEST_STRIDE * rect_extent(bodies_at(crowd->bodies, node->body)->extent);
        const double cut = lesser(greater(longest, least) / stride, 1);
        node->share *= cut;
        node->guess = vec_scale(node->guess, cut);
        node->reach *= cut;
    }
}

static void list_body(Crowd *crowd, int node, int index) {
    for (int i = 0; i < crowd->nearby.count; i++) {
        const int other = crowd->nearby.items[i];
        if (needs_line(crowd, node, index, other)) {
            list_pieces(crowd, node, index, other,
                        body_gives_way(crowd->bodies, other, crowd->rank) ||
                            crowd->node_of.items[other] != STILL ||
                            crowd->mover_of.items[leader_of(crowd->bodies, other)] > 0);
        }
    }
}

void shv_lines_list(Crowd *crowd, int node) {
    CrowdNode *own = node_at(crowd, node);
    const int index = own->body;
    const int partner = partner_of(crowd->bodies, index);
    /* Others may have left a line to its former list. */
    const bool is_first = own->listed_reach == 0;
    for (int i = own->first_line; i < own->end_line; i++) {
        line_at(crowd, i)->gap = line_at(crowd, i)->aim = OUT_OF_REACH;
        crowd->pairs.items[i].memory = NO_PRESSURE;
    }
    const double reach = own->reach;
    if (!find_nearby(crowd, index, reach, is_first ? reach : INFINITY)) {
        return;
    }
    if (own->mover && is_first) {
        cut_stride(crowd, own);
    }
    own->listed_reach = own->reach;
    own->first_line = own->end_line = crowd->pairs.count;
    own->first_still = crowd->still_pieces.count;
    list_body(crowd, node, index);
    if (partner != index && find_nearby(crowd, partner, reach, is_first ? reach : INFINITY)) {
        list_body(crowd, node, partner);
    }
    node_at(crowd, node)->end_line = crowd->pairs.count;
    node_at(crowd, node)->end_still = crowd->still_pieces.count;
}

static double gap_of_still(const Crowd *crowd, const StillPiece *still, shv_vec2 normal) {
    return gap_along(piece_standing(crowd, still->body, still->piece),
                     piece_standing(crowd, still->own_body, still->own_piece), normal);
}

/* Moves the pieces that lie behind a line to the end of a list, and narrows its gap to fit them.
 * Returns how many are left. */
static int drop_pieces_behind(const Crowd *crowd, StillPiece *line, StillPiece *pieces, int count) {
    const Body *body = bodies_at(crowd->bodies, line->own_body);
    const double least = line->gap - flush_against(bodies_at(crowd->bodies, line->body),
                                                   rect_extent(body->extent), body_tolerance(body));
    for (int i = count - 1; i >= 0; i--) {
        const bool is_own =
            pieces[i].own_body == line->own_body && pieces[i].own_piece == line->own_piece;
        const double gap = is_own ? gap_of_still(crowd, &pieces[i], line->normal) : -INFINITY;
        if (gap >= least) {
            line->gap = lesser(line->gap, gap);
            const StillPiece behind = pieces[i];
            pieces[i] = pieces[--count];
            pieces[count] = behind;
        }
    }
    return count;
}

/* Gives a line at a seam the normal of the whole surface. */
static void take_true_normal(const Crowd *crowd, StillPiece *still) {
    const shv_vec2 normal = shv_true_normal_of_bodies(
        crowd->bodies, still->own_body, still->body,
        piece_standing(crowd, still->body, still->piece),
        piece_standing(crowd, still->own_body, still->own_piece), still->normal);
    if (!vec_equal(normal, still->normal)) {
        still->normal = normal;
        still->gap = gap_of_still(crowd, still, normal);
    }
}

/* The nearest piece gets a line, which serves for all that lie behind it. So a floor of tiles has
 * one. */
void shv_lines_add_still(Crowd *crowd, int node) {
    CrowdNode *own = node_at(crowd, node);
    const int whole_count = own->end_still - own->first_still;
    own->has_still_lines = true;
    for (int count = whole_count; count > 0;) {
        StillPiece *pieces = &crowd->still_pieces.items[own->first_still];
        int nearest = 0;
        for (int i = 1; i < count; i++) {
            nearest = pieces[i].gap < pieces[nearest].gap ? i : nearest;
        }
        StillPiece line = pieces[nearest];
        pieces[nearest] = pieces[--count];
        pieces[count] = line;
        const StillPiece own_line = line;
        const int left = drop_pieces_behind(crowd, &line, pieces, count);
        /* A line that has all the other pieces behind it cannot come from a seam. */
        if (left > 0 || count < whole_count - 1) {
            line = own_line;
            take_true_normal(crowd, &line);
            count = drop_pieces_behind(crowd, &line, pieces, count);
        } else {
            count = 0;
        }
        add_remembered_line(crowd, STILL, node, (Gap){line.normal, line.gap},
                            (CrowdPair){line.body, line.own_body, line.piece, line.own_piece,
                                        .shown = crowd->pairs.count,
                                        .lip = (float)greater(-line.gap, 0)});
    }
}
