#include "check/shrink.h"

#include "base/array.h"
#include "base/vector.h"

#include <string.h>

enum { MOST_CANDIDATES = 640, RANDOM_CUTS = 12 };

/* The sizes that a pair is scaled down to. At the last, it is only rounded. */
static const double SPANS[] = {2, 3, 4, 5, 6, 8, 11, 16, 24, 40, 64, 128, INFINITY};

/* One round's simpler pairs, which all go to the program in one run. */
typedef struct Candidates {
    double to_beat;
    bool stay_general;
    size_t count;
    Case cases[MOST_CANDIDATES];
} Candidates;

/* A corner outweighs any fractions, and a fraction any size. */
static double outline_cost(const Outline *outline) {
    const double a_fraction = 1e8;
    const double a_corner = 1e10;
    double cost = 0;
    for (int i = 0; i < outline->count; i++) {
        const shv_vec2 corner = outline->corners[i];
        const int fractions = (corner.x != round(corner.x)) + (corner.y != round(corner.y));
        cost += a_corner + a_fraction * fractions + fabs(corner.x) + fabs(corner.y);
    }
    return cost;
}

static double cost_of(const CheckPair *pair) {
    return outline_cost(&pair->a) + outline_cost(&pair->b);
}

/* Keeps them in order of cost, with none twice. */
static void offer(Candidates *candidates, CheckPair pair) {
    if (candidates->count == MOST_CANDIDATES || !outline_tidy(&pair.a) || !outline_tidy(&pair.b)) {
        return;
    }
    const double cost = cost_of(&pair);
    if (cost >= candidates->to_beat ||
        (candidates->stay_general && !check_pair_is_general(&pair))) {
        return;
    }
    Case *place = candidates->cases;
    const Case *end = place + candidates->count;
    for (; place < end && cost_of(&place->pair) <= cost; place++) {
        if (outline_equal(&place->pair.a, &pair.a) && outline_equal(&place->pair.b, &pair.b)) {
            return;
        }
    }
    memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
    *place = (Case){.pair = pair};
    candidates->count++;
}

/* Adding zero turns −0 into 0. */
static shv_vec2 rounded(shv_vec2 point) {
    return (shv_vec2){round(point.x) + 0.0, round(point.y) + 0.0};
}

static Outline rescaled(Outline outline, shv_vec2 centre, double scale) {
    for (int i = 0; i < outline.count; i++) {
        outline.corners[i] = rounded(vector_scale(vector_sub(outline.corners[i], centre), scale));
    }
    return outline;
}

static CheckPair both_moved(const CheckPair *pair, shv_vec2 by) {
    return (CheckPair){outline_moved(pair->a, by), outline_moved(pair->b, by)};
}

static shv_rect bounds_of(const CheckPair *pair) {
    return rect_union(outline_bounds(&pair->a), outline_bounds(&pair->b));
}

static void offer_scaled(Candidates *candidates, CheckPair pair) {
    const shv_rect bounds = bounds_of(&pair);
    const shv_vec2 centre = rounded(rect_centre(bounds));
    offer(candidates, pair);
    for (size_t i = 0; i < COUNT_OF(SPANS); i++) {
        const double scale = fmin(SPANS[i] / rect_length(bounds), 1);
        offer(candidates,
              (CheckPair){rescaled(pair.a, centre, scale), rescaled(pair.b, centre, scale)});
    }
}

/* Some faults need the distance from the origin, or a fraction that only scaling up makes whole. */
static void offer_whole_changes(Candidates *candidates, const CheckPair *pair) {
    const shv_vec2 centre = rounded(rect_centre(bounds_of(pair)));
    const shv_vec2 origin = {0, 0};
    for (int power = 0; power <= 6; power++) {
        const double factor = ldexp(1, power);
        offer(candidates, both_moved(pair, rounded(vector_scale(centre, -1 / factor))));
        offer(candidates, both_moved(pair, rounded(vector_scale(centre, 1 / factor - 1))));
        offer(candidates,
              (CheckPair){rescaled(pair->a, centre, factor), rescaled(pair->b, centre, factor)});
        offer(candidates, (CheckPair){rescaled(pair->a, origin, 1 / factor),
                                      rescaled(pair->b, origin, 1 / factor)});
    }
}

/* Changes one outline of `pair`, and puts it back. */
static void offer_local_changes(Candidates *candidates, CheckPair *pair, Outline *outline) {
    static const shv_vec2 steps[] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1},  {0, -1},
                                     {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    const Outline original = *outline;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        offer(candidates, both_moved(pair, steps[i]));
        *outline = outline_moved(original, steps[i]);
        offer(candidates, *pair);
        *outline = original;
    }
    for (int corner = 0; corner < original.count; corner++) {
        const shv_vec2 point = original.corners[corner];
        *outline = outline_without(original, corner);
        offer(candidates, *pair);
        *outline = original;
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            outline->corners[corner] = rounded(vector_add(point, steps[i]));
            offer(candidates, *pair);
        }
        for (int other = 0; other < original.count; other++) {
            outline->corners[corner] = rounded(vector_lerp(point, original.corners[other], 0.5));
            offer(candidates, *pair);
        }
        *outline = original;
    }
}

static Outline cut_at_random(Outline outline, Dice *dice) {
    const int kept = dice_between(dice, 3, 4);
    while (outline.count > kept) {
        outline = outline_without(outline, dice_between(dice, 0, outline.count - 1));
    }
    return outline;
}

static void gather(Candidates *candidates, CheckPair pair, Dice *dice) {
    candidates->count = 0;
    candidates->to_beat = cost_of(&pair);
    offer_scaled(candidates, pair);
    offer_whole_changes(candidates, &pair);
    offer_local_changes(candidates, &pair, &pair.a);
    offer_local_changes(candidates, &pair, &pair.b);
    for (int i = 0; i < RANDOM_CUTS; i++) {
        const Outline a = cut_at_random(pair.a, dice);
        offer_scaled(candidates, (CheckPair){a, cut_at_random(pair.b, dice)});
    }
}

/* Takes the cheapest candidate that has the same fault. */
static bool improve(Program *program, Candidates *candidates, Case *failure, Breakdown *breakdown) {
    size_t done = 0;
    while (done < candidates->count && !program_is_spent(program)) {
        Breakdown broke = {0};
        const size_t end =
            done + program_ask(program, candidates->cases + done, candidates->count - done, &broke);
        for (; done < end; done++) {
            const bool needs_company = done + 1 == end && broke.needs_company;
            if (candidates->cases[done].answer.fault == failure->answer.fault && !needs_company) {
                *failure = candidates->cases[done];
                *breakdown = broke;
                return true;
            }
        }
    }
    return false;
}

bool check_shrink(Program *program, Case *failure, Breakdown *breakdown) {
    Candidates *candidates = malloc(sizeof *candidates);
    if (!candidates) {
        program->failed = !problem_out_of_memory(program->problem);
        return false;
    }
    candidates->stay_general = check_pair_is_general(&failure->pair);
    const double cost_before = cost_of(&failure->pair);
    Dice dice = {0};
    do {
        gather(candidates, failure->pair, &dice);
    } while (improve(program, candidates, failure, breakdown));
    free(candidates);
    return cost_of(&failure->pair) < cost_before;
}
