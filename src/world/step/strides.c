#include "world/step/strides.h"

#include "world/plan.h"
#include "world/step/together.h"

/* A leg ends at each change of slope, so a stride may need more than its length calls for. */
enum { LEGS_PER_SUBSTEP = 4, SPARE_LEGS = 16, MOST_TURNS = 6, STEP_TRIES = 4 };

void shv_add_stride(shv_world *world, Strides *strides, int body, double way) {
    const int substeps = shv_plan_slide(world_body(world, body), (shv_vec2){way, 0});
    const Stride stride = {way, fabs(way) / substeps, body,
                           LEGS_PER_SUBSTEP * substeps + SPARE_LEGS};
    (void)ARRAY_PUSH(&world->work.memory, *strides, stride);
}

static bool met_ledge(const Sweeper *sweeper) {
    const Hits *met = &sweeper->scratch->met;
    bool has_any = false;
    for (int i = 0; i < met->count; i++) {
        has_any = has_any || met->items[i].is_ledge;
    }
    return has_any;
}

/* A round foot rolls down round a ledge faster than any floor falls away, and so on into a pit that
 * it just fits. */
static bool roll_down(Sweeper *sweeper, const Stance *stance) {
    const double flank = shv_height_of_flank(sweeper, stance);
    if (flank <= sweeper->probe) {
        return false;
    }
    if (shv_drop(sweeper, stance, flank + trial_fall(sweeper))) {
        return met_ledge(sweeper);
    }
    const shv_vec2 aside = vec_scale(stance->level, trial_fall(sweeper));
    return shv_sweep(sweeper, aside) && shv_sweep(sweeper, vec_neg(aside));
}

void shv_keep_to_floor(shv_world *world, Sweeper *sweeper, const Stance *stance, double drop) {
    Order *order = order_of(&world->step, sweeper->index);
    const shv_vec2 start = sweeper->at;
    if (order && order->fall < 0) {
        return;
    }
    bool is_down = shv_drop(sweeper, stance, drop);
    if (!is_down) {
        sweeper->at = start;
        is_down = roll_down(sweeper, stance);
    }
    if (is_down) {
        report_walls(world, stance);
        return;
    }
    sweeper->at = start;
    /* Some of its fall comes now, or the rest of its way could take it over a pit. */
    if (order && order->fall > 0) {
        const double tip = lesser(order->fall / 2, rect_extent(sweeper->body->extent) / 128);
        (void)shv_drop(sweeper, stance, tip);
        report_walls(world, stance);
        order->fall -= tip;
    }
}

/* One leg in the making. */
typedef struct Leg {
    Sweeper sweeper;
    Stance stance;
    shv_vec2 forward; /* a level unit vector */
    double length;    /* along that */
    double gradient;
    shv_vec2 travel; /* what remains to be slid, from the sweeper's `at` */
    bool is_alone, stood, has_stepped, is_blocked;
} Leg;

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

/* After shv_stands: that of the floor which rises most, or 0 if there is none to walk along. */
static double gradient_underfoot(const Leg *leg) {
    const Hits *met = &leg->sweeper.scratch->met;
    double steepest = -INFINITY;
    for (const Hit *hit = met->items; hit < met->items + met->count; hit++) {
        if (is_floor(&leg->stance, hit) && !is_ledge_ahead(leg, hit)) {
            steepest = greater(steepest, hit->is_ledge ? -leg->stance.gradient
                                                       : gradient_of(leg, hit->normal));
        }
    }
    return isinf(steepest) ? 0 : steepest;
}

/* After shv_stands: the height from which a lip is measured, above the body's lowest point. A body
 * that stands on nothing but the ledge ahead is on its way over that already. */
static double height_underfoot(const Leg *leg) {
    const Hits *met = &leg->sweeper.scratch->met;
    double behind = -INFINITY;
    double ahead = 0;
    for (const Hit *hit = met->items; hit < met->items + met->count; hit++) {
        if (is_floor(&leg->stance, hit)) {
            double *height = is_ledge_ahead(leg, hit) ? &ahead : &behind;
            *height = greater(*height, shv_height_of_touch(&leg->sweeper, &leg->stance, hit));
        }
    }
    return isinf(behind) ? ahead : behind;
}

/* After a sweep down: whether the body is on a floor, that it touches no higher than this. */
static bool is_on_floor_within(const Leg *leg, double height) {
    const Hits *hits = &leg->sweeper.scratch->hits;
    bool is_on_floor = false;
    (void)shv_mark_ledges(&leg->sweeper, &leg->stance);
    for (const Hit *hit = hits->items; hit < hits->items + hits->count; hit++) {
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
    const double highest = height_underfoot(leg) + sweeper->body->is.step_up + flush;
    if (highest <= 2 * flush) {
        return false;
    }
    (void)shv_advance(sweeper, vec_scale(up, highest));
    const shv_vec2 raised = sweeper->at;
    (void)shv_advance(sweeper, vec_scale(leg->forward, leg->length));
    double way = vec_dot(leg->forward, vec_sub(sweeper->at, raised));
    /* On stairs the whole way may bring a round foot down on the step after the next. */
    for (int tries = 0; tries < STEP_TRIES && way > sweeper->tolerance; tries++) {
        sweeper->at = vec_add_scaled(raised, leg->forward, way);
        if (!shv_advance(sweeper, vec_add_scaled(vec_sub(start, raised), up, -sweeper->probe)) ||
            is_on_floor_within(leg, highest + sweeper->probe -
                                        vec_dot(up, vec_sub(sweeper->at, start)))) {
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

/* Answers a surface that is in the way from the very start. Returns whether to look again. */
static bool answer(shv_world *world, Leg *leg, Hit hit) {
    Sweeper *sweeper = &leg->sweeper;
    const Facing facing = facing_of(&leg->stance, hit.normal);
    const bool can_push =
        facing != FACING_FLOOR && body_gives_way(world_body(world, hit.body), sweeper->rank);
    if (facing == FACING_WALL && leg->stood && !sweeper->passes_pushed) {
        leg->has_stepped = step_up(leg, sweeper_flush(sweeper, hit.body));
        if (leg->has_stepped) {
            leg->travel = (shv_vec2){0, 0};
            return false;
        }
    }
    if (can_push) {
        sweeper->passes_pushed = true;
        return true;
    }
    if (facing != FACING_FLOOR && shv_sweep(sweeper, leg->travel)) {
        world_report_hits(world, sweeper->scratch->hits.items, sweeper->scratch->hits.count);
    }
    if (facing == FACING_WALL) {
        block(leg);
        return false;
    }
    aim(leg, gradient_of(leg, hit.normal));
    /* A body with a load on its head needs a push to get over a lip. */
    return shv_clear_lip(sweeper, hit, leg->forward) || leg->is_alone;
}

/* How near a surface must be to count as at the start. A seam may have two lips a hair apart. */
static double nearness(const Leg *leg, const Hit *hit) {
    return is_floor(&leg->stance, hit) ? 4 * sweeper_flush(&leg->sweeper, hit->body)
                                       : leg->sweeper.tolerance;
}

/* A leg turns along any floor or ceiling that is in its way, and ends at the next surface. */
static void plan_leg(shv_world *world, Leg *leg) {
    for (int turns = 0; turns < MOST_TURNS; turns++) {
        const Hit *hit = shv_sweep(&leg->sweeper, leg->travel);
        if (!hit || hit->time * leg->length > nearness(leg, hit)) {
            leg->travel = vec_scale(leg->travel, hit ? hit->time : 1);
            leg->length *= hit ? hit->time : 1;
            return;
        }
        if (!answer(world, leg, *hit)) {
            return;
        }
    }
    block(leg);
}

static void start_leg(shv_world *world, Leg *leg, const Stride *stride, bool is_carried) {
    leg->sweeper.rank = is_carried ? INT_MAX : leg->sweeper.body->is.rank;
    leg->forward = vec_scale(leg->stance.level, copysign(1, stride->left));
    leg->length = lesser(fabs(stride->left), stride->longest);
    leg->stood = shv_stands(&leg->sweeper, &leg->stance);
    leg->has_stepped = leg->is_blocked = false;
    const Order *order = order_of(&world->step, stride->body);
    const double gradient = leg->stood ? gradient_underfoot(leg) : 0;
    aim(leg, order && order->fall < 0 ? greater(gradient, 0) : gradient);
    plan_leg(world, leg);
}

static void end_leg(const Leg *leg, Stride *stride) {
    const double left = fabs(stride->left) - leg->length;
    const bool is_over =
        leg->is_blocked || left <= leg->sweeper.tolerance / 1024 || --stride->legs_left == 0;
    stride->left = is_over ? 0 : copysign(left, stride->left);
}

static bool is_alone_in_reach(const shv_world *world, const Sweeper *sweeper) {
    const Ints *nearby = &sweeper->scratch->nearby;
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        if (body_is_pushable(other) && bodies_meet(sweeper->body, other)) {
            return false;
        }
    }
    return sweeper->body->partner == 0;
}

/* The usual case, and the quickest: a lone walker has a free way along a level floor. Its fall can
 * be in nobody's way, so that is dealt with too while its neighbours are at hand. */
static bool walk_level(shv_world *world, Leg *leg, Stride *stride) {
    Sweeper *sweeper = &leg->sweeper;
    Order *order = order_of(&world->step, stride->body);
    const shv_vec2 travel = vec_scale(leg->stance.level, stride->left);
    if (order->fall <= 0 || fabs(stride->left) > stride->longest || shv_sweep(sweeper, travel)) {
        return false;
    }
    sweeper->at = travel;
    if (!shv_drop(sweeper, &leg->stance, lesser(order->fall, trial_fall(sweeper))) ||
        !vec_equal(sweeper->at, travel) ||
        !shv_keeps_floor(sweeper, &leg->stance, vec_neg(travel))) {
        sweeper->at = (shv_vec2){0, 0};
        return false;
    }
    world_report_hits(world, world->scratch.met.items, world->scratch.met.count);
    world_follow(world, sweeper);
    order->outcome->landed = true;
    order->landed_stamp = sweeper->body->stamp;
    stride->left = 0;
    return true;
}

static void make_leg_alone(shv_world *world, Leg *leg) {
    Sweeper *sweeper = &leg->sweeper;
    const bool needs_floor = leg->stood && !leg->has_stepped && !leg->is_blocked &&
                             !shv_keeps_floor(sweeper, &leg->stance, leg->travel);
    const double share = needs_floor ? shv_share_before_pit(sweeper, &leg->stance, leg->travel) : 1;
    leg->length *= share;
    sweeper->at = vec_add_scaled(sweeper->at, leg->travel, share);
    if (needs_floor) {
        const double rise = greater(vec_dot(sweeper->at, leg->stance.up), 0);
        shv_keep_to_floor(world, sweeper, &leg->stance,
                          rise + drop_within(sweeper, &leg->stance, leg->length));
    }
    world_follow(world, sweeper);
}

static void open_leg(shv_world *world, Leg *leg, int body, double reach) {
    leg->sweeper = world_sweeper(world, body, reach);
    leg->stance = shv_stance(leg->sweeper.body);
    leg->is_alone = is_alone_in_reach(world, &leg->sweeper);
}

ReportMark shv_take_legs(shv_world *world, Strides *strides, Movers *movers, bool are_carried) {
    double reach = 0;
    for (int i = 0; i < strides->count; i++) {
        reach = greater(reach, 2 * strides->items[i].longest);
    }
    Leg leg;
    Ints *in_company = &world->nearby;
    in_company->count = 0;
    for (int i = 0; i < strides->count; i++) {
        Stride *stride = &strides->items[i];
        open_leg(world, &leg, stride->body, reach);
        if (!leg.is_alone) {
            (void)ARRAY_PUSH(&world->work.memory, *in_company, i);
        } else if (are_carried || !walk_level(world, &leg, stride)) {
            start_leg(world, &leg, stride, are_carried);
            make_leg_alone(world, &leg);
            end_leg(&leg, stride);
        }
    }
    const ReportMark mark = report_mark(&world->report);
    for (int i = 0; i < in_company->count; i++) {
        Stride *stride = &strides->items[in_company->items[i]];
        open_leg(world, &leg, stride->body, reach);
        leg.is_alone = false;
        start_leg(world, &leg, stride, are_carried);
        world_follow(world, &leg.sweeper);
        end_leg(&leg, stride);
        Mover mover = walker(leg.sweeper.body, stride->body, leg.travel);
        /* Held back, a body that goes down a slope is also held up. That must not make it stronger.
         */
        mover.weight /= leg.gradient < 0 ? 1 + leg.gradient * leg.gradient : 1;
        mover.is_carried = are_carried;
        mover.needs_exact_answer = true; /* a crowd knows nothing of walls and pits */
        (void)ARRAY_PUSH(&world->work.memory, *movers, mover);
    }
    int count = 0;
    for (int i = 0; i < strides->count; i++) {
        strides->items[count] = strides->items[i];
        count += strides->items[i].left != 0;
    }
    strides->count = count;
    return mark;
}
