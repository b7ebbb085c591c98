/* A crowd grows outward, by guesses at how each body pushes the next. */
#include "world/crowd/lines.h"

/* A mover that another presses on may go this share as far as that one, so a knock dies away. */
static const double HANDED_ON = 0.6;

/* A node is listed again if its reach has grown by this factor. */
static const double WORTH_LISTING = 1.5;

/* Lets a node go as far as one that presses on it. A mover goes less far, unless the two made such
 * a pace together in the last step. */
static void hand_on_reach(Crowd *crowd, double reach, int node, int memory) {
    CrowdNode *pushed = node_at(crowd, node);
    if (pushed->mover && pushed->speed > 0) {
        const double pace =
            memory == NO_PRESSURE ? 0 : pressure_in(&crowd->pressures, memory)->pace;
        reach = clamp(2 * pace, HANDED_ON * reach, reach);
    }
    if (pushed->listed_reach == 0) {
        pushed->reach = greater(pushed->reach, reach);
    } else if (crowd->takes_movers && reach > WORTH_LISTING * pushed->reach &&
               ARRAY_PUSH(&crowd->work->memory, crowd->awake, node)) {
        pushed->reach = reach;
    }
}

/* Adds to the guess for a body that has no wish. Returns whether it seems to be pushed. */
static bool guess_at_push(const CrowdNode *own, CrowdNode *pushed, const Contact *line,
                          bool has_pressed) {
    const double depth = vec_dot(line->normal, vec_sub(own->guess, pushed->guess)) - line->gap;
    /* A walker that backs off does not wake what it pressed, or the old forces would spring free.
     */
    const bool goes_on = has_pressed && (!own->mover || vec_dot(line->normal, own->guess) > 0);
    if (depth <= SAME_ANGLE * own->reach && !goes_on) {
        return false;
    }
    pushed->guess = vec_add_scaled(pushed->guess, line->normal, clamp(depth, 0, own->reach));
    pushed->speed = vec_length(pushed->guess);
    return true;
}

static void spread_from(Crowd *crowd, int node) {
    const CrowdNode *own = node_at(crowd, node);
    for (int i = own->first_line; i < own->end_line; i++) {
        const Contact *line = line_at(crowd, i);
        const int memory = crowd->pairs.items[i].memory;
        CrowdNode *other = node_at(crowd, line->b);
        const bool is_pushed = !other->mover && node_gives_way(crowd, line->b) &&
                               guess_at_push(own, other, line, memory != NO_PRESSURE);
        const bool is_tight = memory != NO_PRESSURE || line->gap <= own->speed + other->speed;
        crowd->tight_count += is_tight;
        if (!other->is_awake && (other->mover ? is_tight : is_pushed)) {
            shv_crowd_wake(crowd, line->b);
        }
        if (own->reach > other->reach && (is_tight || !other->mover)) {
            hand_on_reach(crowd, own->reach, line->b, memory);
        }
    }
    bool is_at_wall = false;
    for (int i = own->first_still; i < own->end_still; i++) {
        is_at_wall |= crowd->still_pieces.items[i].gap <= own->speed;
    }
    crowd->tight_count += is_at_wall;
}

bool shv_crowd_grow(Crowd *crowd, int most_tight) {
    while (crowd->listed < crowd->awake.count && crowd->tight_count <= most_tight &&
           !crowd->work->memory.failed) {
        const int node = crowd->awake.items[crowd->listed++];
        if (node_at(crowd, node)->reach > node_at(crowd, node)->listed_reach) {
            shv_lines_list(crowd, node);
            spread_from(crowd, node);
        }
    }
    return !crowd->work->memory.failed;
}
