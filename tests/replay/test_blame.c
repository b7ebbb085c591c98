/* In random rooms and side views, makes a step again to try what Why blames. Either the body gets
 * farther without that, or it still falls short with nothing else in the world. */
#include "replay/takes.h"

#include "base/vector.h"
#include "replay/blockers.h"
#include "replay/why.h"
#include "side/course.h"
#include "step/room.h"
#include "world/saves.h"

#include <stdlib.h>

enum { TICKS = 150, MOST_WISHES = 256 };

/* A step, ready to be made again. */
typedef struct Take {
    Save before;
    shv_wish wishes[MOST_WISHES];
    size_t count;
} Take;

static Take takes[TICKS + 1];

static const Moment *shown;
static int blames, wrong_blames, shortfalls, silences;

static void keep_take(shv_world *world, int tick, const shv_wish *wishes, size_t count) {
    takes[tick].before = save_of(world);
    takes[tick].count = count;
    memcpy(takes[tick].wishes, wishes, count * sizeof *wishes);
}

static bool blames_for_slide(ReasonKind kind) {
    return kind == REASON_STOPPED || kind == REASON_HELD_BACK || kind == REASON_WEIGHT ||
           kind == REASON_WALKER;
}

static bool is_blamed(const Reasons *reasons, uint32_t index) {
    bool is_named = false;
    for (size_t i = 0; i < reasons->count; i++) {
        is_named |= blames_for_slide(reasons->items[i].kind) && reasons->items[i].other == index;
    }
    return is_named;
}

static bool is_link(const Reasons *reasons, uint32_t index) {
    bool is_one = false;
    for (size_t i = 0; i < reasons->chain.length; i++) {
        is_one |= reasons->chain.links[i] == index;
    }
    return is_one;
}

/* A link may be wedged between the culprit and another body. */
static bool is_involved(const Reasons *reasons, uint32_t index) {
    bool wedges = false;
    for (const shv_event *hit = shown->events; hit < shown->events + shown->event_count; hit++) {
        wedges |= (hit->a.index == index && is_link(reasons, hit->b.index)) ||
                  (hit->b.index == index && is_link(reasons, hit->a.index));
    }
    return wedges || index == reasons->body || is_link(reasons, index) || is_blamed(reasons, index);
}

/* What a body holds goes with it. */
static bool is_innocent(const Reasons *reasons, uint32_t index) {
    return !is_involved(reasons, blockers_leader(shown, index));
}

/* How far along its wish the body gets, while those that are picked meet and weigh nothing. */
static double way_without(const Take *take, const shv_wish *wish, const Reasons *reasons,
                          bool (*is_picked)(const Reasons *, uint32_t)) {
    shv_world *world = shv_world_create(NULL);
    assert_int_equal(shv_world_load(world, take->before.bytes, take->before.size), SHV_OK);
    for (shv_body_id id = {0}; shv_world_next_body(world, &id);) {
        shv_body body = body_of(world, id);
        if (is_picked(reasons, id.index)) {
            body.ignores = UINT32_MAX;
            body.weight = 0;
            assert_int_equal(shv_body_set(world, id, &body), SHV_OK);
        }
    }
    const shv_vec2 start = body_of(world, wish->body).position;
    (void)shv_world_step(world, take->wishes, take->count);
    const shv_vec2 way = vector_sub(body_of(world, wish->body).position, start);
    shv_world_destroy(world);
    return vector_dot(way, wish->by) / vector_dot(wish->by, wish->by);
}

static void judge(Replay *replay, const Take *take, const shv_wish *wish) {
    const Moment *moment = &replay->moment;
    const ReplayBody *body = &moment->bodies[wish->body.index];
    const Surroundings around = surroundings_of(replay, wish->body.index);
    const Reasons reasons = why_of(replay, wish->body.index, &around);
    const shv_vec2 made = replay_body_made(body, moment->report.step_call);
    const double share = vector_dot(made, wish->by) / vector_dot(wish->by, wish->by);
    bool has_blame = false;
    bool has_cause = false;
    for (size_t i = 0; i < reasons.count; i++) {
        has_blame |= blames_for_slide(reasons.items[i].kind);
        has_cause |=
            reason_is_trouble(reasons.items[i].kind) && reasons.items[i].kind < REASON_LAYER;
    }
    const bool falls_short = share < 0.9 && vector_is_zero(body->wish.asked.carried);
    shortfalls += falls_short;
    silences += falls_short && !has_cause;
    blames += has_blame;
    if (has_blame && way_without(take, wish, &reasons, is_blamed) <= share &&
        way_without(take, wish, &reasons, is_innocent) >= 1 - 1e-9) {
        wrong_blames++;
    }
}

static void judge_all(shv_world *world, Tape *tape) {
    Replay *replay = open_take(world, tape);
    shown = &replay->moment;
    for (int tick = 1; tick <= TICKS; tick++) {
        seek(replay, tick);
        for (size_t i = 0; tick % 5 == 0 && i < takes[tick].count; i++) {
            judge(replay, &takes[tick], &takes[tick].wishes[i]);
        }
        free(takes[tick].before.bytes);
    }
    replay_close(replay);
}

/* Where several things hold a body at once, one may be neither needed nor enough. */
static void assert_tally(double most_wrong, double most_silent) {
    print_message("Of %d blames, %d are not borne out. Of %d shortfalls, %d have no reason.\n",
                  blames, wrong_blames, shortfalls, silences);
    assert_true(blames > 100 && wrong_blames <= most_wrong * blames);
    assert_true(silences <= most_silent * shortfalls);
    blames = wrong_blames = shortfalls = silences = 0;
}

static void judge_rooms(uint64_t count, bool are_crowded) {
    for (uint64_t nth = 0; nth < count; nth++) {
        static Room room;
        Tape tape = {0};
        room_open(&room, room_seed(nth, are_crowded), NULL);
        assert_int_equal(shv_world_record(room.world, tape_write, &tape), SHV_OK);
        for (int tick = 1; tick <= TICKS; tick++) {
            room_plan(&room);
            keep_take(room.world, tick, room.wishes, room.wish_count);
            const shv_world_step_result result =
                shv_world_step(room.world, room.wishes, room.wish_count);
            room_follow(&room, &result);
        }
        judge_all(room.world, &tape);
        room_close(&room);
    }
}

static void in_rooms(void **state) {
    (void)state;
    judge_rooms(30, false);
    assert_tally(0.001, 0.03);
}

static void in_crowds(void **state) {
    (void)state;
    judge_rooms(3, true);
    assert_tally(0.01, 0.03);
}

static void in_side_views(void **state) {
    (void)state;
    for (uint64_t seed = FIRST_THRONG + 1; seed < FIRST_THRONG + COURSES_PER_THRONG; seed++) {
        Course course;
        Tape tape = {0};
        course_open(&course, seed);
        Play *play = course.play;
        assert_int_equal(shv_world_record(play->world, tape_write, &tape), SHV_OK);
        for (int tick = 1; tick <= TICKS; tick++) {
            course_plan(&course);
            play_list_wishes(play);
            keep_take(play->world, tick, play->wishes, play->wish_count);
            play->last = shv_world_step(play->world, play->wishes, play->wish_count);
            play_read_outcomes(play);
        }
        judge_all(play->world, &tape);
        play_close(play);
    }
    assert_tally(0, 0.03);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(in_rooms), SCRATCH_TEST(in_crowds),
                                       SCRATCH_TEST(in_side_views)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
