#include "bench/bench.h"
#include "bench/world_engine.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

static const double SPEED_LEFT_AFTER_A_SECOND = 1e-4;
static const double MASS_PER_RANK = 10;
static const double IDLE_SPEED = 0.01;
static const double SECONDS_TO_SLEEP = 0.5;

struct WorldRun {
    cpSpace *space;
    cpShape **shapes;
    cpVect *velocities; /* that the walkers wish for */
    int count, walker_count;
    double unit;
};

/* Chipmunk moves bodies before it solves, so a velocity set between steps would ignore every
 * contact. This is called just before the solver. */
static void walk(cpBody *body, cpVect gravity, cpFloat damping, cpFloat seconds) {
    (void)damping;
    cpVect velocity = *(const cpVect *)cpBodyGetUserData(body);
    if (gravity.y > 0) {
        velocity.y = cpBodyGetVelocity(body).y + gravity.y * seconds;
    }
    cpBodySetVelocity(body, velocity);
}

static cpBody *new_body(WorldRun *run, const Layout *layout, int index) {
    if (index == 0 && layout->gravity == 0) {
        return cpBodyNewKinematic();
    }
    const shv_body *from = &layout->bodies[index];
    const double mass = from->rank > 0 ? MASS_PER_RANK * from->rank : 1;
    cpBody *body = from->mode == SHV_MODE_PUSHABLE ? cpBodyNew(mass, INFINITY) : cpBodyNewStatic();
    if (index < run->walker_count) {
        cpBodySetUserData(body, &run->velocities[index]);
        cpBodySetVelocityUpdateFunc(body, walk);
    }
    return body;
}

static cpShape *new_shape(cpBody *body, shv_shape shape, double unit) {
    if (shape.kind == SHV_SHAPE_CIRCLE) {
        return cpCircleShapeNew(body, shape.radius / unit, cpvzero);
    }
    if (shape.kind == SHV_SHAPE_CAPSULE) {
        const shv_vec2 *ends = shape.as.ends;
        return cpSegmentShapeNew(body, cpv(ends[0].x / unit, ends[0].y / unit),
                                 cpv(ends[1].x / unit, ends[1].y / unit), shape.radius / unit);
    }
    return cpBoxShapeNew(body, 2 * shape.as.half_size.x / unit, 2 * shape.as.half_size.y / unit, 0);
}

static bool has_crates(const Layout *layout) {
    for (int i = layout->walker_count; i < layout->count; i++) {
        if (layout->bodies[i].mode == SHV_MODE_PUSHABLE) {
            return true;
        }
    }
    return false;
}

static WorldRun *open_run(const Layout *layout) {
    WorldRun *run = bench_allocate(1, sizeof *run);
    *run = (WorldRun){.space = cpSpaceNew(),
                      .shapes = bench_allocate(layout->count, sizeof(cpShape *)),
                      .velocities = bench_allocate(layout->walker_count, sizeof(cpVect)),
                      .count = layout->count,
                      .walker_count = layout->walker_count,
                      .unit = layout->unit};
    cpSpaceSetGravity(run->space,
                      cpv(0, layout->gravity * TICKS_A_SECOND * TICKS_A_SECOND / run->unit));
    /* Walkers never sleep, and looking for sleepers takes time. */
    if (has_crates(layout)) {
        cpSpaceSetDamping(run->space, SPEED_LEFT_AFTER_A_SECOND);
        cpSpaceSetIdleSpeedThreshold(run->space, IDLE_SPEED);
        cpSpaceSetSleepTimeThreshold(run->space, SECONDS_TO_SLEEP);
    }
    for (int i = 0; i < layout->count; i++) {
        const shv_body *from = &layout->bodies[i];
        cpBody *body = new_body(run, layout, i);
        cpBodySetPosition(body, cpv(from->position.x / run->unit, from->position.y / run->unit));
        cpBodySetAngle(body, from->angle * CP_PI / 180);
        cpSpaceAddBody(run->space, body);
        run->shapes[i] = cpSpaceAddShape(run->space, new_shape(body, from->shape, run->unit));
    }
    return run;
}

static shv_status tick(WorldRun *run, const Wishes *wishes) {
    if (wishes->summoned > 0) {
        cpBodySetPosition(
            cpShapeGetBody(run->shapes[wishes->summoned]),
            cpv(wishes->summoned_to.x / run->unit, wishes->summoned_to.y / run->unit));
    }
    for (int i = 0; i < run->walker_count; i++) {
        run->velocities[i] =
            cpvmult(cpv(wishes->by[i].x, wishes->by[i].y), TICKS_A_SECOND / run->unit);
        cpBodySetAngularVelocity(cpShapeGetBody(run->shapes[i]),
                                 wishes->turns[i] * TICKS_A_SECOND * CP_PI / 180);
    }
    cpBody *player = cpShapeGetBody(run->shapes[0]);
    if (cpBodyGetType(player) == CP_BODY_TYPE_KINEMATIC) {
        cpBodySetVelocity(player, run->velocities[0]);
    }
    cpSpaceStep(run->space, 1.0 / TICKS_A_SECOND);
    return SHV_OK;
}

static void look(const WorldRun *run, int index, shv_body *body) {
    const cpBody *own = cpShapeGetBody(run->shapes[index]);
    const cpVect at = cpBodyGetPosition(own);
    body->position = (shv_vec2){at.x * run->unit, at.y * run->unit};
    body->angle = cpBodyGetAngle(own) * 180 / CP_PI;
}

static void close_run(WorldRun *run) {
    cpSpaceFree(run->space);
    for (int i = 0; i < run->count; i++) {
        cpBody *body = cpShapeGetBody(run->shapes[i]);
        cpShapeFree(run->shapes[i]);
        cpBodyFree(body);
    }
    free(run->shapes);
    free(run->velocities);
    free(run);
}

static double cast(const WorldRun *run, shv_vec2 from, shv_vec2 motion, double radius) {
    const cpVect start = cpv(from.x / run->unit, from.y / run->unit);
    const cpVect end = cpvadd(start, cpv(motion.x / run->unit, motion.y / run->unit));
    cpSegmentQueryInfo hit;
    cpSpaceSegmentQueryFirst(run->space, start, end, radius / run->unit, CP_SHAPE_FILTER_ALL, &hit);
    return hit.alpha;
}

const WorldEngine world_chipmunk = {"Chipmunk", open_run, tick, look, close_run, cast};
