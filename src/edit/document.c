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

static const size_t NO_REVISION = SIZE_MAX;

/* "rooms/hall.json" and "rooms/hall-unsaved-2.json" give "hall". */
static void set_stem(Document *document, const char *path) {
    Path tidy = {0};
    path_set(&tidy, path);
    os_use_slashes(tidy.chars);
    const char *name = path_name(tidy.chars);
    const char *ending = scene_backup_ending(name);
    size_t length = ending ? (size_t)(ending - name) : strlen(scene_file_title(name).chars);
    if (length == 0 || strchr("-.", name[0])) {
        name = SCENE_PLAIN_STEM;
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

static bool is_in_folder(const Document *document, const char *path) {
    const char *folder = document->scene_folder.chars;
    return strncmp(path, folder, strlen(folder)) == 0;
}

/* A level that was deleted while it was being played is still the scene's file. */
static bool find_file(const Document *document, const char *path, Path *file) {
    if (!file_exists(path)) {
        return is_in_folder(document, path) && path_set(file, path);
    }
    return os_real_path(path, file) && os_status(file->chars).kind == OS_FILE &&
           !is_builtin_source(file->chars);
}

/* However the file is laid out. Keys that loading passes over become the problem's warnings. */
static bool holds_scene(const char *path, const char *tidy_text, Problem *problem) {
    if (!tidy_text || file_holds(path, tidy_text, strlen(tidy_text))) {
        return tidy_text != NULL;
    }
    Scene scene;
    if (!scene_load(&scene, path, problem)) {
        return false;
    }
    char *text = scene_text(&scene);
    const bool same = text && strcmp(text, tidy_text) == 0;
    free(text);
    scene_free(&scene);
    return same;
}

/* One that was moved or changed by hand is the user's own file. */
static bool resume_backup(Document *document, const Path *file, char *text) {
    Path backup = document->scene_folder;
    Path real;
    if (!text || !path_append(&backup, path_name(file->chars)) ||
        !os_real_path(backup.chars, &real) || strcmp(real.chars, file->chars) != 0 ||
        !file_holds(backup.chars, text, strlen(text))) {
        return false;
    }
    document->backup = backup;
    document->backup_text = text;
    document->backup_revision = draft_revision(document->draft);
    return true;
}

static void take_file(Document *document, const Path *file) {
    char *text = scene_text(draft_scene(document->draft));
    const bool is_backup = scene_backup_ending(path_name(file->chars)) != NULL;
    const bool is_lost = !holds_scene(file->chars, text, &(Problem){0});
    if (is_backup && is_lost) {
        document_mark_unsaved(document);
        free(text);
    } else if (is_backup && resume_backup(document, file, text)) {
        document_mark_unsaved(document);
    } else {
        document->file = *file;
        document->file_text = text;
        document->file_is_lost = is_lost;
    }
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
    document_take_up(document);
    set_stem(document, path ? path : id ? id : "");
    Path file;
    if (path && find_file(document, path, &file)) {
        take_file(document, &file);
    }
    document->grid = snap_round_step(shv_shape_width(&scene->player.shape) / 3);
    document->snaps = true;
    return document;
}

bool document_is_saved(const Document *document) {
    return draft_revision(document->draft) == document->saved_revision && !document->file_is_lost;
}

bool document_needs_backup(const Document *document) {
    return !document_is_saved(document) &&
           draft_revision(document->draft) != document->given_up_revision;
}

static bool is_backed_up(const Document *document) {
    return document->backup.chars[0] &&
           draft_revision(document->draft) == document->backup_revision;
}

const char *document_holder(const Document *document) {
    return document_is_saved(document) ? document->file.chars
           : is_backed_up(document)    ? document->backup.chars
                                       : "";
}

void document_mark_unsaved(Document *document) { document->saved_revision = NO_REVISION; }

void document_take_up(Document *document) {
    document->given_up_revision = document->attempted_revision = NO_REVISION;
}

static void hand_over_unsaved_work(Document *document) {
    if (document_back_up(document, &(Problem){0})) {
        if (is_backed_up(document)) {
            message_print(stderr, "unsaved work is kept in %s", document->backup.chars);
        }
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
    if (document_needs_backup(document)) {
        hand_over_unsaved_work(document);
    }
    draft_destroy(document->draft);
    free(document->file_text);
    free(document->backup_text);
    free(document);
}

/* False if another program has changed the file, or it has keys that loading passed over. */
static bool holds_nothing_new(const Document *document) {
    Problem problem = {0};
    return !file_exists(document->file.chars) ||
           (holds_scene(document->file.chars, document->file_text, &problem) &&
            problem.warning_count == 0);
}

/* Another window or tab may have taken the backup over, for work of its own. */
static bool owns_backup(const Document *document) {
    const char *text = document->backup_text;
    return document->backup.chars[0] && text &&
           file_holds(document->backup.chars, text, strlen(text));
}

/* A saved level goes only when the user deletes or replaces it, and must not come back unasked. */
static void check_files(Document *document) {
    const bool was_saved = document_is_saved(document);
    document->file_is_lost = document->file.chars[0] &&
                             !holds_scene(document->file.chars, document->file_text, &(Problem){0});
    if (was_saved && document->file_is_lost && !document->backup.chars[0]) {
        document->given_up_revision = document->saved_revision;
    }
    if (!owns_backup(document)) {
        document->backup.chars[0] = '\0';
    }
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
    document->file_is_lost = document->backup_failed = false;
    document->saved_revision = draft_revision(document->draft);
    if (strcmp(document->backup.chars, document->file.chars) == 0) {
        document->backup.chars[0] = '\0'; /* it was saved under the backup's own name */
    }
    delete_backup(document);
}

/* Where there is room for the scene only once, its backup becomes the new file. */
static bool write_new_file(Document *document, const Path *path, Problem *problem) {
    return scene_save(draft_scene(document->draft), path->chars, problem) ||
           (errno == ENOSPC && is_backed_up(document) && owns_backup(document) &&
            os_rename(document->backup.chars, path->chars));
}

Saved document_save_as(Document *document, const Path *path, bool replaces, Problem *problem) {
    const bool is_new = scene_folder_claim(document->scene_folder.chars, path);
    if (!is_new && errno != EEXIST) {
        problem->file = document->scene_folder.chars;
        problem_fail(problem, "", words_of_errno(errno));
        return SAVED_NOT;
    }
    const bool is_own =
        strcmp(path->chars, document->file.chars) == 0 && holds_nothing_new(document);
    if (!is_new && !is_own && !replaces) {
        return SAVED_NOT_NAME_TAKEN;
    }
    if (is_new ? !write_new_file(document, path, problem)
               : !scene_save(draft_scene(document->draft), path->chars, problem)) {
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

static bool write_backup(Document *document, Problem *problem) {
    const Scene *scene = draft_scene(document->draft);
    char stem[sizeof document->stem + sizeof SCENE_BACKUP_SUFFIX];
    (void)snprintf(stem, sizeof stem, "%s%s", document->stem, SCENE_BACKUP_SUFFIX);
    Path *backup = &document->backup;
    if (!(backup->chars[0] && scene_save(scene, backup->chars, problem)) &&
        !scene_folder_add(document->scene_folder.chars, stem, scene, backup, problem) &&
        !scene_folder_add("./", stem, scene, backup, &(Problem){0})) {
        return false;
    }
    free(document->backup_text);
    document->backup_text = scene_text(scene);
    document->backup_revision = draft_revision(document->draft);
    return true;
}

bool document_back_up(Document *document, Problem *problem) {
    check_files(document);
    if (document_is_saved(document)) {
        delete_backup(document);
    }
    document->attempted_revision = draft_revision(document->draft);
    document->backup_failed = document_needs_backup(document) && !is_backed_up(document) &&
                              !write_backup(document, problem);
    return !document->backup_failed;
}

void document_look_again(Document *document) {
    const bool had_backup = document->backup.chars[0] != '\0';
    check_files(document);
    if (document->backup_failed || (had_backup && !document->backup.chars[0])) {
        document_back_up(document, &(Problem){0});
    }
}

void document_note_deleted(Document *document, const char *path) {
    if (strcmp(path, document->backup.chars) == 0) {
        document->given_up_revision = document->backup_revision;
    }
    document_look_again(document);
}
