#include "play/simulation.h"

#include <stdlib.h>
#include <string.h>

static const PlayState START = {.facing = {1, 0}};

static bool number_objects(Simulation *simulation) {
    const Scene *scene = &simulation->scene;
    simulation->numbers = calloc(scene->object_count + 1, sizeof *simulation->numbers);
    int number = 0;
    for (size_t i = 0; simulation->numbers && i < scene->object_count; i++) {
        if (scene->objects[i].mode != SHV_MODE_WALL) {
            simulation->numbers[i] = ++number;
            if (number <= NUMBERED_OBJECTS) {
                simulation->numbered[simulation->numbered_count++] = i;
            }
        }
    }
    return simulation->numbers != NULL;
}

bool simulation_create(Simulation *simulation, const Scene *scene, bool broad_phase,
                       Problem *problem) {
    *simulation = (Simulation){.state = START};
    if (!scene_copy(&simulation->scene, scene) ||
        !player_shapes_make(&simulation->player_shapes, &scene->player) ||
        !number_objects(simulation) || !movers_create(&simulation->movers, scene)) {
        return problem_out_of_memory(problem);
    }
    simulation->sword.player_size = simulation->player_shapes.size;
    simulation->gravity = gravity_of(scene, simulation->player_shapes.size);
    return bodies_create(&simulation->bodies, &simulation->scene, broad_phase, problem);
}

void simulation_free(Simulation *simulation) {
    bodies_free(&simulation->bodies);
    movers_free(&simulation->movers);
    player_shapes_free(&simulation->player_shapes);
    scene_free(&simulation->scene);
    free(simulation->numbers);
    free(simulation->sword.hits);
}

/* An object's own key overrides M, and M overrides the scene. Walls answer to neither. */
static shv_mode mode_in_force(const Simulation *simulation, size_t object) {
    static const shv_mode mode_for_all[ALL_COUNT] = {[ALL_SOLID] = SHV_MODE_SOLID,
                                                     [ALL_PUSHABLE] = SHV_MODE_PUSHABLE,
                                                     [ALL_GHOST] = SHV_MODE_GHOST};
    const PlayState *state = &simulation->state;
    const int number = simulation->numbers[object];
    if (number > 0 && number <= NUMBERED_OBJECTS && state->flips[number - 1].used) {
        return state->flips[number - 1].mode;
    }
    if (number > 0 && state->all_modes != ALL_AS_WRITTEN) {
        return mode_for_all[state->all_modes];
    }
    return simulation->scene.objects[object].mode;
}

void simulation_set_state(Simulation *simulation, const PlayState *state) {
    Bodies *bodies = &simulation->bodies;
    const PlayState old = simulation->state;
    simulation->state = *state;
    if (state->all_modes != old.all_modes) {
        for (size_t i = 0; i < simulation->scene.object_count; i++) {
            bodies_set_mode(bodies, i, mode_in_force(simulation, i));
        }
    }
    for (int i = 0; i < simulation->numbered_count; i++) {
        const size_t object = simulation->numbered[i];
        bodies_set_mode(bodies, object, mode_in_force(simulation, object));
    }
    if (state->shape != old.shape) {
        bodies_set_shape(bodies, bodies->player, &simulation->player_shapes.specs[state->shape]);
    }
}

static size_t bytes_of_courses(const Movers *movers) {
    return movers->count * sizeof *movers->courses;
}

bool simulation_restart(Simulation *simulation) {
    Bodies fresh;
    if (!bodies_create(&fresh, &simulation->scene, simulation->bodies.broad_phase, &(Problem){0}) ||
        !bodies_move_into(&fresh, &simulation->bodies)) {
        bodies_free(&fresh);
        return false;
    }
    bodies_free(&simulation->bodies);
    simulation->bodies = fresh;
    const bool naive = simulation->state.naive;
    simulation->state = START;
    simulation->state.naive = naive;
    memset(simulation->movers.courses, 0, bytes_of_courses(&simulation->movers));
    simulation->sword.hit_count = 0;
    return true;
}

bool simulation_is_lost(const Simulation *simulation) {
    return simulation->bodies.items[simulation->bodies.player].fate != FATE_IN_PLAY;
}

bool simulation_is_won(const Simulation *simulation) {
    return goals_all_lit(&simulation->bodies.goals) && !simulation_is_lost(simulation);
}

bool simulation_save(Simulation *simulation, Bytes *bytes) {
    const size_t courses = bytes_of_courses(&simulation->movers);
    if (!bodies_save(&simulation->bodies, bytes, courses)) {
        return false;
    }
    memcpy(bytes->data, simulation->movers.courses, courses);
    return true;
}

bool simulation_load(Simulation *simulation, const Bytes *bytes) {
    const size_t courses = bytes_of_courses(&simulation->movers);
    if (!bodies_load(&simulation->bodies, bytes, courses)) {
        return false;
    }
    memcpy(simulation->movers.courses, bytes->data, courses);
    return true;
}
