/* The set-ups and checks that the tests of a side view share. */
#ifndef TESTS_SIDE_CHECKS_H
#define TESTS_SIDE_CHECKS_H

#include "side/play.h"
#include "step/scene.h"

/* Runs a test upright, upside down, and tilted far from the origin. */
#define PLAY_TEST(test)                                                                            \
    {#test, test, open_upright, close_play, NULL},                                                 \
        {#test " upside down", test, open_upside_down, close_play, NULL}, {                        \
#test " far away", test, open_far_away, close_play, NULL                                   \
    }

#define assert_placed(play, index, x, y) assert_vector(play_place(play, index), x, y, 1e-5)

int open_upright(void **state);
int open_upside_down(void **state);
int open_far_away(void **state);
int close_play(void **state);

/* Plays so many ticks, and fails unless each is clean. */
void play_for(Play *play, int ticks);

/* The same, with one body walking. It fails unless that body meets a floor, and no more,
 * throughout.
 */
void walk_on_floor(Play *play, int index, double way, int ticks);

#endif
