/* The bodies of a world, and where they are. */
#ifndef SHV_WORLD_STORE_BODIES_H
#define SHV_WORLD_STORE_BODIES_H

#include "geometry/rect.h"
#include "geometry/shape.h"
#include "shove/world.h"
#include "world/store/neighbours.h"
#include "world/tolerances.h"

enum { NO_BODY = -1 };

typedef struct Body {
    shv_body def; /* as the user gave it, and as it has been moved since */
    shv_vec2 axis;
    shv_rect extent; /* its bounds, were it at the origin */
    double radius;   /* from its origin to its farthest point */
    double width;
    double least_width;  /* of its parts */
    uint32_t generation; /* odd while it lives */
    uint32_t stamp;      /* it gets a new one whenever it is moved or changed */
    int part_count;
    int first_child, next_sibling; /* each an index plus 1, or 0 for none. See family.h */
} Body;

/* What the wishes of one step make of a body. Between steps it is all zero. */
typedef struct Role {
    int partner; /* how many slots away the body is that it holds, or that holds it */
    bool is_held;
    bool is_lodged; /* a bullet that started inside a body. It stays, and meets nothing more */
    bool drops;     /* through one-way bodies */
    int first_let_through, end_let_through; /* of a one-way machine, in the list of that name */
} Role;

typedef enum Mark {
    MARK_SUSPECT = 1, /* it was added or changed, and so may overlap something */
    MARK_STUCK = 2, /* it overlaps something and has no way out. It rests until something changes */
    MARK_CRUSHED = 4, /* a machine went through it. A step leaves it there */
    /* It may have entered or left a ghost since the last step. This mark only saves work, so it is
     * no part of a world's state, and any body may be given it. */
    MARK_DIRTY = 8
} Mark;

/* What may have become of a slot since a recording last looked at it. */
typedef enum Change {
    CHANGE_OF_PLACE = 1, /* its position, its angle, or whether it is trapped */
    CHANGE_OF_FIELDS = 2
} Change;

/* It follows only the slots that a recording has seen, so noting a change cannot fail. */
typedef struct Changes {
    ARRAY(uint8_t) of_slot; /* a set of Change */
    Ints slots;             /* those that have any. It has room for all */
} Changes;

typedef struct Bodies {
    ARRAY(Body) all;
    ARRAY(Role) roles; /* by body */
    Ints let_through;  /* the bodies that were inside one-way machines before those moved */
    Ints vacant;
    ARRAY(uint8_t) marks; /* by body: a set of Mark */
    /* The bodies that have MARK_SUSPECT and MARK_DIRTY. Each list has room for every body, so that
     * adding to it cannot fail. */
    Ints suspects, dirty;
    int stuck_count, crushed_count, ghost_count, upright_count;
    int child_count, senser_count; /* the ghosts that have a `parent`, and that have `senses` */
    uint32_t last_stamp;
    bool belts_changed; /* some body has become a floor that carries, or has ceased to be one */
    Changes changes;
    Grid grid;
    Neighbours neighbours;
} Bodies;

static inline bool id_is_named(shv_body_id id) { return id.index != 0 || id.generation != 0; }

static inline bool generation_lives(uint32_t generation) { return generation % 2 == 1; }
static inline bool body_lives(const Body *body) { return generation_lives(body->generation); }
static inline bool body_is_pushable(const Body *body) {
    return body->def.mode == SHV_MODE_PUSHABLE;
}
static inline bool body_is_ghost(const Body *body) { return body->def.mode == SHV_MODE_GHOST; }
static inline bool body_is_fixed(const Body *body) {
    return body->def.mode == SHV_MODE_SOLID || body->def.mode == SHV_MODE_WALL;
}
static inline bool body_is_upright(const Body *body) {
    return !vec_equal(body->def.up, (shv_vec2){0, 0});
}
static inline bool body_is_one_way(const Body *body) {
    return body->def.one_way && body_is_fixed(body);
}
static inline bool body_is_moving_floor(const Body *body) {
    return !body_is_ghost(body) && !vec_equal(body->def.belt, (shv_vec2){0, 0});
}
static inline uint32_t body_layers(const Body *body) {
    return body->def.layers ? body->def.layers : 1;
}

static inline shv_pose body_pose(const Body *body) {
    return (shv_pose){body->def.position, body->axis};
}

static inline shv_pose body_pose_after(const Body *body, shv_vec2 move) {
    return (shv_pose){vec_add(body->def.position, move), body->axis};
}

static inline shv_rect body_bounds(const Body *body) {
    return rect_moved(body->extent, body->def.position);
}

/* Unlike the centroid of a concave body, this is inside it. */
static inline shv_vec2 body_inner_point(const Body *body) {
    const shv_shape part = shv_shape_part(&body->def.shape, 0);
    return shv_pose_apply(body_pose(body), shv_shape_centroid(&part));
}

static inline double body_magnitude(const Body *body) { return rect_magnitude(body_bounds(body)); }

static inline double body_rounding(const Body *body) { return rounding_at(body_magnitude(body)); }

static inline double body_tolerance(const Body *body) {
    return tolerance_for(greater(body->width, SLENDEREST * rect_extent(body->extent)),
                         body_magnitude(body));
}

static inline double body_overlap_worth_clearing(const Body *body) {
    return INSIDE * body_tolerance(body);
}

/* A gap or a step this small between a fixed body and the next is only the rounding of floats. */
static inline double body_flush(const Body *body) {
    return flush_for(rect_extent(body->extent), body_magnitude(body));
}

/* How high a step at a body's seams is flush for something of this size and tolerance. */
static inline double flush_against(const Body *body, double size, double tolerance) {
    return greater(lesser(body_flush(body), MOST_FLUSH * size), PROBE * tolerance);
}

/* What the grid holds, so that a ray down the gap between two flush bodies finds them both. */
static inline shv_rect body_flush_bounds(const Body *body) {
    return body_is_fixed(body) ? rect_grown(body_bounds(body), body_flush(body))
                               : body_bounds(body);
}

static inline const Body *bodies_at(const Bodies *bodies, int index) {
    ASSUME(index >= 0 && index < bodies->all.count);
    return &bodies->all.items[index];
}

static inline Role role_of(const Bodies *bodies, int index) {
    ASSUME(index >= 0 && index < bodies->all.count);
    return bodies->roles.items[index];
}

/* The body itself, if it has no partner. */
static inline int partner_of(const Bodies *bodies, int index) {
    return index + role_of(bodies, index).partner;
}

/* The body whose wish moves this one: its holder, or else itself. */
static inline int leader_of(const Bodies *bodies, int index) {
    return role_of(bodies, index).is_held ? partner_of(bodies, index) : index;
}

static inline double partner_weight(const Bodies *bodies, int index) {
    const int partner = partner_of(bodies, index);
    return partner != index ? bodies_at(bodies, partner)->def.weight : 0;
}

static inline shv_body_id bodies_id(const Bodies *bodies, int index) {
    return (shv_body_id){(uint32_t)index, bodies->all.items[index].generation};
}

/* NO_BODY for a stale id. */
int shv_bodies_find(const Bodies *bodies, shv_body_id id);

/* Returns its index, or NO_BODY if memory runs out. */
int shv_bodies_add(Bodies *bodies, Memory *memory, const shv_body *body);
void shv_bodies_remove(Bodies *bodies, int index);

/* Makes room for `count` slots, in every list too. */
bool shv_bodies_reserve(Bodies *bodies, Memory *memory, int count);

/* A load sets the count of slots, for which there must be room, and then restores each one. The
 * body and the marks of a vacant slot are not read. */
void shv_bodies_start_restoring(Bodies *bodies, int count);
void shv_bodies_restore(Bodies *bodies, int index, uint32_t generation, const shv_body *body,
                        unsigned marks);

void shv_bodies_set(Bodies *bodies, int index, const shv_body *body);
void shv_bodies_turn(Bodies *bodies, int index, double angle);
void shv_bodies_reshape(Bodies *bodies, int index, const shv_shape *shape);
void shv_bodies_put(Bodies *bodies, int index, shv_vec2 position);
void shv_bodies_suspect(Bodies *bodies, int index);

/* Takes MARK_SUSPECT off the first few suspects. */
void shv_bodies_acquit(Bodies *bodies, int count);

void shv_bodies_mark_dirty(Bodies *bodies, int index);

/* Takes MARK_DIRTY off every body. */
void shv_bodies_mark_clean(Bodies *bodies);

static inline bool bodies_has_mark(const Bodies *bodies, int index, unsigned marks) {
    return bodies->marks.items[index] & marks;
}

/* Gives a body MARK_STUCK or MARK_CRUSHED in place of either, or with 0 takes them away. */
void shv_bodies_set_trapped(Bodies *bodies, int index, unsigned mark);

/* Makes suspects of the stuck bodies that something in this area may have made room for. */
void shv_bodies_wake_near(Bodies *bodies, shv_rect area);

/* Lists the bodies whose bounds meet the area, by rising index. */
bool shv_bodies_within(const Bodies *bodies, Memory *memory, shv_rect area, Ints *found);

#endif
