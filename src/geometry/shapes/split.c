/* Clips ears until only triangles are left, then takes out every cut that no corner needs
 * (Hertel and Mehlhorn). That leaves at most two cuts for each inward corner. */
#include "geometry/shapes/split.h"

enum { MAX_POINTS = SHV_MAX_POLYGON_POINTS };

/* An edge as one face sees it. The outline's own come first, then the two sides of each cut. */
struct Side {
    uint16_t from; /* a point of the outline */
    uint16_t previous, next;
    bool flat; /* its face has no area */
    bool gone; /* taken out, or already handed over */
};

typedef struct Mesh {
    const Contour *contour;
    Side *sides;
    int side_count;
    int rest, rest_count; /* a side of the face that is still to be cut up, and its length */
    double *costs;        /* of clipping each point's ear; infinite if it has none */
} Mesh;

/* The corner at which a side starts, with its neighbours. */
typedef struct Corner {
    shv_vec2 before, at, after;
} Corner;

static shv_vec2 side_start(const Mesh *mesh, int side) {
    return mesh->contour->points[mesh->sides[side].from];
}

static Corner corner_of(const Mesh *mesh, int side) {
    return (Corner){side_start(mesh, mesh->sides[side].previous), side_start(mesh, side),
                    side_start(mesh, mesh->sides[side].next)};
}

static int turn_at(const Mesh *mesh, Corner corner) {
    return turn_of(corner.before, corner.at, corner.after, mesh->contour->tolerance);
}

static bool is_spike(shv_vec2 a, shv_vec2 b, shv_vec2 c, double tolerance) {
    return turn_of(a, b, c, tolerance) == 0 && doubles_back(a, b, c);
}

static bool coincide(const Mesh *mesh, shv_vec2 a, shv_vec2 b) {
    return vec_span(vec_sub(a, b)) <= mesh->contour->tolerance;
}

static bool is_repeat(const Mesh *mesh, Corner corner) {
    return coincide(mesh, corner.before, corner.at) || coincide(mesh, corner.at, corner.after);
}

static void link_sides(Mesh *mesh, int first, int second) {
    mesh->sides[first].next = (uint16_t)second;
    mesh->sides[second].previous = (uint16_t)first;
}

static bool ear_holds(const Mesh *mesh, Corner ear, shv_vec2 point) {
    const double tolerance = mesh->contour->tolerance;
    return turn_of(ear.after, ear.before, point, tolerance) >= 0 &&
           turn_of(ear.before, ear.at, point, tolerance) >= 0 &&
           turn_of(ear.at, ear.after, point, tolerance) >= 0 &&
           !coincide(mesh, point, ear.before) && !coincide(mesh, point, ear.at) &&
           !coincide(mesh, point, ear.after);
}

/* Short cuts go first: they follow the shape's own necks, which leaves fewer parts. Before even
 * those go repeats and spikes, which have no area and hide which side is inside. */
static double ear_cost(const Mesh *mesh, int side) {
    const Corner ear = corner_of(mesh, side);
    if (is_repeat(mesh, ear) || is_spike(ear.before, ear.at, ear.after, mesh->contour->tolerance)) {
        return -1;
    }
    if (turn_at(mesh, ear) <= 0) {
        return INFINITY;
    }
    for (int other = mesh->sides[side].next; other != side; other = mesh->sides[other].next) {
        if (ear_holds(mesh, ear, side_start(mesh, other)) &&
            turn_at(mesh, corner_of(mesh, other)) <= 0) {
            return INFINITY;
        }
    }
    const shv_vec2 cut = vec_sub(ear.after, ear.before);
    return vec_dot(cut, cut);
}

static void price(Mesh *mesh, int side) {
    mesh->costs[mesh->sides[side].from] = ear_cost(mesh, side);
}

static void price_all(Mesh *mesh) {
    for (int i = 0, side = mesh->rest; i < mesh->rest_count; i++, side = mesh->sides[side].next) {
        price(mesh, side);
    }
}

static double known_ear_cost(const Mesh *mesh, int side) {
    return mesh->costs[mesh->sides[side].from];
}

static int cheapest_ear(const Mesh *mesh) {
    int best = mesh->rest;
    for (int i = 0, side = best; i < mesh->rest_count; i++, side = mesh->sides[side].next) {
        best = known_ear_cost(mesh, side) < known_ear_cost(mesh, best) ? side : best;
    }
    return best;
}

/* Marks a finished triangle that has no area. A spike stays, as a part that is a segment. A repeat
 * goes if the rest of the outline still has its edge. */
static void mark_if_flat(Mesh *mesh, int side, bool is_last) {
    const Corner corner = corner_of(mesh, side);
    const bool repeat = is_repeat(mesh, corner);
    const bool flat = repeat || turn_at(mesh, corner) == 0;
    for (int i = 0; i < 3; i++, side = mesh->sides[side].next) {
        mesh->sides[side].flat = flat;
        mesh->sides[side].gone = repeat && !is_last;
    }
}

static void clip(Mesh *mesh, int out) {
    const int in = mesh->sides[out].previous;
    const int before = mesh->sides[in].previous;
    const int after = mesh->sides[out].next;
    const int inner = mesh->side_count++;
    const int outer = mesh->side_count++;
    mesh->sides[inner] = (Side){.from = mesh->sides[after].from};
    mesh->sides[outer] = (Side){.from = mesh->sides[in].from};
    link_sides(mesh, out, inner);
    link_sides(mesh, inner, in);
    link_sides(mesh, before, outer);
    link_sides(mesh, outer, after);
    mark_if_flat(mesh, out, false);
    mesh->rest = outer;
    mesh->rest_count--;
    price(mesh, outer);
    price(mesh, after);
}

static bool triangulate(Mesh *mesh) {
    price_all(mesh);
    while (mesh->rest_count > 3) {
        int ear = cheapest_ear(mesh);
        if (isinf(known_ear_cost(mesh, ear))) {
            price_all(mesh); /* where the outline touches itself, a clip can free a distant ear */
            ear = cheapest_ear(mesh);
        }
        if (isinf(known_ear_cost(mesh, ear))) {
            return false;
        }
        clip(mesh, ear);
    }
    mark_if_flat(mesh, mesh->rest, true);
    return turn_at(mesh, corner_of(mesh, mesh->rest)) >= 0;
}

/* Whether the corner where `side` starts stays convex without the cut that it and `twin` share. */
static bool stays_convex(const Mesh *mesh, int side, int twin) {
    Corner corner = corner_of(mesh, side);
    corner.after = corner_of(mesh, mesh->sides[twin].next).after;
    return turn_at(mesh, corner) >= 0 &&
           !is_spike(corner.before, corner.at, corner.after, mesh->contour->tolerance);
}

/* The last cuts are the longest, and go first. */
static void remove_needless_cuts(Mesh *mesh) {
    for (int inner = mesh->side_count - 2; inner >= mesh->contour->count; inner -= 2) {
        const int outer = inner + 1;
        Side *one = &mesh->sides[inner];
        Side *other = &mesh->sides[outer];
        if (!one->flat && !other->flat && stays_convex(mesh, inner, outer) &&
            stays_convex(mesh, outer, inner)) {
            link_sides(mesh, one->previous, other->next);
            link_sides(mesh, other->previous, one->next);
            one->gone = other->gone = true;
        }
    }
}

static void list_faces(Mesh *mesh, Split *split) {
    uint16_t end = 0;
    split->count = 0;
    split->starts[0] = 0;
    for (int first = 0; first < mesh->side_count; first++) {
        for (int side = first; !mesh->sides[side].gone; side = mesh->sides[side].next) {
            split->corners[end++] = mesh->sides[side].from;
            mesh->sides[side].gone = true;
        }
        if (end > split->starts[split->count]) {
            split->starts[++split->count] = end;
        }
    }
}

Split shv_split_in(Arena *arena, int point_count) {
    Split split = {0};
    split.corners = arena_take(arena, 3 * point_count, sizeof *split.corners);
    split.starts = arena_take(arena, point_count + 1, sizeof *split.starts);
    split.cuts = arena_take(arena, 3 * point_count, sizeof *split.cuts);
    split.sides = arena_take(arena, 3 * point_count, sizeof *split.sides);
    split.costs = arena_take(arena, point_count, sizeof *split.costs);
    return split;
}

bool shv_split(const Contour *contour, Split *split) {
    const int count = contour->count;
    Mesh mesh = {contour, split->sides, .side_count = count, .rest_count = count,
                 .costs = split->costs};
    for (int i = 0; i < count; i++) {
        mesh.sides[i] = (Side){.from = (uint16_t)i,
                               .previous = (uint16_t)((i + count - 1) % count),
                               .next = (uint16_t)((i + 1) % count)};
    }
    if (!triangulate(&mesh)) {
        return false;
    }
    remove_needless_cuts(&mesh);
    list_faces(&mesh, split);
    return true;
}

static int corner_count(const Split *split, int part) {
    return split->starts[part + 1] - split->starts[part];
}

static shv_vec2 part_corner(const Contour *contour, const Split *split, int part, int index) {
    return contour->points[split->corners[split->starts[part] + index % corner_count(split, part)]];
}

/* Whether one of a part's edges has all of another part outside it. A spike overlaps nothing. */
static bool shuts_out(const Contour *contour, const Split *split, int part, int other) {
    for (int i = 0; i < corner_count(split, part); i++) {
        const shv_vec2 from = part_corner(contour, split, part, i);
        const shv_vec2 to = part_corner(contour, split, part, i + 1);
        const shv_vec2 after = part_corner(contour, split, part, i + 2);
        bool outside = true;
        for (int j = split->starts[other]; outside && j < split->starts[other + 1]; j++) {
            outside =
                turn_of(from, to, contour->points[split->corners[j]], contour->tolerance) <= 0;
        }
        if (outside || is_spike(from, to, after, contour->tolerance)) {
            return true;
        }
    }
    return false;
}

bool shv_split_overlaps(const Contour *contour, const Split *split) {
    for (int i = 0; i < split->count; i++) {
        for (int j = 0; j < i; j++) {
            if (!shuts_out(contour, split, i, j) && !shuts_out(contour, split, j, i)) {
                return true;
            }
        }
    }
    return false;
}

/* The later part that has this edge the other way round, or -1. */
static int part_across(const Contour *contour, const Split *split, int part, shv_vec2 from,
                       shv_vec2 to) {
    int other = part + 1;
    for (int at = split->starts[other]; at < split->starts[split->count]; at++) {
        other += at == split->starts[other + 1];
        if (vec_equal(contour->points[split->corners[at]], to) &&
            vec_equal(part_corner(contour, split, other, at - split->starts[other] + 1), from)) {
            return other;
        }
    }
    return -1;
}

void shv_split_find_cuts(const Contour *contour, Split *split) {
    split->cut_count = 0;
    for (int part = 0; part < split->count; part++) {
        const uint16_t *corners = &split->corners[split->starts[part]];
        const int count = corner_count(split, part);
        for (int i = 0; i < count && split->cut_count < MAX_POINTS; i++) {
            const uint16_t from = corners[i];
            const uint16_t to = corners[(i + 1) % count];
            const int other =
                part_across(contour, split, part, contour->points[from], contour->points[to]);
            if (other >= 0) {
                split->cuts[split->cut_count++] =
                    (Cut){{from, to}, {(uint16_t)part, (uint16_t)other}};
            }
        }
    }
}

/* A patch has the cut's two ends as corners, and one corner inside each part. Those lie toward the
 * parts' middles, but not so far along the cut that the patch would be concave. */
static void patch_corners(const Contour *contour, const Split *split, Cut cut,
                          shv_vec2 corners[4]) {
    corners[0] = contour->points[cut.ends[0]];
    corners[1] = contour->points[cut.ends[1]];
    const shv_vec2 along = vec_sub(corners[1], corners[0]);
    const shv_vec2 middle = vec_add_scaled(corners[0], along, 0.5);
    const double farthest_along = vec_dot(along, along) / 4;
    for (int side = 0; side < 2; side++) {
        const int count = corner_count(split, cut.parts[side]);
        shv_vec2 inward = {0, 0};
        for (int i = 0; i < count; i++) {
            const shv_vec2 corner = part_corner(contour, split, cut.parts[side], i);
            inward = vec_add_scaled(inward, vec_sub(corner, middle), 1.0 / count);
        }
        const double lean = fabs(vec_dot(inward, along));
        corners[2 + side] =
            vec_add_scaled(middle, inward, lean > farthest_along ? farthest_along / lean : 1);
    }
}

int shv_split_piece(const Contour *contour, const Split *split, int piece, shv_vec2 *corners) {
    if (piece >= split->count) {
        patch_corners(contour, split, split->cuts[piece - split->count], corners);
        return 4;
    }
    for (int i = 0; i < corner_count(split, piece); i++) {
        corners[i] = part_corner(contour, split, piece, i);
    }
    return corner_count(split, piece);
}
