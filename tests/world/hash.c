#include "world/hash.h"

#include <string.h>

enum { TRACED_STEPS = 64 };

Hash hash_start(void) { return (Hash){0xCBF29CE484222325U}; }

/* FNV-1a, a word at a time. */
void hash_bits(Hash *hash, uint64_t bits) {
    hash->value = (hash->value ^ bits ^ (bits >> 32)) * 0x100000001B3U;
}

void hash_vector(Hash *hash, shv_vec2 vector) {
    uint64_t words[2];
    memcpy(words, &vector, sizeof words);
    hash_bits(hash, words[0]);
    hash_bits(hash, words[1]);
}

static void hash_two(Hash *hash, double first, double second) {
    hash_vector(hash, (shv_vec2){first, second});
}

static void hash_id(Hash *hash, shv_body_id id) { hash_two(hash, id.index, id.generation); }

static void hash_pose(Hash *hash, shv_pose pose) {
    hash_vector(hash, pose.position);
    hash_vector(hash, pose.axis);
}

static void hash_effort(Hash *hash, shv_effort effort) {
    hash_two(hash, effort.stop, 1000 * effort.gjk_iterations + effort.epa_iterations);
}

static void hash_contact(Hash *hash, const shv_contact *contact) {
    hash_id(hash, contact->a);
    hash_id(hash, contact->b);
    hash_vector(hash, contact->vector);
    hash_vector(hash, contact->point);
    hash_pose(hash, contact->pose_a);
    hash_pose(hash, contact->pose_b);
    hash_two(hash, contact->part_a, contact->part_b);
    hash_effort(hash, contact->effort);
}

void hash_move(Hash *hash, const shv_move_result *move) {
    hash_two(hash, move->status, move->angle);
    hash_two(hash, move->turned, move->reshaped);
    hash_vector(hash, move->position);
    for (size_t i = 0; i < move->moved_count; i++) {
        hash_id(hash, move->moved[i].id);
        hash_vector(hash, move->moved[i].from);
        hash_vector(hash, move->moved[i].to);
    }
    for (size_t i = 0; i < move->contact_count; i++) {
        hash_contact(hash, &move->contacts[i]);
    }
}

void hash_cast(Hash *hash, const shv_cast_result *cast) {
    hash_two(hash, 2 * cast->status + cast->hit, cast->time);
    hash_vector(hash, cast->point);
    hash_vector(hash, cast->normal);
}

static void hash_step(Hash *hash, const shv_step *step) {
    hash_two(hash, step->kind, step->stop);
    hash_vector(hash, step->direction);
    hash_vector(hash, step->support_a);
    hash_vector(hash, step->support_b);
    hash_vector(hash, step->point);
    for (int i = 0; i < step->simplex_count; i++) {
        hash_vector(hash, step->simplex[i]);
    }
    hash_vector(hash, step->nearest);
    hash_two(hash, step->lower, step->upper);
}

void hash_queries(Hash *hash, const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                  shv_pose pose_b, shv_method method) {
    shv_step steps[TRACED_STEPS];
    shv_trace trace = {.steps = steps, .capacity = TRACED_STEPS};
    const shv_query_options untraced = {.method = method};

    const shv_overlap_result overlap = shv_overlap(a, pose_a, b, pose_b, &untraced);
    hash_two(hash, overlap.status, overlap.hit);
    hash_effort(hash, overlap.effort);

    const shv_penetration_result penetration = shv_penetration(a, pose_a, b, pose_b, &untraced);
    hash_two(hash, penetration.status, 2 * penetration.exact + penetration.hit);
    hash_vector(hash, penetration.vector);
    hash_effort(hash, penetration.effort);

    const shv_distance_result distance =
        shv_distance(a, pose_a, b, pose_b, &(shv_query_options){.method = method, .trace = &trace});
    hash_two(hash, 4 * distance.status + 2 * distance.exact + distance.hit, distance.distance);
    hash_vector(hash, distance.normal);
    hash_vector(hash, distance.point_a);
    hash_vector(hash, distance.point_b);
    hash_two(hash, distance.part_a, distance.part_b);
    hash_effort(hash, distance.effort);
    for (int i = 0; i < trace.count && i < TRACED_STEPS; i++) {
        hash_step(hash, &steps[i]);
    }
}
