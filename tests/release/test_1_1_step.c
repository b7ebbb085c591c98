/* shove/step.h, as 1.1 describes it. Each test gets an empty world. */
#include "release/expect.h"

/* A body may stop short of a surface, or enter it, by as much as counts as a touch. */
#define assert_place(actual, x, y) assert_true(distance_to(actual, x, y) <= 1e-4)

#define COUNT_WISHES(...) (sizeof((shv_wish[]){__VA_ARGS__}) / sizeof(shv_wish))
#define STEP(world, ...) step(world, (shv_wish[]){__VA_ARGS__}, COUNT_WISHES(__VA_ARGS__))

static shv_world_step_result step(shv_world *world, const shv_wish *wishes, size_t count) {
    const shv_world_step_result result = shv_world_step(world, wishes, count);
    assert_ok(result.status);
    assert_int_equal(result.bad_wish, count);
    return result;
}

static const shv_event *event_of(shv_world_step_result result, shv_event_kind kind, shv_body_id b) {
    for (size_t i = 0; i < result.event_count; i++) {
        if (result.events[i].kind == kind && result.events[i].b.index == b.index) {
            return &result.events[i];
        }
    }
    return NULL;
}

static shv_body_id add_walker(shv_world *world, double x) {
    return add(world, square_at(x, SHV_MODE_PUSHABLE));
}

static shv_body_id add_upright(shv_world *world, shv_vec2 position, double step_up) {
    return add(world, (shv_body){shv_box(40, 40), position, .mode = SHV_MODE_PUSHABLE,
                                 .up = {0, -1}, .step_up = step_up});
}

/* Its top is at y = 20. */
static shv_body ground(void) {
    return (shv_body){shv_box(1000, 40), {0, 40}, .mode = SHV_MODE_WALL};
}

static void a_walker_pushes_a_crate_and_the_result_tells_of_it(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add_walker(world, 0);
    const shv_body_id crate = add_walker(world, 40);
    const shv_body_id wall = add(world, square_at(83, SHV_MODE_WALL));
    const shv_world_step_result result = STEP(world, {walker, .by = {4, 0}});
    assert_point(result.outcomes[0].position, 3, 0);
    assert_int_equal(result.moved_count, 2);
    assert_int_equal(result.event_count, 2);
    assert_int_equal(result.contact_count, 2);
    assert_true(result.queries > 0);
    for (size_t i = 0; i < result.event_count; i++) {
        const shv_event hit = result.events[i];
        assert_int_equal(hit.kind, SHV_EVENT_HIT);
        assert_point(hit.normal, hit.a.index < hit.b.index ? 1 : -1, 0);
        assert_true(hit.a.index != wall.index || hit.b.index == crate.index);
    }
    assert_int_equal(step(world, NULL, 0).moved_count, 0);
}

static void walkers_share_by_weight_unless_one_has_a_higher_rank(void **state) {
    shv_world *world = *state;
    shv_body heavy = square_at(40, SHV_MODE_PUSHABLE);
    heavy.weight = 2;
    const shv_body_id left = add_walker(world, 0);
    const shv_body_id right = add(world, heavy);
    assert_point(STEP(world, {left, .by = {4, 0}}, {right, .by = {-4, 0}}).outcomes[0].position, -2,
                 0);
    heavy = get(world, right);
    heavy.rank = 1;
    assert_ok(shv_body_set(world, right, &heavy));
    assert_point(STEP(world, {left, .by = {4, 0}}).outcomes[0].position, -2, 0);
}

static void a_wish_can_turn_and_change_shape(void **state) {
    shv_world *world = *state;
    const shv_shape ball = shv_circle(5);
    const shv_body_id walker = add_walker(world, 0);
    const shv_outcome outcome = STEP(world, {walker, .turn = 30, .shape = &ball}).outcomes[0];
    assert_true(outcome.turned && outcome.reshaped && outcome.angle == 30);
    assert_int_equal(get(world, walker).shape.kind, SHV_SHAPE_CIRCLE);
}

static void a_bad_wish_is_named_and_nothing_moves(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add_walker(world, 0);
    const shv_wish twice[] = {{walker, .by = {4, 0}}, {walker, .by = {4, 0}}};
    const shv_world_step_result result = shv_world_step(world, twice, 2);
    assert_true(result.status == SHV_REPEATED_BODY && result.bad_wish == 1);
    assert_point(get(world, walker).position, 0, 0);
}

static void a_dry_run_changes_nothing(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add_walker(world, 0);
    add(world, square_at(50, SHV_MODE_SOLID));
    const shv_world_step_result result = shv_world_try(world, &(shv_wish){walker, .by = {15, 0}});
    assert_point(result.outcomes[0].position, 10, 0);
    assert_non_null(event_of(result, SHV_EVENT_HIT, walker));
    assert_point(get(world, walker).position, 0, 0);
}

static void a_walker_can_hold_and_can_refuse_to_slip(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add_walker(world, 0);
    const shv_body_id crate = add_walker(world, 40);
    add(world, (shv_body){shv_box(40, 40), .position = {-44, 39}});
    STEP(world, {walker, .by = {-4, 0}, .holds = crate});
    assert_point(get(world, crate).position, 36, 0);
    assert_point(STEP(world, {walker, .by = {-4, 0}, .no_slip = true}).outcomes[0].position, -4, 0);
    assert_point(STEP(world, {walker, .by = {-4, 0}}).outcomes[0].position, -8, -1);
}

static void a_bullet_stops_at_its_first_hit(void **state) {
    shv_world *world = *state;
    const shv_body_id bullet = add_walker(world, 0);
    const shv_body_id crate = add_walker(world, 500);
    const shv_world_step_result result = STEP(world, {bullet, {9000, 0}, .stops_at_hit = true});
    assert_place(result.outcomes[0].position, 460, 0);
    assert_id(event_of(result, SHV_EVENT_HIT, bullet)->a, crate);
    assert_point(get(world, crate).position, 500, 0);
}

static void a_machine_waits_unless_it_crushes(void **state) {
    shv_world *world = *state;
    const shv_body_id piston = add(world, square_at(0, SHV_MODE_SOLID));
    const shv_body_id crate = add_walker(world, 40);
    add(world, square_at(82, SHV_MODE_WALL));
    assert_place(STEP(world, {piston, .by = {4, 0}}).outcomes[0].position, 2, 0);
    const shv_world_step_result result = STEP(world, {piston, .by = {4, 0}, .crushes = true});
    assert_place(result.outcomes[0].position, 6, 0);
    assert_id(event_of(result, SHV_EVENT_CRUSHED, crate)->a, piston);
}

static void a_body_with_no_way_out_is_reported_once(void **state) {
    shv_world *world = *state;
    add(world, (shv_body){.shape = shv_box(100, 100)});
    for (int side = 0; side < 4; side++) {
        add(world, (shv_body){shv_capsule(xy(60, -60), xy(60, 60), 0), .angle = 90.0 * side,
                              .mode = SHV_MODE_WALL});
    }
    const shv_body_id buried = add_walker(world, 0);
    for (int tick = 0; tick < 2; tick++) {
        const shv_world_step_result result = shv_world_step(world, NULL, 0);
        assert_int_equal(result.status, SHV_STUCK);
        assert_int_equal(event_of(result, SHV_EVENT_STUCK, buried) != NULL, tick == 0);
    }
}

static void a_ghost_senses_and_its_belt_carries(void **state) {
    shv_world *world = *state;
    shv_body belt = square_at(100, SHV_MODE_GHOST);
    belt.belt = xy(0, 3);
    const shv_body_id ghost = add(world, belt);
    const shv_body_id walker = add_walker(world, 0);
    assert_id(event_of(STEP(world, {walker, .by = {100, 0}}), SHV_EVENT_ENTER, walker)->a, ghost);
    assert_int_equal(step(world, NULL, 0).event_count, 0);
    assert_point(get(world, walker).position, 100, 3);
    assert_id(event_of(STEP(world, {walker, .by = {100, 0}}), SHV_EVENT_LEAVE, walker)->a, ghost);
}

static void an_upright_body_lands_steps_up_and_bumps(void **state) {
    shv_world *world = *state;
    const shv_body_id floor = add(world, ground());
    const shv_body_id hero = add_upright(world, xy(0, -100), 10);
    assert_false(shv_body_footing(world, hero).floor);
    shv_outcome outcome = STEP(world, {hero, .fall = 500}).outcomes[0];
    assert_true(outcome.landed && !outcome.bumped);
    assert_place(outcome.position, 0, 0);
    shv_footing footing = shv_body_footing(world, hero);
    assert_true(footing.status == SHV_OK && footing.floor && !footing.wall && !footing.ceiling);
    assert_id(footing.body, floor);
    assert_point(footing.normal, 0, -1);

    add(world, (shv_body){shv_box(200, 8), .position = {130, 16}});
    add(world, square_at(100, SHV_MODE_WALL));
    add(world, (shv_body){shv_box(400, 20), .position = {0, -50}});
    assert_place(STEP(world, {hero, {90, 0}, .fall = 1}).outcomes[0].position, 60, -8);
    outcome = STEP(world, {hero, .fall = -50}).outcomes[0];
    assert_true(outcome.bumped && !outcome.landed);
    footing = shv_body_footing(world, hero);
    assert_true(!footing.floor && footing.wall && footing.ceiling);
    assert_point(footing.wall_normal, -1, 0);
}

static void a_slope_is_a_floor_up_to_a_bodys_limit(void **state) {
    shv_world *world = *state;
    add(world, (shv_body){shv_box(1000, 40), {0, 100}, .angle = 45});
    const shv_body_id hero = add_upright(world, xy(0, 0), 0);
    assert_true(STEP(world, {hero, .fall = 100}).outcomes[0].landed);
    shv_body body = get(world, hero);
    body.max_slope = 40;
    assert_ok(shv_body_set(world, hero, &body));
    const shv_outcome outcome = STEP(world, {hero, .fall = 10}).outcomes[0];
    assert_true(!outcome.landed && outcome.position.x > 1);
}

static void a_rider_goes_with_its_floor(void **state) {
    shv_world *world = *state;
    const shv_body_id lift = add(world, ground());
    const shv_body_id hero = add_upright(world, xy(0, 0), 0);
    const shv_outcome outcome = STEP(world, {hero, .fall = 1}, {lift, .by = {3, 2}}).outcomes[0];
    assert_place(outcome.position, 3, 2);
    assert_place(outcome.carried, 3, 2);
}

static void a_one_way_body_blocks_from_above_unless_the_wish_drops(void **state) {
    shv_world *world = *state;
    shv_body shelf = ground();
    shelf.one_way = true;
    add(world, shelf);
    const shv_body_id hero = add_upright(world, xy(0, 100), 0);
    assert_place(STEP(world, {hero, .fall = -150}).outcomes[0].position, 0, -50);
    assert_place(STEP(world, {hero, .fall = 150}).outcomes[0].position, 0, 0);
    assert_place(STEP(world, {hero, .fall = 5, .drops = true}).outcomes[0].position, 0, 5);
    assert_place(STEP(world, {hero, .fall = 5}).outcomes[0].position, 0, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        world_test(a_walker_pushes_a_crate_and_the_result_tells_of_it),
        world_test(walkers_share_by_weight_unless_one_has_a_higher_rank),
        world_test(a_wish_can_turn_and_change_shape),
        world_test(a_bad_wish_is_named_and_nothing_moves),
        world_test(a_dry_run_changes_nothing),
        world_test(a_walker_can_hold_and_can_refuse_to_slip),
        world_test(a_bullet_stops_at_its_first_hit),
        world_test(a_machine_waits_unless_it_crushes),
        world_test(a_body_with_no_way_out_is_reported_once),
        world_test(a_ghost_senses_and_its_belt_carries),
        world_test(an_upright_body_lands_steps_up_and_bumps),
        world_test(a_slope_is_a_floor_up_to_a_bodys_limit),
        world_test(a_rider_goes_with_its_floor),
        world_test(a_one_way_body_blocks_from_above_unless_the_wish_drops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
