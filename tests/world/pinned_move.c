#include "world/pinned_move.h"

#include <math.h>

static void pin_stage(Pin *pin, Stage *stage) {
    pin_label(pin, "stage");
    stage->scale = pin_number(pin, stage->scale);
    stage->room.min = pin_vector(pin, stage->room.min);
    stage->room.max = pin_vector(pin, stage->room.max);
    stage->room_angle = pin_number(pin, stage->room_angle);
    stage->is_tangled = pin_int(pin, stage->is_tangled);
    pin_world(pin, stage->world);
    stage->count = 0;
    for (shv_body_id id = {0}; shv_world_next_body(stage->world, &id);) {
        stage->ids[stage->count++] = id;
    }
}

static void pin_twins(Pin *pin, Twins *twins) {
    pin_stage(pin, &twins->tiled);
    pin_label(pin, "twins");
    twins->shared = pin_int(pin, twins->shared);
    if (twins->shared > 0) {
        twins->tolerance = pin_number(pin, twins->tolerance);
        twins->rounding = pin_number(pin, twins->rounding);
        twins->angle_rounding = pin_number(pin, twins->angle_rounding);
        for (int i = twins->shared; i < twins->tiled.count; i++) {
            twins->wall_of[i] = pin_int(pin, twins->wall_of[i]);
        }
        pin_stage(pin, &twins->unbroken);
    }
}

static void pin_move(Pin *pin, PinnedMove *pinned) {
    shv_move *move = &pinned->made.move;
    pin_label(pin, "move");
    pinned->made.index = pin_int(pin, pinned->made.index);
    move->by = pin_vector(pin, move->by);
    move->turn = pin_number(pin, move->turn);
    if (pin_int(pin, move->shape != NULL)) {
        pin_stage(pin, &pinned->wardrobe);
        pinned->shape = stage_body(&pinned->wardrobe, PLAYER).shape;
        move->shape = &pinned->shape;
    }
    pin_twins(pin, &pinned->twins);
}

static bool is_in_reach(const Twins *twins, int index, double reach) {
    const shv_body tile = stage_body(&twins->tiled, index);
    bool is_near = index < twins->shared || twins->shared == 0;
    for (int i = 0; i < twins->shared && !is_near; i++) {
        const shv_body body = stage_body(&twins->tiled, i);
        is_near = body.mode != SHV_MODE_WALL && bodies_gap(&body, &tile) < reach;
    }
    return is_near;
}

void pinned_move_write(Pin *pin, const Twins *twins, WalkMove made, double margin) {
    const double reach = hypot(made.move.by.x, made.move.by.y) + margin;
    const shv_body dressed = {.shape = made.move.shape ? *made.move.shape : shv_circle(0)};
    PinnedMove pinned = {*twins, made, .wardrobe = stage_open(dressed, NULL)};
    Stage *kept = &pinned.twins.tiled;
    kept->world = shv_world_create(NULL);
    kept->count = 0;
    for (int i = 0; i < twins->tiled.count; i++) {
        if (is_in_reach(twins, i, reach)) {
            pinned.twins.wall_of[stage_add(kept, stage_body(&twins->tiled, i))] = twins->wall_of[i];
        }
    }
    pin_move(pin, &pinned);
    stage_close(kept);
    stage_close(&pinned.wardrobe);
}

void pinned_move_open(PinnedMove *pinned, const char *path) {
    *pinned = (PinnedMove){.twins.tiled.world = shv_world_create(NULL),
                           .twins.unbroken.world = shv_world_create(NULL),
                           .wardrobe.world = shv_world_create(NULL)};
    Pin pin = pin_open(path);
    pin_move(&pin, pinned);
    pin_close(&pin);
    /* It may have been pinned under the other driver. */
    stage_set(&pinned->twins.tiled, PLAYER, stage_body(&pinned->twins.tiled, PLAYER));
}

void pinned_move_close(PinnedMove *pinned) {
    twins_close(&pinned->twins);
    stage_close(&pinned->wardrobe);
}
