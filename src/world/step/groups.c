#include "world/step/groups.h"

#include "world/push/plan.h"

#include <float.h>
#include <string.h>

/* A fast mover looks for other movers beyond this many crates. */
enum { MOST_CRATES_BETWEEN = 16 };

/* Wishes of one pace are within a factor of two. No round length lies on the edge between two. */
static int pace_of(shv_vec2 wish) {
    const double square = 1.37 * vec_dot(wish, wish);
    uint64_t bits;
    memcpy(&bits, &square, sizeof bits);
    return (int)(bits >> DBL_MANT_DIG); /* half its exponent */
}

/* A mover looks as far as its own wish calls for, so the faster of two must look first. */
static bool goes_before(Turn a, Turn b) {
    return a.rank != b.rank ? a.rank > b.rank : a.pace > b.pace;
}

/* A stable merge sort, which is quick on a list that is mostly in order. */
static void sort_turns(Turn *turns, Turn *spare, int count) {
    for (int width = 1; width < count; width *= 2) {
        for (int middle = width; middle < count; middle += 2 * width) {
            if (!goes_before(turns[middle], turns[middle - 1])) {
                continue;
            }
            memcpy(spare, &turns[middle - width], (size_t)width * sizeof *spare);
            const int end = count - middle < width ? count : middle + width;
            for (int left = 0, right = middle, to = middle - width; left < width; to++) {
                turns[to] = right < end && goes_before(turns[right], spare[left]) ? turns[right++]
                                                                                  : spare[left++];
            }
        }
    }
}

bool shv_groups_begin(shv_world *world, Movers *movers) {
    Groups *groups = &world->step.groups;
    Crowd *crowd = &world->step.crowd;
    Memory *memory = &world->work.memory;
    groups->island_of.count = 0;
    if (!shv_ints_pad(&crowd->mover_of, memory, world->bodies.all.count) ||
        !shv_ints_pad(&groups->claim_of, memory, world->bodies.all.count) ||
        !shv_ints_pad(&groups->island_of, memory, movers->count) ||
        !ARRAY_RESERVE(memory, groups->starts, movers->count) ||
        !ARRAY_RESERVE(memory, groups->sorting, movers->count) ||
        !ARRAY_RESIZE(memory, groups->order, movers->count)) {
        return false;
    }
    crowd->movers = movers->items;
    for (int i = 0; i < movers->count; i++) {
        const Mover *mover = &movers->items[i];
        crowd->mover_of.items[mover->body] = i + 1;
        groups->starts.items[i] = world_body(world, mover->body)->def.position;
        groups->order.items[i] =
            (Turn){rank_of_mover(&world->bodies, mover), pace_of(mover->wish), i};
    }
    sort_turns(groups->order.items, groups->sorting.items, movers->count);
    return true;
}

void shv_groups_forget_islands(shv_world *world) {
    Groups *groups = &world->step.groups;
    groups->waiting.count = groups->ends.count = 0;
    while (groups->claimed.count > 0) {
        groups->claim_of.items[groups->claimed.items[--groups->claimed.count]] = 0;
    }
}

static shv_rect wished_area(const shv_world *world, const Mover *mover) {
    return rect_swept(body_bounds(world_body(world, mover->body)), mover->wish);
}

static bool lists(const Ints *list, int item) {
    for (int i = 0; i < list->count; i++) {
        if (list->items[i] == item) {
            return true;
        }
    }
    return false;
}

/* Takes into the group the movers whose ways meet an area, and notes the crates in it. */
static void gather_in(shv_world *world, shv_rect area, double reach) {
    Groups *groups = &world->step.groups;
    const Crowd *crowd = &world->step.crowd;
    const Ints *nearby = world_bodies_within(world, rect_grown(area, reach), &groups->nearby);
    for (int i = 0; i < nearby->count && groups->members.count <= MOST_EXACT_CONSTRAINTS; i++) {
        const int index = nearby->items[i];
        int place = crowd->mover_of.items[index] - 1;
        place =
            place >= 0 && rank_of_mover(&world->bodies, mover_in_place(world, place)) == crowd->rank
                ? place
                : -1;
        if (place >= 0 && rect_meets(area, wished_area(world, mover_in_place(world, place))) &&
            !lists(&groups->members, place)) {
            (void)ARRAY_PUSH(&world->work.memory, groups->members, place);
        } else if (groups->crates.count < MOST_CRATES_BETWEEN &&
                   body_gives_way(&world->bodies, index, crowd->rank) && place < 0 &&
                   rect_meets(area, body_bounds(world_body(world, index))) &&
                   !lists(&groups->crates, index)) {
            (void)ARRAY_PUSH(&world->work.memory, groups->crates, index);
        }
    }
}

bool shv_groups_gather_fast(shv_world *world, int place) {
    Groups *groups = &world->step.groups;
    /* None that is still to slide has a wish of over twice this length. */
    const double reach = vec_length(mover_in_place(world, place)->wish);
    groups->members.count = groups->crates.count = 0;
    (void)ARRAY_PUSH(&world->work.memory, groups->members, place);
    for (int done = 0, crates_done = 0; done < groups->members.count; done++) {
        const Mover *mover = mover_in_place(world, groups->members.items[done]);
        if (world_is_in_crowd(world, mover->body)) {
            return false;
        }
        if (shv_plan_slide(&world->bodies, mover) > 1) {
            gather_in(world, wished_area(world, mover), 2 * reach);
        }
        for (; crates_done < groups->crates.count; crates_done++) {
            const Body *crate = world_body(world, groups->crates.items[crates_done]);
            gather_in(world, rect_grown(body_bounds(crate), reach), 2 * reach);
        }
    }
    return true;
}

/* Wakes the movers of an island that was put off, if they push a body at the end of this line. */
static void take_in_claimants(shv_world *world, const Contact *line) {
    const Groups *groups = &world->step.groups;
    Crowd *crowd = &world->step.crowd;
    const int island = groups->claim_of.items[node_at(crowd, line->b)->body] - 1;
    if (island < 0) {
        return;
    }
    double speed = 0;
    for (int i = first_of_island(groups, island); i < groups->ends.items[island]; i++) {
        speed = greater(speed, vec_length(mover_in_place(world, groups->waiting.items[i])->wish));
    }
    const bool may_meet = line->gap <= node_at(crowd, line->a)->speed + speed;
    for (int i = first_of_island(groups, island); may_meet && i < groups->ends.items[island]; i++) {
        const int place = groups->waiting.items[i];
        const int node = has_yet_to_slide(world, place)
                             ? shv_crowd_node(crowd, mover_in_place(world, place)->body, 2 * speed)
                             : STILL;
        if (node != STILL) {
            shv_crowd_wake(crowd, node);
        }
    }
}

static bool grow_island(shv_world *world, Mover *mover, int most_tight) {
    Crowd *crowd = &world->step.crowd;
    bool has_grown = shv_crowd_open(crowd, mover->body, mover) && shv_crowd_grow(crowd, most_tight);
    for (int i = 0; has_grown && i < crowd->pairs.count && world->step.groups.claimed.count > 0 &&
                    crowd->tight_count <= MOST_BEFORE_CROWD;
         i++) {
        take_in_claimants(world, line_at(crowd, i));
        has_grown = shv_crowd_grow(crowd, most_tight);
    }
    return has_grown;
}

/* The least rank of the walkers that the open crowd pushes, if they are a crowd and nothing heavy
 * is among the nearest. Otherwise its own rank. */
static int least_rank_to_take_along(shv_world *world) {
    const Crowd *crowd = &world->step.crowd;
    bool is_crowd = crowd->tight_count > MOST_BEFORE_CROWD;
    int least = crowd->rank;
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        if (node->mover || !node->is_awake) {
            continue;
        }
        if (node_weight(crowd, node) > 0) {
            return crowd->rank;
        }
        const int rank = world_body(world, node->body)->def.rank;
        if (crowd->mover_of.items[node->body] > 0) {
            least = rank < least ? rank : least;
            is_crowd = is_crowd || world_is_in_crowd(world, node->body);
        }
    }
    return is_crowd ? least : crowd->rank;
}

/* A push into a crowd of lower rank would reach most of it, so the two are solved in one go. */
bool shv_groups_find_island(shv_world *world, int place) {
    Crowd *crowd = &world->step.crowd;
    Mover *mover = mover_in_place(world, place);
    const int rank = rank_of_mover(&world->bodies, mover);
    crowd_set_round(crowd, rank, mover->is_carried ? ROUND_OF_THE_CARRIED : rank);
    if (!grow_island(world, mover, MOST_BEFORE_CROWD)) {
        return false;
    }
    const int least = least_rank_to_take_along(world);
    if (least == rank) {
        return shv_crowd_grow(crowd, INT_MAX);
    }
    shv_crowd_close(crowd);
    crowd->takes_lower_ranks = true;
    crowd->round = least;
    return grow_island(world, mover, INT_MAX);
}

void shv_groups_list_island(shv_world *world) {
    const Crowd *crowd = &world->step.crowd;
    Ints *members = &world->step.groups.members;
    members->count = 0;
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        if (node->mover && node->is_awake) {
            (void)ARRAY_PUSH(&world->work.memory, *members, (int)(node->mover - crowd->movers));
        }
    }
    shv_ints_sort(members);
}

void shv_groups_put_off(shv_world *world) {
    Groups *groups = &world->step.groups;
    Crowd *crowd = &world->step.crowd;
    Memory *memory = &world->work.memory;
    shv_groups_list_island(world);
    if (!ARRAY_RESERVE(memory, groups->waiting, groups->waiting.count + groups->members.count) ||
        !ARRAY_PUSH(memory, groups->ends, groups->waiting.count + groups->members.count)) {
        return;
    }
    for (int i = 0; i < groups->members.count; i++) {
        groups->waiting.items[groups->waiting.count++] = groups->members.items[i];
        groups->island_of.items[groups->members.items[i]] = groups->ends.count;
    }
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        if (node->is_awake && !node->mover && ARRAY_PUSH(memory, groups->claimed, node->body)) {
            groups->claim_of.items[node->body] = groups->ends.count;
        }
    }
}

void shv_groups_take_up(shv_world *world, int island) {
    Groups *groups = &world->step.groups;
    groups->members.count = 0;
    for (int i = first_of_island(groups, island); i < groups->ends.items[island]; i++) {
        const int place = groups->waiting.items[i];
        if (has_yet_to_slide(world, place) && groups->island_of.items[place] == island + 1) {
            (void)ARRAY_PUSH(&world->work.memory, groups->members, place);
            groups->island_of.items[place] = 0;
        }
    }
}
