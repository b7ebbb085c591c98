#include "play/progress.h"

#include "base/file.h"
#include "base/json_read.h"

#include <stdlib.h>
#include <string.h>

#define FILE_NAME "progress.json"

static uint64_t bit_of(const Builtin *level) { return UINT64_C(1) << (size_t)(level - builtins); }

bool progress_has(const Progress *progress, const Builtin *level) {
    return (progress->won & bit_of(level)) != 0;
}

static uint32_t bit_of_lesson(LessonId lesson) { return UINT32_C(1) << (unsigned)lesson; }

bool progress_has_lesson(const Progress *progress, LessonId lesson) {
    return (progress->lessons & bit_of_lesson(lesson)) != 0;
}

LessonId progress_next_lesson(const Progress *progress) {
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (!progress_has_lesson(progress, lesson)) {
            return lesson;
        }
    }
    return LESSON_HIT;
}

/* The list is absent until the course is first opened or declined. */
static bool read_lessons(Progress *progress, const Node *root) {
    const Node lessons = node_member(root, "lessons");
    progress->knows_course |= lessons.json != NULL;
    for (size_t i = 0; i < json_array_size(lessons.json); i++) {
        const char *id = json_string_value(json_array_get(lessons.json, i));
        LessonId lesson = LESSON_HIT;
        progress->lessons |= id && lesson_find(id, &lesson) ? bit_of_lesson(lesson) : 0;
    }
    return !lessons.json || node_require(&lessons, JSON_ARRAY, TEXT_A_LESSON_LIST);
}

static bool read_progress(Progress *progress, const Node *root) {
    const Node won = node_member(root, "won");
    const bool good = root->json && node_require(&won, JSON_ARRAY, TEXT_A_LEVEL_LIST) &&
                      read_lessons(progress, root);
    for (size_t i = 0; i < json_array_size(won.json); i++) {
        const char *id = json_string_value(json_array_get(won.json, i));
        const Builtin *level = id ? builtin_find(id) : NULL;
        progress->won |= level ? bit_of(level) : 0;
    }
    return good;
}

/* In a browser a path is a key, which a second slash would change. */
static Path path_in(const char *folder, const char *name) {
    Path path;
    snprintf(path.chars, sizeof path.chars, "%s%s%s", folder, *path_name(folder) ? "/" : "", name);
    return path;
}

/* The same damage is copied only once, however often it is met. */
static bool keep_copy(Progress *progress, const char *folder, const char *text, size_t size) {
    for (unsigned number = 1;; number++) {
        char name[sizeof progress->damaged_copy];
        snprintf(name, sizeof name, "progress-damaged-%u.json", number);
        const Path path = path_in(folder, name);
        const bool is_new = !file_exists(path.chars);
        if (is_new && !file_save(path.chars, text, size, &(Problem){0})) {
            return false;
        }
        if (is_new || file_holds(path.chars, text, size)) {
            memcpy(progress->damaged_copy, name, sizeof name);
            return true;
        }
    }
}

/* Adds the file's marks to `progress`, and gives its JSON: empty if it is missing, or is damaged
 * and has been copied. NULL means that it must not be saved over. */
static json_t *merge_file(Progress *progress, const char *folder, Problem *problem) {
    const Path path = path_in(folder, FILE_NAME);
    if (!file_exists(path.chars)) {
        return json_object();
    }
    size_t size = 0;
    char *text = file_read(path.chars, &size, problem);
    problem->file = FILE_NAME; /* `path` ends with this call */
    Node root = {.json = text ? json_parse(text, size, NULL, problem) : NULL, .problem = problem};
    if (text && !read_progress(progress, &root)) {
        json_decref(root.json);
        progress->damage = problem_words(problem);
        root.json = keep_copy(progress, folder, text, size) ? json_object() : NULL;
    }
    free(text);
    return root.json;
}

bool progress_load(Progress *progress, const char *folder, Problem *problem) {
    *progress = (Progress){0};
    if (!folder) {
        return true;
    }
    json_t *root = merge_file(progress, folder, problem);
    const bool loaded = root;
    json_decref(root);
    return loaded;
}

void progress_catch_up(Progress *progress, const char *folder) {
    Progress saved;
    progress_load(&saved, folder, &(Problem){0});
    progress->won |= saved.won;
    progress->lessons |= saved.lessons;
    progress->knows_course |= saved.knows_course;
}

static json_t *list_in(json_t *root, const char *key) {
    if (!json_object_get(root, key)) {
        json_object_set_new(root, key, json_array());
    }
    return json_object_get(root, key);
}

static void add_once(json_t *list, const char *id) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *listed = json_string_value(json_array_get(list, i));
        if (listed && strcmp(listed, id) == 0) {
            return;
        }
    }
    json_array_append_new(list, json_string(id));
}

static void add_marks(json_t *root, const Progress *progress) {
    json_t *won = list_in(root, "won");
    for (size_t i = 0; i < builtin_count; i++) {
        if (progress_has(progress, &builtins[i])) {
            add_once(won, builtins[i].id);
        }
    }
    json_t *lessons = progress->knows_course ? list_in(root, "lessons") : NULL;
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (progress_has_lesson(progress, lesson)) {
            add_once(lessons, lesson_name(lesson));
        }
    }
}

/* The file only ever gains marks. Another window may have added some since this one loaded it, and
 * another version of the game may have added some that this one does not know. */
static bool merge_and_save(Progress *progress, const char *folder, Problem *problem) {
    json_t *root = folder ? merge_file(progress, folder, problem) : NULL;
    if (!root) {
        return !folder;
    }
    add_marks(root, progress);
    char *text = json_dumps(root, JSON_INDENT(2));
    json_decref(root);
    const Path path = path_in(folder, FILE_NAME);
    const bool saved =
        text ? file_save(path.chars, text, strlen(text), problem) : problem_out_of_memory(problem);
    free(text);
    problem->file = FILE_NAME;
    return saved;
}

bool progress_add(Progress *progress, const Builtin *level, const char *folder, Problem *problem) {
    progress->won |= bit_of(level);
    return merge_and_save(progress, folder, problem);
}

bool progress_add_lesson(Progress *progress, LessonId lesson, const char *folder,
                         Problem *problem) {
    progress->lessons |= bit_of_lesson(lesson);
    return progress_know_course(progress, folder, problem);
}

bool progress_know_course(Progress *progress, const char *folder, Problem *problem) {
    progress->knows_course = true;
    return merge_and_save(progress, folder, problem);
}
