#include "step/digest.h"

#include "step/bodies.h"
#include "world/hash.h"

static void hash_id(Hash *hash, shv_body_id id) {
    hash_vector(hash, (shv_vec2){id.index, id.generation});
}

uint64_t digest_bodies(const shv_world *world) {
    Hash hash = hash_start();
    for (shv_body_id id = {0}; shv_world_next_body(world, &id);) {
        const shv_body body = body_of(world, id);
        hash_id(&hash, id);
        hash_vector(&hash, body.position);
        hash_vector(&hash, (shv_vec2){body.angle, body.shape.kind});
        hash_vector(&hash, shv_shape_bounds(&body.shape, shv_pose_at(0, 0, 0)).max);
    }
    return hash.value;
}

uint64_t digest_step(const shv_world_step_result *result) {
    Hash hash = hash_start();
    hash_vector(&hash, (shv_vec2){result->status, (double)result->event_count});
    for (size_t i = 0; i < result->event_count; i++) {
        const shv_event *event = &result->events[i];
        hash_vector(&hash, (shv_vec2){event->kind, 0});
        hash_id(&hash, event->a);
        hash_id(&hash, event->b);
        hash_vector(&hash, event->normal);
        hash_vector(&hash, event->point);
    }
    for (size_t i = 0; i < result->moved_count; i++) {
        hash_id(&hash, result->moved[i].id);
        hash_vector(&hash, result->moved[i].from);
        hash_vector(&hash, result->moved[i].to);
    }
    return hash.value;
}
