/* Rule 25: a body's children are the ghosts that have it as their parent. With theirs, and so on,
 * they are its family. */
#ifndef SHV_WORLD_STORE_FAMILY_H
#define SHV_WORLD_STORE_FAMILY_H

#include "world/store/report.h"

static inline int parent_of(const Bodies *bodies, int index) {
    const shv_body_id parent = bodies_at(bodies, index)->def.parent;
    return id_is_named(parent) ? (int)parent.index : NO_BODY;
}

/* The ancestor that has no parent, which may be the body itself. */
static inline int root_of(const Bodies *bodies, int index) {
    while (parent_of(bodies, index) != NO_BODY) {
        index = parent_of(bodies, index);
    }
    return index;
}

static inline bool are_kin(const Bodies *bodies, int a, int b) {
    return root_of(bodies, a) == root_of(bodies, b);
}

/* Where a body stands. */
typedef struct Placing {
    shv_vec2 position;
    double angle;
} Placing;

static inline Placing placing_of(const Body *body) {
    return (Placing){body->def.position, body->def.angle};
}

/* Where a ghost comes to stand as its parent goes from one placing to another. */
Placing shv_placing_carried(Placing ghost, Placing from, Placing to);

/* Adds a body to its parent's children, if it has a parent, or takes it out. */
void shv_family_join(Bodies *bodies, int index);
void shv_family_leave(Bodies *bodies, int index);

/* Brings a body's family along from where that body stood. The report may be NULL. */
void shv_family_follow(Bodies *bodies, int head, Placing from, Report *report, Memory *memory);

/* Removes a body and its family. */
void shv_family_remove(Bodies *bodies, int head);

#endif
