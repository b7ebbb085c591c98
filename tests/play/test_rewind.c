#include "playing.h"

#include "base/array.h"
#include "support/random.h"

enum { TICKS = 400, FIVE_MINUTES = 5 * 60 * TICKS_PER_SECOND };

/* What happens at a tick depends on the seed and the tick alone, so it can be played again. */
static void play_at_random(Game *game, uint64_t seed) {
    static const Key hotkeys[] = {KEY_1, KEY_2, KEY_4, KEY_M, KEY_TAB, KEY_SPACE, KEY_SPACE, KEY_N};
    const uint64_t tick = (uint64_t)game_status(game).tick;
    Random now = {seed * 1000003 + tick};
    Random held = {seed * 7919 + tick / 25};
    if (random_below(&now, 10) == 0) {
        game_press(game, hotkeys[random_below(&now, (int)COUNT_OF(hotkeys))]);
    }
    if (random_below(&now, 60) == 0) {
        const shv_vec2 near = player_position(game);
        game_place(game, 1, (shv_vec2){0, 0}, 0);
        game_place(game, 1, (shv_vec2){near.x + 30, near.y}, random_between(&now, 0, 360));
    }
    const double x = random_between(&held, -0.4, 1.2);
    const double y = random_between(&held, -1, 1);
    game_tick(game, (Input){.steer = {x, y}, .turn = random_below(&held, 3) - 1});
}

static void check_rewinding(const char *scene, uint64_t seed) {
    Game *game = game_from(scene);
    uint64_t seen[TICKS + 1] = {fingerprint(game)};
    for (int tick = 1; tick <= TICKS; tick++) {
        play_at_random(game, seed);
        seen[tick] = fingerprint(game);
    }
    /* Back and forth down to the start. The broad phase must make no difference either. */
    for (int tick = TICKS; tick > 0;) {
        for (int back = 0; back < 37 && tick > 0; back++) {
            game_tick(game, (Input){.rewind = true});
            assert_int_equal(fingerprint(game), seen[--tick]);
        }
        game_press(game, KEY_B);
        for (int forth = 0; forth < 14 && tick > 0; forth++) {
            play_at_random(game, seed);
            assert_int_equal(fingerprint(game), seen[++tick]);
        }
    }
    play(game, "m z:3");
    assert_int_equal(fingerprint(game), seen[0]);
    for (int tick = 1; tick <= TICKS; tick++) {
        play_at_random(game, seed);
        assert_int_equal(fingerprint(game), seen[tick]);
    }
    game_destroy(game);
}

static void rewinding_and_playing_again_give_the_same_bits(void **state) {
    (void)state;
    static const char *const scenes[] = {"shapes", "train",    "wedge",    "concave",
                                         "weight", "corridor", "machines", "platforms"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        check_rewinding(scenes[i], i + 1);
    }
}

static void check_crowd(const char *scene, const char *opening) {
    Game *game = game_from(scene);
    play(game, opening);
    const uint64_t earlier = fingerprint(game);
    play(game, "right:12");
    const uint64_t later = fingerprint(game);
    play(game, "z:12");
    assert_int_equal(fingerprint(game), earlier);
    play(game, "right:12");
    assert_int_equal(fingerprint(game), later);
    game_destroy(game);
}

static void a_crowd_rewinds_exactly(void **state) {
    (void)state;
    check_crowd("crowd", "right:45");
    check_crowd("swarm", "wait:150");
}

static void restarting_gives_a_fresh_game(void **state) {
    (void)state;
    Game *fresh = game_from("shapes");
    Game *used = game_from("shapes");
    play(used, "m m tab right+up+e:50 space right:3 r z:5 right:70");
    play(fresh, "right:70");
    assert_int_equal(fingerprint(used), fingerprint(fresh));
    game_destroy(fresh);
    game_destroy(used);
}

static void undoing_a_restart_gives_the_same_bits(void **state) {
    (void)state;
    static const char *const scenes[] = {"shapes", "concave", "machines", "platforms"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        Game *game = game_from(scenes[i]);
        uint64_t ends[4];
        for (size_t attempt = 0; attempt < COUNT_OF(ends); attempt++) {
            for (size_t tick = 0; tick < 88 + attempt; tick++) {
                play_at_random(game, i + attempt);
            }
            ends[attempt] = fingerprint(game);
            play(game, "r");
        }
        for (size_t attempt = COUNT_OF(ends); attempt-- > 0;) {
            play(game, "z:200");
            assert_int_equal(game_status(game).tick, 0);
            game_take_back(game);
            assert_int_equal(fingerprint(game), ends[attempt]);
        }
        game_destroy(game);
    }
}

static void history_is_bounded_and_keeps_five_minutes(void **state) {
    (void)state;
    Game *game = game_from(JSON({"player" : {"shape" : "circle", "radius" : 20}}));
    play(game, "right:900000");
    const GameStatus status = game_status(game);
    assert_in_range(status.oldest_tick, 1, status.tick - FIVE_MINUTES);
    assert_in_range(status.history_bytes, 1, 33 << 20);
    play(game, "z:18000");
    assert_at(game, 0, 4.0 * (900000 - FIVE_MINUTES), 0);
    game_destroy(game);
}

static void history_does_not_grow_with_the_scene(void **state) {
    (void)state;
    Game *small = game_from("demo");
    Game *large = game_from("crowd");
    play(small, "left:2000");
    play(large, "left:2000");
    assert_in_range(game_status(large).history_bytes, 1, 2 * game_status(small).history_bytes);
    game_destroy(small);
    game_destroy(large);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rewinding_and_playing_again_give_the_same_bits),
        cmocka_unit_test(a_crowd_rewinds_exactly),
        cmocka_unit_test(restarting_gives_a_fresh_game),
        cmocka_unit_test(history_is_bounded_and_keeps_five_minutes),
        cmocka_unit_test(history_does_not_grow_with_the_scene),
        cmocka_unit_test(undoing_a_restart_gives_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
