/* What the game's tests share. Each of these fails the test if its input is bad. */
#ifndef TESTS_GAME_PLAYING_H
#define TESTS_GAME_PLAYING_H

#include "play/script_play.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* JSON written in place, with no escaping. */
#define JSON(...) #__VA_ARGS__

/* `source` is a scene's JSON, a path or a built-in id. */
Scene scene_from(const char *source);
Game *game_from(const char *source);

/* Takes over the scene. */
Game *game_of(Scene scene);

void play(Game *game, const char *keys);
shv_vec2 player_position(const Game *game);
void assert_at(const Game *game, size_t body, double x, double y);
void assert_mentions(const char *text, const char *part);

/* Of every bit that a player could see: bodies, modes, the sword, contacts and goals. */
uint64_t fingerprint(const Game *game);

#endif
