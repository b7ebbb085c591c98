#include "world/crowd/crowd.h"

#include "world/crowd/lines.h"

/* A mover that another presses on may go this share as far as that one, so a knock dies away. */
static const double HANDED_ON = 0.6;

/* A node is listed again if its reach has grown by this factor. */
static const double WORTH_LISTING = 1.5;

/* As multiples of its stride: how far the source may go, with all that it pushes, and how far any
 * other mover may. That is less than rule 6 allows, since it sets how far to look. */
static const double SOURCE_REACH = 2;
static const double MOVER_REACH = 1.5;

/* It is rounded to five bits, so that equal walkers get equal reaches. */
static double reach_for(int node, double stride) {
    const double scaled = stride * 0x1p48;
    return (node == SOURCE ? SOURCE_REACH : MOVER_REACH) * (stride + scaled - scaled);
}

static void take_stride(const Crowd *crowd, CrowdNode *node) {
    const Mover *mover = node->mover;
    const double load =
        mover->is_machine || mover->is_carried ? 0 : partner_weight(crowd->bodies, node->body);
    const shv_vec2 wish =
        load > 0 ? vec_scale(mover->wish, mover->weight / (mover->weight + load)) : mover->wish;
    const double size = rect_extent(bodies_at(crowd->bodies, node->body)->extent);
    node->speed = vec_length(wish);
    node->share = node->speed > size && size > 0 ? size / node->speed : 1;
    node->guess = vec_scale(wish, node->share);
}

static int add_node(Crowd *crowd, CrowdNode node) {
    const int index = crowd->nodes.count;
    if (node.mover) {
        take_stride(crowd, &node);
    }
    node.gives_way = body_gives_way(crowd->bodies, node.body, crowd->rank);
    node.rank =
        crowd->takes_lower_ranks ? bodies_at(crowd->bodies, node.body)->def.rank : crowd->rank;
    if (!ARRAY_PUSH(&crowd->work->memory, crowd->nodes, node)) {
        return STILL;
    }
    crowd->node_of.items[node.body] = index;
    crowd->node_of.items[partner_of(crowd->bodies, node.body)] = index;
    return index;
}

int shv_crowd_node(Crowd *crowd, int body, double reach) {
    if (crowd->node_of.items[body] != STILL) {
        return crowd->node_of.items[body];
    }
    const int leader = leader_of(crowd->bodies, body);
    const int place = crowd->takes_movers ? crowd->mover_of.items[leader] : 0;
    const bool takes_part =
        place > 0 && (crowd->takes_lower_ranks ||
                      rank_of_mover(crowd->bodies, &crowd->movers[place - 1]) == crowd->rank);
    return add_node(crowd, (CrowdNode){.mover = takes_part ? &crowd->movers[place - 1] : NULL,
                                       .reach = reach,
                                       .body = leader});
}

void shv_crowd_wake(Crowd *crowd, int node) {
    CrowdNode *woken = node_at(crowd, node);
    if (!woken->is_awake && ARRAY_PUSH(&crowd->work->memory, crowd->awake, node)) {
        woken->is_awake = true;
        crowd->mover_count += woken->mover != NULL;
        woken->reach = woken->mover && woken->speed > 0
                           ? reach_for(node, woken->share * woken->speed)
                           : woken->reach;
    }
}

bool shv_crowd_open(Crowd *crowd, int body, Mover *mover) {
    ASSUME(crowd->nodes.count == 0 /* it is closed */);
    Memory *memory = &crowd->work->memory;
    crowd->pairs.count = crowd->solver.contacts.count = crowd->solver.safe.count = 0;
    crowd->awake.count = crowd->listed = crowd->still_pieces.count = 0;
    crowd->blocks.first_side.count = crowd->blocks.next_side.count = 0;
    crowd->blocks.visits = crowd->tight_count = crowd->mover_count = 0;
    crowd->takes_movers = mover != NULL;
    crowd->is_beside_shelf = crowd->blocks.is_spent = false;
    const int count = crowd->bodies->all.count;
    if ((crowd->node_of.count < count && !(shv_ints_pad(&crowd->mover_of, memory, count) &&
                                           shv_ints_pad(&crowd->node_of, memory, count))) ||
        !ARRAY_PUSH(memory, crowd->nodes, (CrowdNode){.body = NO_BODY}) ||
        add_node(crowd, (CrowdNode){.mover = mover, .body = body}) == STILL) {
        return false;
    }
    shv_crowd_wake(crowd, SOURCE);
    return !memory->failed;
}

void shv_crowd_close(Crowd *crowd) {
    for (int node = SOURCE; node < crowd->nodes.count; node++) {
        crowd->node_of.items[node_at(crowd, node)->body] = STILL;
        crowd->node_of.items[partner_of(crowd->bodies, node_at(crowd, node)->body)] = STILL;
    }
    crowd->nodes.count = 0;
    crowd->passed = NULL;
}

/* Lets a node go as far as one that presses on it. A mover goes less far, unless the two made such
 * a pace together in the last step. */
static void hand_on_reach(Crowd *crowd, double reach, int node, int memory) {
    CrowdNode *pushed = node_at(crowd, node);
    if (pushed->mover && pushed->speed > 0) {
        const double pace =
            memory == NO_PRESSURE ? 0 : pressure_in(&crowd->pressures, memory)->pace;
        reach = clamp(2 * pace, HANDED_ON * reach, reach);
    }
    if (pushed->listed_reach == 0) {
        pushed->reach = greater(pushed->reach, reach);
    } else if (crowd->takes_movers && reach > WORTH_LISTING * pushed->reach &&
               ARRAY_PUSH(&crowd->work->memory, crowd->awake, node)) {
        pushed->reach = reach;
    }
}

/* Adds to the guess for a body that has no wish. Returns whether it seems to be pushed. */
static bool guess_at_push(const CrowdNode *own, CrowdNode *pushed, const Contact *line,
                          bool has_pressed) {
    const double depth = vec_dot(line->normal, vec_sub(own->guess, pushed->guess)) - line->gap;
    /* A walker that backs off does not wake what it pressed, or the old forces would spring free.
     */
    const bool goes_on = has_pressed && (!own->mover || vec_dot(line->normal, own->guess) > 0);
    if (depth <= SAME_ANGLE * own->reach && !goes_on) {
        return false;
    }
    pushed->guess = vec_add_scaled(pushed->guess, line->normal, clamp(depth, 0, own->reach));
    pushed->speed = vec_length(pushed->guess);
    return true;
}

static void spread_from(Crowd *crowd, int node) {
    const CrowdNode *own = node_at(crowd, node);
    for (int i = own->first_line; i < own->end_line; i++) {
        const Contact *line = line_at(crowd, i);
        const int memory = crowd->pairs.items[i].memory;
        CrowdNode *other = node_at(crowd, line->b);
        const bool is_pushed = !other->mover && node_gives_way(crowd, line->b) &&
                               guess_at_push(own, other, line, memory != NO_PRESSURE);
        const bool is_tight = memory != NO_PRESSURE || line->gap <= own->speed + other->speed;
        crowd->tight_count += is_tight;
        if (!other->is_awake && (other->mover ? is_tight : is_pushed)) {
            shv_crowd_wake(crowd, line->b);
        }
        if (own->reach > other->reach && (is_tight || !other->mover)) {
            hand_on_reach(crowd, own->reach, line->b, memory);
        }
    }
    bool is_at_wall = false;
    for (int i = own->first_still; i < own->end_still; i++) {
        is_at_wall |= crowd->still_pieces.items[i].gap <= own->speed;
    }
    crowd->tight_count += is_at_wall;
}

bool shv_crowd_grow(Crowd *crowd, int most_tight) {
    while (crowd->listed < crowd->awake.count && crowd->tight_count <= most_tight &&
           !crowd->work->memory.failed) {
        const int node = crowd->awake.items[crowd->listed++];
        if (node_at(crowd, node)->reach > node_at(crowd, node)->listed_reach) {
            shv_lines_list(crowd, node);
            spread_from(crowd, node);
        }
    }
    return !crowd->work->memory.failed;
}
