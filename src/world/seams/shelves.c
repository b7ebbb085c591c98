#include "world/seams/shelves.h"

#include "geometry/query.h"

/* The cosine of 45 degrees. */
static const double DIAGONAL = 0.7071067811865476;

/* A shape near a shelf, placed from the shelf's origin and raised by a step that counts as flush.
 */
typedef struct NearShelf {
    shv_pose home, pose;
    shv_vec2 up, heading;
    double sole; /* the height of the shape's lowest point */
    double tolerance;
} NearShelf;

static shv_vec2 upper_corner(const NearShelf *at, const shv_shape *piece, shv_vec2 normal) {
    return shv_shape_support(piece, at->home, vec_add_scaled(normal, at->up, LEAN));
}

/* A round foot touches the end of a low shelf from above, but it must be able to walk through. */
static bool walks_into_end(const NearShelf *at, const shv_shape *piece, shv_vec2 normal) {
    const double cosine = vec_dot(normal, at->up);
    const double speed = vec_length(at->heading);
    if (cosine > DIAGONAL || speed == 0 || vec_dot(at->heading, at->up) < -DIAGONAL * speed) {
        return false;
    }
    const shv_vec2 outward = vec_unit(vec_add_scaled(normal, at->up, -cosine));
    return vec_span(vec_sub(upper_corner(at, piece, normal), upper_corner(at, piece, outward))) <=
           at->tolerance;
}

static ShelfSide side_of_piece(const NearShelf *at, const shv_shape *piece, shv_vec2 normal) {
    const double cosine = vec_dot(normal, at->up);
    if (cosine < -DIAGONAL) {
        return SHELF_UNDER;
    }
    /* Corner to corner, as where two pieces of ground join, the normal says nothing. */
    const bool is_above = at->sole >= vec_dot(at->up, upper_corner(at, piece, normal)) ||
                          (cosine > OTHER_FACE && !walks_into_end(at, piece, normal));
    return is_above ? SHELF_ABOVE : SHELF_BESIDE;
}

static ShelfSide side_of_outline(const NearShelf *at, const shv_shape *outline,
                                 const shv_shape *shape, double touch) {
    ShelfSide side = SHELF_BESIDE;
    double least = INFINITY;
    bool touches_top = false;
    for (int i = 0; i < shape_part_count(outline); i++) {
        const shv_shape piece = shape_piece(outline, i);
        for (int j = 0; j < shape_part_count(shape); j++) {
            const shv_shape own = shape_piece(shape, j);
            const double far_enough = greater(least, touch);
            const Gap gap = shv_gap(&piece, at->home, &own, at->pose, far_enough);
            if (gap.distance < -INSIDE * at->tolerance) {
                return SHELF_UNDER;
            }
            if (gap.distance <= far_enough) {
                const ShelfSide here = side_of_piece(at, &piece, gap.normal);
                touches_top = touches_top || (here == SHELF_ABOVE && gap.distance <= touch);
                side = gap.distance < least ? here : side;
                least = lesser(gap.distance, least);
            }
        }
    }
    return touches_top ? SHELF_ABOVE : side;
}

ShelfSide shv_shelf_side(const Body *shelf, const shv_shape *shape, shv_pose pose,
                         shv_vec2 heading) {
    if (!body_is_one_way(shelf)) {
        return SHELF_ABOVE;
    }
    const shv_vec2 up = shelf_up(shelf);
    pose.position = vec_sub(pose.position, shelf->def.position);
    const double size = rect_extent(shv_shape_bounds(shape, pose));
    const double tolerance = tolerance_for(size, body_magnitude(shelf));
    const double flush = flush_against(shelf, size, tolerance);
    pose.position = vec_add_scaled(pose.position, up, flush);
    const NearShelf at = {.home = {{0, 0}, shelf->axis},
                          .pose = pose,
                          .up = up,
                          .heading = heading,
                          .sole = vec_dot(up, shv_shape_support(shape, pose, vec_neg(up))),
                          .tolerance = tolerance};
    return at.sole >= vec_dot(up, shv_shape_support(&shelf->def.shape, at.home, up))
               ? SHELF_ABOVE
               : side_of_outline(&at, &shelf->def.shape, shape, BOTH_FLUSH * flush);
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

static ShelfSide side_after(const ShelfVisit *visit, const Body *body) {
    return shv_shelf_side(visit->as_shelf, &body->def.shape, body_pose_after(body, visit->move),
                          visit->heading);
}

ShelfSide shv_shelf_side_of_body(const Bodies *bodies, const ShelfVisit *visit) {
    if (!body_is_one_way(visit->as_shelf)) {
        return SHELF_ABOVE;
    }
    /* A load that a shelf caught would leave its holder hanging. */
    const int holder = leader_of(bodies, visit->body);
    const bool passes =
        is_let_through(bodies, visit->shelf, holder) ||
        (holder != visit->body && side_after(visit, bodies_at(bodies, holder)) == SHELF_UNDER);
    return passes ? SHELF_UNDER : side_after(visit, visit->as_body);
}

void shv_shelf_let_through(Bodies *bodies, Memory *memory, int shelf) {
    const int first = bodies->let_through.count;
    GridWalk walk = shv_grid_walk(&bodies->grid, body_bounds(bodies_at(bodies, shelf)));
    for (int body = shv_grid_next(&walk); body >= 0; body = shv_grid_next(&walk)) {
        const ShelfVisit visit = shelf_visit(bodies, shelf, body);
        if (body_is_pushable(visit.as_body) && side_after(&visit, visit.as_body) == SHELF_UNDER) {
            (void)ARRAY_PUSH(memory, bodies->let_through, body);
        }
    }
    bodies->roles.items[shelf].first_let_through = first;
    bodies->roles.items[shelf].end_let_through = bodies->let_through.count;
}
