#include "world/seam_walk.h"

#include "support/shapes.h"
#include "world/outline.h"

#include <math.h>

enum { MOST_TILES_PER_WALL = 100, MOST_BLOCKS = 2, MOST_CUTS = 32, PLACING_TRIES = 50 };
enum { TOP_SPEED = 16, DASH = 150, PLACING_SPREAD = 100, AIMING_REACH = 90 };

static const double EXACT_TOLERANCE = 1e-3;
static const double FLOAT_TOLERANCE = 0.02;

static bool one_in(SeamWalk *walk, int count) { return random_below(&walk->random, count) == 0; }

static double between(SeamWalk *walk, double low, double high) {
    return random_between(&walk->random, low, high);
}

static void make_figures(SeamWalk *walk) {
    shv_shape *figures = walk->figures;
    figures[FIGURE_T] = t_shape();
    figures[FIGURE_L] = l_shape();
    figures[FIGURE_STAR] = random_star_polygon(&walk->random, 9, 20);
    figures[FIGURE_WIDE_SECTOR] = shv_sector(22, one_in(walk, 2) ? 270 : between(walk, 190, 350));
    figures[FIGURE_TRIANGLE] = triangle_shape();
    figures[FIGURE_NARROW_SECTOR] = shv_sector(36, one_in(walk, 2) ? 90 : between(walk, 25, 120));
    figures[FIGURE_BOX] = shv_box(40, 40);
    figures[FIGURE_CIRCLE] = shv_circle(20);
}

static const shv_shape *random_figure(SeamWalk *walk) {
    const int choices = walk->room == ROOM_OF_CUTS ? FIGURE_TRIANGLE : FIGURE_COUNT;
    return &walk->figures[random_below(&walk->random, choices)];
}

static double random_angle(SeamWalk *walk) {
    return one_in(walk, 3) ? between(walk, 0, 360) : 90 * random_below(&walk->random, 4);
}

static shv_vec2 random_place(SeamWalk *walk) {
    return shv_pose_apply(walk->frame, random_pose(&walk->random, PLACING_SPREAD).position);
}

/* Whether a body is clear of the first `count` bodies, leaving out the one at `own_index`. */
static bool is_clear(const SeamWalk *walk, const shv_body *body, int own_index, int count) {
    bool clear = true;
    for (int i = 0; i < count && clear; i++) {
        const shv_body other = stage_body(&walk->twins.tiled, i);
        clear = i == own_index || bodies_gap(body, &other) > -1e-9;
    }
    return clear;
}

/* Picks the tiles for a wall of at least this length. */
static Tiling random_tiling(SeamWalk *walk, double length, int most_rows) {
    Tiling tiling = {.mode = SHV_MODE_WALL, .in_floats = walk->room == ROOM_OF_FLOATS};
    const double least = walk->room == ROOM_OF_TILES ? 4 : 16;
    tiling.tile = least * pow(40 / least, between(walk, 0, 1));
    tiling.tile = one_in(walk, 2) ? round(tiling.tile) : (float)tiling.tile;
    tiling.pitch = tiling.tile * (one_in(walk, 4) ? between(walk, 0.75, 0.99) : 1);
    tiling.columns = 1 + (int)ceil(fmax(0, length - tiling.tile) / tiling.pitch);
    tiling.rows = 1 + random_below(&walk->random, most_rows);
    while (tiling.rows > 1 && tiling.rows * tiling.columns > MOST_TILES_PER_WALL) {
        tiling.rows--;
    }
    return tiling;
}

/* A wall whose face lies `distance` from `origin`, toward the +y of a frame at that angle. */
static Tiling wall_beside(SeamWalk *walk, shv_vec2 origin, double angle, double distance,
                          double length) {
    Tiling tiling = random_tiling(walk, length, 3);
    const shv_vec2 offset = {between(walk, -5, 5),
                             distance + tiling_span(&tiling, tiling.rows) / 2};
    tiling.centre = shv_pose_apply(shv_pose_at(origin.x, origin.y, angle), offset);
    tiling.angle = angle;
    return tiling;
}

static int plan_boundary(SeamWalk *walk, Tiling *walls) {
    Stage *stage = &walk->twins.tiled;
    const shv_vec2 centre = walk->frame.position;
    const double half_x = between(walk, 130, 145);
    const double half_y = between(walk, 130, 145);
    stage->room =
        (shv_rect){{centre.x - half_x, centre.y - half_y}, {centre.x + half_x, centre.y + half_y}};
    for (int side = 0; side < 4; side++) {
        walls[side] =
            wall_beside(walk, centre, stage->room_angle + 90 * side, side % 2 ? half_x : half_y,
                        2 * (side % 2 ? half_y : half_x) + 12);
    }
    return 4;
}

/* The lane runs either side of the player's start. */
static int plan_lane(SeamWalk *walk, Tiling *walls) {
    const shv_body *player = &walk->start;
    const bool is_exact = walk->room == ROOM_OF_TILES && !one_in(walk, 3);
    for (int side = 0; side < 2; side++) {
        const double angle = walk->twins.tiled.room_angle + 180 * side;
        const double reach =
            shv_shape_bounds(&player->shape, shv_pose_at(0, 0, player->angle - angle)).max.y;
        const double distance = reach + (is_exact ? 0 : between(walk, 0.3, 8));
        walls[side] = wall_beside(walk, player->position, angle, distance, between(walk, 70, 130));
    }
    return 2;
}

static int plan_block(SeamWalk *walk, Tiling *wall) {
    *wall = random_tiling(walk, between(walk, 20, 70), 6);
    wall->mode = one_in(walk, 2) ? SHV_MODE_SOLID : SHV_MODE_WALL;
    wall->angle = walk->twins.tiled.room_angle + random_angle(walk);
    wall->centre = random_place(walk);
    const shv_body box = tiling_box(wall);
    return bodies_gap(&box, &walk->start) > 0;
}

static void add_crate(SeamWalk *walk, const Tiling *walls, int wall_count) {
    shv_shape shape = one_in(walk, 2) ? shv_box(30, 30) : random_shape(&walk->random, 13);
    shv_body crate = {shape, .mode = SHV_MODE_PUSHABLE};
    crate.weight = one_in(walk, 4) ? between(walk, 0, 3) : 0;
    for (int tries = 0; tries < PLACING_TRIES; tries++) {
        crate.position = random_place(walk);
        crate.angle = walk->twins.tiled.room_angle + random_angle(walk);
        bool is_free = is_clear(walk, &crate, -1, walk->twins.shared);
        for (int i = 0; i < wall_count; i++) {
            const shv_body box = tiling_box(&walls[i]);
            is_free = is_free && bodies_gap(&crate, &box) > 0;
        }
        if (is_free) {
            walk->crates[walk->crate_count++] = shape;
            twins_add(&walk->twins, crate);
            return;
        }
    }
    shv_shape_destroy(&shape);
}

static void add_line_or_point(SeamWalk *walk) {
    shv_body thin = {one_in(walk, 3) ? shv_circle(0) : shv_box(between(walk, 10, 70), 0),
                     .mode = SHV_MODE_WALL};
    thin.position = random_place(walk);
    thin.angle = walk->twins.tiled.room_angle + random_angle(walk);
    if (is_clear(walk, &thin, -1, 1 + walk->crate_count)) {
        twins_add(&walk->twins, thin);
        walk->thin_count++;
    }
}

void seam_walk_open(SeamWalk *walk, SeamRoom room, uint64_t seed) {
    *walk = (SeamWalk){.room = room, .random = {seed}};
    const double farthest = room == ROOM_OF_FLOATS ? 1e4 : 1e5;
    const shv_vec2 centre = random_pose(&walk->random, seed % 3 == 2 ? farthest : 100).position;
    const double angle = seed % 2 ? between(walk, 0, 360) : 0;
    walk->frame = shv_pose_at(centre.x, centre.y, angle);
    make_figures(walk);
    walk->start.shape = *random_figure(walk);
    walk->start.position = shv_pose_apply(walk->frame, random_pose(&walk->random, 20).position);
    walk->start.angle = angle + random_angle(walk);
    twins_open(&walk->twins, walk->start,
               room == ROOM_OF_FLOATS ? FLOAT_TOLERANCE : EXACT_TOLERANCE);
    walk->twins.tiled.room_angle = angle;

    Tiling walls[4 + 2 + MOST_BLOCKS];
    int wall_count = plan_boundary(walk, walls);
    if (room != ROOM_OF_CUTS) {
        wall_count += one_in(walk, 2) ? plan_lane(walk, &walls[wall_count]) : 0;
        for (int i = 0; i < MOST_BLOCKS; i++) {
            wall_count += plan_block(walk, &walls[wall_count]);
        }
    }
    for (int i = 0; i < MOST_CRATES && seed % 5 >= 3; i++) {
        add_crate(walk, walls, wall_count);
    }
    const int thin_count = room == ROOM_OF_CUTS ? 4 : one_in(walk, 4);
    while (walk->thin_count < thin_count) {
        add_line_or_point(walk);
    }
    for (int i = 0; i < wall_count; i++) {
        twins_add_wall(&walk->twins, &walls[i]);
    }
}

void seam_walk_close(SeamWalk *walk) {
    twins_close(&walk->twins);
    for (int i = 0; i < FIGURE_COUNT; i++) {
        shv_shape_destroy(&walk->figures[i]);
    }
    for (int i = 0; i < walk->crate_count; i++) {
        shv_shape_destroy(&walk->crates[i]);
    }
}

static double random_speed(SeamWalk *walk) {
    return one_in(walk, 3) ? TOP_SPEED : one_in(walk, 2) ? 4 : between(walk, 0.5, TOP_SPEED);
}

static shv_vec2 turned(shv_vec2 vector, double degrees) {
    return shv_pose_apply(shv_pose_at(0, 0, degrees), vector);
}

static shv_vec2 random_stride(SeamWalk *walk, double length) {
    const double heading =
        one_in(walk, 4) ? between(walk, 0, 360) : 45 * random_below(&walk->random, 8);
    return turned((shv_vec2){length, 0}, walk->twins.tiled.room_angle + heading);
}

/* Puts a line or a point where, after some whole strides, it would lie exactly along one of the
 * player's cuts, and sets the player going that way. */
static void aim_at_a_cut(SeamWalk *walk) {
    Stage *stage = &walk->twins.tiled;
    const shv_body player = stage_body(stage, PLAYER);
    Segment cuts[MOST_CUTS];
    const int cut_count = outline_cuts(&player.shape, cuts, MOST_CUTS);
    if (cut_count == 0) {
        return;
    }
    const Segment cut = cuts[random_below(&walk->random, cut_count)];
    const double length = hypot(cut.to.x - cut.from.x, cut.to.y - cut.from.y);
    const double sense = one_in(walk, 2) ? 1 : -1;
    const shv_vec2 tip = segment_point(cut, between(walk, 0.1, 0.9));
    const shv_vec2 along = {sense * (cut.to.x - cut.from.x) / length,
                            sense * (cut.to.y - cut.from.y) / length};
    const double reach = one_in(walk, 3) ? 0 : between(walk, 10, 70);
    const double speed = random_speed(walk);
    const double slant = one_in(walk, 2) ? 0 : 45 * (random_below(&walk->random, 5) - 2);
    const shv_vec2 stride =
        turned((shv_vec2){along.x * speed, along.y * speed}, player.angle + slant);
    const int index = 1 + walk->crate_count + random_below(&walk->random, walk->thin_count);
    shv_body thin = {
        shv_capsule(tip, (shv_vec2){tip.x + along.x * reach, tip.y + along.y * reach}, 0),
        player.position, player.angle, .mode = SHV_MODE_WALL};
    for (int strides = 1; strides * speed < AIMING_REACH; strides++) {
        thin.position.x += stride.x;
        thin.position.y += stride.y;
        if (is_clear(walk, &thin, index, 1 + walk->crate_count)) {
            (void)shv_body_set(stage->world, stage->ids[index], &thin);
            walk->held = (shv_move){.by = stride};
            walk->ticks_held = strides + random_below(&walk->random, 8);
            return;
        }
    }
}

/* A player seldom finds its own way back into a lane that fits it exactly. */
static void return_to_start(SeamWalk *walk) {
    Stage *stage = &walk->twins.tiled;
    if (is_clear(walk, &walk->start, PLAYER, walk->twins.shared)) {
        stage_set(stage, PLAYER, walk->start);
    }
}

static void change_gait(SeamWalk *walk) {
    const bool dashes = one_in(walk, 15);
    walk->ticks_held =
        dashes ? random_below(&walk->random, 3) : 3 + random_below(&walk->random, 30);
    walk->held.by = random_stride(walk, dashes ? DASH : random_speed(walk));
    walk->held.turn = one_in(walk, 5) ? 3 - 6 * random_below(&walk->random, 2) : 0;
    if (one_in(walk, 10)) {
        return_to_start(walk);
    }
    if (walk->room == ROOM_OF_CUTS && one_in(walk, 2)) {
        aim_at_a_cut(walk);
    }
}

WalkMove seam_walk_next(SeamWalk *walk) {
    if (walk->ticks_held-- == 0) {
        change_gait(walk);
    }
    WalkMove next = {PLAYER, walk->held};
    if (one_in(walk, 80)) {
        next.move.shape = random_figure(walk);
    } else if (walk->crate_count > 0 && one_in(walk, 40)) {
        next.index = 1 + random_below(&walk->random, walk->crate_count);
        next.move = (shv_move){.by = random_stride(walk, 12)};
    }
    return next;
}
