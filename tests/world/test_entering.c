/* Casts and rays with skip_unentered. */
#include "support/oracle.h"
#include "support/shapes.h"
#include "world/props.h"
#include "world/site.h"

enum { TILE = 16, HALF_ROOM = 3 * TILE, BOUNCES = 1000, NEAR_MISSES = 200 };

static const shv_filter ENTERED = {.skip_unentered = true};

/* A world whose bodies, questions and answers are written on a site's paper. */
typedef struct Yard {
    shv_world *world;
    Site site;
    bool in_floats;
    double slack; /* how far a body may be from its place on paper */
} Yard;

enum { YARD_COUNT = 2 * SITE_COUNT - 6 };

/* Floats cannot lay these tiles flush at the farthest sites. */
static Yard yard_open(int index) {
    const Site site = site_at(index % SITE_COUNT);
    const bool in_floats = index >= SITE_COUNT;
    const double slack = in_floats ? 2e-7 * (fabs(site.pose.position.x) + 400) : 1e-6;
    return (Yard){shv_world_create(NULL), site, in_floats, slack};
}

static void yard_add(const Yard *yard, shv_body body) {
    body = site_body(yard->site, body);
    if (yard->in_floats) {
        const volatile float rounded[] = {(float)body.position.x, (float)body.position.y,
                                          (float)body.angle};
        body.position = (shv_vec2){rounded[0], rounded[1]};
        body.angle = rounded[2];
    }
    assert_int_equal(shv_body_add(yard->world, &body, NULL), SHV_OK);
}

static void add_tile(const Yard *yard, int column, int row) {
    yard_add(yard, block(SHV_MODE_WALL, (column + 0.5) * TILE, (row + 0.5) * TILE, TILE, TILE));
}

/* Its top is the paper's x axis. */
static void add_floor(const Yard *yard) {
    for (int column = -10; column < 10; column++) {
        add_tile(yard, column, 0);
        add_tile(yard, column, 1);
    }
}

static shv_shape polygon(const shv_vec2 *points, int count) {
    const shv_polygon_result made = shv_polygon_create(points, count, NULL);
    assert_int_equal(made.status, SHV_OK);
    return made.shape;
}

static shv_cast_result cast(const Yard *yard, shv_shape shape, shv_vec2 from, shv_vec2 by) {
    const shv_pose pose = {site_point(yard->site, from.x, from.y), yard->site.pose.axis};
    shv_cast_result found =
        shv_world_cast(yard->world, &shape, pose, site_vector(yard->site, by.x, by.y), &ENTERED)
            .cast;
    assert_int_equal(found.status, SHV_OK);
    found.normal = pose_undo((shv_pose){.axis = pose.axis}, found.normal);
    return found;
}

static void assert_hit(const Yard *yard, shv_cast_result found, double time, shv_vec2 normal) {
    assert_true(found.hit);
    assert_vector(found.normal, normal.x, normal.y, 1e-5);
    assert_vector(((shv_vec2){found.time, 0}), time, 0, yard->slack / 10);
}

static void what_stands_on_tiles_hits_them_only_going_down(void **state) {
    (void)state;
    const shv_shape shapes[] = {shv_box(20, 20), shv_circle(10), shv_circle(0)};
    const shv_vec2 free_ways[] = {{100, 0}, {-100, 0}, {0, -100}, {100, -1}, {-70, -70}, {0, 0}};
    const shv_vec2 blocked_ways[] = {{0, 100}, {100, 10}, {-70, 70}};
    for (int i = 0; i < YARD_COUNT; i++) {
        const Yard yard = yard_open(i);
        add_floor(&yard);
        for (int shape = 0; shape < 3; shape++) {
            for (int x = -TILE; x <= TILE; x += 2) {
                const shv_vec2 from = {x, shape < 2 ? -10 : 0};
                for (size_t j = 0; j < sizeof free_ways / sizeof *free_ways; j++) {
                    assert_false(cast(&yard, shapes[shape], from, free_ways[j]).hit);
                }
                for (size_t j = 0; j < sizeof blocked_ways / sizeof *blocked_ways; j++) {
                    assert_hit(&yard, cast(&yard, shapes[shape], from, blocked_ways[j]), 0,
                               (shv_vec2){0, -1});
                }
            }
        }
        shv_world_destroy(yard.world);
    }
}

static void a_look_along_the_floor_finds_the_wall_and_the_slope(void **state) {
    (void)state;
    shv_shape slope = polygon((shv_vec2[]){{0, 0}, {64, 0}, {64, -48}}, 3);
    for (int i = 0; i < YARD_COUNT; i++) {
        const Yard yard = yard_open(i);
        add_floor(&yard);
        add_tile(&yard, -6, -1);
        add_tile(&yard, -6, -2);
        yard_add(&yard, (shv_body){.shape = slope, .position = {80, 0}});
        for (int half = 0; half <= 10; half += 10) {
            const shv_shape box = shv_box(2 * half, 2 * half);
            for (int x = -30; x <= 80 - half; x += 5) {
                const shv_vec2 from = {x, -half};
                assert_hit(&yard, cast(&yard, box, from, (shv_vec2){200, 0}),
                           (80 - half - x) / 200.0, (shv_vec2){-0.6, -0.8});
                assert_hit(&yard, cast(&yard, box, from, (shv_vec2){-200, 0}),
                           (80 - half + x) / 200.0, (shv_vec2){1, 0});
            }
        }
        shv_world_destroy(yard.world);
    }
    shv_shape_destroy(&slope);
}

static shv_vec2 reflected(shv_vec2 motion, shv_vec2 normal) {
    const double along = motion.x * normal.x + motion.y * normal.y;
    assert_true(along < 0);
    return (shv_vec2){motion.x - 2 * along * normal.x, motion.y - 2 * along * normal.y};
}

/* Each hit must lie on the square room's outline, with the normal of a side that is there. */
static void ricochet(const Yard *yard, shv_vec2 from, shv_vec2 heading, int bounces) {
    shv_vec2 at = site_point(yard->site, from.x, from.y);
    shv_vec2 motion = site_vector(yard->site, 200 * heading.x, 200 * heading.y);
    int on_the_spot = 0;
    for (int bounce = 0; bounce < bounces; bounce++) {
        const shv_cast_result found = shv_world_raycast(yard->world, at, motion, &ENTERED).cast;
        assert_true(found.hit);
        const shv_vec2 point = pose_undo(yard->site.pose, found.point);
        const shv_vec2 normal = pose_undo((shv_pose){.axis = yard->site.pose.axis}, found.normal);
        const shv_vec2 side = {round(normal.x), round(normal.y)};
        assert_vector(normal, side.x, side.y, 1e-5);
        assert_true(fabs(point.x * side.x + point.y * side.y + HALF_ROOM) <= 2 * yard->slack);
        assert_true(fmax(fabs(point.x), fabs(point.y)) <= HALF_ROOM + 2 * yard->slack);
        on_the_spot = found.time < 1e-6 ? on_the_spot + 1 : 0;
        assert_true(on_the_spot < 2);
        at = found.point;
        motion = reflected(motion, found.normal);
    }
}

/* Of any order of magnitude, from rounding to more than a flush step. */
static double random_hair(Random *random) {
    return random_between(random, -1, 1) * pow(10, random_between(random, -13, -1));
}

static void ricochet_every_way(const Yard *yard, Random *random) {
    ricochet(yard, (shv_vec2){0, 0}, (shv_vec2){1, 1}, BOUNCES); /* from corner to corner */
    ricochet(yard, (shv_vec2){0, 0}, (shv_vec2){0, 1}, 20);      /* straight at seams */
    ricochet(yard, (shv_vec2){TILE, 0}, (shv_vec2){1, 1}, 20);   /* aslant at seams */
    ricochet(yard, (shv_vec2){0, 0}, (shv_vec2){3, 1}, 20);      /* seams and corners */
    const shv_pose pose = random_pose(random, 40);
    ricochet(yard, pose.position, pose.axis, BOUNCES);
    for (int i = 0; i < NEAR_MISSES; i++) {
        const shv_vec2 from = random_pose(random, 40).position;
        const double x = (i % 2 ? HALF_ROOM : TILE) + random_hair(random) - from.x;
        const double y = HALF_ROOM - from.y;
        ricochet(yard, from, (shv_vec2){x / hypot(x, y), y / hypot(x, y)}, 4);
    }
    shv_world_destroy(yard->world);
}

/* A box or a ball that is one tile wide, and so meets seams and corners with its own. */
static void rebound(const Yard *yard, shv_shape shape, shv_vec2 motion) {
    const double reach = HALF_ROOM - TILE / 2.0;
    shv_vec2 at = {0, 0};
    for (int bounce = 0; bounce < 30; bounce++) {
        const shv_cast_result found = cast(yard, shape, at, motion);
        assert_true(found.hit);
        at = (shv_vec2){at.x + found.time * motion.x, at.y + found.time * motion.y};
        const shv_vec2 side = {round(found.normal.x), round(found.normal.y)};
        assert_vector(found.normal, side.x, side.y, 1e-5);
        assert_true(fabs(at.x * side.x + at.y * side.y + reach) <= 2 * yard->slack);
        motion = reflected(motion, side);
    }
}

static void nothing_leaves_a_tiled_room(void **state) {
    (void)state;
    Random random = {1};
    for (int i = 0; i < 2 * YARD_COUNT; i++) {
        const Yard yard = yard_open(i / 2);
        const int has_corner_tiles = i % 2;
        for (int along = -3; along < 3; along++) {
            add_tile(&yard, along, -4);
            add_tile(&yard, along, 3);
        }
        for (int along = -3 - has_corner_tiles; along < 3 + has_corner_tiles; along++) {
            add_tile(&yard, -4, along);
            add_tile(&yard, 3, along);
        }
        for (int y = 0; y <= 200; y += 40) {
            rebound(&yard, shv_box(TILE, TILE), (shv_vec2){200, y});
            rebound(&yard, shv_circle(TILE / 2.0), (shv_vec2){200, y});
        }
        ricochet_every_way(&yard, &random);
    }
}

static void a_ray_never_leaves_a_room_with_walls_of_no_thickness(void **state) {
    (void)state;
    Random random = {2};
    for (int i = 0; i < YARD_COUNT; i++) {
        const Yard yard = yard_open(i);
        for (int side = -HALF_ROOM; side <= HALF_ROOM; side += 2 * HALF_ROOM) {
            for (int along = -HALF_ROOM; along < HALF_ROOM; along += TILE) {
                yard_add(&yard, thin_wall(along, side, along + TILE, side));
                yard_add(&yard, block(SHV_MODE_WALL, side, along + TILE / 2.0, 0, TILE));
            }
        }
        ricochet_every_way(&yard, &random);
    }
}

static void a_ray_ricochets_inside_a_bowl(void **state) {
    (void)state;
    Random random = {3};
    const shv_vec2 points[] = {{-60, -48}, {-48, -48}, {-48, 48}, {48, 48},
                               {48, -48},  {60, -48},  {60, 60},  {-60, 60}};
    shv_shape bowl = polygon(points, 8);
    for (int i = 0; i < SITE_COUNT; i++) {
        const Yard yard = yard_open(i);
        yard_add(&yard, (shv_body){.shape = bowl});
        yard_add(&yard, block(SHV_MODE_WALL, 0, -54, 120, 12));
        ricochet_every_way(&yard, &random);
    }
    shv_shape_destroy(&bowl);
}

static void a_one_way_body_is_hit_only_from_above(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        const Yard yard = yard_open(i);
        shv_body shelf = block(SHV_MODE_WALL, 0, 5, 100, 10);
        shelf.one_way = true;
        yard_add(&yard, shelf);
        for (int half = 0; half <= 10; half += 10) {
            const shv_shape box = shv_box(2 * half, 2 * half);
            const shv_vec2 down = {0, 100};
            assert_hit(&yard, cast(&yard, box, (shv_vec2){0, -50 - half}, down), 0.5,
                       (shv_vec2){0, -1});
            assert_hit(&yard, cast(&yard, box, (shv_vec2){0, -half}, down), 0, (shv_vec2){0, -1});
            assert_false(cast(&yard, box, (shv_vec2){0, 1 - half}, down).hit);
            assert_false(cast(&yard, box, (shv_vec2){0, 50}, (shv_vec2){0, -100}).hit);
            assert_false(cast(&yard, box, (shv_vec2){-100, 5}, (shv_vec2){200, 0}).hit);
        }
        shv_world_destroy(yard.world);
    }
}

static void a_one_way_slope_is_hit_below_its_highest_point(void **state) {
    (void)state;
    for (int i = 0; i < SITE_COUNT; i++) {
        const Yard yard = yard_open(i);
        shv_body slope = thin_wall(-40, 30, 40, -30);
        slope.one_way = true;
        yard_add(&yard, slope);
        const shv_shape ray = shv_box(0, 0);
        assert_hit(&yard, cast(&yard, ray, (shv_vec2){-50, 0}, (shv_vec2){100, 0}), 0.5,
                   (shv_vec2){-0.6, -0.8});
        assert_false(cast(&yard, ray, (shv_vec2){50, 0}, (shv_vec2){-100, 0}).hit);
        shv_world_destroy(yard.world);
    }
}

static void what_starts_inside_hits_at_once(void **state) {
    (void)state;
    for (int i = 0; i < YARD_COUNT; i++) {
        const Yard yard = yard_open(i);
        add_floor(&yard);
        for (int x = 0; x <= 8; x += 8) {
            for (int side = 0; side <= 20; side += 20) {
                const shv_cast_result found =
                    cast(&yard, shv_box(side, side), (shv_vec2){x, 3}, (shv_vec2){0, -100});
                assert_true(found.hit && found.time == 0);
            }
        }
        shv_world_destroy(yard.world);
    }
}

static shv_pose after(shv_pose pose, shv_vec2 motion, double time) {
    pose.position.x += time * motion.x;
    pose.position.y += time * motion.y;
    return pose;
}

/* The way is clear up to the hit, where the two touch. Returns the pose at its end. */
static shv_pose judged_cast(const shv_world *world, const shv_body *body, const shv_shape *shape,
                            shv_pose pose, shv_vec2 motion, int *hits) {
    const shv_cast_result found = shv_world_cast(world, shape, pose, motion, &ENTERED).cast;
    double gap = 0;
    for (int i = 0; i <= 16; i++) {
        gap = oracle_distance(&body->shape, pose_of_body(body), shape,
                              after(pose, motion, found.time * i / 16));
        assert_true(gap > -2e-3);
    }
    if (found.hit) {
        ++*hits;
        assert_true(gap < 2e-3);
        assert_true(found.normal.x * motion.x + found.normal.y * motion.y < 0);
    }
    return after(pose, motion, found.time);
}

static void random_casts_from_a_touch_agree_with_the_oracle(void **state) {
    (void)state;
    Random random = {4};
    int hits = 0;
    for (int i = 0; i < 1500; i++) {
        shv_body body = {.shape = random_shape(&random, 20),
                         .angle = random_between(&random, 0, 360),
                         .mode = i % 2 ? SHV_MODE_WALL : SHV_MODE_PUSHABLE};
        shv_shape shape = i % 3 ? random_shape(&random, 8) : shv_circle(0);
        shv_world *world = shv_world_create(NULL);
        assert_int_equal(shv_body_add(world, &body, NULL), SHV_OK);
        const shv_pose start = {{-100, random_between(&random, -10, 10)},
                                random_pose(&random, 1).axis};
        const shv_pose touching =
            judged_cast(world, &body, &shape, start, (shv_vec2){200, 0}, &hits);
        assert_false(
            shv_world_cast(world, &shape, touching, (shv_vec2){-50, 0}, &ENTERED).cast.hit);
        for (int j = 0; j < 3; j++) {
            judged_cast(world, &body, &shape, touching, random_pose(&random, 40).position, &hits);
        }
        shv_world_destroy(world);
        shv_shape_destroy(&shape);
        shv_shape_destroy(&body.shape);
    }
    assert_true(hits > 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_stands_on_tiles_hits_them_only_going_down),
        cmocka_unit_test(a_look_along_the_floor_finds_the_wall_and_the_slope),
        cmocka_unit_test(nothing_leaves_a_tiled_room),
        cmocka_unit_test(a_ray_never_leaves_a_room_with_walls_of_no_thickness),
        cmocka_unit_test(a_ray_ricochets_inside_a_bowl),
        cmocka_unit_test(a_one_way_body_is_hit_only_from_above),
        cmocka_unit_test(a_one_way_slope_is_hit_below_its_highest_point),
        cmocka_unit_test(what_starts_inside_hits_at_once),
        cmocka_unit_test(random_casts_from_a_touch_agree_with_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
