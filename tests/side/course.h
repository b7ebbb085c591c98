/* A seeded side view: tiled ground with slopes, ledges and cliffs, lifts, shelves, walkers and
 * crates.
 */
#ifndef TESTS_COURSE_H
#define TESTS_COURSE_H

#include "side/play.h"
#include "support/random.h"

enum { COLUMNS = 24, COURSE_WALKERS = 3, COURSE_CRATES = 4, COURSE_LIFTS = 2 };

/* One course in so many also has a throng, which follows the first walker. */
enum { COURSES_PER_THRONG = 11, FIRST_THRONG = 5, THRONG = 110 };

#define COLUMN_WIDTH 32.0
#define COURSE_TOP (-420.0)

typedef struct Course {
    Play *play;
    Random random;
    /* The ground's y at the left and the right of each column. */
    double lefts[COLUMNS], rights[COLUMNS];
    int first_shelf, first_lift,
        first_walker; /* the ground comes first, and the crates and the throng last */
    shv_vec2 lift_homes[COURSE_LIFTS];
    int ticks_held[COURSE_WALKERS];
} Course;

static inline bool course_has_throng(uint64_t seed) {
    return seed % COURSES_PER_THRONG == FIRST_THRONG;
}

void course_open(Course *course, uint64_t seed);

/* Sets the wishes of the next tick. */
void course_plan(Course *course);

/* Whether the ground has no ledge or cliff between two values of x. */
bool course_is_smooth(const Course *course, double from, double to);

/* The y of the ground, which is level beyond the course's ends. */
double course_ground(const Course *course, double x);

#endif
