#include "scene/crowds.h"

#include "base/array.h"

#include <string.h>

enum { SEED = 2024 };

/* From 0 up to `below`, in hundredths. Park and Miller's generator has integers only, so the
 * numbers are the same on every machine. */
static double next_number(uint64_t *state, unsigned below) {
    *state = *state * 48271 % 2147483647;
    return (double)(*state % (below * UINT64_C(100))) / 100;
}

static SceneObject crate_at(int column, int row, uint64_t *state) {
    enum { PITCH = 60, SIDE = 40 };
    return (SceneObject){.mode = SHV_MODE_PUSHABLE,
                         .spec = {.kind = SHV_SHAPE_BOX,
                                  .size = {SIDE, SIDE},
                                  .position = {column * PITCH, (row - 49.5) * PITCH},
                                  .angle = next_number(state, 90),
                                  .shape = shv_box(SIDE, SIDE)}};
}

/* They stand in two blocks, with the player between them. */
static SceneObject chaser_at(int column, int row, uint64_t *state) {
    enum { PITCH = 26, RADIUS = 8, STRAY = 8, CLEARING = 160, SPEED = 90 };
    const int side = column % 2 ? 1 : -1;
    const int depth = column / 2;
    const double x = CLEARING + depth * PITCH + next_number(state, STRAY);
    const double y = (row - 19.5) * PITCH + next_number(state, STRAY);
    return (SceneObject){.mode = SHV_MODE_PUSHABLE,
                         .motion = {.chases = true, .has_own_speed = true, .own_speed = SPEED},
                         .spec = {.kind = SHV_SHAPE_CIRCLE,
                                  .radius = RADIUS,
                                  .position = {side * x, y},
                                  .shape = shv_circle(RADIUS)}};
}

typedef struct Crowd {
    const char *id;
    int columns, rows;
    SceneObject (*member_at)(int column, int row, uint64_t *state);
} Crowd;

static bool fill(Scene *scene, const Crowd *crowd) {
    const size_t count = scene->object_count + (size_t)crowd->columns * (size_t)crowd->rows;
    SceneObject *objects = realloc(scene->objects, count * sizeof *objects);
    if (!objects) {
        return false;
    }
    scene->objects = objects;
    uint64_t state = SEED;
    for (int column = 0; column < crowd->columns; column++) {
        for (int row = 0; row < crowd->rows; row++) {
            objects[scene->object_count++] = crowd->member_at(column, row, &state);
        }
    }
    return true;
}

bool crowds_fill(Scene *scene, const char *id) {
    static const Crowd crowds[] = {{"crowd", 100, 100, crate_at}, {"swarm", 50, 40, chaser_at}};
    for (size_t i = 0; i < COUNT_OF(crowds); i++) {
        if (strcmp(id, crowds[i].id) == 0) {
            return fill(scene, &crowds[i]);
        }
    }
    return true;
}
