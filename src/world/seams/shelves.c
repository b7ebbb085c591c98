#include "world/seams/shelves.h"

#include "geometry/concave/near_pieces.h"
#include "geometry/query.h"

/* The cosine of 45 degrees. */
static const double DIAGONAL = 0.7071067811865476;

/* A shape near a shelf, placed from the shelf's origin and raised by a step that counts as flush.
 */
typedef struct NearShelf {
    const Body *shelf;
    const shv_shape *shape;
    shv_pose home, pose;
    shv_vec2 up, heading;
    double sole; /* the height of the shape's lowest point */
    double tolerance;
    double touch; /* a gap that is no wider */
} NearShelf;

static shv_vec2 upper_corner(const NearShelf *at, const shv_shape *piece, shv_vec2 normal) {
    return shv_shape_support(piece, at->home, vec_add_scaled(normal, at->up, LEAN));
}

/* A round foot touches the end of a low shelf from above, but it must be able to walk through. */
static bool walks_into_end(const NearShelf *at, const shv_shape *piece, shv_vec2 normal,
                           shv_vec2 corner) {
    const double cosine = vec_dot(normal, at->up);
    const double speed = vec_length(at->heading);
    if (cosine > DIAGONAL || speed == 0 || vec_dot(at->heading, at->up) < -DIAGONAL * speed) {
        return false;
    }
    const shv_vec2 outward = vec_unit(vec_add_scaled(normal, at->up, -cosine));
    return vec_span(vec_sub(corner, upper_corner(at, piece, outward))) <= at->tolerance;
}

static ShelfSide side_of_piece(const NearShelf *at, const shv_shape *piece, shv_vec2 normal,
                               shv_vec2 corner) {
    const double cosine = vec_dot(normal, at->up);
    if (cosine < -DIAGONAL) {
        return SHELF_UNDER;
    }
    /* Corner to corner, as where two pieces of ground join, the normal says nothing. */
    const bool is_above = at->sole >= vec_dot(at->up, corner) ||
                          (cosine > OTHER_FACE && !walks_into_end(at, piece, normal, corner));
    return is_above ? SHELF_ABOVE : SHELF_BESIDE;
}

/* What a shelf turns toward a shape. */
typedef struct ShelfFront {
    ShelfSide side;
    double distance;
    shv_vec2 corner; /* the upper end of the nearest face, or the nearest corner */
    bool is_on_face; /* the shape touches a flat face, and not only corners and arcs */
} ShelfFront;

static bool is_flat_toward(const NearShelf *at, const shv_shape *piece, shv_vec2 normal) {
    const shv_vec2 lean = vec_scale(vec_perp(normal), LEAN);
    const shv_vec2 face = vec_sub(shv_shape_support(piece, at->home, vec_add(normal, lean)),
                                  shv_shape_support(piece, at->home, vec_sub(normal, lean)));
    return vec_span(face) > OTHER_FACE * piece->radius + at->tolerance;
}

static ShelfFront nearest_among(const NearShelf *at, const NearPieces *near) {
    ShelfFront nearest = {.side = SHELF_BESIDE, .distance = INFINITY};
    bool touches_top = false;
    FOR_NEAR_PIECES (i, near, at->shelf->part_count) {
        const shv_shape piece = shape_piece(&at->shelf->def.shape, i);
        for (int j = 0; j < shape_part_count(at->shape); j++) {
            const shv_shape own = shape_piece(at->shape, j);
            const double far_enough = greater(nearest.distance, at->touch);
            const Gap gap = shv_gap(&piece, at->home, &own, at->pose, far_enough);
            if (gap.distance < -INSIDE * at->tolerance) {
                return (ShelfFront){.side = SHELF_UNDER};
            }
            if (gap.distance > far_enough) {
                continue;
            }
            const shv_vec2 corner = upper_corner(at, &piece, gap.normal);
            const ShelfSide here = side_of_piece(at, &piece, gap.normal, corner);
            if (here == SHELF_ABOVE && gap.distance <= at->touch) {
                touches_top = true;
                nearest.is_on_face = nearest.is_on_face || is_flat_toward(at, &piece, gap.normal);
            }
            if (gap.distance < nearest.distance) {
                nearest = (ShelfFront){here, gap.distance, corner, nearest.is_on_face};
            }
        }
    }
    nearest.side = touches_top ? SHELF_ABOVE : nearest.side;
    return nearest;
}

/* Looks ever farther, until nothing that it has left out could be nearer. */
static ShelfFront nearest_of_outline(const NearShelf *at) {
    NearPieces near = {0};
    if (at->shelf->part_count <= MOST_UNSIFTED_PARTS) {
        return nearest_among(at, &near);
    }
    const shv_rect bounds = shv_shape_bounds(at->shape, at->pose);
    for (double within = 2 * at->touch;;) {
        find_near_pieces(&near, &at->shelf->def.shape, at->home, rect_grown(bounds, within),
                         (shv_vec2){0, 0});
        const ShelfFront nearest = nearest_among(at, &near);
        if (nearest.distance <= within || near.sifted_count == 0) {
            return nearest;
        }
        within = lesser(nearest.distance, 2 * within + at->shelf->radius / at->shelf->part_count);
    }
}

static NearShelf near_shelf(const Asker *asker, const Body *shelf, shv_vec2 heading) {
    const shv_vec2 up = shelf_up(shelf);
    shv_pose pose = {vec_sub(asker->pose.position, shelf->def.position), asker->pose.axis};
    const double size = rect_extent(shv_shape_bounds(asker->shape, pose));
    const double tolerance = tolerance_for(size, body_magnitude(shelf));
    const double flush = flush_against(shelf, size, tolerance);
    pose.position = vec_add_scaled(pose.position, up, flush);
    return (NearShelf){.shelf = shelf,
                       .shape = asker->shape,
                       .home = {{0, 0}, shelf->axis},
                       .pose = pose,
                       .up = up,
                       .heading = heading,
                       .sole = vec_dot(up, shv_shape_support(asker->shape, pose, vec_neg(up))),
                       .tolerance = tolerance,
                       .touch = BOTH_FLUSH * flush};
}

static double top_of_shelf(const NearShelf *at) {
    return vec_dot(at->up, shv_shape_support(&at->shelf->def.shape, at->home, at->up));
}

static bool holds_point(const Body *body, shv_vec2 point, double flush) {
    const shv_shape dot = shv_circle(0);
    NearPieces near;
    find_near_pieces(&near, &body->def.shape, body_pose(body),
                     rect_grown((shv_rect){point, point}, flush), (shv_vec2){0, 0});
    FOR_NEAR_PIECES (i, &near, body->part_count) {
        const shv_shape piece = shape_piece(&body->def.shape, i);
        if (shv_gap(&piece, body_pose(body), &dot, (shv_pose){point, {1, 0}}, flush).distance <=
            flush) {
            return true;
        }
    }
    return false;
}

/* The fixed bodies that join a shelf at one of its points. shv_list_fixed cannot list them, since
 * it asks for the sides of shelves itself. */
typedef struct Joined {
    GridWalk walk;
    shv_vec2 point;
} Joined;

static Joined joined_at(const Asker *asker, const NearShelf *at, shv_vec2 corner) {
    const shv_vec2 point = vec_add(corner, at->shelf->def.position);
    return (Joined){
        shv_grid_walk(&asker->bodies->grid, rect_grown((shv_rect){point, point}, at->touch)),
        point};
}

/* In no set order, and then NULL. */
static const Body *next_joined(const Asker *asker, const NearShelf *at, Joined *joined) {
    for (int i = shv_grid_next(&joined->walk); i >= 0; i = shv_grid_next(&joined->walk)) {
        const Body *other = bodies_at(asker->bodies, i);
        if (other != at->shelf && body_is_fixed(other) &&
            filter_passes(asker->filter, asker->bodies, i) &&
            holds_point(other, joined->point, at->touch)) {
            return other;
        }
    }
    return NULL;
}

/* Ground in pieces lets through whatever is inside it, as one outline does. So a corner bears
 * nothing where the piece that goes on from it is passing through the shape, unless another piece
 * there bears that on a face. */
static bool is_in_seam(const Asker *asker, const NearShelf *at, shv_vec2 corner) {
    Joined joined = joined_at(asker, at, corner);
    bool passes = false;
    for (const Body *other; (other = next_joined(asker, at, &joined));) {
        if (body_is_one_way(other)) {
            const NearShelf beside = near_shelf(asker, other, at->heading);
            const ShelfFront front = nearest_of_outline(&beside);
            if (front.is_on_face) {
                return false;
            }
            passes = passes || front.side == SHELF_UNDER;
        }
    }
    return passes;
}

ShelfSide shv_shelf_side(const Asker *asker, const Body *shelf, shv_vec2 heading) {
    if (!body_is_one_way(shelf)) {
        return SHELF_ABOVE;
    }
    const NearShelf at = near_shelf(asker, shelf, heading);
    const double clearance = at.sole - top_of_shelf(&at);
    if (clearance > at.touch) {
        return SHELF_ABOVE;
    }
    const ShelfFront nearest = nearest_of_outline(&at);
    const ShelfSide side = clearance >= 0 ? SHELF_ABOVE : nearest.side;
    return side != SHELF_UNDER && nearest.distance <= at.touch && !nearest.is_on_face &&
                   is_in_seam(asker, &at, nearest.corner)
               ? SHELF_UNDER
               : side;
}

/* Goes from joint to joint toward the shape, until it comes to something that is solid to that. */
bool shv_shelf_rises_from_ground(const Asker *asker, const Body *shelf) {
    NearShelf at = near_shelf(asker, shelf, (shv_vec2){0, 0});
    ShelfFront nearest = nearest_of_outline(&at);
    if (top_of_shelf(&at) <= vec_dot(at.up, nearest.corner) + at.touch) {
        return false;
    }
    for (bool has_come_nearer = true; has_come_nearer;) {
        const NearShelf from = at;
        Joined joined = joined_at(asker, &from, nearest.corner);
        has_come_nearer = false;
        for (const Body *other; (other = next_joined(asker, &from, &joined));) {
            const NearShelf beside = near_shelf(asker, other, (shv_vec2){0, 0});
            const ShelfFront next = body_is_one_way(other) ? nearest_of_outline(&beside)
                                                           : (ShelfFront){.side = SHELF_ABOVE};
            if (next.side == SHELF_ABOVE) {
                return true;
            }
            const bool wins_tie =
                has_come_nearer && next.distance == nearest.distance && other < at.shelf;
            if (next.side == SHELF_BESIDE && (next.distance < nearest.distance || wins_tie)) {
                at = beside;
                nearest = next;
                has_come_nearer = true;
            }
        }
    }
    return false;
}

static bool is_let_through(const Bodies *bodies, int shelf, int body) {
    const Role role = role_of(bodies, shelf);
    for (int i = role.first_let_through; i < role.end_let_through; i++) {
        if (bodies->let_through.items[i] == body) {
            return true;
        }
    }
    return role_of(bodies, body).drops;
}

static ShelfSide side_after(const Bodies *bodies, const ShelfVisit *visit, const Body *body) {
    const shv_filter filter = filter_of_body(bodies, visit->body);
    const Asker asker = {bodies, &filter, &body->def.shape, body_pose_after(body, visit->move)};
    return shv_shelf_side(&asker, visit->as_shelf, visit->heading);
}

ShelfSide shv_shelf_side_of_body(const Bodies *bodies, const ShelfVisit *visit) {
    if (!body_is_one_way(visit->as_shelf)) {
        return SHELF_ABOVE;
    }
    /* A load that a shelf caught would leave its holder hanging. */
    const int holder = leader_of(bodies, visit->body);
    const bool passes = is_let_through(bodies, visit->shelf, holder) ||
                        (holder != visit->body &&
                         side_after(bodies, visit, bodies_at(bodies, holder)) == SHELF_UNDER);
    return passes ? SHELF_UNDER : side_after(bodies, visit, visit->as_body);
}

void shv_shelf_let_through(Bodies *bodies, Memory *memory, int shelf) {
    const int first = bodies->let_through.count;
    GridWalk walk = shv_grid_walk(&bodies->grid, body_bounds(bodies_at(bodies, shelf)));
    for (int body = shv_grid_next(&walk); body >= 0; body = shv_grid_next(&walk)) {
        const ShelfVisit visit = shelf_visit(bodies, shelf, body);
        if (body_is_pushable(visit.as_body) &&
            side_after(bodies, &visit, visit.as_body) == SHELF_UNDER) {
            (void)ARRAY_PUSH(memory, bodies->let_through, body);
        }
    }
    bodies->roles.items[shelf].first_let_through = first;
    bodies->roles.items[shelf].end_let_through = bodies->let_through.count;
}
