#include "world/walk.h"

#include "support/shapes.h"
#include "world/hash.h"

enum { ROOM = 200, TILE = 25, PLACING_TRIES = 200 };

/* A hashed walk pushes naively for the last few ticks of each period. */
enum { NAIVE_PERIOD = 70, NAIVE_TICKS = 8 };

static shv_shape keep_shape(Walk *walk, shv_shape shape) {
    return walk->shapes[walk->shape_count++] = shape;
}

static void add_walls(Walk *walk, shv_vec2 centre) {
    Stage *stage = &walk->stage;
    const double half = ROOM * stage->scale;
    const double tile = TILE * stage->scale;
    stage->room =
        (shv_rect){{centre.x - half, centre.y - half}, {centre.x + half, centre.y + half}};
    const shv_shape line = shv_capsule((shv_vec2){half, -half}, (shv_vec2){half, half}, 0);
    for (int side = 0; side < 3; side++) {
        stage_add(stage, (shv_body){line, centre, 90 * side, .mode = SHV_MODE_WALL});
    }
    for (int i = -1; i <= 2 * ROOM / TILE; i++) {
        const shv_vec2 at = {centre.x - half + (i + 0.5) * tile, centre.y - half - tile / 2};
        stage_add(stage, (shv_body){shv_box(tile, tile), at, .mode = SHV_MODE_WALL});
    }
}

static void add_object(Walk *walk, shv_vec2 centre) {
    Stage *stage = &walk->stage;
    Random *random = &walk->random;
    const double size = random_between(random, 8, 34) * stage->scale;
    shv_body body = {
        .shape = keep_shape(walk, (random_below(random, 8) == 0 ? random_smooth_shape
                                                                : random_shape)(random, size))};
    body.mode = random_below(random, 8) == 0 ? SHV_MODE_SOLID : SHV_MODE_PUSHABLE;
    body.weight = random_below(random, 6) == 0 ? random_between(random, 0, 3) : 0;
    for (int tries = 0; tries < PLACING_TRIES; tries++) {
        const shv_vec2 offset = random_pose(random, ROOM * stage->scale).position;
        body.position = (shv_vec2){centre.x + offset.x, centre.y + offset.y};
        body.angle = 15 * random_below(random, 24);
        bool is_free = true;
        for (int i = 0; i < stage->count && is_free; i++) {
            const shv_body other = stage_body(stage, i);
            is_free = bodies_gap(&body, &other) > 0;
        }
        if (is_free) {
            stage_add(stage, body);
            return;
        }
    }
}

void walk_open(Walk *walk, uint64_t seed, const shv_allocator *allocator) {
    static const double scales[] = {1, 0.01, 100, 0.13, 7};
    const double scale = scales[seed % (sizeof scales / sizeof *scales)];
    const double far = seed % 3 == 2 ? 1e4 * scale : 0;
    const shv_vec2 centre = {far, -far};
    *walk = (Walk){.random = {seed}};
    keep_shape(walk, shv_box(40 * scale, 40 * scale));
    keep_shape(walk, shv_circle(20 * scale));
    keep_shape(walk, shv_capsule((shv_vec2){-25 * scale, 0}, (shv_vec2){25 * scale, 0}, 6 * scale));
    keep_shape(walk, shv_sector(26 * scale, 270));
    keep_shape(walk, random_star_polygon(&walk->random, 7, 26 * scale));
    walk->stage = stage_open((shv_body){walk->shapes[0], .position = centre}, allocator);
    walk->stage.scale = scale;
    add_walls(walk, centre);
    walk->first_object = walk->stage.count;
    while (walk->shape_count < WALK_SHAPES) {
        add_object(walk, centre);
    }
}

void walk_close(Walk *walk) {
    stage_close(&walk->stage);
    for (int i = 0; i < walk->shape_count; i++) {
        shv_shape_destroy(&walk->shapes[i]);
    }
}

static shv_vec2 random_stride(Walk *walk, double length) {
    const shv_vec2 axis = shv_pose_at(0, 0, 45 * random_below(&walk->random, 8)).axis;
    return (shv_vec2){axis.x * length * walk->stage.scale, axis.y * length * walk->stage.scale};
}

WalkMove walk_next(Walk *walk) {
    Stage *stage = &walk->stage;
    Random *random = &walk->random;
    if (walk->ticks_held-- == 0) {
        const int gait = random_below(random, 20);
        walk->ticks_held = 5 + random_below(random, gait == 1 ? 3 : 70);
        walk->held.by = random_stride(walk, gait == 0 ? 0 : gait == 1 ? 150 : 4);
        walk->held.turn = random_below(random, 4) == 0 ? 3 - 6 * random_below(random, 2) : 0;
    }
    WalkMove next = {PLAYER, walk->held};
    const int object = walk->first_object + random_below(random, stage->count - walk->first_object);
    const shv_mode mode = stage_body(stage, object).mode;
    const int event = random_below(random, 200);
    if (event == 0) {
        next.move.shape = &walk->shapes[random_below(random, PLAYER_SHAPES)];
    } else if (event < 3 && mode == SHV_MODE_PUSHABLE && !stage->is_tangled) {
        next = (WalkMove){object, {.by = random_stride(walk, 12)}};
    } else if (event < 8 && mode != SHV_MODE_PUSHABLE) {
        stage->is_tangled = stage->is_tangled || mode == SHV_MODE_GHOST;
        stage_set_mode(stage, object, SHV_MODE_PUSHABLE);
    } else if (event == 8) {
        stage_set_mode(stage, object, random_below(random, 2) ? SHV_MODE_SOLID : SHV_MODE_GHOST);
        stage->is_tangled = stage->is_tangled || mode == SHV_MODE_GHOST;
    }
    return next;
}

uint64_t walk_hash(Walk *walk, int ticks) {
    Hash hash = hash_start();
    for (int tick = 0; tick < ticks; tick++) {
        WalkMove next = walk_next(walk);
        next.move.naive =
            stage_driver == BY_MOVE && tick % NAIVE_PERIOD >= NAIVE_PERIOD - NAIVE_TICKS;
        stage_drive(&walk->stage, next.index, next.move);
        hash_move(&hash, &walk->stage.last);
    }
    return hash.value;
}
