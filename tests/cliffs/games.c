#include "cliffs/games.h"

#include "cliffs/work.h"
#include "support/random.h"
#include "support/require.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WISHES = 4096, WARM_TICKS = 12, COUNTED_TICKS = 12, FAR_SIZE = 12, BULLETS = 4 };

/* A scene, whose middle is near `origin`. Its first wish is its player's. */
typedef struct Site {
    Scene scene;
    shv_vec2 origin;
    int first, end; /* of its wishes. Those of an extra come next */
    Random random;
} Site;

typedef struct Match {
    shv_world *world;
    shv_wish wishes[MOST_WISHES];
    int count;
    shv_shape grounds[2], shapes[2];
} Match;

static bool has_gravity(const Site *site) { return site->scene >= SCENE_queue; }

static shv_body_id place(Match *match, const Site *site, shv_body body) {
    body.position = (shv_vec2){site->origin.x + body.position.x, site->origin.y + body.position.y};
    body.up.y = has_gravity(site) && body.mode == SHV_MODE_PUSHABLE ? -1 : 0;
    shv_body_id id;
    REQUIRE(shv_body_add(match->world, &body, &id) == SHV_OK);
    return id;
}

static shv_wish *mover(Match *match, const Site *site, shv_body body) {
    REQUIRE(match->count < MOST_WISHES);
    match->wishes[match->count] = (shv_wish){.body = place(match, site, body)};
    return &match->wishes[match->count++];
}

static shv_body pushable(shv_shape shape, double x, double y) {
    return (shv_body){shape, {x, y}, .mode = SHV_MODE_PUSHABLE};
}

static shv_body wall(double x, double y, double width, double height) {
    return (shv_body){shv_box(width, height), {x, y}, .mode = SHV_MODE_WALL};
}

static shv_body body_at(const Match *match, int wish) {
    shv_body body;
    REQUIRE(shv_body_get(match->world, match->wishes[wish].body, &body) == SHV_OK);
    return body;
}

static void make_swarm(Match *match, Site *site, int size) {
    for (int i = 0; i < size; i++) {
        const shv_vec2 out = shv_pose_at(0, 0, 137.50776 * i).axis;
        const double far = 13 * sqrt(i + 4) + random_between(&site->random, -0.3, 0.3);
        mover(match, site, pushable(shv_circle(10), far * out.x, far * out.y));
    }
}

static void make_plough(Match *match, Site *site, int size) {
    const int side = (int)ceil(sqrt(size));
    mover(match, site, wall(-40, 0, 20, 22 * side))->by.x = 4;
    for (int i = 0; i < size; i++) {
        const div_t cell = div(i, side);
        const shv_body crate =
            pushable(shv_circle(10), 21 + 20.1 * cell.quot,
                     21 * (cell.rem - side / 2.0) + random_between(&site->random, -0.4, 0.4));
        place(match, site, crate);
    }
}

static void make_queue(Match *match, Site *site, int size) {
    for (int i = -size; i < size; i++) {
        place(match, site, wall(16 * i, 14, 16, 16));
    }
    for (int i = 0; i < size; i++) {
        const double side = i % 2 ? -1 : 1;
        mover(match, site, pushable(shv_box(14, 20), side * (20 + 7.1 * (i - i % 2)), -4))->by.x =
            -2 * side;
    }
}

static void make_ball_pit(Match *match, Site *site, int size) {
    place(match, site, wall(0, 14, 20.0 * size + 400, 16));
    for (int i = 0; i < size; i++) {
        const div_t cell = div(i, 4);
        const double x =
            20.2 * cell.quot + 10.1 * (cell.rem % 2) + random_between(&site->random, 0, 0.1);
        mover(match, site, pushable(shv_circle(10), 20 + x, -4 - 17.5 * cell.rem));
    }
}

static void make_lift(Match *match, Site *site, int size) {
    const int side = (int)ceil(sqrt(size));
    mover(match, site, wall(10 * side, 11, 20 * side + 200, 10))->by = (shv_vec2){1, -2};
    for (int i = 0; i < size; i++) {
        const div_t cell = div(i, side);
        mover(match, site, pushable(shv_box(20, 20), 20 + 20 * cell.rem, -4 - 20 * cell.quot));
    }
}

/* One polygon, with a point for each body, and a walker for each ten. */
static void make_terrain(Match *match, Site *site, int size) {
    static shv_vec2 points[SHV_MAX_POLYGON_POINTS];
    for (int i = 0; i < size; i++) {
        points[i] = (shv_vec2){16 * i - 100, random_between(&site->random, 7, 12)};
    }
    points[size] = (shv_vec2){points[size - 1].x, 400};
    points[size + 1] = (shv_vec2){-100, 400};
    shv_shape *ground = &match->grounds[site->first > 0];
    *ground = shv_polygon_create(points, size + 2, NULL).shape;
    place(match, site, (shv_body){*ground, .mode = SHV_MODE_WALL});
    for (int i = 0; i < size; i += 10) {
        mover(match, site, pushable(shv_box(14, 20), 15 * i + 20, -4))->by.x = 1;
    }
}

static Site open_site(Match *match, Game game, int size, double x) {
#define AS_MAKER(name) make_##name,
    void (*const makers[])(Match *, Site *, int) = {EACH_SCENE(AS_MAKER)};
    Site site = {game.scene, {x, 0}, match->count, .random = {game.seed}};
    shv_body player = pushable(shv_box(18, 12), 0, 0);
    player.rank = 1;
    mover(match, &site, player)->by.x = 1.5;
    makers[game.scene](match, &site, size);
    site.end = match->count;
    return site;
}

static void set_body(const Match *match, int wish, shv_body body) {
    REQUIRE(shv_body_set(match->world, match->wishes[wish].body, &body) == SHV_OK);
}

/* A newcomer is put down in the scene, and has the warm ticks in which to make room. */
static void add_extra(Match *match, const Site *site, Extra extra) {
    if (extra == EXTRA_crusher || extra == EXTRA_paddle) {
        shv_wish *wish = mover(match, site, wall(60, -30, 60, 8));
        wish->crushes = extra == EXTRA_crusher;
        wish->by.y = extra == EXTRA_crusher ? 2 : 0;
        wish->turn = extra == EXTRA_paddle ? 2 : 0;
    } else if (extra == EXTRA_boss) {
        shv_body boss = pushable(shv_circle(40), -900, -35);
        boss.rank = 2;
        mover(match, site, boss)->by.x = 45;
    } else if (extra == EXTRA_spawn) {
        mover(match, site, pushable(shv_circle(25), 0, -9000));
    } else if (extra == EXTRA_holder) {
        match->wishes[site->first].holds = place(match, site, pushable(shv_circle(4), 0, -11));
    } else if (extra == EXTRA_point || extra == EXTRA_beam || extra == EXTRA_belt) {
        const shv_body ghost = {extra == EXTRA_point ? shv_circle(0) : shv_box(300, 30),
                                {40, 0},
                                .mode = SHV_MODE_GHOST,
                                .belt.x = extra == EXTRA_belt};
        mover(match, site, ghost)->turn = extra == EXTRA_beam;
    }
    for (int i = 0; extra == EXTRA_bullets && i < BULLETS; i++) {
        shv_wish *wish = mover(match, site, pushable(shv_circle(2), 30 * i, -2000));
        wish->by.y = 100 + 10 * i;
        wish->stops_at_hit = true;
    }
    for (int i = site->first + 1; extra == EXTRA_ranks && i < site->end; i++) {
        shv_body body = body_at(match, i);
        body.rank = -(i - site->first);
        set_body(match, i, body);
    }
}

static void steer(Match *match, const Site *site) {
    const shv_vec2 aim = body_at(match, site->first).position;
    for (int i = site->first; i < site->end; i++) {
        const shv_body body = body_at(match, i);
        const shv_vec2 to = {aim.x - body.position.x, aim.y - body.position.y};
        if (site->scene == SCENE_swarm && i > site->first) {
            match->wishes[i].by =
                (shv_vec2){2 * to.x / hypot(to.x, to.y), 2 * to.y / hypot(to.x, to.y)};
        }
        match->wishes[i].fall = body.up.y != 0;
    }
}

static void steer_extra(Match *match, const Site *site, Extra extra, int tick) {
    shv_wish *player = &match->wishes[site->first];
    player->turn = extra == EXTRA_turn ? 5 : 0;
    player->shape = extra == EXTRA_growth ? &match->shapes[tick / 2 % 2] : NULL;
    player->by.x = extra == EXTRA_dash && tick % 6 == 5 ? 60 : 1.5;
    if (extra == EXTRA_knock && tick >= WARM_TICKS) {
        match->wishes[site->end - 1].by.x = tick % 6 == 5 ? -15 : 0;
        match->wishes[site->first + 1].by.x = tick % 6 == 2 ? 15 : 0;
    }
    if (extra == EXTRA_spawn && tick == WARM_TICKS) {
        shv_body body = body_at(match, site->end);
        const shv_vec2 at = body_at(match, site->first).position;
        body.position = (shv_vec2){at.x + 60, at.y - 20};
        set_body(match, site->end, body);
    }
}

static uint64_t digest_site(const Match *match, int end) {
    uint64_t digest = 0;
    for (shv_body_id id = {0}; shv_world_next_body(match->world, &id) && (int)id.index < end;) {
        shv_body body;
        uint64_t bits[2];
        REQUIRE(shv_body_get(match->world, id, &body) == SHV_OK);
        memcpy(bits, &body.position, sizeof bits);
        digest = (31 * digest + bits[0]) * 31 + bits[1];
    }
    return digest;
}

static int count_bodies(const Match *match) {
    int count = 0;
    for (shv_body_id id = {0}; shv_world_next_body(match->world, &id);) {
        count++;
    }
    return count;
}

Bill play_game(Game game) {
    static Match match;
    match = (Match){shv_world_create(NULL), .shapes = {shv_box(18, 12), shv_box(24, 18)}};
    const Site near = game.size > 0 ? open_site(&match, game, game.size, 0) : (Site){0};
    const int near_count = count_bodies(&match);
    const Site other = game.is_far ? open_site(&match, game, FAR_SIZE, 1e6) : near;
    add_extra(&match, &other, game.extra);
    Bill bill = {0};
    for (int tick = 0; tick < WARM_TICKS + COUNTED_TICKS; tick++) {
        if (game.size > 0 && game.is_far) {
            steer(&match, &near);
        }
        steer(&match, &other);
        steer_extra(&match, &other, game.extra, tick);
        const uint64_t before = work_so_far();
        const shv_status status =
            shv_world_step(match.world, match.wishes, (size_t)match.count).status;
        REQUIRE(status == SHV_OK || status == SHV_WORK_LIMIT || status == SHV_STUCK);
        const double work = tick < WARM_TICKS ? 0 : (double)(work_so_far() - before);
        bill.mean += work / COUNTED_TICKS;
        bill.worst = fmax(bill.worst, work);
        bill.cut_short += tick >= WARM_TICKS && status == SHV_WORK_LIMIT;
    }
    bill.digest = digest_site(&match, near_count);
    shv_world_destroy(match.world);
    shv_shape_destroy(&match.grounds[0]);
    shv_shape_destroy(&match.grounds[1]);
    return bill;
}
