#include "playing.h"
#include <math.h>
#include <string.h>

Game *game_of(Scene scene) {
    Problem problem = {0};
    Game *game = game_create(&scene, &problem);
    scene_free(&scene);
    if (!game) {
        fail_with(&problem);
    }
    return game;
}

Game *game_from(const char *source) { return game_of(scene_from(source)); }

void play(Game *game, const char *keys) {
    Script script;
    Problem problem = {0};
    if (!script_parse(&script, keys, &problem)) {
        fail_with(&problem);
    }
    script_play(&script, game, NULL, NULL);
    script_free(&script);
}

shv_vec2 player_position(const Game *game) { return game_body(game, game_player(game)).position; }

void assert_at(const Game *game, size_t body, double x, double y) {
    const shv_vec2 at = game_body(game, body).position;
    if (!(hypot(at.x - x, at.y - y) <= 1e-4)) {
        fail_msg("body %zu is at (%.9g, %.9g), not (%.9g, %.9g)", body, at.x, at.y, x, y);
    }
}

static void mix(uint64_t *hash, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    *hash = (*hash ^ bits) * UINT64_C(0x9E3779B97F4A7C15);
    *hash ^= *hash >> 29U;
}

static void mix_pose(uint64_t *hash, shv_pose pose) {
    mix(hash, pose.position.x);
    mix(hash, pose.position.y);
    mix(hash, pose.axis.x);
    mix(hash, pose.axis.y);
}

uint64_t fingerprint(const Game *game) {
    uint64_t hash = 1;
    for (size_t i = 0; i <= game_player(game); i++) {
        const GameBody body = game_body(game, i);
        mix_pose(&hash, body.pose);
        mix(&hash, body.mode);
        mix(&hash, body.fate);
        mix(&hash, body.flash);
        mix(&hash, shv_shape_width(&body.spec->shape));
    }
    const GameContacts contacts = game_contacts(game);
    for (size_t i = 0; i < contacts.count; i++) {
        const GameContact *contact = &contacts.items[i];
        mix(&hash, (double)contact->a);
        mix(&hash, (double)contact->b);
        mix(&hash, contact->found.vector.x);
        mix(&hash, contact->found.vector.y);
        mix_pose(&hash, contact->found.pose_a);
        mix_pose(&hash, contact->found.pose_b);
    }
    const GameEvents events = game_events(game);
    for (size_t i = 0; i < events.count; i++) {
        mix(&hash, events.items[i].kind);
        mix(&hash, events.items[i].a.index);
        mix(&hash, events.items[i].b.index);
    }
    const GameStatus status = game_status(game);
    mix(&hash, (double)status.tick);
    mix(&hash, (double)status.goals_lit);
    mix(&hash, status.has_won);
    mix(&hash, status.naive);
    mix(&hash, game_sword(game).progress);
    mix_pose(&hash, game_sword(game).pose);
    return hash;
}
