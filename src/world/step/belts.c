#include "world/step/phases.h"

#include "world/step/together.h"

static int first_visit_of(const Visits *visits, int body) {
    int low = 0;
    for (int high = visits->count; low < high;) {
        const int middle = low + (high - low) / 2;
        if ((int)visits->items[middle].body.index < body) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Of several belts, the one that a body is deepest in carries it. */
shv_vec2 shv_belt_pace(const shv_world *world, int body) {
    const Visits *visits = &world->step.sensors.at_start;
    const Body *deepest = NULL;
    for (int i = first_visit_of(visits, body);
         i < visits->count && (int)visits->items[i].body.index == body; i++) {
        const Body *ghost = world_body(world, (int)visits->items[i].ghost.index);
        if (vec_span(ghost->def.belt) > 0 &&
            (!deepest || measure_bodies(ghost, world_body(world, body)).distance <
                             measure_bodies(deepest, world_body(world, body)).distance)) {
            deepest = ghost;
        }
    }
    return deepest ? deepest->def.belt : (shv_vec2){0, 0};
}

void shv_run_belts(shv_world *world) {
    Belts *belts = &world->step.belts;
    const Visits *visits = &world->step.sensors.at_start;
    belts->movers.count = 0;
    for (int i = 0, last = NO_BODY; i < visits->count; i++) {
        const int body = (int)visits->items[i].body.index;
        const Body *ghost = world_body(world, (int)visits->items[i].ghost.index);
        if (body != last && vec_span(ghost->def.belt) > 0 &&
            body_is_pushable(world_body(world, body)) && !role_of(&world->bodies, body).is_held &&
            !is_bullet(&world->step, body)) {
            last = body;
            (void)ARRAY_PUSH(&world->work.memory, belts->movers,
                             carried(world_body(world, body), body, shv_belt_pace(world, body)));
        }
    }
    const ReportMark start = report_mark(&world->report);
    shv_slide_together(world, &belts->movers);
    shv_carry_riders(world, start, PHASE_BELTS);
    belts->end = world->report.moved.count;
}
