#include "world/crowd/tiles.h"

#include "world/crowd/blocks.h"
#include "world/crowd/lines.h"

/* The first of a node's still pieces that its safe move enters, or NULL. */
static const StillPiece *piece_entered(const Crowd *crowd, int node, double tolerance) {
    for (int i = node_at(crowd, node)->first_still; i < node_at(crowd, node)->end_still; i++) {
        const StillPiece *still = &crowd->still_pieces.items[i];
        const PlacedPart theirs = piece_standing(crowd, still->body, still->piece);
        const PlacedPart ours = piece_standing(crowd, still->own_body, still->own_piece);
        if (vec_dot(still->normal, safe_move(crowd, node)) + greater(still->gap, 0) < -tolerance &&
            gap_after(&theirs, &ours, safe_move(crowd, node)).distance <
                lesser(still->gap, 0) - tolerance) {
            return still;
        }
    }
    return NULL;
}

/* The piece that a line serves badly at the safe moves, or NULL. */
static const StillPiece *step_entered(const Crowd *crowd, int index) {
    const double lip = crowd->pairs.items[index].lip;
    if (lip == 0) {
        return NULL;
    }
    const Contact *line = line_at(crowd, index);
    const double tolerance =
        body_tolerance(bodies_at(crowd->bodies, node_at(crowd, line->b)->body));
    return lip - vec_dot(line->normal, safe_move(crowd, line->b)) > tolerance
               ? piece_entered(crowd, line->b, tolerance)
               : NULL;
}

bool shv_climb_tiles(Crowd *crowd) {
    bool has_lifted = false;
    for (int i = 0; i < crowd->pairs.count; i++) {
        if (step_entered(crowd, i) && shv_blocks_prepare(crowd)) {
            const Contact line = *line_at(crowd, i);
            const double depth =
                crowd->pairs.items[i].lip - vec_dot(line.normal, safe_move(crowd, line.b));
            crowd->pairs.items[i].bears = has_lifted = true;
            node_at(crowd, line.b)->is_hit = node_at(crowd, line.b)->mover != NULL;
            (void)shv_blocks_push_out(crowd, line.b, line.normal, depth);
        }
    }
    const int count = crowd->pairs.count;
    for (int i = 0; has_lifted && i < count && !crowd->work->memory.failed; i++) {
        const StillPiece *step = step_entered(crowd, i);
        if (step) {
            add_line(crowd, STILL, line_at(crowd, i)->b, (Gap){step->normal, step->gap},
                     (CrowdPair){step->body, step->own_body, step->piece, step->own_piece,
                                 .shown = crowd->pairs.count, .memory = NO_PRESSURE});
        }
    }
    return crowd->pairs.count == count;
}
