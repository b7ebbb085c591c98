/* A whole small side-view game on libshove, played in a terminal.
 *
 * Cross the hill and climb the stairs (z). Push the crate (c) to the cliff and jump up from it.
 * Ride the lift (L), drop through the shelves (=), and get past the enemy (e) to the exit (X). Type
 * some keys, then Enter. Each key is a turn of 8 ticks: a and d walk, w jumps, s drops through a
 * shelf, and any other key waits.
 */
#include <shove/shove.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 8, COLUMNS = 28, TILE = 40, HALF = TILE / 2, TURN_TICKS = 8 };
enum { STAIR = TILE / 4, SHELF_DEPTH = 8, LIFT_RISE = 2 * TILE, ENEMY_RADIUS = 14, MAX_SLOPE = 50 };

/* In units a tick. Gravity is added to the speed of a fall in each tick. */
enum { PLAYER_SPEED = 5, ENEMY_SPEED = 2, LIFT_SPEED = 2, JUMP_SPEED = 11, GRAVITY = 1 };

/* clang-format off */
static const char level[ROWS][COLUMNS + 1] = {
    "#                   #      #",
    "#                   #      #",
    "#               ##==#      #",
    "#        c      ##==  e   X#",
    "#            ##L######## ###",
    "#            ###############",
    "#@ /#\\ z####################",
    "############################"};
/* clang-format on */

/* A body is on the layer of its role. A later role is drawn over an earlier one. */
typedef enum Role {
    ROCK,
    UPHILL,
    DOWNHILL,
    STAIRS,
    SHELF,
    EXIT,
    LIFT,
    CRATE,
    ENEMY,
    PLAYER,
    ROLE_COUNT
} Role;

static const struct {
    char symbol;
    const char *name;
} roles[ROLE_COUNT] = {{'#', "rock"},     {'/', "a slope"},  {'\\', "a slope"}, {'z', "stairs"},
                       {'=', "a shelf"},  {'X', "the exit"}, {'L', "the lift"}, {'c', "a crate"},
                       {'e', "an enemy"}, {'@', "you"}};

/* A body that moves. The library holds no velocities, so they are kept here. */
typedef struct Actor {
    shv_body_id id;
    shv_vec2 home;
    double heading; /* 1 for right and -1 for left */
    double fall;
    shv_outcome last; /* what came of its last wish */
} Actor;

typedef struct Game {
    shv_world *world;
    shv_shape outlines[ROLE_COUNT]; /* of the roles that are polygons */
    Actor actors[ROWS * COLUMNS];
    size_t actor_count;
    shv_body_id player;
    int tick;
    bool is_over;
} Game;

/* After the two statuses that are let through, a step has still done all that it could. */
static void check(shv_status status) {
    if (status != SHV_OK && status != SHV_WORK_LIMIT && status != SHV_STUCK) {
        (void)fprintf(stderr, "platformer: %s\n", shv_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static shv_body body_of(const Game *game, shv_body_id id) {
    shv_body body;
    check(shv_body_get(game->world, id, &body));
    return body;
}

static Role role_of(const Game *game, shv_body_id id) {
    const uint32_t layers = body_of(game, id).layers;
    Role role = ROCK;
    while (layers != 1U << role) {
        role++;
    }
    return role;
}

static shv_shape polygon(const shv_vec2 *points, int count) {
    const shv_polygon_result made = shv_polygon_create(points, count, NULL);
    check(made.status);
    return made.shape;
}

static void make_outlines(Game *game) {
    static const shv_vec2 uphill[] = {{-HALF, HALF}, {HALF, HALF}, {HALF, -HALF}};
    static const shv_vec2 downhill[] = {{-HALF, HALF}, {HALF, HALF}, {-HALF, -HALF}};
    static const shv_vec2 shelf[] = {
        {-HALF, -HALF}, {HALF, -HALF}, {HALF, SHELF_DEPTH - HALF}, {-HALF, SHELF_DEPTH - HALF}};
    shv_vec2 stairs[2 * TILE / STAIR + 2] = {{HALF, -HALF}, {HALF, HALF}};
    int count = 2;
    for (int x = -HALF; x < HALF; x += STAIR) {
        stairs[count++] = (shv_vec2){x, -x};
        stairs[count++] = (shv_vec2){x, -x - STAIR};
    }
    game->outlines[UPHILL] = polygon(uphill, 3);
    game->outlines[DOWNHILL] = polygon(downhill, 3);
    game->outlines[SHELF] = polygon(shelf, 4);
    game->outlines[STAIRS] = polygon(stairs, count);
}

static shv_body upright(shv_shape shape, double step_up) {
    return (shv_body){.shape = shape,
                      .mode = SHV_MODE_PUSHABLE,
                      .up = {0, -1},
                      .max_slope = MAX_SLOPE,
                      .step_up = step_up};
}

static shv_body body_for(const Game *game, Role role) {
    switch (role) {
    case PLAYER:
        return upright(shv_box(24, 32), STAIR);
    case CRATE:
        return upright(shv_box(32, 32), 0);
    case ENEMY:
        return upright(shv_circle(ENEMY_RADIUS), 0);
    case EXIT:
        return (shv_body){.shape = shv_box(8, TILE), .mode = SHV_MODE_GHOST};
    case ROCK:
    case LIFT:
        return (shv_body){.shape = shv_box(TILE, TILE), .mode = SHV_MODE_WALL};
    default:
        return (shv_body){
            .shape = game->outlines[role], .mode = SHV_MODE_WALL, .one_way = role == SHELF};
    }
}

static void spawn(Game *game, Role role, shv_vec2 position) {
    shv_body body = body_for(game, role);
    body.layers = 1U << role;
    body.position = position;
    shv_body_id id;
    check(shv_body_add(game->world, &body, &id));
    if (role == LIFT || body.mode == SHV_MODE_PUSHABLE) {
        game->actors[game->actor_count++] = (Actor){.id = id, .home = position, .heading = 1};
    }
    game->player = role == PLAYER ? id : game->player;
}

static void build_level(Game *game) {
    make_outlines(game);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            for (Role role = ROCK; role < ROLE_COUNT; role++) {
                if (level[row][column] == roles[role].symbol) {
                    spawn(game, role, (shv_vec2){column * TILE, row * TILE});
                }
            }
        }
    }
}

static void say(const Game *game, const char *news) { printf("tick %d: %s\n", game->tick, news); }

/* Both looks start from a body that touches its floor, and so skip what they do not enter. */
static void steer_enemy(const Game *game, Actor *enemy) {
    const shv_body body = body_of(game, enemy->id);
    const shv_filter filter = {
        .skip = enemy->id, .ignores = 1U << PLAYER, .skip_ghosts = true, .skip_unentered = true};
    const shv_pose pose = shv_pose_at(body.position.x, body.position.y, body.angle);
    const shv_vec2 stride = {enemy->heading * ENEMY_SPEED, 0};
    const shv_vec2 nose = {body.position.x + enemy->heading * ENEMY_RADIUS, body.position.y};
    const shv_cast_result ahead =
        shv_world_cast(game->world, &body.shape, pose, stride, &filter).cast;
    const shv_cast_result below =
        shv_world_raycast(game->world, nose, (shv_vec2){0, TILE}, &filter).cast;
    check(ahead.status);
    check(below.status);
    const bool sees_wall = ahead.hit && -ahead.normal.y < shv_pose_at(0, 0, MAX_SLOPE).axis.x;
    if (sees_wall || !below.hit) {
        say(game, sees_wall ? "the enemy turns at a wall" : "the enemy turns at a ledge");
        enemy->heading = -enemy->heading;
    }
}

/* It heads up for eight turns, and then down for eight. */
static shv_wish lift_wish(const Game *game, const Actor *lift) {
    const double goal = lift->home.y - (game->tick / TURN_TICKS % 16 < 8 ? LIFT_RISE : 0);
    const double way = goal - body_of(game, lift->id).position.y;
    return (shv_wish){.body = lift->id, .by = {0, fmax(-LIFT_SPEED, fmin(way, LIFT_SPEED))}};
}

static shv_wish find_wish(const Game *game, Actor *actor, int key) {
    const Role role = role_of(game, actor->id);
    if (role == LIFT) {
        return lift_wish(game, actor);
    }
    shv_wish wish = {.body = actor->id};
    if (role == PLAYER) {
        wish.by.x = PLAYER_SPEED * ((key == 'd') - (key == 'a'));
        wish.drops = key == 's';
        if (key == 'w' && actor->last.landed) {
            actor->fall = fmin(actor->last.carried.y, 0) - JUMP_SPEED; /* a rising lift helps */
        }
    } else if (role == ENEMY && actor->last.landed) {
        steer_enemy(game, actor);
        wish.by.x = actor->heading * ENEMY_SPEED;
    }
    actor->fall += GRAVITY;
    wish.fall = actor->fall;
    return wish;
}

static void on_event(Game *game, const shv_event *event) {
    if (event->kind != SHV_EVENT_HIT && event->kind != SHV_EVENT_ENTER) {
        return;
    }
    const Role a = role_of(game, event->a);
    const Role b = role_of(game, event->b);
    if (a == EXIT && b == PLAYER) {
        say(game, "you win");
        game->is_over = true;
    } else if ((a == ENEMY && b == PLAYER) || (a == PLAYER && b == ENEMY)) {
        say(game, "you are caught");
        game->is_over = true;
    }
}

static void tick(Game *game, int key) {
    shv_wish wishes[ROWS * COLUMNS];
    for (size_t i = 0; i < game->actor_count; i++) {
        wishes[i] = find_wish(game, &game->actors[i], key);
    }
    const shv_world_step_result result = shv_world_step(game->world, wishes, game->actor_count);
    check(result.status);
    game->tick++;
    for (size_t i = 0; i < game->actor_count; i++) {
        Actor *actor = &game->actors[i];
        actor->last = result.outcomes[i];
        actor->fall = actor->last.landed || actor->last.bumped ? 0 : actor->fall;
    }
    for (size_t i = 0; i < result.event_count && !game->is_over; i++) {
        on_event(game, &result.events[i]);
    }
}

static void draw(const Game *game) {
    char picture[ROWS][COLUMNS];
    memset(picture, ' ', sizeof picture);
    for (Role role = ROCK; role < ROLE_COUNT; role++) {
        for (shv_body_id id = {0}; shv_world_next_body(game->world, &id);) {
            const shv_vec2 at = body_of(game, id).position;
            const long row = lround(at.y / TILE);
            if (role_of(game, id) == role && row >= 0) { /* the level is open to the sky */
                picture[row][lround(at.x / TILE)] = roles[role].symbol;
            }
        }
    }
    for (int row = 0; row < ROWS; row++) {
        printf("%.*s\n", COLUMNS, picture[row]);
    }
    const shv_vec2 at = body_of(game, game->player).position;
    const shv_footing footing = shv_body_footing(game->world, game->player);
    check(footing.status);
    printf("at %g, %g on %s%s%s\n", at.x, at.y,
           footing.floor ? roles[role_of(game, footing.body)].name : "nothing",
           footing.wall ? ", by a wall" : "", footing.ceiling ? ", under a ceiling" : "");
}

int main(void) {
    Game game = {.world = shv_world_create(NULL)};
    check(game.world ? SHV_OK : SHV_OUT_OF_MEMORY);
    build_level(&game);
    draw(&game);
    for (int key = getchar(); key != EOF; key = getchar()) {
        if (key == '\n') {
            draw(&game);
        }
        for (int i = 0; key != '\n' && i < TURN_TICKS && !game.is_over; i++) {
            tick(&game, key);
        }
    }
    shv_world_destroy(game.world);
    for (Role role = ROCK; role < ROLE_COUNT; role++) {
        shv_shape_destroy(&game.outlines[role]);
    }
    return EXIT_SUCCESS;
}
