#include "world/step/phases.h"

static bool heads_family(const shv_world *world, int index) {
    return world_body(world, index)->first_child > 0 && parent_of(&world->bodies, index) == NO_BODY;
}

static void follow_head(shv_world *world, int head, Placing from) {
    shv_family_follow(&world->bodies, head, from, &world->report, &world->work.memory);
}

/* A ghost that holds nothing meets nothing, so its whole wish is made. */
static void make_own_wish(shv_world *world, const Order *order) {
    const shv_wish *wish = order->wish;
    const Placing from = placing_of(world_body(world, order->body));
    if (wish->shape) {
        shv_bodies_reshape(&world->bodies, order->body, wish->shape);
    }
    shv_bodies_turn(&world->bodies, order->body, from.angle + wish->turn);
    world_move_body(world, order->body, wish->by);
    order->outcome->reshaped = wish->shape != NULL;
    order->outcome->turned = wish->turn != 0;
    follow_head(world, order->body, from);
}

void shv_bring_children(shv_world *world) {
    Report *report = &world->report;
    const Orders *orders = &world->step.orders;
    if (world->bodies.child_count == 0 || !shv_report_chain(report, &world->work.memory)) {
        return;
    }
    for (int i = 0, count = report->moved.count; i < count; i++) {
        const shv_moved move = report->moved.items[i];
        const int index = (int)move.id.index;
        if (heads_family(world, index) && !order_of(&world->step, index) &&
            first_move(report, index) == &report->moved.items[i]) {
            follow_head(world, index, (Placing){move.from, world_body(world, index)->def.angle});
        }
    }
    shv_report_unchain(report);
    for (int i = 0; i < orders->all.count; i++) {
        const Order *order = &orders->all.items[i];
        if (heads_family(world, order->body)) {
            follow_head(world, order->body, (Placing){order->position, order->angle});
        }
    }
    for (int i = 0; i < orders->all.count; i++) {
        if (parent_of(&world->bodies, orders->all.items[i].body) != NO_BODY) {
            make_own_wish(world, &orders->all.items[i]);
        }
    }
}
