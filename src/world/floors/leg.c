#include "world/floors/leg.h"

#include "world/sweep/slip.h"

enum { MOST_TURNS = 6, STEP_TRIES = 4, MOST_CATCHES = 2 };

/* How much a surface rises for each unit that the leg goes forward. */
static double gradient_of(const Leg *leg, shv_vec2 normal) {
    return -vec_dot(normal, leg->forward) / vec_dot(normal, leg->stance.up);
}

static void aim(Leg *leg, double gradient) {
    leg->gradient = gradient;
    leg->travel = vec_scale(vec_add_scaled(leg->forward, leg->stance.up, gradient), leg->length);
}

static bool is_ledge_ahead(const Leg *leg, const Hit *hit) {
    return hit->is_ledge && vec_dot(hit->normal, leg->forward) < 0;
}

/* The gradient of the floor which rises most, or 0 if there is none to walk along. */
static double gradient_underfoot(const Leg *leg) {
    double steepest = -INFINITY;
    for (int each = 0; each < leg->underfoot.count; each++) {
        const Hit *hit = &leg->underfoot.items[each];
        if (is_floor(&leg->stance, hit) && !is_ledge_ahead(leg, hit)) {
            steepest = greater(steepest, hit->is_ledge ? -leg->stance.gradient
                                                       : gradient_of(leg, hit->normal));
        }
    }
    return isinf(steepest) ? 0 : steepest;
}

/* The height from which a lip is measured, above the body's lowest point. A body
 * that stands on nothing but the ledge ahead is on its way over that already. */
static double height_underfoot(const Leg *leg) {
    double behind = -INFINITY;
    double ahead = 0;
    for (int each = 0; each < leg->underfoot.count; each++) {
        const Hit *hit = &leg->underfoot.items[each];
        if (is_floor(&leg->stance, hit)) {
            double *height = is_ledge_ahead(leg, hit) ? &ahead : &behind;
            *height = greater(*height, shv_height_of_touch(&leg->sweeper, &leg->stance, hit));
        }
    }
    return isinf(behind) ? ahead : behind;
}

static double highest_step(const Leg *leg) {
    return leg->underfoot.count > 0 ? height_underfoot(leg) + leg->sweeper.body->def.step_up : 0;
}

/* Whether a sweep down has ended on a floor, which the body touches no higher than this. */
static bool is_on_floor_within(const Leg *leg, Hits hits, double height) {
    bool is_on_floor = false;
    (void)shv_mark_ledges(&leg->sweeper, &leg->stance, hits);
    for (int each = 0; each < hits.count; each++) {
        const Hit *hit = &hits.items[each];
        is_on_floor =
            is_on_floor || (is_floor(&leg->stance, hit) &&
                            shv_height_of_touch(&leg->sweeper, &leg->stance, hit) <= height);
    }
    return is_on_floor;
}

/* Rises, goes on, and comes down on a floor. */
static bool step_up(Leg *leg, double flush) {
    Sweeper *sweeper = &leg->sweeper;
    const shv_vec2 up = leg->stance.up;
    const shv_vec2 start = sweeper->at;
    const double highest = highest_step(leg) + flush;
    if (highest <= BOTH_FLUSH * flush) {
        return false;
    }
    (void)shv_advance(sweeper, vec_scale(up, highest));
    const shv_vec2 raised = sweeper->at;
    (void)shv_advance(sweeper, vec_scale(leg->forward, leg->length));
    double way = vec_dot(leg->forward, vec_sub(sweeper->at, raised));
    /* On stairs the whole way may bring a round foot down on the step after the next. */
    for (int tries = 0; tries < STEP_TRIES && way > sweeper->tolerance; tries++) {
        sweeper->at = vec_add_scaled(raised, leg->forward, way);
        const Hits below =
            shv_advance(sweeper, vec_add_scaled(vec_sub(start, raised), up, -sweeper->probe)).all;
        if (below.count == 0 ||
            is_on_floor_within(
                leg, below, highest + sweeper->probe - vec_dot(up, vec_sub(sweeper->at, start)))) {
            leg->length = lesser(way, leg->length);
            return true;
        }
        way /= 2;
    }
    sweeper->at = start;
    return false;
}

static void block(Leg *leg) {
    leg->travel = (shv_vec2){0, 0};
    leg->is_blocked = true;
}

static int first_that_gives_way(const Leg *leg, Hits hits) {
    for (const Hit *hit = hits.items; hit < hits.items + hits.count; hit++) {
        if (facing_of(&leg->stance, hit->normal) != FACING_FLOOR &&
            body_gives_way(leg->sweeper.bodies, hit->body, leg->sweeper.rank)) {
            return hit->body;
        }
    }
    return NO_BODY;
}

/* Answers a surface that is in the way from the very start. Returns whether to look again. */
static bool answer(shv_world *world, Leg *leg, Hit hit, Hits hits) {
    Sweeper *sweeper = &leg->sweeper;
    const Facing facing = facing_of(&leg->stance, hit.normal);
    const int pressed = facing == FACING_FLOOR ? NO_BODY : first_that_gives_way(leg, hits);
    const shv_vec2 start = sweeper->at;
    if (facing == FACING_WALL && leg->underfoot.count > 0 &&
        step_up(leg, sweeper_flush(sweeper, hit.body))) {
        /* One that pushes something cannot step at once. The slide lifts it as it does a crate. */
        leg->has_stepped = !sweeper->passes_pushed;
        sweeper->at = leg->has_stepped ? sweeper->at : start;
        leg->travel = vec_scale(leg->forward, leg->has_stepped ? 0 : leg->length);
        return false;
    }
    if (pressed != NO_BODY) {
        leg->pressed = leader_of(&world->bodies, pressed);
        sweeper->passes_pushed = true;
        return true;
    }
    if (facing == FACING_WALL && leg->may_slip && !sweeper->passes_pushed &&
        shv_slip_aside(sweeper, leg->forward, leg->forward)) {
        leg->underfoot.count = 0;
        aim(leg, 0);
        return true;
    }
    if (facing != FACING_FLOOR) {
        world_report_hits(world, hits);
    }
    if (facing == FACING_WALL) {
        block(leg);
        return false;
    }
    /* A floor that falls away is met only by its lip at a crest, so the leg keeps its aim. */
    if (facing == FACING_FLOOR && gradient_of(leg, hit.normal) < leg->gradient - OTHER_FACE) {
        hit.normal = vec_unit(vec_add_scaled(leg->stance.up, leg->forward, -leg->gradient));
    }
    aim(leg, gradient_of(leg, hit.normal));
    /* A body with a load on its head needs a push to get over a lip. */
    return shv_clear_lip(sweeper, hit, leg->forward) || leg->is_alone;
}

/* How near a surface must be to count as at the start. A seam may have two lips a hair apart. A leg
 * that cleared one and ended at a crate a hair beyond it would only slide back. */
static double nearness(const Leg *leg, const Hit *hit) {
    const Sweeper *sweeper = &leg->sweeper;
    const bool is_on_lip = !vec_equal(sweeper->at, (shv_vec2){0, 0});
    return is_floor(&leg->stance, hit) ||
                   (is_on_lip && body_gives_way(sweeper->bodies, hit->body, sweeper->rank))
               ? HIGHEST_LIP * sweeper_flush(sweeper, hit->body)
               : sweeper->tolerance;
}

/* A leg turns along any floor or ceiling that is in its way, and ends at the next surface. */
static void find_way(shv_world *world, Leg *leg) {
    for (int turns = 0; turns < MOST_TURNS; turns++) {
        const Impact impact = shv_sweep(&leg->sweeper, leg->travel);
        const Hit *hit = impact.squarest;
        if (!hit || hit->time * leg->length > nearness(leg, hit)) {
            const bool meets_body = hit && !is_floor(&leg->stance, hit) &&
                                    body_gives_way(leg->sweeper.bodies, hit->body, INT_MAX);
            /* One that follows another would catch up with it in leg after leg. */
            if (meets_body && leg->catches++ >= MOST_CATCHES) {
                leg->sweeper.passes_pushed = true;
                leg->sweeper.rank = INT_MAX;
                continue;
            }
            leg->travel = vec_scale(leg->travel, hit ? hit->time : 1);
            leg->length *= hit ? hit->time : 1;
            return;
        }
        if (!answer(world, leg, *hit, impact.all)) {
            return;
        }
    }
    block(leg);
}

void shv_plan_leg(shv_world *world, Leg *leg, Stride *stride, bool is_carried) {
    ASSUME(stride->left != 0 && stride->body == leg->sweeper.index);
    leg->sweeper.rank = is_carried ? INT_MAX : leg->sweeper.body->def.rank;
    leg->forward = vec_scale(leg->stance.level, copysign(1, stride->left));
    leg->length = lesser(fabs(stride->left), stride->longest);
    leg->sweeper.highest_lip = 0;
    leg->underfoot = shv_underfoot(&leg->sweeper, &leg->stance);
    const Order *order = order_of(&world->step, stride->body);
    leg->may_slip = !is_carried && !order->wish->no_slip;
    leg->sweeper.highest_lip =
        greater(highest_step(leg), leg->may_slip ? leg->sweeper.body->def.slip : 0);
    leg->has_stepped = leg->is_blocked = false;
    leg->pressed = NO_BODY;
    const double gradient = gradient_underfoot(leg);
    aim(leg, order && order->fall < 0 ? greater(gradient, 0) : gradient);
    leg->catches = stride->catches;
    find_way(world, leg);
    stride->catches = leg->catches;
    leg->sweeper.highest_lip = 0;
}

double shv_height_of_step(shv_world *world, int body, double way, int rank) {
    Leg leg = {.sweeper = world_sweeper(world, body, fabs(way)),
               .stance = shv_stance(world_body(world, body)),
               .length = fabs(way)};
    Sweeper *sweeper = &leg.sweeper;
    leg.forward = vec_scale(leg.stance.level, copysign(1, way));
    leg.underfoot = shv_underfoot(sweeper, &leg.stance);
    sweeper->highest_lip = highest_step(&leg);
    sweeper->passes_pushed = true;
    sweeper->rank = rank;
    const Hit *lip = shv_sweep(sweeper, vec_scale(leg.forward, trial_fall(sweeper))).squarest;
    return lip && leg.underfoot.count > 0 && step_up(&leg, sweeper_flush(sweeper, lip->body))
               ? vec_dot(leg.stance.up, sweeper->at)
               : 0;
}
