/* Pushing by the plain code: where one contact at a time works, and where it does not. */
#include "shove/world.h"
#include "ui/lessons/figure.h"

static const Shape PLAYER = {.corners = {{-0.7, -0.7}, {0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}},
                             .count = 4};
static const Shape CRATE = {.corners = {{-0.9, -1}, {0.9, -1}, {0.9, 1}, {-0.9, 1}}, .count = 4};
static const Shape ROCK = {
    .corners = {{-5.5, -1.5}, {-4, -2.75}, {-2.5, -1.75}, {-2.5, 1}, {-4.75, 1.5}}, .count = 5};
static const Vec MARK = {4.5, 2};

enum { WISH, PLAYER_AT, CRATE_AT };

static Vec stride_toward(Vec from, Vec to, double longest) {
    const Vec rest = sub(to, from);
    return length(rest) > longest ? scale(rest, longest / length(rest)) : rest;
}

/* In short strides, as a game's frames are, so that a quick drag passes through nothing. */
static void chase_the_handle(FigureState *state) {
    enum { STRIDES = 160 };
    Shape player = plain_moved(PLAYER, state->points[PLAYER_AT]);
    Shape crate = plain_moved(CRATE, state->points[CRATE_AT]);
    for (int i = 0; i < STRIDES; i++) {
        walk(&player, stride_toward(plain_middle(&player), state->points[WISH], 0.1), &ROCK,
             &crate);
    }
    state->points[PLAYER_AT] = plain_middle(&player);
    state->points[CRATE_AT] = plain_middle(&crate);
}

static Text draw_pushing(const Sketch *sketch, const FigureState *state) {
    const Language language = sketch->language;
    const Vec at = state->points[PLAYER_AT];
    const Shape player = plain_moved(PLAYER, at);
    const Shape crate = plain_moved(CRATE, state->points[CRATE_AT]);
    const Shape mark = plain_moved(CRATE, MARK);
    sketch_ghost(sketch, &mark, COLOUR_GOAL);
    sketch_shape(sketch, &ROCK, text_get(language, TEXT_FIGURE_ROCK), COLOUR_SOLID);
    sketch_shape(sketch, &crate, text_get(language, TEXT_FIGURE_CRATE), COLOUR_PUSHABLE);
    sketch_shape(sketch, &player, text_get(language, TEXT_FIGURE_PLAYER), COLOUR_PLAYER);

    const Vec next = add(at, stride_toward(at, state->points[WISH], 1));
    const Shape wished = plain_moved(PLAYER, next);
    Shape stopped = wished;
    const Vec vector = push_out(&ROCK, &stopped);
    if (length(vector) > 0.01) {
        sketch_ghost(sketch, &wished, COLOUR_PLAYER);
        sketch_arrow(sketch, next, add(next, vector), COLOUR_VECTOR);
        return TEXT_FORMAT(language, TEXT_FIGURE_ROCK_STAYS, vector_text(vector).chars);
    }
    const bool pushes = exact_distance(&player, &crate).distance < 0.01;
    return sketch_words(sketch, pushes ? TEXT_FIGURE_CRATE_GIVES : TEXT_FIGURE_FREE);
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

static double depth_in(const Shape *wall, const Shape *player) {
    return length(exact_vector(wall, player));
}

static Shape one_at_a_time(Vec wish) {
    Shape player = plain_moved(PLAYER, wish);
    leave_walls(&player, WALLS, WALL_COUNT);
    return player;
}

/* Where the library leaves a player who comes from the mouth of the wedge. */
static Vec all_at_once(Vec wish) {
    shv_world *world = shv_world_create(NULL);
    if (!world) {
        return MOUTH;
    }
    shv_shape walls[WALL_COUNT];
    for (int i = 0; i < WALL_COUNT; i++) {
        walls[i] = plain_to_library(&WALLS[i]);
        shv_body_add(world, &(shv_body){.shape = walls[i], .mode = SHV_MODE_WALL}, NULL);
    }
    shv_shape shape = plain_to_library(&PLAYER);
    shv_body_id player = {0};
    shv_body_add(world, &(shv_body){.shape = shape, .position = to_library(MOUTH)}, &player);
    const shv_vec2 end =
        shv_world_move(world, player, &(shv_move){.by = to_library(sub(wish, MOUTH))}).position;
    shv_world_destroy(world);
    shv_shape_destroy(&shape);
    for (int i = 0; i < WALL_COUNT; i++) {
        shv_shape_destroy(&walls[i]);
    }
    return from_library(end);
}

static const double NOTICEABLE = 0.01;

static Text draw_wedge(const Sketch *sketch, const FigureState *state) {
    const Shape wished = plain_moved(PLAYER, state->points[WISH]);
    const Shape ended = one_at_a_time(state->points[WISH]);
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
    sketch_shape(sketch, &ended, "", left > NOTICEABLE ? COLOUR_ERROR : COLOUR_PLAYER);
    Shape pushed = wished;
    for (int i = 0; i < WALL_COUNT; i++) {
        const Vec from = plain_middle(&pushed);
        sketch_arrow(sketch, from, add(from, push_out(&WALLS[i], &pushed)), COLOUR_VECTOR);
    }
    return TEXT_FORMAT(sketch->language,
                       left > NOTICEABLE ? TEXT_FIGURE_STILL_IN : TEXT_FIGURE_CLEAR,
                       short_number(left).chars);
}

static bool ends_in_a_wall_it_missed(const FigureState *state) {
    const Shape wished = plain_moved(PLAYER, state->points[WISH]);
    const Shape ended = one_at_a_time(state->points[WISH]);
    return depth_in(&WALLS[0], &wished) == 0 && depth_in(&WALLS[0], &ended) > NOTICEABLE;
}

const Figure FIGURE_WEDGE = {&WEDGE_BOUNDS,      {.points = {{4.75, -0.4}}},         1, 0.05,
                             .draw = draw_wedge, .answers = ends_in_a_wall_it_missed};
