/* Finds the overlaps that an island's present moves would make. */
#include "world/push/rounds.h"

#include "world/floors/floors.h"
#include "world/push/candidates.h"

static bool line_stays_open(const Candidate *candidate, shv_vec2 relative) {
    return candidate->gap + vec_dot(candidate->normal, relative) >= -candidate->tolerance;
}

/* The rule for a change of shape. It appears all at once, so its overlaps say nothing of who is on
 * which side. Until there is an answer, whatever it meets, from the very start of its way, stays
 * behind the line that parted it from the former shape. */
static bool keeps_former_side(const Island *island, const Candidate *candidate) {
    return island->push.keeps_former_sides && !island->has_feasible &&
           candidate->listed_by == MOVER;
}

/* Whether two parts that start in overlap may have come apart on the wrong sides of each other. A
 * fixed part is judged by the path of the other's middle, which is the same for a wall as for its
 * tiles. */
static bool leaves_on_far_side(const Island *island, const Candidate *candidate, PlacedPart a,
                               PlacedPart b, shv_vec2 travel) {
    if (keeps_former_side(island, candidate) || node_of(island, candidate->a) != GROUND) {
        return true;
    }
    const shv_vec2 middle = pose_apply(b.pose, shv_shape_centroid(&b.shape));
    return shv_raycast(middle, travel, &a.shape, a.pose).hit;
}

/* Two parts that end apart may still have passed through each other on the way. */
static bool tunnels(const Island *island, const Candidate *candidate, shv_vec2 travel) {
    const PlacedPart a =
        part_after(island, candidate->a, candidate->part_a, feasible_of(island, candidate->a));
    const PlacedPart b =
        part_after(island, candidate->b, candidate->part_b, feasible_of(island, candidate->b));
    if (!island->has_feasible &&
        measure(&a.shape, a.pose, &b.shape, b.pose, 0).distance < -candidate->tolerance) {
        return leaves_on_far_side(island, candidate, a, b, travel) &&
               !shv_is_behind_constraint(island, candidate);
    }
    return slide_enters(a, b, travel, candidate->tolerance);
}

static Entry entry_of(const Island *island, const Candidate *candidate, shv_vec2 start,
                      shv_vec2 travel) {
    const PlacedPart a = part_after(island, candidate->a, candidate->part_a, (shv_vec2){0, 0});
    const PlacedPart b = part_after(island, candidate->b, candidate->part_b, start);
    return shv_time_of_impact(&a, &b, travel, fineness_of(candidate->tolerance));
}

static ShelfSide side_after_move(const Island *island, const Candidate *candidate, shv_vec2 move,
                                 shv_vec2 heading) {
    ShelfVisit visit = shelf_visit(island->bodies, candidate->a, candidate->b);
    visit.move = move;
    visit.heading = heading;
    return shv_shelf_side_of_body(island->bodies, &visit);
}

static bool is_above_after(const Island *island, const Candidate *candidate, shv_vec2 move,
                           shv_vec2 heading) {
    return side_after_move(island, candidate, move, heading) == SHELF_ABOVE;
}

/* Whether a body is stopped by some ground, and is above a one-way body there or gets above it by
 * sliding along that ground. */
static bool leads_onto(const Island *island, const Candidate *ground, const Candidate *shelf,
                       shv_vec2 start, shv_vec2 travel) {
    const Entry entry = entry_of(island, ground, start, travel);
    const shv_vec2 met = vec_add_scaled(start, travel, entry.time);
    if (!entry.enters || !is_above_after(island, ground, met, travel)) {
        return false;
    }
    const shv_vec2 tangent = vec_perp(entry.normal);
    const shv_vec2 slide =
        vec_scale(tangent, copysign(island->push.max_move, vec_dot(tangent, travel)));
    const Entry next = entry_of(island, shelf, met, slide);
    return is_above_after(island, shelf, met, travel) ||
           is_above_after(island, shelf, vec_add_scaled(met, slide, next.enters ? next.time : 1),
                          slide);
}

/* The end of a one-way body is a lip like any other, to a body that could step onto it. */
static bool is_within_step(Island *island, const Candidate *candidate, shv_vec2 start,
                           shv_vec2 travel) {
    const Body *body = island_body(island, candidate->b);
    if (!island->push.takes_steps || body->def.step_up == 0 || !body_is_upright(body)) {
        return false;
    }
    const Stance stance = shv_stance(body);
    const shv_vec2 met =
        vec_add_scaled(start, travel, entry_of(island, candidate, start, travel).time);
    if (side_after_move(island, candidate, met, travel) == SHELF_UNDER ||
        !is_above_after(island, candidate, vec_add_scaled(met, stance.up, body->def.step_up),
                        travel)) {
        return false;
    }
    Sweeper sweeper =
        shv_sweeper(island->bodies, island->work, &island->sweep_room, candidate->b, 0);
    return shv_underfoot(&sweeper, &stance).count > 0;
}

/* Only the top of a one-way body blocks, and not its end, unless that joins other ground. */
static bool passes_shelf(Island *island, const Candidate *candidate, shv_vec2 start,
                         shv_vec2 travel) {
    if (!body_is_one_way(island_body(island, candidate->a)) || !island->has_feasible) {
        return false;
    }
    const Member *member = &island->members.items[candidate->listed_by];
    for (int i = member->first_candidate; i < member->end_candidate; i++) {
        const Candidate *other = &island->candidates.items[i];
        if (in_one_group(island, candidate, other) &&
            leads_onto(island, other, candidate, start, travel)) {
            return false;
        }
    }
    return !is_within_step(island, candidate, start, travel);
}

/* Asks GJK-EPA only if the candidate's separating line does not settle it. */
static bool collides(Island *island, Candidate *candidate, shv_distance_result *found) {
    const shv_vec2 move_a = move_of(island, candidate->a);
    const shv_vec2 move_b = move_of(island, candidate->b);
    const shv_vec2 end = vec_sub(move_b, move_a);
    const bool ends_apart = line_stays_open(candidate, end);
    const double tunnel_length =
        keeps_former_side(island, candidate) ? 0 : candidate->tunnel_length;
    if (ends_apart && tunnel_length > 4 * island->push.max_move) {
        return false;
    }
    const shv_vec2 start =
        vec_sub(feasible_of(island, candidate->b), feasible_of(island, candidate->a));
    const shv_vec2 travel = vec_sub(end, start);
    const bool is_long = vec_dot(travel, travel) >= tunnel_length * tunnel_length;
    if (ends_apart && (!is_long || line_stays_open(candidate, start))) {
        return false;
    }
    *found = shv_candidate_update(island, candidate, move_a, move_b);
    const bool meets =
        found->distance < -candidate->tolerance ||
        (is_long && !line_stays_open(candidate, start) && tunnels(island, candidate, travel));
    candidate->is_let_through = meets && passes_shelf(island, candidate, start, travel);
    return meets && !candidate->is_let_through;
}

/* The candidate of a group that collides most deeply. */
typedef struct Deepest {
    int candidate; /* -1 for none */
    shv_distance_result found;
} Deepest;

static void constrain_group(Island *island, Deepest *deepest, Planes planes) {
    if (deepest->candidate < 0) {
        return;
    }
    Overlap overlaps[2];
    const Candidate *pair = &island->candidates.items[deepest->candidate];
    int count = 1;
    if (keeps_former_side(island, pair)) {
        overlaps[0] = shv_overlap_of_new_shape(island, pair, &deepest->found);
        planes = PLANES_AS_GIVEN;
    } else {
        count = shv_planes_of_penetration(island, deepest->candidate, &deepest->found, overlaps);
    }
    for (int i = 0; i < count; i++) {
        shv_constrain_overlap(island, &overlaps[i], planes);
    }
    deepest->candidate = -1;
}

/* A group is constrained only by its way out, which usually clears all of its parts at once. The
 * candidates of two bodies lie side by side, but those of the fixed bodies are scattered among
 * them. */
static void find_contacts_of(Island *island, int node, Planes planes) {
    Deepest of_fixed = {.candidate = -1};
    Deepest of_moving = {.candidate = -1};
    const Member member = island->members.items[node];
    for (int i = member.first_candidate; i < member.end_candidate; i++) {
        Candidate *candidate = &island->candidates.items[i];
        if (of_moving.candidate >= 0 && !in_one_group(island, candidate, candidate - 1)) {
            constrain_group(island, &of_moving, planes);
        }
        shv_distance_result found;
        if (candidate->is_constrained || !collides(island, candidate, &found)) {
            continue;
        }
        island_charge(island, QUERY_COST);
        if (island_must_stop(island)) {
            return;
        }
        Deepest *deepest = node_of(island, candidate->a) == GROUND ? &of_fixed : &of_moving;
        if (deepest->candidate < 0 || found.distance < deepest->found.distance) {
            *deepest = (Deepest){i, found};
        }
    }
    constrain_group(island, &of_moving, planes);
    constrain_group(island, &of_fixed, planes);
}

bool shv_find_contacts(Island *island, Planes planes, int enough) {
    const int count_before = island->sources.count;
    for (int node = MOVER; node < island->members.count && !island_must_stop(island); node++) {
        shv_candidates_list(island, node);
        find_contacts_of(island, node, planes);
        if (island->sources.count > enough && island->sources.count > count_before) {
            break;
        }
    }
    return island->sources.count > count_before;
}
