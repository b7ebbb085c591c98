/* Rules 22 and 23, judged by counted work: each kind of scene at two sizes, with each kind of wish
 * and body added to it, near and far. `cliffs SEED` prints every figure for another seed. */
#include "cliffs/games.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>

enum { SMALL = 100, LARGE = 10 * SMALL };

/* Ten times the size may cost this many times as much. */
static const double MOST_FOR_SIZE = 25;

/* One thing more may make the mean tick, and the worst, this many times as long. */
static const double MOST_FOR_EXTRA = 5;
static const double MOST_FOR_EXTRA_AT_WORST = 12;

/* Two scenes that are far apart may cost this many times the sum of their costs. */
static const double MOST_FOR_BOTH = 1.25;

#define AS_NAME(name) #name,
static const char *const SCENE_NAMES[] = {EACH_SCENE(AS_NAME)};
static const char *const EXTRA_NAMES[] = {EACH_EXTRA(AS_NAME)};

static uint64_t seed = 1;
static bool shows_all;

static int faults_of(Game game, const Bill *plain) {
    const Bill large = play_game(game);
    game.is_far = true;
    const Bill both = play_game(game);
    game.size = 0;
    const Bill far = play_game(game);
    const Bill small = play_game((Game){game.scene, SMALL, game.extra, .seed = seed});

    const double for_size = large.mean / small.mean;
    const double for_extra = large.mean / (plain->mean + small.mean);
    const double at_worst = large.worst / (plain->worst + small.worst);
    const double for_both = both.mean / (plain->mean + far.mean);
    /* A newcomer has to wait while room is made. */
    const int cut_short = game.extra == EXTRA_spawn ? 0 : large.cut_short;
    const int faults = (for_size > MOST_FOR_SIZE) + (for_extra > MOST_FOR_EXTRA) +
                       (at_worst > MOST_FOR_EXTRA_AT_WORST) + (for_both > MOST_FOR_BOTH) +
                       (both.digest != plain->digest) + (cut_short > 0);
    if (faults > 0 || shows_all) {
        print_message(
            "%s with %s: %.1f for size, %.1f for the extra, %.1f at worst, %.2f for both, "
            "%d cut short%s\n",
            SCENE_NAMES[game.scene], EXTRA_NAMES[game.extra], for_size, for_extra, at_worst,
            for_both, cut_short, both.digest != plain->digest ? ", and far changes its bits" : "");
    }
    return faults;
}

static void no_scene_has_a_cliff(void **state) {
    (void)state;
    int faults = 0;
    for (Scene scene = 0; scene < SCENE_COUNT; scene++) {
        const Bill plain = play_game((Game){scene, LARGE, .seed = seed});
        assert_true(plain.mean > LARGE);
        for (Extra extra = 0; extra < EXTRA_COUNT; extra++) {
            faults += faults_of((Game){scene, LARGE, extra, .seed = seed}, &plain);
        }
    }
    assert_int_equal(faults, 0);
}

int main(int argc, char **argv) {
    shows_all = argc > 1;
    seed = argc > 1 ? strtoull(argv[1], NULL, 10) : seed;
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_scene_has_a_cliff)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
