/* Asking GJK-EPA about bodies. */
#ifndef SHV_WORLD_SWEEP_MEASURE_H
#define SHV_WORLD_SWEEP_MEASURE_H

#include "geometry/concave/near_pieces.h"
#include "geometry/query.h"
#include "world/seams/meeting.h"
#include "world/store/report.h"
#include "world/store/work.h"

/* Pushing always goes through GJK-EPA, so that any contact can be stepped through. Concave shapes
 * fit a gap that is up to `tolerance` too narrow. */
static inline shv_distance_result measure(const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                                          shv_pose pose_b, double tolerance) {
    const shv_query_options options = {.method = SHV_METHOD_GJK};
    return shv_distance_with_slack(a, pose_a, b, pose_b, &options, tolerance);
}

static inline shv_distance_result measure_bodies(const Body *a, const Body *b) {
    const double tolerance = greater(body_tolerance(a), body_tolerance(b));
    return measure(&a->def.shape, body_pose(a), &b->def.shape, body_pose(b), tolerance);
}

/* A convex piece of a body, and where it stands. */
typedef struct PlacedPart {
    shv_shape shape;
    shv_pose pose;
} PlacedPart;

/* The gap between two convex parts along a unit vector from A toward B. */
static inline double gap_along(PlacedPart a, PlacedPart b, shv_vec2 normal) {
    ASSUME(fabs(vec_length(normal) - 1) < TIE_ANGLE);
    /* From A's position, so that parts far out keep their digits. */
    b.pose.position = vec_sub(b.pose.position, a.pose.position);
    a.pose.position = (shv_vec2){0, 0};
    return vec_dot(normal, vec_sub(shv_shape_support(&b.shape, b.pose, vec_neg(normal)),
                                   shv_shape_support(&a.shape, a.pose, normal)));
}

static inline PlacedPart piece_after(const Body *body, int piece, shv_vec2 move) {
    return (PlacedPart){body->part_count == 1 ? body->def.shape
                                              : shape_piece(&body->def.shape, piece),
                        body_pose_after(body, move)};
}

/* The pieces of two bodies that may come within some range of each other, as B slides. */
typedef struct NearPairs {
    NearPieces of_a, of_b;
} NearPairs;

ALWAYS_INLINE void find_near_pairs(NearPairs *near, const Body *a, const Body *b, shv_vec2 start,
                                   shv_vec2 travel, double range) {
    near->of_a.sifted_count = near->of_b.sifted_count = 0;
    if (a->part_count > MOST_UNSIFTED_PARTS) {
        find_near_pieces(&near->of_a, &a->def.shape, body_pose(a),
                         rect_grown(rect_moved(body_bounds(b), start), range), travel);
    }
    if (b->part_count > MOST_UNSIFTED_PARTS) {
        find_near_pieces(&near->of_b, &b->def.shape, body_pose_after(b, start),
                         rect_grown(body_bounds(a), range), vec_neg(travel));
    }
}

static inline Touching touching_of_ball(shv_vec2 centre, double radius, shv_vec2 normal) {
    return (Touching){normal, vec_add_scaled(centre, normal, radius)};
}

/* Where two convex parts touch along a unit vector from A toward B. Where they lie flat on each
 * other, that is the middle of what they share. */
Touching shv_touching(const PlacedPart *a, const PlacedPart *b, shv_vec2 normal);

static inline shv_contact make_contact(const Bodies *bodies, int a, shv_pose pose_a, int b,
                                       shv_pose pose_b, const shv_distance_result *found) {
    return (shv_contact){.a = bodies_id(bodies, a),
                         .b = bodies_id(bodies, b),
                         .vector = vec_scale(found->normal, greater(-found->distance, 0)),
                         .point = found->point_a,
                         .pose_a = pose_a,
                         .pose_b = pose_b,
                         .part_a = found->part_a,
                         .part_b = found->part_b,
                         .effort = found->effort};
}

/* The same for two bodies where they stand. */
shv_contact shv_standing_contact(const Bodies *bodies, int a, int b,
                                 const shv_distance_result *found);

/* Counts a query about a pair of neighbours. Without the broad phase, finding them counted it. */
static inline void count_query(const Bodies *bodies, Work *work) {
    work->queries += !bodies->grid.is_off;
}

/* Without the broad phase, each body that moves is tested against every other, in each substep. */
static inline size_t queries_saved(const Bodies *bodies, const Work *work) {
    const int others = bodies->all.count - bodies->vacant.count - 1;
    const size_t all = others > 0 ? work->lookups * (size_t)others : 0;
    return all > work->queries ? all - work->queries : 0;
}

/* Lists, by rising index, the bodies that may be within `reach` of one. The broad phase looks them
 * up. Without it, GJK is asked about every body in the world. */
bool shv_find_neighbours(const Bodies *bodies, Work *work, int index, double reach, Ints *found);

#endif
