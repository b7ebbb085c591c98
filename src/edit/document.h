/* A draft and the files that hold it. It outlives the editor's screen, so undo survives a
 * playtest. Other windows and tabs use the same folder, so it trusts no file that it has not just
 * read. */
#ifndef EDIT_DOCUMENT_H
#define EDIT_DOCUMENT_H

#include "edit/draft.h"
#include "edit/scene_folder.h"

/* Read the fields freely; the functions below change the paths and revisions. */
typedef struct Document {
    Draft *draft;
    Path scene_folder; /* where new files go, ending in '/' */
    char stem[192];    /* what their names start with */
    Path file;         /* where saving goes; none until a built-in scene is first saved */
    char *file_text;   /* the scene that `file` held when last seen, as tidy text */
    bool file_is_lost; /* it has been deleted, or holds another scene */
    Path backup;       /* the copy of unsaved work, if there is one */
    char *backup_text; /* what that held when last written */
    bool backup_failed;
    size_t saved_revision, backup_revision;
    size_t attempted_revision; /* of the last backup, whether or not that was written */
    size_t given_up_revision;  /* the user deleted or replaced it, so it gets no backup */
    double grid;               /* the step to snap to */
    bool snaps;
} Document;

/* `path` is the scene's file, or else NULL and `id` names the built-in scene. `folder` is the
 * user's, ending in '/', or NULL for the working folder. A backup in `scene_folder` opens as the
 * unsaved work that it is. NULL if memory runs out. */
Document *document_create(const Scene *scene, const char *path, const char *id, const char *folder);

/* Says on standard error where unsaved work is. If no file will take it, prints the scene. */
void document_destroy(Document *document);

bool document_is_saved(const Document *document);
/* The scene has neither been saved nor given up. */
bool document_needs_backup(const Document *document);
/* The file that holds the scene as it is now, or else "". */
const char *document_holder(const Document *document);

/* For a scene that no file holds, and that is to be kept although it has not been edited. */
void document_mark_unsaved(Document *document);
/* Undoes giving the scene up, as editing it does. */
void document_take_up(Document *document);

typedef enum Saved {
    SAVED_NOT,
    SAVED_NOT_NAME_TAKEN,
    SAVED_AS_EXPECTED,
    SAVED_AS_COPY /* the file holds something that saving over it would lose */
} Saved;

/* Saves to `file`, or to a new file in `scene_folder`, which becomes `file`. Deletes the backup. */
Saved document_save(Document *document, Problem *problem);

/* Saves to a path in `scene_folder`, which becomes `file`. Other work there is lost only if
 * `replaces`. */
Saved document_save_as(Document *document, const Path *path, bool replaces, Problem *problem);

/* Makes sure that unsaved work is in `backup`: in `scene_folder`, or else in the working folder. */
bool document_back_up(Document *document, Problem *problem);

/* Finds out what has become of the files, and makes a backup that has gone, or had failed, anew. */
void document_look_again(Document *document);

/* The user has deleted this file here. If it was the backup, that work is given up. */
void document_note_deleted(Document *document, const char *path);

#endif
