/* shove/base.h, as 1.0 describes it. */
#include "release/expect.h"

#include <stdlib.h>
#include <string.h>

#ifndef SHV_API
#error "SHV_API is gone"
#endif

static void the_version_is_a_string_that_starts_with_1(void **state) {
    (void)state;
    assert_memory_equal("shove " SHV_VERSION, "shove 1.", 8);
}

static void each_status_has_a_phrase_of_its_own(void **state) {
    (void)state;
    const shv_status statuses[] = {
        SHV_OK,       SHV_INVALID_ARGUMENT, SHV_INVALID_SHAPE, SHV_SELF_CROSSING, SHV_TOO_THIN,
        SHV_STALE_ID, SHV_OUT_OF_MEMORY,    SHV_WORK_LIMIT,    SHV_STUCK};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++) {
        assert_true(strlen(shv_status_text(statuses[i])) > 0);
        for (size_t j = 0; j < i; j++) {
            assert_string_not_equal(shv_status_text(statuses[i]), shv_status_text(statuses[j]));
        }
    }
}

static void a_pose_turns_x_toward_y_and_then_moves(void **state) {
    (void)state;
    const shv_pose pose = shv_pose_at(10, 20, 90);
    assert_point(pose.position, 10, 20);
    assert_true(pose.axis.x == 0 && pose.axis.y == 1);
    assert_point(shv_pose_apply(pose, xy(3, 4)), 6, 23);
    assert_point(shv_pose_at(0, 0, -300).axis, 0.5, sqrt(0.75));
}

static void coordinates_reach_1e12(void **state) {
    (void)state;
    assert_true(SHV_MAX_COORDINATE >= 1e12);
    const shv_shape ball = shv_circle(1);
    assert_ok(shv_overlap(&ball, at(0, 0), &ball, at(SHV_MAX_COORDINATE, 0), NULL).status);
    assert_int_equal(
        shv_overlap(&ball, at(0, 0), &ball, at(2 * SHV_MAX_COORDINATE, 0), NULL).status,
        SHV_INVALID_ARGUMENT);
}

typedef struct Account {
    size_t bytes;
    bool is_closed;
} Account;

static void *lend(void *context, size_t size) {
    Account *account = context;
    if (account->is_closed) {
        return NULL;
    }
    account->bytes += size;
    return malloc(size);
}

static void take_back(void *context, void *block, size_t size) {
    Account *account = context;
    account->bytes -= size;
    free(block);
}

static void an_allocator_gets_back_every_byte(void **state) {
    (void)state;
    Account account = {0};
    const shv_allocator allocator = {.allocate = lend, .release = take_back, .context = &account};
    shv_shape shape = create_l(&allocator);
    const size_t for_shape = account.bytes;
    assert_true(for_shape > 0);
    shv_world *world = shv_world_create(&allocator);
    assert_ok(shv_body_add(world, &(shv_body){.shape = shape}, NULL));
    assert_true(account.bytes > for_shape);
    shv_world_destroy(world);
    assert_int_equal(account.bytes, for_shape);
    shv_shape_destroy(&shape);
    assert_int_equal(account.bytes, 0);
}

static void an_allocator_may_fail_or_be_all_zero(void **state) {
    (void)state;
    Account account = {.is_closed = true};
    const shv_allocator allocator = {.allocate = lend, .release = take_back, .context = &account};
    const shv_vec2 triangle[] = {{0, 0}, {4, 0}, {0, 3}};
    assert_int_equal(shv_polygon_create(triangle, 3, &allocator).status, SHV_OUT_OF_MEMORY);
    assert_null(shv_world_create(&allocator));
    shv_shape shape = create_l(&(shv_allocator){0});
    shv_shape_destroy(&shape);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_version_is_a_string_that_starts_with_1),
        cmocka_unit_test(each_status_has_a_phrase_of_its_own),
        cmocka_unit_test(a_pose_turns_x_toward_y_and_then_moves),
        cmocka_unit_test(coordinates_reach_1e12),
        cmocka_unit_test(an_allocator_gets_back_every_byte),
        cmocka_unit_test(an_allocator_may_fail_or_be_all_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
