/* An island: the bodies that one push reaches, and what is known about them so far. It grows
 * outward from the mover. It reads the world's bodies, and changes none. */
#ifndef SHV_WORLD_PUSH_ISLAND_H
#define SHV_WORLD_PUSH_ISLAND_H

#include "geometry/concave/compound.h"
#include "world/push/mover.h"
#include "world/solver/solver.h"
#include "world/store/body_set.h"
#include "world/sweep/sweep.h"

#include <limits.h>

/* The movers' nodes come first, from this one on. */
enum { MOVER = GROUND + 1 };

/* How far a body may move along a direction, and against it. */
typedef struct Lane {
    shv_vec2 direction;
    double forth, back;
} Lane;

/* One substep: some bodies move a little way, and whatever they meet answers. */
typedef struct Push {
    const Mover *movers;
    int mover_count;
    double share;          /* of their wishes */
    int rank;              /* bodies of higher rank stay put */
    bool pushes_nothing;   /* and so do all others */
    int yielder;           /* a body that gives way though it is not pushable, or NO_BODY */
    const BodySet *passed; /* what the movers pass through, or NULL */
    int most_constraints;  /* with more, it fails at once */
    double max_move;       /* no body moves farther than this */
    double budget_share;   /* of what is left */
    double leeway;         /* the share of the tolerance by which it may break a constraint */
    bool takes_steps;      /* a body that a low lip stops will be lifted over it */
    bool can_be_shorter;   /* it may fail at once if a shorter substep would be much easier */
    /* The mover has turned, changed shape or been put down, so standing still is no answer. */
    bool starts_in_overlap;
    const Lane *lane;        /* of the first mover, or NULL */
    const Body *former;      /* the mover before it turned or changed shape, or NULL */
    bool keeps_former_sides; /* of a new shape; see contacts.c */
} Push;

static inline Push push_of(const Mover *movers, int count, int rank) {
    return (Push){.movers = movers,
                  .mover_count = count,
                  .rank = rank,
                  .yielder = NO_BODY,
                  .most_constraints = INT_MAX,
                  .leeway = 1};
}

/* A push in a step, which leaves a crowd to the quick solver. */
static inline Push small_push_of(const Mover *movers, int count, int rank) {
    Push push = push_of(movers, count, rank);
    push.most_constraints = MOST_EXACT_CONSTRAINTS;
    return push;
}

/* The body behind the problem's node of the same index. */
typedef struct Member {
    /* Its move in the feasible point: the last moves that left no overlap, which at first are no
     * moves at all. The search goes on from there, and falls back on it. */
    shv_vec2 feasible;
    int body;
    int first_candidate, end_candidate;
    bool has_looked_for_pit;
} Member;

/* Two convex parts that are near enough to meet in this push. */
typedef struct Candidate {
    /* A separating line, which saves asking GJK again while the moves leave it open. */
    shv_vec2 normal;
    double gap;
    double tunnel_length; /* a relative move this long could carry one part past the other */
    double tolerance;
    int a, b;           /* b gives way */
    int part_a, part_b; /* past the parts, these are patches */
    int listed_by;      /* a node */
    bool is_constrained;
    bool was_asked;
    bool is_let_through; /* by a one-way body, which then is no part of the surface */
} Candidate;

typedef enum SourceKind {
    SOURCE_OVERLAP,  /* an overlap that the moves would have made */
    SOURCE_RESTING,  /* a pair that touched before the push, so there is no contact to show yet */
    SOURCE_MAX_MOVE, /* a body that would have moved too far */
    SOURCE_TIE,      /* a machine to its path, or a held body to its holder */
    SOURCE_CLIMB,    /* an upright body that would have been pushed up a wall */
    SOURCE_PIT       /* or over a pit */
} SourceKind;

/* Where the problem's constraint of the same index came from. */
typedef struct Source {
    shv_contact contact; /* of an overlap */
    SourceKind kind;
    int candidate;
    int wall; /* of a climb: the source whose constraint it was levelled from */
    bool is_levelled;
    bool excludes_feasible; /* the feasible point breaks it, as when a body slips round a corner */
    bool climbs_step;       /* the same, but only by a step between bodies that count as flush */
    bool has_slowed;        /* the mover, which has hit it even if it then falls short of it */
    bool has_followed;      /* it took the next face in the last round of following */
    bool is_active_at_feasible;
    shv_vec2 normal_at_feasible;
} Source;

static inline bool source_has_candidate(const Source *source) {
    return source->kind == SOURCE_OVERLAP || source->kind == SOURCE_RESTING;
}

typedef struct Island {
    const Bodies *bodies;
    Work *work;
    Push push;
    bool has_feasible; /* false until a push that starts in overlap has an answer */
    Problem problem;
    double tolerance; /* moves and overlaps this small count as none */
    ARRAY(Member) members;
    ARRAY(Source) sources;
    ARRAY(Candidate) candidates;
    int listed;   /* the members before this one have listed their candidates */
    Ints node_of; /* by body; GROUND for one that is no member */
    /* Room for lists. */
    Ints nearby, resting, compound_bodies;
    ARRAY(PosedShape) compound;
    Resistances resistances;
    SweepRoom sweep_room;
    Solver solver;
} Island;

/* Starts an island of the movers, and of what they hold. Close it even if this fails. */
bool shv_island_open(Island *island, const Bodies *bodies, Work *work, const Push *push);
void shv_island_close(Island *island);

/* Makes a body a member, and its partner too. */
bool shv_island_add(Island *island, int body);

bool shv_island_constrain(Island *island, const Constraint *constraint, const Source *source);

/* Gives the solver a problem that is ready to begin. */
Problem *shv_island_problem(Island *island);

/* Leaves the best moves within the constraints in the problem's nodes. False if there are none. */
bool shv_island_solve(Island *island);

static inline const Body *island_body(const Island *island, int body) {
    return bodies_at(island->bodies, body);
}

static inline int node_of(const Island *island, int body) {
    ASSUME(island->members.count > 0 /* it is open */);
    return island->node_of.items[body];
}

/* Whether a body is no member, or joined after the one with this node. */
static inline bool comes_after(const Island *island, int body, int node) {
    return node_of(island, body) == GROUND || node_of(island, body) > node;
}

static inline shv_vec2 move_of(const Island *island, int body) {
    return island->problem.nodes.items[node_of(island, body)].move;
}

static inline shv_vec2 feasible_of(const Island *island, int body) {
    return island->members.items[node_of(island, body)].feasible;
}

/* NULL for a node that is only pushed. */
static inline const Mover *mover_at(const Island *island, int node) {
    const bool is_mover = node >= MOVER && node < MOVER + island->push.mover_count;
    return is_mover ? &island->push.movers[node - MOVER] : NULL;
}

static inline int first_mover(const Island *island) { return island->push.movers[0].body; }

/* The longest of the movers' wishes, as the problem has them. */
static inline shv_vec2 mover_wish(const Island *island) {
    const Node *nodes = island->problem.nodes.items;
    shv_vec2 longest = nodes[MOVER].wish;
    for (int node = MOVER + 1; node < MOVER + island->push.mover_count; node++) {
        longest = vec_length(nodes[node].wish) > vec_length(longest) ? nodes[node].wish : longest;
    }
    return longest;
}

static inline bool island_is_too_large(const Island *island) {
    return island->sources.count > island->push.most_constraints;
}

/* Whether the last solve held the mover to its wish, since nothing fixed or heavy was in its way.
 */
static inline bool mover_is_unopposed(const Island *island) {
    return island->problem.fixed_count > MOVER;
}

static inline bool island_must_stop(const Island *island) {
    return work_must_stop(island->work) || island_is_too_large(island);
}

static inline void island_charge(const Island *island, int64_t cost) {
    island->work->budget.spent += cost;
}

#endif
