/* A world of bodies that push one another, without friction, inertia or spin.
 *
 * Use a world from one thread at a time; separate worlds share nothing. A call that returns an
 * error, SHV_OUT_OF_MEMORY included, leaves the world as it was.
 */
#ifndef SHV_WORLD_H
#define SHV_WORLD_H

#include "shove/query.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SHV_MAX_WEIGHT 1e6

typedef struct shv_world shv_world;

/* Names a body in its own world, until it is removed. All zero names none. */
typedef struct shv_body_id {
    uint32_t index; /* counts from 0 in order of adding; a removed body's index is used again */
    uint32_t generation;
} shv_body_id;

/* How a body answers when another moves into it. shv_world_move can move a body of any mode. In a
 * step, any but a pushable body makes its wish as a machine does, and so passes through walls. */
typedef enum shv_mode {
    SHV_MODE_SOLID = 0, /* pushes the other out */
    SHV_MODE_PUSHABLE,  /* gives way */
    SHV_MODE_GHOST,     /* reports the contact, and nothing moves */
    SHV_MODE_WALL       /* solid scenery: when moved, it stays in the walls that it overlaps */
} shv_mode;

/* Zero is the default of every field but the shape. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): new fields can only go last */
typedef struct shv_body {
    shv_shape shape; /* a polygon is borrowed, and must outlive the body */
    shv_vec2 position;
    double angle; /* in degrees */
    shv_mode mode;
    /* A body that pushes a total weight w makes 1 / (1 + w) of its wish. In a step its own weight p
     * counts too, and it makes (1 + p) / (1 + p + w). */
    double weight;
    uint32_t layers;  /* the layers it is on, a bit each; 0 means bit 0 */
    uint32_t ignores; /* two bodies meet unless either ignores a layer that the other is on */
    void *user;
    int rank; /* a walker never moves a body of higher rank, even through a chain */
    /* A solid or a wall blocks only from above, which is its own -y, whatever its outline. */
    bool one_way;
    /* How far it carries pushable bodies in each step: a ghost those inside it, and any other body
     * those that stand on it. */
    shv_vec2 belt;
    /* For a side view. With an up, of any length, a body stands on floors and can fall. */
    shv_vec2 up;
    double max_slope; /* of a floor, in degrees from level, and under 90. 0 means 50 */
    double step_up;   /* the highest lip that it walks onto, or is pushed onto */
    double slip;      /* it is moved round a corner that it clips by no more than this */
    /* A ghost slides and turns with its parent, and is removed with it. Its position and angle are
     * still the world's. Bodies that parents link never report each other. */
    shv_body_id parent;
    uint32_t senses; /* the layers on which a ghost reports solids, walls and ghosts too */
    uint64_t tag;    /* yours, like `user`, but a save keeps it */
} shv_body;

/* `allocator` may be NULL. Returns NULL if memory runs out. */
SHV_API shv_world *shv_world_create(const shv_allocator *allocator);
SHV_API void shv_world_destroy(shv_world *world);

/* Why the last call that was refused failed, as in "max_slope must be from 0 to under 90". If a
 * field was wrong, the text starts with its name. It is valid for ever, and empty at first. Calls
 * that take a const world leave it as it is. */
SHV_API const char *shv_world_error(const shv_world *world);

/* The broad phase skips pairs that are far apart. It starts on, and changes no result. */
SHV_API shv_status shv_world_set_broad_phase(shv_world *world, bool on);

/* Adding or setting a body pushes nothing. The next step or move first clears the overlaps of
 * pushable bodies, and a move those of its own body too. shv_body_add's `id` may be NULL. Setting
 * a parent takes its ghosts along. */
SHV_API shv_status shv_body_add(shv_world *world, const shv_body *body, shv_body_id *id);
SHV_API shv_status shv_body_get(const shv_world *world, shv_body_id id, shv_body *body);
SHV_API shv_status shv_body_set(shv_world *world, shv_body_id id, const shv_body *body);
SHV_API shv_status shv_body_remove(shv_world *world, shv_body_id id);

/* Walks over all the bodies, by rising index. Start with an id of all zero. Returns false when
 * there is no next body. The present body may be removed on the way. */
SHV_API bool shv_world_next_body(const shv_world *world, shv_body_id *id);

/* What a body wishes to do. A change of shape comes first, then the turn, then the slide. */
typedef struct shv_move {
    shv_vec2 by;
    double turn;            /* in degrees */
    const shv_shape *shape; /* the shape to take, or NULL to keep it */
    bool naive; /* for teaching: applies each vector once in turn, and may leave overlaps */
} shv_move;

/* An overlap, as it was found before it was resolved. A pair appears once, at its deepest. */
typedef struct shv_contact {
    shv_body_id a, b;        /* b gives way; against a ghost, b is the body that was moved */
    shv_vec2 vector;         /* the penetration vector, which moves b out of a */
    shv_vec2 point;          /* on a's outline, where the vector ends */
    shv_pose pose_a, pose_b; /* where the two stood */
    int part_a, part_b;      /* SHV_METHOD_GJK on these parts, at those poses, repeats the query */
    shv_effort effort;
    /* The parts' own vector would lead into something else, as it does at a seam or in a wedge.
     * `vector` and `point` then go by the surroundings, and are not what the query gives. */
    bool at_joint;
} shv_contact;

/* A body that a move changed, and where it stood before. */
typedef struct shv_moved {
    shv_body_id id;
    shv_vec2 from, to;
} shv_moved;

/* The arrays belong to the world, and last until its next step, move, try or load. */
typedef struct shv_move_result {
    shv_status status; /* after SHV_WORK_LIMIT or SHV_STUCK the other fields still hold */
    shv_vec2 position; /* where the body stands now, also after an error but SHV_STALE_ID */
    double angle;      /* likewise */
    bool turned;       /* false if no turn was asked, or there was no room */
    bool reshaped;     /* the same for a change of shape */
    const shv_contact *contacts;
    size_t contact_count;
    const shv_moved *moved; /* every body whose position changed */
    size_t moved_count;
    size_t queries;       /* pairs that were measured, by GJK-EPA or a closed form */
    size_t queries_saved; /* pairs that the broad phase ruled out */
} shv_move_result;

/* Moves one body, and whatever it pushes, so that nothing overlaps or passes through anything.
 * It pushes no body of a higher rank, and its own weight does not count. The result depends only on
 * the bodies and the move, bit for bit. To move many bodies, see shv_world_step. */
SHV_API shv_move_result shv_world_move(shv_world *world, shv_body_id id, const shv_move *move);

/* Which bodies a query passes over. NULL, or all zero, passes over none. */
typedef struct shv_filter {
    uint32_t ignores; /* bodies on any of these layers */
    shv_body_id skip; /* this body, such as the one that asks */
    bool skip_ghosts;
    uint32_t layers; /* bodies that ignore any of these: give the layers that the asker is on */
    /* For casts and rays: the bodies that the motion only touches, runs along or leaves, and
     * one-way bodies that would not block it. So a body can look ahead along its floor, and a ray
     * can go on from where another one hit. */
    bool skip_unentered;
} shv_filter;

typedef struct shv_world_cast_result {
    shv_cast_result cast;
    shv_body_id body; /* the first body hit; of several at once, the lowest index */
} shv_world_cast_result;

SHV_API shv_world_cast_result shv_world_cast(const shv_world *world, const shv_shape *shape,
                                             shv_pose pose, shv_vec2 motion,
                                             const shv_filter *filter);

SHV_API shv_world_cast_result shv_world_raycast(const shv_world *world, shv_vec2 origin,
                                                shv_vec2 motion, const shv_filter *filter);

typedef struct shv_world_hits_result {
    shv_status status;
    size_t count; /* how many bodies were hit, which may be more than were stored */
} shv_world_hits_result;

/* These two go on through whatever they hit, and give each body's first hit. They store up to
 * `capacity` hits: the nearest, in order of time and then of index. */
SHV_API shv_world_hits_result shv_world_cast_all(const shv_world *world, const shv_shape *shape,
                                                 shv_pose pose, shv_vec2 motion,
                                                 const shv_filter *filter,
                                                 shv_world_cast_result *hits, size_t capacity);

SHV_API shv_world_hits_result shv_world_raycast_all(const shv_world *world, shv_vec2 origin,
                                                    shv_vec2 motion, const shv_filter *filter,
                                                    shv_world_cast_result *hits, size_t capacity);

typedef struct shv_world_overlap_result {
    shv_status status;
    size_t count; /* how many bodies overlap, which may be more than were stored */
} shv_world_overlap_result;

/* Finds the bodies that overlap or touch a shape. Stores up to `capacity` of them in `found`:
 * those of lowest index, in order. */
SHV_API shv_world_overlap_result shv_world_overlap(const shv_world *world, const shv_shape *shape,
                                                   shv_pose pose, const shv_filter *filter,
                                                   shv_body_id *found, size_t capacity);

/* The same for the bodies that hold a point, inside them or on their outlines. */
SHV_API shv_world_overlap_result shv_world_overlap_point(const shv_world *world, shv_vec2 point,
                                                         const shv_filter *filter,
                                                         shv_body_id *found, size_t capacity);

typedef struct shv_world_nearest_result {
    shv_status status;
    bool found;
    shv_body_id body;            /* of several equally near, the lowest index */
    shv_distance_result nearest; /* from shv_distance, with the shape as A and the body as B */
} shv_world_nearest_result;

/* Finds the body that is nearest to a shape, or deepest in it, among those no farther than
 * `max_distance`. That may be anything from 0 to INFINITY. */
SHV_API shv_world_nearest_result shv_world_nearest(const shv_world *world, const shv_shape *shape,
                                                   shv_pose pose, double max_distance,
                                                   const shv_filter *filter);

#ifdef __cplusplus
}
#endif

#endif
