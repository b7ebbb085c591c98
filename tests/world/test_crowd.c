/* Pushes that reach many bodies at once. */
#include "support/shapes.h"
#include "world/props.h"

enum { SIDE = 13, PITCH = 60 };

/* A blade as wide as a room drives a field of bodies into the far wall, until they jam. */
static void squeeze(uint64_t seed, bool is_mixed) {
    Random random = {seed};
    const double half = SIDE * PITCH / 2.0;
    const double end = (SIDE + 1) * PITCH;
    Stage stage = stage_open(block(SHV_MODE_SOLID, 0, 0, 40, 2 * half), NULL);
    stage_add(&stage, thin_wall(-50, -half, end, -half));
    stage_add(&stage, thin_wall(-50, half, end, half));
    stage_add(&stage, thin_wall(end, -half, end, half));
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int column = i / SIDE;
        shv_body body =
            square(SHV_MODE_PUSHABLE, (column + 1) * PITCH, (i % SIDE + 0.5) * PITCH - half);
        body.angle = random_between(&random, 0, 90);
        if (is_mixed) {
            body.shape = i % 3 ? shv_circle(random_between(&random, 15, 28)) : body.shape;
            body.weight = i % 17 ? 0 : 0.1;
        }
        stage_add(&stage, body);
    }
    hold(&stage, 4, 0, 200);
    const shv_vec2 jammed = stage.last.position;
    assert_true(jammed.x > 200 && stage.last.contact_count > SIDE);
    hold(&stage, -4, 0, 1);
    assert_int_equal(stage.last.moved_count, 1);
    assert_at(&stage, PLAYER, jammed.x - 4, jammed.y);
    finish(&stage);
}

static void crates_jam_against_a_wall_without_overlap(void **state) {
    (void)state;
    squeeze(1, false);
}

static void so_do_balls_and_weights(void **state) {
    (void)state;
    squeeze(2, true);
}

static void one_row_slides_out_of_a_flush_block(void **state) {
    (void)state;
    enum { ROWS = 5, COLUMNS = 40 };
    Stage stage = stage_with_square();
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        const int row = i / COLUMNS - ROWS / 2;
        stage_add(&stage, square(SHV_MODE_PUSHABLE, 40 * (i % COLUMNS + 1), 40 * row));
    }
    for (int tick = 0; tick < 25; tick++) {
        hold(&stage, 4, 0, 1);
        assert_int_equal(stage.last.moved_count, COLUMNS + 1);
    }
    assert_at(&stage, (ROWS / 2 + 1) * COLUMNS, 40 * COLUMNS + 100, 0);
    finish(&stage);
}

static void a_long_train_slides_over_tiles(void **state) {
    (void)state;
    enum { CRATES = 80 };
    Stage stage = stage_with_square();
    for (int i = 1; i <= CRATES; i++) {
        stage_add(&stage, square(SHV_MODE_PUSHABLE, 40 * i, 0));
    }
    for (int i = 0; i < CRATES + 5; i++) {
        stage_add(&stage, square(SHV_MODE_WALL, 40 * i, 40));
    }
    hold(&stage, 2, 3, 50);
    assert_at(&stage, CRATES, 40 * CRATES + 100, 0);
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crates_jam_against_a_wall_without_overlap),
        cmocka_unit_test(so_do_balls_and_weights),
        cmocka_unit_test(one_row_slides_out_of_a_flush_block),
        cmocka_unit_test(a_long_train_slides_over_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
