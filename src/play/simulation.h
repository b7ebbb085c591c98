/* A scene at one moment of play. It knows nothing of its past: history.h keeps that. */
#ifndef PLAY_SIMULATION_H
#define PLAY_SIMULATION_H

#include "play/bodies.h"
#include "play/movers.h"
#include "play/play_state.h"
#include "play/player_shapes.h"
#include "play/sword.h"

/* All zero is safe to free. It points into itself, so it must not be copied. */
typedef struct Simulation {
    /* Fixed at the start. */
    Scene scene;
    PlayerShapes player_shapes;
    Gravity gravity;
    int *numbers;                      /* by body, as GameBody.number gives them */
    size_t numbered[NUMBERED_OBJECTS]; /* the bodies that keys 1 to 9 flip */
    int numbered_count;

    /* Changed by play. */
    PlayState state;
    Bodies bodies;
    Movers movers;
    Sword sword;
} Simulation;

/* Copies the scene. Free the simulation even after a failure. */
bool simulation_create(Simulation *simulation, const Scene *scene, bool broad_phase,
                       Problem *problem);
void simulation_free(Simulation *simulation);

/* Replaces `state`, and gives the bodies the modes and the shape that it calls for. */
void simulation_set_state(Simulation *simulation, const PlayState *state);

/* Back to the start. Naive pushing stays as it is, since the player is trying it out. False, with
 * nothing changed, if memory runs out. */
bool simulation_restart(Simulation *simulation);

bool simulation_is_lost(const Simulation *simulation);
bool simulation_is_won(const Simulation *simulation);

/* These two keep and bring back the world and the movers. Before a load, set the state that was in
 * force at the save. False if memory runs out. */
bool simulation_save(Simulation *simulation, Bytes *bytes);
bool simulation_load(Simulation *simulation, const Bytes *bytes);

#endif
