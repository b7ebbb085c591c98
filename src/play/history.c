/* Checkpoint and replay. Every few ticks a checkpoint keeps the small PlayState. After it come the
 * player's actions, and the old place of each body that they move. To go back a tick, undo up to a
 * checkpoint before it and play the actions again. That brings back the tick's contacts too, which
 * would take far more memory to store than all the rest. */
#include "play/history.h"

enum {
    TICKS_BETWEEN_CHECKPOINTS = 8,
    TICKS_ALWAYS_KEPT = 5 * 60 * TICKS_PER_SECOND,
    BYTES_FOR_OLDER_TICKS = 32 << 20
};

typedef struct Checkpoint {
    PlayState state;
    size_t first_action, first_move, first_hit, hit_count;
} Checkpoint;

static bool is_recording(const History *history) {
    return history->checkpoints.end > history->checkpoints.begin;
}

static const Checkpoint *checkpoint_at(const History *history, size_t index) {
    return queue_at(&history->checkpoints, index);
}

void history_free(History *history) {
    queue_clear(&history->checkpoints);
    queue_clear(&history->actions);
    queue_clear(&history->moves);
    queue_clear(&history->hits);
}

size_t history_bytes(const History *history) {
    return queue_bytes(&history->checkpoints) + queue_bytes(&history->actions) +
           queue_bytes(&history->moves) + queue_bytes(&history->hits);
}

/* A history with a gap is no use: if memory runs out, it starts anew at the next checkpoint. */
static void record(History *history, Queue *queue, const void *item) {
    if (is_recording(history) && !queue_push(queue, item)) {
        history_free(history);
    }
}

/* Stores where the bodies that have moved since the last checkpoint stood at it. */
static void record_moves(History *history, MovedSet *moved) {
    for (size_t i = 0; i < moved->count; i++) {
        record(history, &history->moves, &moved->items[i]);
    }
    moved_set_clear(moved);
}

static void add_checkpoint(History *history, Simulation *simulation) {
    const Sword *sword = &simulation->sword;
    record_moves(history, &simulation->bodies.moved_since_checkpoint);
    const Checkpoint checkpoint = {simulation->state, history->actions.end, history->moves.end,
                                   history->hits.end, sword->hit_count};
    if (!queue_push(&history->checkpoints, &checkpoint)) {
        history_free(history);
    }
    for (size_t i = 0; i < sword->hit_count; i++) {
        record(history, &history->hits, &sword->hits[i]);
    }
}

static void forget_oldest(History *history, long now) {
    while (history_bytes(history) > BYTES_FOR_OLDER_TICKS &&
           history->checkpoints.begin + 1 < history->checkpoints.end) {
        const Checkpoint second = *checkpoint_at(history, history->checkpoints.begin + 1);
        if (second.state.tick >= now - TICKS_ALWAYS_KEPT) {
            return;
        }
        queue_drop_before(&history->checkpoints, history->checkpoints.begin + 1);
        queue_drop_before(&history->actions, second.first_action);
        queue_drop_before(&history->moves, second.first_move);
        queue_drop_before(&history->hits, second.first_hit);
    }
}

static void end_tick(History *history, Simulation *simulation) {
    const long tick = simulation->state.tick;
    if (tick > 0 && tick % TICKS_BETWEEN_CHECKPOINTS == 0) {
        add_checkpoint(history, simulation);
        forget_oldest(history, tick);
    }
}

void history_start(History *history, Simulation *simulation) {
    history_free(history);
    history->checkpoints.item_size = sizeof(Checkpoint);
    history->actions.item_size = sizeof(Action);
    history->moves.item_size = sizeof(MovedBody);
    history->hits.item_size = sizeof(SwordHit);
    add_checkpoint(history, simulation);
}

/* Only the end of a drag matters. */
static void drop_earlier_place(History *history, size_t body) {
    if (history->actions.end > history->actions.begin) {
        const Action *last = queue_at(&history->actions, history->actions.end - 1);
        if (last->kind == ACTION_PLACE && last->as.place.body == body) {
            queue_drop_from(&history->actions, history->actions.end - 1);
        }
    }
}

void history_do(History *history, Simulation *simulation, const Action *action) {
    if (action->kind == ACTION_PLACE) {
        drop_earlier_place(history, action->as.place.body);
    }
    record(history, &history->actions, action);
    action_do(simulation, action);
    if (action->kind == ACTION_TICK) {
        end_tick(history, simulation);
    }
}

long history_oldest_tick(const History *history, long now) {
    if (!is_recording(history)) {
        return now;
    }
    /* The tick that ended at a checkpoint cannot be played again. */
    const long tick = checkpoint_at(history, history->checkpoints.begin)->state.tick;
    return tick == 0 || tick == now ? tick : tick + 1;
}

/* The newest first, so that each body ends at its oldest place. */
static void undo_moves(const History *history, Bodies *bodies, size_t first_move) {
    MovedSet *unrecorded = &bodies->moved_since_checkpoint;
    for (size_t i = unrecorded->count; i-- > 0;) {
        bodies_set_place(bodies, unrecorded->items[i].body, unrecorded->items[i].from);
    }
    for (size_t i = history->moves.end; i-- > first_move;) {
        const MovedBody *move = queue_at(&history->moves, i);
        bodies_set_place(bodies, move->body, move->from);
    }
    moved_set_clear(unrecorded);
}

static void return_to(History *history, Simulation *simulation, size_t index) {
    const Checkpoint checkpoint = *checkpoint_at(history, index);
    Sword *sword = &simulation->sword;
    undo_moves(history, &simulation->bodies, checkpoint.first_move);
    simulation_set_state(simulation, &checkpoint.state);
    /* The sword held these hits before, so it has room for them. */
    for (sword->hit_count = 0; sword->hit_count < checkpoint.hit_count; sword->hit_count++) {
        sword->hits[sword->hit_count] =
            *(const SwordHit *)queue_at(&history->hits, checkpoint.first_hit + sword->hit_count);
    }
    tick_report_clear(&simulation->bodies.report);
    queue_drop_from(&history->checkpoints, index + 1);
    queue_drop_from(&history->moves, checkpoint.first_move);
    queue_drop_from(&history->hits, checkpoint.first_hit + checkpoint.hit_count);
}

void history_rewind(History *history, Simulation *simulation) {
    const long now = simulation->state.tick;
    const long target = now > 0 ? now - 1 : 0;
    if (!is_recording(history) || target < history_oldest_tick(history, now)) {
        return;
    }
    size_t index = history->checkpoints.end - 1;
    while (index > history->checkpoints.begin &&
           checkpoint_at(history, index)->state.tick >= target) {
        index--;
    }
    size_t next = checkpoint_at(history, index)->first_action;
    return_to(history, simulation, index);
    while (simulation->state.tick < target) {
        action_do(simulation, queue_at(&history->actions, next++));
    }
    queue_drop_from(&history->actions, next);
    end_tick(history, simulation);
}
