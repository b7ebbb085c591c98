/* The world's queries, against asking about every body in turn. */
#include "shove/shove.h"
#include "support/shapes.h"

/* cmocka needs these first. */
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <math.h>

enum { MOST_BODIES = 400 };

typedef struct Field {
    shv_world *world;
    shv_body bodies[MOST_BODIES];
    shv_body_id ids[MOST_BODIES];
    bool lives[MOST_BODIES];
    int count;
    double spread;
} Field;

static Field field;

static shv_shape any_shape(Random *random, double size) {
    switch (random_below(random, 8)) {
    case 0:
        return random_smooth_shape(random, size);
    case 1:
        return shv_rounded(random_box(random, size), size / 4);
    case 2:
    case 3:
        return random_box(random, size);
    default:
        return random_shape(random, size);
    }
}

/* Crowded or sparse, on one level of the grid or several, and with a past of moves and removals. */
static void field_open(Random *random, int round) {
    field.world = shv_world_create(NULL);
    field.count = round % 8 ? MOST_BODIES : round / 8;
    field.spread = pow(10, random_between(random, 0.5, 2.5));
    for (int i = 0; i < field.count; i++) {
        field.bodies[i] = (shv_body){
            .shape = any_shape(random, round % 3 ? 1 : pow(4, random_between(random, -1, 1.5))),
            .position = random_pose(random, field.spread).position,
            .angle = random_between(random, 0, 360),
            .mode = i % 3 ? SHV_MODE_WALL : SHV_MODE_GHOST,
            .layers = 1U << i % 2};
        assert_int_equal(shv_body_add(field.world, &field.bodies[i], &field.ids[i]), SHV_OK);
    }
    for (int i = 0; i < field.count; i++) {
        field.bodies[i].position = random_pose(random, field.spread).position;
        field.lives[i] = random_below(random, 6) > 0;
        assert_int_equal(field.lives[i] ? shv_body_set(field.world, field.ids[i], &field.bodies[i])
                                        : shv_body_remove(field.world, field.ids[i]),
                         SHV_OK);
    }
}

static void field_close(void) {
    shv_world_destroy(field.world);
    for (int i = 0; i < field.count; i++) {
        shv_shape_destroy(&field.bodies[i].shape);
    }
}

static shv_pose pose_of(int index) {
    const shv_body *body = &field.bodies[index];
    return shv_pose_at(body->position.x, body->position.y, body->angle);
}

static shv_filter any_filter(Random *random) {
    return (shv_filter){.ignores = (uint32_t)random_below(random, 3),
                        .skip_ghosts = random_below(random, 2)};
}

static bool is_seen(const shv_filter *filter, int index) {
    const shv_body *body = &field.bodies[index];
    return field.lives[index] && !(filter->ignores & body->layers) &&
           !(filter->skip_ghosts && body->mode == SHV_MODE_GHOST);
}

static void assert_same_hit(shv_world_cast_result a, shv_world_cast_result b) {
    assert_int_equal(a.body.index, b.body.index);
    assert_true(a.cast.hit == b.cast.hit && a.cast.time == b.cast.time);
    assert_true(a.cast.normal.x == b.cast.normal.x && a.cast.normal.y == b.cast.normal.y);
}

static size_t judge_cast(const shv_shape *shape, shv_pose pose, shv_vec2 motion,
                         const shv_filter *filter) {
    static shv_world_cast_result hits[MOST_BODIES];
    const shv_world_hits_result all =
        shv_world_cast_all(field.world, shape, pose, motion, filter, hits, MOST_BODIES);
    assert_int_equal(all.status, SHV_OK);
    double times[MOST_BODIES];
    size_t count = 0;
    for (int i = 0; i < field.count; i++) {
        const shv_cast_result cast =
            shv_cast(shape, pose, motion, &field.bodies[i].shape, pose_of(i));
        times[i] = cast.hit && is_seen(filter, i) ? cast.time : -1;
        count += times[i] >= 0;
    }
    assert_int_equal(all.count, count);
    for (size_t i = 0; i < count; i++) {
        assert_true(fabs(hits[i].cast.time - times[hits[i].body.index]) <= 1e-9);
        assert_true(i == 0 || hits[i - 1].cast.time < hits[i].cast.time ||
                    (hits[i - 1].cast.time == hits[i].cast.time &&
                     hits[i - 1].body.index < hits[i].body.index));
    }
    shv_world_cast_result few[3];
    assert_int_equal(shv_world_cast_all(field.world, shape, pose, motion, filter, few, 3).count,
                     count);
    for (size_t i = 0; i < count && i < 3; i++) {
        assert_same_hit(few[i], hits[i]);
    }
    assert_same_hit(shv_world_cast(field.world, shape, pose, motion, filter),
                    count ? hits[0] : (shv_world_cast_result){.cast.time = 1});
    return count;
}

static void judge_ray(shv_vec2 origin, shv_vec2 motion, const shv_filter *filter) {
    static shv_world_cast_result hits[MOST_BODIES];
    const size_t count =
        shv_world_raycast_all(field.world, origin, motion, filter, hits, MOST_BODIES).count;
    size_t expected = 0;
    for (int i = 0; i < field.count; i++) {
        expected += is_seen(filter, i) &&
                    shv_raycast(origin, motion, &field.bodies[i].shape, pose_of(i)).hit;
    }
    assert_int_equal(count, expected);
    for (size_t i = 0; i < count; i++) {
        const int body = (int)hits[i].body.index;
        assert_true(hits[i].cast.time ==
                    shv_raycast(origin, motion, &field.bodies[body].shape, pose_of(body)).time);
        assert_true(i == 0 || hits[i - 1].cast.time <= hits[i].cast.time);
    }
    assert_same_hit(shv_world_raycast(field.world, origin, motion, filter),
                    count ? hits[0] : (shv_world_cast_result){.cast.time = 1});
}

static void all_the_hits_come_nearest_first(void **state) {
    (void)state;
    Random random = {1};
    size_t hits = 0;
    for (int round = 0; round < 24; round++) {
        field_open(&random, round);
        for (int i = 0; i < 24; i++) {
            shv_shape shape = any_shape(&random, 1);
            shv_vec2 motion = random_pose(&random, field.spread * (i % 7 ? 2 : 1e4)).position;
            motion.x *= i % 5 != 0;
            motion.y *= i % 3 != 0;
            const shv_filter filter = any_filter(&random);
            const shv_pose pose = random_pose(&random, field.spread);
            judge_ray(pose.position, motion, &filter);
            hits += i % 2 ? 0 : judge_cast(&shape, pose, motion, &filter);
            shv_shape_destroy(&shape);
        }
        field_close();
    }
    assert_true(hits > 2000);
}

static bool judge_nearest(const shv_shape *shape, shv_pose pose, double limit,
                          const shv_filter *filter) {
    int best = -1;
    double least = INFINITY;
    for (int i = 0; i < field.count; i++) {
        const double distance =
            is_seen(filter, i)
                ? shv_distance(shape, pose, &field.bodies[i].shape, pose_of(i), NULL).distance
                : INFINITY;
        if (distance < least && distance <= limit) {
            least = distance;
            best = i;
        }
    }
    const shv_world_nearest_result found =
        shv_world_nearest(field.world, shape, pose, limit, filter);
    assert_int_equal(found.status, SHV_OK);
    assert_int_equal(found.found, best >= 0);
    assert_true(best < 0 ||
                (found.body.index == (uint32_t)best && found.nearest.distance == least));
    return found.found;
}

/* With no shape, it asks about the pose's point. */
static size_t judge_overlap(const shv_shape *shape, shv_pose pose, const shv_filter *filter) {
    const shv_shape dot = shv_circle(0);
    shv_body_id found[MOST_BODIES];
    const size_t count =
        shape
            ? shv_world_overlap(field.world, shape, pose, filter, found, MOST_BODIES).count
            : shv_world_overlap_point(field.world, pose.position, filter, found, MOST_BODIES).count;
    size_t expected = 0;
    for (int i = 0; i < field.count; i++) {
        if (is_seen(filter, i) &&
            shv_overlap(shape ? shape : &dot, pose, &field.bodies[i].shape, pose_of(i), NULL).hit) {
            assert_true(expected < count && found[expected++].index == (uint32_t)i);
        }
    }
    assert_int_equal(count, expected);
    return count;
}

static void the_nearest_body_and_those_at_a_point_are_found(void **state) {
    (void)state;
    Random random = {2};
    const double limits[] = {0, 1, 10, INFINITY};
    int found = 0;
    size_t held = 0;
    for (int round = 0; round < 24; round++) {
        field_open(&random, round);
        for (int i = 0; i < 24; i++) {
            shv_shape shape = i % 3 ? random_convex_shape(&random, 1) : shv_circle(0);
            const shv_pose pose = random_pose(&random, field.spread * (i % 5 ? 1 : 100));
            const shv_filter filter = any_filter(&random);
            found += judge_nearest(&shape, pose, limits[i % 4], &filter);
            held += judge_overlap(NULL, pose, &filter);
            judge_overlap(&shape, pose, &filter);
            shv_shape_destroy(&shape);
        }
        field_close();
    }
    assert_true(found > 200 && found < 500 && held > 100);
}

/* Ten unit tiles, whose tops lie along y = 0.5, and a post on each of the last two. */
static shv_world *tiled_floor(void) {
    shv_world *world = shv_world_create(NULL);
    for (int i = 0; i < 12; i++) {
        const shv_body tile = {.shape = shv_box(1, 1), .position = {i < 10 ? i : i - 2, i >= 10}};
        assert_int_equal(shv_body_add(world, &tile, NULL), SHV_OK);
    }
    return world;
}

static void every_hit_at_a_seam_has_the_floors_normal(void **state) {
    (void)state;
    shv_world *world = tiled_floor();
    const shv_shape crate = shv_box(2, 1);
    shv_world_cast_result hits[12];
    size_t count =
        shv_world_raycast_all(world, (shv_vec2){2.5, 3}, (shv_vec2){0, -9}, NULL, hits, 12).count;
    assert_int_equal(count, 2);
    count += shv_world_cast_all(world, &crate, shv_pose_at(1.5, 2, 0), (shv_vec2){1, -1}, NULL,
                                &hits[2], 10)
                 .count;
    assert_int_equal(count, 6);
    for (size_t i = 0; i < count; i++) {
        assert_true(fabs(hits[i].cast.normal.x) < 1e-12 && hits[i].cast.normal.y > 0);
    }
    shv_world_destroy(world);
}

static void a_cast_along_a_floor_can_skip_it(void **state) {
    (void)state;
    shv_world *world = tiled_floor();
    const shv_shape crate = shv_box(1, 1);
    const shv_pose start = shv_pose_at(0, 1, 0);
    const shv_vec2 motion = {10, 0};
    shv_world_cast_result hits[12];
    assert_int_equal(shv_world_cast_all(world, &crate, start, motion, NULL, NULL, 0).count, 12);
    const shv_filter filter = {.skip_unentered = true};
    assert_int_equal(shv_world_cast_all(world, &crate, start, motion, &filter, hits, 12).count, 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(hits[i].body.index, 10 + i);
        assert_true(fabs(hits[i].cast.time - (7 + i) / 10.0) < 1e-9 && hits[i].cast.normal.x == -1);
    }
    assert_same_hit(shv_world_cast(world, &crate, start, motion, &filter), hits[0]);
    shv_world_destroy(world);
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    shv_world *world = tiled_floor();
    const shv_shape dot = shv_circle(0);
    const shv_pose home = shv_pose_at(0, 0, 0);
    const shv_vec2 nowhere = {NAN, 0};
    const shv_status statuses[] = {
        shv_world_raycast_all(world, home.position, home.axis, NULL, NULL, 1).status,
        shv_world_raycast_all(world, home.position, nowhere, NULL, NULL, 0).status,
        shv_world_cast_all(NULL, &dot, home, home.axis, NULL, NULL, 0).status,
        shv_world_overlap_point(world, nowhere, NULL, NULL, 0).status,
        shv_world_nearest(world, &dot, home, -1, NULL).status,
        shv_world_nearest(world, &dot, home, NAN, NULL).status,
        shv_world_nearest(world, NULL, home, 1, NULL).status};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++) {
        assert_int_equal(statuses[i], SHV_INVALID_ARGUMENT);
    }
    shv_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_the_hits_come_nearest_first),
        cmocka_unit_test(the_nearest_body_and_those_at_a_point_are_found),
        cmocka_unit_test(every_hit_at_a_seam_has_the_floors_normal),
        cmocka_unit_test(a_cast_along_a_floor_can_skip_it),
        cmocka_unit_test(bad_arguments_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
