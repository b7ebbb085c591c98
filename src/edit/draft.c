#include "edit/draft.h"

#include "base/array.h"
#include "base/limits.h"
#include "base/vector.h"
#include "edit/property.h"

#include <stdlib.h>
#include <string.h>

typedef enum Action { ACTION_SWAP, ACTION_INSERT, ACTION_TAKE_OUT } Action;

/* Applying a step turns it into its own opposite, so undo and redo are one operation, and neither
 * allocates. */
typedef struct Step {
    Action action;
    Item item;
    Piece piece; /* owned; empty for ACTION_TAKE_OUT */
    size_t revision;
    bool joined; /* it is undone together with the step before */
} Step;

struct Draft {
    Scene scene;
    size_t object_room, goal_room;
    Step *steps; /* the first `done` can be undone, and the rest redone */
    size_t step_count, step_room, done;
    size_t last_revision;
    bool in_gesture;
    size_t gesture_start; /* `done` when the gesture began */
};

Draft *draft_create(const Scene *scene) {
    Draft *draft = calloc(1, sizeof *draft);
    if (!draft || !scene_copy(&draft->scene, scene)) {
        free(draft);
        return NULL;
    }
    draft->object_room = scene->object_count;
    draft->goal_room = scene->goal_count;
    return draft;
}

static void forget_steps_from(Draft *draft, size_t first) {
    while (draft->step_count > first) {
        piece_free(&draft->steps[--draft->step_count].piece);
    }
}

void draft_destroy(Draft *draft) {
    if (draft) {
        forget_steps_from(draft, 0);
        free(draft->steps);
        scene_free(&draft->scene);
        free(draft);
    }
}

const Scene *draft_scene(const Draft *draft) { return &draft->scene; }

Piece draft_piece(const Draft *draft, Item item) {
    const Scene *scene = &draft->scene;
    Piece piece = {.role = item.role};
    if (item.role == ROLE_PLAYER) {
        piece.object.spec = scene->player;
        piece.speed = scene->speed;
        piece.object.weight = scene->weight;
        piece.object.slip = scene->slip;
        piece.object.rank = scene->rank;
        piece.side = scene->side;
    } else if (item.role == ROLE_SCENE) {
        piece.object.name = scene->name;
        piece.hint = scene->hint;
        piece.solution = scene->solution;
        piece.banned = scene->banned;
        piece.side = scene->side;
    } else if (item.role == ROLE_OBJECT) {
        piece.object = scene->objects[item.index];
        piece.path_start = piece.object.spec.position;
    } else if (item.role == ROLE_GOAL) {
        piece.object.spec = scene->goals[item.index];
    }
    return piece;
}

typedef struct Pick {
    shv_shape probe;
    shv_pose pose;
    Item best;
    double best_area;
} Pick;

static void consider(Pick *pick, Item item, const ShapeSpec *spec) {
    const shv_pose pose = shape_spec_pose(spec);
    if (shv_overlap(&spec->shape, pose, &pick->probe, pick->pose, NULL).hit) {
        const shv_vec2 size = rect_size(shv_shape_bounds(&spec->shape, shv_pose_at(0, 0, 0)));
        if (size.x * size.y <= pick->best_area) {
            pick->best = item;
            pick->best_area = size.x * size.y;
        }
    }
}

Item draft_pick(const Draft *draft, shv_vec2 place, double reach) {
    const Scene *scene = &draft->scene;
    Pick pick = {.probe = shv_circle(reach),
                 .pose = shv_pose_at(place.x, place.y, 0),
                 .best_area = INFINITY};
    for (size_t i = 0; i < scene->goal_count; i++) {
        consider(&pick, (Item){ROLE_GOAL, i}, &scene->goals[i]);
    }
    for (size_t i = 0; i < scene->object_count; i++) {
        consider(&pick, (Item){ROLE_OBJECT, i}, &scene->objects[i].spec);
    }
    consider(&pick, (Item){ROLE_PLAYER, 0}, &scene->player);
    return pick.best;
}

static void put(Scene *scene, Item item, const Piece *piece) {
    if (item.role == ROLE_PLAYER) {
        scene->player = piece->object.spec;
        scene->speed = piece->speed;
        scene->weight = piece->object.weight;
        scene->slip = piece->object.slip;
        scene->rank = piece->object.rank;
        scene->side = piece->side;
    } else if (item.role == ROLE_SCENE) {
        scene->name = piece->object.name;
        scene->hint = piece->hint;
        scene->solution = piece->solution;
        scene->banned = piece->banned;
        scene->side = piece->side;
    } else if (item.role == ROLE_OBJECT) {
        scene->objects[item.index] = piece->object;
    } else {
        scene->goals[item.index] = piece->object.spec;
    }
}

/* Opens or closes the item's slot. Order is kept, since it numbers the objects. */
static void shift_tail(Scene *scene, Item item, bool open) {
    const size_t from = open ? item.index : item.index + 1;
    const size_t to = open ? item.index + 1 : item.index;
    if (item.role == ROLE_OBJECT) {
        const size_t tail = scene->object_count - from;
        memmove(scene->objects + to, scene->objects + from, tail * sizeof *scene->objects);
        scene->object_count = to + tail;
    } else {
        const size_t tail = scene->goal_count - from;
        memmove(scene->goals + to, scene->goals + from, tail * sizeof *scene->goals);
        scene->goal_count = to + tail;
    }
}

static Item apply(Draft *draft, Step *step) {
    if (step->action == ACTION_INSERT) {
        shift_tail(&draft->scene, step->item, true);
        put(&draft->scene, step->item, &step->piece);
        step->piece = (Piece){0};
        step->action = ACTION_TAKE_OUT;
        return step->item;
    }
    const Piece incoming = step->piece;
    step->piece = draft_piece(draft, step->item);
    if (step->action == ACTION_SWAP) {
        put(&draft->scene, step->item, &incoming);
        return step->item;
    }
    shift_tail(&draft->scene, step->item, false);
    step->action = ACTION_INSERT;
    return (Item){0};
}

static bool gesture_has_step(const Draft *draft) {
    return draft->in_gesture && draft->done > draft->gesture_start;
}

/* Takes the step's piece, also when it fails. */
static Refusal record(Draft *draft, Step step) {
    Step *steps = array_grow(draft->steps, draft->done, &draft->step_room, sizeof *steps);
    if (!steps) {
        piece_free(&step.piece);
        return REFUSAL_OUT_OF_MEMORY;
    }
    draft->steps = steps;
    forget_steps_from(draft, draft->done);
    step.revision = ++draft->last_revision;
    step.joined = gesture_has_step(draft);
    apply(draft, &step);
    steps[draft->done++] = step;
    draft->step_count = draft->done;
    return REFUSAL_NONE;
}

static Refusal make_room(Draft *draft, Role role) {
    Scene *scene = &draft->scene;
    if (role == ROLE_OBJECT && scene->object_count < LIMIT_OBJECTS) {
        SceneObject *objects =
            array_grow(scene->objects, scene->object_count, &draft->object_room, sizeof *objects);
        scene->objects = objects ? objects : scene->objects;
        return objects ? REFUSAL_NONE : REFUSAL_OUT_OF_MEMORY;
    }
    if (role == ROLE_GOAL && scene->goal_count < LIMIT_GOALS) {
        ShapeSpec *goals =
            array_grow(scene->goals, scene->goal_count, &draft->goal_room, sizeof *goals);
        scene->goals = goals ? goals : scene->goals;
        return goals ? REFUSAL_NONE : REFUSAL_OUT_OF_MEMORY;
    }
    return role == ROLE_PLAYER ? REFUSAL_PLAYER_NEEDED : REFUSAL_TOO_MANY;
}

Refusal draft_add(Draft *draft, const Piece *piece, Item *added) {
    const Scene *scene = &draft->scene;
    Step step = {
        .action = ACTION_INSERT,
        .item = {piece->role, piece->role == ROLE_GOAL ? scene->goal_count : scene->object_count}};
    Refusal refusal = make_room(draft, piece->role);
    refusal = refusal ? refusal : piece_build(&step.piece, piece);
    refusal = refusal ? refusal : record(draft, step);
    if (!refusal) {
        *added = step.item;
    }
    return refusal;
}

Refusal draft_replace(Draft *draft, Item item, const Piece *piece) {
    Piece old = draft_piece(draft, item);
    if (properties_equal(&old, piece)) {
        return REFUSAL_NONE;
    }
    Step step = {.action = ACTION_SWAP, .item = item};
    const Refusal refusal = piece_build(&step.piece, piece);
    if (refusal) {
        return refusal;
    }
    if (!gesture_has_step(draft) || !item_equal(draft->steps[draft->done - 1].item, item)) {
        return record(draft, step);
    }
    put(&draft->scene, item, &step.piece);
    piece_free(&old);
    draft->steps[draft->done - 1].revision = ++draft->last_revision;
    return REFUSAL_NONE;
}

Refusal draft_remove(Draft *draft, Item item) {
    if (item.role == ROLE_PLAYER) {
        return REFUSAL_PLAYER_NEEDED;
    }
    return record(draft, (Step){.action = ACTION_TAKE_OUT, .item = item});
}

void draft_begin_gesture(Draft *draft) {
    draft->in_gesture = true;
    draft->gesture_start = draft->done;
}

void draft_restart_gesture(Draft *draft) {
    if (gesture_has_step(draft)) {
        draft_undo(draft);
        forget_steps_from(draft, draft->done);
    }
}

static bool gesture_came_back(const Draft *draft) {
    if (draft->done != draft->gesture_start + 1 ||
        draft->steps[draft->done - 1].action != ACTION_SWAP) {
        return false;
    }
    const Step *step = &draft->steps[draft->done - 1];
    const Piece now = draft_piece(draft, step->item);
    return properties_equal(&now, &step->piece);
}

void draft_end_gesture(Draft *draft, bool keep) {
    if (!keep || gesture_came_back(draft)) {
        draft_restart_gesture(draft);
    }
    draft->in_gesture = false;
}

bool draft_can_undo(const Draft *draft) { return draft->done > 0; }

bool draft_can_redo(const Draft *draft) { return draft->done < draft->step_count; }

Item draft_undo(Draft *draft) {
    Item item = {0};
    for (bool more = draft_can_undo(draft); more; more = draft->steps[draft->done].joined) {
        item = apply(draft, &draft->steps[--draft->done]);
    }
    return item;
}

Item draft_redo(Draft *draft) {
    Item item = {0};
    for (bool more = draft_can_redo(draft); more;
         more = draft_can_redo(draft) && draft->steps[draft->done].joined) {
        item = apply(draft, &draft->steps[draft->done++]);
    }
    return item;
}

size_t draft_revision(const Draft *draft) {
    return draft->done > 0 ? draft->steps[draft->done - 1].revision : 0;
}
