#include "world/sweep/sweep.h"

#include "world/seams/seams.h"

Sweeper shv_sweeper(const Bodies *bodies, Work *work, SweepRoom *room, int index, double reach) {
    const Body *body = bodies_at(bodies, index);
    const double tolerance = body_tolerance(body);
    const shv_rect bounds =
        rect_union(body_bounds(body), body_bounds(bodies_at(bodies, partner_of(bodies, index))));
    const shv_rect area = rect_grown(bounds, reach + 4 * PROBE * tolerance);
    room->of_sweeps.count = room->of_drops.count = 0;
    (void)work_look_round(work, index, area, &room->nearby);
    return (Sweeper){.bodies = bodies,
                     .work = work,
                     .room = room,
                     .body = body,
                     .index = index,
                     .bounds = bounds,
                     .searched = area,
                     .tolerance = tolerance,
                     .probe = PROBE * tolerance};
}

/* A hit's two pieces, placed from the origin of the one that is met so as to keep their digits. */
typedef struct PiecePair {
    PlacedPart theirs, ours;
} PiecePair;

ALWAYS_INLINE PiecePair pair_of(const Sweeper *sweeper, const Hit *hit) {
    const Body *other = bodies_at(sweeper->bodies, hit->body);
    const Body *own = bodies_at(sweeper->bodies, hit->own_body);
    const shv_vec2 offset = vec_add(vec_sub(own->def.position, other->def.position), sweeper->at);
    return (PiecePair){
        {other->part_count == 1 ? other->def.shape : shape_piece(&other->def.shape, hit->piece),
         {{0, 0}, other->axis}},
        {own->part_count == 1 ? own->def.shape : shape_piece(&own->def.shape, hit->own_piece),
         {offset, own->axis}}};
}

Gap shv_hit_gap(const Sweeper *sweeper, const Hit *hit, shv_vec2 move) {
    const PiecePair pair = pair_of(sweeper, hit);
    return gap_after(&pair.theirs, &pair.ours, move);
}

Touching shv_hit_touching(const Bodies *bodies, const Hit *hit) {
    const PlacedPart theirs =
        piece_after(bodies_at(bodies, hit->body), hit->piece, (shv_vec2){0, 0});
    const PlacedPart ours = piece_after(bodies_at(bodies, hit->own_body), hit->own_piece, hit->at);
    return shv_touching(&theirs, &ours, hit->normal);
}

/* A one-way body is judged where it is met, so that it blocks at a bend as solid ground does. */
static bool hit_passes_shelf(const Sweeper *sweeper, const Hit *hit, shv_vec2 travel) {
    ShelfVisit visit = shelf_visit(sweeper->bodies, hit->body, hit->own_body);
    visit.move = vec_add_scaled(sweeper->at, travel, hit->time);
    visit.heading = travel;
    const ShelfSide side = shv_shelf_side_of_body(sweeper->bodies, &visit);
    if (side != SHELF_BESIDE || sweeper->highest_lip == 0) {
        return side != SHELF_ABOVE;
    }
    visit.move = vec_add_scaled(visit.move, shelf_up(visit.as_shelf), sweeper->highest_lip);
    return shv_shelf_side_of_body(sweeper->bodies, &visit) != SHELF_ABOVE;
}

static void sweep_at_body(Sweeper *sweeper, int own_index, int index, shv_vec2 travel) {
    const Body *own = bodies_at(sweeper->bodies, own_index);
    const Body *other = bodies_at(sweeper->bodies, index);
    const int count = body_pieces_against(other, own, sweeper->tolerance);
    const int own_count = body_pieces_against(own, other, sweeper->tolerance);
    const Fineness fineness = {NEGLIGIBLE * sweeper->tolerance, sweeper->tolerance, sweeper->probe};
    NearPairs near;
    find_near_pairs(&near, other, own, sweeper->at, travel, sweeper->probe);
    FOR_NEAR_PIECES (piece, &near.of_a, count) {
        FOR_NEAR_PIECES (ours, &near.of_b, own_count) {
            Hit hit = {.body = index, .piece = piece, .own_body = own_index, .own_piece = ours};
            sweeper->work->queries++;
            const PiecePair pair = pair_of(sweeper, &hit);
            const Entry entry = shv_time_of_impact(&pair.theirs, &pair.ours, travel, fineness);
            hit.time = entry.time;
            hit.normal = entry.normal;
            if (entry.enters && !hit_passes_shelf(sweeper, &hit, travel)) {
                (void)ARRAY_APPEND(&sweeper->work->memory, sweeper->room->of_sweeps, hit);
            }
        }
    }
}

static bool is_passed(const Sweeper *sweeper, int body) {
    return (sweeper->passes_pushed && body_gives_way(sweeper->bodies, body, sweeper->rank)) ||
           (sweeper->passed && set_holds(sweeper->passed, leader_of(sweeper->bodies, body)));
}

static void sweep_body(Sweeper *sweeper, int own_index, shv_vec2 travel) {
    const Body *own = bodies_at(sweeper->bodies, own_index);
    const shv_rect swept = rect_swept(rect_moved(body_bounds(own), sweeper->at), travel);
    const Ints *nearby = &sweeper->room->nearby;
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = bodies_at(sweeper->bodies, nearby->items[i]);
        const shv_vec2 gaps = rect_gaps(swept, body_bounds(other));
        if (greater(gaps.x, gaps.y) < -sweeper->tolerance &&
            bodies_may_collide(sweeper->bodies, own_index, nearby->items[i]) &&
            !is_passed(sweeper, nearby->items[i])) {
            sweep_at_body(sweeper, own_index, nearby->items[i], travel);
        }
    }
}

/* Keeps the hits that come first, and gives them all one time. */
static void keep_first_hits(Hits *hits, double span) {
    double first = 1;
    for (int i = 0; i < hits->count; i++) {
        first = lesser(first, hits->items[i].time);
    }
    int count = 0;
    for (int i = 0; i < hits->count; i++) {
        if (hits->items[i].time <= first + span) {
            hits->items[count] = hits->items[i];
            hits->items[count++].time = first;
        }
    }
    hits->count = count;
}

static bool is_hit_along(const Hits *hits, int body, shv_vec2 normal) {
    for (int i = 0; i < hits->count; i++) {
        if (hits->items[i].body == body &&
            vec_span(vec_sub(hits->items[i].normal, normal)) < SAME_FACE) {
            return true;
        }
    }
    return false;
}

static shv_rect bounds_of_touch(const Sweeper *sweeper, const Hit *hit) {
    const Body *own = bodies_at(sweeper->bodies, hit->own_body);
    if (own->def.shape.kind == SHV_SHAPE_CIRCLE) {
        const shv_vec2 point =
            vec_add_scaled(vec_add(own->def.position, sweeper->at), hit->normal, -own->radius);
        return (shv_rect){point, point};
    }
    return rect_common(rect_moved(body_bounds(own), sweeper->at),
                       body_bounds(bodies_at(sweeper->bodies, hit->body)));
}

/* A normal is the whole surface's if all that could be joined there lies behind its plane. The
 * sweeper must be at the hit. */
static bool is_plainly_true(const Sweeper *sweeper, const Hits *hits, const Hit *hit) {
    const Body *own = bodies_at(sweeper->bodies, hit->own_body);
    const Body *met = bodies_at(sweeper->bodies, hit->body);
    if (own->part_count > 1 || met->part_count > 1 || !body_is_fixed(met)) {
        return own->part_count == 1 && met->part_count == 1;
    }
    const double flush = sweeper_flush(sweeper, hit->body);
    const shv_rect bounds = rect_grown(bounds_of_touch(sweeper, hit), BOTH_FLUSH * flush);
    const Ints *nearby = &sweeper->room->nearby;
    for (int i = 0; i < nearby->count; i++) {
        const Body *other = bodies_at(sweeper->bodies, nearby->items[i]);
        if (body_is_fixed(other) && rect_meets(bounds, body_bounds(other)) &&
            !is_hit_along(hits, nearby->items[i], hit->normal) &&
            bodies_collide(sweeper->bodies, hit->own_body, nearby->items[i]) &&
            gap_along((PlacedPart){other->def.shape, body_pose(other)}, own_piece(sweeper, hit),
                      hit->normal) < -flush) {
            return false;
        }
    }
    return true;
}

Impact shv_sweep(Sweeper *sweeper, shv_vec2 travel) {
    const int first = sweeper->room->of_sweeps.count;
    const double length = vec_length(travel);
    if (length < SMALLEST_LENGTH) {
        return (Impact){0};
    }
    const shv_rect area =
        rect_grown(rect_swept(rect_moved(sweeper->bounds, sweeper->at), travel), sweeper->probe);
    if (!rect_holds(sweeper->searched, area)) {
        sweeper->searched = area;
        (void)work_look_round(sweeper->work, sweeper->index, area, &sweeper->room->nearby);
    }
    sweep_body(sweeper, sweeper->index, travel);
    const int partner = partner_of(sweeper->bodies, sweeper->index);
    if (partner != sweeper->index) {
        sweep_body(sweeper, partner, travel);
    }
    Hits hits = hits_since(&sweeper->room->of_sweeps, first);
    if (hits.count == 0) {
        return (Impact){0};
    }
    keep_first_hits(&hits, INSIDE * sweeper->tolerance / length);
    ASSUME(hits.count > 0 && hits.items[0].time >= 0 && hits.items[0].time <= 1);
    const shv_vec2 start = sweeper->at;
    sweeper->at = vec_add_scaled(sweeper->at, travel, hits.items[0].time);
    const Hit *squarest = hits.items;
    for (Hit *hit = hits.items; hit < hits.items + hits.count; hit++) {
        hit->at = sweeper->at;
        if (!is_plainly_true(sweeper, &hits, hit)) {
            hit->normal = shv_true_normal_of_bodies(sweeper->bodies, hit->own_body, hit->body,
                                                    piece_met(sweeper, hit),
                                                    own_piece(sweeper, hit), hit->normal);
        }
        squarest =
            vec_dot(hit->normal, travel) < vec_dot(squarest->normal, travel) ? hit : squarest;
    }
    sweeper->at = start;
    return (Impact){squarest, hits};
}

Impact shv_advance(Sweeper *sweeper, shv_vec2 travel) {
    const Impact impact = shv_sweep(sweeper, travel);
    sweeper->at = vec_add_scaled(sweeper->at, travel, impact.squarest ? impact.squarest->time : 1);
    return impact;
}

bool shv_clear_lip(Sweeper *sweeper, Hit hit, shv_vec2 heading) {
    const PiecePair pair = pair_of(sweeper, &hit);
    const double lip = -gap_along(pair.theirs, pair.ours, hit.normal);
    if (lip <= sweeper->tolerance / 2 || lip > HIGHEST_LIP * sweeper_flush(sweeper, hit.body)) {
        return true;
    }
    /* The way over leads back a little if the lip's own face overhangs, and square to the heading
     * if there is a wall right behind. */
    const double closing = -vec_dot(heading, hit.normal);
    const shv_vec2 along = vec_add_scaled(heading, hit.normal, closing);
    const double leans[] = {0, -2, closing / greater(vec_dot(along, along), OTHER_FACE)};
    for (size_t i = 0; i < sizeof leans / sizeof *leans && !sweeper->passes_pushed; i++) {
        const shv_vec2 way = vec_scale(vec_add_scaled(hit.normal, along, leans[i]), lip);
        if (!shv_advance(sweeper, way).squarest) {
            return true;
        }
    }
    return false;
}
