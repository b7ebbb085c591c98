/* A random walk with gravity. `side_walk TICKS [FIRST_SEED]` runs a longer one. Each seed is a
 * course, which ends at a foul. */
#include "side/pinned_course.h"
#include "side/referee.h"
#include "step/digest.h"
#include "step/far_room.h"
#include "step/scene.h"
#include "support/plan.h"
#include "world/ledger.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TICKS_PER_COURSE = 1000, USUAL_TICKS = 12000, COURSES_SHOWN = 40, TICKS_PER_SAVE = 50 };

enum { TICKS_PER_FAR_TWIN = 250, FAR_TWIN_SHARE = 8 };

static const char HARD_ROOMS[] = "tests/side/hard_rooms";

static void describe(const Referee *referee) {
    const shv_shape *shape = &referee->after[referee->culprit].body.shape;
    print_error(" %s (%.3g); body %d (kind %d, %d parts)\n", foul_name(referee->foul),
                referee->amount, referee->culprit, (int)shape->kind, shv_shape_part_count(shape));
}

static bool walk_course(const Plan *plan, Referee *referee, uint64_t seed, bool shows_foul) {
    Course course;
    course_open(&course, seed);
    referee_open(referee, &course);
    const int ticks = TICKS_PER_COURSE / (course_has_throng(seed) ? 4 : 1);
    referee->ticks += ticks;
    for (int tick = 0; tick < ticks && referee->foul == FOUL_NONE; tick++) {
        course_plan(&course);
        play_step(course.play);
        referee_watch(referee);
        if (referee->foul != FOUL_NONE && shows_foul) {
            print_error("Seed %" PRIu64 ", tick %d:", seed, tick);
            describe(referee);
            plan_offer_pin(plan, "course", seed, tick);
        }
    }
    play_close(course.play);
    return referee->foul == FOUL_NONE;
}

static void no_rule_is_broken(void **state) {
    static Referee referee;
    const Plan *plan = *state;
    long fouls = 0;
    for (long course = 0; referee.ticks < plan->ticks; course++) {
        fouls += !walk_course(plan, &referee, plan->first_seed + (uint64_t)course,
                              fouls < COURSES_SHOWN);
    }
    print_message("%ld ticks; %ld courses had a foul; worst overlap %.2g units\n", referee.ticks,
                  fouls, referee.worst_overlap);
    for (int foul = FOUL_OVERLAP; foul < FOUL_COUNT; foul++) {
        print_message("%10ld trials for %s\n", referee.trials[foul], foul_name((Foul)foul));
        assert_true(referee.trials[foul] > 0 || plan->ticks < USUAL_TICKS);
    }
    assert_int_equal(fouls, 0);
}

static bool far_twin_agrees(uint64_t seed) {
    static FarRoom far;
    Course course;
    Course twin;
    course_open(&course, seed);
    course_open(&twin, seed);
    far_room_open(&far, twin.play->world, (shv_vec2){1e6, 0}, seed % 2 ? 8 : 0.2);
    bool agrees = true;
    for (int tick = 0; tick < TICKS_PER_FAR_TWIN && agrees; tick++) {
        course_plan(&course);
        play_step(course.play);
        course_plan(&twin);
        play_list_wishes(twin.play);
        twin.play->last = far_room_step(&far, twin.play->wishes, twin.play->wish_count);
        play_read_outcomes(twin.play);
        for (int i = course.first_lift; i < course.play->count && agrees; i++) {
            const shv_outcome *a = &course.play->bodies[i].outcome;
            const shv_outcome *b = &twin.play->bodies[i].outcome;
            agrees = a->position.x == b->position.x && a->position.y == b->position.y &&
                     a->landed == b->landed;
            if (!agrees) {
                print_error("Seed %" PRIu64 ", tick %d: body %d differs\n", seed, tick, i);
            }
        }
    }
    play_close(course.play);
    play_close(twin.play);
    return agrees;
}

/* Every fourth course has a throng. */
static void a_room_far_away_changes_no_bit(void **state) {
    const Plan *plan = *state;
    int faults = 0;
    for (long i = 0; i * TICKS_PER_FAR_TWIN * FAR_TWIN_SHARE < plan->ticks; i++) {
        const uint64_t seed = plan->first_seed + (uint64_t)i;
        faults += !far_twin_agrees(i % 4 == 3 ? seed * COURSES_PER_THRONG + FIRST_THRONG : seed);
    }
    assert_int_equal(faults, 0);
}

static bool judge_pin(const char *path) {
    static Referee referee;
    static Course course;
    course = (Course){.play = play_open((shv_vec2){0}, 0)};
    Pin pin = pin_open(path);
    pin_course(&pin, &course, &referee);
    pin_close(&pin);
    play_step(course.play);
    referee_watch(&referee);
    if (referee.foul != FOUL_NONE) {
        print_error("%s:", path);
        describe(&referee);
    }
    play_close(course.play);
    return referee.foul == FOUL_NONE;
}

static void no_rule_is_broken_on_hard_courses(void **state) {
    (void)state;
    assert_int_equal(pins_faulty(HARD_ROOMS, judge_pin), 0);
}

static void pin_as_planned(const Plan *plan) {
    static Referee referee;
    static Course course;
    course_open(&course, plan->first_seed);
    referee_open(&referee, &course);
    course_plan(&course);
    for (int tick = 0; tick < plan->pinned_tick; tick++) {
        play_step(course.play);
        referee_watch(&referee);
        course_plan(&course);
    }
    Pin pin = pin_create(HARD_ROOMS, plan->pinned_kind, plan->first_seed, plan->pinned_tick);
    pin_course(&pin, &course, &referee);
    pin_close(&pin);
    pin_announce(&pin, judge_pin(pin.path));
    play_close(course.play);
}

/* The twin gets its wishes backward, has dry runs made in it, and is loaded anew now and then. */
static void a_twin_that_remembers_nothing_gets_the_same_bits(void **state) {
    (void)state;
    static unsigned char save[1 << 16];
    for (uint64_t seed = 0; seed < 4; seed++) {
        Course course;
        course_open(&course, seed);
        Play *play = course.play;
        shv_world *twin = NULL;
        for (int tick = 0; tick < TICKS_PER_COURSE / 2; tick++) {
            if (tick % TICKS_PER_SAVE == 0) {
                shv_world_destroy(twin);
                twin = shv_world_create(NULL);
                const size_t size = shv_world_save(play->world, save, sizeof save).size;
                assert_int_equal(shv_world_load(twin, save, size), SHV_OK);
            }
            course_plan(&course);
            play_step(play);
            shv_wish backward[MOST_PLAYED];
            for (size_t i = 0; i < play->wish_count; i++) {
                backward[i] = play->wishes[play->wish_count - 1 - i];
            }
            assert_int_equal(
                shv_world_try(twin, &backward[tick % (COURSE_WALKERS + COURSE_CRATES)]).status,
                SHV_OK);
            const shv_world_step_result result = shv_world_step(twin, backward, play->wish_count);
            assert_int_equal(digest_step(&result), digest_step(&play->last));
            assert_int_equal(digest_bodies(twin), digest_bodies(play->world));
        }
        shv_world_destroy(twin);
        play_close(play);
    }
}

/* Makes the play's last step again from a save, in a new world in which one of the step's requests
 * for memory fails. Returns whether it made so many. */
static bool repeat_with_refusal(const Play *play, const unsigned char *save, size_t size,
                                long refused) {
    Ledger ledger = {0};
    const shv_allocator allocator = ledger_allocator(&ledger);
    shv_world *world = shv_world_create(&allocator);
    assert_int_equal(shv_world_load(world, save, size), SHV_OK);
    const uint64_t before = digest_bodies(world);
    ledger.failing_call = ledger.calls + refused;
    const bool has_failed =
        shv_world_step(world, play->wishes, play->wish_count).status == SHV_OUT_OF_MEMORY;
    if (has_failed) {
        assert_int_equal(digest_bodies(world), before);
        assert_int_equal(shv_world_step(world, play->wishes, play->wish_count).status, SHV_OK);
    }
    assert_int_equal(digest_bodies(world), digest_bodies(play->world));
    shv_world_destroy(world);
    assert_int_equal(ledger.bytes, 0);
    return has_failed;
}

static void any_allocation_may_fail(void **state) {
    (void)state;
    static unsigned char save[1 << 16];
    Course course;
    course_open(&course, 2);
    for (int tick = 1; tick <= 400; tick++) {
        const size_t size = shv_world_save(course.play->world, save, sizeof save).size;
        course_plan(&course);
        play_step(course.play);
        for (long refused = 1;
             tick % 100 == 0 && repeat_with_refusal(course.play, save, size, refused);) {
            refused++;
        }
    }
    play_close(course.play);
}

int main(int argc, char **argv) {
    Plan plan = plan_read(argc, argv, USUAL_TICKS);
    if (plan.pinned_kind) {
        pin_as_planned(&plan);
        return EXIT_SUCCESS;
    }
    cmocka_set_test_filter(plan.pattern);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_rule_is_broken, &plan),
        cmocka_unit_test_prestate(a_room_far_away_changes_no_bit, &plan),
        cmocka_unit_test(no_rule_is_broken_on_hard_courses),
        cmocka_unit_test(a_twin_that_remembers_nothing_gets_the_same_bits),
        cmocka_unit_test(any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
