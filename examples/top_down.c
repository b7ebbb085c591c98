/* A whole small game on libshove, played in a terminal.
 *
 * Push the crate (c) onto the plate (_) to open the door (D). Ride the belt (>) past the crusher
 * (V), and reach the exit (X) before an enemy (e) reaches you (@). Type some keys, then Enter. Each
 * key is a turn of 8 ticks: w, a, s and d walk, f fires, u takes back the last turn, and any other
 * key waits.
 */
#include <shove/shove.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 6, COLUMNS = 18, TILE = 40, SIGHT = 6 * TILE, TURN_TICKS = 8 };

/* In units a tick. */
enum { PLAYER_SPEED = 5, ENEMY_SPEED = 2, BULLET_SPEED = 50, MACHINE_SPEED = 4, BELT_SPEED = 3 };

/* Far more than the level's movers and the bullets in flight. */
enum { MAX_WISHES = 64 };

/* clang-format off */
static const char level[ROWS][COLUMNS + 1] = {
    "##################",
    "#@ c _#####V######",
    "#     D>>>     eX#",
    "#c################",
    "#e################",
    "##################"};
/* clang-format on */

/* Each role has a layer of its own, so a body's layer says what it is, also after a rollback. */
typedef enum Role {
    GONE = 0,
    PLATE = 1 << 0,
    BELT = 1 << 1,
    EXIT = 1 << 2,
    DOOR = 1 << 3,
    WALL = 1 << 4,
    CRUSHER = 1 << 5,
    CRATE = 1 << 6,
    ENEMY = 1 << 7,
    BULLET = 1 << 8,
    PLAYER = 1 << 9
} Role;

/* By layer. A later symbol is drawn over an earlier one. */
static const char symbols[] = "_>XD#Vce*@";

/* All that changes outside the world. */
typedef struct State {
    int tick;
    int on_plate; /* how many bodies are */
    double facing;
    bool is_over;
} State;

typedef struct Snapshot {
    State state;
    void *bytes;
    size_t size, capacity;
} Snapshot;

typedef struct Game {
    shv_world *world;
    shv_body_id player;
    shv_vec2 door_home, crusher_home;
    State state;
    Snapshot before_turn;
} Game;

/* After the two statuses that are let through, a step has still done all that it could. */
static void check(shv_status status) {
    if (status != SHV_OK && status != SHV_WORK_LIMIT && status != SHV_STUCK) {
        (void)fprintf(stderr, "top_down: %s\n", shv_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static shv_body body_of(const Game *game, shv_body_id id) {
    shv_body body;
    check(shv_body_get(game->world, id, &body));
    return body;
}

static Role role_of(const Game *game, shv_body_id id) {
    shv_body body;
    return shv_body_get(game->world, id, &body) == SHV_OK ? (Role)body.layers : GONE;
}

/* Crates share the player's rank, so the player can push them and enemies cannot. */
static shv_body body_for(Role role) {
    switch (role) {
    case PLAYER:
    case CRATE:
        return (shv_body){.shape = shv_box(32, 32), .mode = SHV_MODE_PUSHABLE, .rank = 1};
    case ENEMY:
        return (shv_body){.shape = shv_circle(14), .mode = SHV_MODE_PUSHABLE};
    case BULLET:
        return (shv_body){.shape = shv_circle(2),
                          .mode = SHV_MODE_PUSHABLE,
                          .ignores = PLAYER | PLATE | BELT | EXIT};
    case PLATE:
    case EXIT:
        return (shv_body){.shape = shv_circle(8), .mode = SHV_MODE_GHOST};
    case BELT:
        return (shv_body){
            .shape = shv_box(TILE, TILE), .mode = SHV_MODE_GHOST, .belt = {BELT_SPEED, 0}};
    default:
        return (shv_body){.shape = shv_box(TILE, TILE), .mode = SHV_MODE_WALL};
    }
}

static shv_body_id spawn(Game *game, Role role, shv_vec2 position, double angle) {
    shv_body body = body_for(role);
    body.layers = role;
    body.position = position;
    body.angle = angle;
    shv_body_id id;
    check(shv_body_add(game->world, &body, &id));
    return id;
}

static void build_level(Game *game) {
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const char *symbol = strchr(symbols, level[row][column]);
            if (!symbol) {
                continue;
            }
            const Role role = (Role)(1 << (symbol - symbols));
            const shv_vec2 position = {column * TILE, row * TILE};
            const shv_body_id id = spawn(game, role, position, 0);
            game->player = role == PLAYER ? id : game->player;
            game->door_home = role == DOOR ? position : game->door_home;
            game->crusher_home = role == CRUSHER ? position : game->crusher_home;
        }
    }
}

static shv_vec2 ahead(double angle, double speed) {
    const shv_vec2 axis = shv_pose_at(0, 0, angle).axis;
    return (shv_vec2){speed * axis.x, speed * axis.y};
}

static double distance(shv_vec2 a, shv_vec2 b) {
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static shv_vec2 toward(shv_vec2 from, shv_vec2 to, double speed) {
    const double share = speed / fmax(distance(from, to), speed);
    return (shv_vec2){share * (to.x - from.x), share * (to.y - from.y)};
}

/* False for a body that has no will of its own. */
static bool find_wish(const Game *game, shv_body_id id, bool walks, shv_wish *wish) {
    const shv_body body = body_of(game, id);
    shv_vec2 goal;
    *wish = (shv_wish){.body = id};
    switch ((Role)body.layers) {
    case PLAYER:
        wish->by = ahead(game->state.facing, walks ? PLAYER_SPEED : 0);
        return true;
    case ENEMY:
        goal = body_of(game, game->player).position;
        wish->by = toward(body.position, goal, ENEMY_SPEED);
        return distance(body.position, goal) < SIGHT;
    case BULLET:
        wish->by = ahead(body.angle, BULLET_SPEED);
        wish->stops_at_hit = true;
        return true;
    case DOOR: /* it slides into the wall, and waits rather than close on anyone */
        goal = game->door_home;
        goal.y -= game->state.on_plate > 0 ? TILE : 0;
        wish->by = toward(body.position, goal, MACHINE_SPEED);
        return true;
    case CRUSHER: /* it is down for two turns in eight */
        goal = game->crusher_home;
        goal.y += game->state.tick / TURN_TICKS % 8 < 2 ? TILE : 0;
        wish->by = toward(body.position, goal, MACHINE_SPEED);
        wish->crushes = true;
        return true;
    default:
        return false;
    }
}

static void say(const Game *game, const char *news) {
    printf("tick %d: %s\n", game->state.tick, news);
}

static void end_game(Game *game, const char *news) {
    say(game, news);
    game->state.is_over = true;
}

static void on_hit(Game *game, shv_body_id id, Role role, Role other) {
    if (role == BULLET) {
        check(shv_body_remove(game->world, id));
    } else if (role == ENEMY && other == BULLET) {
        say(game, "an enemy is shot");
        check(shv_body_remove(game->world, id));
    } else if (role == PLAYER && other == ENEMY) {
        end_game(game, "you are caught");
    }
}

/* An earlier event may have removed either body. */
static void on_event(Game *game, const shv_event *event) {
    const Role a = role_of(game, event->a);
    const Role b = role_of(game, event->b);
    if (event->kind == SHV_EVENT_HIT) {
        on_hit(game, event->a, a, b);
        on_hit(game, event->b, b, a);
    } else if (event->kind == SHV_EVENT_ENTER && a == PLATE && ++game->state.on_plate == 1) {
        say(game, "the door opens");
    } else if (event->kind == SHV_EVENT_LEAVE && a == PLATE && --game->state.on_plate == 0) {
        say(game, "the door closes");
    } else if (event->kind == SHV_EVENT_ENTER && a == EXIT && b == PLAYER) {
        end_game(game, "you win");
    } else if (event->kind == SHV_EVENT_CRUSHED && b == PLAYER) {
        end_game(game, "you are crushed");
    } else if (event->kind == SHV_EVENT_CRUSHED && b != GONE) {
        say(game, "something is crushed");
        check(shv_body_remove(game->world, event->b));
    }
}

static void tick(Game *game, bool walks) {
    shv_wish wishes[MAX_WISHES];
    size_t count = 0;
    for (shv_body_id id = {0}; count < MAX_WISHES && shv_world_next_body(game->world, &id);) {
        count += find_wish(game, id, walks, &wishes[count]);
    }
    const shv_world_step_result result = shv_world_step(game->world, wishes, count);
    check(result.status);
    game->state.tick++;
    for (size_t i = 0; i < result.event_count; i++) {
        on_event(game, &result.events[i]);
    }
}

static void save(const Game *game, Snapshot *snapshot) {
    shv_world_save_result saved = shv_world_save(game->world, snapshot->bytes, snapshot->capacity);
    if (saved.status == SHV_BUFFER_TOO_SMALL) {
        free(snapshot->bytes);
        snapshot->capacity = 2 * saved.size;
        snapshot->bytes = malloc(snapshot->capacity);
        check(snapshot->bytes ? SHV_OK : SHV_OUT_OF_MEMORY);
        saved = shv_world_save(game->world, snapshot->bytes, snapshot->capacity);
    }
    check(saved.status);
    snapshot->size = saved.size;
    snapshot->state = game->state;
}

static void roll_back(Game *game, const Snapshot *snapshot) {
    check(shv_world_load(game->world, snapshot->bytes, snapshot->size));
    game->state = snapshot->state;
}

static void play_turn(Game *game, int key) {
    static const char directions[] = {'d', 's', 'a', 'w'};
    save(game, &game->before_turn);
    const char *direction = memchr(directions, key, sizeof directions);
    if (direction) {
        game->state.facing = 90.0 * (double)(direction - directions);
    } else if (key == 'f') {
        spawn(game, BULLET, body_of(game, game->player).position, game->state.facing);
    }
    for (int i = 0; i < TURN_TICKS && !game->state.is_over; i++) {
        tick(game, direction != NULL);
    }
}

static void draw(const Game *game) {
    char picture[ROWS][COLUMNS];
    memset(picture, ' ', sizeof picture);
    for (int layer = 0; symbols[layer]; layer++) {
        for (shv_body_id id = {0}; shv_world_next_body(game->world, &id);) {
            const shv_body body = body_of(game, id);
            if (body.layers == 1U << layer) {
                picture[lround(body.position.y / TILE)][lround(body.position.x / TILE)] =
                    symbols[layer];
            }
        }
    }
    for (int row = 0; row < ROWS; row++) {
        printf("%.*s\n", COLUMNS, picture[row]);
    }
}

int main(void) {
    Game game = {.world = shv_world_create(NULL)};
    check(game.world ? SHV_OK : SHV_OUT_OF_MEMORY);
    build_level(&game);
    save(&game, &game.before_turn);
    draw(&game);
    for (int key = getchar(); key != EOF; key = getchar()) {
        if (key == '\n') {
            draw(&game);
        } else if (key == 'u') {
            roll_back(&game, &game.before_turn);
        } else if (!game.state.is_over) {
            play_turn(&game, key);
        }
    }
    free(game.before_turn.bytes);
    shv_world_destroy(game.world);
    return EXIT_SUCCESS;
}
