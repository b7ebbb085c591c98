/* shv_world_draw. */
#include "step/scene.h"
#include "support/shapes.h"
#include "world/ledger.h"

enum { MOST_LINES = 4096 };

static const shv_rect VIEW = {{-500, -500}, {500, 500}};

static struct {
    shv_line items[MOST_LINES];
    int count;
} lines;

static void keep_line(void *context, const shv_line *line) {
    assert_ptr_equal(context, &lines);
    assert_true(lines.count < MOST_LINES);
    lines.items[lines.count++] = *line;
}

static void draw(const shv_world *world, shv_rect view) {
    lines.count = 0;
    assert_int_equal(shv_world_draw(world, view, keep_line, &lines), SHV_OK);
}

static int count_lines(shv_line_kind kind) {
    int count = 0;
    for (int i = 0; i < lines.count; i++) {
        count += lines.items[i].kind == kind;
    }
    return count;
}

static const shv_line *line_of(shv_line_kind kind) {
    const shv_line *line = lines.items;
    assert_true(count_lines(kind) > 0);
    while (line->kind != kind) {
        line++;
    }
    return line;
}

static double distance_to_lines(shv_vec2 point) {
    double least = INFINITY;
    for (const shv_line *line = lines.items; line < lines.items + lines.count; line++) {
        const shv_vec2 along = {line->to.x - line->from.x, line->to.y - line->from.y};
        const shv_vec2 way = {point.x - line->from.x, point.y - line->from.y};
        const double square = along.x * along.x + along.y * along.y;
        const double share =
            square > 0 ? fmax(0, fmin(1, (way.x * along.x + way.y * along.y) / square)) : 0;
        least = fmin(least, hypot(way.x - share * along.x, way.y - share * along.y));
    }
    return least;
}

static shv_vec2 lens_support(const void *data, shv_vec2 direction) {
    (void)data;
    const shv_vec2 corner = {direction.x < 0 ? -30 : 30, 0};
    return fabs(direction.x) > 0.6
               ? corner
               : (shv_vec2){50 * direction.x, 50 * direction.y - copysign(40, direction.y)};
}

static shv_shape any_shape(Random *random, int trial) {
    if (trial % 10 == 0) {
        return shv_rounded(shv_custom(lens_support, NULL), trial % 20);
    }
    return trial % 2 ? random_shape(random, 40) : random_smooth_shape(random, 40);
}

/* Rays find the true outline, and know nothing of the lines. */
static void every_shape_is_drawn_whole_and_true(void **state) {
    shv_world *world = *state;
    const shv_shape dot = shv_circle(0);
    Random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        shv_shape shape = any_shape(&random, trial);
        const shv_body body = {shape, random_pose(&random, 100).position,
                               .angle = random_between(&random, 0, 360)};
        const shv_pose pose = shv_pose_at(body.position.x, body.position.y, body.angle);
        const shv_body_id id = add(world, body);
        draw(world, VIEW);
        for (int ray = 0; ray < 40; ray++) {
            const shv_vec2 from = shv_pose_apply(shv_pose_at(0, 0, 9.1 * ray), (shv_vec2){400, 0});
            const shv_vec2 to = shv_pose_apply(pose, random_pose(&random, 30).position);
            const shv_cast_result cast =
                shv_raycast(from, (shv_vec2){to.x - from.x, to.y - from.y}, &shape, pose);
            assert_true(!cast.hit || distance_to_lines(cast.point) <= 0.5 + 1e-6);
        }
        /* The rounding of a narrow notch may be drawn inside the shape too. */
        const bool may_be_inside = shv_shape_part_count(&shape) > 1;
        for (const shv_line *line = lines.items; line < lines.items + lines.count; line++) {
            const double gap =
                shv_distance(&shape, pose, &dot, (shv_pose){line->to, {1, 0}}, NULL).distance;
            assert_true(gap < 1e-6 && (may_be_inside || gap > -1e-6));
            assert_true(line->kind == SHV_LINE_OUTLINE && same_id(line->body, id));
        }
        assert_int_equal(shv_body_remove(world, id), SHV_OK);
        shv_shape_destroy(&shape);
    }
}

static void a_rounded_spike_has_its_cap_at_any_angle(void **state) {
    shv_world *world = *state;
    const shv_vec2 points[] = {{0, 0}, {100, 0}, {100, 100}, {100, 170}, {100, 100}, {0, 100}};
    shv_shape shape = shv_rounded(shv_polygon_create(points, COUNT_OF(points), NULL).shape, 20);
    for (int angle = 0; angle < 360; angle++) {
        const shv_body_id id = add(world, (shv_body){shape, .angle = angle});
        draw(world, VIEW);
        const shv_vec2 tip = shv_pose_apply(shv_pose_at(0, 0, angle), (shv_vec2){100, 190});
        assert_true(distance_to_lines(tip) <= 0.5 + 1e-6);
        assert_int_equal(shv_body_remove(world, id), SHV_OK);
    }
    shv_shape_destroy(&shape);
}

static void a_box_is_four_lines_with_its_mode_and_a_point_is_one(void **state) {
    shv_world *world = *state;
    const shv_body_id box = add(world, square(SHV_MODE_GHOST, 0, 0));
    draw(world, VIEW);
    assert_int_equal(lines.count, 4);
    assert_int_equal(lines.items[3].mode, SHV_MODE_GHOST);
    assert_int_equal(shv_body_remove(world, box), SHV_OK);
    add(world, ball(SHV_MODE_WALL, 7, 8, 0));
    draw(world, (shv_rect){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}});
    assert_int_equal(lines.count, 1);
    assert_vector(lines.items[0].from, 7, 8, 0);
}

static void only_the_side_that_blocks_is_one_way(void **state) {
    shv_world *world = *state;
    shv_body shelf = block(SHV_MODE_WALL, 0, 0, 100, 10);
    shelf.one_way = true;
    shelf.angle = 180;
    const shv_body_id id = add(world, shelf);
    draw(world, VIEW);
    assert_int_equal(count_lines(SHV_LINE_ONE_WAY), 1);
    assert_int_equal(count_lines(SHV_LINE_OUTLINE), 3);
    assert_near(line_of(SHV_LINE_ONE_WAY)->from.y, 5, 0);
    shelf.shape = shv_box(100, 0);
    assert_int_equal(shv_body_set(world, id, &shelf), SHV_OK);
    draw(world, VIEW);
    assert_int_equal(lines.count, count_lines(SHV_LINE_ONE_WAY));
    assert_int_equal(lines.count, 1);
}

/* The box's corner touches that of the next tile, which is no wall to it. */
static void normals_and_floors_go_by_the_whole_surface(void **state) {
    shv_world *world = *state;
    for (int i = -2; i <= 2; i++) {
        add(world, square(SHV_MODE_WALL, 40 * i, 40));
    }
    shv_body standing = square(SHV_MODE_PUSHABLE, 0, 0);
    standing.up.y = -1;
    const shv_body_id id = add(world, standing);
    draw(world, VIEW);
    assert_true(same_id(line_of(SHV_LINE_FLOOR)->body, id));
    assert_int_equal(count_lines(SHV_LINE_FLOOR), count_lines(SHV_LINE_NORMAL));
    for (const shv_line *line = line_of(SHV_LINE_FLOOR); line < lines.items + lines.count; line++) {
        assert_near(line->from.y, 20, 1e-9);
        assert_near(line->to.y, line->kind == SHV_LINE_FLOOR ? 20 : 4, 1e-9);
    }
}

static void two_that_touch_share_a_normal_unless_they_do_not_meet(void **state) {
    shv_world *world = *state;
    add(world, ball(SHV_MODE_PUSHABLE, 0, 0, 10));
    add(world, ball(SHV_MODE_PUSHABLE, 12, 16, 10));
    add(world, ball(SHV_MODE_GHOST, -20, 0, 10));
    add(world, (shv_body){shv_circle(10), {0, -20}, .ignores = 1});
    draw(world, VIEW);
    assert_int_equal(count_lines(SHV_LINE_NORMAL), 1);
    assert_int_equal(count_lines(SHV_LINE_FLOOR), 0);
    assert_vector(line_of(SHV_LINE_NORMAL)->from, 6, 8, 1e-9);
    assert_vector(line_of(SHV_LINE_NORMAL)->to, 10.8, 14.4, 1e-9);
}

static void a_close_view_of_a_huge_curve_is_exact_and_few_lines(void **state) {
    shv_world *world = *state;
    add(world, ball(SHV_MODE_WALL, 0, 1e6, 1e6));
    add(world, square(SHV_MODE_WALL, 5000, -5000));
    draw(world, (shv_rect){{990, -10}, {1010, 10}});
    assert_in_range(lines.count, 1, 4);
    assert_true(distance_to_lines((shv_vec2){1000, 1e6 - sqrt(1e12 - 1e6)}) <= 0.01);
}

static void it_allocates_nothing_and_refuses_bad_input(void **state) {
    (void)state;
    Ledger ledger = {0};
    const shv_allocator allocator = ledger_allocator(&ledger);
    shv_world *world = shv_world_create(&allocator);
    for (int i = 0; i < 100; i++) {
        add(world, (shv_body){shv_box(4, 4), {0, 4 * i}, .mode = SHV_MODE_PUSHABLE, .up.y = -1});
    }
    const long calls = ledger.calls;
    draw(world, VIEW);
    assert_int_equal(count_lines(SHV_LINE_FLOOR), 99);
    assert_int_equal(ledger.calls, calls);
    assert_int_equal(shv_world_draw(NULL, VIEW, keep_line, &lines), SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_world_draw(world, VIEW, NULL, NULL), SHV_INVALID_ARGUMENT);
    assert_int_equal(shv_world_draw(world, (shv_rect){{0, NAN}, {1, 1}}, keep_line, &lines),
                     SHV_INVALID_ARGUMENT);
    shv_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORLD_TEST(every_shape_is_drawn_whole_and_true),
        WORLD_TEST(a_rounded_spike_has_its_cap_at_any_angle),
        WORLD_TEST(a_box_is_four_lines_with_its_mode_and_a_point_is_one),
        WORLD_TEST(only_the_side_that_blocks_is_one_way),
        WORLD_TEST(normals_and_floors_go_by_the_whole_surface),
        WORLD_TEST(two_that_touch_share_a_normal_unless_they_do_not_meet),
        WORLD_TEST(a_close_view_of_a_huge_curve_is_exact_and_few_lines),
        cmocka_unit_test(it_allocates_nothing_and_refuses_bad_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
