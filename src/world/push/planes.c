#include "world/push/planes.h"

#include "geometry/concave/way_out.h"
#include "world/push/candidates.h"
#include "world/seams/seams.h"

enum { MOST_HOPS = 256 };

/* A group, with its two sides moved by so much. */
typedef struct Group {
    const Island *island;
    const Candidate *first, *end; /* the group's candidates are among these */
    const Candidate *own;
    shv_vec2 move_a, move_b;
    /* If not NULL, this stands in for the mover, and one of its parts for each of the mover's. */
    const shv_shape *former;
    int former_part;
    double flush;
} Group;

double shv_flush_of_candidate(const Island *island, const Candidate *candidate) {
    /* Between bodies that both move, the only seams are cuts. */
    const bool is_fixed = node_of(island, candidate->a) == GROUND;
    return flush_against(island_body(island, candidate->a),
                         is_fixed ? rect_extent(island_body(island, candidate->b)->extent) : 0,
                         candidate->tolerance);
}

static Group group_of(const Island *island, const Candidate *own, shv_vec2 move_a,
                      shv_vec2 move_b) {
    const Member *member = &island->members.items[own->listed_by];
    return (Group){.island = island,
                   .first = island->candidates.items + member->first_candidate,
                   .end = island->candidates.items + member->end_candidate,
                   .own = own,
                   .move_a = move_a,
                   .move_b = move_b,
                   .flush = shv_flush_of_candidate(island, own)};
}

static bool holds(const Group *group, const Candidate *candidate) {
    return in_one_group(group->island, group->own, candidate) && !candidate->is_let_through;
}

static PlacedPart piece_of(const Group *group, int body, int part, shv_vec2 move) {
    PlacedPart piece = part_after(group->island, body, part, move);
    if (group->former && body == first_mover(group->island)) {
        piece.shape = shape_piece(group->former, group->former_part);
    }
    return piece;
}

static PlacedPart piece_a(const Group *group, const Candidate *candidate) {
    return piece_of(group, candidate->a, candidate->part_a, group->move_a);
}

static PlacedPart piece_b(const Group *group, const Candidate *candidate) {
    return piece_of(group, candidate->b, candidate->part_b, group->move_b);
}

static shv_distance_result measure_in(const Group *group, const Candidate *candidate) {
    const PlacedPart a = piece_a(group, candidate);
    const PlacedPart b = piece_b(group, candidate);
    return measure(&a.shape, a.pose, &b.shape, b.pose, candidate->tolerance);
}

static double gap_in(const Group *group, const Candidate *candidate, shv_vec2 normal) {
    return gap_along(piece_a(group, candidate), piece_b(group, candidate), normal);
}

static const shv_shape *whole_shape(const Group *group, int body) {
    return group->former && body == first_mover(group->island)
               ? group->former
               : &island_body(group->island, body)->def.shape;
}

static bool bounds_reach(const Group *group, int body, shv_vec2 move, shv_vec2 point) {
    const shv_rect bounds = rect_moved(body_bounds(island_body(group->island, body)), move);
    return rect_meets(rect_grown(bounds, group->flush), (shv_rect){point, point});
}

static bool has_cuts(const Group *group, const Candidate *at) {
    return shape_part_count(whole_shape(group, at->a)) > 1 ||
           shape_part_count(whole_shape(group, at->b)) > 1;
}

/* Whether another fixed body reaches the point found on a candidate's side a. */
static bool may_be_at_seam(const Group *group, const Candidate *at, shv_vec2 point_a) {
    for (const Candidate *other = group->first; other < group->end; other++) {
        if (other->a != at->a && holds(group, other) &&
            bounds_reach(group, other->a, group->move_a, point_a)) {
            return true;
        }
    }
    return false;
}

/* The normal that the whole surfaces have at the points that were found for one candidate. */
static shv_vec2 checked_normal(const Group *group, const Candidate *at,
                               const shv_distance_result *touch, shv_vec2 normal) {
    if (!has_cuts(group, at) && !may_be_at_seam(group, at, touch->point_a)) {
        return normal;
    }
    const Meeting meeting = {piece_a(group, at), piece_b(group, at),   whole_shape(group, at->b),
                             touch->point_a,     touch->point_b,       normal,
                             group->flush,       PROBE * at->tolerance};
    Surface of_a = shv_their_surface(&meeting);
    int last = NO_BODY;
    for (const Candidate *other = group->first; other < group->end; other++) {
        if (holds(group, other) && other->a != last) {
            last = other->a;
            if (last == at->a || bounds_reach(group, last, group->move_a, touch->point_a)) {
                const shv_pose pose =
                    body_pose_after(island_body(group->island, last), group->move_a);
                shv_surface_add(&of_a, whole_shape(group, last), pose);
            }
        }
    }
    return shv_true_normal(&meeting, &of_a);
}

bool shv_is_true_normal(const Island *island, const Candidate *candidate,
                        const shv_distance_result *found) {
    const Group group = group_of(island, candidate, (shv_vec2){0, 0}, (shv_vec2){0, 0});
    return vec_equal(checked_normal(&group, candidate, found, found->normal), found->normal);
}

Plane shv_plane_along(const Island *island, const Candidate *candidate, shv_vec2 normal) {
    const shv_vec2 still = {0, 0};
    return (Plane){normal,
                   gap_along(part_after(island, candidate->a, candidate->part_a, still),
                             part_after(island, candidate->b, candidate->part_b, still), normal)};
}

/* Two parts that touch at the end of a way out. */
typedef struct Exit {
    const Candidate *candidate;
    shv_vec2 normal;
    shv_vec2 point; /* on a's outline */
} Exit;

/* Lists side a's bodies as a compound, and returns the place of the group's own among them. */
static int list_side_a(Island *island, const Group *group) {
    int own = 0;
    island->compound.count = island->compound_bodies.count = 0;
    for (const Candidate *other = group->first; other < group->end; other++) {
        const int count = island->compound.count;
        if (!holds(group, other) ||
            (count > 0 && island->compound_bodies.items[count - 1] == other->a)) {
            continue;
        }
        const Body *body = island_body(island, other->a);
        const PosedShape posed = {&body->def.shape, body_pose_after(body, group->move_a)};
        if (!ARRAY_PUSH(&island->work->memory, island->compound_bodies, other->a) ||
            !ARRAY_PUSH(&island->work->memory, island->compound, posed)) {
            return -1;
        }
        own = other->a == group->own->a ? count : own;
    }
    return own;
}

static const Candidate *candidate_of(const Island *island, const Group *group, const Touch *touch) {
    const int body = island->compound_bodies.items[touch->a.shape];
    for (const Candidate *other = group->first; other < group->end; other++) {
        if (other->a == body && other->b == group->own->b && other->part_a == touch->a.piece &&
            other->part_b == touch->b.piece) {
            return other;
        }
    }
    return NULL;
}

/* Whether a move takes the middle of one of b's parts from the open into one of side a's bodies. */
static bool crosses_side_a(const Island *island, const Group *group, shv_vec2 move) {
    for (int part = 0; part < island_body(island, group->own->b)->part_count; part++) {
        const PlacedPart piece = part_after(island, group->own->b, part, group->move_b);
        const shv_vec2 middle = pose_apply(piece.pose, shv_shape_centroid(&piece.shape));
        double first = INFINITY;
        for (int i = 0; i < island->compound.count; i++) {
            const PosedShape *other = &island->compound.items[i];
            const shv_cast_result ray = shv_raycast(middle, move, other->shape, other->pose);
            first = ray.hit ? lesser(first, ray.time) : first;
        }
        if (first > 0 && first <= 1) {
            return true;
        }
    }
    return false;
}

/* The way out of a group, one of whose candidates was found to overlap. Returns how many exits. */
static int find_exits(Island *island, const Group *group, const shv_distance_result *found,
                      Exit exits[2]) {
    const Candidate *own = group->own;
    const Body *b = island_body(island, own->b);
    const int place = list_side_a(island, group);
    WayOut way = {.kind = WAY_OUT_DEEPEST};
    if (place >= 0 && (island->compound.count > 1 || b->part_count > 1 ||
                       island_body(island, own->a)->part_count > 1)) {
        const PosedShape side_b = {&b->def.shape, body_pose_after(b, group->move_b)};
        way = shv_way_out(
            &(WayOutQuestion){.a = compound_of(island->compound.items, island->compound.count),
                              .b = compound_of(&side_b, 1),
                              .deepest_vector = vec_scale(found->normal, -found->distance),
                              .deepest_a = {place, own->part_a},
                              .deepest_b = {0, own->part_b},
                              .slack = own->tolerance});
    }
    island_charge(island, way.kind == WAY_OUT_DEEPEST ? 0 : way.work);
    /* With no feasible point to check a move against, no room must not mean a leap through a wall.
     */
    const bool leaps = way.kind == WAY_OUT_LONGER && !island->has_feasible &&
                       vec_length(way.vector) > b->least_width / 4 &&
                       crosses_side_a(island, group, way.vector);
    if (leaps || way.kind == WAY_OUT_BOUND) {
        return 0;
    }
    if (way.kind == WAY_OUT_DEEPEST) {
        exits[0] = (Exit){own, checked_normal(group, own, found, found->normal), found->point_a};
        return 1;
    }
    Group out = *group;
    out.move_b = vec_add(group->move_b, way.vector);
    int count = 0;
    for (int i = 0; i < way.touch_count; i++) {
        const Candidate *touching = candidate_of(island, group, &way.touches[i]);
        if (touching) {
            const shv_distance_result touch = measure_in(&out, touching);
            exits[count++] =
                (Exit){touching, checked_normal(&out, touching, &touch, way.touches[i].normal),
                       touch.point_a};
        }
    }
    return count;
}

/* A patch is no part that a user can name, so a contact names the part beside it. */
static void name_parts(const Group *group, const Candidate *candidate, shv_distance_result *found) {
    const Body *a = island_body(group->island, candidate->a);
    const Body *b = island_body(group->island, candidate->b);
    if (candidate->part_a >= a->part_count || candidate->part_b >= b->part_count) {
        const shv_distance_result whole =
            measure(&a->def.shape, body_pose_after(a, group->move_a), &b->def.shape,
                    body_pose_after(b, group->move_b), INFINITY);
        found->part_a = whole.part_a;
        found->part_b = whole.part_b;
        found->effort = whole.effort;
    }
}

static Overlap own_overlap(const Group *group, const Candidate *candidate,
                           shv_distance_result found) {
    const Island *island = group->island;
    const shv_distance_result of_pieces = found;
    name_parts(group, candidate, &found);
    Overlap overlap = {
        .candidate = (int)(candidate - island->candidates.items),
        .plane = plane_of(&found, vec_sub(group->move_b, group->move_a)),
        .contact = shv_candidate_contact(island, candidate, group->move_a, group->move_b, &found)};
    overlap.contact.at_joint = found.part_a != of_pieces.part_a || found.part_b != of_pieces.part_b;
    return overlap;
}

int shv_planes_of_penetration(Island *island, int deepest, const shv_distance_result *found,
                              Overlap overlaps[2]) {
    const Candidate *own = &island->candidates.items[deepest];
    const Group group = group_of(island, own, move_of(island, own->a), move_of(island, own->b));
    const shv_vec2 relative = vec_sub(group.move_b, group.move_a);
    Exit exits[2];
    const bool has_seams = found->distance < -own->tolerance && !is_alone(island, own);
    const int exit_count = has_seams ? find_exits(island, &group, found, exits) : 0;
    int count = 0;
    for (const Exit *exit = exits; exit < exits + exit_count; exit++) {
        const Candidate *pair = exit->candidate;
        const shv_distance_result of_parts =
            pair == own ? *found : shv_candidate_measure(island, pair, group.move_a, group.move_b);
        Overlap overlap = own_overlap(&group, pair, of_parts);
        if (of_parts.distance >= 0 ||
            vec_span(vec_sub(of_parts.normal, exit->normal)) > SAME_ANGLE) {
            overlap.plane = shv_plane_along(island, pair, exit->normal);
            const double depth = -(overlap.plane.gap + vec_dot(exit->normal, relative));
            overlap.contact.vector = vec_without_negative_zero(vec_scale(exit->normal, depth));
            overlap.contact.point = exit->point;
            overlap.contact.at_joint = true;
        }
        const bool is_broken =
            overlap.plane.gap + vec_dot(overlap.plane.normal, relative) < -pair->tolerance;
        const bool repeats = count > 0 && overlaps[0].candidate == overlap.candidate;
        if (is_broken && !pair->is_constrained && !repeats) {
            overlaps[count++] = overlap;
        }
    }
    if (count == 0) {
        overlaps[count] = own_overlap(&group, own, *found);
        overlaps[count++].may_be_seam = has_seams;
    }
    return count;
}

static bool touches(const Group *group, const PlacedPart *piece, shv_vec2 point) {
    const shv_shape dot = shv_circle(0);
    return shv_distance(&piece->shape, piece->pose, &dot, (shv_pose){point, {1, 0}}, NULL)
               .distance <= group->flush;
}

/* Whether a candidate's parts are those of another, or are joined to them at the points found. */
static bool adjoins(const Group *group, const Candidate *next, const Candidate *at,
                    const shv_distance_result *found) {
    if (next->a != at->a || next->part_a != at->part_a) {
        const PlacedPart a = piece_a(group, next);
        if ((next->a != at->a && !bounds_reach(group, next->a, group->move_a, found->point_a)) ||
            !touches(group, &a, found->point_a)) {
            return false;
        }
    }
    const PlacedPart b = piece_b(group, next);
    return next->part_b == at->part_b || touches(group, &b, found->point_b);
}

/* Walks from part to joined part while that comes nearer, and still leaves the group's own
 * candidate behind the plane. On a tiled wall that ends at the nearest point of the whole wall. */
static const Candidate *descend(const Group *group, shv_distance_result *found) {
    const Candidate *at = group->own;
    for (int hops = 0; hops < MOST_HOPS; hops++) {
        const Candidate *from = at;
        const shv_distance_result start = *found;
        for (const Candidate *next = group->first; next < group->end; next++) {
            if (next == from || !holds(group, next) || !adjoins(group, next, from, &start)) {
                continue;
            }
            const shv_distance_result there = measure_in(group, next);
            if (there.distance < found->distance - group->island->problem.precision &&
                lesser(gap_in(group, group->own, there.normal),
                       gap_in(group, from, there.normal)) >=
                    there.distance - BOTH_FLUSH * group->flush) {
                at = next;
                *found = there;
            }
        }
        if (at == from) {
            break;
        }
    }
    return at;
}

/* Of the way out of an overlap, the direction that clears the group's own candidate too. */
static shv_vec2 exit_normal(Island *island, Group group, const Candidate *at,
                            const shv_distance_result *found) {
    const Candidate *own = group.own;
    group.own = at;
    Exit exits[2];
    const int count = find_exits(island, &group, found, exits);
    shv_vec2 best = checked_normal(&group, at, found, found->normal);
    double best_gap = -INFINITY;
    for (int i = 0; i < count; i++) {
        const double gap = gap_in(&group, own, exits[i].normal);
        if (gap > best_gap &&
            gap >= gap_in(&group, exits[i].candidate, exits[i].normal) - BOTH_FLUSH * group.flush) {
            best = exits[i].normal;
            best_gap = gap;
        }
    }
    return best;
}

/* The nearest point of a group's surface, on the way from its own candidate. */
typedef struct SurfacePoint {
    const Candidate *candidate;
    shv_distance_result found;
} SurfacePoint;

static SurfacePoint nearest_in(const Group *group) {
    SurfacePoint nearest = {group->own, measure_in(group, group->own)};
    if (!is_alone(group->island, group->own)) {
        nearest.candidate = descend(group, &nearest.found);
    }
    return nearest;
}

/* The true normal there, unless that would leave the group's own candidate in front of the plane.
 */
static shv_vec2 normal_at(const Group *group, const SurfacePoint *nearest) {
    const shv_vec2 found = nearest->found.normal;
    const shv_vec2 real = checked_normal(group, nearest->candidate, &nearest->found, found);
    const bool is_behind = nearest->candidate == group->own || vec_equal(real, found) ||
                           gap_in(group, group->own, real) >=
                               gap_in(group, nearest->candidate, real) - BOTH_FLUSH * group->flush;
    return is_behind ? real : found;
}

/* The line that separated the mover's former shape from the other side, moved to fit the new one.
 */
static Plane former_plane(Group group, const shv_shape *former) {
    group.former = former;
    double least = INFINITY;
    shv_vec2 normal = {1, 0};
    Candidate in_front = *group.own;
    for (; group.former_part < shape_part_count(former); group.former_part++) {
        const SurfacePoint nearest = nearest_in(&group);
        if (nearest.found.distance < least) {
            least = nearest.found.distance;
            normal = normal_at(&group, &nearest);
            in_front = *nearest.candidate;
        }
    }
    /* The new part must clear the surface, and not only the tile that it has reached behind it. */
    if (in_front.a == first_mover(group.island)) {
        in_front.part_a = group.own->part_a;
    } else {
        in_front.part_b = group.own->part_b;
    }
    return (Plane){normal, lesser(shv_plane_along(group.island, group.own, normal).gap,
                                  shv_plane_along(group.island, &in_front, normal).gap)};
}

Overlap shv_overlap_of_new_shape(const Island *island, const Candidate *candidate,
                                 const shv_distance_result *found) {
    const Group moved =
        group_of(island, candidate, move_of(island, candidate->a), move_of(island, candidate->b));
    Overlap overlap = own_overlap(&moved, candidate, *found);
    overlap.plane = former_plane(group_of(island, candidate, (shv_vec2){0, 0}, (shv_vec2){0, 0}),
                                 &island->push.former->def.shape);
    return overlap;
}

Plane shv_plane_of_separation(Island *island, const Candidate *candidate, shv_vec2 move_a,
                              shv_vec2 move_b) {
    const Group group = group_of(island, candidate, move_a, move_b);
    const SurfacePoint nearest = nearest_in(&group);
    const shv_distance_result *found = &nearest.found;
    shv_vec2 normal = found->normal;
    if (!is_alone(island, candidate)) {
        normal = found->distance < -candidate->tolerance && !island->has_feasible
                     ? exit_normal(island, group, nearest.candidate, found)
                     : normal_at(&group, &nearest);
    }
    if (nearest.candidate == candidate && vec_equal(normal, found->normal)) {
        return plane_of(found, vec_sub(move_b, move_a));
    }
    return (Plane){normal, lesser(shv_plane_along(island, candidate, normal).gap,
                                  shv_plane_along(island, nearest.candidate, normal).gap)};
}
