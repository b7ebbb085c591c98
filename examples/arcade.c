/* A small action game on SDL2 and libshove, to start your own from.
 *
 *     cc arcade.c shove/shove.c -I. $(sdl2-config --cflags --libs) -lm
 *
 * Beat the enemy, and get the crate onto the plate to open the gate. Then climb to the exit.
 *
 *     Left, Right  run           Z  jump, also off a wall    C  dash
 *     Up           climb         X  swing the sword          V  lift or throw the crate
 *     Down         crouch, climb down, or with Z drop through a shelf
 *     P            pause         .  play one tick of a pause     F1 show the collision shapes
 *
 * `arcade FILE` also records the game, for `shove replay FILE`.
 */
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <shove/shove.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 17, COLUMNS = 68, TILE = 16, VIEW_WIDTH = 30 * TILE, VIEW_HEIGHT = ROWS * TILE };

/* # rock, / and v its slopes, = r f one-way ground, H a ladder, T its top, _ a plate, G a gate,
 * c the crate, e an enemy, X the exit. */
static const char level[ROWS][COLUMNS + 1] = {
    "####################################################################",
    "#         ###                                        #      #      #",
    "#         ###                                        #      #      #",
    "#         ###                                        #      #     X#",
    "#         ###                                        #      #   ####",
    "#         ###                                        #      #   ####",
    "#         ###                                        #          ####",
    "#         ###                                        #          ####",
    "#         ###                                        #   T##########",
    "#         ###                                        #   H##########",
    "#         ###                                        #   H##########",
    "#         ###                                            H##########",
    "#         ###    r=f                                     H##########",
    "# @  /#v        r   f                    e  c    __  G   H##########",
    "###############=     =#####       ##################################",
    "###############       #####       ##################################",
    "###############       #####       ##################################"};

/* In units a tick. Gravity is added to the speed of a fall in each tick. */
static const double GRAVITY = 0.25, JUMP = 5, RUN = 2, CRAWL = 1, CLIMB = 1.5, DASH = 5,
                    WALL_SLIDE = 1, PATROL = 0.5, THROW = 3, GATE_SPEED = 2;

/* In ticks. */
enum { SECOND = 60, DASH_TIME = 10, KICK_TIME = 8, SWING_TIME = 8, HIT_STOP = 6, SPARK_TIME = 12 };

/* A body is on the layer of its kind. */
typedef enum Kind {
    ROCK,
    SHELF,
    GATE,
    LADDER,
    PLATE,
    EXIT,
    CRATE,
    ENEMY,
    HURT_BOX,
    SWORD,
    PLAYER
} Kind;

#define LAYER(kind) (1U << (kind))

static const SDL_Color colours[] = {
    [ROCK] = {84, 92, 112, 255},    [SHELF] = {220, 224, 232, 255}, [GATE] = {200, 120, 60, 255},
    [LADDER] = {150, 110, 70, 120}, [PLATE] = {240, 200, 60, 160},  [EXIT] = {90, 220, 130, 200},
    [CRATE] = {214, 160, 80, 255},  [ENEMY] = {230, 80, 90, 255},   [HURT_BOX] = {230, 80, 90, 50},
    [SWORD] = {255, 255, 255, 200}, [PLAYER] = {70, 140, 255, 255}};

typedef enum Key { LEFT, RIGHT, UP, DOWN, JUMPS, SWINGS, DASHES, LIFTS, KEY_COUNT } Key;

static const SDL_Scancode scancodes[KEY_COUNT] = {
    SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
    SDL_SCANCODE_Z,    SDL_SCANCODE_X,     SDL_SCANCODE_C,  SDL_SCANCODE_V};

typedef struct Input {
    bool held[KEY_COUNT];
    bool tapped[KEY_COUNT]; /* since the last tick */
} Input;

/* A body that falls. The library holds no velocities, so they are kept here. */
typedef struct Actor {
    shv_body_id id;
    shv_vec2 home;
    shv_vec2 speed; /* along its floor, and downward */
    bool stands;
} Actor;

enum { THE_PLAYER, THE_CRATE, FIRST_ENEMY, MOST_ACTORS = 16 };

typedef struct Game {
    shv_world *world;
    shv_shape uphill, downhill;
    Actor actors[MOST_ACTORS]; /* a body's tag is its place here */
    int actor_count, enemies_left;
    shv_body_id gate, sword;
    double gate_home;
    int ladders, plates; /* how many the player is in, and the crate */
    double facing;       /* 1 for right and -1 for left */
    bool crouches, climbs, carries, can_dash, has_won;
    int dash_time, kick_time, swing_time, stop_time, spark_time;
    shv_vec2 spark;
    bool shows_lines;
} Game;

static void check(const Game *game, shv_status status) {
    if (status != SHV_OK && status != SHV_WORK_LIMIT && status != SHV_STUCK) {
        fprintf(stderr, "arcade: %s\n", shv_world_error(game->world));
        exit(EXIT_FAILURE);
    }
}

/* All zero if it has been removed. */
static shv_body body_of(const Game *game, shv_body_id id) {
    shv_body body = {0};
    (void)shv_body_get(game->world, id, &body);
    return body;
}

static bool is(const Game *game, shv_body_id id, Kind kind) {
    return body_of(game, id).layers == LAYER(kind);
}

static void put(Game *game, shv_body_id id, shv_vec2 position) {
    shv_body body = body_of(game, id);
    body.position = position;
    check(game, shv_body_set(game->world, id, &body));
}

/* ---- The level ---- */

static shv_body_id add(Game *game, Kind kind, shv_body body) {
    shv_body_id id = {0};
    body.layers = LAYER(kind);
    check(game, shv_body_add(game->world, &body, &id));
    return id;
}

static void add_wall(Game *game, Kind kind, shv_shape shape, shv_vec2 at) {
    add(game, kind, (shv_body){shape, at, .mode = SHV_MODE_WALL, .one_way = kind == SHELF});
}

/* A ghost that reports one kind of body. */
static void add_zone(Game *game, Kind kind, shv_shape shape, shv_vec2 at, Kind visitor) {
    add(game, kind, (shv_body){shape, at, .mode = SHV_MODE_GHOST, .ignores = ~LAYER(visitor)});
}

static shv_body_id add_actor(Game *game, int place, Kind kind, shv_body body) {
    body.mode = SHV_MODE_PUSHABLE;
    body.up = (shv_vec2){0, -1};
    body.tag = (uint64_t)place;
    game->actors[place] = (Actor){add(game, kind, body), .home = body.position};
    return game->actors[place].id;
}

static void add_enemy(Game *game, shv_vec2 at) {
    const int place = game->actor_count++;
    const shv_body_id enemy =
        add_actor(game, place, ENEMY, (shv_body){shv_circle(7), at, .rank = -1});
    add(game, HURT_BOX,
        (shv_body){shv_circle(10), at, .mode = SHV_MODE_GHOST, .ignores = ~LAYER(SWORD),
                   .parent = enemy});
    game->actors[place].speed.x = -PATROL;
    game->enemies_left++;
}

static shv_shape player_shape(bool crouches) { return shv_box(10, crouches ? 12 : 24); }

static shv_shape line(double left, double right) {
    return shv_capsule((shv_vec2){-8, left}, (shv_vec2){8, right}, 0);
}

static void add_tile(Game *game, char tile, shv_vec2 at) {
    if (tile == '#' || tile == '/' || tile == 'v') {
        add_wall(game, ROCK,
                 tile == '#'   ? shv_box(TILE, TILE)
                 : tile == '/' ? game->uphill
                               : game->downhill,
                 at);
    }
    if (tile == '=' || tile == 'T' || tile == 'r' || tile == 'f') {
        add_wall(game, SHELF, line(tile == 'r' ? 8 : -8, tile == 'f' ? 8 : -8), at);
    }
    if (tile == 'H' || tile == 'T') {
        add_zone(game, LADDER, shv_box(8, TILE), at, PLAYER);
    } else if (tile == '_') {
        add_zone(game, PLATE, shv_box(TILE, 2), (shv_vec2){at.x, at.y + 7}, CRATE);
    } else if (tile == 'X') {
        add_zone(game, EXIT, shv_box(10, TILE), at, PLAYER);
    } else if (tile == 'G') {
        game->gate_home = at.y - TILE;
        game->gate =
            add(game, GATE,
                (shv_body){shv_box(8, 3 * TILE), {at.x, game->gate_home}, .mode = SHV_MODE_WALL});
    } else if (tile == 'c') {
        add_actor(game, THE_CRATE, CRATE, (shv_body){shv_box(12, 12), at, .step_up = 2});
    } else if (tile == 'e' && game->actor_count < MOST_ACTORS) {
        add_enemy(game, at);
    } else if (tile == '@') {
        add_actor(game, THE_PLAYER, PLAYER,
                  (shv_body){player_shape(false), {at.x, at.y - 4}, .step_up = 2, .slip = 4});
    }
}

static Game game_open(void) {
    const shv_vec2 uphill[] = {{-8, 8}, {8, -8}, {8, 8}};
    const shv_vec2 downhill[] = {{-8, -8}, {8, 8}, {-8, 8}};
    Game game = {shv_world_create(NULL), shv_polygon_create(uphill, 3, NULL).shape,
                 shv_polygon_create(downhill, 3, NULL).shape, .actor_count = FIRST_ENEMY,
                 .facing = 1};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            add_tile(&game, level[row][column],
                     (shv_vec2){(column + 0.5) * TILE, (row + 0.5) * TILE});
        }
    }
    return game;
}

static void game_close(Game *game) {
    shv_world_destroy(game->world);
    shv_shape_destroy(&game->uphill);
    shv_shape_destroy(&game->downhill);
}

/* ---- Wishes ---- */

/* The sword is a hit box that lives for one swing. */
static void swing(Game *game, const Input *input) {
    const shv_body_id player = game->actors[THE_PLAYER].id;
    if (game->swing_time > 0 && --game->swing_time == 0) {
        check(game, shv_body_remove(game->world, game->sword));
    } else if (game->swing_time == 0 && input->tapped[SWINGS] && !game->carries) {
        game->swing_time = SWING_TIME;
        game->sword = add(game, SWORD,
                          (shv_body){shv_sector(24, 100), body_of(game, player).position,
                                     .angle = game->facing > 0 ? 0 : 180, .mode = SHV_MODE_GHOST,
                                     .ignores = ~LAYER(HURT_BOX), .parent = player,
                                     .senses = LAYER(HURT_BOX)});
    }
}

static void lift_or_throw(Game *game) {
    Actor *crate = &game->actors[THE_CRATE];
    if (game->carries) {
        crate->speed = (shv_vec2){game->facing * THROW, -THROW / 2};
        game->carries = false;
        return;
    }
    const shv_body player = body_of(game, game->actors[THE_PLAYER].id);
    const shv_pose here = shv_pose_at(player.position.x, player.position.y, 0);
    const shv_shape box = body_of(game, crate->id).shape;
    const shv_vec2 to_overhead = {0, -18};
    const shv_filter crates = {.ignores = ~LAYER(CRATE)};
    const shv_filter scenery = {.ignores = ~(LAYER(ROCK) | LAYER(GATE)), .skip_unentered = true};
    game->carries = shv_world_nearest(game->world, &player.shape, here, 6, &crates).found &&
                    !shv_world_cast(game->world, &box, here, to_overhead, &scenery).cast.hit;
    if (game->carries) {
        put(game, crate->id, shv_pose_apply(here, to_overhead));
    }
}

/* Sets the player's speed, from the keys and what it touches. */
static void steer(Game *game, const Input *input) {
    Actor *player = &game->actors[THE_PLAYER];
    const shv_footing footing = shv_body_footing(game->world, player->id);
    const double run = input->held[RIGHT] - input->held[LEFT];
    const double climb = input->held[DOWN] - input->held[UP];
    game->climbs =
        game->ladders > 0 && (game->climbs || climb != 0) && !(player->stands && climb >= 0);
    game->can_dash |= player->stands || game->climbs;
    game->kick_time -= game->kick_time > 0;
    game->dash_time -= game->dash_time > 0;
    if (game->kick_time == 0 && game->dash_time == 0) {
        game->facing = run != 0 ? run : game->facing;
        player->speed.x = run * (game->crouches ? CRAWL : RUN);
    }
    player->speed.y = game->climbs ? climb * CLIMB : player->speed.y + GRAVITY;
    if (footing.wall && run * footing.wall_normal.x < 0) {
        player->speed.y = fmin(player->speed.y, WALL_SLIDE);
    }

    if (input->tapped[JUMPS] && !input->held[DOWN] &&
        (player->stands || game->climbs || footing.wall)) {
        if (!player->stands && !game->climbs) {
            game->facing = copysign(1, footing.wall_normal.x);
            game->kick_time = KICK_TIME;
            player->speed.x = game->facing * RUN;
        }
        player->speed.y = -JUMP;
        game->climbs = false;
    } else if (!input->held[JUMPS]) {
        player->speed.y = fmax(player->speed.y, -JUMP / 3); /* letting go cuts a jump short */
    }

    if (input->tapped[DASHES] && game->can_dash && !game->crouches) {
        game->dash_time = DASH_TIME;
        game->can_dash = false;
    }
    if (game->dash_time > 0) {
        player->speed = (shv_vec2){game->facing * DASH, 0};
    }
}

static bool is_over_ladder(const Game *game) {
    const shv_body player = body_of(game, game->actors[THE_PLAYER].id);
    const shv_filter ladders = {.ignores = ~LAYER(LADDER)};
    return shv_world_raycast(game->world, player.position, (shv_vec2){0, TILE}, &ladders).cast.hit;
}

/* `shape` is where the wish keeps a new shape until the step. */
static shv_wish player_wish(Game *game, const Input *input, shv_shape *shape) {
    const Actor *player = &game->actors[THE_PLAYER];
    const bool descends = input->held[DOWN] && is_over_ladder(game);
    const bool would_crouch = input->held[DOWN] && !descends && player->stands && !game->carries;
    const bool jumps = input->tapped[JUMPS] || input->held[JUMPS];
    *shape = player_shape(would_crouch);
    return (shv_wish){player->id,
                      .by.x = player->speed.x,
                      .fall = player->speed.y,
                      .shape = would_crouch != game->crouches ? shape : NULL,
                      .holds = game->carries ? game->actors[THE_CRATE].id : (shv_body_id){0},
                      .drops = descends || (input->held[DOWN] && jumps)};
}

/* An enemy turns round at a wall, and where a ray from its nose finds no floor. */
static void patrol(Game *game, Actor *enemy) {
    const shv_vec2 at = body_of(game, enemy->id).position;
    const shv_footing footing = shv_body_footing(game->world, enemy->id);
    const shv_vec2 nose = {at.x + copysign(7, enemy->speed.x), at.y};
    const shv_filter ground = {.ignores = ~(LAYER(ROCK) | LAYER(SHELF))};
    if (footing.wall_normal.x * enemy->speed.x < 0 ||
        (enemy->stands &&
         !shv_world_raycast(game->world, nose, (shv_vec2){0, 2 * TILE}, &ground).cast.hit)) {
        enemy->speed.x = -enemy->speed.x;
    }
}

static shv_wish gate_wish(const Game *game) {
    const bool is_open = game->plates > 0 && game->enemies_left == 0;
    const double way =
        game->gate_home - (is_open ? 3 * TILE : 0) - body_of(game, game->gate).position.y;
    return (shv_wish){game->gate, .by.y = fmax(-GATE_SPEED, fmin(way, GATE_SPEED))};
}

/* ---- What came of them ---- */

static void beat(Game *game, Actor *enemy) {
    check(game, shv_body_remove(game->world, enemy->id)); /* its hurt box goes with it */
    game->enemies_left--;
}

static void send_home(Game *game, Actor *actor) {
    put(game, actor->id, actor->home);
    actor->speed = (shv_vec2){0, 0};
    game->carries = false;
}

static void hear(Game *game, const shv_event *event) {
    const int change = (event->kind == SHV_EVENT_ENTER) - (event->kind == SHV_EVENT_LEAVE);
    game->ladders += is(game, event->a, LADDER) ? change : 0;
    game->plates += is(game, event->a, PLATE) ? change : 0;
    game->has_won |= is(game, event->a, EXIT);
    if (change > 0 && is(game, event->a, SWORD) && is(game, event->b, HURT_BOX)) {
        beat(game, &game->actors[body_of(game, body_of(game, event->b).parent).tag]);
        game->spark = event->point;
        game->spark_time = SPARK_TIME;
        game->stop_time = HIT_STOP;
    } else if ((body_of(game, event->a).layers | body_of(game, event->b).layers) ==
               (LAYER(PLAYER) | LAYER(ENEMY))) {
        send_home(game, &game->actors[THE_PLAYER]);
    }
}

static void follow(Game *game, Actor *actor, const shv_outcome *outcome) {
    actor->stands = outcome->landed;
    actor->speed.y = outcome->landed || outcome->bumped ? 0 : actor->speed.y;
    if (actor == &game->actors[THE_CRATE] && outcome->landed) {
        actor->speed.x = 0;
    }
    if (outcome->position.y > VIEW_HEIGHT + 2 * TILE) {
        if (actor < &game->actors[FIRST_ENEMY]) {
            send_home(game, actor);
        } else {
            beat(game, actor);
        }
    }
}

static void step(Game *game, const Input *input) {
    swing(game, input);
    if (input->tapped[LIFTS] && !game->crouches) {
        lift_or_throw(game);
    }
    steer(game, input);
    shv_shape shape;
    shv_wish wishes[MOST_ACTORS + 1] = {player_wish(game, input, &shape)};
    size_t count = 1;
    for (int i = game->carries ? FIRST_ENEMY : THE_CRATE; i < game->actor_count; i++) {
        Actor *actor = &game->actors[i];
        if (is(game, actor->id, ENEMY)) {
            patrol(game, actor);
        } else if (i != THE_CRATE) {
            continue;
        }
        actor->speed.y += GRAVITY;
        wishes[count++] = (shv_wish){actor->id, .by.x = actor->speed.x, .fall = actor->speed.y};
    }
    wishes[count] = gate_wish(game);

    const shv_world_step_result result = shv_world_step(game->world, wishes, count + 1);
    check(game, result.status);
    /* With no room to stand up, the player stays down and asks again. */
    game->crouches ^= result.outcomes[0].reshaped;
    for (size_t i = 0; i < count; i++) {
        follow(game, &game->actors[body_of(game, wishes[i].body).tag], &result.outcomes[i]);
    }
    for (size_t i = 0; i < result.event_count; i++) {
        hear(game, &result.events[i]);
    }
}

static void tick(Game *game, Input *input) {
    game->spark_time -= game->spark_time > 0;
    if (game->stop_time > 0) {
        game->stop_time--;
    } else if (!game->has_won) {
        step(game, input);
        SDL_zeroa(input->tapped);
    }
}

/* ---- The window ---- */

/* Any convex shape is a fan of its farthest points. */
static void draw_shape(SDL_Renderer *renderer, const shv_shape *shape, shv_pose pose,
                       SDL_Color colour) {
    enum { POINTS = 36 };
    SDL_Vertex fan[POINTS];
    int corners[POINTS - 2][3];
    for (int i = 0; i < POINTS; i++) {
        const shv_vec2 point =
            shv_shape_support(shape, pose, shv_pose_at(0, 0, 360.0 * (i + 0.5) / POINTS).axis);
        fan[i] = (SDL_Vertex){{(float)point.x, (float)point.y}, .color = colour};
    }
    for (int i = 0; i < POINTS - 2; i++) {
        corners[i][0] = 0;
        corners[i][1] = i + 1;
        corners[i][2] = i + 2;
    }
    SDL_RenderGeometry(renderer, NULL, fan, POINTS, corners[0], 3 * (POINTS - 2));
}

typedef struct Overlay {
    SDL_Renderer *renderer;
    double left;
} Overlay;

static void draw_line(void *context, const shv_line *line) {
    const Overlay *overlay = context;
    const bool is_outline = line->kind == SHV_LINE_OUTLINE;
    SDL_SetRenderDrawColor(overlay->renderer, is_outline ? 0 : 255,
                           line->kind == SHV_LINE_NORMAL ? 0 : 255,
                           line->mode == SHV_MODE_GHOST ? 255 : 0, 255);
    SDL_RenderDrawLineF(overlay->renderer, (float)(line->from.x - overlay->left),
                        (float)line->from.y, (float)(line->to.x - overlay->left),
                        (float)line->to.y);
}

static void draw(const Game *game, SDL_Renderer *renderer) {
    const double player_x = body_of(game, game->actors[THE_PLAYER].id).position.x;
    const double left =
        round(fmax(0, fmin(player_x - VIEW_WIDTH / 2.0, COLUMNS * TILE - VIEW_WIDTH)));
    SDL_SetRenderDrawColor(renderer, 18, 22, 32, 255);
    SDL_RenderClear(renderer);
    for (Kind kind = ROCK; kind <= PLAYER; kind++) {
        const shv_shape view = shv_box(VIEW_WIDTH, VIEW_HEIGHT);
        shv_body_id seen[ROWS * COLUMNS];
        const size_t count =
            shv_world_overlap(game->world, &view,
                              shv_pose_at(left + VIEW_WIDTH / 2.0, VIEW_HEIGHT / 2.0, 0),
                              &(shv_filter){.ignores = ~LAYER(kind)}, seen, SDL_arraysize(seen))
                .count;
        for (size_t i = 0; i < count && i < SDL_arraysize(seen); i++) {
            const shv_body body = body_of(game, seen[i]);
            const shv_shape shape =
                kind == SHELF ? shv_capsule(body.shape.as.ends[0], body.shape.as.ends[1], 1)
                              : body.shape;
            draw_shape(renderer, &shape,
                       shv_pose_at(body.position.x - left, body.position.y, body.angle),
                       colours[kind]);
        }
    }
    const shv_shape spark = shv_box(game->spark_time, game->spark_time);
    draw_shape(renderer, &spark, shv_pose_at(game->spark.x - left, game->spark.y, 45),
               colours[PLATE]);
    if (game->shows_lines) {
        const shv_rect view = {{left, 0}, {left + VIEW_WIDTH, VIEW_HEIGHT}};
        shv_world_draw(game->world, view, draw_line, &(Overlay){renderer, left});
    }
    SDL_RenderPresent(renderer);
}

static void show_title(const Game *game, SDL_Window *window, bool is_paused) {
    const char *goal = game->has_won ? "You win"
                       : game->enemies_left
                           ? "Beat the enemy: Z jumps, C dashes, X swings, Down crouches"
                       : !game->plates ? "Get the crate onto the plate: V lifts and throws"
                                       : "Climb to the exit: Z also jumps off walls";
    char title[128];
    snprintf(title, sizeof title, "arcade: %s%s", goal, is_paused ? " (Paused)" : "");
    SDL_SetWindowTitle(window, title);
}

/* The game waits for its first key. */
typedef enum Flow { WAITING, RUNNING, PAUSED } Flow;

/* Returns false when it is time to quit. */
static bool read_events(Game *game, Input *input, Flow *flow) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        const bool is_key = event.type == SDL_KEYDOWN || event.type == SDL_KEYUP;
        const bool is_tap = event.type == SDL_KEYDOWN && !event.key.repeat;
        const SDL_Scancode code = is_key ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
        if (event.type == SDL_QUIT || code == SDL_SCANCODE_ESCAPE) {
            return false;
        }
        for (Key key = LEFT; key < KEY_COUNT; key++) {
            if (code == scancodes[key]) {
                input->held[key] = event.type == SDL_KEYDOWN;
                input->tapped[key] |= is_tap;
            }
        }
        game->shows_lines ^= is_tap && code == SDL_SCANCODE_F1;
        if (is_tap && (code == SDL_SCANCODE_P || *flow == WAITING)) {
            *flow = code == SDL_SCANCODE_P && *flow != PAUSED ? PAUSED : RUNNING;
        }
        if (*flow == PAUSED && event.type == SDL_KEYDOWN && code == SDL_SCANCODE_PERIOD) {
            tick(game, input);
        }
    }
    return true;
}

static bool write_bytes(void *file, const void *bytes, size_t size) {
    return fwrite(bytes, 1, size, file) == size;
}

int main(int argc, char **argv) {
    FILE *recording = argc > 1 ? fopen(argv[1], "wb") : NULL;
    if (argc > 1 && !recording) {
        perror(argv[1]);
        return EXIT_FAILURE;
    }
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(2 * VIEW_WIDTH, 2 * VIEW_HEIGHT, SDL_WINDOW_RESIZABLE, &window,
                                    &renderer) != 0) {
        fprintf(stderr, "arcade: %s\n", SDL_GetError());
        return EXIT_FAILURE;
    }
    SDL_RenderSetLogicalSize(renderer, VIEW_WIDTH, VIEW_HEIGHT);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);

    Game game = game_open();
    if (recording) {
        shv_world_record(game.world, write_bytes, recording);
    }
    Input input = {0};
    Flow flow = WAITING;
    double ticks_due = 0;
    for (Uint64 then = SDL_GetTicks64(); read_events(&game, &input, &flow); SDL_Delay(4)) {
        /* Ticks have one length whatever the frame rate, and a long stall is not made up for. */
        const Uint64 now = SDL_GetTicks64();
        ticks_due = flow != RUNNING ? 0 : fmin(ticks_due + (double)(now - then) * SECOND / 1000, 8);
        then = now;
        while (ticks_due >= 1) {
            tick(&game, &input);
            ticks_due--;
        }
        draw(&game, renderer);
        show_title(&game, window, flow == PAUSED);
    }
    const bool was_written = shv_world_record(game.world, NULL, NULL) == SHV_OK;
    if (recording && (fclose(recording) != 0 || !was_written)) {
        fprintf(stderr, "arcade: %s could not be written in full\n", argv[1]);
    }
    game_close(&game);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return EXIT_SUCCESS;
}
