#include "play/hit_contacts.h"

#include "base/vector.h"
#include "play/rebuilt_contact.h"

#include <stdlib.h>

enum { CROWD_EVENTS = 64 };

static shv_vec2 move_of(const Bodies *bodies, size_t index) {
    const MovedBody *moved = moved_set_find(&bodies->moved_this_tick, index);
    return moved ? vector_sub(bodies->items[index].place.position, moved->from.position)
                 : (shv_vec2){0, 0};
}

static PressedBody pressed_body(const Bodies *bodies, size_t index) {
    const Body *body = &bodies->items[index];
    return (PressedBody){&body->spec->shape, body_pose(body),
                         vector_sub(move_of(bodies, index), body->wish)};
}

static GameContact rough_contact(const Bodies *bodies, const shv_event *hit) {
    const shv_contact found = rebuilt_contact(hit, pressed_body(bodies, hit->a.index),
                                              pressed_body(bodies, hit->b.index));
    return (GameContact){
        .a = hit->a.index, .b = hit->b.index, .found = found, .is_rebuilt = true, .is_rough = true};
}

GameContact hit_contact_measure(const Bodies *bodies, const GameContact *rough) {
    const shv_contact found = rebuilt_contact_measured(
        rough->found, &bodies->items[rough->a].spec->shape, &bodies->items[rough->b].spec->shape);
    return (GameContact){.a = rough->a, .b = rough->b, .found = found, .is_rebuilt = true};
}

static uint64_t key_of(size_t a, size_t b) {
    return a < b ? (uint64_t)a << 32U | b : (uint64_t)b << 32U | a;
}

static int compare_keys(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* The player's contacts are few and the most looked at, and a concave body's farthest point may be
 * nowhere near the contact. */
static bool needs_measuring(const Bodies *bodies, const GameContact *rough) {
    return rough->a == bodies->player || rough->b == bodies->player ||
           shv_shape_part_count(&bodies->items[rough->a].spec->shape) > 1 ||
           shv_shape_part_count(&bodies->items[rough->b].spec->shape) > 1;
}

/* The pairs that have a contact, and each of their bodies paired with itself, as sorted keys. */
typedef struct Known {
    uint64_t *keys;
    size_t count;
} Known;

static Known known_of(const ContactList *contacts) {
    Known known = {.keys = calloc(3 * contacts->count + 1, sizeof *known.keys)};
    for (size_t i = 0; known.keys && i < contacts->count; i++) {
        const GameContact *contact = &contacts->items[i];
        known.keys[known.count++] = key_of(contact->a, contact->b);
        known.keys[known.count++] = key_of(contact->a, contact->a);
        known.keys[known.count++] = key_of(contact->b, contact->b);
    }
    if (known.keys) {
        qsort(known.keys, known.count, sizeof *known.keys, compare_keys);
    }
    return known;
}

static bool is_known(Known known, size_t a, size_t b) {
    const uint64_t key = key_of(a, b);
    return bsearch(&key, known.keys, known.count, sizeof key, compare_keys) != NULL;
}

/* Outside a crowd, a body that has a contact has all that the solver used. Its other hits, such as
 * on the next tile of a wall, would only repeat them. */
static bool lacks_contact(Known known, const shv_event *hit, bool in_crowd) {
    return !is_known(known, hit->a.index, hit->b.index) &&
           (in_crowd || !is_known(known, hit->b.index, hit->b.index));
}

/* A body that walks or rides presses on its floor in every tick. Contacts for that would drown
 * those of its pushes and landings. */
static bool is_mere_weight(const Bodies *bodies, const Gravity *gravity, const shv_event *hit) {
    const Body *body = &bodies->items[hit->b.index];
    return body_falls(body) && body->wish.y <= gravity_fall(gravity, 0) &&
           hit->normal.y <= -shv_pose_at(0, 0, side_view_max_slope(body->side)).axis.x;
}

void hit_contacts_add(Bodies *bodies, const Gravity *gravity) {
    TickReport *report = &bodies->report;
    const Known known = known_of(&report->contacts);
    const bool in_crowd = report->events.count > CROWD_EVENTS;
    bool added = known.keys != NULL;
    for (size_t i = 0; added && i < report->events.count; i++) {
        const shv_event *event = &report->events.items[i];
        if (event->kind == SHV_EVENT_HIT && !is_mere_weight(bodies, gravity, event) &&
            lacks_contact(known, event, in_crowd)) {
            const GameContact rough = rough_contact(bodies, event);
            added = contact_list_add(&report->contacts, needs_measuring(bodies, &rough)
                                                            ? hit_contact_measure(bodies, &rough)
                                                            : rough);
        }
    }
    if (!added) {
        report->status = SHV_OUT_OF_MEMORY;
    }
    free(known.keys);
}
