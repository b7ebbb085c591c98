#include "world/crowd/crowd.h"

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
