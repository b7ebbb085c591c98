/* Rule 8 in a step. Its work is bounded place by place, so one pile-up holds up no other. */
#include "world/step/phases.h"

#include "world/push/depenetrate.h"

/* The work on a body is charged to all that are within this many times its size. */
static const double NEIGHBOURHOOD = 8;

/* Stands for the charge of a body that has had its turn in this step. */
enum { SEEN_TO = -1 };

/* Lists the pushable bodies that a suspect may overlap and that go before it, and then itself. All
 * go before a fixed body. Those with a wish go before one that has none, unless they are a crowd.
 */
static void list_to_free(shv_world *world, int suspect, Ints *list) {
    const Body *body = world_body(world, suspect);
    list->count = 0;
    if (!body_lives(body) || body_is_ghost(body)) {
        return;
    }
    const bool is_first = body_is_pushable(body) && order_of(&world->step, suspect);
    GridWalk walk = shv_grid_walk(&world->bodies.grid, body_bounds(body));
    for (int other = is_first ? -1 : shv_grid_next(&walk); other >= 0;
         other = shv_grid_next(&walk)) {
        if (other != suspect && body_is_pushable(world_body(world, other)) &&
            (body_is_fixed(body) ||
             (order_of(&world->step, other) && !world_is_in_crowd(world, other)))) {
            (void)ARRAY_PUSH(&world->work.memory, *list, other);
        }
    }
    shv_ints_sort(list);
    if (body_is_pushable(body)) {
        (void)ARRAY_PUSH(&world->work.memory, *list, suspect);
    }
}

static void charge_near(shv_world *world, int index, shv_rect bounds, int64_t work) {
    Clearing *clearing = &world->clearing;
    Memory *memory = &world->work.memory;
    if (!shv_ints_pad(&clearing->charges, memory, world->bodies.all.count) ||
        !ARRAY_PUSH(memory, clearing->charged, index)) {
        return;
    }
    clearing->charges.items[index] = SEEN_TO;
    GridWalk walk =
        shv_grid_walk(&world->bodies.grid, rect_grown(bounds, NEIGHBOURHOOD * rect_extent(bounds)));
    for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
        int *charge = &clearing->charges.items[i];
        if (*charge > 0 || (*charge == 0 && ARRAY_PUSH(memory, clearing->charged, i))) {
            *charge = *charge + work < CLEARING_BUDGET ? *charge + (int)work : CLEARING_BUDGET;
        }
    }
}

static int charge_of(const Clearing *clearing, int index) {
    return index < clearing->charges.count ? clearing->charges.items[index] : 0;
}

static bool must_wait(const Clearing *clearing, int index) {
    return charge_of(clearing, index) == CLEARING_BUDGET;
}

/* False if the body must be seen to again in the next step. */
static bool free_or_list(shv_world *world, int index) {
    Clearing *clearing = &world->clearing;
    Memory *memory = &world->work.memory;
    if (charge_of(clearing, index) == SEEN_TO || must_wait(clearing, index)) {
        return !must_wait(clearing, index);
    }
    const shv_rect bounds = body_bounds(world_body(world, index));
    world_renew_budget(world, EXACT_BUDGET);
    const Freeing freeing = shv_set_free_in_step(world, index);
    if (world->work.budget.spent > 0) {
        charge_near(world, index, bounds, world->work.budget.spent);
    }
    const bool is_stuck = freeing == FREEING_FAILED;
    if (is_stuck != bodies_has_mark(&world->bodies, index, MARK_STUCK)) {
        (void)(is_stuck ? ARRAY_PUSH(memory, clearing->stuck, index)
                        : ARRAY_PUSH(memory, clearing->freed, index));
    }
    return freeing != FREEING_BEGUN;
}

/* It changes no mark. */
static void free_suspects(shv_world *world) {
    Clearing *clearing = &world->clearing;
    Bodies *bodies = &world->bodies;
    shv_ints_sort(&bodies->suspects);
    for (int i = 0; i < bodies->suspects.count && !world->work.memory.failed; i++) {
        const int suspect = bodies->suspects.items[i];
        if (must_wait(clearing, suspect) && body_is_pushable(world_body(world, suspect))) {
            (void)ARRAY_PUSH(&world->work.memory, clearing->waiting, suspect);
            continue;
        }
        list_to_free(world, suspect, &clearing->to_free);
        for (int j = 0; j < clearing->to_free.count; j++) {
            const int index = clearing->to_free.items[j];
            /* One that is stuck was made a suspect itself if this could have helped it. */
            const bool rests = bodies_has_mark(
                bodies, index, index == suspect ? MARK_CRUSHED : MARK_CRUSHED | MARK_STUCK);
            if (!rests && !free_or_list(world, index)) {
                (void)ARRAY_PUSH(&world->work.memory, clearing->waiting, index);
            }
        }
    }
    while (clearing->charged.count > 0) {
        clearing->charges.items[clearing->charged.items[--clearing->charged.count]] = 0;
    }
}

void shv_clear_overlaps(shv_world *world) {
    Clearing *clearing = &world->clearing;
    const Bodies *bodies = &world->bodies;
    clearing->freed.count = clearing->stuck.count = clearing->waiting.count = 0;
    /* A victim that has come clear is a body like any other again. */
    for (int i = 0, seen = 0; seen < bodies->crushed_count; i++) {
        seen += bodies_has_mark(bodies, i, MARK_CRUSHED);
        if (bodies_has_mark(bodies, i, MARK_CRUSHED) && shv_burial_of(world, i, false).depth == 0) {
            (void)ARRAY_PUSH(&world->work.memory, clearing->freed, i);
        }
    }
    free_suspects(world);
    world->step.was_cut_short |= clearing->waiting.count > 0;
    shv_ints_sort(&clearing->stuck);
    for (int i = 0; i < clearing->stuck.count; i++) {
        if (i == 0 || clearing->stuck.items[i] != clearing->stuck.items[i - 1]) {
            const shv_event event = {SHV_EVENT_STUCK,
                                     .b = bodies_id(bodies, clearing->stuck.items[i])};
            shv_report_event(&world->report, &world->work.memory, &event);
        }
    }
}

void shv_commit_clearing(shv_world *world) {
    const Orders *orders = &world->step.orders;
    const Clearing *clearing = &world->clearing;
    Bodies *bodies = &world->bodies;
    shv_bodies_acquit(bodies, bodies->suspects.count);
    for (int i = 0; i < clearing->waiting.count; i++) {
        shv_bodies_suspect(bodies, clearing->waiting.items[i]);
    }
    for (int i = 0; i < clearing->freed.count; i++) {
        shv_bodies_set_trapped(bodies, clearing->freed.items[i], 0);
    }
    /* A held body may overlap its holder, and a bullet its target. Each must come clear later. */
    for (int i = 0; i < orders->all.count; i++) {
        const Order *order = &orders->all.items[i];
        if (order->held != NO_BODY || role_of(bodies, order->body).is_lodged) {
            shv_bodies_suspect(bodies, order->held != NO_BODY ? order->held : order->body);
        }
    }
}
