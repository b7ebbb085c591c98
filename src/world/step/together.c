#include "world/step/together.h"

#include "world/push/plan.h"
#include "world/push/slide.h"

/* Past this many constraints the exact solver hands a push to the quick one, which makes at most
 * the second number of substeps. Its lines are safe at any length. */
enum { MOST_EXACT_CONSTRAINTS = 96, MOST_CROWD_SUBSTEPS = 8 };

/* A fast mover looks for other movers beyond this many crates. */
enum { MOST_CRATES_BETWEEN = 16 };

int shv_substeps_of(const shv_world *world, const Mover *mover) {
    const Body *body = world_body(world, mover->body);
    return mover->is_machine ? shv_plan_machine_slide(&world->bodies, mover->body, mover->wish)
                             : shv_plan_slide(body, mover->wish);
}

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
    Push push = push_of(movers, count, world->step.crowd.rank);
    push.most_constraints = needs_exact_answer ? INT_MAX : MOST_EXACT_CONSTRAINTS;
    const bool is_too_large = count > push.most_constraints;
    const double left = 1 - (is_too_large ? 0 : shv_slide(world, push, substeps));
    if (left > 0 && needs_exact_answer) {
        world->step.was_cut_short = true;
    } else if (left > 0) {
        const int rest = (int)clamp(ceil(left * substeps), 1, MOST_CROWD_SUBSTEPS);
        const CrowdOutput output = output_of(world, NULL);
        for (int i = 0; i < rest; i++) {
            shv_crowd_move(&world->step.crowd, movers, count, left / rest, &output);
        }
    }
}

static shv_rect wished_area(const shv_world *world, const Mover *mover) {
    return rect_swept(body_bounds(world_body(world, mover->body)), mover->wish);
}

static void join_group(shv_world *world, int body) {
    Step *step = &world->step;
    if (ARRAY_PUSH(&world->work.memory, step->group,
                   step->movers.items[step->mover_of.items[body] - 1])) {
        step->mover_of.items[body] = 0;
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
static void gather_in(shv_world *world, shv_rect area, double longest) {
    Step *step = &world->step;
    const Ints *nearby = world_bodies_within(world, rect_grown(area, longest));
    for (int i = 0; i < nearby->count; i++) {
        const int index = nearby->items[i];
        const int place = step->mover_of.items[index];
        const Body *body = world_body(world, index);
        if (place > 0 && rect_meets(area, wished_area(world, &step->movers.items[place - 1]))) {
            join_group(world, index);
        } else if (step->crates.count < MOST_CRATES_BETWEEN &&
                   body_gives_way(body, step->crowd.rank) && place == 0 &&
                   rect_meets(area, body_bounds(body)) && !lists(&step->crates, index)) {
            (void)ARRAY_PUSH(&world->work.memory, step->crates, index);
        }
    }
}

/* A mover that needs several substeps shares them with all that it could meet on its way, or push a
 * crate against. Returns how many the group needs. */
static int gather_fast_group(shv_world *world, int first, double longest) {
    Step *step = &world->step;
    const double reach = vec_length(step->movers.items[step->mover_of.items[first] - 1].wish);
    int substeps = 1;
    step->group.count = step->crates.count = 0;
    join_group(world, first);
    for (int done = 0, crates_done = 0; done < step->group.count; done++) {
        const Mover mover = step->group.items[done];
        const int own_substeps = shv_substeps_of(world, &mover);
        substeps = own_substeps > substeps ? own_substeps : substeps;
        if (own_substeps > 1) {
            gather_in(world, wished_area(world, &mover), longest);
        }
        for (; crates_done < step->crates.count; crates_done++) {
            gather_in(
                world,
                rect_grown(body_bounds(world_body(world, step->crates.items[crates_done])), reach),
                longest);
        }
    }
    return substeps;
}

/* Slides the groups of fast movers, and leaves the slow ones in the list. */
static void slide_fast_groups(shv_world *world) {
    Step *step = &world->step;
    Mover *movers = step->movers.items;
    const double longest = longest_wish(movers, step->movers.count);
    for (int i = 0; i < step->movers.count; i++) {
        step->mover_of.items[movers[i].body] = i + 1;
    }
    for (int i = 0; i < step->movers.count; i++) {
        if (step->mover_of.items[movers[i].body] > 0 && shv_substeps_of(world, &movers[i]) > 1) {
            const int substeps = gather_fast_group(world, movers[i].body, longest);
            if (!world->work.memory.failed) {
                slide_group(world, step->group.items, step->group.count, substeps);
            }
        }
    }
    int slow_count = 0;
    for (int i = 0; i < step->movers.count; i++) {
        const bool is_slow = step->mover_of.items[movers[i].body] > 0;
        step->mover_of.items[movers[i].body] = 0;
        movers[slow_count] = movers[i];
        slow_count += is_slow;
    }
    step->movers.count = slow_count;
}

void shv_slide_together(shv_world *world, int rank, int phase) {
    Step *step = &world->step;
    const int last_body = step->movers.count > 0 ? world->bodies.all.count : 0;
    if (longest_wish(step->movers.items, step->movers.count) == 0 ||
        !shv_ints_pad(&step->mover_of, &world->work.memory, last_body)) {
        return;
    }
    step->crowd.rank = rank;
    step->crowd.phase = phase;
    slide_fast_groups(world);
    if (longest_wish(step->movers.items, step->movers.count) == 0) {
        return;
    }
    const CrowdOutput output = output_of(world, &step->small);
    shv_crowd_move(&step->crowd, step->movers.items, step->movers.count, 1, &output);
    for (int i = 0, first = 0; i < step->small.ends.count && !world->work.memory.failed; i++) {
        const int end = step->small.ends.items[i];
        if (longest_wish(step->small.movers.items + first, end - first) > 0) {
            slide_group(world, step->small.movers.items + first, end - first, 1);
        }
        first = end;
    }
}
