/* The runs that play in a world. */
#include "golden/runs.h"

#include "side/course.h"
#include "step/digest.h"
#include "step/room.h"
#include "support/require.h"
#include "support/shapes.h"
#include "world/hash.h"
#include "world/walk.h"

uint64_t run_moves(void) {
    enum { ROOMS = 6, TICKS = 1000 };
    static Walk walk;
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        walk_open(&walk, seed, NULL);
        hash = 31 * hash + walk_hash(&walk, TICKS);
        walk_close(&walk);
    }
    return hash;
}

/* A blade ploughs a field into a wall, turning now and then, after a heap has been spread out. */
uint64_t run_plough(void) {
    enum { SIDE = 11, PITCH = 60, HEAP = 12 };
    Random random = {1};
    Stage stage = stage_open(block(SHV_MODE_SOLID, 0, 300, 40, 700), NULL);
    stage_add(&stage, thin_wall(720, -300, 720, 900));
    for (int i = 0; i < SIDE * SIDE + HEAP; i++) {
        const int column = i < SIDE * SIDE ? 1 + i / SIDE : -3;
        const int row = i < SIDE * SIDE ? i % SIDE : 0;
        shv_body body = i % 4 ? square(SHV_MODE_PUSHABLE, column * PITCH, row * PITCH)
                              : ball(SHV_MODE_PUSHABLE, column * PITCH, row * PITCH, 22);
        body.angle = random_between(&random, 0, 90);
        body.weight = i % 23 == 22 ? 0.1 : 0;
        stage_add(&stage, body);
    }
    Hash hash = hash_start();
    for (int tick = 0; tick < 110; tick++) {
        const shv_move move = {.by = {tick % 25 == 24 ? 18 : 4, 0}, .turn = tick % 20 ? 0 : 0.5};
        const shv_move_result result = shv_world_move(stage.world, stage.ids[PLAYER], &move);
        hash_move(&hash, &result);
    }
    stage_close(&stage);
    return hash.value;
}

uint64_t run_steps(void) {
    enum { ROOMS = 5, TICKS = 150 };
    static Room room;
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < ROOMS; seed++) {
        room_open(&room, seed, NULL);
        for (int tick = 0; tick < TICKS; tick++) {
            hash = 31 * hash + room_tick(&room);
        }
        room_close(&room);
    }
    return hash;
}

static void hash_walker(Hash *hash, const Play *play, int index) {
    const shv_outcome *outcome = &play->bodies[index].outcome;
    const shv_footing footing = play_footing(play, index);
    hash_vector(hash, outcome->carried);
    hash_vector(hash, (shv_vec2){outcome->landed, outcome->bumped});
    hash_vector(hash, footing.normal);
    hash_vector(hash, footing.wall_normal);
}

uint64_t run_side_views(void) {
    enum { COURSES = 5, TICKS = 250 };
    Hash hash = hash_start();
    for (uint64_t seed = 0; seed < COURSES; seed++) {
        Course course;
        course_open(&course, seed);
        for (int tick = 0; tick < TICKS; tick++) {
            course_plan(&course);
            play_step(course.play);
            hash_bits(&hash, digest_step(&course.play->last));
            hash_walker(&hash, course.play, course.first_walker + tick % COURSE_WALKERS);
        }
        play_close(course.play);
    }
    return hash.value;
}

static void hash_hit(Hash *hash, shv_world_cast_result hit) {
    hash_cast(hash, &hit.cast);
    hash_bits(hash, hit.body.index);
}

uint64_t run_world_queries(void) {
    enum { QUERIES = 500, MOST_FOUND = 4 };
    static Walk walk;
    walk_open(&walk, 0, NULL);
    const shv_world *world = walk.stage.world;
    Hash hash = hash_start();
    for (int i = 0; i < QUERIES; i++) {
        const shv_shape *shape = &walk.shapes[i % WALK_SHAPES];
        const shv_pose pose = random_pose(&walk.random, 300);
        const shv_vec2 motion = random_pose(&walk.random, 300).position;
        hash_hit(&hash, shv_world_cast(world, shape, pose, motion, NULL));
        hash_hit(&hash, shv_world_raycast(world, pose.position, motion, NULL));

        shv_world_cast_result hits[MOST_FOUND];
        const size_t count =
            shv_world_raycast_all(world, pose.position, motion, NULL, hits, MOST_FOUND).count;
        for (size_t k = 0; k < count && k < MOST_FOUND; k++) {
            hash_hit(&hash, hits[k]);
        }
        hash_bits(&hash, shv_world_overlap(world, shape, pose, NULL, NULL, 0).count);
        const shv_world_nearest_result found = shv_world_nearest(world, shape, pose, 100, NULL);
        hash_vector(&hash, (shv_vec2){found.body.index, found.nearest.distance});
    }
    walk_close(&walk);
    return hash.value;
}
