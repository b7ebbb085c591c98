/* One step moves everything in a world at once: walkers, machines, belts, and all that they push.
 *
 * A walker is a pushable body with a wish. A machine is a solid, a wall or a ghost with a wish,
 * such as a door or a piston.
 */
#ifndef SHV_STEP_H
#define SHV_STEP_H

#include "shove/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What a body wishes to do in one step. A change of shape comes first, then the turn, then the
 * slide, then the fall. Zero is the default of every field but the body. */
typedef struct shv_wish {
    shv_body_id body;
    /* A body with an up walks the level part of this, along its floor. The rest counts toward its
     * fall. With no level part it is pushed as a crate is. */
    shv_vec2 by;
    /* How far a pushable body with an up falls, or if negative, rises. That pushes nothing. Ask for
     * some fall in every step, also while the body stands. */
    double fall;
    double turn;            /* in degrees */
    const shv_shape *shape; /* the shape to take, or NULL to keep it */
    /* A pushable body to pull or carry. In this step the two slide as one, whatever moves them, and
     * do not collide. It has no wish of its own, and no higher rank than a walker that holds it. */
    shv_body_id holds;
    bool
        crushes; /* a machine that holds nothing goes on when there is no room, and does not wait */
    bool no_slip;      /* a walker does not slip round corners, whatever its `slip` */
    bool stops_at_hit; /* a walker goes straight to the first body in its way, and pushes nothing */
    bool drops;        /* the body passes through one-way bodies in this step */
} shv_wish;

/* Later releases may add kinds. */
typedef enum shv_event_kind {
    SHV_EVENT_HIT, /* b pressed against a. Two that press each other have one event between them */
    SHV_EVENT_ENTER,   /* b, a pushable or sensed body, came inside the ghost a. A touch does not */
    SHV_EVENT_LEAVE,   /* b is no longer inside a. That also comes after either one is removed */
    SHV_EVENT_CRUSHED, /* the machine a went on through b, which had no room */
    SHV_EVENT_STUCK    /* b overlaps another body and has no way out; a is all zero */
} shv_event_kind;

typedef struct shv_event {
    shv_event_kind kind;
    shv_body_id a, b;
    shv_vec2 normal; /* of a hit: a unit vector out of a. Otherwise zero */
    shv_vec2 point;  /* of a hit or an enter: where the two touched in the step. Else zero */
} shv_event;

/* What came of a wish. */
typedef struct shv_outcome {
    shv_vec2 position; /* where the body stands after the whole step */
    double angle;
    bool turned;      /* false if no turn was asked, or there was no room for all of it */
    bool reshaped;    /* the same for a change of shape */
    bool landed;      /* a floor stopped its fall, as it does in every step while the body stands */
    bool bumped;      /* a ceiling stopped its rise */
    shv_vec2 carried; /* how far its floor carried it */
} shv_outcome;

/* The arrays belong to the world, and last until its next step, move, try or load. */
typedef struct shv_world_step_result {
    /* After SHV_WORK_LIMIT or SHV_STUCK the other fields still hold. After any other status but
     * SHV_OK nothing has moved. */
    shv_status status;
    size_t bad_wish; /* the index of the wish that was refused, or else the count of wishes */
    const shv_outcome *outcomes; /* one for each wish, in their order */
    const shv_event *events;     /* a pair's events come in the order in which they happened */
    size_t event_count;
    const shv_moved *moved; /* every body whose position changed */
    size_t moved_count;
    /* For showing GJK-EPA at work, as in shv_move_result. A big crowd has only its hit events. */
    const shv_contact *contacts;
    size_t contact_count;
    size_t queries, queries_saved;
} shv_world_step_result;

/* Makes all the wishes at once. Their order changes no bit. Call it every tick, even with no
 * wishes: it also runs belts, clears overlaps and watches ghosts. */
SHV_API shv_world_step_result shv_world_step(shv_world *world, const shv_wish *wishes,
                                             size_t count);

/* A dry run of one wish. It tells where the bodies would go and what would be hit, and changes
 * nothing. Belts stand still in it, overlaps stay, and it has no enter or leave events. */
SHV_API shv_world_step_result shv_world_try(shv_world *world, const shv_wish *wish);

/* The surfaces that a body with an up touches. A body with no up touches none. */
typedef struct shv_footing {
    shv_status status;
    bool floor, wall, ceiling;
    /* The floor; of several, the one that is most nearly under the body's middle. Else all zero. */
    shv_body_id body;
    shv_vec2 normal;      /* a unit vector out of that floor */
    shv_vec2 wall_normal; /* the same for the wall */
    /* Of several, the one that is most nearly beside the body's middle, or over it. */
    shv_body_id wall_body, ceiling_body;
    shv_vec2 ceiling_normal;
} shv_footing;

/* It depends only on where the bodies are now. A body that is wedged between walls stands, on a
 * floor whose normal is its up. */
SHV_API shv_footing shv_body_footing(shv_world *world, shv_body_id id);

#ifdef __cplusplus
}
#endif

#endif
