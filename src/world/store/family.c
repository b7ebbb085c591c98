#include "world/store/family.h"

Placing shv_placing_carried(Placing ghost, Placing from, Placing to) {
    const double turn = to.angle - from.angle;
    const shv_vec2 arm = vec_sub(ghost.position, from.position);
    const shv_vec2 swing = vec_sub(vec_rotate(arm, shv_pose_at(0, 0, turn).axis), arm);
    return (Placing){vec_add(vec_add(ghost.position, swing), vec_sub(to.position, from.position)),
                     ghost.angle + turn};
}

/* Children are linked by falling index, so that their order is the same after a load. */
static int *link_to(Bodies *bodies, int index) {
    int *link = &bodies->all.items[parent_of(bodies, index)].first_child;
    while (*link > index + 1) {
        link = &bodies->all.items[*link - 1].next_sibling;
    }
    return link;
}

void shv_family_join(Bodies *bodies, int index) {
    if (parent_of(bodies, index) != NO_BODY) {
        int *link = link_to(bodies, index);
        bodies->all.items[index].next_sibling = *link;
        *link = index + 1;
        bodies->child_count++;
    }
}

void shv_family_leave(Bodies *bodies, int index) {
    if (parent_of(bodies, index) != NO_BODY) {
        int *link = link_to(bodies, index);
        ASSUME(*link == index + 1);
        *link = bodies_at(bodies, index)->next_sibling;
        bodies->child_count--;
    }
}

/* Walks over a family, each parent before its children. Start at the head. */
static int next_in_family(const Bodies *bodies, int head, int index) {
    int next = bodies_at(bodies, index)->first_child;
    for (; next == 0 && index != head; index = parent_of(bodies, index)) {
        next = bodies_at(bodies, index)->next_sibling;
    }
    return next - 1;
}

void shv_family_follow(Bodies *bodies, int head, Placing from, Report *report, Memory *memory) {
    const Placing to = placing_of(bodies_at(bodies, head));
    for (int index = next_in_family(bodies, head, head); index != NO_BODY;
         index = next_in_family(bodies, head, index)) {
        const Placing was = placing_of(bodies_at(bodies, index));
        const Placing placing = shv_placing_carried(was, from, to);
        if (report && !shv_report_placing(report, memory, bodies, index, placing.position)) {
            return;
        }
        if (placing.angle != was.angle) {
            shv_bodies_turn(bodies, index, placing.angle);
        }
        shv_bodies_put(bodies, index, placing.position);
    }
}

void shv_family_remove(Bodies *bodies, int head) {
    for (int index = head; index != NO_BODY;) {
        while (bodies_at(bodies, index)->first_child > 0) {
            index = bodies_at(bodies, index)->first_child - 1;
        }
        const int next = index == head ? NO_BODY : parent_of(bodies, index);
        shv_family_leave(bodies, index);
        shv_bodies_remove(bodies, index);
        index = next;
    }
}
