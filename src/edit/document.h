/* A draft and the files that hold it. It outlives the editor's screen, so undo survives a
 * playtest. */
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
    Path backup;       /* the copy of unsaved work, if one was made */
    char *backup_text; /* what that held when last written */
    size_t saved_revision, backup_revision;
    double grid; /* the step to snap to */
    bool snaps;
} Document;

/* `path` is the scene's file, or else NULL and `id` names the built-in scene. `folder` is the
 * user's, ending in '/', or NULL for the working folder. A backup in `scene_folder` opens as the
 * unsaved work that it is. NULL if memory runs out. */
Document *document_create(const Scene *scene, const char *path, const char *id, const char *folder);

/* Says on standard error where unsaved work is. If no file will take it, prints the scene. */
void document_destroy(Document *document);

bool document_is_saved(const Document *document);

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

/* The user has deleted this file. If it was the backup, that work is given up. */
void document_note_deleted(Document *document, const char *path);

#endif
