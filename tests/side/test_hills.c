/* Rule 21, judged by a twin: on one-way hills, bodies take the paths that they take on solid ones.
 * `side_hills TICKS [FIRST_SEED]` runs a longer walk. */
#include "side/checks.h"
#include "support/plan.h"
#include "support/random.h"

typedef enum Ground { PLANKS, LINES, COLUMNS, OUTLINE, GROUND_COUNT } Ground;

enum { BENDS = 12, TICKS_PER_WALK = 250, USUAL_TICKS = 40000, DEPTH = 700, MOST_FIGURES = 3 };

typedef struct Hills {
    Play *play;
    Random random;
    uint64_t seed;
    int first_figure;
} Hills;

static shv_shape polygon(Play *play, const shv_vec2 *points, int count) {
    return play_keep(play, shv_polygon_create(points, count, NULL).shape);
}

static shv_body piece_between(Play *play, Ground ground, shv_vec2 a, shv_vec2 b) {
    const double length = hypot(b.x - a.x, b.y - a.y);
    const shv_vec2 down = {(a.y - b.y) / length, (b.x - a.x) / length};
    const shv_vec2 column[] = {a, b, {b.x, DEPTH}, {a.x, DEPTH}};
    if (ground == PLANKS) {
        return (shv_body){shv_box(length, 6),
                          {(a.x + b.x) / 2 + 3 * down.x, (a.y + b.y) / 2 + 3 * down.y},
                          .angle = atan2(b.y - a.y, b.x - a.x) * 45 / atan(1)};
    }
    return (shv_body){.shape = ground == LINES ? shv_capsule(a, b, 0) : polygon(play, column, 4)};
}

static void add_ground(Hills *hills, Ground ground, bool is_one_way) {
    shv_vec2 points[BENDS + 3] = {{0, 0}};
    for (int i = 1; i <= BENDS; i++) {
        const double run = random_between(&hills->random, 40, 80);
        const double gradient = random_between(&hills->random, -0.8, 0.8);
        const bool is_level = random_below(&hills->random, 4) == 0;
        points[i] =
            (shv_vec2){points[i - 1].x + run, points[i - 1].y + (is_level ? 0 : run * gradient)};
    }
    points[BENDS + 1] = (shv_vec2){points[BENDS].x, DEPTH};
    points[BENDS + 2] = (shv_vec2){0, DEPTH};
    for (int i = 0; i < (ground == OUTLINE ? 1 : BENDS); i++) {
        shv_body piece = ground == OUTLINE
                             ? (shv_body){.shape = polygon(hills->play, points, BENDS + 3)}
                             : piece_between(hills->play, ground, points[i], points[i + 1]);
        piece.mode = SHV_MODE_WALL;
        piece.one_way = (random_below(&hills->random, 3) > 0 || ground == OUTLINE) && is_one_way;
        play_add(hills->play, piece);
    }
    play_add(hills->play, block(SHV_MODE_WALL, 0, 0, 20, 4000));
    play_add(hills->play, block(SHV_MODE_WALL, points[BENDS].x, 0, 20, 4000));
}

static shv_shape random_figure(Hills *hills) {
    const shv_shape figures[] = {shv_box(16, 32), shv_circle(12), shv_box(30, 20),
                                 shv_capsule((shv_vec2){0, -8}, (shv_vec2){0, 8}, 8)};
    return figures[random_below(&hills->random, (int)COUNT_OF(figures))];
}

/* The first figure walks, and pushes the others. */
static Hills hills_open(uint64_t seed, bool is_one_way) {
    Hills hills = {.random = {seed}, .seed = seed};
    const bool is_tilted = seed % 3 == 2;
    hills.play = play_open(is_tilted ? (shv_vec2){3e3, -2e3} : (shv_vec2){0, 0}, is_tilted * 37);
    add_ground(&hills, (Ground)(seed % GROUND_COUNT), is_one_way);
    hills.first_figure = hills.play->count;
    for (int i = random_below(&hills.random, MOST_FIGURES); i >= 0; i--) {
        const shv_body figure = {random_figure(&hills),
                                 {280 - 45 * i, -400},
                                 .mode = SHV_MODE_PUSHABLE,
                                 .step_up = 4 * random_below(&hills.random, 2)};
        hills.play->bodies[play_add(hills.play, figure)].speed = 100;
    }
    return hills;
}

static void hills_step(Hills *hills) {
    Played *walker = &hills->play->bodies[hills->first_figure];
    if (walker->wish.by.x == 0 || random_below(&hills->random, 80) == 0) {
        walker->wish.by.x = random_between(&hills->random, -6, 9);
    }
    if (random_below(&hills->random, 60) == 0 && walker->outcome.landed) {
        walker->speed = -random_between(&hills->random, 2, 9);
    }
    play_step(hills->play);
    assert_int_equal(hills->play->last.status, SHV_OK);
    for (int i = hills->first_figure; i < hills->play->count; i++) {
        if (hills->play->bodies[i].outcome.landed && !play_footing(hills->play, i).floor) {
            fail_msg("seed %d: body %d has landed on no floor", (int)hills->seed, i);
        }
    }
}

/* Returns how far the two were apart. Rounding must not grow, so they then go on from one place. */
static double follow_twin(const Hills *solid, Hills *one_way, int index) {
    const Played *leader = &solid->play->bodies[index];
    Played *twin = &one_way->play->bodies[index];
    const shv_body body = body_of(solid->play->world, leader->id);
    const shv_vec2 place = body_of(one_way->play->world, twin->id).position;
    const double apart = hypot(place.x - body.position.x, place.y - body.position.y);
    if (apart > 0) {
        assert_int_equal(shv_body_set(one_way->play->world, twin->id, &body), SHV_OK);
    }
    return twin->outcome.landed == leader->outcome.landed ? apart : INFINITY;
}

static bool walk_agrees(uint64_t seed) {
    Hills solid = hills_open(seed, false);
    Hills one_way = hills_open(seed, true);
    bool agrees = true;
    for (int tick = 0; tick < TICKS_PER_WALK && agrees; tick++) {
        hills_step(&solid);
        hills_step(&one_way);
        for (int i = solid.first_figure; i < solid.play->count && agrees; i++) {
            const double apart = follow_twin(&solid, &one_way, i);
            agrees = apart <= 1e-3;
            if (!agrees) {
                print_message("seed %d, tick %d: body %d of %d is %g off\n", (int)seed, tick, i,
                              solid.play->count, apart);
            }
        }
    }
    play_close(solid.play);
    play_close(one_way.play);
    return agrees;
}

static void one_way_hills_are_walked_as_solid_ones(void **state) {
    const Plan *plan = *state;
    int faults = 0;
    for (long walk = 0; walk * TICKS_PER_WALK < plan->ticks; walk++) {
        faults += !walk_agrees(plan->first_seed + (uint64_t)walk);
    }
    assert_int_equal(faults, 0);
}

int main(int argc, char **argv) {
    Plan plan = plan_read(argc, argv, USUAL_TICKS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(one_way_hills_are_walked_as_solid_ones, &plan)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
