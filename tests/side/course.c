#include "side/course.h"

#include "support/shapes.h"

#include <math.h>
#include <stdlib.h>

static const double COURSE_WIDTH = COLUMNS * COLUMN_WIDTH;

static bool one_in(Course *course, int count) { return random_below(&course->random, count) == 0; }

static double between(Course *course, double low, double high) {
    return random_between(&course->random, low, high);
}

static int column_at(double x) { return (int)fmin(fmax(floor(x / COLUMN_WIDTH), 0), COLUMNS - 1); }

bool course_is_smooth(const Course *course, double from, double to) {
    bool is_smooth = true;
    for (int i = column_at(from); i <= column_at(to); i++) {
        is_smooth = is_smooth && fabs(course->lefts[i] - course->rights[i]) <= COLUMN_WIDTH &&
                    (i == column_at(from) || course->lefts[i] == course->rights[i - 1]);
    }
    return is_smooth;
}

double course_ground(const Course *course, double x) {
    const int i = column_at(x);
    const double share = fmin(fmax(x / COLUMN_WIDTH - i, 0), 1);
    return course->lefts[i] + share * (course->rights[i] - course->lefts[i]);
}

/* A wedge where it slopes, a layer of small tiles, and a deep one under them. */
static void add_column(Course *course, int index) {
    Play *play = course->play;
    const double x = index * COLUMN_WIDTH;
    const double left = course->lefts[index];
    const double right = course->rights[index];
    const double low = fmax(left, right);
    const shv_vec2 belt = {left == right && one_in(course, 12) ? between(course, -3, 3) : 0, 0};
    if (left != right) {
        play_add_wedge(play, (shv_vec2){x, left}, (shv_vec2){x + COLUMN_WIDTH, right},
                       (shv_vec2){left > right ? x + COLUMN_WIDTH : x, low});
    }
    for (int half = 0; half < 2; half++) {
        shv_body tile = block(SHV_MODE_WALL, x + 8 + 16 * half, low + 8, 16, 16);
        tile.belt = belt;
        play_add(play, tile);
    }
    play_add(play, block(SHV_MODE_WALL, x + COLUMN_WIDTH / 2, low + 16 + 48, COLUMN_WIDTH, 96));
}

static void add_ground(Course *course) {
    static const double rises[] = {0, 0, 0, 0, 8, 16, 16, 32, 32, 64};
    double y = 0;
    for (int i = 0; i < COLUMNS; i++) {
        const double toward_middle = y > between(course, -70, 70) ? -1 : 1;
        const bool has_ledge = one_in(course, 8);
        y += has_ledge ? toward_middle * (one_in(course, 2) ? 8 : 32) : 0;
        course->lefts[i] = y;
        y += has_ledge ? 0
                       : toward_middle * rises[random_below(&course->random, (int)COUNT_OF(rises))];
        course->rights[i] = y;
        add_column(course, i);
    }
    play_add(course->play, block(SHV_MODE_WALL, -20, -100, 40, 800));
    play_add(course->play, block(SHV_MODE_WALL, COURSE_WIDTH + 20, -100, 40, 800));
    play_add(course->play, thin_wall(0, COURSE_TOP, COURSE_WIDTH, COURSE_TOP));
}

static void add_shelves_and_lifts(Course *course) {
    Play *play = course->play;
    course->first_shelf = play->count;
    for (int i = 0; i < 3; i++) {
        const double x = between(course, 50, COURSE_WIDTH - 150);
        const double y = course_ground(course, x) - between(course, 30, 110);
        for (int tile = 0; tile < 3; tile++) {
            shv_body shelf = block(SHV_MODE_WALL, x + 32 * tile, y, 32, i == 0 ? 0 : 8);
            shelf.one_way = true;
            play_add(play, shelf);
        }
    }
    course->first_lift = play->count;
    for (int i = 0; i < COURSE_LIFTS; i++) {
        const double x = between(course, 100, COURSE_WIDTH - 100);
        course->lift_homes[i] = (shv_vec2){x, course_ground(course, x) - 50};
        shv_body lift = block(SHV_MODE_SOLID, x, course->lift_homes[i].y, 90, 12);
        lift.one_way = one_in(course, 3);
        lift.angle = one_in(course, 4) ? between(course, -20, 20) : 0;
        const shv_vec2 way = shv_pose_at(0, 0, 45 * random_below(&course->random, 8)).axis;
        const double speed = between(course, 0.5, 6);
        play->bodies[play_add(play, lift)].wish.by = (shv_vec2){speed * way.x, speed * way.y};
    }
}

static shv_shape random_figure(Course *course) {
    shv_shape (*const polygons[])(void) = {t_shape, l_shape, triangle_shape};
    switch (random_below(&course->random, 6)) {
    case 0:
        return play_keep(course->play, polygons[random_below(&course->random, 3)]());
    case 1:
        return play_keep(course->play, (one_in(course, 3) ? random_smooth_shape
                                                          : random_shape)(&course->random, 16));
    case 2:
        return shv_circle(between(course, 8, 20));
    case 3:
        return shv_capsule((shv_vec2){0, -10}, (shv_vec2){0, 10}, 10);
    default:
        return shv_box(32, one_in(course, 2) ? 32 : between(course, 10, 48));
    }
}

static void add_throng(Course *course) {
    for (int i = 0; i < THRONG; i++) {
        const shv_shape shapes[] = {shv_circle(between(course, 5, 8)),
                                    shv_box(14, between(course, 10, 16)),
                                    shv_capsule((shv_vec2){0, -3}, (shv_vec2){0, 3}, 5)};
        const div_t cell = div(i, 37);
        play_add(course->play, (shv_body){shapes[random_below(&course->random, 3)],
                                          {20.0 * cell.rem + 20, -280 + 20.0 * cell.quot},
                                          .mode = SHV_MODE_PUSHABLE,
                                          .step_up = one_in(course, 3) ? 8 : 0});
    }
}

void course_open(Course *course, uint64_t seed) {
    *course = (Course){.random = {seed}};
    const bool in_floats = seed % 4 == 3;
    const double spread = seed % 3 < 2 ? 0 : in_floats ? 5e3 : 3e5;
    const shv_pose origin = random_pose(&course->random, spread);
    Play *play = course->play =
        play_open(origin.position, seed % 5 < 3 ? 0 : between(course, 0, 360));
    play->in_floats = in_floats;
    add_ground(course);
    add_shelves_and_lifts(course);
    course->first_walker = play->count;
    for (int i = 0; i < COURSE_WALKERS + COURSE_CRATES; i++) {
        shv_body body = {
            random_figure(course), {96.0 * (i * 3 % 7) + 80, -340}, .mode = SHV_MODE_PUSHABLE};
        body.weight = one_in(course, 3) ? between(course, 0, 3) : 0;
        body.rank = one_in(course, 5);
        body.step_up = i < COURSE_WALKERS && one_in(course, 2) ? 8 : 0;
        play_add(play, body);
    }
    if (course_has_throng(seed)) {
        add_throng(course);
    }
}

static void plan_walker(Course *course, int index) {
    Played *walker = &course->play->bodies[course->first_walker + index];
    if (course->ticks_held[index]-- == 0) {
        const bool dashes = one_in(course, 15);
        const double speed = dashes ? 120 : one_in(course, 2) ? 4 : between(course, 0.3, 12);
        walker->wish.by.x = speed * (random_below(&course->random, 3) - 1);
        walker->wish.turn = one_in(course, 25) ? 3 : 0;
        course->ticks_held[index] = random_below(&course->random, dashes ? 3 : 60);
    }
    walker->wish.drops = one_in(course, 100);
    if (walker->outcome.landed && one_in(course, 40)) {
        walker->speed = one_in(course, 10) ? -1000 : -between(course, 3, 13);
    } else if (one_in(course, 150)) {
        walker->speed = 3000;
    }
}

void course_plan(Course *course) {
    for (int i = 0; i < COURSE_LIFTS; i++) {
        shv_vec2 *by = &course->play->bodies[course->first_lift + i].wish.by;
        const shv_vec2 at = play_place(course->play, course->first_lift + i);
        const shv_vec2 home = course->lift_homes[i];
        const double out =
            ((at.x - home.x) * by->x + (at.y - home.y) * by->y) / hypot(by->x, by->y);
        if (out > 90 || one_in(course, 200)) {
            *by = (shv_vec2){-by->x, -by->y};
        }
    }
    for (int i = 0; i < COURSE_WALKERS; i++) {
        plan_walker(course, i);
    }
    Play *play = course->play;
    const double aim = play_place(play, course->first_walker).x;
    for (int i = course->first_walker + COURSE_WALKERS + COURSE_CRATES; i < play->count; i++) {
        /* One in four is only pushed. */
        play->bodies[i].wish.by.x = copysign(i % 4, aim - play_place(play, i).x);
    }
}
