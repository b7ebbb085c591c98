/* Separate worlds, and the pair queries under them, share nothing. */
#include "world/props.h"
#include "world/walk.h"

#include <pthread.h>

enum { THREADS = 4, TICKS = 400 };

typedef struct Job {
    uint64_t seed, hash;
} Job;

static void *run_job(void *argument) {
    Job *job = argument;
    Walk walk;
    walk_open(&walk, job->seed, NULL);
    job->hash = walk_hash(&walk, TICKS);
    walk_close(&walk);
    return NULL;
}

static void worlds_on_threads_give_what_they_give_alone(void **state) {
    (void)state;
    pthread_t threads[THREADS];
    Job jobs[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = (Job){.seed = (uint64_t)i};
        assert_int_equal(pthread_create(&threads[i], NULL, run_job, &jobs[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        Job alone = {.seed = (uint64_t)i};
        run_job(&alone);
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_int_equal(jobs[i].hash, alone.hash);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_on_threads_give_what_they_give_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
