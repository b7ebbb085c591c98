/* What a move says that it did: the bodies that moved, and the contacts. */
#include "support/random.h"
#include "world/props.h"

#include <string.h>

static void assert_moved_is_true(const Stage *stage, const shv_vec2 *before) {
    size_t listed = 0;
    for (int index = 0; index < stage->count; index++) {
        const shv_vec2 after = stage_body(stage, index).position;
        int times = 0;
        for (size_t i = 0; i < stage->last.moved_count; i++) {
            const shv_moved *moved = &stage->last.moved[i];
            if (memcmp(&moved->id, &stage->ids[index], sizeof moved->id) == 0) {
                assert_vector(moved->from, before[index].x, before[index].y, 0);
                assert_vector(moved->to, after.x, after.y, 0);
                times++;
                listed++;
            }
        }
        assert_int_equal(times, after.x != before[index].x || after.y != before[index].y);
    }
    assert_int_equal(listed, stage->last.moved_count);
}

static void assert_each_pair_appears_once(const shv_move_result *result) {
    for (size_t i = 0; i < result->contact_count; i++) {
        const uint32_t a = result->contacts[i].a.index;
        const uint32_t b = result->contacts[i].b.index;
        for (const shv_contact *other = result->contacts; other < result->contacts + i; other++) {
            assert_false(other->a.index == a && other->b.index == b);
            assert_false(other->a.index == b && other->b.index == a);
        }
    }
}

static void move_and_check_the_lists(Stage *stage, shv_move move) {
    shv_vec2 before[STAGE_CAPACITY] = {0};
    for (int i = 0; i < stage->count; i++) {
        before[i] = stage_body(stage, i).position;
    }
    stage->last = shv_world_move(stage->world, stage->ids[PLAYER], &move);
    assert_int_equal(stage->last.status, SHV_OK);
    assert_moved_is_true(stage, before);
    assert_each_pair_appears_once(&stage->last);
}

static void a_long_move_lists_each_body_once_from_start_to_end(void **state) {
    (void)state;
    Stage stage = stage_open(square(SHV_MODE_SOLID, 3, 7), NULL);
    stage_add(&stage, square(SHV_MODE_PUSHABLE, 60, 7));
    const int last = stage_add(&stage, square(SHV_MODE_PUSHABLE, 120, 7));
    stage_add(&stage, square(SHV_MODE_PUSHABLE, 60, 47));
    move_and_check_the_lists(&stage, (shv_move){.by = {100, 0}});
    assert_int_equal(stage.last.moved_count, 3);
    assert_int_equal(stage.last.contact_count, 2);
    assert_at(&stage, last, 183, 7);
    finish(&stage);
}

static void the_lists_hold_while_a_heap_is_stirred(void **state) {
    (void)state;
    Stage stage = stage_open(block(SHV_MODE_SOLID, 0, 0, 120, 20), NULL);
    Random random = {1};
    for (int i = 0; i < 40; i++) {
        const double x = random_between(&random, -80, 80);
        stage_add(&stage, ball(SHV_MODE_PUSHABLE, x, random_between(&random, -80, 80), 12));
    }
    for (int tick = 0; tick < 12; tick++) {
        const shv_vec2 by = shv_pose_apply(shv_pose_at(0, 0, 100 * tick), (shv_vec2){40, 0});
        move_and_check_the_lists(&stage, (shv_move){.by = by, .turn = 30});
    }
    finish(&stage);
}

static void a_body_that_ends_where_it_began_has_not_moved(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, square(SHV_MODE_WALL, 40, 0));
    for (int naive = 0; naive < 2; naive++) {
        move_and_check_the_lists(&stage, (shv_move){.by = {4, 0}, .naive = naive});
        assert_int_equal(stage.last.moved_count, 0);
        assert_int_equal(stage.last.contact_count, 1);
    }
    finish(&stage);
}

/* Steps are under 20 long. So the first and last overlaps are under 20 deep, and one step ends
 * within 10 of the ghost's middle, where the overlap is 40 deep. */
static void a_pair_is_reported_at_its_deepest(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, block(SHV_MODE_GHOST, 103, 0, 40, 400));
    move_and_check_the_lists(&stage, (shv_move){.by = {200, 0}});
    assert_int_equal(stage.last.contact_count, 1);
    const shv_contact *contact = &stage.last.contacts[0];
    const double offset = contact->pose_b.position.x - 103;
    assert_true(fabs(offset) < 10);
    assert_vector(contact->vector, copysign(40 - fabs(offset), offset), 0, 1e-9);
    finish(&stage);
}

static void crates_that_only_lie_beside_a_pushed_row_are_not_reported(void **state) {
    (void)state;
    enum { LENGTH = 30 };
    Stage stage = stage_open(block(SHV_MODE_SOLID, 0, 0, 40, 20), NULL);
    for (int row = 0; row < 2; row++) {
        for (int column = 1; column <= LENGTH; column++) {
            stage_add(&stage, square(SHV_MODE_PUSHABLE, 40 * column, 40 * row));
        }
    }
    move_and_check_the_lists(&stage, (shv_move){.by = {4, 0}});
    assert_int_equal(stage.last.moved_count, 1 + LENGTH);
    assert_int_equal(stage.last.contact_count, LENGTH);
    finish(&stage);
}

static void a_ghost_that_is_only_touched_is_not_reported(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    stage_add(&stage, square(SHV_MODE_GHOST, 44, 0));
    hold(&stage, 4, 0, 1);
    assert_int_equal(stage.last.contact_count, 0);
    hold(&stage, 4, 0, 1);
    assert_int_equal(stage.last.contact_count, 1);
    finish(&stage);
}

/* The plank shifts the ball before it jams between the walls. */
static void a_turn_with_no_room_leaves_no_trace(void **state) {
    (void)state;
    Stage stage = stage_open(block(SHV_MODE_SOLID, 0, 0, 100, 10), NULL);
    stage_add(&stage, ball(SHV_MODE_PUSHABLE, 40, 10, 5));
    stage_add(&stage, thin_wall(-300, 40, 300, 40));
    stage_add(&stage, thin_wall(-300, -40, 300, -40));
    move_and_check_the_lists(&stage, (shv_move){.turn = 90});
    assert_false(stage.last.turned);
    assert_int_equal(stage.last.moved_count, 0);
    assert_int_equal(stage.last.contact_count, 0);
    move_and_check_the_lists(&stage, (shv_move){.turn = 10});
    assert_int_equal(stage.last.moved_count, 1);
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_move_lists_each_body_once_from_start_to_end),
        cmocka_unit_test(the_lists_hold_while_a_heap_is_stirred),
        cmocka_unit_test(a_body_that_ends_where_it_began_has_not_moved),
        cmocka_unit_test(a_pair_is_reported_at_its_deepest),
        cmocka_unit_test(crates_that_only_lie_beside_a_pushed_row_are_not_reported),
        cmocka_unit_test(a_ghost_that_is_only_touched_is_not_reported),
        cmocka_unit_test(a_turn_with_no_room_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
