#include "scene/crowd.h"

#include <stdlib.h>

enum { SIDE = 100, PITCH = 60, CRATE = 40, SEED = 2024 };

/* Park and Miller's generator: integers only, so the angles are the same on every machine. */
static double next_angle(uint64_t *state) {
    *state = *state * 48271 % 2147483647;
    return (double)(*state % 9000) / 100;
}

bool crowd_fill(Scene *scene) {
    SceneObject *objects = realloc(scene->objects, sizeof *objects * SIDE * SIDE);
    if (!objects) {
        return false;
    }
    scene->objects = objects;
    uint64_t state = SEED;
    for (int column = 0; column < SIDE; column++) {
        for (int row = 0; row < SIDE; row++) {
            objects[scene->object_count++] = (SceneObject){
                .mode = SHV_MODE_PUSHABLE,
                .spec = {.kind = SHV_SHAPE_BOX,
                         .size = {CRATE, CRATE},
                         .position = {column * PITCH, (row - (SIDE - 1) / 2.0) * PITCH},
                         .angle = next_angle(&state),
                         .shape = shv_box(CRATE, CRATE)}};
        }
    }
    return true;
}
