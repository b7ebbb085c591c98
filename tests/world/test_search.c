/* Casts and overlap queries through a world, against asking every body in turn. */
#include "support/shapes.h"
#include "world/props.h"

enum { BODIES = 300, QUERIES = 400 };

static double random_size(Random *random) { return pow(10, random_between(random, -1, 2.3)); }

static shv_body random_body(Random *random) {
    const double size = random_size(random);
    return (shv_body){.shape = random_below(random, 2) ? random_box(random, size)
                                                       : random_capsule(random, size),
                      .position = random_pose(random, 1000).position,
                      .angle = random_between(random, 0, 360),
                      .mode = random_below(random, 5) ? SHV_MODE_SOLID : SHV_MODE_GHOST,
                      .layers = 1U << random_below(random, 4)};
}

static void check_queries(const Stage *stage, Random *random) {
    const shv_shape shape =
        random_below(random, 3) ? random_box(random, random_size(random)) : shv_circle(0);
    const shv_pose pose = random_pose(random, 1200);
    const double reach = random_below(random, 8) ? 10 * random_size(random) : 1e9;
    const shv_vec2 motion = random_pose(random, reach).position;
    const shv_filter filter = {
        .ignores = 2, .skip = stage->ids[random_below(random, BODIES)], .skip_ghosts = true};
    shv_body_id found[3];
    const shv_world_overlap_result overlap =
        shv_world_overlap(stage->world, &shape, pose, &filter, found, 3);
    size_t count = 0;
    shv_world_cast_result first = {.cast.time = 2};
    for (int i = 0; i < BODIES; i++) {
        const shv_body body = stage_body(stage, i);
        if (body.layers == 2 || body.mode == SHV_MODE_GHOST || i == (int)filter.skip.index) {
            continue;
        }
        const shv_pose at = shv_pose_at(body.position.x, body.position.y, body.angle);
        if (shv_overlap(&shape, pose, &body.shape, at, NULL).hit && count++ < 3) {
            assert_int_equal(found[count - 1].index, i);
        }
        const shv_cast_result cast = shv_cast(&shape, pose, motion, &body.shape, at);
        if (cast.hit && cast.time < first.cast.time) {
            first = (shv_world_cast_result){cast, stage->ids[i]};
        }
    }
    assert_int_equal(overlap.count, count);
    const shv_world_cast_result cast = shv_world_cast(stage->world, &shape, pose, motion, &filter);
    assert_int_equal(cast.cast.hit, first.cast.hit);
    assert_int_equal(cast.body.index, first.body.index);
    assert_true(!cast.cast.hit || cast.cast.time == first.cast.time);
}

static void the_grid_finds_what_asking_everyone_finds(void **state) {
    (void)state;
    Random random = {7};
    Stage stage = stage_open(random_body(&random), NULL);
    while (stage.count < BODIES) {
        stage_add(&stage, random_body(&random));
    }
    for (int i = 0; i < QUERIES; i++) {
        const shv_body moved = random_body(&random);
        const shv_body replacement = random_body(&random);
        shv_body_id *id = &stage.ids[random_below(&random, BODIES)];
        assert_int_equal(shv_body_remove(stage.world, *id), SHV_OK);
        assert_int_equal(shv_body_add(stage.world, &replacement, id), SHV_OK);
        assert_int_equal(shv_body_set(stage.world, stage.ids[i % BODIES], &moved), SHV_OK);
        check_queries(&stage, &random);
    }
    finish(&stage);
}

static void a_ray_gives_time_point_and_normal(void **state) {
    (void)state;
    Stage stage = stage_with_square();
    const shv_vec2 left = {-100, 5};
    const shv_cast_result ray = shv_world_raycast(stage.world, left, (shv_vec2){160, 0}, NULL).cast;
    assert_true(ray.hit && fabs(ray.time - 0.5) < 1e-12);
    assert_vector(ray.point, -20, 5, 1e-9);
    assert_vector(ray.normal, -1, 0, 1e-9);

    const shv_vec2 still = {0, 0};
    const shv_cast_result inside = shv_world_raycast(stage.world, still, still, NULL).cast;
    assert_true(inside.hit && inside.time == 0);
    assert_int_equal(shv_world_raycast(stage.world, left, (shv_vec2){NAN, 0}, NULL).cast.status,
                     SHV_INVALID_ARGUMENT);
    assert_int_equal(
        shv_world_raycast(stage.world, (shv_vec2){INFINITY, 0}, still, NULL).cast.status,
        SHV_INVALID_ARGUMENT);
    finish(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grid_finds_what_asking_everyone_finds),
        cmocka_unit_test(a_ray_gives_time_point_and_normal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
