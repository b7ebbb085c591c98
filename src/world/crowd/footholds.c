#include "world/crowd/footholds.h"

#include "world/crowd/lines.h"
#include "world/floors/floors.h"

static const Body *body_of_node(const Crowd *crowd, int node) {
    return node == STILL ? NULL : bodies_at(crowd->bodies, node_at(crowd, node)->body);
}

static bool stands_on_line(const Body *body, shv_vec2 normal) {
    if (!body || vec_dot(normal, body->def.up) <= 0) {
        return false;
    }
    const Stance stance = shv_stance(body);
    return facing_of(&stance, normal) == FACING_FLOOR;
}

bool shv_line_is_underfoot(const Crowd *crowd, const Contact *line) {
    return stands_on_line(body_of_node(crowd, line->b), line->normal) ||
           stands_on_line(body_of_node(crowd, line->a), vec_neg(line->normal));
}

void shv_level_walls(Crowd *crowd, int first_line) {
    for (int i = first_line, end = crowd->pairs.count; i < end; i++) {
        const Contact wall = *line_at(crowd, i);
        const shv_vec2 level =
            shv_level_part(body_of_node(crowd, wall.a), body_of_node(crowd, wall.b), wall.normal);
        const double length = vec_length(level);
        if (length > 0 && length < 1 - SAME_ANGLE) {
            add_remembered_line(crowd, wall.a, wall.b,
                                (Gap){vec_scale(level, 1 / length), wall.gap / length},
                                crowd->pairs.items[i]);
        }
    }
}

void shv_mind_pits(Crowd *crowd) {
    for (int node = SOURCE; node < crowd->nodes.count; node++) {
        const int index = node_at(crowd, node)->body;
        const shv_vec2 move = crowd->solver.answers.items[node];
        const double share = shv_share_of_push_before_pit(crowd->bodies, crowd->work,
                                                          &crowd->sweep_room, index, move);
        if (share < 1) {
            add_line(crowd, STILL, node, (Gap){vec_neg(vec_unit(move)), share * vec_length(move)},
                     (CrowdPair){.shown = NO_LINE, .memory = NO_PRESSURE});
        }
    }
}
