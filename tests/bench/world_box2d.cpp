#include "bench/world_engine.h"

#include <box2d/box2d.h>
#include <cmath>
#include <vector>

namespace {

constexpr float DAMPING = 10; // leaves about 1e-4 of a speed after a second, as for Chipmunk
constexpr int VELOCITY_ITERATIONS = 8, POSITION_ITERATIONS = 3; // as its manual advises

struct Run {
    b2World world{b2Vec2(0, 0)};
    std::vector<b2Body *> bodies;
    size_t walker_count = 0;
    double unit = 1;
};

b2Vec2 scaled(shv_vec2 vector, double factor) {
    return {float(vector.x * factor), float(vector.y * factor)};
}

void add_shape(b2Body *body, const shv_shape &shape, double unit) {
    b2CircleShape circle;
    b2PolygonShape box;
    b2FixtureDef fixture;
    if (shape.kind == SHV_SHAPE_CIRCLE) {
        circle.m_radius = float(shape.radius / unit);
        fixture.shape = &circle;
    } else {
        box.SetAsBox(float(shape.as.half_size.x / unit), float(shape.as.half_size.y / unit));
        fixture.shape = &box;
    }
    fixture.density = 1;
    fixture.friction = 0;
    body->CreateFixture(&fixture);
}

WorldRun *open_run(const Layout *layout) {
    auto *run = new Run;
    run->walker_count = size_t(layout->walker_count);
    run->unit = layout->unit;
    for (int i = 0; i < layout->count; i++) {
        const shv_body &from = layout->bodies[i];
        b2BodyDef body;
        body.type = i == 0                           ? b2_kinematicBody
                    : from.mode == SHV_MODE_PUSHABLE ? b2_dynamicBody
                                                     : b2_staticBody;
        body.fixedRotation = true;
        body.linearDamping = i < layout->walker_count ? 0 : DAMPING;
        body.position = scaled(from.position, 1 / run->unit);
        body.angle = float(from.angle) * b2_pi / 180;
        run->bodies.push_back(run->world.CreateBody(&body));
        add_shape(run->bodies.back(), from.shape, run->unit);
    }
    return reinterpret_cast<WorldRun *>(run);
}

shv_status tick(WorldRun *opaque, const Wishes *wishes) {
    auto *run = reinterpret_cast<Run *>(opaque);
    for (size_t i = 0; i < run->walker_count; i++) {
        run->bodies[i]->SetLinearVelocity(scaled(wishes->by[i], int{TICKS_A_SECOND} / run->unit));
    }
    run->world.Step(1.0F / float(TICKS_A_SECOND), VELOCITY_ITERATIONS, POSITION_ITERATIONS);
    return SHV_OK;
}

void look(const WorldRun *opaque, int index, shv_body *body) {
    const auto *run = reinterpret_cast<const Run *>(opaque);
    const b2Vec2 at = run->bodies[size_t(index)]->GetPosition();
    body->position = {at.x * run->unit, at.y * run->unit};
}

class FirstHit : public b2RayCastCallback {
    float time = 1;

  public:
    float found() const { return time; }
    float ReportFixture(b2Fixture *, const b2Vec2 &, const b2Vec2 &, float fraction) override {
        return time = fraction;
    }
};

double cast(const WorldRun *opaque, shv_vec2 from, shv_vec2 motion, double radius) {
    if (radius > 0) {
        return NAN; // its world casts no shapes
    }
    const auto *run = reinterpret_cast<const Run *>(opaque);
    const b2Vec2 start = scaled(from, 1 / run->unit);
    FirstHit hit;
    run->world.RayCast(&hit, start, start + scaled(motion, 1 / run->unit));
    return hit.found();
}

void close_run(WorldRun *opaque) { delete reinterpret_cast<Run *>(opaque); }

} // namespace

const WorldEngine world_box2d = {"Box2D", open_run, tick, look, close_run, cast};
