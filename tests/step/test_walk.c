/* A random walk of many walkers and machines, in which the oracle judges every step.
 * `step_walk TICKS [FIRST_SEED]` runs a longer one. Each seed is a room, which ends at a fault. */
#include "step/digest.h"
#include "step/far_room.h"
#include "step/judge.h"
#include "step/pinned_room.h"
#include "step/scene.h"
#include "support/plan.h"

#include <inttypes.h>
#include <stdlib.h>

enum { TICKS_PER_ROOM = 500, TICKS_PER_CROWDED_ROOM = 200, USUAL_TICKS = 8000 };
enum { TICKS_PER_FAR_TWIN = 200, FAR_TWIN_SHARE = 8 };
enum { ROOMS_SHOWN = 40, MOST_EXACT_CONTACTS = 64 };

static const char HARD_ROOMS[] = "tests/step/hard_rooms";

typedef struct Tally {
    long ticks, rooms, faulty_rooms;
    long crowded_ticks, cut_short, passes, bullets_met;
    long events[SHV_EVENT_STUCK + 1];
    long faults[FAULT_COUNT];
    double worst_overlap;
} Tally;

/* Steps a twin of the room with its wishes shuffled, and returns whether every bit agrees. */
static bool twin_agrees(Room *twin, Random *random, const Room *room,
                        const shv_world_step_result *wanted) {
    size_t origins[MOST_ACTORS] = {0};
    shv_wish shuffled[MOST_ACTORS];
    for (size_t i = 0; i < twin->wish_count; i++) {
        const int place = random_below(random, (int)i + 1);
        origins[i] = origins[place];
        origins[place] = i;
    }
    for (size_t i = 0; i < twin->wish_count; i++) {
        shuffled[i] = twin->wishes[origins[i]];
    }
    const shv_world_step_result result = shv_world_step(twin->world, shuffled, twin->wish_count);
    bool agrees = digest_step(&result) == digest_step(wanted) &&
                  digest_bodies(twin->world) == digest_bodies(room->world);
    for (size_t i = 0; i < twin->wish_count && agrees && result.outcomes; i++) {
        const shv_outcome *a = &result.outcomes[i];
        const shv_outcome *b = &wanted->outcomes[origins[i]];
        agrees = a->position.x == b->position.x && a->position.y == b->position.y &&
                 a->angle == b->angle && a->turned == b->turned;
    }
    room_follow(twin, &result);
    return agrees;
}

static void count_step(Tally *tally, const shv_world_step_result *result) {
    tally->ticks++;
    tally->cut_short += result->status == SHV_WORK_LIMIT;
    tally->crowded_ticks += count_kind(result, SHV_EVENT_HIT) > MOST_EXACT_CONTACTS;
    for (size_t i = 0; i < result->event_count; i++) {
        tally->events[result->events[i].kind]++;
    }
}

/* Plays and judges the tick that is planned in a room and in its twin. */
static shv_world_step_result play_tick(Room *room, Room *twin, Judge *judge, Random *shuffler) {
    const shv_world_step_result result =
        shv_world_step(room->world, room->wishes, room->wish_count);
    judge_step(judge, &result);
    if (!twin_agrees(twin, shuffler, room, &result)) {
        judge_blame(judge, FAULT_ORDER, -1, -1, 0);
    }
    room_follow(room, &result);
    return result;
}

static void walk_room(const Plan *plan, Tally *tally, uint64_t seed) {
    static Room room;
    static Room twin;
    static Judge judge;
    room_open(&room, seed, NULL);
    room_open(&twin, seed, NULL);
    judge_open(&judge, &room);
    Random shuffler = {seed};
    const int ticks = room.is_crowded ? TICKS_PER_CROWDED_ROOM : TICKS_PER_ROOM;
    for (int tick = 0; tick < ticks && !judge.first_fault[0]; tick++) {
        room_plan(&room);
        room_plan(&twin);
        const shv_world_step_result result = play_tick(&room, &twin, &judge, &shuffler);
        count_step(tally, &result);
        if (judge.first_fault[0] && tally->faulty_rooms++ < ROOMS_SHOWN) {
            print_error("Seed %" PRIu64 "%s, tick %d, status %d: %s\n", seed,
                        room.is_crowded ? " (crowded)" : "", tick, (int)result.status,
                        judge.first_fault);
            plan_offer_pin(plan, room.is_crowded ? "crowd" : "room", seed, tick);
        }
    }
    tally->rooms++;
    tally->bullets_met += judge.bullets_met;
    tally->passes += judge.passes;
    tally->worst_overlap = fmax(tally->worst_overlap, judge.worst_overlap);
    for (int fault = 0; fault < FAULT_COUNT; fault++) {
        tally->faults[fault] += judge.faults[fault];
    }
    room_close(&room);
    room_close(&twin);
}

static void print_tally(const Tally *tally) {
    print_message("%ld ticks in %ld rooms: %ld with over %d hits, %ld cut short; worst overlap "
                  "%.2g units\n",
                  tally->ticks, tally->rooms, tally->crowded_ticks, MOST_EXACT_CONTACTS,
                  tally->cut_short, tally->worst_overlap);
    print_message(
        "%ld hits, %ld enters, %ld leaves, %ld passes, %ld crushed, %ld stuck, %ld bullets met\n",
        tally->events[SHV_EVENT_HIT], tally->events[SHV_EVENT_ENTER],
        tally->events[SHV_EVENT_LEAVE], tally->passes, tally->events[SHV_EVENT_CRUSHED],
        tally->events[SHV_EVENT_STUCK], tally->bullets_met);
    print_message("%ld rooms had a fault\n", tally->faulty_rooms);
    for (int fault = 0; fault < FAULT_COUNT; fault++) {
        if (tally->faults[fault] > 0) {
            print_message("%8ld %s\n", tally->faults[fault], fault_name((Fault)fault));
        }
    }
}

static void no_rule_is_broken(void **state) {
    const Plan *plan = *state;
    Tally tally = {0};
    for (uint64_t seed = plan->first_seed; tally.ticks < plan->ticks; seed++) {
        walk_room(plan, &tally, seed);
    }
    print_tally(&tally);
    assert_int_equal(tally.faulty_rooms, 0);
    if (plan->ticks >= USUAL_TICKS) {
        assert_true(tally.crowded_ticks > 0);
        assert_true(tally.passes > 0);
        assert_true(tally.bullets_met > 0);
        assert_true(tally.events[SHV_EVENT_CRUSHED] > 0);
    }
}

/* The first actor that differs in two rooms, or -1. */
static int first_that_differs(const Room *room, const Room *twin) {
    for (int i = 0; i < room->actor_count; i++) {
        const Actor *a = &room->actors[i];
        const Actor *b = &twin->actors[i];
        if (a->is_present != b->is_present || a->body.position.x != b->body.position.x ||
            a->body.position.y != b->body.position.y || a->body.angle != b->body.angle) {
            return i;
        }
    }
    return -1;
}

static bool far_twin_agrees(uint64_t seed) {
    static Room room;
    static Room twin;
    static FarRoom far;
    room_open(&room, seed, NULL);
    room_open(&twin, seed, NULL);
    far_room_open(&far, twin.world, (shv_vec2){room.centre.x + 1e5 * room.scale, room.centre.y},
                  room.scale * (seed % 2 ? 3 : 0.2));
    int culprit = -1;
    for (int tick = 0; tick < TICKS_PER_FAR_TWIN && culprit < 0; tick++) {
        (void)room_tick(&room);
        room_plan(&twin);
        const shv_world_step_result result = far_room_step(&far, twin.wishes, twin.wish_count);
        room_follow(&twin, &result);
        culprit = first_that_differs(&room, &twin);
        if (culprit >= 0) {
            print_error("Seed %" PRIu64 ", tick %d: actor %d differs\n", seed, tick, culprit);
        }
    }
    room_close(&room);
    room_close(&twin);
    return culprit < 0;
}

/* Every other room is crowded. */
static void a_room_far_away_changes_no_bit(void **state) {
    const Plan *plan = *state;
    int faults = 0;
    for (long i = 0; i * TICKS_PER_FAR_TWIN * FAR_TWIN_SHARE < plan->ticks; i++) {
        faults += !far_twin_agrees(room_seed(plan->first_seed + (uint64_t)i, i % 2));
    }
    assert_int_equal(faults, 0);
}

static bool judge_pin(const char *path) {
    static Room room;
    static Room twin;
    static Judge judge;
    pinned_room_open(&twin, &judge, path);
    pinned_room_open(&room, &judge, path);
    (void)play_tick(&room, &twin, &judge, &(Random){0});
    if (judge.first_fault[0]) {
        print_error("%s: %s\n", path, judge.first_fault);
    }
    shv_world_destroy(room.world);
    shv_world_destroy(twin.world);
    return !judge.first_fault[0];
}

static void no_rule_is_broken_in_hard_rooms(void **state) {
    (void)state;
    assert_int_equal(pins_faulty(HARD_ROOMS, judge_pin), 0);
}

static void pin_as_planned(const Plan *plan) {
    static Room room;
    static Judge judge;
    room_open(&room, plan->first_seed, NULL);
    judge_open(&judge, &room);
    room_plan(&room);
    for (int tick = 0; tick < plan->pinned_tick; tick++) {
        const shv_world_step_result result =
            shv_world_step(room.world, room.wishes, room.wish_count);
        judge_step(&judge, &result);
        room_follow(&room, &result);
        room_plan(&room);
    }
    Pin pin = pin_create(HARD_ROOMS, plan->pinned_kind, plan->first_seed, plan->pinned_tick);
    pin_room(&pin, &room, &judge);
    pin_close(&pin);
    pin_announce(&pin, judge_pin(pin.path));
    room_close(&room);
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
        cmocka_unit_test(no_rule_is_broken_in_hard_rooms)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
