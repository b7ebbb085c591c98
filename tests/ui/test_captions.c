/* Each figure of the course, swept over the places of its handles. What its caption says, and which
 * answers it takes, are held to the library. */
#include "fixture.h"

#include "base/vector.h"
#include "support/random.h"
#include "ui/lessons/model.h"

#include <stdlib.h>
#include <string.h>

/* As far as a number of two decimals, or each half of a vector, can be from the truth. */
static const double ROUNDED = 0.005 + 1e-9;
static const double NOISE = 1e-9;

/* A figure in one state, and its caption. */
typedef struct Sight {
    FigureState state;
    Text caption;
    bool answers;
    Vec said[4]; /* by the last `says` that held. A single number is an x */
} Sight;

#define require(sight, condition)                                                                  \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("at (%g, %g), step %d, \"%s\" breaks %s", (sight)->state.points[0].x,         \
                     (sight)->state.points[0].y, (sight)->state.step, (sight)->caption.chars,      \
                     #condition);                                                                  \
        }                                                                                          \
    } while (false)

static bool skip_over(const char **text, const char *prefix) {
    const bool is_there = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += is_there ? strlen(prefix) : 0;
    return is_there;
}

static bool read_number(const char **text, double *value) {
    const double sign = skip_over(text, "−") ? -1 : 1;
    const char *start = *text;
    char *end = NULL;
    *value = sign * strtod(start, &end);
    *text = end - (end > start && end[-1] == '.'); /* a full stop is no decimal point */
    return end > start && isfinite(*value);
}

static bool read_value(const char **text, Vec *value) {
    return skip_over(text, "(") ? read_number(text, &value->x) && skip_over(text, ", ") &&
                                      read_number(text, &value->y) && skip_over(text, ")")
                                : read_number(text, &value->x);
}

/* Whether the text starts with this row, with a number or a vector in each of its places. */
static bool starts_with_row(Sight *sight, const char *text, const char *row) {
    for (; *row; row++) {
        if (*row == '{' ? !read_value(&text, &sight->said[row[1] - '0']) : *text++ != *row) {
            return false;
        }
        row += *row == '{' ? 2 : 0;
    }
    return true;
}

static bool says_after(Sight *sight, const char *lead, TextId id) {
    const char *text = strstr(sight->caption.chars, lead);
    return text && starts_with_row(sight, text + strlen(lead), text_get(LANGUAGE_ENGLISH, id));
}

static bool says(Sight *sight, TextId id) { return says_after(sight, "", id); }

static bool shows(Vec said, Vec truth) {
    return fabs(said.x - truth.x) <= ROUNDED && fabs(said.y - truth.y) <= ROUNDED;
}

static bool shows_number(Vec said, double truth) { return fabs(said.x - truth) <= ROUNDED; }

static Shape dot_at(Vec at) { return (Shape){.corners = {at}, .count = 1}; }
static double gap_between(Shape a, Shape b) { return exact_distance(&a, &b).distance; }

static double gap_to_origin(const Vec *corners, int count) {
    shv_vec2 points[3];
    for (int i = 0; i < count; i++) {
        points[i] = to_library(corners[i]);
    }
    shv_shape hull = shv_convex_hull_create(points, count, NULL).shape;
    const shv_shape origin = shv_circle(0);
    const shv_pose still = shv_pose_at(0, 0, 0);
    const double gap = shv_distance(&hull, still, &origin, still, NULL).distance;
    shv_shape_destroy(&hull);
    return gap;
}

/* How far a shape reaches along d, times the length of d. */
static double reach_of(Shape shape, Vec d) {
    shv_shape own = plain_to_library(&shape);
    const Vec farthest = from_library(shv_shape_support(&own, shv_pose_at(0, 0, 0), to_library(d)));
    shv_shape_destroy(&own);
    return dot(farthest, d);
}

static void check_vector(Sight *sight) {
    const Vec *p = sight->state.points;
    require(sight, says(sight, TEXT_FIGURE_VECTOR) && shows(sight->said[2], sub(p[1], p[0])));
    require(sight, shows_number(sight->said[3], gap_between(dot_at(p[0]), dot_at(p[1]))));
}

static void check_ways_out(Sight *sight) {
    const Shape b = shape_b_at((Vec){9.75, -0.25});
    const Vec way = sub(sight->state.points[0], (Vec){9.75, -0.25});
    const double depth = -gap_between(SHAPE_A, b);
    require(sight, says(sight, sight->answers ? TEXT_FIGURE_SHORTEST_WAY : TEXT_FIGURE_A_WAY));
    require(sight, shows(sight->said[0], way) && shows_number(sight->said[1], length(way)));
    require(sight, fabs(gap_between(SHAPE_A, plain_moved(b, way))) < 1e-6);
    require(sight, sight->answers ? shows(sight->said[0], exact_vector(&SHAPE_A, &b))
                                  : sight->said[1].x > depth + ROUNDED);
}

static void check_dot(Sight *sight) {
    const double product = reach_of(dot_at(sight->state.points[0]), sight->state.points[1]);
    const TextId side = product > 0 ? TEXT_FIGURE_AHEAD : TEXT_FIGURE_BEHIND;
    require(sight, says(sight, product == 0 ? TEXT_FIGURE_SQUARE : side));
    require(sight, shows_number(sight->said[2], product));
}

static void check_support(Sight *sight) {
    const Shape hexagon = {.corners = {{-4, -1}, {-1, -3}, {3, -2.5}, {4, 1}, {1, 3}, {-2.25, 1.5}},
                           .count = 6};
    const Vec d = sight->state.points[0];
    if (length(d) == 0) {
        require(sight, says(sight, TEXT_FIGURE_NO_DIRECTION) && !sight->answers);
        return;
    }
    require(sight, says(sight, TEXT_FIGURE_SUPPORT));
    require(sight, dot(sight->said[1], d) == reach_of(hexagon, d));
    require(sight, shows_number(sight->said[2], reach_of(hexagon, d)));
    require(sight, sight->answers == shows(sight->said[1], hexagon.corners[5]));
}

static Shape b_of(const Sight *sight) { return shape_b_at(sight->state.points[0]); }

static TextId place_of_origin(const Sight *sight) {
    const double gap = gap_between(SHAPE_A, b_of(sight));
    return fabs(gap) < NOISE ? TEXT_FIGURE_ON_OUTLINE
           : gap < 0         ? TEXT_FIGURE_INSIDE
                             : TEXT_FIGURE_OUTSIDE;
}

static void check_difference(Sight *sight) { require(sight, says(sight, place_of_origin(sight))); }

static void check_both_supports(Sight *sight) {
    const Vec d = sight->state.points[0];
    const Shape b = shape_b_at(sight->state.points[1]);
    require(sight,
            says(sight, length(d) > 0 ? TEXT_FIGURE_BOTH_SUPPORTS : TEXT_FIGURE_NO_DIRECTION));
    require(sight, dot(sight->said[0], d) == reach_of(SHAPE_A, d));
    require(sight, dot(sight->said[2], d) == reach_of(plain_difference(&SHAPE_A, &b), d));
    require(sight, shows(sight->said[2], sub(sight->said[0], sight->said[1])));
}

static void check_order(Sight *sight) {
    const Shape b = b_of(sight);
    const TextId place = place_of_origin(sight);
    require(sight, sight->answers == (place == TEXT_FIGURE_ON_OUTLINE));
    require(sight, says(sight, place == TEXT_FIGURE_INSIDE ? TEXT_FIGURE_ORDER : place));
    require(sight, shows(sight->said[0], exact_vector(&SHAPE_A, &b)));
    require(sight, shows(sight->said[1], scale(exact_vector(&SHAPE_A, &b), -1)));
}

static void check_perpendicular(Sight *sight) {
    const Vec target = sight->state.points[0];
    const Vec p = sight->state.points[1];
    const Vec along = sub(sight->state.points[2], p);
    if (length(along) == 0) {
        require(sight, says(sight, TEXT_FIGURE_NO_LINE) && !sight->answers);
        return;
    }
    const Vec far = scale(along, 20 / length(along));
    const Shape line = {.corners = {sub(p, far), add(p, far)}, .count = 2};
    const Shape point = dot_at(target);
    const Vec foot = from_library(exact_distance(&line, &point).point_a);
    require(sight, says(sight, TEXT_FIGURE_PERPENDICULAR));
    require(sight, shows_number(sight->said[0], dot(sub(foot, p), along) / dot(along, along)));
    require(sight, shows(sight->said[1], sub(target, foot)));
    require(sight, shows_number(sight->said[2], gap_between(line, point)));
    require(sight, sight->answers == (sight->said[0].x > 1 && sight->said[2].x >= 1.9 &&
                                      sight->said[2].x <= 2.1));
}

static bool has_origin_on_an_edge(const Shape *b) {
    const int rounds = gjk_round(&SHAPE_A, b, LAST_ROUND).number;
    for (int i = 1; i <= rounds; i++) {
        const Search simplex = gjk_round(&SHAPE_A, b, i).after;
        if (simplex.count == 2 && gap_to_origin(simplex.corners, 2) < NOISE) {
            return true;
        }
    }
    return false;
}

/* Whether the caption rightly sends the learner on to lesson 8. */
static bool names_a_fault(Sight *sight) {
    const Shape b = b_of(sight);
    const bool touches = place_of_origin(sight) == TEXT_FIGURE_ON_OUTLINE;
    const bool is_lost = says(sight, TEXT_FIGURE_GJK_LOST);
    require(sight, says(sight, TEXT_FIGURE_GJK_TOUCHING) == touches);
    require(sight, !is_lost || has_origin_on_an_edge(&b));
    require(sight, !(touches || is_lost) || !sight->answers);
    return touches || is_lost;
}

static void check_gjk(Sight *sight) {
    if (names_a_fault(sight)) {
        return;
    }
    const Shape b = b_of(sight);
    const Round last = gjk_round(&SHAPE_A, &b, sight->state.step + 1);
    const Vec triangle[] = {last.before.corners[0], last.before.corners[1], last.found};
    const double reach = reach_of(plain_difference(&SHAPE_A, &b), last.before.d);
    if (says(sight, TEXT_FIGURE_GJK_SHORT)) {
        require(sight, reach < NOISE && gap_between(SHAPE_A, b) > 0);
    } else if (says(sight, TEXT_FIGURE_GJK_HOLDS)) {
        require(sight, gap_to_origin(triangle, 3) < NOISE && gap_between(SHAPE_A, b) < 0);
    } else if (says(sight, TEXT_FIGURE_GJK_DROPS)) {
        require(sight, gap_to_origin(triangle, 3) > NOISE);
    } else if (says(sight, TEXT_FIGURE_GJK_GRAZES)) {
        require(sight, fabs(gap_to_origin(triangle, 3)) < NOISE && last.outcome == SEARCHING);
    } else {
        require(sight,
                says(sight, last.number == 1 ? TEXT_FIGURE_GJK_FIRST : TEXT_FIGURE_GJK_SECOND));
        require(sight, reach > 0);
    }
    require(sight, shows(sight->said[0], last.found) && shows(sight->said[1], last.before.d));
    require(sight,
            length(sight->said[1]) > 0 && fabs(dot(last.found, last.before.d) - reach) < NOISE);
}

static void check_drop(Sight *sight) {
    check_gjk(sight);
    require(sight, sight->answers == (says(sight, TEXT_FIGURE_GJK_HOLDS) && sight->state.step > 2));
}

/* Whether the caption rightly says that there is no triangle to grow. */
static bool has_no_epa(Sight *sight) {
    if (names_a_fault(sight)) {
        return true;
    }
    const bool apart = place_of_origin(sight) == TEXT_FIGURE_OUTSIDE;
    require(sight, says(sight, TEXT_FIGURE_NO_EPA) == apart && !(apart && sight->answers));
    return apart;
}

static void check_normals(Sight *sight) {
    if (!has_no_epa(sight)) {
        const Shape b = b_of(sight);
        const Round gjk = gjk_round(&SHAPE_A, &b, LAST_ROUND);
        require(sight, says(sight, TEXT_FIGURE_NORMALS));
        require(sight, fabs(length(sight->said[0]) - 1) < 2 * ROUNDED);
        require(sight, shows_number(sight->said[1], -gap_to_origin(gjk.after.corners, 3)));
    }
}

static void check_epa(Sight *sight) {
    const Shape b = b_of(sight);
    if (has_no_epa(sight)) {
        return;
    }
    if (says(sight, TEXT_FIGURE_EPA_GROWS)) {
        const Shape difference = plain_difference(&SHAPE_A, &b);
        require(sight, sight->said[0].x <= ROUNDED - gap_between(SHAPE_A, b));
        require(sight, fabs(gap_between(difference, dot_at(sight->said[1]))) < 2 * ROUNDED);
    } else {
        require(sight, says(sight, TEXT_FIGURE_EPA_DONE));
        require(sight, shows(sight->said[0], exact_vector(&SHAPE_A, &b)));
    }
}

static void check_whole(Sight *sight) {
    check_epa(sight);
    require(sight, !says(sight, TEXT_FIGURE_EPA_GROWS));
    require(sight, sight->answers == (says(sight, TEXT_FIGURE_EPA_DONE) && sight->said[0].x == 0 &&
                                      sight->said[0].y < 0));
}

/* How far a shape is from the edge of lesson 7's figure. */
static double gap_to_walls(Shape shape) {
    return fmin(
        CENTRED_BOUNDS.max.x - fmax(reach_of(shape, (Vec){1, 0}), reach_of(shape, (Vec){-1, 0})),
        CENTRED_BOUNDS.max.y - fmax(reach_of(shape, (Vec){0, 1}), reach_of(shape, (Vec){0, -1})));
}

static void check_pushing(Sight *sight) {
    const Shape rock = {
        .corners = {{-5.5, -1.5}, {-4, -2.75}, {-2.5, -1.75}, {-2.5, 1}, {-4.75, 1.5}}, .count = 5};
    const Vec *at = sight->state.points;
    const Shape player = plain_box(at[1], 1.4, 1.4);
    const Shape crate = plain_box(at[2], 1.8, 2);
    const double crate_room = fmin(gap_between(rock, crate), gap_to_walls(crate));
    const double player_room = fmin(gap_between(rock, player), gap_to_walls(player));
    const double between = gap_between(player, crate);
    require(sight, crate_room > -1e-5 && player_room > -1e-5 && between > -1e-5);
    require(sight, sight->answers == (length(sub(at[2], (Vec){4.5, 2})) < 0.5));
    if (says(sight, TEXT_FIGURE_CRATE_STAYS)) {
        require(sight, between < 0.01 && crate_room < 0.01 && length(sub(at[0], at[1])) > 0);
    } else if (says(sight, TEXT_FIGURE_CRATE_GIVES)) {
        require(sight, between < 0.01);
    } else if (says(sight, TEXT_FIGURE_FREE)) {
        require(sight, between >= 0.01);
    } else {
        const Vec rest = sub(at[0], at[1]);
        const Shape next = plain_moved(player, scale(rest, 1 / fmax(length(rest), 1)));
        const bool is_rock = gap_between(rock, next) < gap_to_walls(next);
        const Text row = TEXT_FORMAT(LANGUAGE_ENGLISH, TEXT_FIGURE_SOLID_STAYS, "{0}",
                                     is_rock ? "rock" : "wall");
        require(sight, starts_with_row(sight, sight->caption.chars, row.chars));
        require(sight, is_rock
                           ? shows(sight->said[0], exact_vector(&rock, &next))
                           : shows_number((Vec){length(sight->said[0]), 0}, -gap_to_walls(next)));
    }
}

static void check_both_answers(Sight *sight, Shape a, Shape b) {
    const bool hit = exact_distance(&a, &b).hit;
    const Vec truth = exact_vector(&a, &b);
    require(sight,
            says_after(sight, "*libshove:* ", hit ? TEXT_FIGURE_SAYS_HIT : TEXT_FIGURE_SAYS_MISS));
    require(sight, shows(sight->said[0], truth));
    Vec vector;
    const Outcome outcome = penetration(&a, &b, &vector);
    if (!isfinite(length(vector))) {
        require(sight,
                says_after(sight, "*Plain code:* ", TEXT_FIGURE_SAYS_NO_NUMBER) && !sight->answers);
        return;
    }
    const TextId words[] = {[MISS] = TEXT_FIGURE_SAYS_MISS,
                            [HIT] = TEXT_FIGURE_SAYS_HIT,
                            [GAVE_UP] = TEXT_FIGURE_SAYS_GAVE_UP};
    require(sight, says_after(sight, "*Plain code:* ", words[outcome]));
    require(sight, outcome != HIT || shows(sight->said[0], vector));
    require(sight, sight->answers == (outcome == GAVE_UP && sight->said[1].x > 0.01));
    if (outcome == GAVE_UP) {
        require(sight, gjk_round(&a, &b, LAST_ROUND).outcome == HIT);
        require(sight, shows_number(sight->said[1], length(sub(vector, truth))));
    }
}

static void check_boxes(Sight *sight) {
    check_both_answers(sight, plain_box((Vec){8, 0}, 3, 3),
                       plain_box(sight->state.points[0], 2, 3));
}

static void check_round(Sight *sight) {
    const Vec at = sight->state.points[0];
    check_both_answers(sight, (Shape){{{8, 0}}, 1, 2}, (Shape){{at}, 1, 1.5});
}

/* Returns the gap. */
static double check_classic(Sight *sight, shv_shape shape, double x, shv_shape probe) {
    const Vec at = sight->state.points[0];
    const shv_distance_result truth =
        shv_distance(&shape, shv_pose_at(x, 0, 0), &probe, shv_pose_at(at.x, at.y, 0),
                     &(shv_query_options){.method = SHV_METHOD_GJK});
    require(sight,
            starts_with_row(sight, sight->caption.chars, truth.hit ? "*A hit.*" : "*A miss.*"));
    return truth.distance;
}

static void check_rects(Sight *sight) {
    const Vec at = sight->state.points[0];
    const Vec shared = {fmin(3 - fabs(at.x), 2), fmin(2.5 - fabs(at.y), 2)};
    const TextId reasons[2][2] = {{TEXT_CLASSIC_NO_AXIS, TEXT_CLASSIC_ONLY_Y},
                                  {TEXT_CLASSIC_ONLY_X, TEXT_CLASSIC_BOTH_AXES}};
    const bool hit = check_classic(sight, shv_box(4, 3), 0, shv_box(2, 2)) < NOISE;
    require(sight, says_after(sight, ".* ", reasons[shared.x > -NOISE][shared.y > -NOISE]));
    require(sight, !hit || shows((Vec){sight->said[0].x, sight->said[1].x}, shared));
}

static void check_reach(Sight *sight, double gap, TextId within, TextId beyond) {
    require(sight, says_after(sight, ".* ", gap < NOISE ? within : beyond));
    require(sight, (sight->said[0].x <= sight->said[1].x) == (gap < NOISE));
    require(sight, shows_number(sight->said[0], sight->said[1].x + gap));
}

static void check_circles(Sight *sight) {
    check_reach(sight, check_classic(sight, shv_circle(2), 0, shv_circle(1.25)),
                TEXT_CLASSIC_CENTRES_NEAR, TEXT_CLASSIC_CENTRES_FAR);
}

static void check_circle_rect(Sight *sight) {
    const Vec past = {fabs(sight->state.points[0].x) - 2.5, fabs(sight->state.points[0].y) - 1.5};
    const bool hit = check_classic(sight, shv_box(5, 3), 0, shv_circle(1.25)) < NOISE;
    if (says_after(sight, ".* ", TEXT_CLASSIC_OUTSIDE_GROWN)) {
        require(sight, fmax(past.x, past.y) > 1.25);
    } else if (says_after(sight, ".* ", TEXT_CLASSIC_BESIDE)) {
        require(sight, hit && fmin(past.x, past.y) < NOISE);
    } else {
        require(sight,
                says_after(sight, ".* ", hit ? TEXT_CLASSIC_CORNER_IN : TEXT_CLASSIC_CORNER_OUT));
        require(sight, fmin(past.x, past.y) > -NOISE && fmax(past.x, past.y) < 1.25 + NOISE);
    }
}

static void check_stick(Sight *sight) {
    const shv_shape stick = shv_capsule((shv_vec2){-3, 1}, (shv_vec2){3, -0.5}, 0.5);
    check_reach(sight, check_classic(sight, stick, 0, shv_circle(1)), TEXT_CLASSIC_STICK_NEAR,
                TEXT_CLASSIC_STICK_FAR);
}

static void check_sector(Sight *sight) {
    const Vec from_apex = sub(sight->state.points[0], (Vec){-3, 0});
    const bool hit = check_classic(sight, shv_sector(5, 60), -3, shv_circle(1)) < NOISE;
    const bool between = fabs(vector_angle(to_library(from_apex))) <= HALF_TURN / 6;
    const TextId reasons[2][2] = {{TEXT_CLASSIC_NO_CASE, TEXT_CLASSIC_FAN_FAR},
                                  {TEXT_CLASSIC_EDGE, TEXT_CLASSIC_FAN}};
    const TextId reason = length(from_apex) < 1 + NOISE ? TEXT_CLASSIC_APEX : reasons[hit][between];
    require(sight, says_after(sight, ".* ", reason));
    require(sight, sight->answers == (reason == TEXT_CLASSIC_EDGE));
}

static void check_wedge(Sight *sight) {
    const Shape walls[] = {
        {.corners = {{-3, -3.5}, {6, 0}, {12, 0}, {12, -9}, {-3, -9}}, .count = 5},
        {.corners = {{-3, 3.5}, {6, 0}, {12, 0}, {12, 9}, {-3, 9}}, .count = 5}};
    const Shape wished = plain_box(sight->state.points[0], 1.4, 1.4);
    const Shape first = plain_moved(wished, exact_vector(&walls[0], &wished));
    const Shape ended = plain_moved(first, exact_vector(&walls[1], &first));
    const double left = -gap_between(walls[0], ended);
    require(sight, says(sight, left > NOISE ? TEXT_FIGURE_STILL_IN : TEXT_FIGURE_CLEAR));
    require(sight, left <= NOISE || (sight->said[0].x > 0 && shows_number(sight->said[0], left)));
    require(sight, sight->answers == (left > NOISE && gap_between(walls[0], wished) > 0));
}

typedef struct Sweep {
    const Figure *figure;
    void (*check)(Sight *sight);
    shv_rect close; /* the first handle visits every place in here, and a sample of the rest */
} Sweep;

/* Where B can meet A. */
#define MEETING                                                                                    \
    {                                                                                              \
        {5, -3.5}, { 12.25, 3.5 }                                                                  \
    }
#define EVERYWHERE                                                                                 \
    {                                                                                              \
        {-20, -20}, { 20, 20 }                                                                     \
    }

static const Sweep SWEEPS[] = {
    {&FIGURE_VECTOR, check_vector, EVERYWHERE},
    {&FIGURE_WAYS_OUT, check_ways_out, {{11.5, -1.5}, {11.6, -0.5}}},
    {&FIGURE_DOT, check_dot, EVERYWHERE},
    {&FIGURE_SUPPORT, check_support, EVERYWHERE},
    {&FIGURE_DIFFERENCE, check_difference, MEETING},
    {&FIGURE_DIFFERENCE_SUPPORT, check_both_supports, EVERYWHERE},
    {&FIGURE_ORDER, check_order, MEETING},
    {&FIGURE_PERPENDICULAR, check_perpendicular, EVERYWHERE},
    {&FIGURE_GJK, check_gjk, MEETING},
    {&FIGURE_GJK_DROP, check_drop, MEETING},
    {&FIGURE_NORMALS, check_normals, MEETING},
    {&FIGURE_EPA, check_epa, MEETING},
    {&FIGURE_WHOLE, check_whole, MEETING},
    {&FIGURE_PUSHING, check_pushing, {{0, 0}, {0, 0}}},
    {&FIGURE_ON_EDGE, check_boxes, EVERYWHERE},
    {&FIGURE_TOUCHING, check_boxes, EVERYWHERE},
    {&FIGURE_ROUND, check_round, {{4.5, -3.5}, {11.5, 3.5}}},
    {&FIGURE_RECTS, check_rects, EVERYWHERE},
    {&FIGURE_CIRCLES, check_circles, EVERYWHERE},
    {&FIGURE_CIRCLE_RECT, check_circle_rect, EVERYWHERE},
    {&FIGURE_STICK, check_stick, EVERYWHERE},
    {&FIGURE_SECTOR, check_sector, EVERYWHERE},
    {&FIGURE_WEDGE, check_wedge, EVERYWHERE},
};

static void look_at_each_step(const Sweep *sweep, Course *course, Canvas *canvas) {
    const Figure *figure = sweep->figure;
    const Sketch sketch = {canvas, camera_fit((Area){0, 0, 18, 12}, *figure->bounds, 0),
                           LANGUAGE_ENGLISH, 1};
    const int count = course_step_count(course);
    for (int step = 0; step < count; step++) {
        Sight sight = {.state = course->state};
        sight.state.step = step;
        sight.caption = figure->draw(&sketch, &sight.state);
        sight.answers = figure->answers && figure->answers(&sight.state);
        sweep->check(&sight);
    }
}

static void visit_close_places(const Sweep *sweep, Course *course, Canvas *canvas) {
    const shv_rect bounds = *sweep->figure->bounds;
    const double snap = sweep->figure->snap;
    const long left = lround(fmax(sweep->close.min.x, bounds.min.x) / snap);
    const long top = lround(fmax(sweep->close.min.y, bounds.min.y) / snap);
    for (long x = left; x <= lround(fmin(sweep->close.max.x, bounds.max.x) / snap); x++) {
        for (long y = top; y <= lround(fmin(sweep->close.max.y, bounds.max.y) / snap); y++) {
            course_move_handle(course, 0, (Vec){(double)x * snap, (double)y * snap});
            look_at_each_step(sweep, course, canvas);
        }
    }
}

/* It goes past the edges too, and starts again now and then, since a crate stays in a corner. */
static void drag_at_random(const Sweep *sweep, Course *course, Canvas *canvas) {
    const shv_rect bounds = *sweep->figure->bounds;
    const int handles = sweep->figure->handle_count;
    Random random = {20};
    for (int i = 0; i < 1000 * handles * handles; i++) {
        if (i % 20 == 0) {
            course_reset_figure(course);
        }
        course_move_handle(course, random_below(&random, handles),
                           (Vec){random_between(&random, bounds.min.x - 1, bounds.max.x + 1),
                                 random_between(&random, bounds.min.y - 1, bounds.max.y + 1)});
        look_at_each_step(sweep, course, canvas);
    }
}

static const Sweep *sweep_of(const Figure *figure) {
    const Sweep *sweep = SWEEPS;
    while (sweep->figure != figure) {
        assert_true(++sweep < SWEEPS + sizeof SWEEPS / sizeof *SWEEPS);
    }
    return sweep;
}

static void every_caption_and_verdict_of_a_lesson_is_true(void **state) {
    const LessonId lesson = *(const LessonId *)*state;
    Canvas *canvas = black_canvas();
    canvas_clip(canvas, (Area){0});
    for (int page = 0; page < lesson_page_count(lesson); page++) {
        Course course = {0};
        course_open_page(&course, lesson, page);
        const Sweep *sweep = sweep_of(course_page(&course)->figure);
        visit_close_places(sweep, &course, canvas);
        drag_at_random(sweep, &course, canvas);
    }
    canvas_destroy(canvas);
}

int main(void) {
    LessonId lessons[LESSON_COUNT];
    struct CMUnitTest tests[LESSON_COUNT];
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        lessons[lesson] = lesson;
        tests[lesson] =
            (struct CMUnitTest){.name = text_get(LANGUAGE_ENGLISH, LESSONS[lesson].title),
                                .test_func = every_caption_and_verdict_of_a_lesson_is_true,
                                .initial_state = &lessons[lesson]};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
