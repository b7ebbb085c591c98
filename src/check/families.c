#include "check/families.h"

#include "base/vector.h"

/* The easy pairs get this many shares of the count, and each other family gets one. */
enum { EASY_SHARES = 3, ALL_SHARES = FAMILY_COUNT - 1 + EASY_SHARES };

/* Coordinates are whole numbers of these, which a float holds exactly up to a million. */
static const double FINE = 1.0 / 16;

/* An easy pair overlaps or is apart by at least this much. */
static const double EASY_MARGIN = 0.5;

static bool coin(Dice *dice) { return dice_between(dice, 0, 1) == 1; }

static shv_vec2 any_point(Dice *dice, int reach, double grid) {
    const int steps = (int)(reach / grid);
    const double x = grid * dice_between(dice, -steps, steps);
    return (shv_vec2){x, grid * dice_between(dice, -steps, steps)};
}

static shv_vec2 any_corner(Dice *dice, const Outline *outline) {
    return outline->corners[dice_between(dice, 0, outline->count - 1)];
}

/* Corners on an ellipse about the origin, moved onto a grid. */
static Outline any_polygon(Dice *dice, int least_radius, int most_radius, double grid) {
    Outline outline;
    do {
        outline = (Outline){.count = dice_between(dice, 3, MOST_CORNERS)};
        const double across = dice_between(dice, least_radius, most_radius) / grid;
        const double down = dice_between(dice, least_radius, most_radius) / grid;
        const double start = dice_between(dice, 0, 359);
        for (int i = 0; i < outline.count; i++) {
            const double degrees = start + (360.0 * i + dice_between(dice, 0, 200)) / outline.count;
            const shv_vec2 unit = shv_pose_at(0, 0, degrees).axis;
            outline.corners[i] =
                (shv_vec2){grid * round(across * unit.x), grid * round(down * unit.y)};
        }
    } while (!outline_tidy(&outline));
    return outline;
}

/* A box about the origin, whose sides are whole multiples of `axis` and its perpendicular. */
static Outline any_box(Dice *dice, shv_vec2 axis) {
    const shv_vec2 along = vector_scale(axis, dice_between(dice, 1, 4));
    const shv_vec2 across = vector_scale(vector_perp(axis), dice_between(dice, 1, 4));
    const shv_vec2 first = vector_add(along, across);
    const shv_vec2 second = vector_sub(across, along);
    return (Outline){4, {vector_scale(first, -1), vector_scale(second, -1), first, second}};
}

static Outline any_whole_shape(Dice *dice) {
    return coin(dice) ? any_box(dice, (shv_vec2){5, 0}) : any_polygon(dice, 8, 30, 1);
}

static CheckPair scattered(Dice *dice) {
    CheckPair pair = {.a = any_polygon(dice, 20, 60, FINE)};
    pair.b = any_polygon(dice, 20, 60, FINE);
    pair.b = outline_moved(pair.b, any_point(dice, 75, FINE));
    return pair;
}

static CheckPair aligned(Dice *dice) {
    static const shv_vec2 axes[] = {{5, 0}, {5, 0}, {4, 4}, {4, 3}};
    const shv_vec2 axis = axes[dice_between(dice, 0, 3)];
    CheckPair pair = {.a = any_box(dice, axis)};
    pair.b = any_box(dice, axis);
    shv_vec2 steps = any_point(dice, 6, 1);
    steps.y = coin(dice) ? 0 : steps.y;
    steps = coin(dice) ? steps : vector_perp(steps);
    pair.b = outline_moved(
        pair.b, vector_add(vector_scale(axis, steps.x), vector_scale(vector_perp(axis), steps.y)));
    return pair;
}

static CheckPair shared_corner(Dice *dice) {
    CheckPair pair = {.a = any_whole_shape(dice)};
    pair.b = any_whole_shape(dice);
    const shv_vec2 shared = any_corner(dice, &pair.a);
    pair.b = outline_moved(pair.b, vector_sub(shared, any_corner(dice, &pair.b)));
    return pair;
}

/* B's nearest corner lies on an edge of A, or a hair to either side of it. */
static CheckPair touching(Dice *dice) {
    CheckPair pair = {.a = any_whole_shape(dice)};
    pair.b = any_whole_shape(dice);
    const int from = dice_between(dice, 0, pair.a.count - 1);
    const shv_vec2 edge = outline_edge(&pair.a, from);
    shv_vec2 nearest = pair.b.corners[0];
    for (int i = 1; i < pair.b.count; i++) {
        if (vector_cross(edge, vector_sub(pair.b.corners[i], nearest)) > 0) {
            nearest = pair.b.corners[i];
        }
    }
    shv_vec2 spot =
        vector_add(pair.a.corners[from], vector_scale(edge, dice_between(dice, 0, 4) / 4.0));
    if (coin(dice)) {
        spot = vector_add(spot, vector_scale(any_point(dice, 1, 1), FINE));
    }
    pair.b = outline_moved(pair.b, vector_sub(spot, nearest));
    return pair;
}

static CheckPair inside(Dice *dice) {
    CheckPair pair;
    do {
        pair.a = coin(dice) ? any_box(dice, (shv_vec2){20, 0}) : any_polygon(dice, 40, 90, 1);
        pair.b = any_whole_shape(dice);
        if (coin(dice)) {
            pair.b = outline_moved(pair.b, any_point(dice, 30, 1));
        }
    } while (!outline_holds(&pair.a, &pair.b));
    return pair;
}

static CheckPair identical(Dice *dice) {
    const Outline outline = any_whole_shape(dice);
    return (CheckPair){outline, outline};
}

static Outline any_sliver(Dice *dice) {
    Outline outline;
    do {
        const shv_vec2 tip = any_point(dice, 100, 1);
        const shv_vec2 tail = vector_scale(tip, -1);
        const shv_vec2 width = vector_scale(any_point(dice, 2, 1), FINE);
        outline = (Outline){dice_between(dice, 3, 4),
                            {tail, tip, vector_add(tip, width), vector_add(tail, width)}};
    } while (!outline_tidy(&outline));
    return outline;
}

static CheckPair slivers(Dice *dice) {
    CheckPair pair = {.a = any_sliver(dice)};
    pair.b = coin(dice) ? any_sliver(dice) : any_whole_shape(dice);
    pair.b = outline_moved(pair.b, any_point(dice, 30, FINE));
    return pair;
}

typedef struct Recipe {
    const char *name;
    CheckPair (*make)(Dice *dice);
    int reach; /* how far from the origin the pair may be put */
} Recipe;

static const Recipe recipes[FAMILY_COUNT] = {
    [FAMILY_EASY] = {"easy pairs", scattered, 100},
    [FAMILY_ALIGNED] = {"aligned edges", aligned, 20},
    [FAMILY_SHARED_CORNER] = {"shared corners", shared_corner, 20},
    [FAMILY_TOUCHING] = {"touching", touching, 20},
    [FAMILY_INSIDE] = {"one inside the other", inside, 20},
    [FAMILY_IDENTICAL] = {"identical shapes", identical, 20},
    [FAMILY_SLIVER] = {"slivers", slivers, 20},
    [FAMILY_FAR] = {"far from the origin", scattered, 1000000},
};

const char *family_name(Family family) { return recipes[family].name; }

size_t family_start(Family family, size_t count) {
    const size_t shares = family == FAMILY_EASY ? 0 : (size_t)family - 1 + EASY_SHARES;
    return (count * shares + ALL_SHARES - 1) / ALL_SHARES;
}

bool family_make(Family family, Dice *dice, CheckPair *pair) {
    Truth truth;
    do {
        const CheckPair made = recipes[family].make(dice);
        const shv_vec2 place = any_point(dice, recipes[family].reach, 1);
        const Outline a = outline_moved(made.a, place);
        const Outline b = outline_moved(made.b, place);
        *pair = coin(dice) ? (CheckPair){a, b} : (CheckPair){b, a};
        if (!check_pair_truth(pair, &truth)) {
            return false;
        }
    } while (family == FAMILY_EASY &&
             (fabs(truth.distance) < EASY_MARGIN || !check_pair_is_general(pair)));
    return true;
}
