/* The state of the editor's screen. The scene being edited is in src/edit. */
#ifndef UI_EDITOR_MODEL_H
#define UI_EDITOR_MODEL_H

#include "edit/document.h"
#include "edit/handle.h"
#include "edit/property.h"
#include "edit/selection.h"
#include "edit/text_field.h"
#include "edit/trial.h"
#include "ui/editor/tools.h"
#include "ui/gfx/camera.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"
#include "ui/shared/session.h"

typedef enum DragKind {
    DRAG_NONE,
    DRAG_VIEW,
    DRAG_HANDLE,
    DRAG_GROUP, /* moves several pieces */
    DRAG_BAND,  /* selects */
    DRAG_DRAW   /* gives a new piece its size */
} DragKind;

typedef struct Drag {
    DragKind kind;
    MouseButton button;
    shv_vec2 from;        /* on the screen */
    shv_vec2 anchor;      /* the same place in the world */
    bool started;         /* the mouse has moved too far for this to be a click */
    bool is_from_toolbar; /* the button went down on a tool, though `kind` is none */
    Handle handle;
    Piece start;     /* owned: the piece as it was when the button went down */
    Piece proposed;  /* what the mouse asks for, with its points in `scratch` */
    Scratch scratch; /* so that a refused polygon can still be shown */
    Refusal refusal;
} Drag;

typedef enum EntryKind { ENTRY_NONE, ENTRY_PROPERTY, ENTRY_FILE_NAME } EntryKind;

/* The field that has the focus. */
typedef struct Entry {
    EntryKind kind;
    Property property;
    TextField field;
    double scroll; /* how far the line has slid left, in points */
    /* Only drawing knows the widths of letters, so a click waits for it to place the caret. */
    bool is_clicked;
    double click_x;
    bool is_changed;
    bool name_is_taken; /* so the dialog offers to replace that file */
} Entry;

enum { MOST_RECENT = 4 };

typedef struct Editor {
    Screen screen;
    Context *context;
    Session *session; /* which plays the edited scene when the editor closes */
    Document *document;
    Camera camera;
    int tool; /* an index for tool_at */
    Selection selection;
    Page page;         /* of the panel */
    shv_mode new_mode; /* the mode last chosen, which new objects take */
    Drag drag;
    Entry entry;
    Trial trial;
    size_t tried_revision;
    bool wants_recording; /* once it closes */
    Path recent[MOST_RECENT];
    Words recent_titles[MOST_RECENT];
    int recent_count;
    size_t played_revision;
    double seconds_since_backup;
    bool warned_of_loss;
} Editor;

/* What the panel shows: the one selected piece, the scene if there is none, or none if there are
 * several. */
Item editor_subject(const Editor *editor);

static inline Piece editor_selection(const Editor *editor) {
    return draft_piece(editor->document->draft, editor_subject(editor));
}

Snap editor_snap(const Editor *editor);
void editor_list_recent(Editor *editor);

/* Says why a field of the subject that has been set does nothing. Empty if it works. */
Text editor_idle_note(const Editor *editor, Property property);

TextId editor_refusal_text(Refusal refusal);
/* Tells the user of a refusal. True for REFUSAL_NONE. */
bool editor_report(Editor *editor, Refusal refusal);

/* Replaces the subject, or says why not. */
bool editor_change(Editor *editor, Piece piece);

#endif
