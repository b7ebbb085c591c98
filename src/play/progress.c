#include "play/progress.h"

#include "base/file.h"
#include "base/json_read.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FILE_NAME "progress.json"

static uint64_t bit_of(const Builtin *level) { return UINT64_C(1) << (size_t)(level - builtins); }

bool progress_has(const Progress *progress, const Builtin *level) {
    return (progress->won & bit_of(level)) != 0;
}

static bool read_won(Progress *progress, const char *text, size_t size, Problem *problem) {
    const Node root = {.json = json_parse(text, size, NULL, problem), .problem = problem};
    const Node won = node_member(&root, "won");
    const bool good = root.json && node_expect(&won, JSON_ARRAY, "a list of levels");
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
    const bool loaded = text && read_won(progress, text, size, problem);
    free(text);
    problem->file = FILE_NAME; /* `path` ends with this call */
    return loaded;
}

static bool save(const Progress *progress, const char *folder, Problem *problem) {
    json_t *won = json_array();
    for (size_t i = 0; i < builtin_count; i++) {
        if (progress_has(progress, &builtins[i])) {
            json_array_append_new(won, json_string(builtins[i].id));
        }
    }
    json_t *root = json_pack("{so}", "won", won);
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

bool progress_add(Progress *progress, const Builtin *level, const char *folder, Problem *problem) {
    /* Another window may have won other levels since this one loaded the file. */
    Progress on_disk;
    progress_load(&on_disk, folder, problem);
    progress->won |= on_disk.won | bit_of(level);
    return !folder || save(progress, folder, problem);
}
