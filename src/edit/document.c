#include "edit/document.h"

#include "base/file.h"
#include "base/os/os.h"
#include "edit/snap.h"
#include "scene/builtin.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char BACKUP_SUFFIX[] = "-unsaved";

/* Where "-unsaved-2.json" or the like ends the name, or else NULL. */
static const char *backup_ending(const char *name) {
    const char *suffix = strstr(name, BACKUP_SUFFIX);
    const char *dash = suffix ? suffix + strlen(BACKUP_SUFFIX) : "";
    const size_t digits = *dash == '-' ? strspn(dash + 1, "0123456789") : 0;
    return digits > 0 && strcmp(dash + 1 + digits, ".json") == 0 ? suffix : NULL;
}

/* "rooms/hall.json" and "rooms/hall-unsaved-2.json" give "hall". */
static void set_stem(Document *document, const char *path) {
    Path tidy = {0};
    path_set(&tidy, path);
    os_use_slashes(tidy.chars);
    const char *name = path_name(tidy.chars);
    const char *ending = backup_ending(name);
    size_t length = ending ? (size_t)(ending - name) : strlen(scene_file_title(name).chars);
    if (length == 0 || strchr("-.", name[0])) {
        name = "scene";
        length = strlen(name);
    }
    text_copy(document->stem, sizeof document->stem, name, length);
}

/* "hall-2" gives "hall", so that names do not grow with each copy. */
static Text stem_of_copies(const Document *document) {
    const char *stem = document->stem;
    const char *dash = strrchr(stem, '-');
    const bool is_numbered = dash && dash[1] && !dash[1 + strspn(dash + 1, "0123456789")];
    Text plain;
    text_copy(plain.chars, sizeof plain.chars, stem,
              is_numbered ? (size_t)(dash - stem) : strlen(stem));
    return plain;
}

/* A checkout's own scene files are the built-in scenes, however they were opened. */
static bool is_builtin_source(const char *real_path) {
    for (size_t i = 0; i < builtin_count; i++) {
        char ending[128];
        (void)snprintf(ending, sizeof ending, "/assets/%s/%s.json",
                       builtins[i].is_level ? "levels" : "scenes", builtins[i].id);
        const char *found = strstr(real_path, ending);
        if (found && strcmp(found, ending) == 0) {
            return true;
        }
    }
    return false;
}

static bool find_file(const char *path, Path *file) {
    return path && os_real_path(path, file) && os_status(file->chars).kind == OS_FILE &&
           !is_builtin_source(file->chars);
}

/* One that was moved or changed by hand is the user's own file. */
static bool resume_backup(Document *document, const Path *file, char *text) {
    const char *name = path_name(file->chars);
    Path backup = document->scene_folder;
    Path real;
    if (!text || !backup_ending(name) || !path_append(&backup, name) ||
        !os_real_path(backup.chars, &real) || strcmp(real.chars, file->chars) != 0 ||
        !file_holds(backup.chars, text, strlen(text))) {
        return false;
    }
    document->backup = backup;
    document->backup_text = text;
    document->backup_revision = draft_revision(document->draft);
    document->saved_revision = SIZE_MAX;
    return true;
}

Document *document_create(const Scene *scene, const char *path, const char *id,
                          const char *folder) {
    Document *document = calloc(1, sizeof *document);
    Draft *draft = document ? draft_create(scene) : NULL;
    if (!draft) {
        free(document);
        return NULL;
    }
    document->draft = draft;
    document->scene_folder = scene_folder_in(folder);
    set_stem(document, path ? path : id ? id : "");
    Path file;
    if (find_file(path, &file)) {
        char *text = scene_text(scene);
        if (!resume_backup(document, &file, text)) {
            document->file = file;
            document->file_text = text;
        }
    }
    document->grid = snap_round_step(shv_shape_width(&scene->player.shape) / 3);
    document->snaps = true;
    return document;
}

bool document_is_saved(const Document *document) {
    return draft_revision(document->draft) == document->saved_revision;
}

static bool is_backed_up(const Document *document) {
    return document->backup.chars[0] &&
           draft_revision(document->draft) == document->backup_revision;
}

static void hand_over_unsaved_work(Document *document) {
    if (document_back_up(document, &(Problem){0})) {
        message_print(stderr, "unsaved work is kept in %s", document->backup.chars);
        return;
    }
    char *text = scene_text(draft_scene(document->draft));
    message_print(stderr, "no file could be written, so the unsaved scene follows");
    (void)fputs(text ? text : "", stdout);
    free(text);
}

void document_destroy(Document *document) {
    if (!document) {
        return;
    }
    if (!document_is_saved(document)) {
        hand_over_unsaved_work(document);
    }
    draft_destroy(document->draft);
    free(document->file_text);
    free(document->backup_text);
    free(document);
}

/* False if another program has changed the file, or it has keys that loading passed over. */
static bool holds_nothing_new(const Document *document) {
    if (!file_exists(document->file.chars)) {
        return true;
    }
    Problem problem = {0};
    Scene scene;
    if (!document->file_text || !scene_load(&scene, document->file.chars, &problem)) {
        return false;
    }
    char *text = scene_text(&scene);
    const bool same = text && strcmp(text, document->file_text) == 0;
    free(text);
    scene_free(&scene);
    return same && problem.warning_count == 0;
}

/* Another window or tab may have taken the backup over, for work of its own. */
static bool owns_backup(const Document *document) {
    const char *text = document->backup_text;
    return document->backup.chars[0] && text &&
           file_holds(document->backup.chars, text, strlen(text));
}

static void delete_backup(Document *document) {
    if (owns_backup(document)) {
        os_remove(document->backup.chars);
    }
    document->backup.chars[0] = '\0';
}

static void note_saved(Document *document) {
    free(document->file_text);
    document->file_text = scene_text(draft_scene(document->draft));
    document->saved_revision = draft_revision(document->draft);
    if (strcmp(document->backup.chars, document->file.chars) == 0) {
        document->backup.chars[0] = '\0'; /* it was saved under the backup's own name */
    }
    delete_backup(document);
}

Saved document_save_as(Document *document, const Path *path, bool replaces, Problem *problem) {
    const bool is_new = scene_folder_claim(document->scene_folder.chars, path);
    if (!is_new && errno != EEXIST) {
        problem->file = document->scene_folder.chars;
        problem_set(problem, "", "%s", strerror(errno));
        return SAVED_NOT;
    }
    const bool is_own =
        strcmp(path->chars, document->file.chars) == 0 && holds_nothing_new(document);
    if (!is_new && !is_own && !replaces) {
        return SAVED_NOT_NAME_TAKEN;
    }
    if (!scene_save(draft_scene(document->draft), path->chars, problem)) {
        if (is_new) {
            os_remove(path->chars);
        }
        return SAVED_NOT;
    }
    document->file = *path;
    set_stem(document, path->chars);
    note_saved(document);
    return SAVED_AS_EXPECTED;
}

Saved document_save(Document *document, Problem *problem) {
    const Scene *scene = draft_scene(document->draft);
    const bool had_file = document->file.chars[0] != '\0';
    const bool in_place = had_file && holds_nothing_new(document);
    if (in_place ? !scene_save(scene, document->file.chars, problem)
                 : !scene_folder_add(document->scene_folder.chars, stem_of_copies(document).chars,
                                     scene, &document->file, problem)) {
        return SAVED_NOT;
    }
    set_stem(document, document->file.chars);
    note_saved(document);
    return had_file && !in_place ? SAVED_AS_COPY : SAVED_AS_EXPECTED;
}

bool document_back_up(Document *document, Problem *problem) {
    if (document_is_saved(document)) {
        delete_backup(document);
        return true;
    }
    if (is_backed_up(document)) {
        return true;
    }
    const Scene *scene = draft_scene(document->draft);
    char stem[sizeof document->stem + sizeof BACKUP_SUFFIX];
    (void)snprintf(stem, sizeof stem, "%s%s", document->stem, BACKUP_SUFFIX);
    Path *backup = &document->backup;
    if (!(owns_backup(document) && scene_save(scene, backup->chars, problem)) &&
        !scene_folder_add(document->scene_folder.chars, stem, scene, backup, problem) &&
        !scene_folder_add("./", stem, scene, backup, &(Problem){0})) {
        return false;
    }
    free(document->backup_text);
    document->backup_text = scene_text(scene);
    document->backup_revision = draft_revision(document->draft);
    return true;
}

void document_note_deleted(Document *document, const char *path) {
    if (strcmp(path, document->backup.chars) == 0) {
        document->backup.chars[0] = '\0';
        document->saved_revision = document->backup_revision;
    }
}
