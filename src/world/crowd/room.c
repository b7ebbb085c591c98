#include "world/crowd/room.h"

#include "world/crowd/blocks.h"
#include "world/crowd/lines.h"
#include "world/crowd/tiles.h"

/* What a line, or a visit to a body, takes from the budget. */
enum { VISIT_COST = 16 };

/* No body moves more than this many times the depth that is to be cleared. */
static const double REACH_PER_DEPTH = 2.5;

/* In one step an overlap is eased by this share of the smaller body's size, or of the overlap if
 * that is more. It is given up if under the second share of that can be made. */
static const double EASING = 1.0 / 16;
static const double LEAST_EASING = 1.0 / 64;

static bool list_source(Crowd *crowd, int body, double reach) {
    if (!shv_crowd_open(crowd, body, NULL)) {
        return false;
    }
    node_at(crowd, SOURCE)->reach = reach;
    shv_lines_list(crowd, SOURCE);
    shv_lines_add_still(crowd, SOURCE);
    return !crowd->work->memory.failed;
}

/* A short reach keeps the other bodies' lists short. */
static bool begin_blocks(Crowd *crowd, double most_reach) {
    double deepest = 0;
    for (int i = 0; i < crowd->pairs.count; i++) {
        deepest = greater(deepest, -line_at(crowd, i)->gap);
    }
    for (int node = SOURCE; node < crowd->nodes.count; node++) {
        node_at(crowd, node)->reach = lesser(REACH_PER_DEPTH * deepest, most_reach);
    }
    return shv_blocks_prepare(crowd);
}

/* Moves a line of the former body to fit the new one. What it meets thus stays on its own side. */
static void refit_line(Crowd *crowd, const BodyChange *change, int index) {
    Contact *line = line_at(crowd, index);
    CrowdPair *pair = &crowd->pairs.items[index];
    const bool is_still = line->a == STILL;
    int *piece = is_still ? &pair->piece_b : &pair->piece_a;
    if ((is_still ? pair->body_b : pair->body_a) != change->body) {
        return;
    }
    const Body *body = bodies_at(crowd->bodies, change->body);
    const PlacedPart before = piece_after(change->former, *piece, (shv_vec2){0, 0});
    const PlacedPart now = change->is_turn ? piece_after(body, *piece, (shv_vec2){0, 0})
                                           : (PlacedPart){body->def.shape, body_pose(body)};
    *piece = change->is_turn ? *piece : 0;
    if (!is_still && (change->is_turn || body->part_count == 1)) {
        const PlacedPart other = piece_standing(crowd, pair->body_b, pair->piece_b);
        const Gap real = gap_after(&now, &other, (shv_vec2){0, 0});
        if (real.distance >= 0 || change->is_turn) {
            line->normal = real.normal;
            /* An overlap that was there before may stay. */
            line->gap = real.distance + line->gap - line->aim;
            line->aim = line->gap;
            return;
        }
    }
    const shv_vec2 outward = is_still ? vec_neg(line->normal) : line->normal;
    line->gap -= vec_dot(
        outward,
        vec_sub(shv_shape_support(&now.shape, (shv_pose){.axis = now.pose.axis}, outward),
                shv_shape_support(&before.shape, (shv_pose){.axis = before.pose.axis}, outward)));
    line->aim = line->gap;
}

bool shv_crowd_make_room(Crowd *crowd, const BodyChange *change, Resistances *in_the_way) {
    Body *body = &crowd->bodies->all.items[change->body];
    const Body changed = *body;
    const double most_reach = REACH_PER_DEPTH * change->growth;
    const double tolerance = body_tolerance(body) / 4;
    /* The lines are those of its former self, which overlapped nothing. */
    *body = *change->former;
    bool has_room = list_source(crowd, change->body, most_reach + change->growth);
    *body = changed;
    double deepest = 0;
    for (int i = 0; has_room && i < crowd->pairs.count; i++) {
        refit_line(crowd, change, i);
        deepest = greater(deepest, -line_at(crowd, i)->gap);
    }
    in_the_way->count = 0;
    if (has_room && deepest > 0) {
        has_room = begin_blocks(crowd, most_reach) &&
                   shv_blocks_make_room(crowd, SOURCE, (shv_vec2){0, 0}, NEGLIGIBLE * tolerance,
                                        !change->is_machine) <= tolerance &&
                   shv_climb_tiles(crowd) && !crowd->work->memory.failed;
        if (has_room) {
            shv_crowd_finish(crowd, true);
        } else {
            shv_blocks_list_resistances(crowd, (shv_vec2){0, 0}, tolerance, in_the_way);
        }
    }
    shv_crowd_close(crowd);
    return has_room;
}

static double depth_over_lines(const Crowd *crowd, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += greater(-slack_of_line(crowd, line_at(crowd, i)), 0);
    }
    return sum;
}

bool shv_crowd_ease_overlaps(Crowd *crowd, int body) {
    const Body *source = bodies_at(crowd->bodies, body);
    const double most_reach = REACH_PER_DEPTH * EASING * rect_extent(source->extent);
    bool has_gained = list_source(crowd, body, most_reach);
    const int count = crowd->pairs.count;
    for (int i = 0; has_gained && i < count; i++) {
        Contact *line = line_at(crowd, i);
        const Body *other = bodies_at(crowd->bodies, crowd->pairs.items[i].body_b);
        const double width = lesser(rect_extent(source->extent), rect_extent(other->extent));
        line->gap =
            line->a == STILL ? line->gap : greater(line->aim, -EASING * greater(width, -line->aim));
    }
    if (has_gained && begin_blocks(crowd, most_reach)) {
        const double before = depth_over_lines(crowd, count);
        (void)shv_blocks_make_room(crowd, SOURCE, (shv_vec2){0, 0}, body_tolerance(source), true);
        has_gained = shv_climb_tiles(crowd) && !crowd->work->memory.failed &&
                     depth_over_lines(crowd, count) < (1 - LEAST_EASING) * before;
        if (has_gained) {
            shv_crowd_finish(crowd, true);
        }
    }
    crowd->work->budget.spent += VISIT_COST * (crowd->blocks.visits + crowd->pairs.count);
    shv_crowd_close(crowd);
    return has_gained;
}
