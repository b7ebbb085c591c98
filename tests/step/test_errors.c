/* A call that is refused names the field that was wrong. */
#include "step/scene.h"

#include <string.h>

static void assert_names(const shv_world *world, const char *field) {
    const char *text = shv_world_error(world);
    if (strcspn(text, " ,") != strlen(field) || strncmp(text, field, strlen(field)) != 0) {
        fail_msg("\"%s\" does not start with %s", text, field);
    }
}

static void each_field_of_a_body_is_named(void **state) {
    shv_world *world = *state;
    const shv_shape box = shv_box(1, 1);
    const shv_body_id id = add(world, crate(0, 0, 0, 0));
    assert_string_equal(shv_world_error(world), "");
    const struct {
        const char *field;
        shv_body body;
    } cases[] = {{"shape", {.weight = 1}},
                 {"position", {box, .position = {NAN, 0}}},
                 {"shape", {shv_box(0, 1), .mode = SHV_MODE_PUSHABLE}},
                 {"angle", {box, .angle = INFINITY}},
                 {"weight", {box, .weight = -1}},
                 {"belt", {box, .belt = {0, 1e13}}},
                 {"up", {box, .up = {NAN, 0}}},
                 {"max_slope", {box, .max_slope = 90}},
                 {"step_up", {box, .step_up = -1}},
                 {"parent", {box, .parent = id}},
                 {"slip", {box, .slip = NAN}},
                 {"parent", {box, .mode = SHV_MODE_GHOST, .parent = {7, 1}}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_not_equal(shv_body_add(world, &cases[i].body, NULL), SHV_OK);
        assert_names(world, cases[i].field);
        assert_int_equal(shv_body_remove(world, (shv_body_id){0}), SHV_STALE_ID);
        assert_names(world, "id");
        assert_int_not_equal(shv_body_set(world, id, &cases[i].body), SHV_OK);
        assert_names(world, cases[i].field);
    }
}

static void each_field_of_a_wish_is_named(void **state) {
    shv_world *world = *state;
    const shv_body_id walker = add(world, crate(0, 0, 0, 0));
    const shv_body_id lord = add(world, crate(50, 0, 0, 1));
    const shv_body_id ghost = add(world, square(SHV_MODE_GHOST, 200, 0));
    const shv_body_id child =
        add(world, (shv_body){shv_box(1, 1), .mode = SHV_MODE_GHOST, .parent = ghost});
    const struct {
        const char *field;
        shv_wish wish;
    } cases[] = {{"body", {.by = {1, 0}}},
                 {"holds", {walker, .holds = ghost}},
                 {"fall", {walker, .fall = 1}},
                 {"holds", {walker, .holds = lord}},
                 {"by", {walker, .by = {NAN, 0}}},
                 {"holds", {child, .holds = walker}},
                 {"turn", {walker, .turn = NAN}},
                 {"shape", {walker, .shape = &(shv_shape){0}}},
                 {"crushes", {walker, .crushes = true}},
                 {"stops_at_hit", {ghost, .stops_at_hit = true}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_not_equal(shv_world_step(world, &cases[i].wish, 1).status, SHV_OK);
        assert_names(world, cases[i].field);
    }
    assert_int_not_equal(shv_world_move(world, walker, &(shv_move){.turn = NAN}).status, SHV_OK);
    (void)step_idly(world);
    assert_names(world, "turn");
}

int main(void) {
    const struct CMUnitTest tests[] = {WORLD_TEST(each_field_of_a_body_is_named),
                                       WORLD_TEST(each_field_of_a_wish_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
