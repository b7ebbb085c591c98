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

void shv_aim_up_slopes(Crowd *crowd) {
    for (int i = 0; i < crowd->pairs.count; i++) {
        const Contact *line = line_at(crowd, i);
        CrowdNode *node = node_at(crowd, line->b);
        const Body *body = body_of_node(crowd, line->b);
        const double depth = -vec_dot(line->normal, node->guess) - line->gap;
        if (line->a == STILL && node->mover && depth > 0 && stands_on_line(body, line->normal)) {
            const shv_vec2 up = vec_unit(body->def.up);
            node->guess = vec_add_scaled(node->guess, up, depth / vec_dot(line->normal, up));
        }
    }
}

void shv_level_walls(Crowd *crowd, int first_line) {
    for (int i = first_line, end = crowd->pairs.count; i < end; i++) {
        const Contact wall = *line_at(crowd, i);
        const shv_vec2 level =
            shv_level_part(body_of_node(crowd, wall.a), body_of_node(crowd, wall.b), wall.normal);
        const double length = vec_length(level);
        if (length > 0 && length < 1 - SAME_ANGLE) {
            CrowdPair pair = crowd->pairs.items[i];
            pair.lip = 0;
            add_remembered_line(crowd, wall.a, wall.b,
                                (Gap){vec_scale(level, 1 / length), wall.gap / length}, pair);
        }
    }
}

/* A block may yet take a body as far as its guess, where the sweeps have fallen short of that. */
static shv_vec2 likely_move(const Crowd *crowd, int node) {
    const shv_vec2 answer = crowd->solver.answers.items[node];
    const shv_vec2 guess = node_at(crowd, node)->guess;
    return crowd->measures.catches_up && vec_dot(guess, guess) > vec_dot(answer, answer) ? guess
                                                                                         : answer;
}

/* Tells of the node that stands on a line whether its move keeps it on that piece. */
static void judge_foothold(Crowd *crowd, int index) {
    const Contact *line = line_at(crowd, index);
    const CrowdPair *pair = &crowd->pairs.items[index];
    const bool is_b = stands_on_line(body_of_node(crowd, line->b), line->normal);
    if (!is_b && !stands_on_line(body_of_node(crowd, line->a), vec_neg(line->normal))) {
        return;
    }
    const int node = is_b ? line->b : line->a;
    const Body *body = body_of_node(crowd, node);
    const double tolerance = body_tolerance(body);
    const bool is_heaped =
        line->a != STILL && fabs(vec_cross(line->normal, vec_unit(body->def.up))) > LEAST_TURN;
    if (line->gap > PROBE * tolerance || is_heaped ||
        node_at(crowd, node)->foothold == FOOTHOLD_KEPT) {
        return;
    }
    const PlacedPart a = piece_standing(crowd, pair->body_a, pair->piece_a);
    const PlacedPart b = piece_standing(crowd, pair->body_b, pair->piece_b);
    const shv_vec2 along = vec_perp(line->normal);
    const double way = vec_dot(along, likely_move(crowd, node)) * (is_b ? 1 : -1);
    const shv_vec2 pressing = vec_scale(line->normal, -line->gap - PROBE * tolerance);
    const double least = (1 - PROBE) * tolerance;
    /* A row of tiles has one line, whose piece may be one that the body has yet to reach. */
    const bool is_kept =
        gap_after(&a, &b, vec_add_scaled(pressing, along, way)).distance <= least &&
        gap_after(&a, &b, pressing).distance <= least;
    node_at(crowd, node)->foothold = is_kept ? FOOTHOLD_KEPT : FOOTHOLD_LEFT;
}

void shv_mind_pits(Crowd *crowd) {
    for (int i = 0; i < crowd->pairs.count; i++) {
        judge_foothold(crowd, i);
    }
    for (int node = SOURCE; node < crowd->nodes.count; node++) {
        if (node_at(crowd, node)->foothold != FOOTHOLD_LEFT) {
            continue;
        }
        const int index = node_at(crowd, node)->body;
        const shv_vec2 move = likely_move(crowd, node);
        const double share = shv_share_of_push_before_pit(crowd->bodies, crowd->work,
                                                          &crowd->sweep_room, index, move);
        if (share < 1) {
            add_line(crowd, STILL, node, (Gap){vec_neg(vec_unit(move)), share * vec_length(move)},
                     (CrowdPair){.shown = NO_LINE, .memory = NO_PRESSURE});
        }
    }
}
