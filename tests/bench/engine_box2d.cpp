#include "bench/engine.h"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

namespace {

struct Box2dPair {
    b2PolygonShape a, b;
    b2Transform transform_a, transform_b;
    b2Vec2 motion;
};

b2Vec2 vector_of(shv_vec2 point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

b2Transform transform_of(shv_pose pose) {
    b2Rot rotation;
    rotation.c = static_cast<float>(pose.axis.x);
    rotation.s = static_cast<float>(pose.axis.y);
    return {vector_of(pose.position), rotation};
}

b2PolygonShape polygon_of(const shv_shape &shape) {
    int count = 0;
    const shv_vec2 *points = shv_polygon_points(&shape, &count);
    if (points == nullptr) {
        return {}; // a ray's point, which is never read
    }
    b2Vec2 corners[b2_maxPolygonVertices];
    for (int i = 0; i < count; i++) {
        corners[i] = vector_of(points[i]);
    }
    b2PolygonShape polygon;
    polygon.Set(corners, count);
    polygon.m_radius = 0; // no skin, so that it answers the same question
    return polygon;
}

void *prepare(const BenchPair pairs[PAIR_COUNT]) {
    auto *prepared = new Box2dPair[PAIR_COUNT];
    for (int i = 0; i < PAIR_COUNT; i++) {
        prepared[i] = {polygon_of(pairs[i].a), polygon_of(pairs[i].b),
                       transform_of(pairs[i].pose_a), transform_of(pairs[i].pose_b),
                       vector_of(pairs[i].motion)};
    }
    return prepared;
}

void answer(const void *prepared, BenchAnswer answers[PAIR_COUNT]) {
    for (int i = 0; i < PAIR_COUNT; i++) {
        const Box2dPair &pair = static_cast<const Box2dPair *>(prepared)[i];
        b2Manifold manifold;
        b2CollidePolygons(&manifold, &pair.a, pair.transform_a, &pair.b, pair.transform_b);
        answers[i] = {manifold.pointCount > 0, {0, 0}};
        if (manifold.pointCount > 0) {
            // The manifold is in the shapes' own frames, and holds no depth.
            b2WorldManifold world;
            world.Initialize(&manifold, pair.transform_a, 0, pair.transform_b, 0);
            const float depth =
                -b2Min(world.separations[0], world.separations[manifold.pointCount - 1]);
            answers[i].vector = {world.normal.x * depth, world.normal.y * depth};
        }
    }
}

BenchAnswer way_made(bool hit, b2Vec2 motion, float time) {
    const b2Vec2 way = hit ? time * motion : motion;
    return {hit, {way.x, way.y}};
}

void answer_rays(const void *prepared, BenchAnswer answers[PAIR_COUNT]) {
    for (int i = 0; i < PAIR_COUNT; i++) {
        const Box2dPair &pair = static_cast<const Box2dPair *>(prepared)[i];
        const b2RayCastInput ray = {pair.transform_a.p, pair.transform_a.p + pair.motion, 1};
        b2RayCastOutput found = {};
        const bool hit = pair.b.RayCast(&found, ray, pair.transform_b, 0);
        answers[i] = way_made(hit, pair.motion, found.fraction);
    }
}

void answer_casts(const void *prepared, BenchAnswer answers[PAIR_COUNT]) {
    for (int i = 0; i < PAIR_COUNT; i++) {
        const Box2dPair &pair = static_cast<const Box2dPair *>(prepared)[i];
        b2ShapeCastInput cast; // in which it is B that moves
        cast.proxyA.Set(&pair.b, 0);
        cast.proxyB.Set(&pair.a, 0);
        cast.transformA = pair.transform_b;
        cast.transformB = pair.transform_a;
        cast.translationB = pair.motion;
        b2ShapeCastOutput found;
        const bool hit = b2ShapeCast(&found, &cast);
        answers[i] = way_made(hit, pair.motion, found.lambda);
    }
}

void release(void *prepared) { delete[] static_cast<Box2dPair *>(prepared); }

} // namespace

const Engine engine_box2d = {"Box2D", prepare, answer, release};
const Engine engine_box2d_ray = {"Box2D", prepare, answer_rays, release};
const Engine engine_box2d_cast = {"Box2D", prepare, answer_casts, release};
