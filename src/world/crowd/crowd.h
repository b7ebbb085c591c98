/* A crowd: the bodies that one push reaches, and the lines between them.
 *
 * Each pair that is near enough to meet gets the line that separates it now. Standing still keeps
 * every such line, and no move that keeps them can make an overlap. A crowd grows outward from its
 * first body, and each body has a reach of its own, so nothing far away bears on it.
 */
#ifndef SHV_WORLD_CROWD_CROWD_H
#define SHV_WORLD_CROWD_CROWD_H

#include "world/crowd/pressures.h"
#include "world/push/mover.h"
#include "world/solver/gauss_seidel.h"
#include "world/sweep/sweep.h"

/* Node 0 stands for every body that stays put. The crowd grows from the next. */
enum { STILL = 0, SOURCE = 1 };

/* Whether a node's answer takes it off all the pieces that it stands on. */
typedef enum Foothold { FOOTHOLD_NONE, FOOTHOLD_LEFT, FOOTHOLD_KEPT } Foothold;

/* The body behind the solver's node of the same index. What it holds shares the node. */
typedef struct CrowdNode {
    shv_vec2 guess;      /* a mover's stride, or else a guess at its move from those that push it */
    Mover *mover;        /* NULL for a body that is only pushed */
    double share;        /* of its wish that the stride is */
    double speed;        /* the length of that wish, or of the guess */
    double reach;        /* the longest move that it may make */
    double listed_reach; /* for which it has all its lines. While that is 0, it must not move */
    double inverse_mass;
    int body;
    int rank; /* its own if walkers of several ranks take part, and otherwise the crowd's */
    int first_line, end_line;   /* those that it listed, to bodies that can move */
    int first_still, end_still; /* its still pieces */
    Foothold foothold;
    bool is_awake; /* it has been listed, or is about to be */
    bool has_still_lines;
    bool gives_way, is_hit;
} CrowdNode;

/* What the solver's contact of the same index joins. */
typedef struct CrowdPair {
    int body_a, body_b;
    int piece_a, piece_b;
    int shown; /* the line whose hit it gives: itself, the one that it was levelled from, or none */
    int memory; /* of how hard the two pressed in the last step, or NO_PRESSURE */
    float lip;  /* how far a flush piece stands proud of it, beyond its gap */
    bool bears; /* a block was moved or stopped by it */
} CrowdPair;

enum { NO_LINE = -1 };

/* A piece of a body that stays put, and its line from a node. */
typedef struct StillPiece {
    shv_vec2 normal;
    double gap;
    int body, piece, own_body, own_piece;
} StillPiece;

/* How far along its way a block is when it takes a node along, and through which line. */
typedef struct Pickup {
    double way;
    int node, line;
} Pickup;

/* Room for blocks.h. A side is a line as one of its nodes sees it: twice its index, plus 1 for b.
 */
typedef struct Blocks {
    Ints first_side, next_side; /* by node and by side: a side plus 1, or 0 */
    ARRAY(double) picked_up;    /* by node: the least way so far, or infinity */
    ARRAY(Pickup) queue, members;
    int64_t visits;
    bool is_spent; /* they have had all the work that the crowd's size allows */
} Blocks;

/* What holds for a whole crowd while it is solved. */
typedef struct CrowdMeasures {
    double weight, wished; /* sums over its movers of weight, and of weight * stride . stride */
    double gap;            /* that the sweeps aim for */
    double pushed_weight;  /* of the other bodies that are awake */
    double light_mass;     /* what stands in for a weight of 0 */
    double reach;          /* of its source */
    int weightless_count;
    bool is_warm;    /* some pressure is remembered */
    bool catches_up; /* its movers of the highest rank are few, or machines */
} CrowdMeasures;

typedef struct Crowd {
    Bodies *bodies;
    Work *work;
    Report *report;
    Pressures pressures;

    int rank;               /* bodies of higher rank stay put */
    bool takes_lower_ranks; /* or else their walkers are only pushed, and keep their turn */
    int round;              /* as in a Pressure */
    const BodySet *passed;  /* what the source passes through, or NULL */
    Mover *movers;          /* those that may join */
    Ints mover_of;          /* by body: its place among those plus 1, or 0, or -1 if it has slid */

    ARRAY(CrowdNode) nodes;
    ARRAY(CrowdPair) pairs;
    GaussSeidel solver;
    CrowdMeasures measures;
    Ints node_of;    /* by body */
    Ints awake;      /* nodes, in the order of waking. One whose reach has grown comes again */
    int listed;      /* how many of those have been listed */
    int tight_count; /* of the lines that could bear force, going by the guesses */
    int mover_count;
    bool is_beside_shelf; /* some node is, so its lines may not tell all that it would meet */
    bool takes_movers; /* until it is being solved. Later ones are only pushed, and keep their turn
                        */

    ARRAY(StillPiece) still_pieces;
    Ints nearby;
    Blocks blocks;
    SweepRoom sweep_room;
} Crowd;

/* Says which bodies give way to the crowds that follow, and how their pressures are filed. */
static inline void crowd_set_round(Crowd *crowd, int rank, int round) {
    crowd->rank = rank;
    crowd->takes_lower_ranks = false;
    crowd->round = round;
}

/* Starts a crowd of one body, which may have no mover. Close it even if this fails. */
bool shv_crowd_open(Crowd *crowd, int body, Mover *mover);
void shv_crowd_close(Crowd *crowd);

/* Gives a body a node that sleeps, unless it has one. Returns that, or STILL if memory runs out. */
int shv_crowd_node(Crowd *crowd, int body, double reach);

void shv_crowd_wake(Crowd *crowd, int node);

/* Lists the nodes that are awake, and wakes those that they press on or seem to push. It stops
 * once it has over so many tight lines. */
bool shv_crowd_grow(Crowd *crowd, int most_tight);

/* Makes the safe moves, and reports them and the hits. A body with no hit gets its stride, or stays
 * put. Unless it `moves`, the whole crowd stands still. */
void shv_crowd_finish(Crowd *crowd, bool moves);

/* Moves a crowd that has grown, by the quick solver. Its pressures are added to `next`, unless
 * that is NULL. */
void shv_crowd_solve(Crowd *crowd, Carryover *next);

static inline CrowdNode *node_at(const Crowd *crowd, int node) { return &crowd->nodes.items[node]; }

static inline Contact *line_at(const Crowd *crowd, int line) {
    return &crowd->solver.contacts.items[line];
}

static inline shv_vec2 safe_move(const Crowd *crowd, int node) {
    return crowd->solver.safe.items[node].move;
}

/* The gap that a line has left at the safe moves. */
static inline double slack_of_line(const Crowd *crowd, const Contact *line) {
    return line->gap +
           vec_dot(line->normal, vec_sub(safe_move(crowd, line->b), safe_move(crowd, line->a)));
}

static inline PlacedPart piece_standing(const Crowd *crowd, int body, int piece) {
    return piece_after(bodies_at(crowd->bodies, body), piece, (shv_vec2){0, 0});
}

static inline shv_vec2 stride_of(const CrowdNode *node) {
    return node->mover ? node->guess : (shv_vec2){0, 0};
}

/* A crowd's movers are all machines or all walkers. */
static inline bool is_driven_by_machines(const Crowd *crowd) {
    return node_at(crowd, SOURCE)->mover && node_at(crowd, SOURCE)->mover->is_machine;
}

static inline bool node_gives_way(const Crowd *crowd, int node) {
    return node_at(crowd, node)->gives_way;
}

/* Walkers have their own ranks. Machines, and bodies that are carried, all have the highest. */
static inline int rank_of_mover(const Bodies *bodies, const Mover *mover) {
    return mover->is_machine || mover->is_carried ? INT_MAX
                                                  : bodies_at(bodies, mover->body)->def.rank;
}

/* No weight slows a machine. A walker of the crowd's rank holds its ground, also out of its turn.
 */
static inline double node_weight(const Crowd *crowd, const CrowdNode *node) {
    const double load = partner_weight(crowd->bodies, node->body);
    if (node->mover || is_driven_by_machines(crowd)) {
        return node->mover ? node->mover->weight + load : 0;
    }
    const shv_body *body = &bodies_at(crowd->bodies, node->body)->def;
    return body->weight + load +
           (crowd->mover_of.items[node->body] != 0 && body->rank == crowd->rank);
}

#endif
