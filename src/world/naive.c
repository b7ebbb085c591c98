#include "world/naive.h"

#include "world/links.h"

static void shift(shv_world *world, int index, shv_vec2 by) {
    shv_report_move(&world->report, &world->heap, &world->bodies, index,
                    vec_add(world_body(world, index)->is.position, by));
    shv_bodies_suspect(&world->bodies, index);
}

/* Returns whether the body whose turn it is was moved. */
static bool apply_vector(shv_world *world, int index, int other) {
    const bool gives_way = body_is_pushable(world_body(world, other));
    const int index_a = gives_way ? index : other;
    const int index_b = gives_way ? other : index;
    const Body *a = world_body(world, index_a);
    const Body *b = world_body(world, index_b);
    const shv_distance_result found = measure_bodies(a, b);
    world->report.queries += world->has_broad_phase;
    if (found.distance >= -body_tolerance(world_body(world, index))) {
        return false;
    }
    const shv_contact contact =
        make_contact(world, index_a, body_pose(a), index_b, body_pose(b), &found);
    const double share = gives_way ? 1 / (1 + b->is.weight) : 1;
    world->budget.spent += QUERY_COST;
    shv_report_contact(&world->report, &world->heap, &contact);
    shift(world, index_b, vec_scale(contact.vector, share));
    if (share < 1) {
        shift(world, index_a, vec_scale(contact.vector, share - 1));
    }
    if (b->node == GROUND) {
        (void)shv_links_wake(world, index_b);
    }
    return !gives_way || share < 1;
}

/* The body meets each other in order, but for those that have had their turn. */
static void take_turn(shv_world *world, int index) {
    const Body *body = world_body(world, index);
    int last = -1;
    bool moved = true;
    while (moved && shv_world_neighbours(world, index, 0, &world->nearby)) {
        moved = false;
        for (int i = 0; i < world->nearby.count && !moved && !world_must_stop(world); i++) {
            const int next = world->nearby.items[i];
            const Body *other = world_body(world, next);
            if (next > last && (other->node == GROUND || other->node > body->node) &&
                bodies_collide(body, other)) {
                moved = apply_vector(world, index, next);
                last = moved ? next : last;
            }
        }
    }
}

void shv_naive_move(shv_world *world, int mover, shv_vec2 by) {
    const Push *push = &world->push;
    shift(world, mover, by);
    if (shv_push_begin(world, &(PushRequest){.driver = mover})) {
        for (int node = DRIVER; node < push->members.count && !world_must_stop(world); node++) {
            take_turn(world, push->members.items[node].body);
        }
    }
    shv_push_end(world);
}
