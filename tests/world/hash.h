/* Hashes of the library's results, in which every bit of every field counts. */
#ifndef TESTS_HASH_H
#define TESTS_HASH_H

#include "shove/shove.h"

typedef struct Hash {
    uint64_t value;
} Hash;

Hash hash_start(void);
void hash_bits(Hash *hash, uint64_t bits);
void hash_vector(Hash *hash, shv_vec2 vector);
void hash_move(Hash *hash, const shv_move_result *move);
void hash_cast(Hash *hash, const shv_cast_result *cast);

/* Asks the three queries about a pair, with a trace. */
void hash_queries(Hash *hash, const shv_shape *a, shv_pose pose_a, const shv_shape *b,
                  shv_pose pose_b, shv_method method);

#endif
