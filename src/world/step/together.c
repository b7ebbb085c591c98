/* An island's size alone picks its solver. Each is found from its own movers' wishes, and has its
 * own budget, so none depends on what is far away. */
#include "world/step/together.h"

#include "world/push/plan.h"
#include "world/push/pushing.h"
#include "world/step/groups.h"
#include "world/step/lips.h"

/* A train of crates may meet a lip with each of several in one slide. */
enum { MOST_SLIDES_AGAIN = 4 };

/* A mover goes through a crowd in strides, and gives up after this many. */
enum { MOST_STRIDES = 512 };

/* Stands for the island of a fast mover whose group has proved a crowd, and is not tried again. */
enum { TOO_MANY_TO_DASH = -1 };

/* A walker that makes less of a stride is held up, and those to come would all be the same. */
static const double WALKER_HELD_UP = 0.05;

static void end_slide(shv_world *world, const Mover *mover) {
    world->step.crowd.mover_of.items[mover->body] = -1;
}

static void leave_of_wish(shv_world *world, Mover *mover, double share) {
    mover->wish = vec_scale(mover->wish, share);
    /* The way that it has made beside a higher rank is no push to take off what is left. */
    world->step.groups.starts.items[mover - world->step.crowd.movers] =
        world_body(world, mover->body)->def.position;
    if (vec_length(mover->wish) <= SMALLEST_LENGTH) {
        end_slide(world, mover);
    }
}

/* Slides the group's members exactly, as far as its size and the budget allow. Returns whether
 * that was all the way. */
static bool slide_exactly(shv_world *world) {
    Groups *groups = &world->step.groups;
    const int rank = world->step.crowd.rank;
    const int count = groups->members.count;
    if (count > MOST_EXACT_CONSTRAINTS ||
        !ARRAY_RESIZE(&world->work.memory, groups->movers, count)) {
        return false;
    }
    int substeps = 1;
    for (int i = 0; i < count; i++) {
        groups->movers.items[i] = *mover_in_place(world, groups->members.items[i]);
        const int own_substeps = shv_plan_slide(&world->bodies, &groups->movers.items[i]);
        substeps = own_substeps > substeps ? own_substeps : substeps;
    }
    Push push = small_push_of(groups->movers.items, count, rank);
    push.takes_steps = true;
    const double way = longest_wish(push.movers, count);
    double share = 1;
    for (int again = 0; way > 0; again++) {
        const ReportMark start = report_mark(&world->report);
        /* One mover alone has the budget to move as shv_world_move would move it. */
        world_renew_budget(world, count == 1 ? EXACT_BUDGET : SLIDING_BUDGET);
        share = shv_slide(world, push, substeps).share;
        if (again == MOST_SLIDES_AGAIN || !shv_go_back_and_hop(world, start, way, rank)) {
            break;
        }
    }
    for (int i = 0; i < count; i++) {
        leave_of_wish(world, mover_in_place(world, groups->members.items[i]), 1 - share);
    }
    return share == 1;
}

/* A machine that lags tries again for the rest of its stride. A walker has lost that. */
static void end_stride(shv_world *world, const CrowdNode *node, shv_vec2 move) {
    if (node->share == 1 && (!node->mover->is_machine || vec_equal(move, node->guess))) {
        end_slide(world, node->mover);
        return;
    }
    const double made = segment_share((shv_vec2){0, 0}, node->guess, move);
    const bool is_machine = node->mover->is_machine;
    const bool is_held_up = is_machine
                                ? made < MACHINE_HELD_UP
                                : vec_length(move) < WALKER_HELD_UP * vec_length(node->guess);
    leave_of_wish(world, node->mover, is_held_up ? 0 : 1 - node->share * (is_machine ? made : 1));
}

/* Solves the open crowd, which has grown from this mover. */
static void slide_crowd(shv_world *world, int place, Carryover *next) {
    Step *step = &world->step;
    Crowd *crowd = &step->crowd;
    for (int again = 0;; again++) {
        const ReportMark start = report_mark(&world->report);
        const int pressures = step->next.pressures.count;
        const double way = node_at(crowd, SOURCE)->reach / 2;
        shv_crowd_solve(crowd, next);
        if (again == MOST_SLIDES_AGAIN || !shv_go_back_and_hop(world, start, way, crowd->rank)) {
            break;
        }
        step->next.pressures.count = pressures;
        shv_crowd_close(crowd);
        if (!shv_groups_find_island(world, place)) {
            return;
        }
    }
    for (int i = SOURCE; i < crowd->solver.safe.count && !world->work.memory.failed; i++) {
        if (node_at(crowd, i)->mover) {
            end_stride(world, node_at(crowd, i), safe_move(crowd, i));
        }
    }
}

/* Whether the crowd's one mover meets nothing, and nothing can be pushed into its way. */
static bool has_free_way(const shv_world *world) {
    const Crowd *crowd = &world->step.crowd;
    bool is_free = crowd->tight_count == 0 && crowd->mover_count == 1 && !crowd->is_beside_shelf &&
                   node_at(crowd, SOURCE)->share == 1;
    for (int i = SOURCE + 1; is_free && i < crowd->nodes.count; i++) {
        const int body = node_at(crowd, i)->body;
        is_free = order_of(&world->step, body) && world_body(world, body)->def.rank == crowd->rank;
    }
    return is_free;
}

/* What becomes of an island that is small. */
typedef enum SmallIsland { SMALL_WAITS, SMALL_IS_EXACT, SMALL_IS_QUICK } SmallIsland;

/* Slides a mover and its island, unless that is put off. */
static void slide_from(shv_world *world, int place, SmallIsland small) {
    Crowd *crowd = &world->step.crowd;
    const Mover *mover = mover_in_place(world, place);
    for (int strides = 0; has_yet_to_slide(world, place) &&
                          vec_length(mover->wish) > SMALLEST_LENGTH && !world->work.memory.failed;
         strides++) {
        if (strides == MOST_STRIDES) {
            world->step.was_cut_short = true;
            end_slide(world, mover);
            return;
        }
        if (!shv_groups_find_island(world, place)) {
            /* Memory has run out. */
        } else if (has_free_way(world)) {
            shv_report_move_pair(&world->report, &world->work.memory, &world->bodies, mover->body,
                                 node_at(crowd, SOURCE)->guess);
            end_slide(world, mover);
        } else if (crowd->tight_count > MOST_BEFORE_CROWD || small == SMALL_IS_QUICK) {
            slide_crowd(world, place, &world->step.next);
            small = small == SMALL_WAITS ? small : SMALL_IS_EXACT;
        } else if (crowd->takes_lower_ranks || world_is_in_crowd(world, mover->body)) {
            /* It is part of a crowd. If it has come loose, the next step will find it small. */
            slide_crowd(world, place, NULL);
        } else if (small == SMALL_WAITS) {
            shv_groups_put_off(world);
            shv_crowd_close(crowd);
            return;
        } else {
            shv_groups_list_island(world);
            small = slide_exactly(world) ? small : SMALL_IS_QUICK;
        }
        shv_crowd_close(crowd);
    }
}

static void slide_waiting_island(shv_world *world, int island) {
    const Groups *groups = &world->step.groups;
    shv_groups_take_up(world, island);
    if (slide_exactly(world)) {
        return;
    }
    for (int i = first_of_island(groups, island); i < groups->ends.items[island]; i++) {
        if (groups->island_of.items[groups->waiting.items[i]] == 0) {
            slide_from(world, groups->waiting.items[i], SMALL_IS_QUICK);
        }
    }
}

/* Rule 12: the way that higher ranks have pushed a walker is taken off its wish. */
static void take_push_off_wish(shv_world *world, int place) {
    Mover *mover = mover_in_place(world, place);
    const shv_vec2 pushed = vec_sub(world_body(world, mover->body)->def.position,
                                    world->step.groups.starts.items[place]);
    if (vec_span(pushed) > 0) {
        mover->wish =
            vec_scale(mover->wish, 1 - segment_share((shv_vec2){0, 0}, mover->wish, pushed));
    }
}

static void slide_rank(shv_world *world, const Turn *first, const Turn *end) {
    const Groups *groups = &world->step.groups;
    crowd_set_round(&world->step.crowd, first->rank, 0);
    for (const Turn *turn = first; turn < end; turn++) {
        if (has_yet_to_slide(world, turn->place)) {
            take_push_off_wish(world, turn->place);
        }
    }
    for (const Turn *turn = first; turn < end; turn++) {
        if (has_yet_to_slide(world, turn->place) && groups->island_of.items[turn->place] == 0 &&
            shv_plan_slide(&world->bodies, mover_in_place(world, turn->place)) > 1 &&
            !(shv_groups_gather_fast(world, turn->place) && slide_exactly(world))) {
            for (int i = 0; i < groups->members.count; i++) {
                groups->island_of.items[groups->members.items[i]] = TOO_MANY_TO_DASH;
            }
        }
    }
    for (const Turn *turn = first; turn < end; turn++) {
        if (groups->island_of.items[turn->place] <= 0) {
            slide_from(world, turn->place, SMALL_WAITS);
        }
    }
    for (int island = 0; island < groups->ends.count && !world->work.memory.failed; island++) {
        slide_waiting_island(world, island);
    }
    shv_groups_forget_islands(world);
    for (const Turn *turn = first; turn < end; turn++) {
        world->step.crowd.mover_of.items[mover_in_place(world, turn->place)->body] = 0;
    }
}

void shv_slide_together(shv_world *world, Movers *movers) {
    if (movers->count == 0 || !shv_groups_begin(world, movers)) {
        return;
    }
    const Turn *turns = world->step.groups.order.items;
    for (int first = 0, end = 1; first < movers->count; end++) {
        if (end == movers->count || turns[end].rank != turns[first].rank) {
            slide_rank(world, &turns[first], &turns[end]);
            first = end;
        }
    }
}
