/* A recording shows what the world had, at every step and in any order, whatever befell its file.
 */
#include "replay/takes.h"

#include "replay/reproduce.h"
#include "side/course.h"
#include "step/room.h"
#include "world/hash.h"
#include "world/saves.h"

#include <stdlib.h>

enum { TICKS = 120 };

static void hash_body(Hash *hash, shv_body_id id, const shv_body *body) {
    const shv_rect bounds = shv_shape_bounds(&body->shape, shv_pose_at(0, 0, body->angle));
    const shv_vec2 vectors[] = {body->position,
                                {body->angle, body->weight},
                                bounds.min,
                                bounds.max,
                                body->belt,
                                body->up,
                                {body->max_slope, body->step_up},
                                {body->slip, body->rank}};
    const uint64_t words[] = {id.index,     id.generation,      body->mode,
                              body->layers, body->ignores,      body->one_way,
                              body->senses, body->parent.index, body->tag};
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        hash_vector(hash, vectors[i]);
    }
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        hash_bits(hash, words[i]);
    }
}

static void hash_events(Hash *hash, const shv_event *events, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash_bits(hash, events[i].kind);
        hash_vector(hash, (shv_vec2){events[i].a.index, events[i].a.generation});
        hash_vector(hash, (shv_vec2){events[i].b.index, events[i].b.generation});
        hash_vector(hash, events[i].normal);
        hash_vector(hash, events[i].point);
    }
}

/* Wishes come in any order, so their hashes are added up. */
static uint64_t hash_of_wish(uint32_t index, shv_vec2 by, double fall, double turn, bool landed) {
    Hash hash = hash_start();
    hash_bits(&hash, index);
    hash_vector(&hash, (shv_vec2){by.x + 0.0, by.y + 0.0});
    hash_vector(&hash, (shv_vec2){fall + 0.0, turn + 0.0});
    hash_bits(&hash, landed);
    return hash.value;
}

static uint64_t hash_of_step(const shv_world *world, const shv_wish *wishes, size_t count,
                             const shv_world_step_result *result) {
    Hash hash = hash_start();
    for (shv_body_id id = {0}; shv_world_next_body(world, &id);) {
        const shv_body body = body_of(world, id);
        hash_body(&hash, id, &body);
    }
    hash_events(&hash, result->events, result->event_count);
    hash_bits(&hash, result->contact_count);
    for (size_t i = 0; i < count; i++) {
        hash.value += hash_of_wish(wishes[i].body.index, wishes[i].by, wishes[i].fall,
                                   wishes[i].turn, result->outcomes[i].landed);
    }
    return hash.value;
}

static uint64_t hash_of_moment(Replay *replay) {
    const Moment *moment = &replay->moment;
    Hash hash = hash_start();
    uint64_t of_wishes = 0;
    for (uint32_t i = 0; i < moment->body_count; i++) {
        const ReplayBody *body = moment_body(moment, i);
        if (body) {
            shv_body fields = body->fields;
            const RecordedWish *wish = &body->wish.asked;
            fields.shape = replay_spec(replay, body).shape;
            hash_body(&hash, (shv_body_id){i, body->generation}, &fields);
            of_wishes +=
                moment_wish_call(moment, body)
                    ? hash_of_wish(i, wish->by, wish->fall, wish->turn, wish->flags & WISH_LANDED)
                    : 0;
        }
    }
    hash_events(&hash, moment->events, moment->event_count);
    hash_bits(&hash, moment->contact_count);
    return hash.value + of_wishes;
}

static void assert_shows(Replay *replay, const uint64_t *hashes, int64_t count) {
    assert_int_equal(replay->step_count, count);
    Random random = {(uint64_t)count};
    for (int64_t i = 0; i < 2 * count; i++) {
        const int64_t step = i < count ? i + 1 : 1 + random_below(&random, (int)count);
        seek(replay, step);
        assert_int_equal(hash_of_moment(replay), hashes[step]);
    }
}

/* A load gives a body that it brings back a polygon of the world's, which the room must not free.
 */
static void give_back_polygons(const Room *room) {
    for (const Actor *actor = room->actors; actor < room->actors + room->actor_count; actor++) {
        if (actor->is_present && actor->body.shape.kind == SHV_SHAPE_POLYGON) {
            assert_int_equal(shv_body_set(room->world, actor->id, &actor->body), SHV_OK);
        }
    }
}

/* It starts in the middle of play, and now and then loads an earlier save. */
static void record_room(uint64_t seed, Tape *tape, uint64_t hashes[TICKS + 1]) {
    static Room room;
    static Room saved_room;
    room_open(&room, seed, NULL);
    Save save = {0};
    for (int tick = -5; tick <= TICKS; tick++) {
        if (tick == 1) {
            assert_int_equal(shv_world_record(room.world, tape_write, tape), SHV_OK);
        }
        if (tick % 50 == 10) {
            save = save_of(room.world);
            saved_room = room;
        } else if (tick % 50 == 18) {
            assert_int_equal(shv_world_load(room.world, save.bytes, save.size), SHV_OK);
            room = saved_room;
            give_back_polygons(&room);
            free(save.bytes);
        }
        room_plan(&room);
        const shv_world_step_result result =
            shv_world_step(room.world, room.wishes, room.wish_count);
        hashes[tick > 0 ? tick : 0] =
            hash_of_step(room.world, room.wishes, room.wish_count, &result);
        room_follow(&room, &result);
    }
    room_close(&room);
}

static void assert_reproduces(Replay *replay, int64_t step) {
    Reproduction made;
    seek(replay, step);
    const uint64_t shown = hash_of_moment(replay);
    assert_true(reproduce_step(replay, &made, &(Problem){0}));
    assert_true(made.is_exact);
    assert_int_equal(hash_of_moment(replay), shown);
    reproduction_free(&made);
}

static void rooms_are_shown_and_reproduced_to_the_bit(void **state) {
    (void)state;
    size_t checkpoints = 0;
    for (uint64_t nth = 0; nth < 10; nth++) {
        Tape tape = {0};
        uint64_t hashes[TICKS + 1];
        record_room(room_seed(nth / 2, nth % 2), &tape, hashes);
        Replay *replay = open_bytes(tape.bytes, tape.size);
        assert_true(words_is_empty(&replay->notice));
        assert_shows(replay, hashes, TICKS);
        for (int64_t step = (int64_t)nth; step <= TICKS; step += 17) {
            assert_reproduces(replay, step);
        }
        checkpoints += replay->checkpoints.count;
        replay_close(replay);
        free(tape.bytes);
    }
    assert_true(checkpoints > 5);
}

static void side_views_are_too(void **state) {
    (void)state;
    for (uint64_t seed = 3; seed <= FIRST_THRONG; seed++) {
        Course course;
        Tape tape = {0};
        uint64_t hashes[TICKS + 1];
        course_open(&course, seed);
        Play *play = course.play;
        assert_int_equal(shv_world_record(play->world, tape_write, &tape), SHV_OK);
        for (int tick = 1; tick <= TICKS; tick++) {
            course_plan(&course);
            play_step(play);
            hashes[tick] = hash_of_step(play->world, play->wishes, play->wish_count, &play->last);
        }
        Replay *replay = open_take(play->world, &tape);
        assert_shows(replay, hashes, TICKS);
        assert_reproduces(replay, 1);
        assert_reproduces(replay, TICKS);
        replay_close(replay);
        play_close(play);
    }
}

static void assert_notice(const Replay *replay, const char *words) {
    if (!strstr(replay->notice.in[LANGUAGE_ENGLISH].chars, words)) {
        fail_msg("the notice is \"%s\"", replay->notice.in[LANGUAGE_ENGLISH].chars);
    }
}

static void a_file_that_is_cut_or_damaged_opens_as_far_as_it_goes(void **state) {
    (void)state;
    Tape tape = {0};
    uint64_t hashes[TICKS + 1];
    record_room(room_seed(0, false), &tape, hashes);
    int64_t steps = TICKS;
    for (size_t size = tape.size - 1; size >= 4;
         size -= size > tape.size - 30 || size < 40 ? 1 : size / 40) {
        Replay *replay = open_bytes(tape.bytes, size);
        assert_notice(replay, "cut short");
        assert_true(replay->step_count <= steps && replay->step_count >= steps - 9);
        steps = replay->step_count;
        seek(replay, steps);
        assert_true(steps == 0 || hash_of_moment(replay) == hashes[steps]);
        replay_close(replay);
    }
    assert_int_equal(steps, 0);
    tape.bytes[tape.size / 2] ^= 1;
    Replay *replay = open_bytes(tape.bytes, tape.size);
    assert_notice(replay, "damaged at byte");
    assert_shows(replay, hashes, replay->step_count);
    assert_in_range(replay->step_count, TICKS / 4, 3 * TICKS / 4);
    replay_close(replay);
    free(tape.bytes);
}

static void assert_refused(const void *bytes, size_t size, const char *cause) {
    put_bytes(bytes, size);
    Problem problem = {0};
    assert_null(replay_open(TAKE_PATH, &problem));
    assert_non_null(strstr(problem_text(&problem).chars, TAKE_PATH));
    assert_non_null(strstr(problem_text(&problem).chars, cause));
}

static void other_files_are_refused_with_the_cause(void **state) {
    (void)state;
    assert_refused("", 0, "it is empty");
    assert_refused("{\"player\": 1}", 13, "neither a recording");
    assert_refused("SHVR\2\0\0\0", 8, "its version is 2");
    assert_refused("SHVW\2\0\0\0", 8, "the save is cut short");
}

static void a_file_that_changes_while_it_is_open_says_so(void **state) {
    (void)state;
    Tape tape = {0};
    uint64_t hashes[TICKS + 1];
    record_room(room_seed(0, true), &tape, hashes);
    Replay *replay = open_bytes(tape.bytes, tape.size);
    put_bytes(tape.bytes, tape.size / 2);
    Problem problem = {0};
    assert_false(replay_seek(replay, TICKS, &problem));
    assert_non_null(strstr(problem_text(&problem).chars, "has changed"));
    seek(replay, 3);
    assert_int_equal(hash_of_moment(replay), hashes[3]);
    replay_close(replay);
    free(tape.bytes);
}

static void a_save_opens_as_a_recording_of_no_steps(void **state) {
    (void)state;
    Course course;
    course_open(&course, 1);
    const Save save = save_of(course.play->world);
    Replay *replay = open_bytes(save.bytes, save.size);
    assert_int_equal(replay->step_count, 0);
    assert_int_equal(hash_of_moment(replay),
                     hash_of_step(course.play->world, NULL, 0, &(shv_world_step_result){0}));
    assert_reproduces(replay, 0);
    replay_close(replay);
    save.bytes[40] ^= 1;
    assert_refused(save.bytes, save.size, "the save is damaged");
    free(save.bytes);
    play_close(course.play);
}

static shv_vec2 egg_support(const void *data, shv_vec2 direction) {
    const shv_shape ellipse = shv_ellipse(direction.x > 0 ? 80 : 40, 40);
    (void)data;
    return shv_shape_support(&ellipse, shv_pose_at(0, 0, 0), direction);
}

static void a_custom_shape_is_shown_by_its_outline(void **state) {
    (void)state;
    shv_world *world = shv_world_create(NULL);
    Tape tape = {0};
    const shv_shape egg = shv_rounded(shv_custom(egg_support, NULL), 3);
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    add(world, (shv_body){.shape = egg});
    Replay *replay = open_take(world, &tape);
    assert_int_equal(replay->step_count, 0);
    const ShapeSpec spec = replay_spec(replay, moment_body(&replay->moment, 0));
    for (int degrees = 0; degrees < 360; degrees += 7) {
        const shv_pose home = shv_pose_at(0, 0, 0);
        const shv_vec2 way = shv_pose_at(0, 0, degrees).axis;
        const shv_vec2 shown = shv_shape_support(&spec.shape, home, way);
        const shv_vec2 real = shv_shape_support(&egg, home, way);
        assert_near((shown.x - real.x) * way.x + (shown.y - real.y) * way.y, 0, 0.005);
    }
    replay_close(replay);
    shv_world_destroy(world);
}

/* Each tick has a new polygon, which may well have the address of the one before. */
static void memory_does_not_grow_with_the_length(void **state) {
    (void)state;
    shv_world *world = shv_world_create(NULL);
    Tape tape = {0};
    shv_body body = square(SHV_MODE_WALL, 0, 0);
    const shv_body_id id = add(world, body);
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    for (int tick = 1; tick <= 9000; tick++) {
        shv_shape_destroy(&body.shape);
        body.shape = shv_polygon_create((shv_vec2[]){{0, 0}, {tick, 0}, {0, 1}}, 3, NULL).shape;
        assert_int_equal(shv_body_set(world, id, &body), SHV_OK);
        (void)shv_world_step(world, NULL, 0);
    }
    Replay *replay = open_take(world, &tape);
    for (int tick = 1; tick <= 9000; tick++) {
        seek(replay, tick);
        const ShapeSpec spec = replay_spec(replay, moment_body(&replay->moment, 0));
        assert_near(shape_spec_bounds(&spec).max.x, tick, 0);
        assert_true(replay->shapes.count < 1100);
    }
    replay_close(replay);
    shv_world_destroy(world);
    shv_shape_destroy(&body.shape);
}

/* Three moves, then perhaps a step, then perhaps the mark of a tick, and all that twice. */
static int64_t steps_of_mixed_game(bool steps, bool marks_ticks) {
    shv_world *world = shv_world_create(NULL);
    Tape tape = {0};
    const shv_body_id id = add(world, square(SHV_MODE_PUSHABLE, 0, 0));
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    for (int call = 1; call <= 12; call++) {
        (void)shv_world_move(world, id, &(shv_move){.by.x = 1});
        if (steps && call % 3 == 0) {
            (void)step_idly(world);
        }
        if (marks_ticks && call % 6 == 0) {
            shv_world_record_tick(world);
        }
    }
    Replay *replay = open_take(world, &tape);
    const int64_t count = replay->step_count;
    seek(replay, 1);
    assert_near(replay->moment.bodies[0].fields.position.x, 12 / (double)count, 0);
    assert_reproduces(replay, count);
    replay_close(replay);
    shv_world_destroy(world);
    return count;
}

static void a_step_of_the_replay_is_a_tick_or_else_a_step_or_else_a_move(void **state) {
    (void)state;
    assert_int_equal(steps_of_mixed_game(false, false), 12);
    assert_int_equal(steps_of_mixed_game(true, false), 4);
    assert_int_equal(steps_of_mixed_game(true, true), 2);
    assert_int_equal(steps_of_mixed_game(false, true), 2);
}

static void calls_after_the_last_tick_are_steps_too(void **state) {
    (void)state;
    shv_world *world = shv_world_create(NULL);
    Tape tape = {0};
    const shv_body_id id = add(world, square(SHV_MODE_PUSHABLE, 0, 0));
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    enum { MOVES = 20000, LAST_TICK = 9000, LAST_STEP = 9010 };
    for (int call = 1; call <= MOVES; call++) {
        (void)shv_world_move(world, id, &(shv_move){.by.x = 1});
        if (call % 5 == 0 && call <= LAST_STEP) {
            (void)step_idly(world);
        }
        if (call % 10 == 0 && call <= LAST_TICK) {
            shv_world_record_tick(world);
        }
    }
    Replay *replay = open_take(world, &tape);
    assert_int_equal(replay->step_count, LAST_TICK / 10 + 2 + MOVES - LAST_STEP);
    const int64_t steps[] = {replay->step_count, LAST_TICK / 10 + 1, LAST_TICK / 10 + 3, 1};
    const double places[] = {MOVES, LAST_TICK + 5, LAST_STEP + 1, 10};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        seek(replay, steps[i]);
        assert_near(replay->moment.bodies[0].fields.position.x, places[i], 0);
    }
    replay_close(replay);
    shv_world_destroy(world);
}

static void the_timeline_finds_each_trouble_of_a_long_game(void **state) {
    (void)state;
    shv_world *world = shv_world_create(NULL);
    Tape tape = {0};
    const shv_body_id press = add(world, square(SHV_MODE_SOLID, -40, 0));
    const shv_body_id victim = add(world, block(SHV_MODE_PUSHABLE, 0, 0, 40, 20));
    add(world, square(SHV_MODE_WALL, 40, 0));
    assert_int_equal(shv_world_record(world, tape_write, &tape), SHV_OK);
    for (int tick = 1; tick <= 20000; tick++) {
        const shv_wish wish = {press, .by.x = tick == 15001, .fall = tick == 777, .crushes = true};
        (void)shv_world_step(world, &wish, 1);
    }
    Replay *replay = open_take(world, &tape);
    assert_int_equal(troubles_next(&replay->troubles, 0, false), 777);
    assert_int_equal(troubles_next(&replay->troubles, 777, false), 15001);
    assert_int_equal(troubles_next(&replay->troubles, 15001, false), 0);
    assert_int_equal(troubles_next(&replay->troubles, 15001, true), 777);
    assert_int_equal(replay->troubles.of_all, 1 << TROUBLE_CRUSH | 1 << TROUBLE_REFUSAL);
    seek(replay, 15001);
    assert_true(same_id(troubles_body(&replay->moment), victim));
    replay_close(replay);
    shv_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(rooms_are_shown_and_reproduced_to_the_bit),
        SCRATCH_TEST(side_views_are_too),
        SCRATCH_TEST(a_file_that_is_cut_or_damaged_opens_as_far_as_it_goes),
        SCRATCH_TEST(other_files_are_refused_with_the_cause),
        SCRATCH_TEST(a_file_that_changes_while_it_is_open_says_so),
        SCRATCH_TEST(a_save_opens_as_a_recording_of_no_steps),
        SCRATCH_TEST(a_custom_shape_is_shown_by_its_outline),
        SCRATCH_TEST(memory_does_not_grow_with_the_length),
        SCRATCH_TEST(a_step_of_the_replay_is_a_tick_or_else_a_step_or_else_a_move),
        SCRATCH_TEST(calls_after_the_last_tick_are_steps_too),
        SCRATCH_TEST(the_timeline_finds_each_trouble_of_a_long_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
