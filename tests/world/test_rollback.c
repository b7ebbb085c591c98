/* A busy world is saved in the middle of its play, and must go on to the same bits. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): POSIX gives the name */

#include "support/shapes.h"
#include "world/hash.h"
#include "world/ledger.h"
#include "world/props.h"
#include "world/save/save_format.h"
#include "world/saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIDE = 15, MAX_WISHES = SIDE * SIDE + 16, SAVED_TICK = 60, LAST_TICK = 100 };

/* A body's role is its layer, so that a loaded world needs nothing else to be played. */
enum { SCENERY = 1, CHASER = 2, CRUSHER = 4 };

static char *program;

static void add(shv_world *world, shv_body body, uint32_t layers) {
    body.layers = layers;
    assert_int_equal(shv_body_add(world, &body, NULL), SHV_OK);
}

/* Chasers of several shapes and ranks crowd round the origin, among crates, ghosts and a crusher.
 * Two crates are shut in a cell that holds only one. */
static shv_world *open_crowd(shv_shape star, const shv_allocator *allocator) {
    shv_world *world = shv_world_create(allocator);
    Random random = {1};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = i / SIDE - SIDE / 2;
        const int column = i % SIDE - SIDE / 2;
        shv_body body =
            ball(SHV_MODE_PUSHABLE, 30 * column, 30 * row, random_between(&random, 8, 12));
        body.shape = i % 31 == 0 ? star : i % 7 == 0 ? shv_box(18, 18) : body.shape;
        body.angle = random_between(&random, 0, 90);
        body.weight = i % 3;
        body.rank = i % 50 == 0;
        add(world, body, i % 9 == 0 ? SCENERY : CHASER);
    }
    shv_body belt = block(SHV_MODE_GHOST, 0, 120, 500, 60);
    belt.belt = (shv_vec2){1, 0};
    add(world, belt, SCENERY);
    add(world, ball(SHV_MODE_GHOST, 0, 0, 90), SCENERY);

    add(world, block(SHV_MODE_SOLID, 1000, 0, 40, 200), CRUSHER);
    add(world, square(SHV_MODE_PUSHABLE, 1100, 0), SCENERY);
    add(world, block(SHV_MODE_WALL, 1150, 0, 40, 200), SCENERY);
    for (int side = -1; side <= 1; side += 2) {
        add(world, square(SHV_MODE_PUSHABLE, side - 1000, 0), SCENERY);
        add(world, block(SHV_MODE_WALL, 225 * side - 1000, 0, 400, 850), SCENERY);
        add(world, block(SHV_MODE_WALL, -1000, 225 * side, 50, 400), SCENERY);
    }
    return world;
}

static void hash_step(Hash *hash, const shv_world_step_result *result) {
    hash_vector(hash, (shv_vec2){result->status, (double)result->moved_count});
    for (const shv_event *event = result->events; event < result->events + result->event_count;
         event++) {
        hash_vector(hash, (shv_vec2){event->kind, event->b.generation});
        hash_vector(hash, (shv_vec2){event->a.index, event->b.index});
        hash_vector(hash, event->normal);
    }
}

static void play_tick(shv_world *world, int tick, Hash *hash) {
    shv_wish wishes[MAX_WISHES];
    size_t count = 0;
    for (shv_body_id id = {0}; shv_world_next_body(world, &id);) {
        shv_body body;
        assert_int_equal(shv_body_get(world, id, &body), SHV_OK);
        const shv_vec2 at = body.position;
        const double share = -2 / fmax(sqrt(at.x * at.x + at.y * at.y), 2);
        if (body.layers == CHASER && id.index == (uint32_t)tick && tick % 6 == 4) {
            assert_int_equal(shv_body_remove(world, id), SHV_OK);
        } else if (body.layers == CHASER) {
            wishes[count++] = (shv_wish){.body = id, .by = {share * at.x, share * at.y}};
        } else if (body.layers == CRUSHER) {
            wishes[count++] = (shv_wish){.body = id, .by = {1.5, 0}, .crushes = true};
        }
    }
    const shv_world_step_result result = shv_world_step(world, wishes, count);
    assert_true(result.status == SHV_OK || result.status == SHV_WORK_LIMIT ||
                result.status == SHV_STUCK);
    hash_step(hash, &result);
    if (tick % 12 == 11) {
        add(world, ball(SHV_MODE_PUSHABLE, tick - 60, 20, 9), CHASER);
    }
}

/* Returns a hash of the events, and of the world at the end. */
static uint64_t play(shv_world *world, int from, int to) {
    Hash hash = hash_start();
    for (int tick = from; tick < to; tick++) {
        play_tick(world, tick, &hash);
    }
    const Save save = save_of(world);
    const uint64_t checksum = checksum_of(save.bytes, save.size);
    free(save.bytes);
    return hash_mix(hash.value, checksum);
}

static shv_shape make_star(void) { return random_star_polygon(&(Random){2}, 8, 9); }

/* The other process: it reads a save, plays on, and writes its hash. */
static int play_on_from_input(void) {
    static uint8_t bytes[1 << 20];
    const size_t size = fread(bytes, 1, sizeof bytes, stdin);
    shv_world *world = shv_world_create(NULL);
    assert_int_equal(shv_world_load(world, bytes, size), SHV_OK);
    const uint64_t hash = play(world, SAVED_TICK, LAST_TICK);
    shv_world_destroy(world);
    return fwrite(&hash, sizeof hash, 1, stdout) == 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static uint64_t play_on_elsewhere(Save save) {
    FILE *input = tmpfile();
    FILE *output = tmpfile();
    assert_true(input && output && fwrite(save.bytes, save.size, 1, input) == 1);
    rewind(input);
    const pid_t child = fork();
    if (child == 0) {
        dup2(fileno(input), STDIN_FILENO);
        dup2(fileno(output), STDOUT_FILENO);
        execl(program, program, "--play-on", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    assert_true(child > 0 && waitpid(child, &status, 0) == child && status == 0);
    uint64_t hash = 0;
    rewind(output);
    assert_int_equal(fread(&hash, sizeof hash, 1, output), 1);
    assert_true(fclose(input) == 0 && fclose(output) == 0);
    return hash;
}

static void a_crowd_goes_on_to_the_same_bits_in_another_process(void **state) {
    (void)state;
    shv_shape star = make_star();
    shv_world *world = open_crowd(star, NULL);
    play(world, 0, SAVED_TICK);
    const Save save = save_of(world);
    const SaveHeader header = read_header(&(Reader){save.bytes});
    assert_true(header.pressures > 0 && header.visits > 0 && header.vacancies > 0);
    assert_int_equal(play_on_elsewhere(save), play(world, SAVED_TICK, LAST_TICK));
    free(save.bytes);
    shv_world_destroy(world);
    shv_shape_destroy(&star);
}

/* One world plays straight through. The other runs ahead and is taken back, at every tick. */
static void rolling_back_at_any_tick_changes_no_bit(void **state) {
    (void)state;
    shv_shape star = make_star();
    shv_world *straight = open_crowd(star, NULL);
    shv_world *rolled = open_crowd(star, NULL);
    for (int tick = 0; tick < LAST_TICK; tick++) {
        const Save save = save_of(rolled);
        play(rolled, tick + 1, tick + 2 + tick % 3);
        assert_int_equal(shv_world_load(rolled, save.bytes, save.size), SHV_OK);
        assert_int_equal(play(rolled, tick, tick + 1), play(straight, tick, tick + 1));
        free(save.bytes);
    }
    shv_world_destroy(straight);
    shv_world_destroy(rolled);
    shv_shape_destroy(&star);
}

static void a_steady_rollback_allocates_nothing(void **state) {
    (void)state;
    Ledger ledger = {0};
    const shv_allocator allocator = ledger_allocator(&ledger);
    shv_shape star = make_star();
    shv_world *world = open_crowd(star, &allocator);
    play(world, 0, SAVED_TICK);
    const Save save = save_of(world);
    long calls = 0;
    for (int round = 0; round < 5; round++) {
        calls = round <= 2 ? ledger.calls : calls;
        assert_int_equal(shv_world_load(world, save.bytes, save.size), SHV_OK);
        play(world, SAVED_TICK, SAVED_TICK + 8);
    }
    assert_int_equal(ledger.calls, calls);
    free(save.bytes);
    shv_world_destroy(world);
    shv_shape_destroy(&star);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return play_on_from_input();
    }
    program = argv[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_goes_on_to_the_same_bits_in_another_process),
        cmocka_unit_test(rolling_back_at_any_tick_changes_no_bit),
        cmocka_unit_test(a_steady_rollback_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
