#include "ui/inspector/subject.h"

#include "base/vector.h"
#include "ui/shared/contacts.h"

static Placed placed_body(const Game *game, size_t index) {
    const GameBody body = game_body(game, index);
    return (Placed){body.spec->shape, body.pose};
}

static double distance_between(Placed a, Placed b) {
    const shv_distance_result result = shv_distance(&a.shape, a.pose, &b.shape, b.pose, NULL);
    return result.status == SHV_INVALID_ARGUMENT ? INFINITY : result.distance;
}

static Placed placed_point(shv_vec2 place) {
    return (Placed){shv_circle(0), shv_pose_at(place.x, place.y, 0)};
}

double distance_to_place(Placed placed, shv_vec2 place) {
    return distance_between(placed, placed_point(place));
}

/* The object nearest a shape, if one is within `reach`. Distances below `lowest` count as equal,
 * and the smallest object wins a tie. */
static size_t object_near(Game *game, Placed placed, double lowest, double reach) {
    const shv_rect bounds = placed_bounds(placed);
    const shv_vec2 margin = {reach, reach};
    const GameBodies near = game_bodies_in(
        game, (shv_rect){vector_sub(bounds.min, margin), vector_add(bounds.max, margin)});
    size_t best = NO_BODY;
    double least = reach;
    for (size_t i = 0; i < near.count; i++) {
        const Placed object = placed_body(game, near.items[i]);
        const double distance = fmax(distance_between(object, placed), lowest);
        if (near.items[i] == game_player(game) || distance > least) {
            continue;
        }
        if (best == NO_BODY || distance < least ||
            placed_size(object) < placed_size(placed_body(game, best))) {
            best = near.items[i];
            least = distance;
        }
    }
    return best;
}

size_t subject_object_at(Game *game, shv_vec2 place, double reach) {
    return object_near(game, placed_point(place), 0, reach);
}

/* The search widens, so that its cost follows what is near and not what exists. */
static size_t nearest_object(Game *game) {
    const Placed player = placed_body(game, game_player(game));
    size_t nearest = NO_BODY;
    double reach = placed_size(player);
    while (nearest == NO_BODY && reach > 0 && reach < SHV_MAX_COORDINATE) {
        nearest = object_near(game, player, -INFINITY, reach);
        reach *= 2;
    }
    return nearest;
}

/* How well a contact matches the selection; 0 if not at all. */
static int suitability(const GameContact *contact, Selection selection) {
    if (selection.other != NO_BODY) {
        return contact->a == selection.body && contact->b == selection.other ? 2 : 1;
    }
    return selection.body == NO_BODY || contact->a == selection.body ||
           contact->b == selection.body;
}

static const GameContact *best_contact(const Game *game, GameContacts contacts,
                                       Selection selection) {
    const GameContact *best = NULL;
    int best_fit = 1;
    for (size_t i = 0; i < contacts.count; i++) {
        const GameContact *contact = &contacts.items[i];
        const int fit = suitability(contact, selection);
        if (fit > best_fit ||
            (fit == best_fit && (!best || contact_outranks(game, contact, best)))) {
            best = contact;
            best_fit = fit;
        }
    }
    return best;
}

static Subject subject_of(const Game *game, size_t a, size_t b) {
    return (Subject){.a = a,
                     .b = b,
                     .spec_a = game_body(game, a).spec,
                     .spec_b = game_body(game, b).spec,
                     .question = {.a = placed_body(game, a), .b = placed_body(game, b)}};
}

void question_take_contact(Question *question, const shv_contact *found, bool is_rebuilt) {
    question->a.pose = found->pose_a;
    question->b.pose = found->pose_b;
    question->parts = (Parts){.are_chosen = true,
                              .a = found->part_a,
                              .b = found->part_b,
                              .at_joint = found->at_joint,
                              .vector = found->vector,
                              .point = found->point,
                              .is_rebuilt = is_rebuilt};
}

Subject subject_of_contact(const Game *game, const GameContact *contact) {
    const shv_contact found = game_measure(game, contact).found;
    Subject subject = subject_of(game, contact->a, contact->b);
    question_take_contact(&subject.question, &found, contact->is_rebuilt);
    return subject;
}

Subject subject_find(Game *game, GameContacts contacts, Selection selection) {
    const GameContact *contact = best_contact(game, contacts, selection);
    if (contact) {
        Subject subject = subject_of_contact(game, contact);
        subject.contact = (size_t)(contact - contacts.items) + 1;
        return subject;
    }
    const bool picked = selection.body != NO_BODY && selection.other == NO_BODY;
    const size_t object = picked ? selection.body : nearest_object(game);
    if (object == NO_BODY) {
        return (Subject){0};
    }
    /* As in a contact, B is the one that would give way. */
    return game_body(game, object).mode == SHV_MODE_PUSHABLE
               ? subject_of(game, game_player(game), object)
               : subject_of(game, object, game_player(game));
}
