/* The constraints that a push adds for upright bodies: none is pushed up a wall or over a pit, or
 * thrown along its floor by a new shape. */
#include "world/push/rounds.h"

#include "world/floors/floors.h"

static const Body *body_of_member(const Island *island, int node) {
    return node == GROUND ? NULL : island_body(island, island->members.items[node].body);
}

/* A wall that leans away gets a second constraint, in which rising does not help. */
static bool constrain_climb(Island *island, int index) {
    const Constraint wall = island->problem.constraints.items[index];
    const shv_vec2 level =
        shv_level_part(body_of_member(island, wall.a), body_of_member(island, wall.b), wall.normal);
    if (vec_span(level) == 0) {
        return false;
    }
    const Member *members = island->members.items;
    Constraint climb = {.normal = vec_unit(level), .a = wall.a, .b = wall.b, .is_active = true};
    climb.gap =
        greater(wall.gap / vec_length(level),
                vec_dot(climb.normal, vec_sub(members[wall.a].feasible, members[wall.b].feasible)));
    if (constraint_slack(&climb, island->problem.nodes.items) >= -island->tolerance) {
        return false;
    }
    island->sources.items[index].is_levelled = true;
    return shv_island_constrain(island, &climb, &(Source){.kind = SOURCE_CLIMB, .wall = index});
}

static bool constrain_pit(Island *island, int node) {
    Member *member = &island->members.items[node];
    const shv_vec2 move = island->problem.nodes.items[node].move;
    if (member->has_looked_for_pit || vec_length(move) <= island->tolerance) {
        return false;
    }
    member->has_looked_for_pit = true;
    const double share = shv_share_of_push_before_pit(island->bodies, island->work,
                                                      &island->sweep_room, member->body, move);
    const Constraint brink = {.normal = vec_neg(vec_unit(move)),
                              .gap = share * vec_length(move),
                              .a = GROUND,
                              .b = node,
                              .is_active = true};
    return share < 1 && shv_island_constrain(island, &brink, &(Source){.kind = SOURCE_PIT});
}

static bool constrain_lane(Island *island, const Lane *lane) {
    const double way = vec_dot(lane->direction, island->problem.nodes.items[MOVER].move);
    const Constraint edge = {.normal = vec_scale(lane->direction, way > 0 ? -1 : 1),
                             .gap = way > 0 ? lane->forth : lane->back,
                             .a = GROUND,
                             .b = MOVER,
                             .is_active = true};
    return fabs(way) > edge.gap + island->tolerance &&
           shv_island_constrain(island, &edge, &(Source){.kind = SOURCE_MAX_MOVE});
}

bool shv_constrain_upright(Island *island) {
    if (island->push.lane && constrain_lane(island, island->push.lane)) {
        return true;
    }
    if (island->bodies->upright_count == 0 || island->push.starts_in_overlap) {
        return false;
    }
    /* A machine's victim may slip out any way that it can. */
    const int count = island->push.movers[0].is_machine ? 0 : island->sources.count;
    bool added = false;
    for (int i = 0; i < count; i++) {
        const Source *source = &island->sources.items[i];
        added |= source_has_candidate(source) && !source->is_levelled && constrain_climb(island, i);
    }
    if (added) {
        return true;
    }
    for (int node = MOVER; node < island->members.count; node++) {
        added |= constrain_pit(island, node);
    }
    return added;
}
