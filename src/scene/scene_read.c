#include "scene/scene_read.h"

#include "base/file.h"
#include "base/json_write.h"
#include "base/limits.h"
#include "scene/builtin.h"
#include "scene/crowds.h"
#include "scene/shape_json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool read_string(const Node *node, size_t limit, char **text) {
    if (!node->json) {
        return true;
    }
    if (!node_expect(node, JSON_STRING, "a string")) {
        return false;
    }
    if (json_string_length(node->json) > limit) {
        return node_fail(node, "is over the limit of %zu bytes", limit);
    }
    *text = strdup(json_string_value(node->json));
    return *text || problem_out_of_memory(node->problem);
}

static bool read_phrase(const Node *object, const char *key, Phrase *phrase) {
    const Node node = node_member(object, key);
    if (!node.json || json_is_string(node.json)) {
        return read_string(&node, LIMIT_PHRASE_BYTES, &phrase->in[LANGUAGE_ENGLISH]);
    }
    if (!node_expect(&node, JSON_OBJECT, "a string, or {\"en\": ..., \"ko\": ...}")) {
        return false;
    }
    const char *codes[LANGUAGE_COUNT + 1] = {0};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        codes[language] = language_code(language);
        const Node text = node_member(&node, codes[language]);
        if (!read_string(&text, LIMIT_PHRASE_BYTES, &phrase->in[language])) {
            return false;
        }
    }
    node_check_keys(&node, codes, NULL);
    return true;
}

static bool read_version(const Node *root, int *version) {
    const Node node = node_member(root, "version");
    double number = 1;
    if (node.json && !node_number(&node, &number)) {
        return false;
    }
    if (number > SCENE_NEWEST_VERSION) {
        return node_fail(&node, "%g is newer than this shove, which reads up to version %d", number,
                         SCENE_NEWEST_VERSION);
    }
    if (number < 1 || number != floor(number)) {
        return node_fail(&node, "must be a whole number from 1 to %d, not %g", SCENE_NEWEST_VERSION,
                         number);
    }
    *version = (int)number;
    return true;
}

static bool pass_over_version_2(const Node *object, const char *const *keys) {
    for (; *keys; keys++) {
        const Node member = node_member(object, *keys);
        node_pass_over_version_2(&member);
    }
    return true;
}

static bool read_weight(const Node *object, double *weight) {
    const Node node = node_member(object, "weight");
    return !node.json || node_number(&node, weight);
}

static bool read_rank(const Node *object, int *rank) {
    const Node node = node_member(object, "rank");
    double number = 0;
    if (node.json && !node_number(&node, &number)) {
        return false;
    }
    if (fabs(number) > LIMIT_RANK || number != floor(number)) {
        return node_fail(&node, "must be a whole number from %d to %d, not %.15g", -LIMIT_RANK,
                         LIMIT_RANK, number);
    }
    *rank = (int)number;
    return true;
}

static bool read_solution(const Node *root, Scene *scene) {
    const Node node = node_member(root, "solution");
    if (!read_string(&node, LIMIT_LINE_BYTES, &scene->solution)) {
        return false;
    }
    Problem inner = {0};
    Script script = {0};
    if (scene->solution && !script_parse(&script, scene->solution, &inner)) {
        return node_fail(&node, "%s: %s", inner.place, inner.cause);
    }
    script_free(&script);
    return true;
}

static bool read_allow(const Node *root, Scene *scene) {
    const Node list = node_member(root, "allow");
    if (!list.json) {
        return true;
    }
    if (!node_expect(&list, JSON_ARRAY, "a list of keys, such as [\"q\", \"e\"]")) {
        return false;
    }
    scene->banned = KEYS_PLAY_CHANGING;
    for (size_t i = 0; i < json_array_size(list.json); i++) {
        const Node item = node_item(&list, i);
        /* 1 is as good as "1". */
        const bool is_digit = json_is_number(item.json);
        if (!is_digit && !node_expect(&item, JSON_STRING, "a key's name")) {
            return false;
        }
        const NumberText digit = number_text(json_number_value(item.json));
        const char *name = is_digit ? digit.chars : json_string_value(item.json);
        const Text place = node_place(&item);
        Key key = KEY_COUNT;
        if (!key_find(name, strlen(name), &key, place.chars, root->problem)) {
            return false;
        }
        scene->banned &= ~KEY_BIT(key);
    }
    return true;
}

static bool read_player(const Node *root, int version, Scene *scene) {
    static const char *const keys[] = {"speed", "weight", "rank", SIDE_VIEW_PLAYER_KEYS, NULL};
    static const char *const newer_keys[] = {"weight", "rank", SIDE_VIEW_PLAYER_KEYS, NULL};
    const Node player = node_member(root, "player");
    const Node speed = node_member(&player, "speed");
    scene->speed = SCENE_DEFAULT_SPEED;
    if (!shape_read(&player, version, keys, &scene->player) ||
        (speed.json && !node_number(&speed, &scene->speed))) {
        return false;
    }
    return version < 2 ? pass_over_version_2(&player, newer_keys)
                       : read_weight(&player, &scene->weight) && read_rank(&player, &scene->rank);
}

static bool read_side_view(const Node *root, int version, Scene *scene) {
    static const char *const newer_keys[] = {"gravity", NULL};
    return version < 2 ? pass_over_version_2(root, newer_keys) : side_view_read(root, &scene->side);
}

static bool read_object(const Node *node, int version, SceneObject *object) {
    static const char *const keys[] = {"name", "mode", "weight", "rank", MOTION_KEYS, NULL};
    static const char *const newer_keys[] = {"rank", MOTION_KEYS, NULL};
    const Node mode = node_member(node, "mode");
    int choice = SHV_MODE_SOLID;
    if (!shape_read(node, version, keys, &object->spec) ||
        !read_phrase(node, "name", &object->name) ||
        (mode.json && !node_choice(&mode, mode_names, &choice)) ||
        !read_weight(node, &object->weight)) {
        return false;
    }
    object->mode = (shv_mode)choice;
    return version < 2 ? pass_over_version_2(node, newer_keys)
                       : read_rank(node, &object->rank) && motion_read(node, &object->motion);
}

static bool read_lists(const Node *root, int version, Scene *scene) {
    const Node objects = node_member(root, "objects");
    const Node goals = node_member(root, "goals");
    if ((objects.json && !node_expect(&objects, JSON_ARRAY, "a list of shapes")) ||
        (goals.json && !node_expect(&goals, JSON_ARRAY, "a list of shapes"))) {
        return false;
    }
    scene->objects = calloc(json_array_size(objects.json) + 1, sizeof *scene->objects);
    scene->goals = calloc(json_array_size(goals.json) + 1, sizeof *scene->goals);
    if (!scene->objects || !scene->goals) {
        return problem_out_of_memory(root->problem);
    }
    bool good = true;
    while (good && scene->object_count < json_array_size(objects.json)) {
        const Node item = node_item(&objects, scene->object_count);
        good = read_object(&item, version, &scene->objects[scene->object_count++]);
    }
    while (good && scene->goal_count < json_array_size(goals.json)) {
        const Node item = node_item(&goals, scene->goal_count);
        good = shape_read(&item, version, NULL, &scene->goals[scene->goal_count++]);
    }
    return good;
}

static bool read_scene(const Node *root, Scene *scene) {
    static const char *const keys[] = {"version", "name",    "hint",  "solution", "allow",
                                       "player",  "objects", "goals", "gravity",  NULL};
    int version = 0;
    /* The version first: a newer file's keys are not mistakes. */
    if (!node_expect(root, JSON_OBJECT, "a scene, as {\"player\": SHAPE, ...}") ||
        !read_version(root, &version)) {
        return false;
    }
    node_check_keys(root, keys, NULL);
    return read_phrase(root, "name", &scene->name) && read_phrase(root, "hint", &scene->hint) &&
           read_solution(root, scene) && read_allow(root, scene) &&
           read_player(root, version, scene) && read_side_view(root, version, scene) &&
           read_lists(root, version, scene) && scene_check(scene, root->problem);
}

bool scene_parse(Scene *scene, const char *text, size_t size, Problem *problem) {
    *scene = (Scene){0};
    problem->line = 0;
    const Node root = {.json = json_parse(text, size, NULL, problem), .problem = problem};
    const bool good = root.json && read_scene(&root, scene);
    json_decref(root.json);
    if (!good) {
        scene_free(scene);
    }
    return good;
}

static bool load_builtin(Scene *scene, const Builtin *builtin, Problem *problem) {
    problem->file = builtin->id;
    if (!scene_parse(scene, (const char *)builtin->text, builtin->size, problem)) {
        return false;
    }
    if (!crowds_fill(scene, builtin->id)) {
        scene_free(scene);
        return problem_out_of_memory(problem);
    }
    return true;
}

bool scene_load(Scene *scene, const char *path_or_builtin, Problem *problem) {
    *scene = (Scene){0};
    const Builtin *builtin = builtin_find(path_or_builtin);
    if (builtin) {
        return load_builtin(scene, builtin, problem);
    }
    size_t size = 0;
    char *text = file_read(path_or_builtin, &size, problem);
    if (!text && !strpbrk(path_or_builtin, "./-") && !file_exists(path_or_builtin)) {
        problem_set(problem, "",
                    "there is no such file or built-in scene; `shove --help` lists the scenes");
    }
    const bool loaded = text && scene_parse(scene, text, size, problem);
    free(text);
    return loaded;
}
