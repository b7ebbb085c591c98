#include "world/step/together.h"

#include "world/push/plan.h"
#include "world/push/pushing.h"
#include "world/step/lips.h"

#include <string.h>

/* A group that turns out to be well over a crowd's size is handed to the quick solver, which makes
 * at most the second number of substeps. Its lines are safe at any length. */
enum { MOST_EXACT_CONSTRAINTS = 3 * MOST_BEFORE_CROWD / 2, MOST_CROWD_SUBSTEPS = 8 };

/* A train of crates may meet a lip with each of several in one slide. */
enum { MOST_SLIDES_AGAIN = 4 };

/* A fast mover looks for other movers beyond this many crates. */
enum { MOST_CRATES_BETWEEN = 16 };

static CrowdOutput output_of(shv_world *world, SmallGroups *small) {
    return (CrowdOutput){&world->bodies, &world->report, &world->step.next, small};
}

/* Slides one group exactly, as far as its size and the budget allow, and the rest of the way
 * quickly. */
static void slide_group(shv_world *world, const Mover *movers, int count, int substeps) {
    bool needs_exact_answer = false;
    for (int i = 0; i < count; i++) {
        needs_exact_answer = needs_exact_answer || movers[i].needs_exact_answer;
    }
    Push push = push_of(movers, count, world->step.groups.crowd.rank);
    push.most_constraints = needs_exact_answer ? INT_MAX : MOST_EXACT_CONSTRAINTS;
    push.takes_steps = true;
    const bool is_too_large = count > push.most_constraints;
    /* One mover alone has a budget of its own, so that it moves as shv_world_move would move it. */
    const Budget of_phase = world->work.budget;
    const bool is_alone = count == 1 && !needs_exact_answer;
    if (is_alone) {
        world_renew_budget(world, EXACT_BUDGET);
    }
    const double left = 1 - (is_too_large ? 0 : shv_slide(world, push, substeps).share);
    world->work.budget = is_alone ? of_phase : world->work.budget;
    if (left > 0 && needs_exact_answer) {
        world->step.was_cut_short = true;
    } else if (left > 0) {
        const int rest = (int)clamp(ceil(left * substeps), 1, MOST_CROWD_SUBSTEPS);
        const CrowdOutput output = output_of(world, NULL);
        for (int i = 0; i < rest; i++) {
            shv_crowd_move(&world->step.groups.crowd, movers, count, left / rest, &output);
        }
    }
}

static shv_rect wished_area(const shv_world *world, const Mover *mover) {
    return rect_swept(body_bounds(world_body(world, mover->body)), mover->wish);
}

static void join_group(shv_world *world, const Movers *movers, int body) {
    Groups *groups = &world->step.groups;
    if (ARRAY_PUSH(&world->work.memory, groups->fast,
                   movers->items[groups->mover_of.items[body] - 1])) {
        groups->mover_of.items[body] = 0;
    }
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
static void gather_in(shv_world *world, const Movers *movers, shv_rect area, double longest) {
    Groups *groups = &world->step.groups;
    const Ints *nearby = world_bodies_within(world, rect_grown(area, longest), &groups->nearby);
    for (int i = 0; i < nearby->count; i++) {
        const int index = nearby->items[i];
        const int place = groups->mover_of.items[index];
        const Body *body = world_body(world, index);
        if (place > 0 && rect_meets(area, wished_area(world, &movers->items[place - 1]))) {
            join_group(world, movers, index);
        } else if (groups->crates.count < MOST_CRATES_BETWEEN &&
                   body_gives_way(&world->bodies, index, groups->crowd.rank) && place == 0 &&
                   rect_meets(area, body_bounds(body)) && !lists(&groups->crates, index)) {
            (void)ARRAY_PUSH(&world->work.memory, groups->crates, index);
        }
    }
}

/* A mover that needs several substeps shares them with all that it could meet on its way, or push a
 * crate against. Returns how many the group needs. */
static int gather_fast_group(shv_world *world, const Movers *movers, int first, double longest) {
    Groups *groups = &world->step.groups;
    const double reach = vec_length(movers->items[groups->mover_of.items[first] - 1].wish);
    int substeps = 1;
    groups->fast.count = groups->crates.count = 0;
    join_group(world, movers, first);
    for (int done = 0, crates_done = 0; done < groups->fast.count; done++) {
        const Mover mover = groups->fast.items[done];
        const int own_substeps = shv_plan_slide(&world->bodies, &mover);
        substeps = own_substeps > substeps ? own_substeps : substeps;
        if (own_substeps > 1) {
            gather_in(world, movers, wished_area(world, &mover), longest);
        }
        for (; crates_done < groups->crates.count; crates_done++) {
            gather_in(world, movers,
                      rect_grown(body_bounds(world_body(world, groups->crates.items[crates_done])),
                                 reach),
                      longest);
        }
    }
    return substeps;
}

/* Slides the groups of fast movers, and leaves the slow ones in the list. */
static void slide_fast_groups(shv_world *world, Movers *movers) {
    Groups *groups = &world->step.groups;
    const double longest = longest_wish(movers->items, movers->count);
    for (int i = 0; i < movers->count; i++) {
        groups->mover_of.items[movers->items[i].body] = i + 1;
    }
    for (int i = 0; i < movers->count; i++) {
        if (groups->mover_of.items[movers->items[i].body] > 0 &&
            shv_plan_slide(&world->bodies, &movers->items[i]) > 1) {
            const int substeps = gather_fast_group(world, movers, movers->items[i].body, longest);
            if (!world->work.memory.failed) {
                slide_group(world, groups->fast.items, groups->fast.count, substeps);
            }
        }
    }
    int slow_count = 0;
    for (int i = 0; i < movers->count; i++) {
        const bool is_slow = groups->mover_of.items[movers->items[i].body] > 0;
        groups->mover_of.items[movers->items[i].body] = 0;
        movers->items[slow_count] = movers->items[i];
        slow_count += is_slow;
    }
    movers->count = slow_count;
}

static void slide_groups(shv_world *world, Movers *movers, int rank, int round) {
    Groups *groups = &world->step.groups;
    const int last_body = movers->count > 0 ? world->bodies.all.count : 0;
    if (longest_wish(movers->items, movers->count) == 0 ||
        !shv_ints_pad(&groups->mover_of, &world->work.memory, last_body)) {
        return;
    }
    groups->crowd.rank = rank;
    groups->crowd.round = round;
    slide_fast_groups(world, movers);
    if (longest_wish(movers->items, movers->count) == 0) {
        return;
    }
    const CrowdOutput output = output_of(world, &groups->small);
    shv_crowd_move(&groups->crowd, movers->items, movers->count, 1, &output);
    for (int i = 0, first = 0; i < groups->small.ends.count && !world->work.memory.failed; i++) {
        const int end = groups->small.ends.items[i];
        if (longest_wish(groups->small.movers.items + first, end - first) > 0) {
            slide_group(world, groups->small.movers.items + first, end - first, 1);
        }
        first = end;
    }
}

void shv_slide_together(shv_world *world, Movers *movers, int rank, int round) {
    if (world->bodies.upright_count == 0) {
        slide_groups(world, movers, rank, round);
        return;
    }
    Movers *copy = &world->step.lips.movers;
    const double way = longest_wish(movers->items, movers->count);
    for (int again = 0; way > 0 && ARRAY_RESIZE(&world->work.memory, *copy, movers->count);
         again++) {
        const ReportMark start = report_mark(&world->report);
        const int pressures = world->step.next.pressures.count;
        memcpy(copy->items, movers->items, (size_t)movers->count * sizeof *copy->items);
        slide_groups(world, copy, rank, round);
        if (again == MOST_SLIDES_AGAIN || !shv_go_back_and_hop(world, start, way, rank)) {
            break;
        }
        world->step.next.pressures.count = pressures;
    }
}
