#include "world/crowd/blocks.h"

#include "world/crowd/lines.h"
#include "world/store/heap.h"

enum { VISITS_PER_NODE = 32, SPARE_VISITS = 4096, MOST_ROOM_PASSES = 6, MOST_DEFLECTIONS = 2 };

/* A line that is parallel to the way but for rounding does not close. */
static const double LEAST_CLOSING = 1e-12;

/* A body is not pushed along a wall that would take it out of the way more slowly than this. */
static const double LEAST_ESCAPE = 0.05;

static bool comes_later(const Pickup *a, const Pickup *b) {
    return a->way > b->way || (a->way == b->way && a->node > b->node);
}

DEFINE_HEAP(pickups, Pickup, comes_later)

/* A line as one of its nodes sees it. */
typedef struct LineSide {
    shv_vec2 toward;
    double slack; /* at the safe moves */
    int other, line;
} LineSide;

static inline LineSide side_at(const Crowd *crowd, int entry) {
    const int index = (entry - 1) / 2;
    const Contact *line = line_at(crowd, index);
    const bool is_of_a = entry % 2 == 1;
    return (LineSide){is_of_a ? line->normal : vec_neg(line->normal), slack_of_line(crowd, line),
                      is_of_a ? line->b : line->a, index};
}

static int first_entry(const Crowd *crowd, int node) {
    return crowd->blocks.first_side.items[node];
}

static int next_entry(const Crowd *crowd, int entry) {
    return crowd->blocks.next_side.items[entry - 1];
}

bool shv_blocks_prepare(Crowd *crowd) {
    Blocks *blocks = &crowd->blocks;
    Memory *memory = &crowd->work->memory;
    const int count = crowd->nodes.count;
    if (memory->failed || !ARRAY_RESERVE(memory, crowd->solver.safe, count) ||
        !ARRAY_RESERVE(memory, blocks->picked_up, count) ||
        !ARRAY_RESERVE(memory, blocks->members, count) ||
        !ARRAY_RESERVE(memory, blocks->next_side, 2 * crowd->pairs.count) ||
        !ARRAY_RESERVE(memory, blocks->queue, 2 * crowd->pairs.count + 1) ||
        !ARRAY_RESERVE(memory, blocks->first_side, count)) {
        return false;
    }
    while (crowd->solver.safe.count < count) {
        crowd->solver.safe.items[crowd->solver.safe.count++] = (SafeMove){.has_arrived = true};
    }
    while (blocks->first_side.count < count) {
        blocks->picked_up.items[blocks->first_side.count] = INFINITY;
        blocks->first_side.items[blocks->first_side.count++] = 0;
    }
    while (blocks->next_side.count < 2 * crowd->pairs.count) {
        const int side = blocks->next_side.count++;
        const Contact *line = line_at(crowd, side / 2);
        int *first = &blocks->first_side.items[side % 2 ? line->b : line->a];
        blocks->next_side.items[side] = *first;
        *first = side + 1;
    }
    return true;
}

static bool make_sure_of_lines(Crowd *crowd, int node) {
    if (node_at(crowd, node)->listed_reach > 0) {
        return true;
    }
    shv_lines_list(crowd, node);
    shv_lines_add_still(crowd, node);
    return shv_blocks_prepare(crowd);
}

/* How much farther a node's reach lets it go along a direction. */
static double way_left(const Crowd *crowd, int node, shv_vec2 direction) {
    const shv_vec2 move = safe_move(crowd, node);
    const double reach = node_at(crowd, node)->reach;
    const double aside = vec_cross(move, direction);
    return greater(sqrt(greater(reach * reach - aside * aside, 0)) - vec_dot(move, direction), 0);
}

/* One move of a block. */
typedef struct Shove {
    shv_vec2 direction;
    double way; /* that is wanted, and afterwards that was made */
    int node;
    int pinned;        /* a node that must stay, or STILL */
    bool minds_weight; /* it stops where the sum of rule 11 is least */
    int stopped_by;    /* afterwards: a line, or NO_LINE */
} Shove;

static void pick_up_neighbours(Crowd *crowd, const Shove *shove, Pickup from) {
    Blocks *blocks = &crowd->blocks;
    for (int entry = first_entry(crowd, from.node); entry != 0; entry = next_entry(crowd, entry)) {
        const LineSide side = side_at(crowd, entry);
        const double closing = vec_dot(side.toward, shove->direction);
        const double way = from.way + greater(side.slack, 0) / greater(closing, LEAST_CLOSING);
        if (closing > LEAST_CLOSING &&
            way < lesser(shove->way, blocks->picked_up.items[side.other])) {
            blocks->picked_up.items[side.other] = way;
            pickups_push(blocks->queue.items, (size_t)blocks->queue.count++,
                         (Pickup){way, side.other, side.line});
        }
    }
}

/* Dijkstra's search. It lists the block's members, and shortens the way to what they can make. */
static void gather_block(Crowd *crowd, Shove *shove) {
    Blocks *blocks = &crowd->blocks;
    const int rank = node_at(crowd, shove->node)->rank;
    /* Half the slope of rule 11's sum is pull + mass * way. */
    double pull = 0;
    double mass = 0;
    blocks->picked_up.items[shove->node] = 0;
    blocks->queue.items[blocks->queue.count++] = (Pickup){0, shove->node, NO_LINE};
    while (blocks->queue.count > 0 && blocks->queue.items[0].way < shove->way &&
           !(mass > 0 && pull + mass * blocks->queue.items[0].way >= 0)) {
        const Pickup next = pickups_pop(blocks->queue.items, (size_t)blocks->queue.count--);
        if (next.way > blocks->picked_up.items[next.node]) {
            continue;
        }
        blocks->members.items[blocks->members.count++] = next;
        const bool can_go = next.node == shove->node ||
                            (next.node != shove->pinned && node_gives_way(crowd, next.node) &&
                             node_at(crowd, next.node)->rank <= rank);
        if (!can_go || !make_sure_of_lines(crowd, next.node)) {
            shove->way = next.way;
            shove->stopped_by = next.line;
            return;
        }
        const CrowdNode *node = node_at(crowd, next.node);
        const double weight =
            shove->minds_weight && node->rank == rank ? node_weight(crowd, node) : 0;
        const shv_vec2 miss = vec_sub(safe_move(crowd, next.node), stride_of(node));
        pull += weight * (vec_dot(miss, shove->direction) - next.way);
        mass += weight;
        shove->way = lesser(shove->way, next.way + way_left(crowd, next.node, shove->direction));
        pick_up_neighbours(crowd, shove, next);
    }
    if (mass > 0) {
        const double latest = blocks->members.items[blocks->members.count - 1].way;
        shove->way = lesser(shove->way, greater(-pull / mass, latest));
    }
}

static Shove move_block(Crowd *crowd, Shove shove) {
    Blocks *blocks = &crowd->blocks;
    shove.stopped_by = NO_LINE;
    gather_block(crowd, &shove);
    blocks->visits += blocks->members.count + 1;
    blocks->is_spent =
        crowd->work->memory.failed ||
        blocks->visits > (int64_t)VISITS_PER_NODE * crowd->nodes.count + SPARE_VISITS;
    blocks->picked_up.items[shove.node] = INFINITY;
    while (blocks->queue.count > 0) {
        blocks->picked_up.items[blocks->queue.items[--blocks->queue.count].node] = INFINITY;
    }
    /* The last member may have stopped it, and then so has the chain that leads there. */
    for (int stopper = shove.stopped_by == NO_LINE
                           ? -1
                           : blocks->members.items[blocks->members.count - 1].node;
         blocks->members.count > 0;) {
        const Pickup member = blocks->members.items[--blocks->members.count];
        blocks->picked_up.items[member.node] = INFINITY;
        if (member.way < shove.way) {
            shv_vec2 *move = &crowd->solver.safe.items[member.node].move;
            *move = vec_add_scaled(*move, shove.direction, shove.way - member.way);
        }
        if (member.line != NO_LINE && (member.way < shove.way || member.node == stopper)) {
            const Contact *line = line_at(crowd, member.line);
            crowd->pairs.items[member.line].bears = true;
            stopper = member.node == stopper ? line->a + line->b - stopper : stopper;
        }
    }
    return shove;
}

/* Moves a node's block so far along a normal, and along the walls that stop it. Returns the depth
 * that is left. */
static double push_out(Crowd *crowd, int node, int pinned, shv_vec2 normal, double depth) {
    Shove shove = {.direction = normal, .node = node, .pinned = pinned};
    for (int turns = 0; turns <= MOST_DEFLECTIONS && node_gives_way(crowd, node); turns++) {
        const double escape = vec_dot(shove.direction, normal);
        shove.way = depth / escape;
        shove = move_block(crowd, shove);
        depth -= shove.way * escape;
        if (shove.stopped_by == NO_LINE) {
            break;
        }
        const shv_vec2 along = vec_perp(line_at(crowd, shove.stopped_by)->normal);
        shove.direction = vec_scale(along, copysign(1, vec_dot(along, normal)));
        if (vec_dot(shove.direction, normal) < LEAST_ESCAPE) {
            break;
        }
    }
    return depth;
}

static double depth_at(const LineSide *side, shv_vec2 ahead) {
    return vec_dot(side->toward, ahead) - side->slack;
}

static double worst_depth(const Crowd *crowd, int node, shv_vec2 ahead) {
    double worst = 0;
    for (int entry = first_entry(crowd, node); entry != 0; entry = next_entry(crowd, entry)) {
        const LineSide side = side_at(crowd, entry);
        worst = greater(worst, depth_at(&side, ahead));
    }
    return worst;
}

/* Deals with the lines that are over so deep. Returns how much room that has made in all. */
static double clear_lines(Crowd *crowd, int node, shv_vec2 ahead, double least, bool may_recoil) {
    double gain = 0;
    for (int entry = first_entry(crowd, node); entry != 0 && !crowd->blocks.is_spent;
         entry = next_entry(crowd, entry)) {
        const LineSide side = side_at(crowd, entry);
        const double depth = depth_at(&side, ahead);
        if (depth > least) {
            crowd->pairs.items[side.line].bears = true;
            double left = push_out(crowd, side.other, node, side.toward, depth);
            if (may_recoil && left > NEGLIGIBLE * least) {
                left = push_out(crowd, node, side.other, vec_neg(side.toward), left);
            }
            gain += depth - left;
        }
    }
    return gain;
}

double shv_blocks_make_room(Crowd *crowd, int node, shv_vec2 ahead, double tolerance,
                            bool may_recoil) {
    double worst = worst_depth(crowd, node, ahead);
    for (int pass = 0; pass < MOST_ROOM_PASSES && worst > tolerance; pass++) {
        /* The blocks of the deepest lines often clear the others too. */
        double gain = clear_lines(crowd, node, ahead, greater(0.9 * worst, tolerance), may_recoil);
        gain += clear_lines(crowd, node, ahead, tolerance, may_recoil);
        worst = worst_depth(crowd, node, ahead);
        if (gain < LEAST_ESCAPE * worst) {
            break;
        }
    }
    return worst;
}

/* Returns whether the mover has got there. */
static bool go_toward(Crowd *crowd, int node, shv_vec2 goal) {
    const shv_vec2 rest = vec_sub(goal, safe_move(crowd, node));
    const double length = vec_length(rest);
    const Shove shove = {vec_scale(rest, 1 / greater(length, SMALLEST_LENGTH)), length, node,
                         .minds_weight = !is_driven_by_machines(crowd)};
    const bool arrives = length <= noise_at(node_at(crowd, node)->reach) ||
                         move_block(crowd, shove).way >= length - noise_at(length);
    if (arrives) {
        crowd->solver.safe.items[node].move = goal;
    }
    return arrives;
}

void shv_blocks_catch_up(Crowd *crowd, int node, shv_vec2 goal) {
    const bool is_unopposed = is_driven_by_machines(crowd) ||
                              (crowd->mover_count == 1 && crowd->measures.pushed_weight == 0);
    if (!crowd->blocks.is_spent && !go_toward(crowd, node, goal) && is_unopposed) {
        (void)shv_blocks_make_room(crowd, node, vec_sub(goal, safe_move(crowd, node)),
                                   noise_at(node_at(crowd, node)->reach), false);
        (void)(crowd->work->memory.failed || go_toward(crowd, node, goal));
    }
}

double shv_blocks_push_out(Crowd *crowd, int node, shv_vec2 normal, double depth) {
    return push_out(crowd, node, STILL, normal, depth);
}

void shv_blocks_list_resistances(Crowd *crowd, shv_vec2 ahead, double tolerance,
                                 Resistances *found) {
    found->count = 0;
    for (int entry = shv_blocks_prepare(crowd) ? first_entry(crowd, SOURCE) : 0; entry != 0;
         entry = next_entry(crowd, entry)) {
        const LineSide side = side_at(crowd, entry);
        const CrowdPair *pair = &crowd->pairs.items[side.line];
        const Resistance met = {side.toward, depth_at(&side, ahead),
                                line_at(crowd, side.line)->a == SOURCE ? pair->body_b
                                                                       : pair->body_a};
        if (met.force > tolerance && side.other != STILL) {
            (void)ARRAY_PUSH(&crowd->work->memory, *found, met);
        }
    }
}
