#include "play/state.h"

#include "base/array.h"
#include "base/vector.h"

static bool add_contact(ContactList *list, const shv_contact *found) {
    GameContact *items = array_grow(list->items, list->count, &list->capacity, sizeof *items);
    if (items) {
        list->items = items;
        items[list->count++] = (GameContact){found->a.index, found->b.index, *found};
    }
    return items != NULL;
}

void contacts_forget(Game *game) {
    game->contacts.count = 0;
    game->move_status = SHV_OK;
    game->no_room = false;
    game->queries = game->queries_saved = 0;
}

/* If one of the first `count` contacts is of the same pair, keeps the deeper of the two there. */
static bool merge_contact(ContactList *list, size_t count, const shv_contact *found) {
    const size_t a = found->a.index;
    const size_t b = found->b.index;
    for (size_t i = 0; i < count; i++) {
        GameContact *known = &list->items[i];
        if ((known->a == a && known->b == b) || (known->a == b && known->b == a)) {
            if (vector_length(found->vector) > vector_length(known->found.vector)) {
                *known = (GameContact){a, b, *found};
            }
            return true;
        }
    }
    return false;
}

void contacts_note(Game *game, size_t mover, const shv_move_result *result) {
    if (game->move_status == SHV_OK) {
        game->move_status = result->status;
    }
    game->queries += result->queries;
    game->queries_saved += result->queries_saved;
    const size_t earlier = game->contacts.count;
    for (size_t i = 0; i < result->contact_count; i++) {
        const shv_contact *found = &result->contacts[i];
        /* Ghosts are shown against the player only, not against a crate that the sword moves. */
        const bool shown =
            mover == game_player(game) || game->bodies[found->a.index].mode != SHV_MODE_GHOST;
        if (shown && !merge_contact(&game->contacts, earlier, found) &&
            !add_contact(&game->contacts, found)) {
            game->move_status = SHV_OUT_OF_MEMORY;
        }
    }
}

GameContacts game_contacts(const Game *game) {
    return (GameContacts){game->contacts.items, game->contacts.count};
}

static bool can_move(const Game *game, size_t body) {
    return body == game_player(game) || game->bodies[body].mode == SHV_MODE_PUSHABLE;
}

static void find_leftovers_of(Game *game, size_t b) {
    /* The most that the rules of pushing allow: 1e-4 units for a player of 40. */
    const double allowed = game->player_shapes.size * 2.5e-6;
    const shv_shape *shape = &body_spec(game, b)->shape;
    shv_contact found = {.b = game->bodies[b].id, .pose_b = body_pose(game, b)};
    const size_t count = bodies_touching(game, shape, found.pose_b,
                                         &(shv_filter){.skip = found.b, .skip_ghosts = true});
    for (size_t i = 0; i < count; i++) {
        found.a = game->found[i];
        const size_t a = found.a.index;
        if (can_move(game, a) && a > b) {
            continue; /* found from the other side */
        }
        found.pose_a = body_pose(game, a);
        const shv_distance_result depth =
            shv_distance(&body_spec(game, a)->shape, found.pose_a, shape, found.pose_b, NULL);
        if (depth.distance < -allowed) {
            found.vector = vector_scale(depth.normal, -depth.distance);
            found.point = depth.point_a;
            found.part_a = depth.part_a;
            found.part_b = depth.part_b;
            found.effort = depth.effort;
            add_contact(&game->leftovers, &found);
        }
    }
}

GameContacts game_leftovers_in(Game *game, shv_rect view) {
    game->leftovers.count = 0;
    const GameBodies bodies = game_bodies_in(game, view);
    for (size_t i = 0; i < bodies.count; i++) {
        if (can_move(game, bodies.items[i])) {
            find_leftovers_of(game, bodies.items[i]);
        }
    }
    return (GameContacts){game->leftovers.items, game->leftovers.count};
}
