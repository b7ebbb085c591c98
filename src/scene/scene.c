#include "scene/scene.h"

#include "base/json_write.h"
#include "base/limits.h"
#include "base/vector.h"
#include "scene/shape_build.h"
#include "scene/shape_kind.h"

#include <stdlib.h>
#include <string.h>

const char *const mode_names[] = {[SHV_MODE_SOLID] = "solid",
                                  [SHV_MODE_PUSHABLE] = "pushable",
                                  [SHV_MODE_GHOST] = "ghost",
                                  [SHV_MODE_WALL] = "wall",
                                  NULL};

const char *mode_name(shv_mode mode) { return mode_names[mode]; }

const char *phrase_in(const Phrase *phrase, Language language) {
    const char *text = phrase->in[language];
    for (Language other = 0; !text && other < LANGUAGE_COUNT; other++) {
        text = phrase->in[other];
    }
    return text ? text : "";
}

void phrase_free(Phrase *phrase) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        free(phrase->in[language]);
    }
}

void scene_object_free(SceneObject *object) {
    phrase_free(&object->name);
    shape_spec_free(&object->spec);
    motion_free(&object->motion);
    *object = (SceneObject){0};
}

void scene_free(Scene *scene) {
    phrase_free(&scene->name);
    phrase_free(&scene->hint);
    free(scene->solution);
    shape_spec_free(&scene->player);
    for (size_t i = 0; i < scene->object_count; i++) {
        scene_object_free(&scene->objects[i]);
    }
    free(scene->objects);
    for (size_t i = 0; i < scene->goal_count; i++) {
        shape_spec_free(&scene->goals[i]);
    }
    free(scene->goals);
    *scene = (Scene){0};
}

static bool string_copy(char **to, const char *from) {
    *to = from ? strdup(from) : NULL;
    return *to || !from;
}

bool phrase_copy(Phrase *to, const Phrase *from) {
    bool copied = true;
    for (Language language = 0; copied && language < LANGUAGE_COUNT; language++) {
        copied = string_copy(&to->in[language], from->in[language]);
    }
    return copied;
}

bool scene_copy(Scene *to, const Scene *from) {
    *to = (Scene){.banned = from->banned,
                  .speed = from->speed,
                  .weight = from->weight,
                  .slip = from->slip,
                  .rank = from->rank,
                  .side = from->side};
    to->objects = calloc(from->object_count + 1, sizeof *to->objects);
    to->goals = calloc(from->goal_count + 1, sizeof *to->goals);
    bool copied = to->objects && to->goals && phrase_copy(&to->name, &from->name) &&
                  phrase_copy(&to->hint, &from->hint) &&
                  string_copy(&to->solution, from->solution) &&
                  shape_spec_copy(&to->player, &from->player);
    while (copied && to->object_count < from->object_count) {
        const SceneObject *original = &from->objects[to->object_count];
        SceneObject *object = &to->objects[to->object_count++];
        *object = (SceneObject){.mode = original->mode,
                                .rank = original->rank,
                                .weight = original->weight,
                                .slip = original->slip};
        copied = phrase_copy(&object->name, &original->name) &&
                 shape_spec_copy(&object->spec, &original->spec) &&
                 motion_copy(&object->motion, &original->motion);
    }
    for (; copied && to->goal_count < from->goal_count; to->goal_count++) {
        copied = shape_spec_copy(&to->goals[to->goal_count], &from->goals[to->goal_count]);
    }
    if (!copied) {
        scene_free(to);
    }
    return copied;
}

static bool fits_version_1(const ShapeSpec *spec) {
    return spec->rounding == 0 && !shape_kind_find(spec->kind)->needs_version_2;
}

int scene_version(const Scene *scene) {
    bool plain = scene->weight == 0 && scene->rank == 0 && scene->slip == 0 &&
                 side_view_is_default(&scene->side) && fits_version_1(&scene->player);
    for (size_t i = 0; plain && i < scene->object_count; i++) {
        plain = scene->objects[i].rank == 0 && scene->objects[i].slip == 0 &&
                motion_is_default(&scene->objects[i].motion) &&
                fits_version_1(&scene->objects[i].spec);
    }
    for (size_t i = 0; plain && i < scene->goal_count; i++) {
        plain = fits_version_1(&scene->goals[i]);
    }
    return plain ? 1 : 2;
}

static bool check_width(const ShapeSpec *spec, const char *place, TextId reason, Problem *problem) {
    return shv_shape_width(&spec->shape) > 0 || problem_fail(problem, place, words_of(reason));
}

static bool check_object(const SceneObject *object, size_t index, Problem *problem) {
    char place[48];
    const int length = snprintf(place, sizeof place, "objects[%zu]", index);
    if (!shape_spec_check(&object->spec, LIMIT_SCENE_COORDINATE, place, problem) ||
        !motion_check(&object->motion, place, problem) ||
        (object->mode != SHV_MODE_WALL &&
         !check_width(&object->spec, place, TEXT_BAD_OBJECT_WIDTH, problem))) {
        return false;
    }
    snprintf(place + length, sizeof place - (size_t)length, ".weight");
    if (!problem_check_range(problem, place, object->weight, 0, SHV_MAX_WEIGHT)) {
        return false;
    }
    snprintf(place + length, sizeof place - (size_t)length, ".slip");
    return problem_check_range(problem, place, object->slip, 0, LIMIT_SCENE_COORDINATE);
}

static bool check_count(const char *list, size_t count, int limit, Problem *problem) {
    return count <= (size_t)limit ||
           problem_fail(problem, list,
                        WORDS(TEXT_VALUE_TOO_MANY, number_text((double)count).chars,
                              number_text(limit).chars));
}

bool scene_check(const Scene *scene, Problem *problem) {
    bool good =
        check_count("objects", scene->object_count, LIMIT_OBJECTS, problem) &&
        check_count("goals", scene->goal_count, LIMIT_GOALS, problem) &&
        shape_spec_check(&scene->player, LIMIT_SCENE_COORDINATE, "player", problem) &&
        check_width(&scene->player, "player", TEXT_BAD_PLAYER_WIDTH, problem) &&
        problem_check_range(problem, "player.speed", scene->speed, 0, LIMIT_SPEED) &&
        problem_check_range(problem, "player.weight", scene->weight, 0, SHV_MAX_WEIGHT) &&
        problem_check_range(problem, "player.slip", scene->slip, 0, LIMIT_SCENE_COORDINATE) &&
        side_view_check(&scene->side, problem);
    for (size_t i = 0; good && i < scene->object_count; i++) {
        good = check_object(&scene->objects[i], i, problem);
    }
    for (size_t i = 0; good && i < scene->goal_count; i++) {
        char place[32];
        snprintf(place, sizeof place, "goals[%zu]", i);
        good = shape_spec_check(&scene->goals[i], LIMIT_SCENE_COORDINATE, place, problem);
    }
    return good;
}

static shv_rect bounds_along_path(const SceneObject *object) {
    const shv_rect start = shape_spec_bounds(&object->spec);
    shv_rect bounds = start;
    for (size_t i = 0; i < object->motion.path_count; i++) {
        const shv_vec2 by = vector_sub(object->motion.path[i], object->spec.position);
        bounds =
            rect_union(bounds, (shv_rect){vector_add(start.min, by), vector_add(start.max, by)});
    }
    return bounds;
}

shv_rect scene_bounds(const Scene *scene) {
    shv_rect bounds = shape_spec_bounds(&scene->player);
    for (size_t i = 0; i < scene->object_count; i++) {
        bounds = rect_union(bounds, bounds_along_path(&scene->objects[i]));
    }
    for (size_t i = 0; i < scene->goal_count; i++) {
        bounds = rect_union(bounds, shape_spec_bounds(&scene->goals[i]));
    }
    return bounds;
}
