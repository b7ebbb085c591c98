#include "world/step/belts.h"

#include "world/step/together.h"

void shv_run_belts(shv_world *world) {
    Step *step = &world->step;
    step->movers.count = 0;
    const Body *first_belt = NULL;
    for (int i = 0; i < step->next.visits.count; i++) {
        const int body = (int)step->next.visits.items[i].body.index;
        const Body *belt = world_body(world, (int)step->next.visits.items[i].ghost.index);
        if (vec_equal(belt->def.belt, (shv_vec2){0, 0}) || world_body(world, body)->is_held) {
            continue;
        }
        Mover *last = step->movers.count > 0 ? &step->movers.items[step->movers.count - 1] : NULL;
        if (!last || last->body != body) {
            first_belt = belt;
            (void)ARRAY_PUSH(&world->work.memory, step->movers,
                             carried(world_body(world, body), body, belt->def.belt));
        } else if (measure_bodies(belt, world_body(world, body)).distance <
                   measure_bodies(first_belt, world_body(world, body)).distance) {
            /* Of several belts, the one that a body is deepest in carries it. */
            first_belt = belt;
            last->wish = belt->def.belt;
        }
    }
    shv_slide_carried(world);
}
