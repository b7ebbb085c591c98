#include "geometry/concave/obstacles.h"

#include "geometry/curve.h"

/* A first polygon stops doubling its corners once it has more than COARSE, or if edges are scarce
 * more than COARSEST. */
enum { COARSE = 12, COARSEST = 2, MAX_CORNERS = 2 * COARSE, SUPPORT_COST = 8 };

/* A corner that turns by less than this many radians gets no arc of its own when it is rounded. */
static const double SLIGHT_TURN = 1e-6;

static void difference_of(const Obstacles *obstacles, const Obstacle *obstacle,
                          Difference *difference) {
    const shv_shape a = compound_piece(obstacles->a, obstacle->a);
    const shv_shape b = compound_piece(obstacles->b, obstacle->b);
    const shv_pose pose_a = compound_member(obstacles->a, obstacle->a.shape).pose;
    const shv_pose pose_b = compound_member(obstacles->b, obstacle->b.shape).pose;
    shv_difference_init(difference, (Placed){&a, &pose_a}, (Placed){&b, &pose_b});
}

static double radius_of(const Obstacles *obstacles, const Difference *difference) {
    return difference->a.radius + difference->b.radius + obstacles->growth;
}

/* A point of an obstacle's outline, and the centre of the arc that it lies on, if any. */
typedef struct OutlinePoint {
    shv_vec2 point, centre;
} OutlinePoint;

/* The support point of the cores' difference, along the world's axes. */
static inline OutlinePoint core_support(const Difference *difference, shv_vec2 direction) {
    const shv_vec2 axis = difference->frame.axis;
    const SupportPoint support = difference_support(difference, vec_unrotate(direction, axis));
    const shv_vec2 point = vec_rotate(support.point, axis);
    if (support.corner_a != ON_ARC && support.corner_b != ON_ARC) {
        return (OutlinePoint){point, point};
    }
    const double radius = (support.corner_a == ON_ARC ? difference->a.arc_radius : 0) +
                          (support.corner_b == ON_ARC ? difference->b.arc_radius : 0);
    return (OutlinePoint){point, vec_add_scaled(point, vec_unit(direction), -radius)};
}

static OutlinePoint grown(OutlinePoint on_core, shv_vec2 normal, double radius) {
    return (OutlinePoint){vec_add_scaled(on_core.point, normal, radius), on_core.centre};
}

static shv_vec2 unit_normal(shv_vec2 from, shv_vec2 to) {
    return vec_unit(vec_perp(vec_sub(from, to)));
}

/* The corner at which each edge starts. One corner is a point, and two are a segment. */
typedef struct Ring {
    OutlinePoint corners[MAX_CORNERS];
    bool is_final[MAX_CORNERS];
    int count;
} Ring;

static void start_ring(Ring *ring, const Difference *difference, double rounding) {
    const shv_vec2 axes[] = {{1, 0}, {0, 1}};
    ring->count = 1;
    for (int i = 0; i < 2 && ring->count == 1; i++) {
        ring->corners[0] = core_support(difference, axes[i]);
        ring->corners[1] = core_support(difference, vec_neg(axes[i]));
        ring->count += vec_span(vec_sub(ring->corners[1].point, ring->corners[0].point)) > rounding;
    }
    ring->is_final[0] = ring->is_final[1] = ring->count == 1;
}

/* Tries the support point beyond each edge that is not final. False if none was farther out. */
static bool double_ring(Ring *ring, const Difference *difference, double rounding) {
    const int before = ring->count;
    for (int i = before - 1; i >= 0; i--) {
        if (ring->is_final[i]) {
            continue;
        }
        const shv_vec2 from = ring->corners[i].point;
        const shv_vec2 outward =
            vec_perp(vec_sub(from, ring->corners[(i + 1) % ring->count].point));
        const OutlinePoint support = core_support(difference, outward);
        ring->is_final[i] = !lies_beyond(support.point, from, outward, rounding);
        if (!ring->is_final[i]) {
            for (int later = ring->count++; later > i; later--) {
                ring->corners[later] = ring->corners[later - 1];
                ring->is_final[later] = ring->is_final[later - 1];
            }
            ring->corners[i + 1] = support;
        }
    }
    return ring->count > before;
}

static void append_edge(Obstacles *obstacles, OutlinePoint from, bool is_final) {
    obstacles->edges[obstacles->edge_count++] =
        (Edge){.from = from.point, .centre = from.centre, .is_final = is_final};
}

/* Moves each edge out by the radius, and cuts across the arcs between them. */
static void append_rounded(Obstacles *obstacles, const Difference *difference, const Ring *ring) {
    const double radius = radius_of(obstacles, difference);
    if (ring->count == 1) {
        shv_vec2 direction = {1, 0};
        for (int quarter = 0; quarter < 4; quarter++, direction = vec_perp(direction)) {
            append_edge(obstacles, grown(ring->corners[0], direction, radius), false);
        }
        return;
    }
    shv_vec2 before = unit_normal(ring->corners[ring->count - 1].point, ring->corners[0].point);
    for (int i = 0; i < ring->count; i++) {
        const OutlinePoint to = ring->corners[(i + 1) % ring->count];
        const shv_vec2 normal = unit_normal(ring->corners[i].point, to.point);
        if (!ring->is_final[i]) {
            append_edge(obstacles, grown(core_support(difference, normal), normal, radius), false);
        } else {
            if (vec_span(vec_sub(normal, before)) > SLIGHT_TURN) {
                append_edge(obstacles, grown(ring->corners[i], normal, radius), false);
            }
            append_edge(obstacles, grown(to, normal, radius), false);
        }
        before = normal;
    }
}

int shv_obstacles_add(Obstacles *obstacles, PieceId a, PieceId b) {
    const int enough = obstacles->spares_edges ? COARSEST : COARSE;
    /* The last doubling, and then rounding, can each make two corners of one. */
    if (obstacles->count == MAX_OBSTACLES || obstacles->edge_count + 4 * enough > MAX_EDGES) {
        return -1;
    }
    const int index = obstacles->count++;
    Obstacle *obstacle = &obstacles->all[index];
    *obstacle = (Obstacle){.a = a, .b = b, .first_edge = obstacles->edge_count, .is_whole = true};
    Difference difference;
    difference_of(obstacles, obstacle, &difference);
    Ring ring;
    start_ring(&ring, &difference, obstacles->rounding);
    while (ring.count <= enough && double_ring(&ring, &difference, obstacles->rounding)) {
    }
    obstacles->work += (int64_t)2 * SUPPORT_COST * ring.count;

    const double radius = radius_of(obstacles, &difference);
    if (radius > obstacles->rounding) {
        append_rounded(obstacles, &difference, &ring);
    } else {
        /* A point or a segment has no inside, and so gets no edges. */
        for (int i = 0; ring.count > 2 && i < ring.count; i++) {
            append_edge(obstacles, ring.corners[i], ring.is_final[i]);
        }
    }
    for (int i = obstacle->first_edge; i < obstacles->edge_count; i++) {
        Edge *edge = &obstacles->edges[i];
        edge->next = (int16_t)(i + 1 < obstacles->edge_count ? i + 1 : obstacle->first_edge);
        edge->normal = unit_normal(edge->from, obstacles->edges[edge->next].from);
        edge->obstacle = (int16_t)index;
        obstacle->is_whole = obstacle->is_whole && edge->is_final;
    }
    obstacle->first_edge = obstacle->first_edge < obstacles->edge_count ? obstacle->first_edge : -1;
    return index;
}

shv_vec2 shv_obstacle_foot_near(const Obstacles *obstacles, const Edge *edge, shv_vec2 point) {
    Difference difference;
    difference_of(obstacles, &obstacles->all[edge->obstacle], &difference);
    if (!difference_is_curved(&difference)) {
        return point;
    }
    Separation foot = {.normal = vec_unrotate(edge->normal, difference.frame.axis)};
    shv_curve_refine(&difference, &foot);
    const shv_vec2 exact = vec_scale(vec_rotate(foot.normal, difference.frame.axis),
                                     radius_of(obstacles, &difference) - foot.distance);
    return vec_length(vec_sub(exact, point)) < 1e-5 * vec_length(point) ? exact : point;
}

int shv_obstacle_outermost_edge(Obstacles *obstacles, int obstacle, shv_vec2 point) {
    const int first = obstacles->all[obstacle].first_edge;
    int outermost = first;
    double greatest = edge_distance(&obstacles->edges[first], point);
    for (int i = obstacles->edges[first].next; i != first; i = obstacles->edges[i].next) {
        const double distance = edge_distance(&obstacles->edges[i], point);
        outermost = distance > greatest ? i : outermost;
        greatest = greater(distance, greatest);
        obstacles->work++;
    }
    return outermost;
}

bool shv_obstacle_expand_near(Obstacles *obstacles, int obstacle, shv_vec2 point) {
    Difference difference;
    difference_of(obstacles, &obstacles->all[obstacle], &difference);
    const double radius = radius_of(obstacles, &difference);
    for (;;) {
        Edge *edge = &obstacles->edges[shv_obstacle_outermost_edge(obstacles, obstacle, point)];
        if (edge->is_final) {
            return true;
        }
        const shv_vec2 to = obstacles->edges[edge->next].from;
        const OutlinePoint support =
            grown(core_support(&difference, edge->normal), edge->normal, radius);
        const double bulge = edge_distance(edge, support.point);
        obstacles->work += SUPPORT_COST;
        edge->is_final = bulge <= obstacles->rounding;
        /* The point is outside for sure, or so deep that the bulge hardly matters. */
        const double distance = edge_distance(edge, point);
        if (edge->is_final || distance > bulge || distance < -64 * bulge) {
            return true;
        }
        if (obstacles->edge_count == MAX_EDGES) {
            return false;
        }
        edge->splits++;
        Edge *second = &obstacles->edges[obstacles->edge_count];
        *second = *edge;
        second->from = support.point;
        second->centre = support.centre;
        second->normal = unit_normal(support.point, to);
        edge->normal = unit_normal(edge->from, support.point);
        edge->next = (int16_t)obstacles->edge_count++;
    }
}
