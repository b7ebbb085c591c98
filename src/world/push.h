/* One step of a push: a body moves a little way, and whatever it meets answers. */
#ifndef SHV_WORLD_PUSH_H
#define SHV_WORLD_PUSH_H

#include "world/bodies.h"
#include "world/solver.h"

/* More links than this make a crowd. Bold limits among so many would contradict each other. */
enum { FEW_LINKS = 16 };

typedef struct PushRequest {
    int driver;
    shv_vec2 wish;
    double cap;          /* no body moves farther than this */
    double budget_share; /* of what is left */
    bool can_be_shorter; /* it may fail at once if a shorter step would be much easier */
    /* The driver has turned, changed shape or been put down, so standing still is no answer. */
    bool starts_in_overlap;
    const shv_shape *former_shape; /* after a change of shape, it says which side things are on */
} PushRequest;

/* Two convex parts near enough to meet in this step. */
typedef struct Pair {
    /* A line between them, which saves asking GJK again while the moves leave it open. */
    shv_vec2 normal;
    double gap;
    double leap; /* a relative move this long could carry one past the other */
    double tolerance;
    int a, b; /* b gives way */
    int part_a, part_b;
    bool is_linked;
    bool was_asked;
    bool rests; /* in a crowd: the two touch along a face before the step */
} Pair;

/* Where the limit of the same index came from. */
typedef struct Link {
    shv_contact contact;
    int pair;         /* -1 for a limit on speed */
    bool is_bold;     /* the anchor lies outside its half-plane */
    bool is_resting;  /* it was linked for touching, so it has no contact yet */
    bool was_pressed; /* at the anchor */
} Link;

/* The body behind the node of the same index. */
typedef struct Member {
    shv_vec2 anchor; /* its move in the last answer that had no overlap; at first, no move */
    int body;
    int first_pair, end_pair;
} Member;

typedef struct Push {
    PushRequest request;
    double tolerance;     /* the least of its members' */
    double precision;     /* to which limits are solved */
    bool anchor_is_clear; /* false until a push that starts in overlap has an answer */
    bool has_answer;
    bool allows_bold;
    bool awaits_crowd; /* should many links turn up, crowd.c is to take over */
    int gathered;      /* members before this one have listed their pairs */
    Problem problem;
    Solver solver;
    ARRAY(Member) members;
    ARRAY(Link) links;
    ARRAY(Pair) pairs;
    Ints nearby;
} Push;

static inline bool push_meets_crowd(const Push *push) {
    return push->awaits_crowd && push->links.count > FEW_LINKS;
}

void shv_push_free(Push *push, Heap *heap);

/* Makes the step and reports it. False if it found no answer, and then nothing has moved. */
bool shv_push(shv_world *world, const PushRequest *request);

/* Starts and ends the list of members, for a push that is solved some other way. */
bool shv_push_begin(shv_world *world, const PushRequest *request);
void shv_push_end(shv_world *world);

#endif
