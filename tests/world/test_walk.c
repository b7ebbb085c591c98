/* The random walks, judged at every tick. `world_walk TICKS [FIRST_SEED [PATTERN]]` runs so many
 * ticks in each kind of room, or in those whose test matches a pattern such as "*tiles*". It
 * runs them by the move, and again by the step. */
#include "support/plan.h"
#include "world/pinned_move.h"
#include "world/props.h"
#include "world/seam_walk.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_ROOM = 2000, TICKS_PER_SEAM_ROOM = 500, USUAL_TICKS = 10000 };
enum { ROOMS_SHOWN = 20 };

static const char HARD_ROOMS[] = "tests/world/hard_rooms";
static const char STEPPED[] = "stepped_"; /* starts the kind of a room that the step drives */
static const char MIXED[] = "mixed";
static const char *const SEAM_KINDS[] = {
    [ROOM_OF_CUTS] = "cuts", [ROOM_OF_TILES] = "tiles", [ROOM_OF_FLOATS] = "floats"};

typedef struct Tally {
    const Plan *plan;
    const char *kind;
    Faults faults;
    long ticks, contacts, stuck, faulty_rooms;
    uint64_t first_unshown_seed; /* a room shows only its first fault */
} Tally;

static void print_fault(const char *name, long before, long after) {
    if (after > before) {
        print_error(" %s;", name);
    }
}

/* `apart` is how far the move ended from its twin, if it has one. */
static void describe(const Faults *before, const Stage *stage, const WalkMove *made, double apart) {
    const Faults *after = &stage->faults;
    print_fault("overlap", before->overlaps, after->overlaps);
    print_fault("escape", before->escapes, after->escapes);
    print_fault("freeze", before->freezes, after->freezes);
    print_fault("jump", before->jumps, after->jumps);
    print_fault("cut short", before->cut_short, after->cut_short);
    print_fault("false contact", before->false_contacts, after->false_contacts);
    print_fault("snag", before->snags, after->snags);
    print_fault("false normal", before->false_normals, after->false_normals);
    const shv_shape shape = stage_body(stage, made->index).shape;
    print_error(" body %d (kind %d, %d parts) wished (%.4g, %.4g), turn %g%s", made->index,
                (int)shape.kind, shv_shape_part_count(&shape), made->move.by.x, made->move.by.y,
                made->move.turn, made->move.shape ? ", a new shape" : "");
    if (after->snags > before->snags) {
        print_error("; %.3g from its twin", apart);
    }
    print_error("\n");
}

/* Counts a tick that has been judged. */
static void record(Tally *tally, const Stage *stage, const WalkMove *made, uint64_t seed, int tick,
                   double apart) {
    if (faults_total(&stage->faults) > faults_total(&tally->faults) &&
        tally->first_unshown_seed <= seed && tally->faulty_rooms++ < ROOMS_SHOWN) {
        tally->first_unshown_seed = seed + 1;
        print_error("Seed %" PRIu64 ", tick %d:", seed, tick);
        describe(&tally->faults, stage, made, apart);
        char kind[32];
        (void)snprintf(kind, sizeof kind, "%s%s", stage_driver == BY_STEP ? STEPPED : "",
                       tally->kind);
        plan_offer_pin(tally->plan, kind, seed, tick);
    }
    tally->faults = stage->faults;
    tally->ticks++;
    tally->contacts += (long)stage->last.contact_count;
    tally->stuck += stage->last.status == SHV_STUCK;
}

static void conclude(const Tally *tally, long least_contacts) {
    const Faults *faults = &tally->faults;
    print_message("%ld ticks, %ld contacts: %ld overlaps (worst %.2g units), %ld escapes, "
                  "%ld freezes, %ld jumps, %ld cut short, %ld false contacts, %ld snags, "
                  "%ld false normals, %ld close calls, %ld with no way out\n",
                  tally->ticks, tally->contacts, faults->overlaps, faults->worst_overlap,
                  faults->escapes, faults->freezes, faults->jumps, faults->cut_short,
                  faults->false_contacts, faults->snags, faults->false_normals, faults->close_calls,
                  tally->stuck);
    assert_int_equal(faults_total(faults), 0);
    assert_true(tally->contacts > least_contacts);
}

static void no_rule_is_broken_among_mixed_shapes(void **state) {
    const Plan *plan = *state;
    Tally tally = {plan, .kind = MIXED};
    for (uint64_t seed = plan->first_seed; tally.ticks < plan->ticks; seed++) {
        Walk walk;
        walk_open(&walk, seed, NULL);
        walk.stage.faults = tally.faults;
        for (int tick = 0; tick < TICKS_PER_ROOM; tick++) {
            const WalkMove next = walk_next(&walk);
            stage_move(&walk.stage, next.index, next.move);
            record(&tally, &walk.stage, &next, seed, tick, 0);
        }
        walk_close(&walk);
    }
    conclude(&tally, plan->ticks);
}

static void walk_among_seams(const Plan *plan, SeamRoom room) {
    Tally tally = {plan, .kind = SEAM_KINDS[room]};
    for (uint64_t seed = plan->first_seed; tally.ticks < plan->ticks; seed++) {
        SeamWalk walk;
        seam_walk_open(&walk, room, seed);
        Twins *twins = &walk.twins;
        assert_true(twins->tiled.count < STAGE_CAPACITY);
        twins->tiled.faults = tally.faults;
        for (int tick = 0; tick < TICKS_PER_SEAM_ROOM; tick++) {
            const WalkMove next = seam_walk_next(&walk);
            twins_move(twins, next.index, next.move);
            record(&tally, &twins->tiled, &next, seed, tick, twins->apart);
        }
        seam_walk_close(&walk);
    }
    conclude(&tally, plan->ticks / 10);
}

static void no_rule_is_broken_at_cuts(void **state) { walk_among_seams(*state, ROOM_OF_CUTS); }

static void no_rule_is_broken_on_tiles(void **state) { walk_among_seams(*state, ROOM_OF_TILES); }

static void no_rule_is_broken_in_floats(void **state) { walk_among_seams(*state, ROOM_OF_FLOATS); }

static bool judge_pin(const char *path) {
    static PinnedMove pinned;
    pinned_move_open(&pinned, path);
    Twins *twins = &pinned.twins;
    if (twins->shared > 0) {
        twins_move(twins, pinned.made.index, pinned.made.move);
    } else {
        stage_move(&twins->tiled, pinned.made.index, pinned.made.move);
    }
    const bool is_clean = faults_total(&twins->tiled.faults) == 0;
    if (!is_clean) {
        print_error("%s:", path);
        describe(&(Faults){0}, &twins->tiled, &pinned.made, twins->apart);
    }
    pinned_move_close(&pinned);
    return is_clean;
}

static void no_rule_is_broken_in_hard_rooms(void **state) {
    (void)state;
    assert_int_equal(pins_faulty(HARD_ROOMS, judge_pin), 0);
}

/* Keeps as few tiles as will show the fault. Even those that nothing touches may count toward a
 * budget of work. */
static void pin_tick(const Plan *plan, const Twins *twins, WalkMove next) {
    enum { WIDEST_FIGURE = 60, WIDEST_ROOM = 480 };
    for (int margin = WIDEST_FIGURE;; margin *= 2) {
        Pin pin = pin_create(HARD_ROOMS, plan->pinned_kind, plan->first_seed, plan->pinned_tick);
        pinned_move_write(&pin, twins, next, margin);
        pin_close(&pin);
        const bool is_clean = judge_pin(pin.path);
        if (!is_clean || margin >= WIDEST_ROOM) {
            pin_announce(&pin, is_clean);
            return;
        }
        (void)remove(pin.path);
    }
}

static void pin_among_mixed_shapes(const Plan *plan) {
    Walk walk;
    walk_open(&walk, plan->first_seed, NULL);
    WalkMove next = walk_next(&walk);
    for (int tick = 0; tick < plan->pinned_tick; tick++) {
        stage_move(&walk.stage, next.index, next.move);
        next = walk_next(&walk);
    }
    pin_tick(plan, &(Twins){.tiled = walk.stage}, next);
    walk_close(&walk);
}

static void pin_among_seams(const Plan *plan, SeamRoom room) {
    SeamWalk walk;
    seam_walk_open(&walk, room, plan->first_seed);
    WalkMove next = seam_walk_next(&walk);
    for (int tick = 0; tick < plan->pinned_tick; tick++) {
        twins_move(&walk.twins, next.index, next.move);
        next = seam_walk_next(&walk);
    }
    pin_tick(plan, &walk.twins, next);
    seam_walk_close(&walk);
}

static int pin_as_planned(const Plan *plan) {
    const char *kind = plan->pinned_kind;
    if (strncmp(kind, STEPPED, strlen(STEPPED)) == 0) {
        stage_driver = BY_STEP;
        kind += strlen(STEPPED);
    }
    for (SeamRoom room = ROOM_OF_CUTS; room <= ROOM_OF_FLOATS; room++) {
        if (strcmp(kind, SEAM_KINDS[room]) == 0) {
            pin_among_seams(plan, room);
            return EXIT_SUCCESS;
        }
    }
    if (strcmp(kind, MIXED) == 0) {
        pin_among_mixed_shapes(plan);
        return EXIT_SUCCESS;
    }
    print_error("The kinds of room are mixed, cuts, tiles and floats, each also after %s\n",
                STEPPED);
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    Plan plan = plan_read(argc, argv, USUAL_TICKS);
    if (plan.pinned_kind) {
        return pin_as_planned(&plan);
    }
    cmocka_set_test_filter(plan.pattern);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_rule_is_broken_among_mixed_shapes, &plan),
        cmocka_unit_test_prestate(no_rule_is_broken_at_cuts, &plan),
        cmocka_unit_test_prestate(no_rule_is_broken_on_tiles, &plan),
        cmocka_unit_test_prestate(no_rule_is_broken_in_floats, &plan),
        cmocka_unit_test(no_rule_is_broken_in_hard_rooms),
    };
    return run_by_each_driver(tests);
}
