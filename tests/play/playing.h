/* What the tests of play share. Each of these fails the test if its input is bad. */
#ifndef TESTS_PLAY_PLAYING_H
#define TESTS_PLAY_PLAYING_H

#include "play/script_play.h"
#include "scene/loading.h"

/* `source` is as for scene_from. */
Game *game_from(const char *source);

/* Takes over the scene. */
Game *game_of(Scene scene);

void play(Game *game, const char *keys);
shv_vec2 player_position(const Game *game);
void assert_at(const Game *game, size_t body, double x, double y);

/* Of every bit that a player could see: bodies, modes, the sword, contacts, events and goals. */
uint64_t fingerprint(const Game *game);

#endif
