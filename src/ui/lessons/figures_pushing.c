/* Pushing: who gives way, and where one contact at a time does not work. */
#include "shove/world.h"
#include "ui/lessons/figure.h"

static const Shape PLAYER = {.corners = {{-0.7, -0.7}, {0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}},
                             .count = 4};
static const Shape CRATE = {.corners = {{-0.9, -1}, {0.9, -1}, {0.9, 1}, {-0.9, 1}}, .count = 4};
static const Vec MARK = {4.5, 2};

/* The rock, and walls round CENTRED_BOUNDS. */
enum { ROCK, SOLID_COUNT = 5 };
static const Shape SOLIDS[SOLID_COUNT] = {
    {.corners = {{-5.5, -1.5}, {-4, -2.75}, {-2.5, -1.75}, {-2.5, 1}, {-4.75, 1.5}}, .count = 5},
    {.corners = {{-30, -30}, {-6.5, -30}, {-6.5, 30}, {-30, 30}}, .count = 4},
    {.corners = {{6.5, -30}, {30, -30}, {30, 30}, {6.5, 30}}, .count = 4},
    {.corners = {{-30, -30}, {30, -30}, {30, -4.25}, {-30, -4.25}}, .count = 4},
    {.corners = {{-30, 4.25}, {30, 4.25}, {30, 30}, {-30, 30}}, .count = 4}};

enum { WISH, PLAYER_AT, CRATE_AT };

/* A world of the library, with the shapes that its bodies borrow. Its functions take a NULL world
 * as an error, so without memory nothing moves. */
typedef struct Room {
    shv_world *world;
    shv_shape shapes[SOLID_COUNT + 2];
    int count;
} Room;

static shv_body_id room_add(Room *room, const Shape *shape, Vec at, shv_mode mode) {
    shv_body_id id = {0};
    const shv_body body = {
        .shape = plain_to_library(shape), .position = to_library(at), .mode = mode};
    room->shapes[room->count++] = body.shape;
    shv_body_add(room->world, &body, &id);
    return id;
}

static Room room_create(const Shape *walls, int count) {
    Room room = {.world = shv_world_create(NULL)};
    for (int i = 0; i < count; i++) {
        room_add(&room, &walls[i], ORIGIN, SHV_MODE_WALL);
    }
    return room;
}

/* Leaves `at` as it is if the body could not be added. */
static void room_find(const Room *room, shv_body_id id, Vec *at) {
    shv_body body;
    if (shv_body_get(room->world, id, &body) == SHV_OK) {
        *at = from_library(body.position);
    }
}

static void room_destroy(Room *room) {
    shv_world_destroy(room->world);
    for (int i = 0; i < room->count; i++) {
        shv_shape_destroy(&room->shapes[i]);
    }
}

static Vec stride_toward(Vec from, Vec to, double longest) {
    const Vec rest = sub(to, from);
    return length(rest) > longest ? scale(rest, longest / length(rest)) : rest;
}

/* In short strides, as a game's frames are. The library does the pushing, since a box that slides
 * along another soon meets the faults that are kept for lessons 8 and 10. */
static void chase_the_handle(FigureState *state) {
    enum { STRIDES = 160 };
    Vec *at = &state->points[PLAYER_AT];
    Room room = room_create(SOLIDS, SOLID_COUNT);
    const shv_body_id player = room_add(&room, &PLAYER, *at, SHV_MODE_SOLID);
    const shv_body_id crate = room_add(&room, &CRATE, state->points[CRATE_AT], SHV_MODE_PUSHABLE);
    for (int i = 0; i < STRIDES && length(sub(state->points[WISH], *at)) > HAIR; i++) {
        const Vec stride = stride_toward(*at, state->points[WISH], 0.1);
        shv_world_move(room.world, player, &(shv_move){.by = to_library(stride)});
        room_find(&room, player, at);
    }
    room_find(&room, crate, &state->points[CRATE_AT]);
    room_destroy(&room);
}

static double depth_in(const Shape *solid, const Shape *shape) {
    return -exact_distance(solid, shape).distance;
}

/* The one that a shape is deepest in, or else nearest. */
static int nearest_solid(const Shape *shape) {
    int nearest = 0;
    for (int i = 1; i < SOLID_COUNT; i++) {
        nearest = depth_in(&SOLIDS[i], shape) > depth_in(&SOLIDS[nearest], shape) ? i : nearest;
    }
    return nearest;
}

static Text draw_pushing(const Sketch *sketch, const FigureState *state) {
    const double unseen = 0.01;
    const Language language = sketch->language;
    const Vec at = state->points[PLAYER_AT];
    const Shape player = plain_moved(PLAYER, at);
    const Shape crate = plain_moved(CRATE, state->points[CRATE_AT]);
    const Shape mark = plain_moved(CRATE, MARK);
    const Shape walls = plain_box(ORIGIN, 2 * CENTRED_BOUNDS.max.x, 2 * CENTRED_BOUNDS.max.y);
    sketch_outline(sketch, &walls, (Paint){.line = COLOUR_WALL, .width = 3});
    sketch_ghost(sketch, &mark, COLOUR_GOAL);
    sketch_shape(sketch, &SOLIDS[ROCK], text_get(language, TEXT_FIGURE_ROCK), COLOUR_SOLID);
    sketch_shape(sketch, &crate, text_get(language, TEXT_FIGURE_CRATE), COLOUR_PUSHABLE);
    sketch_shape(sketch, &player, text_get(language, TEXT_FIGURE_PLAYER), COLOUR_PLAYER);

    const Vec next = add(at, stride_toward(at, state->points[WISH], 1));
    const Shape wished = plain_moved(PLAYER, next);
    const int solid = nearest_solid(&wished);
    const Vec vector = exact_vector(&SOLIDS[solid], &wished);
    const bool meets_crate = depth_in(&player, &crate) > -unseen;
    if (meets_crate && depth_in(&wished, &crate) > unseen &&
        depth_in(&SOLIDS[nearest_solid(&crate)], &crate) > -unseen) {
        return sketch_words(sketch, TEXT_FIGURE_CRATE_STAYS);
    }
    if (length(vector) > unseen) {
        sketch_ghost(sketch, &wished, COLOUR_PLAYER);
        sketch_arrow(sketch, next, add(next, vector), COLOUR_VECTOR);
        return TEXT_FORMAT(language, TEXT_FIGURE_SOLID_STAYS, vector_text(vector).chars,
                           text_get(language, solid == ROCK ? TEXT_FIGURE_ROCK : TEXT_MODE_WALL));
    }
    return sketch_words(sketch, meets_crate ? TEXT_FIGURE_CRATE_GIVES : TEXT_FIGURE_FREE);
}

static bool crate_is_home(const FigureState *state) {
    return length(sub(state->points[CRATE_AT], MARK)) < 0.5;
}

const Figure FIGURE_PUSHING = {&CENTRED_BOUNDS,
                               {.points = {{-2.8, -0.5}, {-1.8, -0.5}, {1.5, -0.5}}},
                               1,
                               0.01,
                               .draw = draw_pushing,
                               .follow = chase_the_handle,
                               .answers = crate_is_home};

enum { WALL_COUNT = 2 };
static const Shape WALLS[WALL_COUNT] = {
    {.corners = {{-3, -3.5}, {6, 0}, {12, 0}, {12, -9}, {-3, -9}}, .count = 5},
    {.corners = {{-3, 3.5}, {6, 0}, {12, 0}, {12, 9}, {-3, 9}}, .count = 5}};
static const shv_rect WEDGE_BOUNDS = {{0.5, -2}, {6.5, 2}};
static const Vec MOUTH = {-3, 0};

/* As leave_walls does it, but with the library's vectors, so that lesson 8's faults stay out of it.
 */
static Shape after_walls(Vec wish, int count) {
    Shape player = plain_moved(PLAYER, wish);
    for (int i = 0; i < count; i++) {
        move_shape(&player, exact_vector(&WALLS[i], &player));
    }
    return player;
}

/* Where the library leaves a player who comes from the mouth of the wedge. */
static Vec all_at_once(Vec wish) {
    Vec at = MOUTH;
    Room room = room_create(WALLS, WALL_COUNT);
    const shv_body_id player = room_add(&room, &PLAYER, at, SHV_MODE_SOLID);
    shv_world_move(room.world, player, &(shv_move){.by = to_library(sub(wish, at))});
    room_find(&room, player, &at);
    room_destroy(&room);
    return at;
}

static Text draw_wedge(const Sketch *sketch, const FigureState *state) {
    const Shape wished = plain_moved(PLAYER, state->points[WISH]);
    const Shape ended = after_walls(state->points[WISH], WALL_COUNT);
    const Shape solved = plain_moved(PLAYER, all_at_once(state->points[WISH]));
    const double left = depth_in(&WALLS[0], &ended);
    for (int i = 0; i < WALL_COUNT; i++) {
        const Text name =
            TEXT_FORMAT(sketch->language, TEXT_FIGURE_WALL, short_number(i + 1).chars);
        sketch_shape(sketch, &WALLS[i], "", COLOUR_WALL);
        sketch_label(sketch, (Vec){4.75, i == 0 ? -1.7 : 1.7}, ORIGIN, name.chars, COLOUR_MUTED);
    }
    sketch_ghost(sketch, &wished, COLOUR_PLAYER);
    sketch_shape(sketch, &solved, "", COLOUR_GOAL);
    sketch_shape(sketch, &ended, "", left > HAIR ? COLOUR_ERROR : COLOUR_PLAYER);
    for (int i = 0; i < WALL_COUNT; i++) {
        const Shape pushed = after_walls(state->points[WISH], i);
        const Vec from = plain_middle(&pushed);
        sketch_arrow(sketch, from, add(from, exact_vector(&WALLS[i], &pushed)), COLOUR_VECTOR);
    }
    return TEXT_FORMAT(sketch->language, left > HAIR ? TEXT_FIGURE_STILL_IN : TEXT_FIGURE_CLEAR,
                       short_number(left).chars);
}

static bool ends_in_a_wall_it_missed(const FigureState *state) {
    const Shape wished = plain_moved(PLAYER, state->points[WISH]);
    const Shape ended = after_walls(state->points[WISH], WALL_COUNT);
    return !exact_distance(&WALLS[0], &wished).hit && depth_in(&WALLS[0], &ended) > HAIR;
}

const Figure FIGURE_WEDGE = {&WEDGE_BOUNDS,      {.points = {{4.75, -0.4}}},         1, 0.05,
                             .draw = draw_wedge, .answers = ends_in_a_wall_it_missed};
