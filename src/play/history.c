/* Checkpoint and replay. Every few ticks a checkpoint keeps the small PlayState and a save of the
 * world, and after it come the player's actions. Only the newest save is whole: each checkpoint
 * holds the patch that turns its save into the one before. To go back a tick, load a checkpoint
 * before it and play the actions again. That brings back the tick's contacts and events too, which
 * would take far more memory to store than all the rest. Time here is PlayState.moment,
 * in which a restart is one more step. */
#include "play/history.h"

enum {
    TICKS_BETWEEN_CHECKPOINTS = 15,
    RECENT_TICKS = 5 * 60 * TICKS_PER_SECOND,
    BYTES_FOR_RECENT_TICKS = 256 << 20,
    BYTES_FOR_OLDER_TICKS = 32 << 20
};

typedef struct Checkpoint {
    PlayState state;
    Bytes patch; /* empty in the oldest */
    size_t first_action, first_hit, hit_count;
} Checkpoint;

static bool is_recording(const History *history) {
    return history->checkpoints.end > history->checkpoints.begin;
}

static Checkpoint *checkpoint_at(const History *history, size_t index) {
    return queue_at(&history->checkpoints, index);
}

static void drop_patch(History *history, size_t index) {
    Bytes *patch = &checkpoint_at(history, index)->patch;
    history->patch_bytes -= patch->capacity;
    bytes_free(patch);
}

void history_free(History *history) {
    for (size_t i = history->checkpoints.begin; i < history->checkpoints.end; i++) {
        drop_patch(history, i);
    }
    queue_clear(&history->checkpoints);
    queue_clear(&history->actions);
    queue_clear(&history->hits);
    bytes_free(&history->newest);
    bytes_free(&history->spare);
}

size_t history_bytes(const History *history) {
    return queue_bytes(&history->checkpoints) + queue_bytes(&history->actions) +
           queue_bytes(&history->hits) + history->patch_bytes;
}

/* A history with a gap is no use: if memory runs out, it starts anew at the next checkpoint. */
static void record(History *history, Queue *queue, const void *item) {
    if (is_recording(history) && !queue_push(queue, item)) {
        history_free(history);
    }
}

static void add_checkpoint(History *history, Simulation *simulation, size_t next_action) {
    const Sword *sword = &simulation->sword;
    Checkpoint checkpoint = {.state = simulation->state,
                             .first_action = next_action,
                             .first_hit = history->hits.end,
                             .hit_count = sword->hit_count};
    if (!simulation_save(simulation, &history->spare) ||
        !bytes_difference(&checkpoint.patch, &history->spare, &history->newest) ||
        !queue_push(&history->checkpoints, &checkpoint)) {
        bytes_free(&checkpoint.patch);
        history_free(history);
        return;
    }
    history->patch_bytes += checkpoint.patch.capacity;
    const Bytes older = history->newest;
    history->newest = history->spare;
    history->spare = older;
    for (size_t i = 0; i < sword->hit_count; i++) {
        record(history, &history->hits, &sword->hits[i]);
    }
}

static void forget_oldest(History *history, long now) {
    while (history->checkpoints.begin + 1 < history->checkpoints.end) {
        const size_t index = history->checkpoints.begin + 1;
        const Checkpoint second = *checkpoint_at(history, index);
        const bool is_recent = second.state.moment >= now - RECENT_TICKS;
        if (history_bytes(history) <=
            (is_recent ? BYTES_FOR_RECENT_TICKS : BYTES_FOR_OLDER_TICKS)) {
            return;
        }
        drop_patch(history, index);
        queue_drop_before(&history->checkpoints, index);
        queue_drop_before(&history->actions, second.first_action);
        queue_drop_before(&history->hits, second.first_hit);
    }
}

static void end_moment(History *history, Simulation *simulation) {
    const long moment = simulation->state.moment;
    if (moment > 0 && moment % TICKS_BETWEEN_CHECKPOINTS == 0) {
        add_checkpoint(history, simulation, history->actions.end);
        forget_oldest(history, moment);
    }
}

void history_start(History *history, Simulation *simulation) {
    history_free(history);
    history->checkpoints.item_size = sizeof(Checkpoint);
    history->actions.item_size = sizeof(Action);
    history->hits.item_size = sizeof(SwordHit);
    add_checkpoint(history, simulation, history->actions.end);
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
    if (action_takes_time(action)) {
        end_moment(history, simulation);
    }
}

long history_oldest_moment(const History *history, long now) {
    if (!is_recording(history)) {
        return now;
    }
    /* The tick that ended at a checkpoint cannot be played again. */
    const long first = checkpoint_at(history, history->checkpoints.begin)->state.moment;
    return first == 0 || first == now ? first : first + 1;
}

static bool drop_checkpoints_after(History *history, size_t index) {
    for (size_t last = history->checkpoints.end - 1; last > index; last--) {
        if (!bytes_patch(&history->newest, &checkpoint_at(history, last)->patch)) {
            return false;
        }
        drop_patch(history, last);
    }
    queue_drop_from(&history->checkpoints, index + 1);
    return true;
}

/* If memory runs out, play stays at the present tick. */
static bool return_to(History *history, Simulation *simulation, size_t index) {
    const Checkpoint checkpoint = *checkpoint_at(history, index);
    const PlayState present = simulation->state;
    Sword *sword = &simulation->sword;
    simulation_set_state(simulation, &checkpoint.state);
    if (!drop_checkpoints_after(history, index) || !simulation_load(simulation, &history->newest)) {
        simulation_set_state(simulation, &present);
        return false;
    }
    /* The sword held these hits before, so it has room for them. */
    for (sword->hit_count = 0; sword->hit_count < checkpoint.hit_count; sword->hit_count++) {
        sword->hits[sword->hit_count] =
            *(const SwordHit *)queue_at(&history->hits, checkpoint.first_hit + sword->hit_count);
    }
    tick_report_clear(&simulation->bodies.report);
    queue_drop_from(&history->hits, checkpoint.first_hit + checkpoint.hit_count);
    return true;
}

/* A rewind mostly goes on, so each tick on the way gets a checkpoint: the next rewinds then play
 * one tick each. If memory runs out for one, play stays at that tick. */
static void replay(History *history, Simulation *simulation, size_t next, long target) {
    while (simulation->state.moment < target) {
        const Action *action = queue_at(&history->actions, next++);
        action_do(simulation, action);
        if (action_takes_time(action) && simulation->state.moment < target) {
            add_checkpoint(history, simulation, next);
        }
        if (!is_recording(history)) {
            return;
        }
    }
    queue_drop_from(&history->actions, next);
    end_moment(history, simulation);
}

void history_rewind(History *history, Simulation *simulation, long target) {
    if (!is_recording(history) ||
        target < history_oldest_moment(history, simulation->state.moment)) {
        return;
    }
    size_t index = history->checkpoints.end - 1;
    while (index > history->checkpoints.begin &&
           checkpoint_at(history, index)->state.moment >= target) {
        index--;
    }
    if (return_to(history, simulation, index)) {
        replay(history, simulation, checkpoint_at(history, index)->first_action, target);
    } else {
        history_free(history);
        simulation->bodies.report.status = SHV_OUT_OF_MEMORY;
    }
}
