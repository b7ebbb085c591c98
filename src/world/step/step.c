/* shv_world_step and shv_world_try. */
#include "world/push/pushing.h"
#include "world/record/record.h"
#include "world/step/phases.h"

static void run_step(shv_world *world) {
    shv_sense_changes(world);
    shv_fire_bullets(world);
    shv_clear_overlaps(world);
    shv_run_belts(world);
    shv_run_machines(world);
    shv_run_walkers(world);
    shv_run_falls(world);
    shv_finish_bullets(world);
    shv_bring_children(world);
    shv_sense_moves(world);
}

/* The phases that carry out wishes. */
static void run_trial(shv_world *world) {
    shv_fire_bullets(world);
    shv_run_machines(world);
    shv_run_walkers(world);
    shv_run_falls(world);
    shv_finish_bullets(world);
    shv_bring_children(world);
}

/* Whatever has moved, turned or changed its shape may have left room for a stuck body. */
static void wake_the_stuck(shv_world *world) {
    for (int i = 0; i < world->report.moved.count; i++) {
        const shv_moved *moved = &world->report.moved.items[i];
        const shv_rect extent = world_body(world, (int)moved->id.index)->extent;
        shv_bodies_wake_near(&world->bodies, rect_moved(extent, moved->from));
    }
    for (int i = 0; i < world->step.orders.all.count; i++) {
        const Order *order = &world->step.orders.all.items[i];
        if (order->outcome->reshaped || order->outcome->angle != order->angle) {
            const shv_pose pose = shv_pose_at(order->position.x, order->position.y, order->angle);
            shv_bodies_wake_near(&world->bodies, shv_shape_bounds(&order->shape, pose));
        }
    }
}

/* Makes the world remember what the step found. This cannot fail. */
static void commit(shv_world *world) {
    const Carryover before = world->carryover;
    world->carryover = world->step.next;
    world->step.next = before;
    shv_commit_clearing(world);
    for (int i = 0; i < world->report.events.count; i++) {
        const shv_event *event = &world->report.events.items[i];
        if (event->kind == SHV_EVENT_CRUSHED || event->kind == SHV_EVENT_STUCK) {
            shv_bodies_set_trapped(&world->bodies, (int)event->b.index,
                                   event->kind == SHV_EVENT_STUCK ? MARK_STUCK : MARK_CRUSHED);
        }
    }
    if (world->bodies.stuck_count > 0) {
        wake_the_stuck(world);
    }
}

/* Puts the bodies back, and leaves the report as it is. */
static void undo(shv_world *world) {
    shv_report_turn_back(&world->report, &world->bodies);
    for (int i = world->report.moved.count - 1; i >= 0; i--) {
        const shv_moved *moved = &world->report.moved.items[i];
        shv_bodies_put(&world->bodies, (int)moved->id.index, moved->from);
    }
    for (int i = 0; i < world->step.orders.all.count; i++) {
        const Order *order = &world->step.orders.all.items[i];
        shv_body body = world_body(world, order->body)->def;
        body.shape = order->shape;
        body.angle = order->angle;
        shv_bodies_set(&world->bodies, order->body, &body);
    }
}

static shv_world_step_result result_of(shv_world *world, size_t count) {
    const Report *report = &world->report;
    for (int i = 0; i < world->step.orders.all.count; i++) {
        const Order *order = &world->step.orders.all.items[i];
        order->outcome->position = world_body(world, order->body)->def.position;
        order->outcome->angle = world_body(world, order->body)->def.angle;
    }
    shv_report_close(&world->report, &world->bodies);
    return (shv_world_step_result){.status = world->step.was_cut_short ? SHV_WORK_LIMIT : SHV_OK,
                                   .bad_wish = count,
                                   .outcomes = world->step.orders.outcomes.items,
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
    if (!wishes && count > 0) {
        return world_refuse(world, invalid("wishes is NULL"));
    }
    work_start(&world->work, 0);
    step->was_cut_short = false;
    step->next.pressures.count = step->sensors.at_start.count = 0;
    const shv_status status = shv_orders_take(world, wishes, count, bad_wish);
    if (status != SHV_OK) {
        return status;
    }
    const bool is_ready =
        shv_report_open(&world->report, &world->work.memory, &world->bodies, true) &&
        shv_pressures_index(&step->crowd.pressures, &world->work.memory, &world->carryover);
    return is_ready ? SHV_OK : world_refuse(world, refusal_of(SHV_OUT_OF_MEMORY));
}

shv_world_step_result shv_world_step(shv_world *world, const shv_wish *wishes, size_t count) {
    shv_world_step_result result = {.status = SHV_INVALID_ARGUMENT, .bad_wish = count};
    if (!world) {
        return result;
    }
    shv_record_before_call(world);
    result.status = begin_step(world, wishes, count, &result.bad_wish);
    if (result.status == SHV_OK) {
        run_step(world);
        if (world->work.memory.failed) {
            undo(world);
            for (int i = 0; i < world->bodies.all.count; i++) {
                shv_bodies_mark_dirty(&world->bodies, i);
            }
            result.status = world_refuse(world, refusal_of(SHV_OUT_OF_MEMORY));
        } else {
            result = result_of(world, count);
            commit(world);
            const bool is_stuck = result.status == SHV_OK && world->bodies.stuck_count > 0;
            result.status = is_stuck ? SHV_STUCK : result.status;
        }
    }
    shv_orders_drop(world);
    shv_record_step(world, wishes, count, &result);
    return result;
}

shv_world_step_result shv_world_try(shv_world *world, const shv_wish *wish) {
    shv_world_step_result result = {.status = SHV_INVALID_ARGUMENT, .bad_wish = 1};
    if (!world) {
        return result;
    }
    result.status = begin_step(world, wish, 1, &result.bad_wish);
    if (result.status == SHV_OK) {
        run_trial(world);
        if (world->work.memory.failed) {
            result.status = world_refuse(world, refusal_of(SHV_OUT_OF_MEMORY));
        } else {
            result = result_of(world, 1);
        }
        undo(world);
    }
    shv_orders_drop(world);
    return result;
}
