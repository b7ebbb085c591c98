/* shv_world_step and shv_world_try. */
#include "world/floors/falls.h"
#include "world/floors/riders.h"
#include "world/push/depenetrate.h"
#include "world/push/slide.h"
#include "world/step/belts.h"
#include "world/step/bullets.h"
#include "world/step/machines.h"
#include "world/step/orders.h"
#include "world/step/sensors.h"
#include "world/step/walkers.h"

static void swap_visits(Carryover *one, Carryover *other) {
    const Carryover first = *one;
    one->visits = other->visits;
    other->visits = first.visits;
}

/* For the picture, as shv_world_move does it. A walker that met nothing has not looked yet. */
static void report_ghosts_of_walkers(shv_world *world) {
    const Carryover *next = &world->step.next;
    for (int i = 0; i < next->visits.count; i++) {
        const int body = (int)next->visits.items[i].body.index;
        if (order_of(&world->step, body) &&
            (i == 0 || (int)next->visits.items[i - 1].body.index != body)) {
            shv_report_ghosts(world, body);
        }
    }
}

static void run_orders(shv_world *world) {
    step_renew_budget(&world->step, &world->work, EXACT_BUDGET);
    if (world->step.has_machines) {
        const ReportMark start = report_mark(&world->report);
        shv_run_machines(world);
        step_renew_budget(&world->step, &world->work, EXACT_BUDGET);
        shv_carry_riders(world, start, PHASE_MACHINES);
    }
    step_renew_budget(&world->step, &world->work, EXACT_BUDGET);
    world->step.ridden_count = world->report.moved.count;
    shv_run_walkers(world);
    shv_run_falls(world);
    shv_finish_bullets(world);
}

static void run_step(shv_world *world) {
    Step *step = &world->step;
    shv_watch_ghosts(world, &world->carryover); /* for what was added, changed or removed since */
    shv_fire_bullets(world);
    step_renew_budget(step, &world->work, CLEARING_BUDGET);
    step->was_cut_short |= !shv_depenetrate_for_a_while(world);
    step_renew_budget(step, &world->work, SLIDING_BUDGET);
    const ReportMark start = report_mark(&world->report);
    shv_run_belts(world);
    step_renew_budget(step, &world->work, EXACT_BUDGET);
    shv_carry_riders(world, start, PHASE_BELTS);
    step->carried_count = world->report.moved.count;
    run_orders(world);
    swap_visits(&step->next, &step->spare);
    shv_watch_ghosts(world, &step->spare);
    report_ghosts_of_walkers(world);
}

/* Makes the world remember what the step found. This cannot fail. */
static void commit(shv_world *world) {
    const Carryover before = world->carryover;
    world->carryover = world->step.next;
    world->step.next = before;
    shv_depenetrate_commit(world);
    for (int i = 0; i < world->report.events.count; i++) {
        const shv_event *event = &world->report.events.items[i];
        if (event->kind == SHV_EVENT_CRUSHED || event->kind == SHV_EVENT_STUCK) {
            shv_bodies_set_trapped(&world->bodies, (int)event->b.index,
                                   event->kind == SHV_EVENT_STUCK ? MARK_STUCK : MARK_CRUSHED);
        }
    }
    for (int i = 0; i < world->report.moved.count && world->bodies.stuck_count > 0; i++) {
        const shv_moved *moved = &world->report.moved.items[i];
        const shv_rect extent = world_body(world, (int)moved->id.index)->extent;
        shv_bodies_wake_near(&world->bodies, rect_moved(extent, moved->from));
    }
}

/* Puts the bodies back, and leaves the report as it is. */
static void undo(shv_world *world) {
    for (int i = world->report.moved.count - 1; i >= 0; i--) {
        const shv_moved *moved = &world->report.moved.items[i];
        shv_bodies_put(&world->bodies, (int)moved->id.index, moved->from);
    }
    for (int i = 0; i < world->step.orders.count; i++) {
        const Order *order = &world->step.orders.items[i];
        shv_body body = world_body(world, order->body)->def;
        body.shape = order->shape;
        body.angle = order->angle;
        shv_bodies_set(&world->bodies, order->body, &body);
    }
}

static shv_world_step_result result_of(shv_world *world, size_t count) {
    const Report *report = &world->report;
    for (int i = 0; i < world->step.orders.count; i++) {
        const Order *order = &world->step.orders.items[i];
        order->outcome->position = world_body(world, order->body)->def.position;
        order->outcome->angle = world_body(world, order->body)->def.angle;
    }
    shv_report_close(&world->report, &world->bodies);
    return (shv_world_step_result){.status = world->step.was_cut_short ? SHV_WORK_LIMIT : SHV_OK,
                                   .bad_wish = count,
                                   .outcomes = world->step.outcomes.items,
                                   .events = report->events.items,
                                   .event_count = (size_t)report->events.count,
                                   .moved = report->moved.items,
                                   .moved_count = (size_t)report->moved.count,
                                   .contacts = report->contacts.items,
                                   .contact_count = (size_t)report->contacts.count,
                                   .queries = world->work.queries,
                                   .queries_saved = queries_saved(&world->bodies, &world->work)};
}

static shv_status begin_step(shv_world *world, const shv_wish *wishes, size_t count,
                             size_t *bad_wish) {
    Step *step = &world->step;
    work_start(&world->work, 0);
    step->was_cut_short = false;
    step->carried_count = step->ridden_count = 0;
    step->next.pressures.count = 0;
    const shv_status status = shv_orders_take(world, wishes, count, bad_wish);
    if (status != SHV_OK) {
        return status;
    }
    step_renew_budget(step, &world->work, EXACT_BUDGET);
    const bool is_ready =
        shv_report_open(&world->report, &world->work.memory, &world->bodies, true) &&
        shv_crowd_index_pressures(&step->crowd, &world->bodies, &world->work, &world->carryover);
    return is_ready ? SHV_OK : SHV_OUT_OF_MEMORY;
}

shv_world_step_result shv_world_step(shv_world *world, const shv_wish *wishes, size_t count) {
    shv_world_step_result result = {.status = SHV_INVALID_ARGUMENT, .bad_wish = count};
    if (!world || (!wishes && count > 0)) {
        return result;
    }
    result.status = begin_step(world, wishes, count, &result.bad_wish);
    if (result.status == SHV_OK) {
        run_step(world);
        if (world->work.memory.failed) {
            undo(world);
            for (int i = 0; i < world->bodies.all.count; i++) {
                shv_bodies_mark_dirty(&world->bodies, i);
            }
            result.status = SHV_OUT_OF_MEMORY;
        } else {
            result = result_of(world, count);
            commit(world);
            const bool is_stuck = result.status == SHV_OK && world->bodies.stuck_count > 0;
            result.status = is_stuck ? SHV_STUCK : result.status;
        }
    }
    shv_orders_drop(world);
    return result;
}

shv_world_step_result shv_world_try(shv_world *world, const shv_wish *wish) {
    shv_world_step_result result = {.status = SHV_INVALID_ARGUMENT, .bad_wish = 1};
    if (!world || !wish) {
        return result;
    }
    result.status = begin_step(world, wish, 1, &result.bad_wish);
    if (result.status == SHV_OK) {
        shv_fire_bullets(world);
        run_orders(world);
        if (world->work.memory.failed) {
            result.status = SHV_OUT_OF_MEMORY;
        } else {
            result = result_of(world, 1);
        }
        undo(world);
    }
    shv_orders_drop(world);
    return result;
}
