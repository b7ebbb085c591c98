/* Each pair of convex pieces rules out a convex set of moves: its obstacle. The way out is the
 * point nearest the origin that is inside no obstacle, and it lies on an edge of one.
 *
 * The search starts with the edges of an obstacle that holds the origin, and always takes the
 * stretch of edge that comes nearest. If another obstacle covers that point, the stretch loses what
 * that one covers, and that one's edges join the search. So only the obstacles on the way out are
 * ever built.
 *
 * A search that runs out of room has still shown that every shorter move is covered. It goes on
 * afresh from that length, in a few cones of directions, each of which meets fewer obstacles.
 */
#include "geometry/concave/way_out.h"

#include "geometry/concave/cones.h"
#include "geometry/concave/near_pieces.h"
#include "geometry/concave/obstacles.h"
#include "geometry/rect.h"

enum { MAX_STRETCHES = 64, KEPT_BOXES = 32, BOX_COST = 16, WORK_BOUND = 8000000 };

/* What a stretch has in place of the edge that cut it. */
enum { UNCUT = -1, CUT_BY_CONE = -2 };

/* What cover_of gives in place of an obstacle's index. */
enum { UNCOVERED = -1, OUT_OF_ROOM = -2 };

/* The part of an edge from `ends[0]` to `ends[1]` of the way along it. */
typedef struct Stretch {
    double distance2; /* from the origin, squared */
    double ends[2];
    int16_t edge;
    int16_t next;      /* the edge's `next`: if that changes, the edge has been expanded */
    int16_t cut_by[2]; /* the edge of another obstacle at which each end was cut */
} Stretch;

/* One compound's pieces, and the bounds of the first few. */
typedef struct PieceList {
    Compound compound;
    bool has_patches;
    shv_rect *boxes;
    int known, room;
} PieceList;

typedef struct Search {
    Obstacles obstacles;
    PieceList a, b;
    shv_rect boxes[KEPT_BOXES];
    shv_vec2 origin;            /* bounds are measured from here, to keep their digits */
    double margin;              /* an obstacle covers the points that are deeper in it than this */
    double shortest2, longest2; /* bounds on the length of the way out, squared */
    double slant;               /* a length that is too short to matter, and depends on B alone */
    double reached2;            /* every move that is shorter is covered */
    bool is_in_cone;
    bool sifts_a; /* its boxes are too many to keep, so only those near B are found */
    ConeWalls walls;
    bool is_out_of_room;
    int stretch_count;
    Stretch stretches[MAX_STRETCHES]; /* a heap, with the nearest on top */
} Search;

static shv_vec2 point_along(const Search *search, const Stretch *stretch, double share) {
    const shv_vec2 from = search->obstacles.edges[stretch->edge].from;
    const shv_vec2 to = search->obstacles.edges[stretch->next].from;
    return vec_add_scaled(from, vec_sub(to, from), share);
}

static double nearest_share(const Search *search, const Stretch *stretch) {
    const shv_vec2 from = search->obstacles.edges[stretch->edge].from;
    const shv_vec2 along = vec_sub(search->obstacles.edges[stretch->next].from, from);
    return clamp(segment_share(from, along, (shv_vec2){0, 0}), stretch->ends[0], stretch->ends[1]);
}

/* The point nearest the origin of the whole circle that an edge's arc lies on. */
static shv_vec2 foot_on_circle(const Obstacles *obstacles, const Edge *edge) {
    const double radius = vec_length(vec_sub(edge->from, edge->centre));
    return vec_span(edge->centre) > obstacles->rounding
               ? vec_add_scaled(edge->centre, vec_unit(edge->centre), -radius)
               : edge->from;
}

/* An edge stands for the outline beyond it. Where that is an arc its distance is known, and so the
 * search goes straight to its nearest point. From its centre all its points tie, and a slight
 * handicap on long edges keeps the search on one of them. */
static double distance2_beyond(const Search *search, const Stretch *stretch) {
    enum { MOST_SPLITS = 32 };
    const Obstacles *obstacles = &search->obstacles;
    const Edge *edge = &obstacles->edges[stretch->edge];
    if (edge->is_final || !edge_spans_arc(obstacles, edge)) {
        return 0;
    }
    const shv_vec2 to = obstacles->edges[edge->next].from;
    const shv_vec2 foot = foot_on_circle(obstacles, edge);
    const shv_vec2 outward = vec_sub(foot, edge->centre);
    const bool holds_foot = vec_cross(vec_sub(edge->from, edge->centre), outward) > 0 &&
                            vec_cross(outward, vec_sub(to, edge->centre)) > 0;
    const double distance =
        (holds_foot ? vec_length(foot) : lesser(vec_length(edge->from), vec_length(to))) +
        2 * obstacles->rounding * greater(MOST_SPLITS - edge->splits, 0);
    return distance * distance;
}

static bool ends_within_shortest(const Search *search, const Stretch *stretch) {
    const shv_vec2 first = point_along(search, stretch, stretch->ends[0]);
    const shv_vec2 last = point_along(search, stretch, stretch->ends[1]);
    return search->obstacles.edges[stretch->edge].is_final &&
           greater(vec_dot(first, first), vec_dot(last, last)) < search->shortest2;
}

static void queue_stretch(Search *search, Stretch stretch) {
    if (!(stretch.ends[0] <= stretch.ends[1])) {
        return;
    }
    const shv_vec2 nearest = point_along(search, &stretch, nearest_share(search, &stretch));
    /* Of two ways out that tie, a slant picks one, and not the rounding of whatever else is near.
     */
    const double slant = search->slant * vec_dot(nearest, (shv_vec2){0.6, 0.8});
    stretch.distance2 =
        greater(vec_dot(nearest, nearest) + slant, distance2_beyond(search, &stretch));
    if (stretch.distance2 > search->longest2 ||
        (stretch.distance2 < search->shortest2 && ends_within_shortest(search, &stretch))) {
        return;
    }
    if (search->stretch_count == MAX_STRETCHES) {
        search->is_out_of_room = true;
        return;
    }
    Stretch *heap = search->stretches;
    int at = search->stretch_count++;
    for (; at > 0 && heap[(at - 1) / 2].distance2 > stretch.distance2; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = stretch;
}

static Stretch take_nearest(Search *search) {
    Stretch *heap = search->stretches;
    const Stretch nearest = heap[0];
    const int count = --search->stretch_count;
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1].distance2 < heap[child].distance2;
        if (heap[child].distance2 >= heap[count].distance2) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = heap[count];
    return nearest;
}

static void queue_edge(Search *search, int edge) {
    const Edge *edges = search->obstacles.edges;
    Stretch stretch = {0, {0, 1}, (int16_t)edge, edges[edge].next, {UNCUT, UNCUT}};
    if (search->is_in_cone) {
        shv_cone_clip(&search->walls, edges[edge].from, edges[stretch.next].from, stretch.ends);
        stretch.cut_by[0] = stretch.ends[0] > 0 ? CUT_BY_CONE : UNCUT;
        stretch.cut_by[1] = stretch.ends[1] < 1 ? CUT_BY_CONE : UNCUT;
    }
    queue_stretch(search, stretch);
}

/* Queues the edges that are new since there were `known`, and those that they were split from. */
static void queue_edges(Search *search, int obstacle, int known) {
    const Edge *edges = search->obstacles.edges;
    const int first = search->obstacles.all[obstacle].first_edge;
    int edge = first;
    do {
        /* A way out leaves some obstacle, by an edge that faces away from the origin. */
        const bool faces_away = vec_dot(edges[edge].normal, edges[edge].from) > -search->margin;
        if (faces_away && (edge >= known || edges[edge].next >= known)) {
            queue_edge(search, edge);
        }
        edge = edges[edge].next;
    } while (edge != first);
}

static void open_obstacle(Search *search, int obstacle) {
    if (!search->obstacles.all[obstacle].is_open) {
        search->obstacles.all[obstacle].is_open = true;
        queue_edges(search, obstacle, 0);
    }
}

/* Queues what is left of a stretch outside an obstacle. The cut leaves a hair of overlap, or
 * rounding could lose a hole that fits exactly. */
static void cut_stretch(Search *search, const Stretch *stretch, int obstacle) {
    const Edge *edges = search->obstacles.edges;
    const double hair = 4 * search->obstacles.rounding;
    Stretch before = *stretch;
    Stretch after = *stretch;
    before.ends[1] = -INFINITY;
    after.ends[0] = INFINITY;
    const int first = search->obstacles.all[obstacle].first_edge;
    int i = first;
    do {
        const double start = edge_distance(&edges[i], edges[stretch->edge].from) + hair;
        const double end = edge_distance(&edges[i], edges[stretch->next].from) + hair;
        const double share = start / (start - end);
        if (start >= 0 && end < 0 && share > before.ends[1]) {
            before.ends[1] = share;
            before.cut_by[1] = (int16_t)i;
        } else if (start < 0 && end >= 0 && share < after.ends[0]) {
            after.ends[0] = share;
            after.cut_by[0] = (int16_t)i;
        }
        i = edges[i].next;
    } while (i != first);
    queue_stretch(search, before);
    queue_stretch(search, after);
}

static bool polygon_covers(Search *search, int obstacle, shv_vec2 point) {
    const Edge *edges = search->obstacles.edges;
    const int first = search->obstacles.all[obstacle].first_edge;
    for (int i = first; i >= 0 && edge_distance(&edges[i], point) < -search->margin;) {
        search->obstacles.work++;
        i = edges[i].next;
        if (i == first) {
            return true;
        }
    }
    search->obstacles.work++;
    return false;
}

/* Whether the true difference covers a point that the obstacle's polygon so far does not. */
static bool covers_once_expanded(Search *search, int obstacle, shv_vec2 point) {
    Obstacles *obstacles = &search->obstacles;
    if (obstacles->all[obstacle].is_whole) {
        return false;
    }
    const int known = obstacles->edge_count;
    search->is_out_of_room |= !shv_obstacle_expand_near(obstacles, obstacle, point);
    if (obstacles->edge_count > known && obstacles->all[obstacle].is_open) {
        queue_edges(search, obstacle, known);
    }
    return polygon_covers(search, obstacle, point);
}

static int piece_count(const PieceList *list, int shape) {
    const shv_shape *whole = compound_member(list->compound, shape).shape;
    return shape_part_count(whole) + (list->has_patches ? shape_patch_count(whole) : 0);
}

/* Steps through a list's pieces. Start with all zero. */
typedef struct PieceCursor {
    PieceId id;
    int end;    /* of this shape's pieces */
    int serial; /* counts from 1 */
    shv_rect box;
    NearPieces *near; /* if not NULL, it may skip the pieces that lie outside `wanted` */
    const shv_rect *wanted;
} PieceCursor;

static bool next_piece(Search *search, PieceList *list, PieceCursor *cursor) {
    PieceId *id = &cursor->id;
    id->piece = cursor->near ? next_near_piece(cursor->near, id->piece) : id->piece + 1;
    while (id->piece >= cursor->end) {
        *id = (PieceId){id->shape + (cursor->end > 0), 0};
        if (id->shape == list->compound.count) {
            return false;
        }
        cursor->end = piece_count(list, id->shape);
        if (cursor->near) {
            PosedShape posed = compound_member(list->compound, id->shape);
            posed.pose.position = vec_sub(posed.pose.position, search->origin);
            find_near_pieces(cursor->near, posed.shape, posed.pose, *cursor->wanted,
                             (shv_vec2){0, 0});
            id->piece = next_near_piece(cursor->near, -1);
        }
    }
    search->obstacles.work++;
    if (cursor->serial++ < list->known) {
        cursor->box = list->boxes[cursor->serial - 1];
        return true;
    }
    const shv_shape piece = compound_piece(list->compound, cursor->id);
    const shv_pose pose = compound_member(list->compound, cursor->id.shape).pose;
    cursor->box =
        shv_shape_bounds(&piece, (shv_pose){vec_sub(pose.position, search->origin), pose.axis});
    search->obstacles.work += BOX_COST;
    if (list->known < list->room) {
        list->boxes[list->known++] = cursor->box;
    }
    return true;
}

static bool same_piece(PieceId a, PieceId b) { return a.shape == b.shape && a.piece == b.piece; }

/* Only a part with no width can lie along a cut and overlap neither side of it. */
static bool is_needless_patch(const Search *search, Compound compound, PieceId id, Compound others,
                              PieceId other) {
    if (id.piece < shape_part_count(compound_member(compound, id.shape).shape)) {
        return false;
    }
    const shv_shape piece = compound_piece(others, other);
    return shv_shape_width(&piece) > 2 * search->margin;
}

static bool is_worth_asking(const Search *search, PieceId a, PieceId b, const Touch *known_touch) {
    const Compound of_a = search->a.compound;
    const Compound of_b = search->b.compound;
    return !(known_touch && same_piece(a, known_touch->a) && same_piece(b, known_touch->b)) &&
           !(search->a.has_patches && is_needless_patch(search, of_a, a, of_b, b)) &&
           !(search->b.has_patches && is_needless_patch(search, of_b, b, of_a, a));
}

static int find_or_add(Obstacles *obstacles, PieceId a, PieceId b) {
    for (int i = 0; i < obstacles->count; i++) {
        if (same_piece(obstacles->all[i].a, a) && same_piece(obstacles->all[i].b, b)) {
            return i;
        }
    }
    obstacles->work += obstacles->count;
    const int added = shv_obstacles_add(obstacles, a, b);
    return added >= 0 ? added : OUT_OF_ROOM;
}

static bool must_stop(const Search *search) {
    return search->is_out_of_room || search->obstacles.work > WORK_BOUND;
}

static bool boxes_overlap(const Search *search, shv_rect a, shv_rect b) {
    const shv_vec2 gaps = rect_gaps(a, b);
    return greater(gaps.x, gaps.y) < search->obstacles.growth - search->margin / 2;
}

static PieceCursor cursor_near(const Search *search, NearPieces *near, const shv_rect *wanted) {
    return (PieceCursor){.near = search->sifts_a ? near : NULL, .wanted = wanted};
}

/* Asks every pair of pieces whose bounds overlap after the move, but for those of `known_touch`. */
static int true_cover_of(Search *search, shv_vec2 point, const Touch *known_touch) {
    Obstacles *obstacles = &search->obstacles;
    const PosedShape b_first = compound_member(search->b.compound, 0);
    const shv_rect b_bounds = shv_shape_bounds(
        b_first.shape, (shv_pose){vec_add(vec_sub(b_first.pose.position, search->origin), point),
                                  b_first.pose.axis});
    const shv_rect wanted = rect_grown(b_bounds, obstacles->growth);
    NearPieces near = {0};
    for (PieceCursor a = cursor_near(search, &near, &wanted);
         !must_stop(search) && next_piece(search, &search->a, &a);) {
        if (search->b.compound.count == 1 && !boxes_overlap(search, a.box, b_bounds)) {
            continue;
        }
        for (PieceCursor b = {0}; next_piece(search, &search->b, &b);) {
            if (!boxes_overlap(search, a.box, rect_moved(b.box, point)) ||
                !is_worth_asking(search, a.id, b.id, known_touch)) {
                continue;
            }
            const int count = obstacles->count;
            const int edge_count = obstacles->edge_count;
            const int obstacle = find_or_add(obstacles, a.id, b.id);
            if (obstacle < 0) {
                return OUT_OF_ROOM;
            }
            if (polygon_covers(search, obstacle, point) ||
                covers_once_expanded(search, obstacle, point)) {
                return obstacle;
            }
            /* When room runs short, it is better to build a bystander again than to keep it. */
            if (obstacle == count && (2 * count > MAX_OBSTACLES || 2 * edge_count > MAX_EDGES)) {
                obstacles->count = count;
                obstacles->edge_count = edge_count;
            }
        }
    }
    return must_stop(search) ? OUT_OF_ROOM : UNCOVERED;
}

static int cover_of(Search *search, shv_vec2 point) {
    for (int i = 0; i < search->obstacles.count; i++) {
        if (polygon_covers(search, i, point)) {
            return i;
        }
    }
    return true_cover_of(search, point, NULL);
}

static Touch touch_of(const Obstacles *obstacles, const Edge *edge) {
    const Obstacle *obstacle = &obstacles->all[edge->obstacle];
    return (Touch){obstacle->a, obstacle->b, edge->normal};
}

/* A corner may be reached by an edge that ends within the slack of another obstacle, uncut. */
static void add_uncut_touch(Search *search, WayOut *way) {
    Obstacles *obstacles = &search->obstacles;
    for (int i = 0; i < obstacles->count && way->touch_count == 1; i++) {
        if (obstacles->all[i].is_open) {
            const Edge *edge =
                &obstacles->edges[shv_obstacle_outermost_edge(obstacles, i, way->vector)];
            if (edge_distance(edge, way->vector) < 0 && vec_dot(edge->normal, way->vector) > 0 &&
                vec_dot(edge->normal, way->touches[0].normal) < 1 - 1e-6) {
                way->touches[way->touch_count++] = touch_of(obstacles, edge);
            }
        }
    }
}

/* The way out at a stretch's nearest point, worked out from the lines that it lies on. That takes
 * off the hair that cutting left. */
static WayOut way_out_at(Search *search, const Stretch *stretch) {
    Obstacles *obstacles = &search->obstacles;
    const Edge *edge = &obstacles->edges[stretch->edge];
    const double share = nearest_share(search, stretch);
    const double height = vec_dot(edge->normal, edge->from);
    WayOut way = {.kind = WAY_OUT_LONGER,
                  .vector = point_along(search, stretch, share),
                  .touches = {touch_of(obstacles, edge)},
                  .touch_count = 1};
    const bool is_at_end = share == stretch->ends[0] || share == stretch->ends[1];
    const int cut_by =
        is_at_end ? stretch->cut_by[share == stretch->ends[1] && stretch->cut_by[1] >= 0] : -1;
    if (cut_by >= 0) {
        /* A curved obstacle has been expanded since it made the cut. */
        const int cutter = obstacles->edges[cut_by].obstacle;
        const Edge *other =
            &obstacles->edges[obstacles->all[cutter].is_whole
                                  ? cut_by
                                  : shv_obstacle_outermost_edge(obstacles, cutter, way.vector)];
        way.touches[way.touch_count++] = touch_of(obstacles, other);
        const shv_vec2 along = vec_perp(edge->normal);
        const shv_vec2 foot = vec_scale(edge->normal, height);
        const shv_vec2 corner = vec_add_scaled(
            foot, along, -edge_distance(other, foot) / vec_dot(other->normal, along));
        if (vec_span(vec_sub(corner, way.vector)) < 256 * obstacles->rounding) {
            way.vector = corner;
        }
    } else if (edge_spans_arc(obstacles, edge)) {
        /* The length is known to its last digits, but the direction only to half of them. */
        const shv_vec2 foot = foot_on_circle(obstacles, edge);
        const double radius = vec_length(vec_sub(foot, edge->centre));
        if (vec_length(vec_sub(foot, way.vector)) < 1e-5 * radius &&
            vec_length(way.vector) - vec_length(foot) < 8 * search->margin) {
            way.vector = foot;
        }
    } else {
        way.vector = shv_obstacle_foot_near(
            obstacles, edge, is_at_end ? way.vector : vec_scale(edge->normal, height));
    }
    if (way.touch_count == 1 && is_at_end) {
        add_uncut_touch(search, &way);
    }
    return way;
}

/* The greatest of a compound's points along a direction. */
static double reach_along(Compound compound, shv_vec2 origin, shv_vec2 direction) {
    double reach = -INFINITY;
    for (int i = 0; i < compound.count; i++) {
        const PosedShape posed = compound_member(compound, i);
        const shv_pose pose = {vec_sub(posed.pose.position, origin), posed.pose.axis};
        reach = greater(reach, vec_dot(shv_shape_support(posed.shape, pose, direction), direction));
    }
    return reach;
}

/* A move that puts a straight line between the compounds, which is sure to part them. */
static shv_vec2 sure_way_out(const Search *search, shv_vec2 hint) {
    shv_vec2 direction = vec_span(hint) > search->margin ? vec_unit(hint) : (shv_vec2){1, 0};
    shv_vec2 best = {0, 0};
    double least = INFINITY;
    for (int quarter = 0; quarter < 4; quarter++, direction = vec_perp(direction)) {
        const double length = reach_along(search->a.compound, search->origin, direction) +
                              reach_along(search->b.compound, search->origin, vec_neg(direction)) +
                              search->obstacles.growth;
        best = length < least ? vec_scale(direction, length) : best;
        least = lesser(length, least);
    }
    return best;
}

static double size_from(Compound compound, shv_vec2 origin) {
    double size = 0;
    for (int i = 0; i < compound.count; i++) {
        const PosedShape posed = compound_member(compound, i);
        size = greater(size, shape_kind(posed.shape)->reach(posed.shape) +
                                 vec_span(vec_sub(posed.pose.position, origin)));
    }
    return size;
}

static bool has_thin_part(Compound compound, double thin) {
    for (int i = 0; i < compound.count; i++) {
        if (shv_shape_least_width(compound_member(compound, i).shape) <= thin) {
            return true;
        }
    }
    return false;
}

static bool has_over_so_many_parts(Compound compound, int count) {
    for (int i = 0; i < compound.count; i++) {
        if (shape_part_count(compound_member(compound, i).shape) > count) {
            return true;
        }
    }
    return false;
}

static void start_search(Search *search, const WayOutQuestion *question) {
    Obstacles *obstacles = &search->obstacles;
    search->origin = compound_member(question->b, 0).pose.position;
    obstacles->a = search->a.compound = question->a;
    obstacles->b = search->b.compound = question->b;
    obstacles->growth = question->growth;
    obstacles->rounding = 0x1p-49 * (size_from(question->a, search->origin) +
                                     size_from(question->b, search->origin)) +
                          SMALLEST_LENGTH;
    obstacles->work = obstacles->count = obstacles->edge_count = 0;
    search->margin = question->slack + 16 * obstacles->rounding;
    search->slant = question->slack / 8 + 0x1p-44 * size_from(question->b, search->origin);
    search->a.has_patches = has_thin_part(question->b, 2 * search->margin);
    search->b.has_patches = has_thin_part(question->a, 2 * search->margin);
    /* B's bounds are wanted once for each of A's pieces, so they have the first claim. */
    const int b_count = piece_count(&search->b, 0);
    search->b.room = b_count < KEPT_BOXES ? b_count : KEPT_BOXES;
    search->sifts_a =
        question->b.count == 1 && has_over_so_many_parts(question->a, KEPT_BOXES - search->b.room);
    search->a.room = search->sifts_a ? 0 : KEPT_BOXES - search->b.room;
    search->b.boxes = search->boxes;
    search->a.boxes = search->boxes + search->b.room;
    search->a.known = search->b.known = search->stretch_count = 0;
    search->reached2 = 0;
    search->is_in_cone = search->is_out_of_room = obstacles->spares_edges = false;
}

/* What a search found, and its length squared, by which the searches of cones are compared. */
typedef struct Found {
    WayOut way;
    double distance2; /* infinite if there is none */
} Found;

/* Cones overlap, so what ends on one's wall is found better in the next. */
static Found found_at(Search *search, const Stretch *stretch) {
    const double share = nearest_share(search, stretch);
    const bool is_on_wall = (share == stretch->ends[0] && stretch->cut_by[0] == CUT_BY_CONE) ||
                            (share == stretch->ends[1] && stretch->cut_by[1] == CUT_BY_CONE);
    return (Found){way_out_at(search, stretch),
                   stretch->distance2 * (is_on_wall ? 1 + 0x1p-40 : 1)};
}

/* Takes stretches until one is uncovered, none is left, or the search must stop. */
static Found follow_stretches(Search *search) {
    while (search->stretch_count > 0 && !must_stop(search)) {
        const Stretch stretch = take_nearest(search);
        const Edge *edge = &search->obstacles.edges[stretch.edge];
        search->reached2 = greater(search->reached2, stretch.distance2);
        if (edge->next != stretch.next) {
            continue;
        }
        const int cover =
            cover_of(search, point_along(search, &stretch, nearest_share(search, &stretch)));
        if (cover == OUT_OF_ROOM) {
            search->is_out_of_room = true;
        } else if (edge->next != stretch.next) {
            continue; /* looking closer has expanded it, and its halves are queued */
        } else if (cover != UNCOVERED) {
            open_obstacle(search, cover);
            cut_stretch(search, &stretch, cover);
        } else if (edge->obstacle >= 0) {
            return found_at(search, &stretch);
        } else {
            /* The cone's start is covered by less than the margin, so it must start sooner. */
            search->reached2 /= 4;
            search->is_out_of_room = true;
        }
    }
    return (Found){.distance2 = INFINITY};
}

/* The search starts from a chord across the cone, which belongs to no obstacle. */
static Found search_cone(Search *search, Cone cone) {
    Obstacles *obstacles = &search->obstacles;
    search->walls = shv_cone_walls(cone, 64 * search->margin + 1e-9 * cone.reached);
    search->reached2 = cone.reached * cone.reached;
    search->shortest2 = 0;
    search->is_in_cone = obstacles->spares_edges = true;
    search->is_out_of_room = false;
    search->stretch_count = obstacles->count = 0;
    obstacles->edge_count = 2;
    for (int i = 0; i < 2; i++) {
        obstacles->edges[i] =
            (Edge){.from = search->walls.chord[i], .next = 1, .obstacle = -1, .is_final = true};
    }
    queue_stretch(search, (Stretch){0, {0, 1}, 0, 1, {CUT_BY_CONE, CUT_BY_CONE}});
    return follow_stretches(search);
}

/* Goes on from a search that ran out of room. */
static Found search_cones(Search *search) {
    Cones cones;
    shv_cones_start(&cones, sqrt(search->reached2));
    Found best = {.distance2 = INFINITY};
    while (cones.count > 0) {
        const Cone cone = shv_cones_take(&cones);
        const Found found = search_cone(search, cone);
        const bool must_go_on = found.distance2 == INFINITY && search->is_out_of_room;
        if (search->obstacles.work > WORK_BOUND ||
            (must_go_on && !shv_cones_put_back(&cones, cone, sqrt(search->reached2)))) {
            return (Found){.distance2 = INFINITY};
        }
        if (found.distance2 < best.distance2) {
            best = found;
            search->longest2 = lesser(search->longest2, best.distance2 * (1 + 0x1p-30));
        }
    }
    return best;
}

static WayOut run_search(Search *search, const WayOutQuestion *question) {
    const Touch deepest = {.a = question->deepest_a, .b = question->deepest_b};
    const bool is_grown = question->growth > 0;
    if (!is_grown && true_cover_of(search, question->deepest_vector, &deepest) == UNCOVERED) {
        return (WayOut){.kind = WAY_OUT_DEEPEST, .vector = question->deepest_vector};
    }

    const shv_vec2 sure = sure_way_out(search, question->deepest_vector);
    const double longest = vec_length(sure) + 8 * search->margin;
    search->longest2 = longest * longest;
    /* The deepest pieces' obstacle holds the largest disc about the origin, so start from that. */
    const double shortest = greater(vec_length(question->deepest_vector) - 4 * search->margin, 0);
    search->shortest2 = shortest * shortest;
    int cover = shortest > 0 ? find_or_add(&search->obstacles, deepest.a, deepest.b)
                             : cover_of(search, (shv_vec2){0, 0});
    if (shortest > 0 && cover >= 0) {
        (void)covers_once_expanded(search, cover, (shv_vec2){0, 0});
    }
    if (cover == UNCOVERED) {
        /* They only touch, so the deepest pieces' overlap is within the slack. */
        return (WayOut){.kind = WAY_OUT_DEEPEST, .vector = question->deepest_vector};
    }
    if (cover >= 0) {
        open_obstacle(search, cover);
    }
    search->is_out_of_room |= cover == OUT_OF_ROOM;
    Found found = follow_stretches(search);
    if (found.distance2 == INFINITY && search->is_out_of_room) {
        found = search_cones(search);
    }
    return found.distance2 < INFINITY ? found.way : (WayOut){.kind = WAY_OUT_BOUND, .vector = sure};
}

/* It is kept out of its callers, whose own frames are large too. */
NEVER_INLINE WayOut shv_way_out(const WayOutQuestion *question) {
    Search search;
    start_search(&search, question);
    WayOut way = run_search(&search, question);
    way.work = search.obstacles.work;
    return way;
}
