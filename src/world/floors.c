#include "world/floors.h"

/* The cosine and the sine of 50 degrees. */
static const shv_vec2 USUAL_SLOPE = {0.6427876096865394, 0.766044443118978};

enum { MOST_SLIDES = 64, SLIDES_WHEN_WEDGED = 4 };

/* A slope of just max_slope is a floor, also when floats have placed it. */
static const double COSINE_ROUNDING = 1e-6;

/* A wall within this many radians of upright is sheer. Between two such, a fall may overlap them by
 * so many tolerances, which is still short of what a world would clear. */
static const double SHEER = 1e-4;
static const double SQUEEZE = 7;

Stance shv_stance(const Body *body) {
    const shv_vec2 slope =
        body->is.max_slope > 0 ? shv_pose_at(0, 0, body->is.max_slope).axis : USUAL_SLOPE;
    const shv_vec2 up = vec_unit(body->is.up);
    return (Stance){up, vec_perp(up), slope.x * (1 - COSINE_ROUNDING), slope.y / slope.x};
}

static void remember_hits(Sweeper *sweeper) {
    Scratch *scratch = sweeper->scratch;
    for (int i = 0; i < scratch->hits.count; i++) {
        (void)ARRAY_PUSH(&sweeper->work->memory, scratch->met, scratch->hits.items[i]);
    }
}

static bool slide_down(Sweeper *sweeper, const Stance *stance, double fall) {
    const shv_vec2 start = sweeper->at;
    const shv_vec2 heading = vec_scale(stance->up, fall < 0 ? 1 : -1);
    shv_vec2 way = heading; /* for each unit that is left */
    double left = fabs(fall);
    sweeper->scratch->met.count = 0;
    for (int slides = 0, in_place = 0; slides < MOST_SLIDES; slides++) {
        /* Looking a little farther finds a floor that the fall only just reaches. */
        const double sought = left + sweeper->probe / vec_length(way);
        const Hit *hit = shv_sweep(sweeper, vec_scale(way, sought));
        const double made = hit ? hit->time * sought : left;
        const bool stops = hit && -vec_dot(hit->normal, heading) >= stance->least_cosine;
        sweeper->at = vec_add_scaled(sweeper->at, way, stops ? made : lesser(made, left));
        if (!hit) {
            return false;
        }
        remember_hits(sweeper);
        in_place = made < sweeper->probe ? in_place + 1 : 0;
        if (stops || in_place == SLIDES_WHEN_WEDGED) {
            /* A body at rest must not creep, however finely. */
            const double least = stops && slides == 0 ? sweeper->tolerance : 2 * sweeper->probe;
            sweeper->at =
                vec_dot(heading, vec_sub(sweeper->at, start)) < least ? start : sweeper->at;
            return true;
        }
        left = greater(left - made, 0);
        way = vec_add_scaled(heading, hit->normal, -lesser(vec_dot(heading, hit->normal), 0));
        (void)shv_clear_lip(sweeper, *hit, heading);
    }
    return false;
}

static bool met_only_sheer_walls(const Sweeper *sweeper, const Stance *stance) {
    const Hits *met = &sweeper->scratch->met;
    for (int i = 0; i < met->count; i++) {
        if (fabs(vec_dot(met->items[i].normal, stance->up)) > SHEER) {
            return false;
        }
    }
    return true;
}

bool shv_drop(Sweeper *sweeper, const Stance *stance, double fall) {
    const shv_vec2 start = sweeper->at;
    const bool is_stopped = slide_down(sweeper, stance, fall);
    if (!is_stopped || !met_only_sheer_walls(sweeper, stance)) {
        return is_stopped;
    }
    /* A shaft that fits exactly may taper by a float's rounding, which must not hold a body up. */
    Sweeper squeezed = *sweeper;
    squeezed.at = start;
    squeezed.tolerance *= SQUEEZE;
    const bool is_wedged = slide_down(&squeezed, stance, fall);
    squeezed.tolerance = sweeper->tolerance;
    *sweeper = squeezed;
    return is_wedged;
}

bool shv_stands(Sweeper *sweeper, const Stance *stance) {
    const shv_vec2 start = sweeper->at;
    const bool is_stopped = shv_drop(sweeper, stance, trial_fall(sweeper));
    const double fallen = vec_dot(stance->up, vec_sub(start, sweeper->at));
    sweeper->at = start;
    return is_stopped && fallen <= sweeper->probe;
}

/* How far to one side of the body's middle a piece lies. */
static double distance_aside(const Sweeper *sweeper, const Stance *stance, const Hit *hit) {
    const PlacedPart middle = {shv_circle(0),
                               {vec_add(body_inner_point(sweeper->body), sweeper->at), {1, 0}}};
    const PlacedPart piece = piece_met(sweeper, hit);
    return greater(gap_along(piece, middle, stance->level),
                   gap_along(piece, middle, vec_neg(stance->level)));
}

Hit shv_main_floor(const Sweeper *sweeper, const Stance *stance) {
    const Hits *met = &sweeper->scratch->met;
    Hit main = met->count > 0 ? met->items[0] : (Hit){0};
    main.normal = stance->up; /* if it is wedged */
    double least = INFINITY;
    for (const Hit *hit = met->items; hit < met->items + met->count; hit++) {
        if (facing_of(stance, hit->normal) == FACING_FLOOR) {
            const double aside = met->count > 1 ? distance_aside(sweeper, stance, hit) : 0;
            main = aside < least ? *hit : main;
            least = lesser(aside, least);
        }
    }
    return main;
}

bool shv_keeps_floor(const Sweeper *sweeper, const Stance *stance, shv_vec2 travel) {
    const Hits *met = &sweeper->scratch->met;
    for (const Hit *hit = met->items; hit < met->items + met->count; hit++) {
        const Gap pressed =
            shv_hit_gap(sweeper, hit, vec_add_scaled(travel, hit->normal, -sweeper->probe));
        if (pressed.distance <= sweeper->tolerance - sweeper->probe &&
            facing_of(stance, pressed.normal) == FACING_FLOOR) {
            return true;
        }
    }
    return false;
}

double shv_share_before_pit(Sweeper *sweeper, const Stance *stance, shv_vec2 travel) {
    /* Sunk a little and sliding back from the end, the body meets its floor at the brink. */
    const shv_vec2 start = sweeper->at;
    const Hits *met = &sweeper->scratch->met;
    double back = INFINITY;
    sweeper->at = vec_add_scaled(vec_add(start, travel), stance->up, -2 * sweeper->probe);
    for (const Hit *hit = met->items; hit < met->items + met->count; hit++) {
        const bool is_under =
            shv_hit_gap(sweeper, hit, (shv_vec2){0, 0}).distance < -sweeper->tolerance;
        back = lesser(back, is_under ? 0 : shv_entry_time(sweeper, hit, vec_neg(travel)));
    }
    bool is_pit = back > 0 && back < 1;
    if (is_pit) {
        sweeper->at = vec_add(start, travel);
        is_pit = shv_drop(sweeper, stance, trial_fall(sweeper));
    }
    if (is_pit) {
        sweeper->at = vec_add_scaled(start, travel, 1 - back);
        is_pit = !shv_drop(sweeper, stance, trial_fall(sweeper));
    }
    sweeper->at = start;
    return is_pit ? 1 - back : 1;
}
