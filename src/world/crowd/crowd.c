#include "world/crowd/crowd.h"

#include "world/seams/seams.h"

/* In a crowd no body moves more than this many times the longest wish. That is less than rule 6
 * allows, since it sets how far to look for neighbours. */
static const double MAX_CROWD_MOVE = 2;

static int first_slot(const Crowd *crowd, const Pressure *key) {
    const uint64_t pair = (uint64_t)(uint32_t)key->a << 32 | (uint32_t)key->b;
    const uint64_t mixed =
        (pair + (uint64_t)(uint32_t)(key->pieces ^ key->round) * 0x10001U) * 0x9E3779B97F4A7C15U;
    return (int)((mixed >> 32) & (uint64_t)(crowd->pressure_table.count - 1));
}

static int next_slot(const Crowd *crowd, int slot) {
    return (slot + 1) & (crowd->pressure_table.count - 1);
}

bool shv_crowd_index_pressures(Crowd *crowd, const Bodies *bodies, Work *work,
                               const Carryover *carryover) {
    crowd->bodies = bodies;
    crowd->work = work;
    crowd->carryover = carryover;
    int size = carryover->pressures.count > 0;
    while (size > 0 && size < 2 * carryover->pressures.count) {
        size *= 2;
    }
    crowd->pressure_table.count = 0;
    if (!shv_ints_pad(&crowd->pressure_table, &work->memory, size)) {
        return false;
    }
    for (int i = 0; i < carryover->pressures.count; i++) {
        int slot = first_slot(crowd, &carryover->pressures.items[i]);
        while (crowd->pressure_table.items[slot] != 0) {
            slot = next_slot(crowd, slot);
        }
        crowd->pressure_table.items[slot] = i + 1;
    }
    return true;
}

ALWAYS_INLINE CrowdPair pair_with_pressure(const Crowd *crowd, int body_a, int piece_a, int body_b,
                                           int piece_b) {
    const bool is_in_order = body_a < body_b;
    const int pieces =
        is_in_order ? piece_a << PIECE_BITS | piece_b : piece_b << PIECE_BITS | piece_a;
    CrowdPair pair = {.body_a = body_a, .body_b = body_b, .pieces = pieces};
    if (crowd->pressure_table.count == 0) {
        return pair;
    }
    const Pressure key = {.a = is_in_order ? body_a : body_b,
                          .b = is_in_order ? body_b : body_a,
                          .pieces = pieces,
                          .round = crowd->round};
    const int *table = crowd->pressure_table.items;
    for (int slot = first_slot(crowd, &key); table[slot] != 0; slot = next_slot(crowd, slot)) {
        const Pressure *known = &crowd->carryover->pressures.items[table[slot] - 1];
        if (known->a == key.a && known->b == key.b && known->pieces == pieces &&
            known->round == key.round) {
            pair.force = known->force;
            pair.pace = known->pace;
            break;
        }
    }
    return pair;
}

ALWAYS_INLINE bool add_node(Crowd *crowd, CrowdNode node) {
    Memory *memory = &crowd->work->memory;
    node.group = crowd->nodes.count;
    if (!ARRAY_RESERVE(memory, crowd->awake, crowd->nodes.count + 1) ||
        !ARRAY_PUSH(memory, crowd->nodes, node)) {
        return false;
    }
    if (node.body != NO_BODY) {
        crowd->node_of.items[node.body] = node.group;
        crowd->node_of.items[partner_of(crowd->bodies, node.body)] = node.group;
    }
    return true;
}

void shv_crowd_wake(Crowd *crowd, int node) {
    ASSUME(node != STILL && crowd->nodes.count <= crowd->awake.capacity);
    if (!crowd->nodes.items[node].is_awake) {
        crowd->nodes.items[node].is_awake = true;
        crowd->awake.items[crowd->awake.count++] = node;
    }
}

bool shv_crowd_open(Crowd *crowd, const Mover *movers, int count, double share) {
    crowd->nodes.count = crowd->pairs.count = crowd->awake.count = crowd->listed = 0;
    crowd->solver.contacts.count = 0;
    crowd->max_move = MAX_CROWD_MOVE * share * longest_wish(movers, count);
    if (!shv_ints_pad(&crowd->node_of, &crowd->work->memory, crowd->bodies->all.count) ||
        !add_node(crowd, (CrowdNode){.body = NO_BODY})) {
        return false;
    }
    for (const Mover *mover = movers; mover < movers + count; mover++) {
        const double load =
            mover->is_machine || mover->is_carried ? 0 : partner_weight(crowd->bodies, mover->body);
        const shv_vec2 wish = vec_scale(
            mover->wish, load > 0 ? share * mover->weight / (mover->weight + load) : share);
        if (!add_node(crowd, (CrowdNode){mover, wish, vec_length(wish), .body = mover->body})) {
            return false;
        }
        shv_crowd_wake(crowd, crowd->nodes.count - 1);
    }
    return shv_neighbours_find(&crowd->neighbours, &crowd->work->memory, crowd->bodies,
                               2 * crowd->max_move, movers, count);
}

void shv_crowd_close(Crowd *crowd) {
    for (int node = STILL + 1; node < crowd->nodes.count; node++) {
        crowd->node_of.items[crowd->nodes.items[node].body] = STILL;
        crowd->node_of.items[partner_of(crowd->bodies, crowd->nodes.items[node].body)] = STILL;
    }
}

ALWAYS_INLINE void add_contact(Crowd *crowd, int a, int b, shv_vec2 normal, double gap,
                               CrowdPair pair) {
    ASSUME(a != b && b != STILL);
    Memory *memory = &crowd->work->memory;
    const Contact contact = {.normal = normal, .gap = greater(gap, 0), .aim = gap, .a = a, .b = b};
    (void)(ARRAY_RESERVE(memory, crowd->pairs, crowd->pairs.count + 1) &&
           ARRAY_PUSH(memory, crowd->solver.contacts, contact) &&
           ARRAY_PUSH(memory, crowd->pairs, pair));
}

/* Joins a listed node to a body that can move, and wakes that one if it seems to be pushed. */
static void add_moving_contact(Crowd *crowd, int node, int other, Gap line, CrowdPair pair) {
    if (crowd->node_of.items[other] == STILL && !add_node(crowd, (CrowdNode){.body = other})) {
        return;
    }
    const int other_node = crowd->node_of.items[other];
    CrowdNode *pushed = &crowd->nodes.items[other_node];
    add_contact(crowd, node, other_node, line.normal, line.distance, pair);
    if (pushed->mover) {
        return;
    }
    const shv_vec2 closing = vec_sub(crowd->nodes.items[node].guess, pushed->guess);
    const double depth = vec_dot(line.normal, closing) - greater(line.distance, 0);
    /* A walker that backs off does not wake what it pressed, or the old forces would spring free.
     */
    const CrowdNode *own = &crowd->nodes.items[node];
    const bool goes_on = pair.force > 0 && (!own->mover || vec_dot(line.normal, own->guess) > 0);
    if (depth > SAME_ANGLE * crowd->max_move || goes_on) {
        pushed->guess =
            vec_add_scaled(pushed->guess, line.normal, clamp(depth, 0, crowd->max_move));
        pushed->speed = vec_length(pushed->guess);
        shv_crowd_wake(crowd, other_node);
    }
}

static Gap gap_of_pieces(const Crowd *crowd, const Body *a, int piece_a, const Body *b, int piece_b,
                         double reach) {
    crowd->work->queries++;
    Gap gap;
    if (quick_gap(&a->def.shape, body_pose(a), &b->def.shape, body_pose(b), &gap)) {
        return gap;
    }
    if (a->part_count == 1 && b->part_count == 1) {
        return shv_gap(&a->def.shape, body_pose(a), &b->def.shape, body_pose(b), reach);
    }
    const shv_shape of_a = shape_piece(&a->def.shape, piece_a);
    const shv_shape of_b = shape_piece(&b->def.shape, piece_b);
    return shv_gap(&of_a, body_pose(a), &of_b, body_pose(b), reach);
}

ALWAYS_INLINE void list_pieces(Crowd *crowd, int node, int index, int other, bool can_move) {
    const Body *a = bodies_at(crowd->bodies, index);
    const Body *b = bodies_at(crowd->bodies, other);
    const double reach = can_move ? 2 * crowd->max_move : crowd->max_move;
    const shv_vec2 between = vec_sub(b->def.position, a->def.position);
    const double farthest = a->radius + b->radius + reach;
    if (vec_dot(between, between) > farthest * farthest) {
        return;
    }
    const int count_a = a->part_count == 1 ? 1 : body_pieces_against(a, b, body_tolerance(a));
    const int count_b = b->part_count == 1 ? 1 : body_pieces_against(b, a, body_tolerance(b));
    for (int piece_a = 0; piece_a < count_a; piece_a++) {
        for (int piece_b = 0; piece_b < count_b; piece_b++) {
            const Gap line = gap_of_pieces(crowd, a, piece_a, b, piece_b, reach);
            if (line.distance > reach) {
                continue;
            }
            if (can_move) {
                add_moving_contact(crowd, node, other, line,
                                   pair_with_pressure(crowd, index, piece_a, other, piece_b));
            } else {
                const StillPiece still = {vec_neg(line.normal), line.distance, other, piece_b,
                                          piece_a};
                (void)ARRAY_PUSH(&crowd->work->memory, crowd->still_pieces, still);
            }
        }
    }
}

static double gap_of_still(const Crowd *crowd, const Body *body, const StillPiece *still,
                           shv_vec2 normal) {
    const Body *fixed = bodies_at(crowd->bodies, still->body);
    return gap_along((PlacedPart){shape_piece(&fixed->def.shape, still->piece), body_pose(fixed)},
                     (PlacedPart){shape_piece(&body->def.shape, still->own_piece), body_pose(body)},
                     normal);
}

/* Gives a line at a seam the normal of the whole surface. */
static void take_true_normal(const Crowd *crowd, int index, StillPiece *still) {
    const Body *body = bodies_at(crowd->bodies, index);
    const Body *fixed = bodies_at(crowd->bodies, still->body);
    const PlacedPart theirs = {shape_piece(&fixed->def.shape, still->piece), body_pose(fixed)};
    const PlacedPart ours = {shape_piece(&body->def.shape, still->own_piece), body_pose(body)};
    const shv_vec2 normal =
        shv_true_normal_of_bodies(crowd->bodies, index, still->body, theirs, ours, still->normal);
    if (!vec_equal(normal, still->normal)) {
        still->normal = normal;
        still->gap = gap_along(theirs, ours, normal);
    }
}

/* The nearest piece gets a line, which serves for all that lie behind it. So a floor of tiles has
 * one. */
static void add_still_contacts(Crowd *crowd, int node, int index) {
    const Body *body = bodies_at(crowd->bodies, index);
    StillPiece *pieces = crowd->still_pieces.items;
    const bool may_have_seams = crowd->still_pieces.count > 1;
    for (int count = crowd->still_pieces.count; count > 0;) {
        int nearest = 0;
        for (int i = 1; i < count; i++) {
            nearest = pieces[i].gap < pieces[nearest].gap ? i : nearest;
        }
        StillPiece line = pieces[nearest];
        pieces[nearest] = pieces[--count];
        if (may_have_seams) {
            take_true_normal(crowd, index, &line);
        }
        const double least =
            line.gap - flush_against(bodies_at(crowd->bodies, line.body), rect_extent(body->extent),
                                     body_tolerance(body));
        for (int i = count - 1; i >= 0; i--) {
            const double gap = gap_of_still(crowd, body, &pieces[i], line.normal);
            if (gap >= least) {
                line.gap = lesser(line.gap, gap);
                pieces[i] = pieces[--count];
            }
        }
        add_contact(crowd, STILL, node, line.normal, line.gap,
                    pair_with_pressure(crowd, line.body, line.piece, index, line.own_piece));
    }
}

static bool follow_links(Crowd *crowd, int link, shv_rect area) {
    for (; link != END_OF_LINKS; link = crowd->neighbours.links.items[link].next) {
        const int other = crowd->neighbours.links.items[link].body;
        const shv_rect bounds = grid_bounds(&crowd->bodies->grid, other);
        if (grid_bounds_meet(&bounds, &area) &&
            !ARRAY_PUSH(&crowd->work->memory, crowd->nearby, other)) {
            return false;
        }
    }
    return true;
}

static bool ask_the_grid(Crowd *crowd, shv_rect area) {
    Ints *nearby = &crowd->nearby;
    if (!shv_grid_gather(&crowd->bodies->grid, &crowd->work->memory, area, nearby)) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < nearby->count; i++) {
        const int other = nearby->items[i];
        nearby->items[count] = other;
        count += !crowd->nodes.items[crowd->node_of.items[other]].is_listed;
    }
    nearby->count = count;
    shv_ints_sort(nearby);
    return true;
}

/* Leaves in `nearby` the bodies within reach of one, by rising index, but for those that are
 * listed: they have the pair already. Either way gives the same list. */
static bool find_nearby(Crowd *crowd, int body) {
    const shv_rect area =
        rect_grown(body_bounds(bodies_at(crowd->bodies, body)), 2 * crowd->max_move);
    const int link = neighbours_first(&crowd->neighbours, body);
    crowd->nearby.count = 0;
    return link == NOT_SOUGHT ? ask_the_grid(crowd, area) : follow_links(crowd, link, area);
}

/* Whether a node's body needs a line against one that stays put. */
static bool minds_still(const CrowdNode *node, const Body *body, const Body *other) {
    const Mover *mover = node->mover;
    /* The exact solver finds its own. */
    return !mover ||
           (!mover->needs_exact_answer && (body_is_pushable(body) || body_is_pushable(other)));
}

static void list_neighbours(Crowd *crowd, int node, int index) {
    const Body *body = bodies_at(crowd->bodies, index);
    crowd->still_pieces.count = 0;
    crowd->work->lookups++;
    if (!find_nearby(crowd, index)) {
        return;
    }
    for (int i = 0; i < crowd->nearby.count; i++) {
        const int other_index = crowd->nearby.items[i];
        const Body *other = bodies_at(crowd->bodies, other_index);
        const int other_node = crowd->node_of.items[other_index];
        const bool can_move = other_node != STILL
                                  ? body_is_pushable(body) || body_is_pushable(other)
                                  : body_gives_way(crowd->bodies, other_index, crowd->rank);
        if (bodies_collide(crowd->bodies, index, other_index) &&
            !crowd->nodes.items[other_node].is_listed &&
            (can_move || minds_still(&crowd->nodes.items[node], body, other))) {
            list_pieces(crowd, node, index, other_index, can_move);
        }
    }
    add_still_contacts(crowd, node, index);
}

static void list_node(Crowd *crowd, int node) {
    const int index = crowd->nodes.items[node].body;
    crowd->nodes.items[node].is_listed = true;
    list_neighbours(crowd, node, index);
    if (partner_of(crowd->bodies, index) != index) {
        list_neighbours(crowd, node, partner_of(crowd->bodies, index));
    }
}

bool shv_crowd_grow(Crowd *crowd) {
    while (crowd->listed < crowd->awake.count && !crowd->work->memory.failed) {
        list_node(crowd, crowd->awake.items[crowd->listed++]);
    }
    return !crowd->work->memory.failed;
}
