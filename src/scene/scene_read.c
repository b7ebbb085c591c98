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

static const char *const SHAPE_OWNERS[] = {"player", "objects", "goals", NULL};

/* What is refused before parsing, so that a huge file fails fast. scene_check has the last word. */
static const JsonLimit EARLY_LIMITS[] = {
    {.key = "goals", .most_items = LIMIT_GOALS},
    SHAPE_POINTS_LIMIT,
    {"position", SHAPE_OWNERS, .largest = LIMIT_SCENE_COORDINATE},
    {"points", SHAPE_OWNERS, .largest = LIMIT_SCENE_COORDINATE},
    {"size", SHAPE_OWNERS, .largest = LIMIT_SCENE_COORDINATE},
    {"radius", SHAPE_OWNERS, .largest = LIMIT_SCENE_COORDINATE},
    {"rounding", SHAPE_OWNERS, .largest = LIMIT_SCENE_COORDINATE},
    {"angle", SHAPE_OWNERS, .largest = LIMIT_SCENE_COORDINATE},
    {"speed", SHAPE_OWNERS, .largest = LIMIT_SPEED},
    {"weight", SHAPE_OWNERS, .largest = SHV_MAX_WEIGHT},
    {0}};

static bool read_string(const Node *node, size_t limit, char **text) {
    if (!node->json) {
        return true;
    }
    if (!node_require(node, JSON_STRING, TEXT_A_STRING)) {
        return false;
    }
    if (json_string_length(node->json) > limit) {
        return node_fail(node, WORDS(TEXT_VALUE_TOO_LONG, number_text((double)limit).chars));
    }
    *text = strdup(json_string_value(node->json));
    return *text || problem_out_of_memory(node->problem);
}

static bool read_phrase(const Node *object, const char *key, Phrase *phrase) {
    const Node node = node_member(object, key);
    if (!node.json || json_is_string(node.json)) {
        return read_string(&node, LIMIT_PHRASE_BYTES, &phrase->in[LANGUAGE_ENGLISH]);
    }
    if (!node_require(&node, JSON_OBJECT, TEXT_A_PHRASE)) {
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

/* An absent member leaves `whole` as it is. */
static bool read_whole(const Node *node, int low, int high, int *whole) {
    double number = *whole;
    if (node->json && !node_number(node, &number)) {
        return false;
    }
    if (number < low || number > high || number != floor(number)) {
        return node_fail(node, WORDS(TEXT_VALUE_NOT_WHOLE, number_text(number).chars,
                                     number_text(low).chars, number_text(high).chars));
    }
    *whole = (int)number;
    return true;
}

/* Every known key is read whatever the version, which only keeps out a newer file. */
static bool check_version(const Node *root) {
    const Node node = node_member(root, "version");
    const double number = json_number_value(node.json);
    if (number > SCENE_NEWEST_VERSION) {
        return node_fail(&node, WORDS(TEXT_BAD_VERSION, number_text(number).chars,
                                      number_text(SCENE_NEWEST_VERSION).chars));
    }
    return read_whole(&node, 1, SCENE_NEWEST_VERSION, &(int){1});
}

static bool read_if_given(const Node *object, const char *key, double *number) {
    const Node node = node_member(object, key);
    return !node.json || node_number(&node, number);
}

static bool read_rank(const Node *object, int *rank) {
    const Node node = node_member(object, "rank");
    return read_whole(&node, -LIMIT_RANK, LIMIT_RANK, rank);
}

static bool read_solution(const Node *root, Scene *scene) {
    const Node node = node_member(root, "solution");
    if (!read_string(&node, LIMIT_LINE_BYTES, &scene->solution)) {
        return false;
    }
    Problem inner = {0};
    Script script = {0};
    if (scene->solution && !script_parse(&script, scene->solution, &inner)) {
        return node_fail(&node, inner.reason);
    }
    script_free(&script);
    return true;
}

static bool read_allow(const Node *root, Scene *scene) {
    const Node list = node_member(root, "allow");
    if (!list.json) {
        return true;
    }
    if (!node_require(&list, JSON_ARRAY, TEXT_A_KEY_LIST)) {
        return false;
    }
    scene->banned = KEYS_PLAY_CHANGING;
    for (size_t i = 0; i < json_array_size(list.json); i++) {
        const Node item = node_item(&list, i);
        /* 1 is as good as "1". */
        const bool is_digit = json_is_number(item.json);
        if (!is_digit && !node_require(&item, JSON_STRING, TEXT_A_KEY)) {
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

static bool read_player(const Node *root, Scene *scene) {
    static const char *const keys[] = {"speed", "weight", "rank", "slip", SIDE_VIEW_PLAYER_KEYS,
                                       NULL};
    const Node player = node_member(root, "player");
    scene->speed = SCENE_DEFAULT_SPEED;
    return shape_read(&player, keys, &scene->player) &&
           read_if_given(&player, "speed", &scene->speed) &&
           read_if_given(&player, "weight", &scene->weight) &&
           read_if_given(&player, "slip", &scene->slip) && read_rank(&player, &scene->rank);
}

static bool read_object(const Node *node, SceneObject *object) {
    static const char *const keys[] = {"name", "mode", "weight", "rank", "slip", MOTION_KEYS, NULL};
    const Node mode = node_member(node, "mode");
    int choice = SHV_MODE_SOLID;
    if (!shape_read(node, keys, &object->spec) || !read_phrase(node, "name", &object->name) ||
        (mode.json && !node_choice(&mode, mode_names, &choice)) ||
        !read_if_given(node, "weight", &object->weight) ||
        !read_if_given(node, "slip", &object->slip)) {
        return false;
    }
    object->mode = (shv_mode)choice;
    return read_rank(node, &object->rank) && motion_read(node, &object->motion);
}

static bool read_lists(const Node *root, Scene *scene) {
    const Node objects = node_member(root, "objects");
    const Node goals = node_member(root, "goals");
    if ((objects.json && !node_require(&objects, JSON_ARRAY, TEXT_A_SHAPE_LIST)) ||
        (goals.json && !node_require(&goals, JSON_ARRAY, TEXT_A_SHAPE_LIST))) {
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
        good = read_object(&item, &scene->objects[scene->object_count++]);
    }
    while (good && scene->goal_count < json_array_size(goals.json)) {
        const Node item = node_item(&goals, scene->goal_count);
        good = shape_read(&item, NULL, &scene->goals[scene->goal_count++]);
    }
    return good;
}

static bool read_scene(const Node *root, Scene *scene) {
    static const char *const keys[] = {"version", "name",    "hint",  "solution", "allow",
                                       "player",  "objects", "goals", "gravity",  NULL};
    /* The version first: a newer file's keys are not mistakes. */
    if (!node_require(root, JSON_OBJECT, TEXT_A_SCENE) || !check_version(root)) {
        return false;
    }
    node_check_keys(root, keys, NULL);
    return read_phrase(root, "name", &scene->name) && read_phrase(root, "hint", &scene->hint) &&
           read_solution(root, scene) && read_allow(root, scene) && read_player(root, scene) &&
           side_view_read(root, &scene->side) && read_lists(root, scene) &&
           scene_check(scene, root->problem);
}

bool scene_parse(Scene *scene, const char *text, size_t size, Problem *problem) {
    *scene = (Scene){0};
    problem->line = 0;
    const Node root = {.json = json_parse_within(EARLY_LIMITS, text, size, NULL, problem),
                       .problem = problem};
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
        problem_fail(problem, "", words_of(TEXT_FILE_NO_SCENE));
    }
    const bool loaded = text && scene_parse(scene, text, size, problem);
    free(text);
    return loaded;
}
