#include "world/floors/strides.h"

#include "world/floors/leg.h"
#include "world/push/plan.h"
#include "world/step/together.h"

/* A leg ends at each change of slope, so a stride may need more than its length calls for. */
enum { LEGS_PER_SUBSTEP = 4, SPARE_LEGS = 16 };

void shv_add_stride(shv_world *world, Strides *strides, int body, double way) {
    const Mover mover = plain_mover(body, (shv_vec2){way, 0});
    const int substeps = shv_plan_slide(&world->bodies, &mover);
    const Stride stride = {.left = way,
                           .longest = fabs(way) / substeps,
                           .body = body,
                           .legs_left = LEGS_PER_SUBSTEP * substeps + SPARE_LEGS};
    (void)ARRAY_PUSH(&world->work.memory, strides->all, stride);
}

static bool has_ledge(Hits hits) {
    bool has_any = false;
    for (int i = 0; i < hits.count; i++) {
        has_any = has_any || hits.items[i].is_ledge;
    }
    return has_any;
}

/* A round foot rolls down round a ledge faster than any floor falls away, and so on into a pit that
 * it just fits. That counts as a drop that was stopped. */
static Drop roll_down(Sweeper *sweeper, const Stance *stance) {
    const double flank = shv_height_of_flank(sweeper, stance);
    if (flank <= sweeper->probe) {
        return (Drop){0};
    }
    const Drop drop = shv_drop(sweeper, stance, flank + trial_fall(sweeper));
    const shv_vec2 aside = vec_scale(stance->level, trial_fall(sweeper));
    return (Drop){drop.is_stopped ? has_ledge(drop.met)
                                  : shv_sweep(sweeper, aside).squarest &&
                                        shv_sweep(sweeper, vec_neg(aside)).squarest,
                  drop.met};
}

void shv_keep_to_floor(shv_world *world, Sweeper *sweeper, const Stance *stance, double drop) {
    Order *order = order_of(&world->step, sweeper->index);
    const shv_vec2 start = sweeper->at;
    if (order && order->fall < 0) {
        return;
    }
    Drop down = shv_drop(sweeper, stance, drop);
    if (!down.is_stopped) {
        sweeper->at = start;
        down = roll_down(sweeper, stance);
    }
    if (down.is_stopped) {
        report_walls(world, stance, down.met);
        return;
    }
    sweeper->at = start;
    /* Some of its fall comes now, or the rest of its way could take it over a pit. */
    if (order && order->fall > 0) {
        const double tip = lesser(order->fall / 2, TIP * rect_extent(sweeper->body->extent));
        report_walls(world, stance, shv_drop(sweeper, stance, tip).met);
        order->fall -= tip;
    }
}

static bool goes_on_after(const shv_world *world, const Stride *stride, double length) {
    return fabs(stride->left) - length >
               NEGLIGIBLE * body_tolerance(world_body(world, stride->body)) &&
           stride->legs_left > 1;
}

static void end_leg(const shv_world *world, Stride *stride, double length) {
    stride->left = goes_on_after(world, stride, length)
                       ? copysign(fabs(stride->left) - length, stride->left)
                       : 0;
    stride->legs_left--;
}

/* The stride of the body that a leg presses, if that has stopped at a bend and will go on. */
static const Stride *stride_to_wait_for(const shv_world *world, const Strides *strides,
                                        const Stride *stride) {
    const int place = stride->pressed == NO_BODY ? 0 : strides->place_of.items[stride->pressed];
    const Stride *ahead = place > 0 ? &strides->all.items[place - 1] : NULL;
    const bool waits = ahead && ahead->leg < stride->leg && stride->legs_left > SPARE_LEGS / 2 &&
                       goes_on_after(world, ahead, ahead->leg) &&
                       ahead->left * stride->left *
                               vec_dot(world_body(world, ahead->body)->def.up,
                                       world_body(world, stride->body)->def.up) >
                           0;
    return waits ? ahead : NULL;
}

/* Shortens the legs that would push such a body. `movers` are those of the strides in company. */
static void keep_in_step(shv_world *world, Strides *strides, Mover *movers) {
    const Ints *places = &strides->in_company;
    /* Back and forth, so that a queue takes few passes whichever end was added first. */
    for (int pass = 0, changes = 1; changes > 0; pass++) {
        changes = 0;
        for (int each = 0; each < places->count; each++) {
            const int i = pass % 2 ? places->count - 1 - each : each;
            Stride *stride = &strides->all.items[places->items[i]];
            const Stride *ahead = stride_to_wait_for(world, strides, stride);
            if (ahead) {
                movers[i].wish = vec_scale(movers[i].wish, ahead->leg / stride->leg);
                stride->leg = ahead->leg;
                changes++;
            }
        }
    }
}

static bool is_alone_in_reach(const shv_world *world, const Sweeper *sweeper) {
    const Ints *nearby = &sweeper->room->nearby;
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        if (body_is_pushable(other) && bodies_meet(sweeper->body, other)) {
            return false;
        }
    }
    return partner_of(&world->bodies, sweeper->index) == sweeper->index;
}

/* The usual case, and the quickest: a lone walker has a free way along a level floor. Its fall can
 * be in nobody's way, so that is dealt with too while its neighbours are at hand. */
static bool walk_level(shv_world *world, Leg *leg, Stride *stride) {
    Sweeper *sweeper = &leg->sweeper;
    Order *order = order_of(&world->step, stride->body);
    const shv_vec2 travel = vec_scale(leg->stance.level, stride->left);
    sweeper->highest_lip = greater(sweeper->body->def.step_up, sweeper->body->def.slip);
    if (order->fall <= 0 || fabs(stride->left) > stride->longest ||
        shv_sweep(sweeper, travel).squarest) {
        return false;
    }
    sweeper->highest_lip = 0;
    sweeper->at = travel;
    const Drop drop = shv_drop(sweeper, &leg->stance, lesser(order->fall, trial_fall(sweeper)));
    if (!drop.is_stopped || !vec_equal(sweeper->at, travel) ||
        !shv_keeps_floor(sweeper, &leg->stance, drop.met, vec_neg(travel))) {
        sweeper->at = (shv_vec2){0, 0};
        return false;
    }
    world_report_hits(world, drop.met);
    world_follow(world, sweeper);
    order->outcome->landed = true;
    order->landed_stamp = sweeper->body->stamp;
    stride->left = 0;
    return true;
}

static void make_leg_alone(shv_world *world, Leg *leg) {
    Sweeper *sweeper = &leg->sweeper;
    const bool needs_floor = leg->underfoot.count > 0 && !leg->has_stepped && !leg->is_blocked &&
                             !shv_keeps_floor(sweeper, &leg->stance, leg->underfoot, leg->travel);
    const double share =
        needs_floor ? shv_share_before_pit(sweeper, &leg->stance, leg->underfoot, leg->travel) : 1;
    leg->length *= share;
    sweeper->at = vec_add_scaled(sweeper->at, leg->travel, share);
    if (needs_floor) {
        const double rise = greater(vec_dot(sweeper->at, leg->stance.up), 0);
        shv_keep_to_floor(world, sweeper, &leg->stance,
                          rise + drop_within(sweeper, &leg->stance, leg->length));
    }
    world_follow(world, sweeper);
}

/* Two strides of one length see each other if they could meet. */
static Sweeper sweeper_of_stride(shv_world *world, const Stride *stride) {
    return world_sweeper(world, stride->body, 2 * stride->longest);
}

static void open_leg(shv_world *world, Leg *leg, const Stride *stride) {
    leg->sweeper = sweeper_of_stride(world, stride);
    leg->stance = shv_stance(leg->sweeper.body);
    leg->is_alone = !stride->is_overtaken && is_alone_in_reach(world, &leg->sweeper);
}

/* A shorter stride does not see so far, and must be told of a longer one. */
static void warn_shorter_strides(shv_world *world, Strides *strides) {
    double shortest = INFINITY;
    for (Stride *stride = strides->all.items; stride < strides->all.items + strides->all.count;
         stride++) {
        shortest = lesser(shortest, stride->longest);
        stride->is_overtaken = false;
    }
    for (const Stride *stride = strides->all.items;
         stride < strides->all.items + strides->all.count; stride++) {
        const double shorter = (1 - OTHER_FACE) * stride->longest;
        const Ints *nearby =
            shortest < shorter ? &sweeper_of_stride(world, stride).room->nearby : NULL;
        for (int i = 0; nearby && i < nearby->count; i++) {
            const int place = strides->place_of.items[leader_of(&world->bodies, nearby->items[i])];
            if (place > 0 && strides->all.items[place - 1].longest < shorter &&
                bodies_may_collide(&world->bodies, stride->body, nearby->items[i])) {
                strides->all.items[place - 1].is_overtaken = true;
            }
        }
    }
}

static Mover leg_in_company(shv_world *world, Stride *stride, bool is_carried) {
    Leg leg;
    open_leg(world, &leg, stride);
    leg.is_alone = false;
    shv_plan_leg(world, &leg, stride, is_carried);
    world_follow(world, &leg.sweeper);
    stride->leg = leg.length;
    stride->pressed = leg.has_stepped ? NO_BODY : leg.pressed;
    stride->left = leg.is_blocked ? 0 : stride->left;
    Mover mover = walker(leg.sweeper.body, stride->body, leg.travel);
    /* Held back, a body that goes down a slope is also held up. That must not make it stronger. */
    mover.weight /= leg.gradient < 0 ? 1 + leg.gradient * leg.gradient : 1;
    return mover;
}

/* In a crowd a leg would end at every neighbour. So it goes level, and its lines turn it. */
static Mover leg_in_crowd(const shv_world *world, Stride *stride) {
    const Body *body = world_body(world, stride->body);
    stride->leg = lesser(fabs(stride->left), stride->longest);
    stride->pressed = NO_BODY;
    return walker(body, stride->body,
                  vec_scale(vec_perp(vec_unit(body->def.up)), copysign(stride->leg, stride->left)));
}

ReportMark shv_take_legs(shv_world *world, Strides *strides, Movers *movers, bool are_carried) {
    if (strides->all.count == 0 ||
        !shv_ints_pad(&strides->place_of, &world->work.memory, world->bodies.all.count)) {
        strides->all.count = 0;
        return report_mark(&world->report);
    }
    for (int i = 0; i < strides->all.count; i++) {
        strides->place_of.items[strides->all.items[i].body] = i + 1;
    }
    warn_shorter_strides(world, strides);
    Leg leg;
    Ints *in_company = &strides->in_company;
    in_company->count = 0;
    for (int i = 0; i < strides->all.count; i++) {
        Stride *stride = &strides->all.items[i];
        open_leg(world, &leg, stride);
        if (!leg.is_alone) {
            (void)ARRAY_PUSH(&world->work.memory, *in_company, i);
            continue;
        }
        strides->place_of.items[stride->body] = 0;
        if (are_carried || !walk_level(world, &leg, stride)) {
            shv_plan_leg(world, &leg, stride, are_carried);
            make_leg_alone(world, &leg);
            end_leg(world, stride, leg.is_blocked ? INFINITY : leg.length);
        }
    }
    const ReportMark mark = report_mark(&world->report);
    const int first = movers->count;
    for (int i = 0; i < in_company->count; i++) {
        Stride *stride = &strides->all.items[in_company->items[i]];
        Mover mover = world_is_in_crowd(world, stride->body)
                          ? leg_in_crowd(world, stride)
                          : leg_in_company(world, stride, are_carried);
        mover.is_carried = are_carried;
        (void)ARRAY_PUSH(&world->work.memory, *movers, mover);
    }
    if (!world->work.memory.failed && in_company->count > 0) {
        keep_in_step(world, strides, movers->items + first);
    }
    for (int i = 0; i < in_company->count; i++) {
        Stride *stride = &strides->all.items[in_company->items[i]];
        end_leg(world, stride, stride->leg);
    }
    int count = 0;
    for (int i = 0; i < strides->all.count; i++) {
        strides->place_of.items[strides->all.items[i].body] = 0;
        strides->all.items[count] = strides->all.items[i];
        count += strides->all.items[i].left != 0;
    }
    strides->all.count = count;
    return mark;
}
