#include "world/save/polygon_set.h"

#include "format/bytes.h"
#include "geometry/shapes/polygon.h"

enum { FIRST_BUCKETS = 16, HASHED_POINTS = 8 };

/* Only a few of the points are hashed, since many bodies may share one large polygon. */
static int first_bucket(const PolygonSet *set, const shv_vec2 *points, int count) {
    uint64_t hash = (uint64_t)count;
    for (int i = 0; i < count; i += 1 + count / HASHED_POINTS) {
        uint64_t bits[2];
        memcpy(bits, &points[i], sizeof bits);
        hash = hash_mix(hash_mix(hash, bits[0]), bits[1]);
    }
    return (int)(hash_mix(hash, 0) & (uint64_t)(set->buckets.count - 1));
}

static int next_bucket(const PolygonSet *set, int bucket) {
    return (bucket + 1) & (set->buckets.count - 1);
}

int shv_polygon_set_find(const PolygonSet *set, const shv_vec2 *points, int count) {
    if (set->shapes.count == 0) {
        return -1;
    }
    for (int bucket = first_bucket(set, points, count);; bucket = next_bucket(set, bucket)) {
        const int index = set->buckets.items[bucket];
        if (index < 0) {
            return -1;
        }
        int its_count;
        const shv_vec2 *its = shv_polygon_source(set->shapes.items[index].as.polygon, &its_count);
        if (its_count == count &&
            (its == points || memcmp(its, points, (size_t)count * sizeof *points) == 0)) {
            return index;
        }
    }
}

static void put_in_bucket(PolygonSet *set, int index) {
    int count;
    const shv_vec2 *points = shv_polygon_source(set->shapes.items[index].as.polygon, &count);
    int bucket = first_bucket(set, points, count);
    while (set->buckets.items[bucket] >= 0) {
        bucket = next_bucket(set, bucket);
    }
    set->buckets.items[bucket] = index;
}

static void refill_buckets(PolygonSet *set) {
    for (int i = 0; i < set->buckets.count; i++) {
        set->buckets.items[i] = -1;
    }
    for (int i = 0; i < set->shapes.count; i++) {
        put_in_bucket(set, i);
    }
}

bool shv_polygon_set_add(PolygonSet *set, Memory *memory, shv_shape polygon) {
    if (set->shapes.count >= set->buckets.count / 2) {
        const int wanted = set->buckets.count ? 2 * set->buckets.count : FIRST_BUCKETS;
        if (!ARRAY_RESIZE(memory, set->buckets, wanted)) {
            return false;
        }
        refill_buckets(set);
    }
    if (!ARRAY_PUSH(memory, set->shapes, polygon)) {
        return false;
    }
    put_in_bucket(set, set->shapes.count - 1);
    return true;
}

void shv_polygon_set_truncate(PolygonSet *set, int count) {
    set->shapes.count = count;
    refill_buckets(set);
}

void shv_polygon_set_destroy_from(PolygonSet *set, int count) {
    for (int i = count; i < set->shapes.count; i++) {
        shv_shape_destroy(&set->shapes.items[i]);
    }
    shv_polygon_set_truncate(set, count);
}
