/* A world with a player in it, whose every move is judged by the independent method. */
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include "shove/shove.h"

enum { STAGE_CAPACITY = 1024, PLAYER = 0 };

typedef enum Driver { BY_MOVE, BY_STEP } Driver;

/* The call by which every stage moves its bodies, so that one scene tests both. It starts as
 * BY_MOVE. Change it only while no stage is open. */
extern Driver stage_driver;

/* How many ticks broke each rule. */
typedef struct Faults {
    long overlaps;       /* beyond 1e-4 of a unit, for a player of 40 */
    long escapes;        /* a body left the room */
    long freezes;        /* the player was held back though it had a free way forward */
    long jumps;          /* a fixed body moved, or any moved over five times the wish */
    long cut_short;      /* the work bound was reached */
    long false_contacts; /* asking again at a contact's poses gave another answer */
    long snags;          /* the move ended otherwise than among unbroken walls */
    long false_normals;  /* a tile gave a normal that its unbroken wall cannot have */
    long close_calls;    /* no fault: it ended otherwise, but by no more than rounding can cause */
    double worst_overlap;
} Faults;

typedef struct Stage {
    shv_world *world;
    shv_body_id ids[STAGE_CAPACITY];
    int count;
    double scale;      /* 1 for a player 40 wide */
    shv_rect room;     /* all zero for no room */
    double room_angle; /* by which the room is turned about its centre */
    bool is_tangled;   /* overlaps are being cleared, which overrides the other rules */
    Faults faults;
    shv_move_result last;
} Stage;

Stage stage_open(shv_body player, const shv_allocator *allocator);
void stage_close(Stage *stage);

/* Returns the body's index. */
int stage_add(Stage *stage, shv_body body);
shv_body stage_body(const Stage *stage, int index);
void stage_set(Stage *stage, int index, shv_body body);
void stage_set_mode(Stage *stage, int index, shv_mode mode);

/* Moves a body, and judges nothing. */
void stage_drive(Stage *stage, int index, shv_move move);

/* Moves a body, and adds what it did wrong to the faults. */
void stage_move(Stage *stage, int index, shv_move move);

shv_pose pose_of_body(const shv_body *body);

/* The oracle's distance between two bodies, or a lesser positive number if they are far apart.
 * A line or a point that lies along a cut of the other body counts as inside it. */
double bodies_gap(const shv_body *a, const shv_body *b);

/* The deepest overlap that the player or a pushable body has. */
double stage_deepest_overlap(const Stage *stage);

long faults_total(const Faults *faults);

#endif
