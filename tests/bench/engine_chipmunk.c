#include "bench/engine.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct ChipmunkPair {
    cpShape *a, *b;
    cpTransform transform_a, transform_b;
    cpVect motion;
} ChipmunkPair;

typedef struct Prepared {
    cpBody *body; /* every shape needs one, though a query never looks at its place */
    ChipmunkPair pairs[PAIR_COUNT];
} Prepared;

/* Replaces Chipmunk's own, which would be timed as it printed a warning for each long EPA run. A
 * failed assertion still aborts. */
void cpMessage(const char *condition, const char *file, int line, int isError, int isHardError,
               const char *message, ...) {
    if (isError || isHardError) {
        (void)fprintf(stderr, "Chipmunk, %s:%d: %s: %s\n", file, line, condition, message);
    }
}

static cpVect vector_of(shv_vec2 point) { return cpv(point.x, point.y); }

static cpTransform transform_of(shv_pose pose) {
    return cpTransformNew(pose.axis.x, pose.axis.y, -pose.axis.y, pose.axis.x, pose.position.x,
                          pose.position.y);
}

static cpShape *shape_of(const shv_shape *shape, cpBody *body) {
    if (shape->kind == SHV_SHAPE_CIRCLE) {
        return cpCircleShapeNew(body, shape->radius, cpvzero);
    }
    if (shape->kind == SHV_SHAPE_CAPSULE) {
        return cpSegmentShapeNew(body, vector_of(shape->as.ends[0]), vector_of(shape->as.ends[1]),
                                 shape->radius);
    }
    int count = 0;
    const shv_vec2 *points = shv_polygon_points(shape, &count);
    cpVect corners[SHV_MAX_POLYGON_POINTS];
    for (int i = 0; i < count; i++) {
        corners[i] = vector_of(points[i]);
    }
    return cpPolyShapeNewRaw(body, count, corners, 0);
}

static void *prepare(const BenchPair pairs[PAIR_COUNT]) {
    Prepared *prepared = malloc(sizeof *prepared);
    if (!prepared) {
        return NULL;
    }
    prepared->body = cpBodyNewKinematic();
    for (int i = 0; i < PAIR_COUNT; i++) {
        prepared->pairs[i] =
            (ChipmunkPair){shape_of(&pairs[i].a, prepared->body),
                           shape_of(&pairs[i].b, prepared->body), transform_of(pairs[i].pose_a),
                           transform_of(pairs[i].pose_b), vector_of(pairs[i].motion)};
    }
    return prepared;
}

static void answer(const void *prepared, BenchAnswer answers[PAIR_COUNT]) {
    const ChipmunkPair *pairs = ((const Prepared *)prepared)->pairs;
    for (int i = 0; i < PAIR_COUNT; i++) {
        cpShapeUpdate(pairs[i].a, pairs[i].transform_a);
        cpShapeUpdate(pairs[i].b, pairs[i].transform_b);
        const cpContactPointSet contacts = cpShapesCollide(pairs[i].a, pairs[i].b);
        double depth = 0;
        for (int j = 0; j < contacts.count; j++) {
            depth = cpfmax(depth, cpfabs(contacts.points[j].distance));
        }
        answers[i] = (BenchAnswer){contacts.count > 0,
                                   {contacts.normal.x * depth, contacts.normal.y * depth}};
    }
}

static void answer_rays(const void *prepared, BenchAnswer answers[PAIR_COUNT]) {
    const ChipmunkPair *pair = ((const Prepared *)prepared)->pairs;
    for (int i = 0; i < PAIR_COUNT; i++, pair++) {
        const cpVect origin = cpv(pair->transform_a.tx, pair->transform_a.ty);
        cpShapeUpdate(pair->b, pair->transform_b);
        cpSegmentQueryInfo found;
        const bool hit =
            cpShapeSegmentQuery(pair->b, origin, cpvadd(origin, pair->motion), 0, &found);
        answers[i] =
            (BenchAnswer){hit, {pair->motion.x * found.alpha, pair->motion.y * found.alpha}};
    }
}

static void release(void *block) {
    Prepared *prepared = block;
    for (int i = 0; i < PAIR_COUNT; i++) {
        cpShapeFree(prepared->pairs[i].a);
        cpShapeFree(prepared->pairs[i].b);
    }
    cpBodyFree(prepared->body);
    free(prepared);
}

const Engine engine_chipmunk = {"Chipmunk", prepare, answer, release};
const Engine engine_chipmunk_ray = {"Chipmunk", prepare, answer_rays, release};
