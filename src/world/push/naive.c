/* Pushing as it is first taught: each penetration vector is applied once, in turn. It is right for
 * one contact. With two, the second can undo the first, and the overlap is left for all to see. */
#include "world/push/pushing.h"

static void shift(shv_world *world, int index, shv_vec2 by) {
    world_move_body(world, index, by);
    shv_bodies_suspect(&world->bodies, index);
}

/* Returns whether the body whose turn it is was moved. */
static bool apply_vector(shv_world *world, int index, int other) {
    const bool gives_way = body_is_pushable(world_body(world, other));
    const int a = gives_way ? index : other;
    const int b = gives_way ? other : index;
    const shv_distance_result found = measure_bodies(world_body(world, a), world_body(world, b));
    count_query(&world->bodies, &world->work);
    if (found.distance >= -body_tolerance(world_body(world, index))) {
        return false;
    }
    const shv_contact contact = shv_standing_contact(&world->bodies, a, b, &found);
    const double share = gives_way ? 1 / (1 + world_body(world, b)->def.weight) : 1;
    world->work.budget.spent += QUERY_COST;
    shv_report_contact(&world->report, &world->work.memory, &contact);
    shift(world, b, vec_scale(contact.vector, share));
    if (share < 1) {
        shift(world, a, vec_scale(contact.vector, share - 1));
    }
    if (node_of(&world->island, b) == GROUND) {
        (void)shv_island_add(&world->island, b);
    }
    return !gives_way || share < 1;
}

/* A member meets each other body in order, but for those that have had their turn. */
static void take_turn(shv_world *world, int node) {
    const int index = world->island.members.items[node].body;
    Ints *nearby = &world->island.nearby;
    int last = -1;
    bool moved = true;
    while (moved && shv_find_neighbours(&world->bodies, &world->work, index, 0, nearby)) {
        moved = false;
        for (int i = 0; i < nearby->count && !moved && !work_must_stop(&world->work); i++) {
            const int next = nearby->items[i];
            if (next > last && comes_after(&world->island, next, node) &&
                bodies_collide(&world->bodies, index, next)) {
                moved = apply_vector(world, index, next);
                last = moved ? next : last;
            }
        }
    }
}

/* The island serves only as the queue of bodies that have been pushed. */
void shv_naive_move(shv_world *world, int mover, shv_vec2 by) {
    Island *island = &world->island;
    const Mover first = plain_mover(mover, by);
    const Push push = push_of(&first, 1, INT_MAX);
    shift(world, mover, by);
    if (shv_island_open(island, &world->bodies, &world->work, &push)) {
        for (int node = MOVER; node < island->members.count && !island_must_stop(island); node++) {
            take_turn(world, node);
        }
    }
    shv_island_close(island);
}
