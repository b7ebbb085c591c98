#include "edit/piece.h"

#include "base/vector.h"
#include "edit/snap.h"
#include "scene/shape_build.h"
#include "scene/shape_kind.h"

#include <stdlib.h>
#include <string.h>

void scratch_borrow(Scratch *scratch, ShapeSpec *spec) {
    for (int i = 0; i < spec->point_count; i++) {
        scratch->points[i] = spec->points[i];
    }
    spec->points = scratch->points;
}

ShapeSpec scratch_starter(Scratch *scratch, shv_shape_kind id, double size) {
    const ShapeSpecKind *kind = shape_kind_find(id);
    return kind ? shape_spec_from_pattern(id, &kind->starter, size, scratch->points)
                : (ShapeSpec){0};
}

static Refusal why_unbuilt(const ShapeSpec *spec) {
    if (!shape_kind_has_corners(spec->kind)) {
        return REFUSAL_OUT_OF_RANGE;
    }
    shv_polygon_result polygon = shv_polygon_create(spec->points, spec->point_count, NULL);
    shv_shape_destroy(&polygon.shape);
    return polygon.status == SHV_SELF_CROSSING ? REFUSAL_CROSSING : REFUSAL_OUT_OF_RANGE;
}

/* Asks the loader's own check about a scene that holds just this piece, so the two never differ. */
static bool passes_as(const Piece *piece, Role role, shv_mode mode) {
    SceneObject object = piece->object;
    object.mode = mode;
    const Scene scene = {
        .player = role == ROLE_PLAYER
                      ? object.spec
                      : (ShapeSpec){.kind = SHV_SHAPE_CIRCLE, .radius = 1, .shape = shv_circle(1)},
        .speed = piece->role == ROLE_PLAYER ? piece->speed : SCENE_DEFAULT_SPEED,
        .weight = object.weight,
        .slip = object.slip,
        .side = piece->side,
        .objects = &object,
        .object_count = role == ROLE_OBJECT,
        .goals = &object.spec,
        .goal_count = role == ROLE_GOAL,
    };
    return scene_check(&scene, &(Problem){0});
}

/* An object keeps the same travel wherever it is put. */
static void bring_path_along(Piece *piece) {
    Motion *motion = &piece->object.motion;
    const shv_vec2 by = vector_sub(piece->object.spec.position, piece->path_start);
    for (size_t i = 0; i < motion->path_count; i++) {
        shv_vec2 *point = &motion->path[i];
        point->x = by.x != 0 ? snap_tidy(point->x + by.x) : point->x;
        point->y = by.y != 0 ? snap_tidy(point->y + by.y) : point->y;
    }
    piece->path_start = piece->object.spec.position;
}

static Refusal fill_settings(Piece *to, const Piece *from) {
    to->solution = from->solution ? strdup(from->solution) : NULL;
    if ((from->solution && !to->solution) || !phrase_copy(&to->object.name, &from->object.name) ||
        !phrase_copy(&to->hint, &from->hint)) {
        return REFUSAL_OUT_OF_MEMORY;
    }
    Script script = {0};
    if (to->solution && (strlen(to->solution) > LIMIT_LINE_BYTES ||
                         !script_parse(&script, to->solution, &(Problem){0}))) {
        return REFUSAL_BAD_SOLUTION;
    }
    script_free(&script);
    return side_view_check(&to->side, &(Problem){0}) ? REFUSAL_NONE : REFUSAL_OUT_OF_RANGE;
}

static Refusal fill(Piece *to, const Piece *from) {
    ShapeSpec *spec = &to->object.spec;
    if (from->object.motion.chases && from->object.motion.path_count > 0) {
        return REFUSAL_PATH_AND_CHASE;
    }
    if (!phrase_copy(&to->object.name, &from->object.name) ||
        !motion_copy(&to->object.motion, &from->object.motion) ||
        !shape_spec_set_points(spec, from->object.spec.points, spec->point_count)) {
        return REFUSAL_OUT_OF_MEMORY;
    }
    bring_path_along(to);
    if (!shape_spec_build(spec, "", &(Problem){0})) {
        return why_unbuilt(spec);
    }
    if (passes_as(to, to->role, to->object.mode)) {
        return REFUSAL_NONE;
    }
    /* A wall is held to every limit but width. */
    return passes_as(to, ROLE_OBJECT, SHV_MODE_WALL) ? REFUSAL_TOO_THIN : REFUSAL_OUT_OF_RANGE;
}

Refusal piece_build(Piece *to, const Piece *from) {
    *to = *from;
    to->object.name = to->hint = (Phrase){0};
    to->solution = NULL;
    to->object.motion = (Motion){0};
    to->object.spec.points = NULL;
    to->object.spec.shape = (shv_shape){0};
    const Refusal refusal = from->role == ROLE_SCENE ? fill_settings(to, from) : fill(to, from);
    if (refusal != REFUSAL_NONE) {
        piece_free(to);
    }
    return refusal;
}

void piece_free(Piece *piece) {
    scene_object_free(&piece->object);
    phrase_free(&piece->hint);
    free(piece->solution);
    *piece = (Piece){0};
}

shv_rect piece_own_bounds(const Piece *piece) {
    return shv_shape_bounds(&piece->object.spec.shape, shv_pose_at(0, 0, 0));
}

double piece_size(const Piece *piece) { return rect_length(piece_own_bounds(piece)); }
