/* Rewinding. Every few ticks a checkpoint keeps the small PlayState. After it come the player's
 * actions, and the old place of each body that they move, once. To go back a tick, undo up to a
 * checkpoint before it and play the actions again. That brings back the tick's contacts too, which
 * would otherwise take far more memory than all the rest. */
#include "play/state.h"

enum {
    TICKS_BETWEEN_CHECKPOINTS = 8,
    TICKS_ALWAYS_KEPT = 5 * 60 * TICKS_PER_SECOND,
    BYTES_FOR_OLDER_TICKS = 32 << 20
};

typedef struct Checkpoint {
    PlayState state;
    size_t first_action, first_change, first_hit, hit_count;
} Checkpoint;

typedef struct Change {
    size_t body;
    Place from;
} Change;

static bool is_recording(const History *history) {
    return history->checkpoints.end > history->checkpoints.begin;
}

static const Checkpoint *checkpoint_at(const History *history, size_t index) {
    return queue_at(&history->checkpoints, index);
}

void history_free(History *history) {
    queue_clear(&history->checkpoints);
    queue_clear(&history->actions);
    queue_clear(&history->changes);
    queue_clear(&history->hits);
}

size_t history_bytes(const History *history) {
    return queue_bytes(&history->checkpoints) + queue_bytes(&history->actions) +
           queue_bytes(&history->changes) + queue_bytes(&history->hits);
}

/* A history with a gap is no use: if memory runs out, it starts anew at the next checkpoint. */
static void record(History *history, Queue *queue, const void *item) {
    if (is_recording(history) && !queue_push(queue, item)) {
        history_free(history);
    }
}

static void add_checkpoint(Game *game) {
    History *history = &game->history;
    const Checkpoint checkpoint = {game->state, history->actions.end, history->changes.end,
                                   history->hits.end, game->hit_count};
    if (!queue_push(&history->checkpoints, &checkpoint)) {
        history_free(history);
    }
    for (size_t i = 0; i < game->hit_count; i++) {
        record(history, &history->hits, &game->hits[i]);
    }
    history->span++;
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
        queue_drop_before(&history->changes, second.first_change);
        queue_drop_before(&history->hits, second.first_hit);
    }
}

static void end_tick(Game *game) {
    if (game->state.tick > 0 && game->state.tick % TICKS_BETWEEN_CHECKPOINTS == 0) {
        add_checkpoint(game);
        forget_oldest(&game->history, game->state.tick);
    }
}

void history_start(Game *game) {
    History *history = &game->history;
    history_free(history);
    history->checkpoints.item_size = sizeof(Checkpoint);
    history->actions.item_size = sizeof(Action);
    history->changes.item_size = sizeof(Change);
    history->hits.item_size = sizeof(Hit);
    add_checkpoint(game);
}

void history_note_change(Game *game, size_t body) {
    History *history = &game->history;
    if (game->bodies[body].saved_in != history->span) {
        game->bodies[body].saved_in = history->span;
        record(history, &history->changes, &(Change){body, game->bodies[body].now});
    }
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

void history_do(Game *game, const Action *action) {
    if (action->kind == ACTION_PLACE) {
        drop_earlier_place(&game->history, action->as.place.body);
    }
    record(&game->history, &game->history.actions, action);
    action_do(game, action);
    if (action->kind == ACTION_TICK) {
        end_tick(game);
    }
}

long history_oldest_tick(const Game *game) {
    if (!is_recording(&game->history)) {
        return game->state.tick;
    }
    /* The tick that ended at a checkpoint cannot be played again. */
    const long tick = checkpoint_at(&game->history, game->history.checkpoints.begin)->state.tick;
    return tick == 0 || tick == game->state.tick ? tick : tick + 1;
}

static void return_to(Game *game, size_t index) {
    History *history = &game->history;
    const Checkpoint checkpoint = *checkpoint_at(history, index);
    for (size_t i = history->changes.end; i-- > checkpoint.first_change;) {
        const Change *change = queue_at(&history->changes, i);
        game->bodies[change->body].saved_in = history->span; /* undoing is not itself a change */
        body_put(game, change->body, change->from);
    }
    bodies_take_state(game, &checkpoint.state);
    /* The list held these hits before, so it has room for them. */
    for (game->hit_count = 0; game->hit_count < checkpoint.hit_count; game->hit_count++) {
        game->hits[game->hit_count] =
            *(const Hit *)queue_at(&history->hits, checkpoint.first_hit + game->hit_count);
    }
    contacts_forget(game);
    queue_drop_from(&history->checkpoints, index + 1);
    queue_drop_from(&history->changes, checkpoint.first_change);
    queue_drop_from(&history->hits, checkpoint.first_hit + checkpoint.hit_count);
    history->span++;
}

void history_rewind(Game *game) {
    History *history = &game->history;
    const long target = game->state.tick > 0 ? game->state.tick - 1 : 0;
    if (!is_recording(history) || target < history_oldest_tick(game)) {
        return;
    }
    size_t index = history->checkpoints.end - 1;
    while (index > history->checkpoints.begin &&
           checkpoint_at(history, index)->state.tick >= target) {
        index--;
    }
    size_t next = checkpoint_at(history, index)->first_action;
    return_to(game, index);
    while (game->state.tick < target && is_recording(history)) {
        const Action action = *(const Action *)queue_at(&history->actions, next++);
        action_do(game, &action);
    }
    if (is_recording(history)) {
        queue_drop_from(&history->actions, next);
        end_tick(game);
    }
}
