#include "world/step/phases.h"

#include "world/step/together.h"

void shv_run_belts(shv_world *world) {
    Belts *belts = &world->step.belts;
    const Visits *visits = &world->step.sensors.at_start;
    belts->movers.count = 0;
    const Body *first_belt = NULL;
    for (int i = 0; i < visits->count; i++) {
        const int body = (int)visits->items[i].body.index;
        const Body *belt = world_body(world, (int)visits->items[i].ghost.index);
        if (vec_equal(belt->def.belt, (shv_vec2){0, 0}) || role_of(&world->bodies, body).is_held) {
            continue;
        }
        Mover *last =
            belts->movers.count > 0 ? &belts->movers.items[belts->movers.count - 1] : NULL;
        if (!last || last->body != body) {
            first_belt = belt;
            (void)ARRAY_PUSH(&world->work.memory, belts->movers,
                             carried(world_body(world, body), body, belt->def.belt));
        } else if (measure_bodies(belt, world_body(world, body)).distance <
                   measure_bodies(first_belt, world_body(world, body)).distance) {
            /* Of several belts, the one that a body is deepest in carries it. */
            first_belt = belt;
            last->wish = belt->def.belt;
        }
    }
    const ReportMark start = report_mark(&world->report);
    world_renew_budget(world, SLIDING_BUDGET);
    shv_slide_carried(world, &belts->movers);
    world_renew_budget(world, EXACT_BUDGET);
    shv_carry_riders(world, start, PHASE_BELTS);
    belts->end = world->report.moved.count;
}
