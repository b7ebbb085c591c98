#include "bench/plough.h"

#include <box2d/box2d.h>
#include <vector>

namespace {

constexpr float UNIT = PLOUGH_CRATE;
constexpr float DAMPING = 10; // leaves about 1e-4 of a speed after a second, as for Chipmunk
constexpr int VELOCITY_ITERATIONS = 8, POSITION_ITERATIONS = 3; // as its manual advises

struct Run {
    b2World world{b2Vec2(0, 0)};
    std::vector<b2Body *> bodies; // the blade, then the crates
};

void add_box(Run &run, const b2BodyDef &body, float width, float height) {
    b2PolygonShape box;
    box.SetAsBox(width / UNIT / 2, height / UNIT / 2);
    b2FixtureDef fixture;
    fixture.shape = &box;
    fixture.density = 1;
    fixture.friction = 0;
    run.bodies.push_back(run.world.CreateBody(&body));
    run.bodies.back()->CreateFixture(&fixture);
}

PloughRun *open_run(const Field *field) {
    auto *run = new Run;
    b2BodyDef body;
    body.type = b2_kinematicBody;
    add_box(*run, body, PLOUGH_BLADE_DEPTH, PLOUGH_BLADE_WIDTH);
    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    body.linearDamping = DAMPING;
    for (int i = 0; i < field->count; i++) {
        const Crate crate = field->crates[i];
        body.position.Set(float(crate.position.x) / UNIT, float(crate.position.y) / UNIT);
        body.angle = float(crate.degrees) * b2_pi / 180;
        add_box(*run, body, PLOUGH_CRATE, PLOUGH_CRATE);
    }
    return reinterpret_cast<PloughRun *>(run);
}

void tick(PloughRun *opaque, double stride) {
    auto *run = reinterpret_cast<Run *>(opaque);
    run->bodies[0]->SetLinearVelocity(b2Vec2(float(stride * int{PLOUGH_TICKS_A_SECOND}) / UNIT, 0));
    run->world.Step(1.0F / float(PLOUGH_TICKS_A_SECOND), VELOCITY_ITERATIONS, POSITION_ITERATIONS);
}

shv_vec2 position(const PloughRun *opaque, int crate) {
    const b2Vec2 at =
        reinterpret_cast<const Run *>(opaque)->bodies.begin()[crate + 1]->GetPosition();
    return {at.x * UNIT, at.y * UNIT};
}

void close_run(PloughRun *opaque) { delete reinterpret_cast<Run *>(opaque); }

} // namespace

const PloughEngine plough_box2d = {"Box2D", open_run, tick, position, close_run};
