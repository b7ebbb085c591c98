/* A crowd: the movers of one substep, the bodies that they reach, and the lines between them all.
 *
 * Each pair that is near enough to meet gets the line that separates it now. Standing still keeps
 * every such line, and no move that keeps them can make an overlap.
 */
#ifndef SHV_WORLD_CROWD_CROWD_H
#define SHV_WORLD_CROWD_CROWD_H

#include "world/crowd/neighbours.h"
#include "world/push/mover.h"
#include "world/solver/gauss_seidel.h"
#include "world/store/carryover.h"
#include "world/sweep/measure.h"

enum { PIECE_BITS = 16 };

/* Node 0 stands for every body that stays put. */
enum { STILL = 0 };

/* The body behind the solver's node of the same index. Its partner shares the node. */
typedef struct CrowdNode {
    const Mover *mover; /* NULL for a body that is only pushed */
    shv_vec2 guess;     /* at its move, from those that push it */
    double speed;       /* the length of that */
    int body;
    int group;     /* another node of its group, and in the end the first */
    bool is_awake; /* it is to have its neighbours listed. Until then it must not move */
    bool is_listed;
    bool is_hit;
} CrowdNode;

/* What the solver's contact of the same index joins, and what was remembered of it. */
typedef struct CrowdPair {
    int body_a, body_b;
    int pieces;        /* as in Pressure */
    float force, pace; /* as in Pressure; 0 if they did not press each other */
} CrowdPair;

/* Nodes that may press on each other in this substep, under the first of them. */
typedef struct CrowdGroup {
    int contact_count, remembered_count, weightless_count;
    int next_mover; /* where its next mover goes in the list of small groups */
    bool needs_exact_answer, is_set_aside;
    double weight;       /* of its movers */
    double wished, made; /* sums of weight * wish . wish, and of weight * wish . move */
    double pace;
    double light_mass; /* what stands in for a weight of 0 */
    float pace_made;
    bool is_jammed;
} CrowdGroup;

/* A piece of a body that stays put, and its distance from the node being listed. */
typedef struct StillPiece {
    shv_vec2 normal;
    double gap;
    int body, piece, own_piece;
} StillPiece;

typedef struct Crowd {
    const Bodies *bodies;
    Work *work;
    int rank;  /* bodies of higher rank stay put */
    int round; /* as in a Pressure */
    double max_move;
    ARRAY(CrowdNode) nodes;
    ARRAY(CrowdPair) pairs;
    ARRAY(CrowdGroup) groups; /* by node */
    GaussSeidel solver;
    Ints node_of; /* by body */
    Ints awake;   /* nodes, in the order of waking */
    int listed;   /* how many of those have been listed */

    const Carryover *carryover;
    Ints pressure_table; /* a hash table of the carryover's pressures, by index plus 1 */
    NeighbourCache neighbours;
    Ints nearby;
    ARRAY(StillPiece) still_pieces;
} Crowd;

/* Call this once in each step, before the rest. */
bool shv_crowd_index_pressures(Crowd *crowd, const Bodies *bodies, Work *work,
                               const Carryover *carryover);

/* Starts a crowd of these movers alone. Close it even if this fails. */
bool shv_crowd_open(Crowd *crowd, const Mover *movers, int count, double share);
void shv_crowd_close(Crowd *crowd);

void shv_crowd_wake(Crowd *crowd, int node);

/* Lists the neighbours of the nodes that are awake, and wakes those that they seem to push. */
bool shv_crowd_grow(Crowd *crowd);

#endif
