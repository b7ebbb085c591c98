#include "world/step/lips.h"

#include "world/floors/leg.h"
#include "world/push/plan.h"
#include "world/push/pushing.h"

static void list_hop(shv_world *world, shv_event hit, double way, int rank) {
    Hops *hops = &world->step.hops;
    const int index = (int)hit.b.index;
    const Body *body = world_body(world, index);
    const bool is_listed = hops->count > 0 && hops->items[hops->count - 1].body == index;
    if (body->def.step_up == 0 || !body_is_upright(body) || !body_is_pushable(body) || is_listed ||
        role_of(&world->bodies, index).is_held ||
        body_gives_way(&world->bodies, (int)hit.a.index, rank)) {
        return;
    }
    const Stance stance = shv_stance(body);
    const double rise =
        facing_of(&stance, hit.normal) == FACING_WALL
            ? shv_height_of_step(
                  world, index,
                  copysign(lesser(way, body->width / 2), -vec_dot(hit.normal, stance.level)), rank)
            : 0;
    if (rise > body_tolerance(body)) {
        const Hop hop = {vec_dot(stance.up, body->def.position) + rise, index};
        (void)ARRAY_PUSH(&world->work.memory, *hops, hop);
    }
}

/* It rises as a machine would, so that no load holds it down. */
static void make_hop(shv_world *world, Hop hop) {
    const Body *body = world_body(world, hop.body);
    const shv_vec2 up = vec_unit(body->def.up);
    const double rise = greater(hop.height - vec_dot(up, body->def.position), 0);
    Sweeper sweeper = world_sweeper(world, hop.body, rise);
    sweeper.passes_pushed = true;
    sweeper.rank = INT_MAX;
    (void)shv_advance(&sweeper, vec_scale(up, rise));
    const Mover lift = {.wish = sweeper.at, .weight = 1, .body = hop.body, .is_machine = true};
    if (vec_length(lift.wish) > sweeper.tolerance) {
        world_renew_budget(world, EXACT_BUDGET);
        (void)shv_slide(world, push_of(&lift, 1, INT_MAX), shv_plan_slide(&world->bodies, &lift));
    }
}

bool shv_go_back_and_hop(shv_world *world, ReportMark start, double way, int rank) {
    Hops *hops = &world->step.hops;
    hops->count = 0;
    for (int i = start.events; world->bodies.upright_count > 0 && i < world->report.events.count;
         i++) {
        list_hop(world, world->report.events.items[i], way, rank);
    }
    if (hops->count > 0) {
        shv_report_undo(&world->report, &world->bodies, start);
    }
    for (int i = 0; i < hops->count; i++) {
        make_hop(world, hops->items[i]);
    }
    return hops->count > 0;
}
