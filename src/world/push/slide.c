/* Slides bodies together, by as many pushes as that takes. */
#include "world/push/pushing.h"

#include "world/push/plan.h"
#include "world/sweep/slip.h"

enum { MAX_TRIES = 4096 };

/* A push that the quick solver can take over is handed to it after this many halvings. */
enum { MOST_LEEWAY_HALVINGS = 8 };

void shv_report_ghosts(shv_world *world, int index) {
    if (world->bodies.ghost_count == 0) {
        return;
    }
    const Body *body = world_body(world, index);
    const Ints *nearby = world_bodies_within(world, body_bounds(body), &world->report.overlapped);
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = world_body(world, nearby->items[i]);
        if (!bodies_meet(body, other) || !(body_is_ghost(body) || body_is_ghost(other)) ||
            are_kin(&world->bodies, index, nearby->items[i])) {
            continue;
        }
        const shv_distance_result found = measure_bodies(other, body);
        count_query(&world->bodies, &world->work);
        if (found.distance < -body_tolerance(body)) {
            const shv_contact contact =
                shv_standing_contact(&world->bodies, nearby->items[i], index, &found);
            shv_report_contact(&world->report, &world->work.memory, &contact);
        }
    }
}

shv_vec2 shv_slip_round_corners(shv_world *world, int index, shv_vec2 wish, const BodySet *passed) {
    if (world_body(world, index)->def.slip == 0) {
        return wish;
    }
    Sweeper sweeper = world_sweeper(world, index, vec_length(wish));
    sweeper.passed = passed;
    sweeper.rank = sweeper.body->def.rank;
    const shv_vec2 rest = shv_slip_along(&sweeper, wish);
    world_follow(world, &sweeper);
    return rest;
}

SlideResult shv_slide(shv_world *world, Push push, int substeps) {
    ASSUME(substeps >= 1 && (substeps & (substeps - 1)) == 0 /* so that the shares add up to 1 */);
    const double longest = longest_wish(push.movers, push.mover_count);
    SlideResult slide = {0};
    push.share = 1.0 / substeps;
    push.budget_share = 0.5;
    for (int tries = 0; tries < MAX_TRIES && !work_must_stop(&world->work); tries++) {
        const int moved_before = world->report.moved.count;
        push.max_move = MAX_MOVE_PER_WISH * (longest * push.share);
        push.can_be_shorter = push.share * MAX_SLIDE_SUBSTEPS > 1;
        slide.last = shv_substep(world, &push);
        if (!slide.last.is_solved) {
            /* In a wedge too fine for the solver, halving would only divide the overlap among the
             * substeps. So it is allowed less in each. */
            push.leeway /= push.most_constraints < INT_MAX ? 2 : 1;
            if (slide.last.is_too_large || push.leeway * (1 << MOST_LEEWAY_HALVINGS) < 1) {
                break;
            }
            push.share /= 2; /* a shorter substep has fewer contacts, and keeps more digits */
            continue;
        }
        for (int i = 0; i < push.mover_count; i++) {
            if (!push.movers[i].is_machine) {
                shv_report_ghosts(world, push.movers[i].body);
            }
        }
        slide.share += push.share;
        /* After a substep that moved nothing, those to come would all be the same. */
        if (slide.share == 1 || world->report.moved.count == moved_before) {
            return (SlideResult){1, slide.last};
        }
    }
    return slide;
}
