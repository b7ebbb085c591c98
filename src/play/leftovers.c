#include "play/leftovers.h"

#include "base/vector.h"

/* The deepest overlap that the rules of pushing allow: 1e-4 units for a player of 40. */
static const double ALLOWED_SHARE_OF_PLAYER = 2.5e-6;

static bool can_move(const Bodies *bodies, size_t body) {
    return bodies->items[body].mode == SHV_MODE_PUSHABLE;
}

/* Whether the contact's two parts, asked alone, give another vector than the whole shapes did. */
static bool is_at_joint(const shv_shape *a, const shv_shape *b, const shv_contact *found,
                        double allowed) {
    const shv_shape part_a = shv_shape_part(a, found->part_a);
    const shv_shape part_b = shv_shape_part(b, found->part_b);
    const shv_vec2 own =
        shv_penetration(&part_a, found->pose_a, &part_b, found->pose_b, NULL).vector;
    return vector_length(vector_sub(own, found->vector)) > allowed;
}

static void add_overlaps_of(ContactList *list, Bodies *bodies, size_t b, double allowed) {
    const Body *body = &bodies->items[b];
    const shv_shape *shape = &body->spec->shape;
    shv_contact found = {.b = body->id, .pose_b = body_pose(body)};
    const size_t count = bodies_touching(bodies, shape, found.pose_b,
                                         (shv_filter){.skip = found.b, .skip_ghosts = true});
    for (size_t i = 0; i < count; i++) {
        found.a = bodies->found[i];
        const size_t a = found.a.index;
        if (can_move(bodies, a) && a > b) {
            continue; /* found from the other side */
        }
        if (bodies->items[a].motion->one_way && !can_move(bodies, a)) {
            continue; /* passing through it is no fault */
        }
        found.pose_a = body_pose(&bodies->items[a]);
        const shv_distance_result depth =
            shv_distance(&bodies->items[a].spec->shape, found.pose_a, shape, found.pose_b, NULL);
        if (depth.distance < -allowed) {
            found.vector = vector_scale(depth.normal, -depth.distance);
            found.point = depth.point_a;
            found.part_a = depth.part_a;
            found.part_b = depth.part_b;
            found.effort = depth.effort;
            found.at_joint = is_at_joint(&bodies->items[a].spec->shape, shape, &found, allowed);
            contact_list_add(list, contact_from(&found));
        }
    }
}

void leftovers_find(ContactList *list, Simulation *simulation, const size_t *candidates,
                    size_t count) {
    const double allowed = simulation->player_shapes.size * ALLOWED_SHARE_OF_PLAYER;
    list->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (can_move(&simulation->bodies, candidates[i])) {
            add_overlaps_of(list, &simulation->bodies, candidates[i], allowed);
        }
    }
}
