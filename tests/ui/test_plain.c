/* The plain GJK-EPA of examples/, against the library: right in general, and wrong where the course
 * says that it is. */
#include "fixture.h"

#include "support/random.h"
#include "ui/lessons/plain.h"

static Shape any_polygon(Random *random) {
    Shape shape = {.count = 3 + random_below(random, 12)};
    const Vec half = {random_between(random, 1, 5), random_between(random, 1, 5)};
    const double start = random_between(random, 0, 360);
    for (int i = 0; i < shape.count; i++) {
        const double degrees = start + 360 * (i + random_between(random, 0, 0.8)) / shape.count;
        const shv_vec2 axis = shv_pose_at(0, 0, degrees).axis;
        shape.corners[i] = (Vec){half.x * axis.x, half.y * axis.y};
    }
    return plain_moved(shape, (Vec){random_between(random, -5, 5), random_between(random, -5, 5)});
}

static void it_agrees_with_the_library_on_polygons_in_general_position(void **state) {
    (void)state;
    enum { PAIRS = 5000 };
    Random random = {15};
    int hits = 0;
    for (int i = 0; i < PAIRS; i++) {
        const Shape a = any_polygon(&random);
        const Shape b = any_polygon(&random);
        Vec vector;
        const Outcome outcome = penetration(&a, &b, &vector);
        assert_int_equal(outcome, exact_distance(&a, &b).hit ? HIT : MISS);
        assert_near(length(sub(vector, exact_vector(&a, &b))), 0, 1e-8);
        hits += outcome == HIT;
    }
    assert_in_range(hits, PAIRS / 4, 3 * PAIRS / 4);
}

static void assert_goes_wrong(Shape a, Shape b, Outcome wrong) {
    Vec vector;
    assert_int_equal(penetration(&a, &b, &vector), wrong);
    assert_true(exact_distance(&a, &b).hit);
}

static void it_fails_in_the_three_ways_that_the_course_shows(void **state) {
    (void)state;
    const Shape box = plain_box(ORIGIN, 3, 3);
    assert_goes_wrong(box, plain_box((Vec){1.5, 0}, 2, 3), MISS);
    assert_goes_wrong(box, plain_box((Vec){2.5, -1}, 2, 3), MISS);
    assert_goes_wrong((Shape){.count = 1, .radius = 2},
                      (Shape){.corners = {{1.5, -1}}, .count = 1, .radius = 1.5}, GAVE_UP);
}

static void a_crate_that_is_pushed_into_the_rock_stops_the_player(void **state) {
    (void)state;
    const Shape rock = plain_box((Vec){6, 0.3}, 2, 5);
    Shape crate = plain_box((Vec){3, 0.2}, 2, 2);
    Shape player = plain_box(ORIGIN, 1, 1);
    for (int i = 0; i < 100; i++) {
        walk(&player, (Vec){0.13, 0}, &rock, &crate);
    }
    assert_near(plain_middle(&crate).x, 4, 1e-9);
    assert_near(plain_middle(&player).x, 2.5, 1e-9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_agrees_with_the_library_on_polygons_in_general_position),
        cmocka_unit_test(it_fails_in_the_three_ways_that_the_course_shows),
        cmocka_unit_test(a_crate_that_is_pushed_into_the_rock_stops_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
