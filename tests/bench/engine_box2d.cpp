#include "bench/engine.h"

#include <box2d/box2d.h>

namespace {

struct Box2dPair {
    b2PolygonShape a, b;
    b2Transform transform_a, transform_b;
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
                       transform_of(pairs[i].pose_a), transform_of(pairs[i].pose_b)};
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

void release(void *prepared) { delete[] static_cast<Box2dPair *>(prepared); }

} // namespace

const Engine engine_box2d = {"Box2D", prepare, answer, release};
