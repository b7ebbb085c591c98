#include "edit/selection.h"

#include "base/array.h"
#include "base/vector.h"
#include "edit/snap.h"
#include "scene/scene_write.h"

#include <string.h>

void selection_free(Selection *selection) {
    free(selection->items);
    *selection = (Selection){0};
}

/* Where the item is, or would go. */
static size_t place_of(const Selection *selection, Item item) {
    size_t low = 0;
    size_t high = selection->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const Item other = selection->items[middle];
        if (other.role < item.role || (other.role == item.role && other.index < item.index)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

bool selection_has(const Selection *selection, Item item) {
    const size_t place = place_of(selection, item);
    return place < selection->count && item_equal(selection->items[place], item);
}

void selection_toggle(Selection *selection, Item item) {
    Item *items = array_grow(selection->items, selection->count, &selection->room, sizeof item);
    selection->items = items ? items : selection->items;
    if (!items || item.role == ROLE_NONE || item.role == ROLE_SCENE) {
        return;
    }
    const size_t place = place_of(selection, item);
    if (selection_has(selection, item)) {
        memmove(items + place, items + place + 1, (--selection->count - place) * sizeof item);
    } else {
        memmove(items + place + 1, items + place, (selection->count++ - place) * sizeof item);
        items[place] = item;
    }
}

void selection_set(Selection *selection, Item item) {
    selection->count = 0;
    selection_toggle(selection, item);
}

static shv_rect bounds_of(const Draft *draft, Item item) {
    const Piece piece = draft_piece(draft, item);
    return shape_spec_bounds(&piece.object.spec);
}

void selection_add_within(Selection *selection, const Draft *draft, shv_rect within) {
    const Scene *scene = draft_scene(draft);
    const size_t counts[] = {
        [ROLE_PLAYER] = 1, [ROLE_OBJECT] = scene->object_count, [ROLE_GOAL] = scene->goal_count};
    for (Item item = {.role = ROLE_PLAYER}; item.role <= ROLE_GOAL; item.role++) {
        for (item.index = 0; item.index < counts[item.role]; item.index++) {
            const shv_rect bounds = bounds_of(draft, item);
            if (rect_holds(within, bounds.min) && rect_holds(within, bounds.max) &&
                !selection_has(selection, item)) {
                selection_toggle(selection, item);
            }
        }
    }
}

shv_rect selection_bounds(const Selection *selection, const Draft *draft) {
    shv_rect bounds = bounds_of(draft, selection->items[0]);
    for (size_t i = 1; i < selection->count; i++) {
        bounds = rect_union(bounds, bounds_of(draft, selection->items[i]));
    }
    return bounds;
}

char *selection_text(const Selection *selection, const Draft *draft) {
    Scene part = {.player = draft_scene(draft)->player,
                  .speed = SCENE_DEFAULT_SPEED,
                  .objects = calloc(selection->count, sizeof *part.objects),
                  .goals = calloc(selection->count, sizeof *part.goals)};
    const bool has_room = part.objects && part.goals;
    for (size_t i = 0; has_room && i < selection->count; i++) {
        const Piece piece = draft_piece(draft, selection->items[i]);
        if (piece.role == ROLE_OBJECT) {
            part.objects[part.object_count++] = piece.object;
        } else if (piece.role == ROLE_GOAL) {
            part.goals[part.goal_count++] = piece.object.spec;
        }
    }
    char *text = has_room ? scene_text(&part) : NULL;
    free(part.objects);
    free(part.goals);
    return text;
}

static Piece moved(const Draft *draft, Item item, shv_vec2 by) {
    Piece piece = draft_piece(draft, item);
    shv_vec2 *at = &piece.object.spec.position;
    at->x = by.x != 0 ? snap_tidy(at->x + by.x) : at->x;
    at->y = by.y != 0 ? snap_tidy(at->y + by.y) : at->y;
    return piece;
}

Refusal selection_move(const Selection *selection, Draft *draft, shv_vec2 by) {
    Refusal refusal = REFUSAL_NONE;
    for (size_t i = 0; !refusal && i < selection->count; i++) {
        const Piece piece = moved(draft, selection->items[i], by);
        refusal = draft_replace(draft, selection->items[i], &piece);
    }
    return refusal;
}

/* The player comes first, and counts only when it is alone, so that it is refused. */
static size_t first_to_change(const Selection *selection) {
    return selection->count > 1 && selection->items[0].role == ROLE_PLAYER;
}

Refusal selection_delete(Selection *selection, Draft *draft) {
    Refusal refusal = REFUSAL_NONE;
    draft_begin_gesture(draft);
    for (size_t i = selection->count; !refusal && i > first_to_change(selection); i--) {
        refusal = draft_remove(draft, selection->items[i - 1]);
    }
    draft_end_gesture(draft, !refusal);
    selection->count = refusal ? selection->count : 0;
    return refusal;
}

Refusal selection_paste(Selection *selection, Draft *draft, const Draft *from,
                        const Selection *chosen, shv_vec2 by) {
    Selection added = {0};
    Refusal refusal = REFUSAL_NONE;
    draft_begin_gesture(draft);
    for (size_t i = first_to_change(chosen); !refusal && i < chosen->count; i++) {
        const Piece piece = moved(from, chosen->items[i], by);
        Item item = {0};
        refusal = draft_add(draft, &piece, &item);
        selection_toggle(&added, item);
    }
    draft_end_gesture(draft, !refusal);
    selection_free(refusal ? &added : selection);
    *selection = refusal ? *selection : added;
    return refusal;
}
