/* Separate worlds, and the pair queries under them, share nothing. Each thread moves, steps a room
 * and a crowd, plays a side view, and saves and loads. */
#include "side/course.h"
#include "step/digest.h"
#include "step/room.h"
#include "support/require.h"
#include "world/hash.h"
#include "world/props.h"
#include "world/walk.h"

#include <pthread.h>

enum { THREADS = 4, MOVES = 400, STEPS = 80, STEPS_PER_SAVE = 10 };

typedef struct Job {
    uint64_t seed;
    Hash hash;
} Job;

/* The load is into a new world, which has to build the polygons, and then into the world itself. */
static void save_and_load(Hash *hash, shv_world *world) {
    unsigned char save[1 << 16];
    const shv_world_save_result saved = shv_world_save(world, save, sizeof save);
    REQUIRE(saved.status == SHV_OK);
    shv_world *copy = shv_world_create(NULL);
    REQUIRE(shv_world_load(copy, save, saved.size) == SHV_OK);
    REQUIRE(shv_world_load(world, save, saved.size) == SHV_OK);
    hash_bits(hash, digest_bodies(copy));
    shv_world_destroy(copy);
}

static void play_moves(Job *job) {
    Walk walk;
    walk_open(&walk, job->seed, NULL);
    hash_bits(&job->hash, walk_hash(&walk, MOVES));
    walk_close(&walk);
}

static void play_room(Job *job, bool is_crowded) {
    Room room;
    room_open(&room, room_seed(job->seed, is_crowded), NULL);
    for (int tick = 1; tick <= STEPS; tick++) {
        hash_bits(&job->hash, room_tick(&room));
        if (tick % STEPS_PER_SAVE == 0) {
            save_and_load(&job->hash, room.world);
        }
    }
    room_close(&room);
}

static void play_side_view(Job *job) {
    Course course;
    course_open(&course, job->seed);
    for (int tick = 1; tick <= STEPS; tick++) {
        course_plan(&course);
        play_step(course.play);
        hash_bits(&job->hash, digest_step(&course.play->last));
        hash_vector(&job->hash, play_footing(course.play, course.first_walker).normal);
        if (tick % STEPS_PER_SAVE == 0) {
            save_and_load(&job->hash, course.play->world);
        }
    }
    play_close(course.play);
}

static void *run_job(void *argument) {
    play_moves(argument);
    play_room(argument, false);
    play_room(argument, true);
    play_side_view(argument);
    return NULL;
}

static void worlds_on_threads_give_what_they_give_alone(void **state) {
    (void)state;
    pthread_t threads[THREADS];
    Job jobs[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (Job){(uint64_t)i, hash_start()};
        assert_int_equal(pthread_create(&threads[i], NULL, run_job, &jobs[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        Job alone = {(uint64_t)i, hash_start()};
        run_job(&alone);
        assert_int_equal(jobs[i].hash.value, alone.hash.value);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_on_threads_give_what_they_give_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
