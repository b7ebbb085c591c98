#include "edit/scene_folder.h"

#include "base/array.h"
#include "base/file.h"
#include "base/os/os.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>
#include <strings.h>

enum { MOST_NAME_BYTES = 180 };

Path scene_folder_in(const char *preferences) {
    Path folder;
    (void)snprintf(folder.chars, PATH_CAPACITY, "%sscenes/", preferences ? preferences : "./");
    return folder;
}

Text scene_file_title(const char *path) {
    const char *name = path_name(path);
    const char *dot = path_extension(name);
    Text title;
    text_copy(title.chars, sizeof title.chars, name,
              strcmp(dot, ".json") == 0 ? (size_t)(dot - name) : strlen(name));
    return title;
}

const char *scene_backup_ending(const char *name) {
    const char *suffix = strstr(name, SCENE_BACKUP_SUFFIX);
    const char *dash = suffix ? suffix + strlen(SCENE_BACKUP_SUFFIX) : "";
    const size_t digits = *dash == '-' ? strspn(dash + 1, "0123456789") : 0;
    return digits > 0 && strcmp(dash + 1 + digits, ".json") == 0 ? suffix : NULL;
}

/* Windows keeps these names, with any extension, for its devices. */
static bool is_device(const char *stem) {
    const size_t length = strcspn(stem, ".");
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (strncasecmp(stem, devices[i], 3) == 0 &&
            (length == 3 || (length == 4 && isdigit((unsigned char)stem[3])))) {
            return true;
        }
    }
    return false;
}

bool scene_folder_path(const char *folder, const char *name, Path *path) {
    char stem[MOST_NAME_BYTES + 1];
    name += strspn(name, " .");
    size_t length = text_copy(stem, sizeof stem, name, strlen(name));
    while (length > 0 && stem[length - 1] == ' ') {
        stem[--length] = '\0';
    }
    for (char *at = stem; *at; at++) {
        *at = (char)((unsigned char)*at < ' ' || strchr("/\\:*?\"<>|", *at) ? '_' : *at);
    }
    const Text title = scene_file_title(stem);
    return length > 0 && snprintf(path->chars, PATH_CAPACITY, "%s%s%s.json", folder,
                                  is_device(stem) ? "_" : "", title.chars) < PATH_CAPACITY;
}

/* Creating the file exclusively keeps two running games from choosing the same name. */
bool scene_folder_claim(const char *folder, const Path *path) {
    return file_make_folder(folder) && file_claim(path->chars);
}

static bool claim_name(const char *folder, const char *stem, Path *path) {
    for (int number = 1;; number++) {
        if (snprintf(path->chars, PATH_CAPACITY, "%s%s-%d.json", folder, stem, number) >=
            PATH_CAPACITY) {
            errno = ENAMETOOLONG;
            return false;
        }
        const bool claimed = scene_folder_claim(folder, path);
        if (claimed || errno != EEXIST) {
            return claimed;
        }
    }
}

bool scene_folder_add(const char *folder, const char *stem, const Scene *scene, Path *path,
                      Problem *problem) {
    Path claimed;
    const bool has_name = claim_name(folder, stem, &claimed);
    const bool saved = has_name ? scene_save(scene, claimed.chars, problem)
                                : problem_fail(problem, "", words_of_errno(errno));
    problem->file = folder;
    if (saved) {
        *path = claimed;
    } else if (has_name) {
        os_remove(claimed.chars);
    }
    return saved;
}

/* In seconds; negative if the path is not a scene file. */
static double written_at(const char *path) {
    const OsStatus status = os_status(path);
    return strcmp(path_extension(path), ".json") == 0 && status.kind == OS_FILE ? status.written
                                                                                : -1;
}

typedef struct NewestFiles {
    const char *folder;
    Path *paths;
    int count, capacity;
} NewestFiles;

static void insert_by_age(void *context, const char *name) {
    NewestFiles *newest = context;
    Path *paths = newest->paths;
    Path path;
    const bool fits = path_set(&path, newest->folder) && path_append(&path, name);
    const double time = fits ? written_at(path.chars) : -1;
    int place = newest->count;
    while (place > 0 && written_at(paths[place - 1].chars) < time) {
        place--;
    }
    if (time >= 0 && place < newest->capacity) {
        newest->count += newest->count < newest->capacity;
        memmove(paths + place + 1, paths + place,
                (size_t)(newest->count - 1 - place) * sizeof *paths);
        paths[place] = path;
    }
}

int scene_folder_list(const char *folder, Path *paths, int capacity) {
    NewestFiles newest = {.folder = folder, .paths = paths, .capacity = capacity};
    os_list_folder(folder, insert_by_age, &newest);
    return newest.count;
}

Words scene_title_in(const char *path) {
    Words title = words_verbatim(scene_file_title(path).chars);
    Scene scene;
    if (!scene_load(&scene, path, &(Problem){0})) {
        return title;
    }
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const char *name = phrase_in(&scene.name, language);
        if (*name) {
            text_copy(title.in[language].chars, TEXT_CAPACITY, name, strlen(name));
        }
    }
    scene_free(&scene);
    return title;
}
