/* The player's sword: a sector that strikes bodies and knocks the pushable ones away. */
#ifndef PLAY_SWORD_H
#define PLAY_SWORD_H

#include "play/bodies.h"
#include "play/play_state.h"

/* A body that the sword struck, kept for as long as it flashes. */
typedef struct SwordHit {
    size_t body;
    long tick;
    shv_vec2 direction;
} SwordHit;

typedef struct Sword {
    double player_size;
    SwordHit *hits; /* from malloc */
    size_t hit_count, hit_capacity;
} Sword;

void sword_swing(PlayState *state);

/* Strikes, and makes the knocks of the bodies that neither move by themselves nor fall. */
void sword_tick(Sword *sword, const PlayState *state, Bodies *bodies);

GameSword sword_blade(const Sword *sword, const PlayState *state, const Bodies *bodies);

/* How far the sword knocks a body in a tick; zero if not at all. */
shv_vec2 sword_knock(const Sword *sword, long tick, const Bodies *bodies, size_t index);

/* 1 at the tick of a hit, fading to 0. */
double sword_flash(const Sword *sword, long tick, size_t body);

#endif
