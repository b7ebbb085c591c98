/* The state of the editor's screen. The scene being edited is in src/edit. */
#ifndef UI_EDITOR_MODEL_H
#define UI_EDITOR_MODEL_H

#include "edit/document.h"
#include "edit/handle.h"
#include "edit/property.h"
#include "ui/editor/tools.h"
#include "ui/gfx/camera.h"
#include "ui/shared/context.h"
#include "ui/shared/screen.h"
#include "ui/shared/session.h"

typedef enum DragKind { DRAG_NONE, DRAG_VIEW, DRAG_HANDLE } DragKind;

typedef struct Drag {
    DragKind kind;
    MouseButton button;
    shv_vec2 from; /* on the screen */
    bool started;  /* the mouse has moved too far for this to be a click */
    Handle handle;
    Piece start;     /* owned: the piece as it was when the button went down */
    Piece proposed;  /* what the mouse asks for, with its points in `scratch` */
    Scratch scratch; /* so that a refused polygon can still be shown */
    Refusal refusal;
} Drag;

/* A number being typed into the panel. */
typedef struct NumberEntry {
    bool active;
    Property property;
    char digits[16];
} NumberEntry;

enum { MOST_RECENT = 5 };

typedef struct Editor {
    Screen screen;
    Context *context;
    Session *session; /* which plays the edited scene when the editor closes */
    Document *document;
    Camera camera;
    int tool; /* an index for tool_at */
    Item selected;
    shv_mode new_mode; /* the mode last chosen, which new objects take */
    Drag drag;
    NumberEntry entry;
    Path recent[MOST_RECENT];
    int recent_count;
    size_t played_revision;
    double seconds_since_backup;
    bool warned_of_loss;
} Editor;

static inline Piece editor_selection(const Editor *editor) {
    return draft_piece(editor->document->draft, editor->selected);
}

Snap editor_snap(const Editor *editor);
void editor_list_recent(Editor *editor);

TextId editor_refusal_text(Refusal refusal);
/* Tells the user of a refusal. True for REFUSAL_NONE. */
bool editor_report(Editor *editor, Refusal refusal);

/* Replaces the selected piece, or says why not. */
void editor_change(Editor *editor, Piece piece);

#endif
