#include "world/floors/floors.h"

enum { MOST_SLIDES = 64, SLIDES_WHEN_WEDGED = 4 };

static Drop slide_down(Sweeper *sweeper, const Stance *stance, double fall) {
    const shv_vec2 start = sweeper->at;
    const shv_vec2 heading = vec_scale(stance->up, fall < 0 ? 1 : -1);
    shv_vec2 way = heading; /* for each unit that is left */
    double left = fabs(fall);
    HitLog *met = &sweeper->room->of_drops;
    const int first = met->count;
    for (int slides = 0, in_place = 0; slides < MOST_SLIDES; slides++) {
        /* Looking a little farther finds a floor that the fall only just reaches. */
        const double sought = left + sweeper->probe / vec_length(way);
        const Impact impact = shv_sweep(sweeper, vec_scale(way, sought));
        const Hit *hit = impact.squarest;
        if (!hit) {
            sweeper->at = vec_add_scaled(sweeper->at, way, left);
            break;
        }
        const double made = hit->time * sought;
        const shv_vec2 before = sweeper->at;
        sweeper->at = vec_add_scaled(before, way, made);
        const bool is_on_ledge = fall >= 0 && shv_mark_ledges(sweeper, stance, impact.all);
        const bool stops = is_on_ledge || -vec_dot(hit->normal, heading) >= stance->least_cosine;
        sweeper->at = stops ? sweeper->at : vec_add_scaled(before, way, lesser(made, left));
        for (int i = 0; i < impact.all.count; i++) {
            (void)ARRAY_APPEND(&sweeper->work->memory, *met, impact.all.items[i]);
        }
        in_place = made < sweeper->probe ? in_place + 1 : 0;
        if (stops || in_place == SLIDES_WHEN_WEDGED) {
            /* A body at rest must not creep, however finely. */
            const double least = stops && slides == 0 ? sweeper->tolerance : 2 * sweeper->probe;
            sweeper->at =
                vec_dot(heading, vec_sub(sweeper->at, start)) < least ? start : sweeper->at;
            return (Drop){true, hits_since(met, first)};
        }
        left = greater(left - made, 0);
        way = vec_add_scaled(heading, hit->normal, -lesser(vec_dot(heading, hit->normal), 0));
        (void)shv_clear_lip(sweeper, *hit, heading);
    }
    return (Drop){false, hits_since(met, first)};
}

static bool are_all_sheer_walls(Hits met, const Stance *stance) {
    for (int i = 0; i < met.count; i++) {
        if (fabs(vec_dot(met.items[i].normal, stance->up)) > OTHER_FACE) {
            return false;
        }
    }
    return true;
}

Drop shv_drop(Sweeper *sweeper, const Stance *stance, double fall) {
    const shv_vec2 start = sweeper->at;
    const Drop drop = slide_down(sweeper, stance, fall);
    if (!drop.is_stopped || !are_all_sheer_walls(drop.met, stance)) {
        return drop;
    }
    /* A shaft that fits exactly may taper by a float's rounding, which must not hold a body up. */
    Sweeper squeezed = *sweeper;
    squeezed.at = start;
    squeezed.tolerance *= SQUEEZE;
    const Drop again = slide_down(&squeezed, stance, fall);
    squeezed.tolerance = sweeper->tolerance;
    *sweeper = squeezed;
    return again;
}

Hits shv_underfoot(Sweeper *sweeper, const Stance *stance) {
    const shv_vec2 start = sweeper->at;
    const Drop drop = shv_drop(sweeper, stance, trial_fall(sweeper));
    const double fallen = vec_dot(stance->up, vec_sub(start, sweeper->at));
    sweeper->at = start;
    return drop.is_stopped && fallen <= sweeper->probe ? drop.met : (Hits){0};
}

double shv_distance_aside(const Sweeper *sweeper, shv_vec2 aside, const Hit *hit) {
    const PlacedPart middle = {shv_circle(0),
                               {vec_add(body_inner_point(sweeper->body), sweeper->at), {1, 0}}};
    const PlacedPart piece = piece_met(sweeper, hit);
    return gap_beside(piece, middle, aside);
}

Hit shv_main_floor(const Sweeper *sweeper, const Stance *stance, Hits underfoot) {
    ASSUME(underfoot.count > 0);
    Hit main = underfoot.items[0];
    main.normal = stance->up; /* if it is wedged */
    double least = INFINITY;
    for (int each = 0; each < underfoot.count; each++) {
        const Hit *hit = &underfoot.items[each];
        if (is_floor(stance, hit)) {
            const double aside =
                underfoot.count > 1 ? shv_distance_aside(sweeper, stance->level, hit) : 0;
            main = aside < least ? *hit : main;
            least = lesser(aside, least);
        }
    }
    return main;
}

bool shv_keeps_floor(const Sweeper *sweeper, const Stance *stance, Hits underfoot,
                     shv_vec2 travel) {
    for (int each = 0; each < underfoot.count; each++) {
        const Hit *hit = &underfoot.items[each];
        const Gap pressed =
            shv_hit_gap(sweeper, hit, vec_add_scaled(travel, hit->normal, -sweeper->probe));
        if (pressed.distance <= sweeper->tolerance - sweeper->probe &&
            facing_of(stance, pressed.normal) == FACING_FLOOR) {
            return true;
        }
    }
    return false;
}

/* How high the body comes to rest if it is let fall, or minus infinity if that is far down. */
static double resting_height(Sweeper *sweeper, const Stance *stance, shv_vec2 from) {
    const shv_vec2 start = sweeper->at;
    sweeper->at = vec_add(start, from);
    const bool is_stopped =
        shv_drop(sweeper, stance, rect_extent(sweeper->body->extent)).is_stopped;
    const double height = vec_dot(sweeper->at, stance->up);
    sweeper->at = start;
    return is_stopped ? height : -INFINITY;
}

double shv_share_before_pit(Sweeper *sweeper, const Stance *stance, Hits underfoot,
                            shv_vec2 travel) {
    /* At the brink, the last of the body leaves the last piece that it stands on. */
    const double way = vec_dot(travel, stance->level);
    const shv_vec2 forward = vec_scale(stance->level, copysign(1, way));
    double to_brink = 0;
    for (int each = 0; each < underfoot.count; each++) {
        const Hit *hit = &underfoot.items[each];
        to_brink = greater(to_brink,
                           -gap_along(piece_met(sweeper, hit), own_piece(sweeper, hit), forward));
    }
    if (to_brink <= sweeper->tolerance || to_brink >= fabs(way)) {
        return 1;
    }
    const double share = to_brink / fabs(way);
    /* A pit lies lower than both of its sides. */
    const double rim =
        lesser(resting_height(sweeper, stance, travel), vec_dot(sweeper->at, stance->up));
    return resting_height(sweeper, stance, vec_scale(travel, share)) < rim - trial_fall(sweeper)
               ? share
               : 1;
}

double shv_share_of_push_before_pit(const Bodies *bodies, Work *work, SweepRoom *room, int index,
                                    shv_vec2 travel) {
    const Body *body = bodies_at(bodies, index);
    if (!body_is_upright(body) || !body_is_pushable(body) || role_of(bodies, index).is_held ||
        vec_length(travel) <= body_tolerance(body)) {
        return 1;
    }
    const Stance stance = shv_stance(body);
    Sweeper sweeper = shv_sweeper(bodies, work, room, index, vec_length(travel));
    const Hits underfoot = shv_underfoot(&sweeper, &stance);
    return underfoot.count == 0 || shv_keeps_floor(&sweeper, &stance, underfoot, travel)
               ? 1
               : shv_share_before_pit(&sweeper, &stance, underfoot, travel);
}
