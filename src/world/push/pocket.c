#include "world/push/pocket.h"

void shv_pocket_empty(Pocket *pocket) {
    while (pocket->bodies.count > 0) {
        pocket->holds.items[pocket->bodies.items[--pocket->bodies.count]] = 0;
    }
}

void shv_pocket_add(Pocket *pocket, Memory *memory, int body) {
    if (shv_ints_pad(&pocket->holds, memory, body + 1) &&
        ARRAY_PUSH(memory, pocket->bodies, body)) {
        pocket->holds.items[body] = 1;
    }
}

void shv_pocket_find(Pocket *pocket, const Bodies *bodies, Memory *memory, int index,
                     shv_rect area) {
    shv_pocket_empty(pocket);
    const Body *door = bodies_at(bodies, index);
    if (door->def.mode != SHV_MODE_WALL) {
        return;
    }
    GridWalk walk = shv_grid_walk(&bodies->grid, body_bounds(door));
    for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
        const Body *other = bodies_at(bodies, i);
        if (bodies_collide(door, other) && body_is_fixed(other) &&
            -measure_bodies(other, door).distance > body_overlap_worth_clearing(door)) {
            shv_pocket_add(pocket, memory, i);
        }
    }
    for (int done = 0; done < pocket->bodies.count; done++) {
        const Body *held = bodies_at(bodies, pocket->bodies.items[done]);
        walk = shv_grid_walk(&bodies->grid, rect_common(body_flush_bounds(held), area));
        for (int i = shv_grid_next(&walk); i >= 0; i = shv_grid_next(&walk)) {
            const Body *other = bodies_at(bodies, i);
            if (other->def.mode == SHV_MODE_WALL && !pocket_holds(pocket, i) &&
                bodies_collide(door, other) &&
                measure_bodies(held, other).distance <=
                    lesser(body_flush(held), body_flush(other))) {
                shv_pocket_add(pocket, memory, i);
            }
        }
    }
}
