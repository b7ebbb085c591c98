#include "play/progress.h"

#include "base/file.h"
#include "base/json_read.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FILE_NAME "progress.json"

static const char *const LESSON_IDS[LESSON_COUNT] = {[LESSON_HIT] = "hit",
                                                     [LESSON_SUPPORT] = "support",
                                                     [LESSON_DIFFERENCE] = "difference",
                                                     [LESSON_PERPENDICULAR] = "perpendicular",
                                                     [LESSON_GJK] = "gjk",
                                                     [LESSON_EPA] = "epa",
                                                     [LESSON_PUSHING] = "pushing",
                                                     [LESSON_FAILURES] = "failures",
                                                     [LESSON_CLASSICS] = "classics",
                                                     [LESSON_CONTACTS] = "contacts"};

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
    progress->knows_course = lessons.json != NULL;
    for (size_t i = 0; i < json_array_size(lessons.json); i++) {
        const char *id = json_string_value(json_array_get(lessons.json, i));
        for (LessonId lesson = 0; id && lesson < LESSON_COUNT; lesson++) {
            progress->lessons |= strcmp(id, LESSON_IDS[lesson]) == 0 ? bit_of_lesson(lesson) : 0;
        }
    }
    return !lessons.json || node_expect(&lessons, JSON_ARRAY, "a list of lessons");
}

static bool read_progress(Progress *progress, const char *text, size_t size, Problem *problem) {
    const Node root = {.json = json_parse(text, size, NULL, problem), .problem = problem};
    const Node won = node_member(&root, "won");
    const bool good = root.json && node_expect(&won, JSON_ARRAY, "a list of levels") &&
                      read_lessons(progress, &root);
    for (size_t i = 0; i < json_array_size(won.json); i++) {
        const char *id = json_string_value(json_array_get(won.json, i));
        const Builtin *level = id ? builtin_find(id) : NULL;
        progress->won |= level ? bit_of(level) : 0;
    }
    json_decref(root.json);
    return good;
}

bool progress_load(Progress *progress, const char *folder, Problem *problem) {
    *progress = (Progress){0};
    if (!folder) {
        return true;
    }
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" FILE_NAME, folder);
    if (access(path, F_OK) != 0) {
        return true;
    }
    size_t size = 0;
    char *text = file_read(path, &size, problem);
    const bool loaded = text && read_progress(progress, text, size, problem);
    free(text);
    problem->file = FILE_NAME; /* `path` ends with this call */
    return loaded;
}

static json_t *lessons_json(const Progress *progress) {
    json_t *lessons = progress->knows_course ? json_array() : NULL;
    for (LessonId lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (progress_has_lesson(progress, lesson)) {
            json_array_append_new(lessons, json_string(LESSON_IDS[lesson]));
        }
    }
    return lessons;
}

static bool save(const Progress *progress, const char *folder, Problem *problem) {
    json_t *won = json_array();
    for (size_t i = 0; i < builtin_count; i++) {
        if (progress_has(progress, &builtins[i])) {
            json_array_append_new(won, json_string(builtins[i].id));
        }
    }
    json_t *root = json_pack("{soso*}", "won", won, "lessons", lessons_json(progress));
    char *text = json_dumps(root, JSON_INDENT(2));
    json_decref(root);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" FILE_NAME, folder);
    const bool saved =
        text ? file_save(path, text, strlen(text), problem) : problem_out_of_memory(problem);
    free(text);
    problem->file = FILE_NAME;
    return saved;
}

static bool merge_and_save(Progress *progress, const char *folder, Problem *problem) {
    /* Another window may have made progress since this one loaded the file. */
    Progress on_disk;
    progress_load(&on_disk, folder, problem);
    progress->won |= on_disk.won;
    progress->lessons |= on_disk.lessons;
    progress->knows_course |= on_disk.knows_course;
    return !folder || save(progress, folder, problem);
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
