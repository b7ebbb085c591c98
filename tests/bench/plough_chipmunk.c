#include "bench/plough.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

static const double SPEED_LEFT_AFTER_A_SECOND = 1e-4;
static const double IDLE_SPEED = 0.01;
static const double SECONDS_TO_SLEEP = 0.5;

struct PloughRun {
    cpSpace *space;
    int count;
    cpShape *shapes[]; /* the blade, then the crates */
};

static cpShape *add_box(cpSpace *space, cpBody *body, double width, double height) {
    cpSpaceAddBody(space, body);
    return cpSpaceAddShape(space,
                           cpBoxShapeNew(body, width / PLOUGH_CRATE, height / PLOUGH_CRATE, 0));
}

static PloughRun *open_run(const Field *field) {
    PloughRun *run = malloc(sizeof *run + sizeof(cpShape *) * ((size_t)field->count + 1));
    if (!run) {
        abort();
    }
    run->space = cpSpaceNew();
    run->count = field->count + 1;
    cpSpaceSetDamping(run->space, SPEED_LEFT_AFTER_A_SECOND);
    cpSpaceSetIdleSpeedThreshold(run->space, IDLE_SPEED);
    cpSpaceSetSleepTimeThreshold(run->space, SECONDS_TO_SLEEP);
    run->shapes[0] =
        add_box(run->space, cpBodyNewKinematic(), PLOUGH_BLADE_DEPTH, PLOUGH_BLADE_WIDTH);
    for (int i = 0; i < field->count; i++) {
        const Crate crate = field->crates[i];
        cpBody *body = cpBodyNew(1, INFINITY);
        cpBodySetPosition(body,
                          cpv(crate.position.x / PLOUGH_CRATE, crate.position.y / PLOUGH_CRATE));
        cpBodySetAngle(body, crate.degrees * CP_PI / 180);
        run->shapes[i + 1] = add_box(run->space, body, PLOUGH_CRATE, PLOUGH_CRATE);
    }
    return run;
}

static void tick(PloughRun *run, double stride) {
    cpBodySetVelocity(cpShapeGetBody(run->shapes[0]),
                      cpv(stride * PLOUGH_TICKS_A_SECOND / PLOUGH_CRATE, 0));
    cpSpaceStep(run->space, 1.0 / PLOUGH_TICKS_A_SECOND);
}

static shv_vec2 position(const PloughRun *run, int crate) {
    const cpVect at = cpBodyGetPosition(cpShapeGetBody(run->shapes[crate + 1]));
    return (shv_vec2){at.x * PLOUGH_CRATE, at.y * PLOUGH_CRATE};
}

static void close_run(PloughRun *run) {
    cpSpaceFree(run->space);
    for (int i = 0; i < run->count; i++) {
        cpBody *body = cpShapeGetBody(run->shapes[i]);
        cpShapeFree(run->shapes[i]);
        cpBodyFree(body);
    }
    free(run);
}

const PloughEngine plough_chipmunk = {"Chipmunk", open_run, tick, position, close_run};
