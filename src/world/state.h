/* All that a world holds. Only the bodies carry over from one move to the next: the rest is room
 * to work in, so that putting the bodies back puts the whole world back. */
#ifndef SHV_WORLD_STATE_H
#define SHV_WORLD_STATE_H

#include "world/push.h"
#include "world/report.h"

struct shv_world {
    Heap heap;
    Bodies bodies;
    bool has_broad_phase;
    Budget budget;
    Report report;
    Push push;
    Ints nearby;
};

/* What one answer of GJK-EPA takes from the budget. Only overlaps are charged, since the broad
 * phase changes how many other pairs are asked about. */
enum { QUERY_COST = 50 };

static inline Body *world_body(const shv_world *world, int index) {
    return &world->bodies.all.items[index];
}

static inline bool world_must_stop(const shv_world *world) {
    return world->heap.failed || budget_is_spent(&world->budget);
}

/* Pushing always goes through GJK-EPA, so that any contact can be stepped through. */
static inline shv_distance_result measure(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                          shv_pose pose_b) {
    const shv_query_options options = {.method = SHV_METHOD_GJK};
    return shv_distance(a, pose_a, b, pose_b, &options);
}

static inline shv_distance_result measure_bodies(const Body *a, const Body *b) {
    return measure(&a->is.shape, body_pose(a), &b->is.shape, body_pose(b));
}

static inline shv_contact make_contact(const shv_world *world, int a, shv_pose pose_a, int b,
                                       shv_pose pose_b, const shv_distance_result *found) {
    return (shv_contact){bodies_id(&world->bodies, a),
                         bodies_id(&world->bodies, b),
                         vec_scale(found->normal, greater(-found->distance, 0)),
                         found->point_a,
                         pose_a,
                         pose_b,
                         found->part_a,
                         found->part_b,
                         found->effort};
}

/* Lists, by rising index, the bodies that may be within `reach` of one. The broad phase looks
 * them up; without it, GJK is asked about every body in the world. */
bool shv_world_neighbours(shv_world *world, int index, double reach, Ints *found);

#endif
