#include "world/sweep/slip.h"

enum { MOST_PIECES_OF_CORNER = 16, MOST_CORNERS = 8 };

/* The cosine of 60 degrees. A body slides off whatever it meets less squarely. */
static const double SQUARELY = 0.5;

/* How far the body must go aside to be free ahead, or infinity if that is too far. It looks twice
 * its slip ahead, since going aside gains less than that on a plain slope which is met squarely. */
static double way_round(Sweeper *sweeper, shv_vec2 heading, shv_vec2 side) {
    const double slip = sweeper->body->def.slip;
    const shv_vec2 start = sweeper->at;
    const shv_vec2 ahead = vec_scale(heading, 2 * slip + sweeper->probe);
    double way = 0;
    Hits hits = shv_sweep(sweeper, ahead).all;
    for (int tries = 0; tries < MOST_PIECES_OF_CORNER && hits.count > 0; tries++) {
        double clip = 0;
        for (const Hit *hit = hits.items; hit < hits.items + hits.count; hit++) {
            clip =
                greater(clip, -gap_along(piece_met(sweeper, hit), own_piece(sweeper, hit), side));
        }
        way += clip;
        if (way > slip + sweeper->tolerance ||
            shv_advance(sweeper, vec_scale(side, clip)).squarest) {
            break;
        }
        hits = shv_sweep(sweeper, ahead).all;
    }
    sweeper->at = start;
    return hits.count == 0 && way > 0 ? way : INFINITY;
}

bool shv_slip_aside(Sweeper *sweeper, shv_vec2 heading, shv_vec2 wish) {
    double least = INFINITY;
    shv_vec2 best = vec_perp(heading);
    for (int sign = -1; sign <= 1 && sweeper->body->def.slip > 0; sign += 2) {
        const shv_vec2 side = vec_scale(vec_perp(heading), sign);
        const double way = vec_dot(side, wish) >= -SQUARELY * vec_length(wish)
                               ? way_round(sweeper, heading, side)
                               : INFINITY;
        best = way < least ? side : best;
        least = lesser(way, least);
    }
    sweeper->at = isinf(least) ? sweeper->at : vec_add_scaled(sweeper->at, best, least);
    return !isinf(least);
}

shv_vec2 shv_slip_along(Sweeper *sweeper, shv_vec2 wish) {
    for (int corners = 0; corners < MOST_CORNERS; corners++) {
        const shv_vec2 start = sweeper->at;
        const Hit *hit = shv_advance(sweeper, wish).squarest;
        const bool is_stopped = hit && !body_gives_way(sweeper->bodies, hit->body, sweeper->rank) &&
                                vec_dot(hit->normal, wish) <= -SQUARELY * vec_length(wish);
        /* A wish that is a little askew still finds a doorway that it only just fits. */
        if (!is_stopped || !(shv_slip_aside(sweeper, vec_neg(hit->normal), wish) ||
                             shv_slip_aside(sweeper, vec_unit(wish), wish))) {
            sweeper->at = start;
            break;
        }
        wish = vec_scale(wish, 1 - hit->time);
    }
    return wish;
}
