/* The same wishes give the same bits in a side view, whose falls, strides and riders make searches
 * of their own. */
#include "side/course.h"
#include "step/digest.h"
#include "step/scene.h"
#include "world/hash.h"

enum { COURSES = 4, TICKS = 300 };

static uint64_t hash_courses(bool has_broad_phase) {
    Hash hash = hash_start();
    for (uint64_t seed = 0; seed < COURSES; seed++) {
        Course course;
        course_open(&course, seed);
        assert_int_equal(shv_world_set_broad_phase(course.play->world, has_broad_phase), SHV_OK);
        for (int tick = 0; tick < TICKS; tick++) {
            course_plan(&course);
            play_step(course.play);
            hash_bits(&hash, digest_step(&course.play->last));
            hash_vector(&hash, play_footing(course.play, course.first_walker).normal);
        }
        play_close(course.play);
    }
    return hash.value;
}

static void the_broad_phase_changes_no_bit(void **state) {
    (void)state;
    assert_int_equal(hash_courses(true), hash_courses(false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_broad_phase_changes_no_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
